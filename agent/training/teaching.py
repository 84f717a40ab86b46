"""One training from start to end: plan, learn, compare, and adopt the result only if it is better."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from agent.llm.builtin import Builtin
from agent.llm.engine import Engine
from agent.llm.provider import Tuning
from agent.llm.server import Server, usable_cores
from agent.llm.shelf import Shelf
from agent.training.adapters import Adapter, Adapters, new_file_name
from agent.training.bases import BASES, Base
from agent.training.course import Course, course_for, tokens_of
from agent.training.outcome import Outcome
from agent.training.plan import Plan, Wishes, Workbench
from agent.training.planning import Planner
from agent.training.process import run_trainer
from agent.training.protocol import Device, Learned, Step, Survey, Training
from agent.training.trial import Showing, Trial, agreement, known_by_heart, verdict
from ingest.errors import UserError
from ingest.phrase import Phrase
from ingest.progress import Report, silent

if TYPE_CHECKING:
    from agent.session import Session

_FINE = 1000  # parts of a progress bar


class Teacher:
    """It writes nothing to the database, so it may work beside the data folder's owner."""

    def __init__(
        self, session: "Session", persona_id: str, report: Report = silent, bases: Sequence[Base] = BASES
    ) -> None:
        self._session, self._report, self._bases = session, report, bases
        self._settings = settings = session.settings()
        if settings.provider != "builtin":
            raise UserError("Only the built-in model can learn a voice; choose it in Settings first.")
        self._persona = persona = session.persona(persona_id)
        self._threads = settings.threads or usable_cores()
        self._bench, self._adapters, self._shelf = Workbench(persona), Adapters(persona), Shelf(session.hub)
        self._imports = self._adapters.imports()
        report(Phrase("Reading the messages"), 0, 0)
        self._course: Course = course_for(persona, session.user(persona_id))
        self._language = self._course.brief.voice.style.language

    def survey(self, kind: str = "") -> Device:
        stage = Phrase("Looking at this computer")
        with closing(run_trainer(Survey(self._threads, kind), partial(self._report, stage, 0, 0))) as answers:
            device: Device = next(answers)
        return device

    def plan(self, wishes: Wishes, device: Device | None = None) -> Plan:
        """Raises UserError where training can't work, before anything is downloaded or written."""
        device = device or self.survey(wishes.device)
        try:
            return self._plan_on(device, wishes)
        except UserError:
            if device.kind == "cpu" or wishes.device:
                raise
        return self._plan_on(self.survey("cpu"), wishes)  # a small card may hold less than the computer does

    def teach(self, plan: Plan, stop: Event, tell: Callable[[list[float]], None] = lambda losses: None) -> Outcome:
        """`tell` gets the losses so far. After a cancel or a kill, a new plan goes on from the last checkpoint."""
        base = next(base for base in self._bases if base.name == plan.base)
        with _alone(self._session.home.folder):
            self._session.models.download(self._language, self._report, self._tuning())
            folder = self._session.hub.fetch(base.repo, base.files, self._report)
            if not self._shelf.has(base.model):
                self._session.hub.fetch(base.model.repo, base.model.files, self._report)
            server = Server(self._shelf.gguf(base.model, self._report), self._threads)
            with closing(Builtin(Engine(server), base.name, base.model.capable)) as model:
                learned, recited = self._learn(plan, folder, model, tell)
                outcome = self._judge(plan, model.with_adapter(self._bench.adapter), learned, recited, stop)
            if outcome.adopted:
                last = self._course.lessons[-1].messages[-1]
                chosen = self._settings.model
                adapter = Adapter(new_file_name(), base.name, chosen, self._imports, last.id, last.timestamp)
                self._adapters.adopt(self._bench.adapter, adapter, outcome, self._adapters.in_use(self._settings))
            else:
                self._adapters.note(outcome)
            self._bench.clear()
        return outcome

    def _tuning(self) -> Tuning | None:
        return self._adapters.tuning(self._settings)

    def _plan_on(self, device: Device, wishes: Wishes) -> Plan:
        models, tuning = self._session.models, self._tuning()
        present, offer = models.provider(self._language, tuning), models.offer(self._language, tuning)
        name = present.model if present else offer[0] if offer else ""
        tick = partial(self._report, Phrase("Looking at this computer"), 0, 0)
        plan = Planner(self._course, name, device, self._session.hub, self._bench, tick, self._bases).plan(wishes)
        if offer and not present and (offer[0] != plan.base or not plan.download):
            return replace(plan, download=plan.download + offer[1])
        return plan

    def _learn(
        self, plan: Plan, folder: Path, model: Builtin, tell: Callable[[list[float]], None]
    ) -> tuple[Learned, float]:
        """Also gives the share of messages that it recites, beyond the stock phrases that unseen ones hold too."""
        texts = self._course.lesson_texts(self._course.lessons[-plan.lessons :] + self._course.unseen)
        tokens, stage = [], Phrase("Preparing the lessons")
        for text in texts:
            self._report(stage, len(tokens), len(texts))
            tokens.append(tokens_of(text, model.tokenize))
        model.close()  # the trainer needs the memory
        cut = len(texts) - len(self._course.unseen)
        bench = self._bench
        bench.begin(plan)
        limits = plan.steps, plan.seconds
        task = Training(
            folder, bench.checkpoint, bench.adapter, plan.device, self._threads, tokens[:cut], tokens[cut:], *limits
        )
        tick = partial(self._report, stage, 0, 0)
        with closing(run_trainer(task, lambda: tick())) as answers:
            while isinstance(answer := next(answers), Step):
                if answer.saved:
                    bench.note(replace(plan, progress=answer.progress))
                tell(answer.losses)
                tick = partial(self._report, Phrase("Learning their voice"), int(answer.progress * _FINE), _FINE)
                tick()
        taught = known_by_heart(texts[:cut], tokens[:cut], answer.runs_in_lessons)
        return answer, max(0.0, taught - known_by_heart(texts[cut:], tokens[cut:], answer.runs_in_unseen))

    def _judge(self, plan: Plan, tuned: Builtin, learned: Learned, recited: float, stop: Event) -> Outcome:
        trial, done = Trial(self._course, self._persona.care, stop), count()

        def advance() -> None:
            self._report(Phrase("Comparing the old voice and the new"), next(done), 2 * trial.rounds)

        advance()
        disagreement, faithful = agreement(tuned, learned.probes, stop)
        after = trial.examine(tuned, advance)
        tuned.close()  # one model in memory at a time
        rival, before = self._present_showing(trial, advance, tuned.with_adapter(None))
        return Outcome(
            verdict(before, after, recited, faithful),
            plan.base,
            rival,
            round(sum(before.surprise) / after.tokens, 4),
            round(sum(after.surprise) / after.tokens, 4),
            round(recited, 3),
            round(disagreement, 3),
            plan.device,
            round(learned.last.seconds, 1),
            [round(loss, 3) for loss in learned.last.losses],
            trial.samples(before, after),
        )

    def _present_showing(self, trial: Trial, advance: Callable[[], None], base: Builtin) -> tuple[str, Showing]:
        """Of the model that the persona uses now. One that answers in quotes has none, and the base stands in."""
        present = self._session.models.provider(self._language, self._tuning())
        rival = present if isinstance(present, Builtin) else base
        with closing(rival):
            return rival.model, trial.examine(rival, advance)


@contextmanager
def _alone(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "training.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise UserError("Another voice is being learned; wait for it to finish, or cancel it.") from None
    try:
        yield
    finally:
        lock.release()
