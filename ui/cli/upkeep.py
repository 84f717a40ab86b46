"""Adds the verbs that look after the app and its data: backup, restore, trash, delete, doctor and shortcut."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from agent.operations import Operation
from ingest.common.errors import UserError
from ingest.common.keyslots import given_passcode
from ingest.common.platform import expanded
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona, add_replace
from ui.cli.passcode import NoSecret, read_secret

if TYPE_CHECKING:
    from agent.operations.personas import Originals

R = TypeVar("R")
_STATES = {"new": "not here", "present": "here already", "namesake": "a namesake is here", "damaged": "damaged here"}


def add_verbs(add: AddVerb) -> None:
    parser = add("backup", "write personas, with their media and self-plays, to one file", _backup)
    parser.add_argument("personas", nargs="*", metavar="PERSONA", help="ids or names (default: all)")
    parser.add_argument("--out", required=True, metavar="PATH", help="a file, or a folder for a dated one")
    parser.add_argument("--password", action="store_true", help="encrypt it with a password, which is asked for")
    add_replace(parser)

    parser = add("restore", "bring personas back from a backup, or undo a step from its safety copy", _restore)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("personas", nargs="*", metavar="PERSONA", help="ids or names in the backup (default: all)")
    parser.add_argument(
        "--existing",
        choices=("keep", "replace", "both"),
        help="for a persona that is here already: keep it, replace it, or have both",
    )
    parser.add_argument("--list", action="store_true", help="only show what the backup holds")

    parser = add("trash", "list the safety copies of what was deleted lately", _trash)
    parser.add_argument("--empty", action="store_true", help="erase them all now; this can't be undone")

    parser = add("delete", "erase a persona for good", _delete)
    add_persona(parser)
    parser.add_argument("--yes", action="store_true", help="confirm; this can't be undone")
    parser.add_argument(
        "--raw",
        choices=("keep", "delete"),
        help="their exports in raw/ (default: ask in a terminal, else keep)",
    )
    add("doctor", "check the installation, and name the fix for what is wrong", _doctor)
    add("shortcut", "make a launcher to double-click", _shortcut).set_defaults(unlock=None)


def _backup(context: Context, given: Namespace) -> None:
    from agent.operations.backups import BackUp

    password = read_secret("Password", new=True) if given.password else ""
    in_folder = given.out.endswith(("/", os.sep))
    saved = context.run(BackUp(expanded(given.out), given.personas, given.replace, in_folder, password))
    context.console.warn(*saved.warnings)
    lines = [f"{each.name}: {each.messages} messages" for each in saved.personas.values()]
    context.console.result(saved.to_json(), [*lines, f"Saved as {saved.path}"])


def _restore(context: Context, given: Namespace) -> None:
    from agent.operations.backups import InspectBackup, Restore

    console = context.console
    if given.list:
        found = _with_password(context, lambda password: InspectBackup(given.file, password, insist=True))
        lines = [f"{p.saved.name} ({p.id}): {p.saved.messages} messages, {_STATES[p.state]}" for p in found.personas]
        console.result(found.to_json(), [f"Made {found.made}", *lines])
        return
    done = _with_password(context, lambda password: Restore(given.file, given.personas, given.existing, password))
    console.warn(*done.warnings)
    lines = [f"{p.name} ({p.id}): {p.outcome}, {p.messages} messages" for p in done.personas]
    console.undoable(done.to_json(), lines or ["It is back."], done.backup)


def _with_password(context: Context, operation: Callable[[str], Operation[R]]) -> R:
    """Runs the operation with the passcode, if one was given, and asks only if the backup does not open."""
    from agent.backups.results import PasswordNeeded

    try:
        return context.run(operation(given_passcode()))
    except PasswordNeeded as refusal:
        try:
            password = read_secret("Password, passcode or recovery key of the backup")
        except NoSecret:
            raise refusal from None
    return context.run(operation(password))


def _trash(context: Context, given: Namespace) -> None:
    from agent.operations.backups import EraseSafetyCopies, ListSafetyCopies

    if given.empty:
        context.run(EraseSafetyCopies())
    copies = context.run(ListSafetyCopies())
    lines = [f"{copy.path}  {copy.action}: {', '.join(copy.names)}  (until {copy.until:%Y-%m-%d})" for copy in copies]
    context.console.result([copy.to_json() for copy in copies], lines or ["Nothing was deleted lately."])


def _delete(context: Context, given: Namespace) -> None:
    from agent.operations import personas

    console = context.console
    context.own()
    persona_id, name = personas.find_for_erasing(context.workspace, given.persona)
    if not given.yes:
        raise UserError("This erases {name} and can't be undone; add --yes if you mean it.", name=name)
    found = context.run(personas.FindOriginals(persona_id))
    with_exports = given.raw == "delete" or (not given.raw and _agrees(context, found))
    context.run(personas.ErasePersona(persona_id))
    if with_exports:
        console.warn(*context.run(personas.DeleteOriginals(found)))
    record = personas.erasure_record(persona_id, name, found)
    raw = record["raw"]
    if not with_exports:
        console.warn(*(f"{path} is your own file and still holds this chat." for path in raw["kept"]))
    for path in raw["shared"]:
        console.warn(f"{path} holds this chat among other things or for another persona, and was kept.")
    console.result(record, [f"{name} was erased.", *(f"Deleted {path}" for path in raw["deleted"])])


def _agrees(context: Context, found: "Originals") -> bool:
    if not (found.exports and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    context.console.warn(
        "These exports of yours hold this chat and no other:",
        *(f"  {path}" for path in found.exports),
        f"Delete them too, with their media ({len(found.files)} files in all)? [y/N]",
    )
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _doctor(context: Context, given: Namespace) -> None:
    from agent.operations.models import CheckInstallation
    from ui import preflight

    window = {"check": "window", "ok": True, "detail": "can open"}
    try:
        preflight.check()
    except UserError as error:
        window |= {"ok": False, "detail": error.phrase}
    findings = context.run(CheckInstallation())
    lines = (f"{'ok' if f['ok'] else 'FAULT':5}  {f['check']}: {f['detail']}" for f in [window, *findings])
    context.console.result([window, *findings], lines)
    # The other verbs work without a window, as on a server.
    if failed := [finding["check"] for finding in findings if not finding["ok"]]:
        raise UserError("These need mending, as the list says: {checks}.", checks=", ".join(failed))


def _shortcut(context: Context, given: Namespace) -> None:
    from ui.shortcut import make_shortcut

    path = make_shortcut()
    context.console.result({"path": str(path)}, [f"The launcher is {path}"])
