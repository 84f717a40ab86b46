"""Gathers everything that outlives a pane, to be handed to each pane as one object."""

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from agent.operations import Change, Changed
from agent.operations.chat import WarmUp
from agent.operations.models import FindNeeds
from agent.operations.upkeep import BuildIndex, Recover, Transcribe
from agent.storage.data_dir import DataDir
from agent.workers.protocol import Failed
from ingest.common.cipher import Altered
from ingest.common.faults import explain
from ingest.common.phrases import Phrase
from ingest.common.vault import has_passcode, read_bytes
from ui.window.look.theme import Theme
from ui.window.models.chats import Chats
from ui.window.models.conversation import Conversation
from ui.window.models.job_queues import Downloads, JobQueue, Training
from ui.window.models.preferences import LiveSettings, Preferences
from ui.window.models.profile_updates import ProfileUpdates
from ui.window.models.runner import Runner, ignore
from ui.window.models.selfplays import SelfPlayList
from ui.window.models.serial_executor import SerialExecutor

if TYPE_CHECKING:
    from ui.window.models.game_link import GameLink

_INDEX_AFTER_MS = 20_000  # of quiet in a conversation
_SWEEP_MS = 3_600_000  # a window may stay open for longer than a safety copy is kept
_ENCRYPT_MS = 60_000  # exports may be put into raw/ at any time


