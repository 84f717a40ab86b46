"""Adds the verb `passcode`, and asks for secrets. A secret is never an argument, which other users can see."""

import sys
from argparse import Namespace
from getpass import getpass

from agent.operations import passcode as operations
from ingest.common.errors import UserError
from ingest.common.keyslots import given_passcode, new_recovery_key, normal_recovery_key
from ui.cli.context import Context
from ui.cli.parsing import AddVerb


class NoSecret(UserError):
    """Nothing was typed or sent."""


def add_verbs(add: AddVerb) -> None:
    parser = add("passcode", "encrypt the data folder with a passcode, or change, remove or recover that", _passcode)
    parser.add_argument("step", choices=("set", "change", "remove", "recover"))
    parser.add_argument("--new-recovery-key", action="store_true", help="with change: replace the recovery key too")
    parser.set_defaults(unlock=None)


def on_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def ask_passcode(context: Context, given: Namespace) -> str:
    """Returns IMISSYOU_PASSCODE, or asks on a terminal. Other input belongs to the verb."""
    return given_passcode() or (read_secret("Passcode") if on_terminal() else "")


def read_secret(name: str, new: bool = False) -> str:
    """Asks on a terminal, twice for a `new` one, or else reads a line of standard input."""
    try:
        secret = getpass(f"{name}: ") if on_terminal() else _line()
        if new and secret and on_terminal() and getpass(f"{name} again: ") != secret:
            raise UserError("The two differ, so nothing was changed; try again.")
    except (EOFError, OSError):
        secret = ""
    except UnicodeError:  # a guess at the encoding could set a passcode that nobody can type
        raise UserError("The input is not UTF-8; send it in that encoding, or type it in a terminal.") from None
    if not secret.strip():
        raise NoSecret(
            "No {name} was given; type it in a terminal, or send it as a line on standard input.", name=name.lower()
        )
    return secret


def _line() -> str:
    if not sys.stdin:
        return ""
    line = sys.stdin.buffer.readline().decode("utf-8-sig") if hasattr(sys.stdin, "buffer") else sys.stdin.readline()
    return line.rstrip("\r\n")


def _passcode(context: Context, given: Namespace) -> None:
    def tell_early(_: None) -> None:
        """Gives a script its recovery key before that counts, so that no kill leaves a key which nobody has."""
        if recovery_key and not on_terminal():
            try:
                _print_result(context, True, recovery_key)
            except OSError:
                raise UserError("The recovery key can't be printed, so nothing was changed; try again.") from None

    folder, recovery_key = context.home.folder, ""
    if given.new_recovery_key and given.step != "change":
        raise UserError("--new-recovery-key goes with change; see `passcode --help`.")
    (operations.require_no_passcode if given.step == "set" else operations.require_passcode)(folder)
    context.home.own()  # before any question, whose answer would be in vain
    if given.step == "set":
        new, recovery_key = read_secret("New passcode", new=True), _recovery_key(context)
        context.run(operations.SetPasscode(new, recovery_key), tell_early)
    elif given.step == "recover":
        context.run(operations.RecoverPasscode(read_secret("Recovery key"), read_secret("New passcode", new=True)))
    else:
        current = given_passcode() or read_secret("Passcode")
        if given.step == "remove":
            context.run(operations.RemovePasscode(current))
        else:
            new = read_secret("New passcode", new=True)
            recovery_key = _recovery_key(context) if given.new_recovery_key else ""
            context.run(operations.ChangePasscode(current, new, recovery_key), tell_early)
    if on_terminal() or not recovery_key:
        _print_result(context, given.step != "remove", recovery_key)


def _print_result(context: Context, is_set: bool, recovery_key: str) -> None:
    value: dict[str, object] = {"passcode": is_set}
    lines = ["The passcode is set." if is_set else "The passcode is removed, and the data is no longer encrypted."]
    if recovery_key:
        value["recovery_key"] = recovery_key
        lines += [] if on_terminal() else [f"Keep this recovery key away from the computer: {recovery_key}"]
    context.console.result(value, lines)


def _recovery_key(context: Context) -> str:
    """Makes a recovery key, and on a terminal shows it first and checks that the user has it."""
    key = new_recovery_key()
    if on_terminal():
        context.console.warn(
            f"Your recovery key: {key}",
            "If you forget the passcode, nothing else opens your chats. Write it down, away from this computer.",
            "Type it from your note:",
        )
        while (typed := sys.stdin.readline()).strip():
            if normal_recovery_key(typed) == normal_recovery_key(key):
                return key
            context.console.warn("That differs; check your note and type it again, or press Enter to stop.")
        raise UserError("The recovery key was not confirmed, so nothing was changed; try again.")
    return key
