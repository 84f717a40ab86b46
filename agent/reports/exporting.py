"""The one way to export a persona's chat or a self-play."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from agent.home import Home
from agent.reports.formats import FORMATS, PARTS, WHOLE
from agent.reports.output import replacing
from agent.reports.page import write_page
from agent.reports.records import write_csv, write_json
from agent.reports.selection import Selection
from agent.reports.telegram import write_telegram
from agent.reports.text import write_markdown, write_text
from agent.selfplay.plays import SelfPlays
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest.errors import UserError
from ingest.phrase import Phrase
from ingest.progress import Report, silent
from ingest.systems import expanded

if TYPE_CHECKING:
    from agent.persona.emotion import EmotionReader

_WRITERS: dict[str, Callable[[Selection, TextIO], None]] = {
    "html": write_page,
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


def find_chat(personas: Personas, plays: SelfPlays, id_or_name: str) -> PersonaStore:
    """A self-play by its id, or a persona by id or name."""
    return plays.get(id_or_name).store if id_or_name in plays.ids() else personas.find(id_or_name)


def export(
    home: Home,
    store: PersonaStore,
    format: str,
    out: Path | str,
    part: str = "all",
    report: Report = silent,
    reader: "Callable[[], EmotionReader] | None" = None,
) -> Exported:
    """`store` is a persona's or a self-play's. It needs no ownership of the data folder.

    `reader` (`Session.reader`) serves the analysis; without it, emotions are read from words and emoji alone.
    """
    if format not in FORMATS:
        raise UserError("“{format}” is not a format; use one of these: {all}.", format=format, all=", ".join(FORMATS))
    if part not in PARTS:
        raise UserError("“{part}” is not a part of a chat; use all, real or simulated.", part=part)
    selection, out = Selection(store, part, report, whole=format in WHOLE), Path(out)
    if part != "all" and format != "card" and not len(selection):
        raise UserError("That part of the chat with {name} has no messages; export the whole chat.", name=store.name)
    if format == "finetune":
        return _data_set(home, selection, out)
    with replacing(home, out) as partial:
        if format == "card":
            partial.write_bytes(_card(home, store, png=out.suffix.lower() == ".png"))
        elif format == "analysis":
            from agent.reports.analysis import analyse
            from agent.reports.report import report_page

            partial.write_bytes(report_page(store, analyse(selection, reader)).encode(errors="replace"))
        else:
            with _as_text(partial) as stream:
                _WRITERS[format](selection, stream)
    return Exported(expanded(out).absolute(), selection.warnings)


def _as_text(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", errors="replace", newline="")


def _data_set(home: Home, selection: Selection, out: Path) -> Exported:
    from agent.reports.finetune import validation_path, write_finetune

    if selection.part == "simulated" or selection.store.folder.parent == home.selfplays:
        raise UserError("A data set holds real messages only; export a persona's real chat.")
    with replacing(home, out) as first, replacing(home, second := validation_path(out)) as other:  # noqa: SIM117
        with _as_text(first) as training, _as_text(other) as validation:
            write_finetune(selection, training, validation)
    return Exported(expanded(out).absolute(), selection.warnings, expanded(second).absolute())


def _card(home: Home, store: PersonaStore, png: bool) -> bytes:
    from agent.persona.cards import card_of
    from agent.persona.persona import Persona

    if store.folder.parent == home.selfplays:
        raise UserError("A self-play has no character card; export one of its personas, or choose another format.")
    return card_of(Persona(store), png)
