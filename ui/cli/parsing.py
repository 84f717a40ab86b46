"""Holds the parts of a parser that several verbs share.

Every verb's module is imported to build the parser, so a verb imports its operations inside its own function.
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from ui.cli.context import Context

Action = Callable[[Context, Namespace], None]
AddVerb = Callable[[str, str, Action], ArgumentParser]  # takes a verb's name, its help and its action


def add_persona(parser: ArgumentParser) -> None:
    parser.add_argument("persona", metavar="PERSONA", help="an id or a name")


def add_replace(parser: ArgumentParser) -> None:
    parser.add_argument("--replace", action="store_true", help="write over the file if it exists")


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"“{text}” is not a whole number above zero")
    return int(text)
