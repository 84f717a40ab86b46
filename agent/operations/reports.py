"""Exporting and analysing a persona's chat or a self-play."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from agent.exports.formats import BookOptions, BookPreview
from agent.operations import Caller, Operation, PersonaOperation, Workspace
from agent.storage.store import PersonaStore

if TYPE_CHECKING:
    from agent.exports.charts import Analysis
    from agent.exports.exporting import Exported


class Export(Operation["Exported"], frozen=True):
    chat: str  # a persona's id or name, or a self-play's id
    format: str
    out: Path
    part: str = "all"
    replace: bool = False

    @property
    def chat_ids(self) -> Sequence[str]:
        return (self.chat,)

    @property
    def needs_models(self) -> bool:
        return self.format == "analysis"  # it reads emotions

    @property
    def background(self) -> bool:
        return self.needs_models

    def run(self, workspace: Workspace, caller: Caller) -> "Exported":
        from agent.exports.exporting import export

        with _opened(workspace, self.chat) as store:
            arguments = workspace.home, store, self.format, self.out, self.part, caller.report
            return export(*arguments, lambda: workspace.session.reader(), self.replace)


class ExportCard(PersonaOperation["Exported"], frozen=True):
    """Saves a persona as a SillyTavern character card."""

    out: Path
    replace: bool = False
    version: int | None = None
    with_messages: bool = False

    def run(self, workspace: Workspace, caller: Caller) -> "Exported":
        from agent.exports.exporting import export_card

        store = workspace.personas.get(self.persona_id)
        return export_card(workspace.home, store, self.out, self.replace, self.version, self.with_messages)


class ExportBook(Operation["Exported"], frozen=True):
    """Saves the real messages as a PDF book."""

    chat: str  # a persona's id or name
    out: Path
    options: BookOptions = BookOptions()
    replace: bool = False

    @property
    def chat_ids(self) -> Sequence[str]:
        return (self.chat,)

    def run(self, workspace: Workspace, caller: Caller) -> "Exported":
        from agent.exports.exporting import export_book

        with _opened(workspace, self.chat) as store:
            return export_book(workspace.home, store, self.out, self.options, caller.report, self.replace)


class PreviewBook(PersonaOperation[BookPreview], frozen=True):
    """Draws a book's first pages. It writes no file."""

    options: BookOptions

    def run(self, workspace: Workspace, caller: Caller) -> BookPreview:
        from agent.exports.book.making import Book

        return Book(workspace.personas.get(self.persona_id), self.options, caller.report).preview()


class Analyse(Operation["Analysis"], frozen=True):
    chat_id: str
    needs_models = background = True

    @property
    def chat_ids(self) -> Sequence[str]:
        return (self.chat_id,)

    def run(self, workspace: Workspace, caller: Caller) -> "Analysis":
        from agent.exports.analysis import analyse
        from agent.exports.selection import Selection

        with _opened(workspace, self.chat_id) as store:
            return analyse(Selection(store, report=caller.report), workspace.session.reader)


@contextmanager
def _opened(workspace: Workspace, chat: str) -> Iterator[PersonaStore]:
    from agent.exports.exporting import find_chat
    from agent.selfplay.plays import SelfPlays

    with closing(SelfPlays(workspace.home)) as plays:
        yield find_chat(workspace.personas, plays, chat)
