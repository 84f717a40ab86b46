"""Teaches the built-in model a persona's voice, and switches the voice that was learned."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from agent.llm.adapters.outcome import Outcome
from agent.llm.adapters.outcome import Sample as Sample
from agent.llm.adapters.plan import MINUTES as MINUTES
from agent.llm.adapters.plan import CheckpointFolder, Plan, TrainingOptions
from agent.llm.adapters.stored import AdapterIndex, Adapters
from agent.operations import Caller, Change, PersonaOperation, Workspace
from agent.persona.persona import Persona
from agent.settings import Settings

if TYPE_CHECKING:
    from agent.importing.results import ImportResult


class PlanTraining(PersonaOperation[list[Plan]], frozen=True):
    """Returns a plan for each of the options. Those with no limit go on with an interrupted training."""

    options: Sequence[TrainingOptions]

    def run(self, workspace: Workspace, caller: Caller) -> list[Plan]:
        from agent.training.pipeline import TrainingPipeline

        pipeline = TrainingPipeline(workspace.session, self.persona_id, caller.report)
        device = pipeline.detect_device() if len(self.options) > 1 else None
        return [pipeline.plan(options, device) for options in self.options]


class Train(PersonaOperation[Outcome], frozen=True):
    """Trains, and keeps the voice if it is better. It tells the losses so far after each step."""

    plan: Plan | TrainingOptions
    automatic: bool = False
    changes = Change.VOICE
    needs_lock = False  # the window or `say` can go on meanwhile
    background = True

    def run(self, workspace: Workspace, caller: Caller) -> Outcome:
        from agent.training.libraries import Libraries
        from agent.training.pipeline import TrainingPipeline

        if self.automatic:
            Libraries(workspace.session.hub).require()
        pipeline = TrainingPipeline(workspace.session, self.persona_id, caller.report)
        plan = pipeline.plan(self.plan) if isinstance(self.plan, TrainingOptions) else self.plan
        return pipeline.train(plan, caller.stop, caller.tell)


class SwitchVoice(PersonaOperation[None], frozen=True):
    """Goes back to the voice from before the last training, or uses the learned one again."""

    back: bool
    changes = Change.VOICE
    needs_lock = False

    def run(self, workspace: Workspace, caller: Caller) -> None:
        Adapters(workspace.persona(self.persona_id)).go_back(self.back)


class ForgetVoice(PersonaOperation[Path | None], frozen=True):
    """Deletes all that was learned, and returns the safety copy."""

    changes = Change.VOICE
    needs_lock = False

    def run(self, workspace: Workspace, caller: Caller) -> Path | None:
        from agent.backups.trash import forget_voice

        with workspace.home.without_training():
            return forget_voice(workspace.home, workspace.personas.get(self.persona_id))


@dataclass(frozen=True)
class VoiceStatus:
    kept: AdapterIndex
    model: str  # of the voice in use, if one is
    outdated: bool  # some of the messages behind it no longer count
    interrupted: bool
    leftovers: bool

    @property
    def needs_relearning(self) -> bool:
        return bool(self.kept.chosen and self.kept.chosen.needs_relearning)


def voice_status(persona: Persona, settings: Settings) -> VoiceStatus:
    adapters, checkpoints = Adapters(persona), CheckpointFolder(persona)
    kept, used = adapters.index(), adapters.in_use(settings)
    outdated, interrupted = bool(kept.chosen and not adapters.still_true(kept.chosen)), bool(checkpoints.interrupted())
    return VoiceStatus(kept, used.model if used else "", outdated, interrupted, checkpoints.folder.exists())


def training_after(result: "ImportResult", settings: Settings) -> Train | None:
    """Returns the training that the settings ask for after an import, if that changed what the persona wrote."""
    wanted = settings.train_on_import and (result.added or result.swapped)
    return Train(result.id, TrainingOptions(settings.train_on_import), automatic=True) if wanted else None
