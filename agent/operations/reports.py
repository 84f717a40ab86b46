"""Exports and analyses a persona's chat or a self-play."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from agent.exports.formats import BookOptions, BookPreview
from agent.operations import Caller, Operation, PersonaOperation, Workspace
from agent.storage.store import PersonaStore

if TYPE_CHECKING:
    from agent.exports.charts import Analysis
    from agent.exports.exporting import Exported


R = TypeVar("R")


class ChatOperation(Operation[R], frozen=True):
    """An operation that reads one persona's chat or one self-play."""

    chat: str  # a persona's id or name, or a self-play's id

    @property
    def chat_ids(self) -> Sequence[str]:
        return (self.chat,)

    @contextmanager
    def opened(self, workspace: Workspace) -> Iterator[PersonaStore]:
        from agent.selfplay.plays import SelfPlays, find_chat

        with closing(SelfPlays(workspace.home)) as plays:
            yield find_chat(workspace.personas, plays, self.chat)


class Export(ChatOperation["Exported"], frozen=True):
    format: str
    out: Path
    part: str = "all"
    replace: bool = False

    @property
    def needs_models(self) -> bool:
        return self.format == "analysis"  # it reads emotions

    @property
    def background(self) -> bool:
        return self.needs_models

    def run(self, workspace: Workspace, caller: Caller) -> "Exported":
        from agent.exports.exporting import export

        with self.opened(workspace) as store:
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


class ExportBook(ChatOperation["Exported"], frozen=True):
    """Saves the real messages as a PDF book."""

    out: Path
    options: BookOptions = BookOptions()
    replace: bool = False

    def run(self, workspace: Workspace, caller: Caller) -> "Exported":
        from agent.exports.exporting import export_book

        with self.opened(workspace) as store:
            return export_book(workspace.home, store, self.out, self.options, caller.report, self.replace)


class PreviewBook(PersonaOperation[BookPreview], frozen=True):
    """Draws a book's first pages. It writes no file."""

    options: BookOptions

    def run(self, workspace: Workspace, caller: Caller) -> BookPreview:
        from agent.exports.book.making import Book

        return Book(workspace.personas.get(self.persona_id), self.options, caller.report).preview()


class Analyse(ChatOperation["Analysis"], frozen=True):
    needs_models = background = True

    def run(self, workspace: Workspace, caller: Caller) -> "Analysis":
        from agent.exports.analysis import analyse
        from agent.exports.selection import Selection

        with self.opened(workspace) as store:
            return analyse(Selection(store, report=caller.report), workspace.session.reader)
