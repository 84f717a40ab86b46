"""Parses the arguments, runs a verb, and turns its failure into one sentence."""

import errno
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NoReturn

from agent.storage.data_dir import DataDir
from ingest.common.errors import Cancelled
from ingest.common.faults import explain, replace_missing_streams
from ingest.common.folders import BACKUP_SUFFIX
from ingest.common.keyslots import withholding_passcode
from ui.cli.console import Console
from ui.cli.context import Context
from ui.cli.parsing import Action

_INTERRUPTED = 130


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{message[0].upper()}{message[1:]}; see `{self.prog} --help`.\n")


def run(arguments: Sequence[str]) -> int:
    replace_missing_streams()
    console = Console(as_json=False)
    try:
        with withholding_passcode():
            return _run(arguments, console)
    except (KeyboardInterrupt, Cancelled):
        return _INTERRUPTED
    except Exception as error:
        if _reader_left(error):
            # Python would complain again when it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        if os.environ.get("IMISSYOU_DEBUG"):
            raise
        console.warn(explain(error)[0])
        return 1


def _run(arguments: Sequence[str], console: Console) -> int:
    if all(each.lower().endswith(BACKUP_SUFFIX) for each in arguments):
        return _open_window(arguments)
    name, *rest = [*arguments[1:], "--json"] if arguments[0] == "--json" else arguments
    parser, verbs = _parsers()
    if name not in verbs and all(Path(each).is_file() for each in arguments):
        return _open_window(arguments)
    # Intermixed, so that a flag may stand between PERSONA and an optional TEXT.
    given = verbs[name].parse_intermixed_args(rest) if name in verbs else parser.parse_args([name])
    console.as_json = given.json
    with ExitStack() as opened:
        context = Context(DataDir(), console, opened)
        context.unlock(given.unlock and partial(given.unlock, context, given))
        given.action(context, given)
    return 0


def _open_window(files: Sequence[str]) -> int:
    """Opens the window with the files that were double-clicked, if any."""
    from ui.window.app import run as run_window

    return run_window([Path(file).absolute() for file in files])


def _reader_left(error: Exception) -> bool:
    """Tells whether the output's reader has closed it, as `head` does. Windows calls that an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and error.winerror is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    from ui.cli import chatting, game, importing, passcode, profile, reports, selfplay, training, upkeep

    parser = _Parser("imissyou", description="Go on with a chat. With no arguments, the window opens.")
    verbs = parser.add_subparsers(required=True, metavar="VERB")

    def add(name: str, about: str, action: Action) -> ArgumentParser:
        verb = verbs.add_parser(name, help=about, description=f"{about[0].upper()}{about[1:]}.")
        verb.add_argument("--json", action="store_true", help="print one JSON value")
        verb.set_defaults(action=action, verb=name, unlock=passcode.ask_passcode)
        return verb

    for module in (importing, chatting, profile, selfplay, reports, training, game, passcode, upkeep):
        module.add_verbs(add)
    return parser, dict(verbs.choices)