class Services(QObject):
    """The caller owns the data folder. No process is started before `start`, or before a job needs one.

    Every model is its descendant, so that deleting it frees them all. Left to the collector, they and the words in them
    would be kept alive by Qt's connections.
    """

    started = Signal()
    language_changed = Signal()
    lock_requested = Signal()
    conversion_requested = Signal(str, object)  # a title, and the Operation that sets or removes the passcode

    def __init__(self, home: DataDir, preferences: Preferences, theme: Theme, executor: SerialExecutor) -> None:
        super().__init__()
        self.executor = executor
        self.has_passcode = has_passcode(home.folder)  # setting or removing one makes new services
        self.covered = False  # by the lock screen, while work is being finished
        self.unheard: list[str] = []  # the failures and warnings of that time
        self._warned: set[str] = set()
        self.home = home
        self.preferences = preferences
        self.theme = theme
        self.settings = LiveSettings(home.folder, self)
        self.runner = runner = Runner(home, self)
        runner.workspace.sweep()
        self.chats = Chats(runner, self.settings)
        self.chats.take_in(preferences.first_chats.split())
        if not len(self.chats):
            self.chats.reload()
        self.selfplays = SelfPlayList(runner, self.chats, self.settings)
        # Not by `open`, which would start a worker.
        self.chats.current = self.chats.get(preferences.open_chat)
        self.selfplays.current = self.selfplays.get(preferences.open_chat)
        self.downloads = Downloads(runner, self.chats)
        self.indexing = JobQueue(runner, self.chats, BuildIndex)
        self.transcribing = JobQueue(runner, self.chats, Transcribe)
        self.transcribing.finished.connect(self._take_transcripts)
        self.profile_updates = ProfileUpdates(runner, self.chats, self.settings)
        self.training = Training(runner, self.chats)
        self.background_jobs = [self.indexing, self.transcribing, self.profile_updates.learning, self.training]
        self._talked: set[str] = set()
        self._quiet = QTimer(self, singleShot=True, interval=_INDEX_AFTER_MS)
        self._quiet.timeout.connect(self._index_talk)
        self._opened = QTimer(self, singleShot=True, interval=200)
        self._opened.timeout.connect(self.downloads.check)
        self._opened.timeout.connect(self._check_avatar)
        self.chats.opened.connect(lambda: self._opened.start())
        self.chats.replied.connect(self._note_talk)
        self.chats.revised.connect(self._note_talk)
        self.downloads.finished.connect(self._catch_up)
        self.settings.changed.connect(self._follow_settings)
        runner.changed.connect(self.refresh)
        runner.warned.connect(self._note)
        runner.any_failed.connect(self._note_failure)

    @cached_property
    def link(self) -> "GameLink":
        from ui.window.models.game_link import GameLink

        return GameLink(self.runner, self.chats, self.settings)

    @property
    def unfinished(self) -> bool:
        """Says whether closing now would lose work. What runs unasked does not count, since it resumes by itself."""
        asked_for = (
            not job.cancelled and not job.operation.background and not isinstance(job.operation, WarmUp | FindNeeds)
            for job in self.runner.jobs
        )
        replying = any(chat.busy for chat in self.chats.ordered())
        return any(asked_for) or replying or bool(self.training.running or self.downloads.running)

    def set_covered(self, covered: bool) -> None:
        if covered != self.covered:
            self.covered = covered
            self.unheard.clear()
            self.link.hold(covered)
            for selfplay in self.selfplays.all():
                selfplay.pause()

    def start(self) -> None:
        """Resumes what the last run left undone, which starts the workers. Call it once the window is up."""
        self.chats.reload()
        self.selfplays.reload()
        if any(each.store.imports.unfinished() for each in self.chats.ordered()):
            self.runner.submit(Recover(), failed=ignore).ended.connect(self.chats.refresh)
        self.downloads.check()
        self._catch_up()
        self.profile_updates.start()

    def finish_starting(self) -> None:
        """Does the part of starting that needs more modules, and that the first reply need not wait for."""
        from agent.operations.backups import SweepSafetyCopies
        from agent.operations.care import compile_phrases

        self.runner.run(SweepSafetyCopies())
        sweeping = QTimer(self, interval=_SWEEP_MS)
        sweeping.timeout.connect(partial(self.runner.run, SweepSafetyCopies()))
        sweeping.start()
        if self.has_passcode:
            encrypting = QTimer(self, interval=_ENCRYPT_MS)
            encrypting.timeout.connect(self._encrypt_originals)
            encrypting.start()
            self._encrypt_originals()
            self._check_avatar()
        self.link.start()
        self.started.emit()
        Thread(target=compile_phrases, daemon=True).start()

    def prefer(self, **values: object) -> None:
        """Changes and saves preferences."""
        language = self.preferences.language
        vars(self.preferences).update(values)
        self.preferences.save(self.home.folder)
        self.theme.set_mode(self.preferences.theme)
        self.theme.set_text_size(self.preferences.text_size)
        if language != self.preferences.language:
            self.language_changed.emit()

    def refresh(self, change: Changed) -> None:
        """Brings the models up to date after an operation, and queues the work that follows from it."""
        what = change.what
        if what & (Change.LIST | Change.HISTORY):
            self.chats.reload()
        if what & Change.LIST:
            self.selfplays.reload()
        for chat in filter(None, map(self.chats.get, change.chat_ids if what else ())):
            if what & Change.KNOWLEDGE:
                chat.start_over()
                self.profile_updates.learning.add(chat.id)
            elif what & Change.MESSAGES:
                chat.reconsider()
            else:
                chat.refresh()
            if what & Change.HISTORY:
                self._save_processed(chat.id)
                self._index_and_learn(chat.id)
        for selfplay in self.selfplays.all() if what & Change.KNOWLEDGE else ():
            if any(chat.id in change.chat_ids for chat in selfplay.cast):
                selfplay.start_over()
        if what & Change.VOICE:
            self.downloads.check()  # the other voice may need another model
        if what & (Change.PROMPT | Change.KNOWLEDGE | Change.VOICE):
            self.chats.warm()

    def history_changed(self, persona_id: str) -> None:
        """Takes in a chat whose files were replaced, as by a restore."""
        self.refresh(Changed(Change.HISTORY, [persona_id]))

    def stop(self) -> None:
        """Stores what is only in memory, and starts nothing more. Any thread may close the runner afterwards."""
        for timer in self.findChildren(QTimer):
            timer.stop()
        try:
            self.chats.close()
            self.selfplays.close()
        finally:
            self.runner.stop()

    def close(self) -> None:
        try:
            self.stop()
        finally:
            self.runner.close()

    def _note(self, warning: str) -> None:
        self._warned.add(warning)
        if self.covered:
            self.unheard.append(warning)

    def _note_failure(self, failure: Failed) -> None:
        self._note(failure.reason)

    def _check_avatar(self) -> None:
        """Tells of a changed picture in the open chat, which is otherwise only painted as if there were none."""
        chat = self.chats.current
        if not (chat and self.has_passcode):
            return

        def read(paths: list[Path]) -> None:
            for path in paths:
                with suppress(FileNotFoundError):
                    read_bytes(path)

        def tell(error: BaseException | None) -> None:
            if isinstance(error, Altered):
                self.runner.warned.emit(explain(error)[0])

        if paths := [chat.store.folder / name for name in chat.look.files]:
            self.executor.run(partial(read, paths), self, tell)

    def _encrypt_originals(self) -> None:
        from agent.operations.importing import EncryptOriginals, has_unencrypted_originals

        if not self.runner.job_worker.busy and has_unencrypted_originals(self.home):
            self.runner.submit(EncryptOriginals(), self._warn_once, ignore)

    def _warn_once(self, warnings: list[Phrase]) -> None:
        for warning in warnings:
            if warning not in self._warned:
                self.runner.warned.emit(warning)

    def _save_processed(self, persona_id: str) -> None:
        from agent.operations.importing import SaveProcessed

        self.runner.submit(SaveProcessed(persona_id))

    def _index_and_learn(self, *persona_ids: str) -> None:
        self.profile_updates.learning.add(*persona_ids)
        self.indexing.add(*persona_ids)
        if self.settings.current.transcribe_voice:
            self.transcribing.add(*persona_ids)
        else:
            self.transcribing.cancel()

    def _take_transcripts(self, persona_id: str, written: int) -> None:
        if written and self.chats.get(persona_id):
            self.indexing.add(persona_id)

    def _catch_up(self) -> None:
        listed = sorted(self.chats.ordered(), key=lambda each: each is not self.chats.current)
        self._index_and_learn(*(each.id for each in listed))
        self.chats.warm()

    def _follow_settings(self) -> None:
        self.chats.changed.emit()  # a profile says which model writes
        self.downloads.postpone(False)
        self.downloads.check()
        self._catch_up()

    def _note_talk(self, conversation: Conversation) -> None:
        self._talked.add(conversation.id)
        self._quiet.start()

    def _index_talk(self) -> None:
        self.indexing.add(*self._talked)
        self._talked.clear()
