"""Writes a persona's chat or a self-play to a file, in any of the formats."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from agent.exports.formats import BOOK, FORMATS, PARTS, WHOLE, BookOptions, validation_path
from agent.exports.records import write_csv, write_json
from agent.exports.selection import Selection
from agent.exports.telegram import write_telegram
from agent.exports.text import write_markdown, write_text
from agent.storage.data_dir import DataDir
from agent.storage.output import output_file
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded
from ingest.common.progress import Report, silent

if TYPE_CHECKING:
    from agent.profile.emotion import EmotionReader

_WRITERS: dict[str, Callable[[Selection, TextIO], None]] = {
    "md": write_markdown,
    "txt": write_text,
    "json": write_json,
    "csv": write_csv,
    "telegram": write_telegram,
}


@dataclass(frozen=True)
class Exported:
    path: Path
    warnings: list[Phrase]
    validation: Path | None = None  # a data set's second file
    masked: Mapping[str, int] | None = None  # by kind; None where the file is not one that is masked

    @property
    def notes(self) -> list[Phrase]:
        """Returns the warnings, and how much was masked."""
        if self.masked is None:
            return self.warnings
        topics = self.masked.get("topic", 0)
        note = Phrase(
            "The file quotes the chat. Passwords, codes, keys, private links and contact details masked: {secrets}. "
            "Messages on avoided topics left out: {topics}. Names and street addresses are not masked, "
            "so read it before you share it.",
            secrets=sum(self.masked.values()) - topics,
            topics=topics,
        )
        return [*self.warnings, note]


def export(
    home: DataDir,
    store: PersonaStore,
    format: str,
    out: Path | str,
    part: str = "all",
    report: Report = silent,
    reader: "Callable[[], EmotionReader] | None" = None,
    replace: bool = False,
) -> Exported:
    """Writes a persona's chat or a self-play to a file. It needs no ownership of the data folder.

    `reader` (`Session.reader`) serves the analysis; without it, emotions are read from words and emoji alone.
    """
    if format not in FORMATS:
        known = ", ".join([*FORMATS, BOOK])
        raise UserError("“{format}” is not a format; use one of these: {all}.", format=format, all=known)
    if part not in PARTS:
        raise UserError("“{part}” is not a part of a chat; use all, real or simulated.", part=part)
    selection, out = Selection(store, part, report, whole=format in WHOLE), Path(out)
    if part != "all" and format != "card" and not len(selection):
        raise UserError("That part of the chat with {name} has no messages; export the whole chat.", name=store.name)
    if format == "card":
        return export_card(home, store, out, replace)
    if format == "finetune":
        return _export_data_set(home, selection, out, replace)
    with output_file(home, out, replace) as partial, _open_text(partial) as stream:
        if format == "analysis":
            from agent.exports.analysis import analyse
            from agent.exports.report import write_report

            write_report(selection, analyse(selection, reader), stream)
        elif format == "html":
            from agent.exports.page import write_page

            write_page(selection, stream)
        else:
            _WRITERS[format](selection, stream)
    return Exported(_absolute(out), selection.warnings, masked=selection.masked if format == "analysis" else None)


def export_card(
    home: DataDir,
    store: PersonaStore,
    out: Path,
    replace: bool = False,
    version: int | None = None,
    messages: bool = False,
) -> Exported:
    """Writes a card: PNG if `out` is named so, else JSON. With `messages`, real exchanges go in as examples."""
    from agent.exports.quoting import card_examples
    from agent.persona.persona import Persona
    from agent.selfplay.cards import card_of

    if store.folder.parent == home.selfplays:
        raise UserError("A self-play has no character card; export one of its personas, or choose another format.")
    selection = Selection(store)
    with output_file(home, out, replace) as partial:
        examples = card_examples(selection) if messages else ""
        partial.write_bytes(card_of(Persona(store), out.suffix.lower() == ".png", version, examples))
    return Exported(_absolute(out), [], masked=selection.masked if messages else None)


def export_book(
    home: DataDir, store: PersonaStore, out: Path, options: BookOptions, report: Report = silent, replace: bool = False
) -> Exported:
    """Writes the real messages as a PDF book."""
    from agent.exports.book.making import Book

    with output_file(home, out, replace) as partial, partial.open("wb") as stream:
        warnings = Book(store, options, report).write(stream)
    return Exported(_absolute(out), warnings)


def _absolute(out: Path) -> Path:
    return expanded(out).absolute()


def _open_text(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", errors="replace", newline="")


def _export_data_set(home: DataDir, selection: Selection, out: Path, replace: bool) -> Exported:
    from agent.exports.finetune import write_finetune

    if selection.part == "simulated" or selection.store.folder.parent == home.selfplays:
        raise UserError("A data set holds real messages only; export a persona's real chat.")
    with (
        output_file(home, out, replace) as first,
        output_file(home, second := validation_path(out), replace) as other,
        _open_text(first) as training,
        _open_text(other) as validation,
    ):
        write_finetune(selection, training, validation)
    return Exported(_absolute(out), selection.warnings, _absolute(second), selection.masked)
