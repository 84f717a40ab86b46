"""Chooses a base model and the number of steps, or says why no training can start."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from agent.llm.adapters.plan import MINUTES, CheckpointFolder, Plan, TrainingOptions
from agent.llm.catalogue import GB, named
from agent.llm.hub import Hub, Offline, megabytes_short
from agent.llm.local_models import LocalModelStore
from agent.training.bases import BASES, Base, base_named, weights_of
from agent.training.budget import comparison_reserve
from agent.training.examples import ExampleSet
from agent.training.protocol import Device
from ingest.common.errors import UserError

_PASSES = 2  # over the examples, at most
_HEADROOM = 1.5  # more steps are planned than should fit, in case the computer was busy when it was measured
_USEFUL_STEPS = 12 * _HEADROOM  # with time for fewer than twelve, a smaller model learns more
_STARTING_SECONDS = 25
_CHECKING_STEPS = 4  # the trainer's ten closing passes go forward only


@dataclass
class Planner:
    examples: ExampleSet
    usual: str  # the model that writes without a learned voice, or would once it is downloaded
    device: Device
    hub: Hub
    checkpoints: CheckpointFolder
    tick: Callable[[], None]

    def plan(self, options: TrainingOptions) -> Plan:
        earlier, unlimited = self.checkpoints.interrupted(), options.minutes is None and options.steps is None
        pinned = earlier and unlimited and base_named(earlier.base).memory <= self.device.memory and earlier.base
        candidates = self._fitting(self._candidates(options.base or pinned or ""))
        quick = [base for base in candidates if self._limits(base, options).steps >= self._useful(options)]
        failures: list[UserError] = []
        for base in quick + [base for base in reversed(candidates) if base not in quick]:
            if not self._is_here(base) and any(isinstance(failure, Offline) for failure in failures):
                continue
            try:
                self._need_disk(base, download := self._download_size(base))
            except UserError as error:
                failures.append(error)
                continue
            plan = self._limits(base, options)
            if earlier and earlier.base == base.name:
                plan = self._resumed(base, earlier, earlier if unlimited else plan)
            smaller = base.weights < weights_of(self.usual) and not options.base
            return replace(plan, download=download, smaller_than=self.usual if smaller else "")
        raise failures[0]

    def _candidates(self, wanted: str) -> list[Base]:
        """Returns the bases up to the usual model's size: that one was chosen for this computer, and must run on it."""
        language = self.examples.context.corpus.style.language
        if wanted and not (base := base_named(wanted)).model.writes(language):
            raise UserError(
                "{model} can't write this chat's language; choose another base, or name none.", model=base.name
            )
        if wanted:
            return [base]
        # A base that makes no sense is of use only to someone who has chosen to chat with one.
        small = (usual := named(self.usual)) is not None and not usual.capable
        writing = [base for base in BASES if base.model.writes(language) and (base.model.capable or small)]
        return [base for base in writing if base.weights <= weights_of(self.usual)] or writing[-1:]

    def _fitting(self, candidates: list[Base]) -> list[Base]:
        if fitting := [base for base in candidates if base.memory <= self.device.memory]:
            return fitting
        raise UserError(
            "Learning with {model} needs {needed} GB of free memory, and there are {free} GB; "
            "close other programs and try again.",
            model=candidates[-1].name,
            needed=math.ceil(candidates[-1].memory / GB * 10) / 10,
            free=math.floor(self.device.memory / GB * 10) / 10,
        )

    def _useful(self, options: TrainingOptions) -> float:
        return min(_USEFUL_STEPS, len(self.examples.training), options.steps or _USEFUL_STEPS)

    def _limits(self, base: Base, options: TrainingOptions) -> Plan:
        count, budget = len(self.examples.training), 60 * (options.minutes or (math.inf if options.steps else MINUTES))
        plan = self._timed(base, Plan(base.name, self.device.kind, count, _PASSES * count, budget, 0))
        steps = max(1, int(min(options.steps or plan.steps, _HEADROOM * _for_steps(plan) / plan.step_seconds)))
        return self._timed(base, replace(plan, lessons=min(count, steps), steps=steps))

    def _resumed(self, base: Base, earlier: Plan, plan: Plan) -> Plan:
        progress = min(1.0, earlier.progress * earlier.steps / plan.steps)
        return self._timed(base, replace(plan, device=self.device.kind, progress=progress))

    def _timed(self, base: Base, plan: Plan) -> Plan:
        """Returns the plan with this device's seconds. The comparison runs on the processor, like any reply."""
        step = base.seconds_to_learn(self.examples.tokens_per_example, self.device.gflops)
        both = 1 + max(1.0, weights_of(self.usual) / base.weights)
        comparing = _CHECKING_STEPS * step + both * base.seconds_to_check(self.device.processor_gflops)
        plan = replace(plan, step_seconds=step, comparing_seconds=comparing)
        learning = (1 - plan.progress) * min(_for_steps(plan), plan.steps * step)
        closing = comparison_reserve(comparing, plan.seconds)
        return replace(plan, expected_seconds=_STARTING_SECONDS + learning + closing)

    def _is_here(self, base: Base) -> bool:
        return self.hub.local(base.repo, base.files) is not None

    def _download_size(self, base: Base) -> int:
        """Returns the bytes to download, asking the hub only about what is missing."""
        size = 0
        if not self._is_here(base):
            self.hub.probe(base.repo, base.files[-1], self.tick)
            size += base.size
        if base.repo != base.model.repo and not LocalModelStore(self.hub).has(base.model):
            self.hub.probe(base.model.repo, base.model.files[-1], self.tick)
            size += base.model.size
        return size

    def _need_disk(self, base: Base, download: int) -> None:
        if download:
            self.hub.cache.mkdir(parents=True, exist_ok=True)
            self.hub.need_room(download + base.model.converted_size * base.model.needs_converting)
        folder = self.checkpoints.folder.parent
        if short := megabytes_short(folder, base.disk):
            raise UserError(
                "There is no room to learn in {folder}; free {megabytes} MB there and try again.",
                folder=str(folder),
                megabytes=short,
            )


def _for_steps(plan: Plan) -> float:
    """Returns the seconds for the steps. One step is taken however short the time."""
    around = _STARTING_SECONDS + comparison_reserve(plan.comparing_seconds, plan.seconds)
    return max(plan.seconds - around, plan.step_seconds)
