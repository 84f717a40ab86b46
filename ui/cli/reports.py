"""The verb that exports a chat or a self-play, or its analysis."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from agent.exports.formats import FORMATS, PARTS
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_replace

if TYPE_CHECKING:
    from agent.operations.reports import Exported


def add_verbs(add: AddVerb) -> None:
    parser = add("export", "write a chat or a self-play to a file, or its analysis", _export)
    parser.add_argument("id", metavar="ID", help="a persona's id or name, or a self-play's id")
    parser.add_argument("--format", required=True, metavar="F", help=", ".join(FORMATS))
    parser.add_argument("--out", required=True, type=Path, metavar="FILE")
    add_replace(parser)
    parser.add_argument("--part", choices=PARTS, default="all", help="of a persona's chat (default: all)")


def _export(context: Context, given: Namespace) -> None:
    from agent.operations.reports import Export

    show_exported(context, context.run(Export(given.id, given.format, given.out, given.part, given.replace)))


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
