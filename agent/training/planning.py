"""Chooses a base model and the number of steps, or says why no training can start."""

import math
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace

from agent.hub import Hub, Offline
from agent.llm.catalogue import GB
from agent.llm.shelf import Shelf
from agent.training.bases import BASES, Base
from agent.training.course import Course
from agent.training.plan import MINUTES, Plan, Wishes, Workbench
from agent.training.protocol import Device
from ingest.errors import UserError

_PASSES = 2  # over the lessons; a third mostly teaches reciting
_HEADROOM = 1.5  # more steps are planned than should fit, in case the computer was busy when it was measured
_USEFUL_STEPS = 12 * _HEADROOM  # with time for fewer than twelve, a smaller model learns more
_STARTING_SECONDS = 25
_SPARE_DISK = 200_000_000  # bytes; the database must still be able to write
_SAMPLED = 20  # lessons, for their size


@dataclass
class Planner:
    course: Course
    usual: str  # the model that writes without a learned voice, or would once it is downloaded
    device: Device
    hub: Hub
    bench: Workbench
    tick: Callable[[], None]

    def plan(self, wishes: Wishes) -> Plan:
        earlier, unlimited = self.bench.interrupted(), wishes.minutes is None and wishes.steps is None
        pinned = earlier and unlimited and _named(earlier.base).memory <= self.device.memory and earlier.base
        candidates = self._fitting(self._candidates(wishes.base or pinned or ""))
        quick = [base for base in candidates if self._limits(base, wishes).steps >= self._useful(wishes)]
        failures: list[UserError] = []
        for base in quick + [base for base in reversed(candidates) if base not in quick]:
            if not self._is_here(base) and any(isinstance(failure, Offline) for failure in failures):
                continue
            try:
                self._need_disk(base, download := self._download_size(base))
            except UserError as error:
                failures.append(error)
                continue
            plan = self._limits(base, wishes)
            if earlier and earlier.base == base.name:
                plan = self._resumed(base, earlier, earlier if unlimited else plan)
            smaller = base.weights < self._usual_weights() and not wishes.base
            return replace(plan, download=download, smaller_than=self.usual if smaller else "")
        raise failures[0]

    def _candidates(self, wanted: str) -> list[Base]:
        """None larger than the usual model: that one was chosen for this computer, and must run on it."""
        language = self.course.brief.voice.style.language
        if wanted and not (base := _named(wanted)).model.writes(language):
            raise UserError("{model} writes only English; choose another base, or name none.", model=base.name)
        if wanted:
            return [base]
        writing = [base for base in BASES if base.model.writes(language)]
        return [base for base in writing if base.weights <= self._usual_weights()] or writing[-1:]

    def _usual_weights(self) -> float:
        """Unknown for a file of the user's own, and nothing where the persona answers in quotes."""
        known = next((base.weights for base in BASES if base.name == self.usual), None)
        return known or (BASES[1].weights if self.usual else 0)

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

    def _useful(self, wishes: Wishes) -> float:
        return min(_USEFUL_STEPS, len(self.course.lessons), wishes.steps or _USEFUL_STEPS)

    def _limits(self, base: Base, wishes: Wishes) -> Plan:
        lessons, around = len(self.course.lessons), self._seconds_around(base)
        budget = 60 * (wishes.minutes or (math.inf if wishes.steps else MINUTES))
        seconds = max(budget - around, budget / 3)
        step = self._seconds_a_step(base)
        steps = max(1, int(min(wishes.steps or _PASSES * lessons, _HEADROOM * seconds / step)))
        expected = min(seconds, steps * step) + around
        return Plan(base.name, self.device.kind, min(lessons, steps), steps, seconds, expected)

    def _resumed(self, base: Base, earlier: Plan, plan: Plan) -> Plan:
        progress = min(1.0, earlier.progress * earlier.steps / plan.steps)
        left = (1 - progress) * min(plan.seconds, plan.steps * self._seconds_a_step(base))
        expected = left + self._seconds_around(base)
        return replace(plan, device=self.device.kind, progress=progress, expected_seconds=expected)

    def _seconds_a_step(self, base: Base) -> float:
        lessons = self.course.lessons
        texts = self.course.lesson_texts(lessons[:: 1 + len(lessons) // _SAMPLED])
        size = sum(len(part.text.encode()) for text in texts for part in text) // len(texts)
        return base.seconds_to_learn(size * 2 // 7, self.device.gflops)  # a token is about three and a half bytes

    def _seconds_around(self, base: Base) -> float:
        """Loading, and then the comparison, which runs on the processor like any reply."""
        both = 1 + max(1.0, self._usual_weights() / base.weights)
        return _STARTING_SECONDS + both * base.seconds_to_check(self.device.processor_gflops)

    def _is_here(self, base: Base) -> bool:
        return self.hub.local(base.repo, base.files) is not None

    def _download_size(self, base: Base) -> int:
        """Asks the hub only about what is missing."""
        size = 0
        if not self._is_here(base):
            self.hub.probe(base.repo, base.files[-1], self.tick)
            size += base.size
        if base.repo != base.model.repo and not Shelf(self.hub).has(base.model):
            self.hub.probe(base.model.repo, base.model.files[-1], self.tick)
            size += base.model.size
        return size

    def _need_disk(self, base: Base, download: int) -> None:
        if download:
            self.hub.cache.mkdir(parents=True, exist_ok=True)
            self.hub.need_room(download * 16 // 10 if base.model.needs_converting else download)
        folder = self.bench.folder.parent
        if (short := base.disk + _SPARE_DISK - shutil.disk_usage(folder).free) > 0:
            raise UserError(
                "There is no room to learn in {folder}; free {megabytes} MB there and try again.",
                folder=str(folder),
                megabytes=math.ceil(short / 1e6),
            )


def _named(name: str) -> Base:
    wanted = name.rpartition("/")[2].lower()
    if base := next((base for base in BASES if base.name.lower() == wanted), None):
        return base
    names = ", ".join(base.name for base in BASES)
    raise UserError("{name} can't be trained; use one of {names}.", name=name, names=names)
