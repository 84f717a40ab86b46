"""Holds what one process has open for writing replies: personas, models and indexes."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Self

from agent.llm.adapters.stored import Adapters
from agent.llm.hub import Hub
from agent.llm.models import Models
from agent.llm.provider import LoraAdapter, Provider
from agent.llm.runtime.timing import EngineTimer
from agent.memory import embedder as embedders
from agent.memory.embedding import Embedder
from agent.memory.index.vectors import VectorIndex, blank_indexes
from agent.memory.recall import Memory
from agent.persona.persona import Persona
from agent.persona.profile import Profile, load_user
from agent.profile.emotion import EmotionReader
from agent.replies.context_builder import user_of
from agent.replies.corpus import CorpusCache, StyleCorpus
from agent.replies.recall.recaller import Recaller
from agent.replies.responder import Responder
from agent.safety.concerns import Concerns
from agent.safety.danger import card_is_due
from agent.safety.helplines import Help, help_for
from agent.safety.judge import Judge
from agent.settings import Settings, SettingsStore
from agent.storage.data_dir import DataDir
from agent.storage.messages import Stored
from agent.storage.personas import Personas
from agent.storage.removal import PROMPTS
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent

_OPEN_MEMORIES = 3  # each holds its vectors in memory


class Session:
    """Any thread may call it. Only the data folder's owner opens Chroma, which two processes would damage."""

    def __init__(
        self,
        home: DataDir,
        owner: bool,
        settings: Callable[[], Settings],
        hub: Hub,
        models: Models,
        personas: Personas | None = None,
    ) -> None:
        self.home = home
        self.settings = settings
        self.hub = hub
        self.models = models
        self.personas = personas or Personas(home.personas)
        self._owner = owner
        self._lock = threading.RLock()
        self._embedder: Embedder | None = None
        self._reader: EmotionReader | None = None
        self._memories: OrderedDict[str, tuple[Memory, VectorIndex | None]] = OrderedDict()
        self._indexing: list[str] = []
        self._corpora = CorpusCache()

    @classmethod
    def open(cls, home: DataDir, owner: bool, personas: Personas | None = None) -> Self:
        """Opens it with the saved settings. It shares `personas` with its caller, and closes them too."""
        settings = SettingsStore(home.folder).load
        hub = Hub(settings)
        models = Models(settings, hub, timer=EngineTimer(hub.cache), prompts=home.folder / PROMPTS if owner else None)
        return cls(home, owner, settings, hub, models, personas)

    def persona(self, persona_id: str) -> Persona:
        return Persona(self.personas.get(persona_id))

    def corpus(self, persona_id: str) -> StyleCorpus:
        return self._corpora.get(self.persona(persona_id))

    def language(self, persona_id: str) -> str:
        """Returns the code of the language that they mostly write in."""
        return self.corpus(persona_id).style.language

    def embedder(self) -> Embedder | None:
        """Returns the memory model, or None until it has been downloaded, which another process may do at any time."""
        with self._lock:
            if self._embedder is None and (embedder := embedders.load(self.hub)):
                self._embedder, self._reader = embedder, None
                self._memories.clear()  # those made without it have no index to close
            return self._embedder

    def embedder_download_size(self) -> int:
        return 0 if self.embedder() else embedders.DOWNLOAD_BYTES

    def fetch_embedder(self, report: Report = silent) -> list[Phrase]:
        """Downloads the memory model if need be. The app works without, so a failure is only a warning."""
        try:
            if self.embedder() is None:
                embedders.prepare(self.hub, report)
        except UserError as error:
            return [error.phrase]
        return []

    def ready_checks(self, report: Report = silent) -> list[Phrase]:
        """Downloads what the safety checks need to read by meaning, and returns the warnings."""
        return self.fetch_embedder(report)

    def reader(self) -> EmotionReader:
        with self._lock:
            embedder = self.embedder()
            self._reader = self._reader or EmotionReader(embedder)
            return self._reader

    def memory(self, persona_id: str) -> Memory:
        return self._memory(persona_id)[0]

    def index(self, persona_id: str, report: Report = silent) -> None:
        """Builds the vectors that are missing, if the embedder is here."""
        with self._lock:
            index = self._memory(persona_id)[1]
            self._indexing.append(persona_id)
        try:
            if index:
                index.catch_up(report)
        finally:
            self._indexing.remove(persona_id)

    def search(self, persona_id: str, query: str, limit: int) -> list[Stored]:
        """Returns what a reply would recall from the real chat, best first."""
        hits = self.memory(persona_id).search(query, limit, until=self.persona(persona_id).until)
        return [hit.message for hit in hits]

    def provider(self, persona_id: str) -> Provider | None:
        if self.persona(persona_id).care.real_words:
            return None
        return self.models.provider(self.language(persona_id), self.lora(persona_id))

    def lora(self, persona_id: str) -> LoraAdapter | None:
        """Returns their learned voice, if one is in use."""
        return Adapters(self.persona(persona_id)).lora(self.settings())

    def user(self, persona_id: str) -> Profile:
        return user_of(self.persona(persona_id), load_user(self.home.folder))

    def responder_with(self, persona_id: str, provider: Provider | None) -> Responder:
        persona, user, corpus = self.persona(persona_id), self.user(persona_id), self.corpus(persona_id)
        recaller = Recaller(persona, self.memory(persona_id))
        return Responder(persona, user, corpus, recaller, self.reader(), provider, embedder=self.embedder())

    def responder(self, persona_id: str) -> Responder:
        return self.responder_with(persona_id, self.provider(persona_id))

    def answerer(self, persona_id: str) -> Responder:
        """Returns the stored chat's responder. Someone in danger is answered at once, even with no model."""
        return self.responder_with(persona_id, None if self.needs_help(persona_id) else self.provider(persona_id))

    def concerns(self, persona_id: str) -> Concerns:
        return Concerns.about(self.persona(persona_id), Judge(self.embedder()))

    def needs_help(self, persona_id: str) -> bool:
        """Tells whether the user's unanswered messages call for the card."""
        return card_is_due(self.personas.get(persona_id), self.concerns(persona_id))

    def help(self, persona_id: str, written: str = "") -> Help:
        return help_for(self.settings().region, self.language(persona_id), written)

    def blank_idle_indexes(self) -> None:
        """Closes the indexes that are not being built, and overwrites their unused space."""
        with self._lock:
            for idle in self._memories.keys() - self._indexing:
                self._close_memory(idle)
            blank_indexes(self.home, set(self.personas.ids()).difference(self._indexing))

    def release(self, persona_id: str) -> None:
        """Closes and forgets what is open of a persona, whose files are about to change."""
        with self._lock:
            if persona_id in self._memories:
                self._close_memory(persona_id)
        self._corpora.forget(persona_id)
        self.personas.release(persona_id)

    def close(self) -> None:
        with self._lock:
            for persona_id in list(self._memories):
                self._close_memory(persona_id)
        self.models.close()
        self.personas.close()

    def _memory(self, persona_id: str) -> tuple[Memory, VectorIndex | None]:
        with self._lock:
            embedder = self.embedder() if self._owner else None
            if persona_id not in self._memories:
                store = self.personas.get(persona_id)
                index = VectorIndex(store, embedder, self.settings().chroma_url) if embedder else None
                for unused in list(self._memories)[: 1 - _OPEN_MEMORIES]:
                    if unused not in self._indexing:
                        self._close_memory(unused)
                self._memories[persona_id] = Memory(store, embedder, index), index
            self._memories.move_to_end(persona_id)
            return self._memories[persona_id]

    def _close_memory(self, persona_id: str) -> None:
        if index := self._memories.pop(persona_id)[1]:
            index.close()
