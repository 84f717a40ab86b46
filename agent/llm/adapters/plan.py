"""Describes a planned training and keeps an interrupted one. It is quick enough for the window's thread."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import msgspec

from agent.persona.persona import Persona
from agent.settings.files import read_text, write_private
from ingest.common.cipher import Altered
from ingest.common.files import STAGED, remove
from ingest.common.phrases import Phrase

MINUTES = 15  # when no limit is named
PROMPT = 2  # counts the changes to the form of a reply's prompt; what was learned on one does harm on another


@dataclass(frozen=True)
class TrainingOptions:
    """What the user asks of a training. With neither limit, an interrupted training keeps its own."""

    minutes: float | None = None  # in all, but for downloads
    steps: int | None = None
    base: str = ""
    device: str = ""


@dataclass(frozen=True)
class Plan:
    base: str
    device: str
    lessons: int  # how many of the latest training examples are used
    steps: int
    seconds: float  # for everything but downloads; whichever limit comes first ends the steps
    expected_seconds: float  # for all that is left to do
    download: int = 0  # bytes
    smaller_than: str = ""  # the model in use, where that can't be trained here
    progress: float = 0.0
    step_seconds: float = 1.0  # as foreseen; the real pace corrects both
    comparing_seconds: float = 0.0

    @property
    def sentences(self) -> list[Phrase]:
        minutes = max(1, round(self.expected_seconds / 60))
        if self.device == "cpu":
            told = [Phrase("{model} will learn on the processor, for about {n} min.", model=self.base, n=minutes)]
        else:
            told = [Phrase("{model} will learn on the graphics card, for about {n} min.", model=self.base, n=minutes)]
        if self.progress:
            told.append(Phrase("It goes on from where it stopped, at {percent}%.", percent=int(100 * self.progress)))
        if self.download:
            told.append(Phrase("First, {megabytes} MB are downloaded.", megabytes=round(self.download / 1e6)))
        if self.smaller_than:
            told.append(
                Phrase(
                    "{model}, which writes the replies now, can't be trained here in this time, "
                    "and the smaller model may not do better.",
                    model=self.smaller_than,
                )
            )
        return told

    def to_json(self) -> dict[str, object]:
        """Returns what the command line shows."""
        return {
            "model": self.base,
            "device": self.device,
            "steps": self.steps,
            "seconds": round(self.expected_seconds),
            "download": self.download,
            "progress": self.progress,
        }


@dataclass(frozen=True)
class _SavedPlan:
    basis: str  # stands for the messages and the prompt that the plan was made for
    plan: Plan


class CheckpointFolder:
    """The folder of a training that is under way."""

    def __init__(self, persona: Persona) -> None:
        self.folder = persona.store.folder / "training"
        self.checkpoint = self.folder / "checkpoint.pt"
        self.adapter = self.folder / "adapter.gguf"
        self._plan_file: Path = self.folder / "plan.json"
        # Read now, so that an import during the training is not taken for what it began with.
        version = persona.store.messages.real_version()
        self._basis = repr((version, persona.until, persona.care.avoid, _sides(persona), PROMPT))

    def interrupted(self) -> Plan | None:
        """Returns the plan of an interrupted training, unless the messages have changed since."""
        try:
            # The standard parser, unlike msgspec's, reads the Infinity of a plan with no time limit.
            saved = msgspec.convert(json.loads(read_text(self._plan_file)), _SavedPlan)
        except (ValueError, Altered):
            return None
        return saved.plan if saved.basis == self._basis and self.checkpoint.is_file() else None

    def begin(self, plan: Plan) -> None:
        if not (plan.progress and self.interrupted()):
            self.clear()
        for torn in self.folder.glob(STAGED):  # a cancel kills the trainer, even while it saves
            torn.unlink()
        self.save_plan(plan)

    def save_plan(self, plan: Plan) -> None:
        self.folder.mkdir(mode=0o700, exist_ok=True)  # not its parents: the persona may have been erased meanwhile
        write_private(self._plan_file, json.dumps(asdict(_SavedPlan(self._basis, plan))))

    def clear(self) -> None:
        remove(self.folder)


def _sides(persona: Persona) -> list[bool | None]:
    return [message.mine for message in persona.store.messages.real(5)]
