"""Adds the verb `export`, which saves a chat or a self-play, or its analysis."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from agent.exports.formats import BOOK, FORMATS, PAPERS, PARTS, BookOptions
from ingest.common.encoding import storable
from ingest.common.errors import UserError
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_replace

if TYPE_CHECKING:
    from agent.operations.reports import Exported


def add_verbs(add: AddVerb) -> None:
    parser = add("export", "write a chat or a self-play to a file, or its analysis", _export)
    parser.add_argument("id", metavar="ID", help="a persona's id or name, or a self-play's id")
    parser.add_argument("--format", required=True, metavar="F", help=", ".join([*FORMATS, BOOK]))
    parser.add_argument("--out", required=True, type=Path, metavar="FILE")
    add_replace(parser)
    parser.add_argument("--part", choices=PARTS, default="all", help="of a persona's chat (default: all)")
    book = parser.add_argument_group("a book")
    book.add_argument("--title", default="", type=storable, metavar="TEXT", help="default: the two names")
    book.add_argument("--dedication", default="", type=storable, metavar="TEXT", help="for the title page")
    book.add_argument("--paper", choices=PAPERS, type=str.lower, help="default: a5")
    book.add_argument("--days", metavar="FIRST..LAST", help="only these days, such as 2024-03-01..2024-03-31")
    book.add_argument("--favourites", action="store_true", help="only the starred messages")
    book.add_argument("--language", default="", metavar="CODE", help="of headings and dates (default: the chat's)")


def _export(context: Context, given: Namespace) -> None:
    from agent.operations.reports import Export, ExportBook
    from agent.storage.put_away import Days

    days = None if given.days is None else Days.parse(given.days)
    options = BookOptions(given.title, given.dedication, given.paper or "a5", days, given.favourites, given.language)
    if given.format == BOOK:
        if given.part == "simulated":
            raise UserError("A book holds real messages only; leave out --part.")
        done = context.run(ExportBook(given.id, given.out, options, given.replace))
    elif given.paper or options != BookOptions():
        raise UserError(
            "Only a book has a title, a dedication, paper, days, favourites or a language; use --format book."
        )
    else:
        done = context.run(Export(given.id, given.format, given.out, given.part, given.replace))
    show_exported(context, done)


def show_exported(context: Context, done: "Exported") -> None:
    context.console.warn(*done.warnings)
    result: dict[str, object] = {"path": str(done.path), "warnings": done.warnings}
    lines = [f"Saved as {done.path}"]
    if done.validation:
        result["validation"] = str(done.validation)
        lines.append(f"The latest conversations, for validation, are in {done.validation}")
    if done.masked is not None:
        result |= {"masked": sum(done.masked.values()), "masked_kinds": dict(done.masked)}
        lines.append(done.notes[-1])
    context.console.result(result, lines)
