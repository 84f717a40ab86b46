"""Stores a persona's adapters, and tells which is in use. It is quick enough for the window's thread."""

import json
import secrets
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from agent.llm.adapters.outcome import Outcome
from agent.llm.adapters.plan import PROMPT, CheckpointFolder
from agent.llm.catalogue import named
from agent.llm.provider import LoraAdapter
from agent.persona.persona import Persona
from agent.settings import Settings
from agent.settings.files import read_text, write_private
from agent.storage.put_away import Days
from ingest.common.cipher import Altered
from ingest.common.errors import UserError
from ingest.common.files import remove
from ingest.common.platform import move

_FORMAT = 2
_INDEX = "voices.json"


@dataclass(frozen=True)
class Adapter:
    """A trained adapter, with what must still be true for it to be used."""

    file: str
    model: str  # the built-in model that it fits
    chosen_model: str  # the model named in the settings when it won, or empty
    imports: list[int]  # those that it may have learned from
    last_id: str  # their latest message that it learned from
    last_time: str | None
    prompt: int = 1  # the form of prompt that it learned on
    first_time: str | None = None  # of the earliest message that it may have learned from
    put_away: tuple[Days, ...] = ()  # the days that were left out of its training

    @property
    def needs_relearning(self) -> bool:
        return self.prompt != PROMPT


@dataclass(frozen=True)
class AdapterIndex:
    adapters: list[Adapter] = field(default_factory=list)  # the latest, and before it the one that it replaced
    gone_back: bool = False
    outcome: Outcome | None = None  # of the latest training, adopted or not

    @property
    def chosen(self) -> Adapter | None:
        usable = self.adapters[:-1] if self.gone_back else self.adapters
        return usable[-1] if usable else None


class Adapters:
    """Keeps a persona's adapters in files, so that training needs no lock on the data folder and chat goes on."""

    def __init__(self, persona: Persona) -> None:
        self._persona = persona
        self.folder = persona.store.folder / "voice"

    def index(self) -> AdapterIndex:
        """Reads the index. A damaged one counts as empty: the persona then speaks as before, and can learn again."""
        try:
            saved = msgspec.convert(json.loads(read_text(self.folder / _INDEX)), AdapterIndex)
        except (ValueError, Altered):
            return AdapterIndex()
        here = [each for each in saved.adapters if Path(each.file).name == each.file and self._path(each).is_file()]
        return replace(saved, adapters=here)

    def in_use(self, settings: Settings) -> Adapter | None:
        adapter = self.index().chosen if settings.provider == "builtin" else None
        if adapter is None or adapter.needs_relearning or not self.still_true(adapter):
            return None
        if settings.model:
            return adapter if settings.model in (adapter.chosen_model, adapter.model) else None
        return adapter if (base := named(adapter.model)) and base.capable else None

    def lora(self, settings: Settings) -> LoraAdapter | None:
        adapter = self.in_use(settings)
        return LoraAdapter(adapter.model, self._path(adapter)) if adapter else None

    def still_true(self, adapter: Adapter) -> bool:
        """Returns False if the adapter would know what the persona must not.

        That is after an undo, a swap of sides, an earlier cut-off, or putting away days that it learned from.
        """
        if self._knows_put_away(adapter):
            return False
        last = self._persona.store.messages.by_id(adapter.last_id)
        in_time = (adapter.last_time or "") <= (self._persona.until or "9")
        return bool(last and last.mine is False and in_time and set(adapter.imports) <= set(self.imports()))

    def imports(self) -> list[int]:
        return [each.key for each in self._persona.store.imports.finished()]

    def adopt(self, file: Path, adapter: Adapter, outcome: Outcome) -> None:
        """Moves `file` in and puts it to use. The adapter that it replaces stays, to go back to."""
        if not self.still_true(adapter):
            raise UserError("Some of the messages were taken back while the voice was being learned; learn it again.")
        earlier = self.index().chosen
        self.folder.mkdir(mode=0o700, exist_ok=True)
        move(file, self._path(adapter))
        self._save(AdapterIndex([earlier, adapter] if earlier else [adapter], False, outcome))

    def save_outcome(self, outcome: Outcome) -> None:
        """Stores the outcome of a training whose adapter was not adopted."""
        self._save(replace(self.index(), outcome=outcome))

    def go_back(self, back: bool = True) -> None:
        """Goes back to the adapter from before the latest, or with False to the latest again."""
        index = self.index()
        if not index.adapters:
            raise UserError("{name} has no learned voice; run `train` first.", name=self._persona.store.name)
        self._save(replace(index, gone_back=back))

    def forget(self) -> None:
        CheckpointFolder(self._persona).clear()
        remove(self.folder)

    def _knows_put_away(self, adapter: Adapter) -> bool:
        since = self._persona.put_away.without(*adapter.put_away)
        first, last = adapter.first_time or "", adapter.last_time or ""
        within = self._persona.store.visible.first_within
        return any(within(max(days.bounds[0], first), min(days.bounds[1], last)) for days in since)

    def _path(self, adapter: Adapter) -> Path:
        return self.folder / adapter.file

    def _save(self, index: AdapterIndex) -> None:
        self.folder.mkdir(mode=0o700, exist_ok=True)  # not its parents: the persona may have been erased meanwhile
        write_private(self.folder / _INDEX, json.dumps({"format": _FORMAT, **msgspec.to_builtins(index)}))
        for path in set(self.folder.glob("*.gguf")) - set(map(self._path, index.adapters)):
            path.unlink()


def new_file_name() -> str:
    """Returns a name that was never used, since a running model knows its adapters by their paths."""
    return f"{secrets.token_hex(4)}.gguf"
