"""Everything that outlives a pane, handed to each pane as one object."""

from functools import cached_property, partial
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from agent.operations import chat, models
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from ui.window.look.theme import Theme
from ui.window.models.chats import Chats
from ui.window.models.conversation import Conversation
from ui.window.models.job_queues import Downloads, JobQueue
from ui.window.models.preferences import LiveSettings, Preferences
from ui.window.models.profile_updates import ProfileUpdates
from ui.window.models.selfplays import SelfPlayList
from ui.window.models.training import Training
from ui.window.models.worker_client import WorkerClient

if TYPE_CHECKING:
    from ui.window.game.link import GameLink

_INDEX_AFTER_MS = 20_000  # of quiet in a conversation
_SWEEP_MS = 3_600_000  # a window may stay open for longer than a safety copy is kept


class Services(QObject):
    """The caller owns the data folder. No process is started before `start`, or before a task needs one."""

    failed = Signal(object)  # Failed, from work that nobody is watching
    started = Signal()
    language_changed = Signal()

    def __init__(self, home: DataDir, preferences: Preferences) -> None:
        super().__init__()
        self.home = home
        self.preferences = preferences
        self.theme = Theme(preferences.theme, preferences.text_size)
        self.settings = LiveSettings(home.folder)
        self.talker = WorkerClient(home.folder, "chat", keep_alive=True)
        self.jobs = WorkerClient(home.folder, "jobs", keep_alive=False)
        personas = Personas(home.personas)
        personas.sweep()
        self.chats = Chats(personas, home.processed, self.talker, self.jobs, self.settings)
        self.chats.take_in(preferences.first_chats.split())
        if not len(self.chats):
            self.chats.reload()
        self.shows = SelfPlayList(home, self.chats, self.talker, self.settings)
        # Not by `open`, which would start a worker.
        self.chats.current = self.chats.get(preferences.open_chat)
        self.shows.current = self.shows.get(preferences.open_chat)
        self.downloads = Downloads(self.talker, self.jobs, self.chats)
        self.indexing = JobQueue(self.talker, chat.index, self.chats)
        self.transcribing = JobQueue(self.jobs, models.transcribe, self.chats)
        self.transcribing.finished.connect(self._take_transcripts)
        self.inner = ProfileUpdates(self.talker, self.chats, self.settings)
        self.training = Training(self.jobs, self.chats)
        self.chores = [self.indexing, self.transcribing, self.inner.learning, self.training]
        self._talked: set[str] = set()
        self._quiet = QTimer(self, singleShot=True, interval=_INDEX_AFTER_MS)
        self._quiet.timeout.connect(self._index_talk)
        self._opened = QTimer(self, singleShot=True, interval=200)
        self._opened.timeout.connect(self.downloads.look)
        self.chats.opened.connect(lambda: self._opened.start())
        self.chats.replied.connect(self._note_talk)
        self.chats.revised.connect(self._note_talk)
        self.downloads.finished.connect(self._catch_up)
        self.settings.changed.connect(self._follow_settings)
        self.chats.failed.connect(self.failed)
        for chore in self.chores:
            chore.failed.connect(self.failed)

    @cached_property
    def link(self) -> "GameLink":
        from ui.window.game.link import GameLink

        return GameLink(self.talker, self.chats, self.settings)

    def start(self) -> None:
        """Resumes what the last run left undone. Call it once the window is up."""
        from agent.backups import trash
        from agent.operations import importing
        from agent.safety import signals
        from agent.storage.imports import ImportTable

        self.chats.reload()
        self.shows.reload()
        if any(not past.finished for each in self.chats.ordered() for past in ImportTable(each.store).all()):
            self.jobs.submit(importing.recover).ended.connect(self.chats.refresh)
        trash.sweep(self.home)
        sweeping = QTimer(self, interval=_SWEEP_MS)
        sweeping.timeout.connect(partial(trash.sweep, self.home))
        sweeping.start()
        self.downloads.look()
        self._catch_up()
        self.inner.start()
        self.link.start()
        self.started.emit()
        # Its patterns take long enough to compile to make the first Send stutter.
        Thread(target=signals.mentions_self_harm, args=("hello",), daemon=True).start()

    def prefer(self, **values: object) -> None:
        """Changes and saves preferences."""
        language = self.preferences.language
        vars(self.preferences).update(values)
        self.preferences.save(self.home.folder)
        self.theme.set_mode(self.preferences.theme)
        self.theme.set_text_size(self.preferences.text_size)
        if language != self.preferences.language:
            self.language_changed.emit()

    def history_changed(self, persona_id: str) -> None:
        """After an import or an undo."""
        self.chats.reload()
        if conversation := self.chats.get(persona_id):
            self._take_in(conversation)
            self._tend(persona_id)

    def close(self) -> None:
        self.inner.close()
        try:
            self.chats.close()
            self.shows.close()
        finally:
            self.talker.close()
            self.jobs.close()
            self.chats.personas.close()

    def _take_in(self, conversation: Conversation) -> None:
        from agent.operations import importing

        conversation.refresh()
        self.jobs.submit(importing.save_processed, conversation.id).failed.connect(self.failed)

    def _tend(self, *persona_ids: str) -> None:
        self.inner.learn(*persona_ids)
        self.indexing.add(*persona_ids)
        if self.settings.current.transcribe_voice:
            self.transcribing.add(*persona_ids)
        else:
            self.transcribing.cancel()

    def _take_transcripts(self, persona_id: str, written: int) -> None:
        if written and (conversation := self.chats.get(persona_id)):
            self._take_in(conversation)
            self.indexing.add(persona_id)

    def _catch_up(self) -> None:
        listed = sorted(self.chats.ordered(), key=lambda each: each is not self.chats.current)
        self._tend(*(each.id for each in listed))
        self.chats.warm()

    def _follow_settings(self) -> None:
        self.downloads.postpone(False)
        self.downloads.look()
        self._catch_up()

    def _note_talk(self, conversation: Conversation) -> None:
        self._talked.add(conversation.id)
        self._quiet.start()

    def _index_talk(self) -> None:
        self.indexing.add(*self._talked)
        self._talked.clear()
