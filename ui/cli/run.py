"""Parses the arguments, runs a verb, and turns its failure into one sentence."""

import errno
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NoReturn

from agent.storage.data_dir import DataDir
from ingest.common.errors import Cancelled
from ingest.common.faults import explain, replace_missing_streams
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
        if not arguments:
            from ui.window.app import run as run_window

            return run_window()
        name, *rest = [*arguments[1:], "--json"] if arguments[0] == "--json" else arguments
        parser, verbs = _parsers()
        # Intermixed, so that a flag may stand between PERSONA and an optional TEXT.
        given = verbs[name].parse_intermixed_args(rest) if name in verbs else parser.parse_args([name])
        console.as_json = given.json
        with ExitStack() as opened:
            given.action(Context(DataDir(), console, opened), given)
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
    return 0


def _reader_left(error: Exception) -> bool:
    """As `head` does. Windows calls writing to a closed pipe an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and error.winerror is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    from ui.cli import chatting, game, importing, profile, reports, selfplay, training, upkeep

    parser = _Parser("imissyou", description="Go on with a chat. With no arguments, the window opens.")
    verbs = parser.add_subparsers(required=True, metavar="VERB")

    def add(name: str, about: str, action: Action) -> ArgumentParser:
        verb = verbs.add_parser(name, help=about, description=f"{about[0].upper()}{about[1:]}.")
        verb.add_argument("--json", action="store_true", help="print one JSON value")
        verb.set_defaults(action=action, verb=name)
        return verb

    for module in (importing, chatting, profile, selfplay, reports, training, game, upkeep):
        module.add_verbs(add)
    return parser, dict(verbs.choices)
