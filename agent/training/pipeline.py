"""One training from start to end: plan, learn, compare, and adopt the result only if it is better."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from agent.llm.adapters.outcome import Outcome
from agent.llm.adapters.plan import PROMPT, CheckpointFolder, Plan, TrainingOptions
from agent.llm.adapters.stored import Adapter, Adapters, new_file_name
from agent.llm.builtin import BuiltinProvider
from agent.llm.local_models import LocalModelStore
from agent.llm.provider import LoraAdapter
from agent.llm.server import Server, usable_cores
from agent.training.bases import base_named, weights_of
from agent.training.budget import Budget, Stopwatch
from agent.training.evaluation import Evaluation, agreement, known_by_heart, verdict
from agent.training.examples import ExampleSet, examples_for
from agent.training.planning import Planner
from agent.training.process import run_trainer
from agent.training.protocol import Device, Learned, Step, Survey, Tokens, Training
from ingest.common.errors import UserError
from ingest.common.locking import Lock
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent

if TYPE_CHECKING:
    from agent.session import Session

_FINE = 1000  # parts of a progress bar


class TrainingPipeline:
    """It writes nothing to the database, so it may work beside the data folder's owner."""

    def __init__(self, session: "Session", persona_id: str, report: Report = silent) -> None:
        self._session, self._given_report, self._watch = session, report, Stopwatch()
        self._settings = settings = session.settings()
        if settings.provider != "builtin":
            raise UserError("Only the built-in model can learn a voice; choose it in Settings first.")
        self._persona = persona = session.persona(persona_id)
        self._threads = settings.threads or usable_cores()
        self._bench, self._adapters, self._shelf = (
            CheckpointFolder(persona),
            Adapters(persona),
            LocalModelStore(session.hub),
        )
        self._imports, self._put_away = self._adapters.imports(), persona.put_away.to_json()
        self._report(Phrase("Reading the messages"), 0, 0)
        self._course: ExampleSet = examples_for(persona, session.user(persona_id))
        self._language = self._course.brief.corpus.style.language

    def survey(self, kind: str = "") -> Device:
        stage = Phrase("Looking at this computer")
        with closing(run_trainer(Survey(self._threads, kind), partial(self._report, stage, 0, 0))) as answers:
            device: Device = next(answers)
        return device

    def plan(self, wishes: TrainingOptions, device: Device | None = None) -> Plan:
        """Raises UserError where training can't work, before anything is downloaded or written."""
        device = device or self.survey(wishes.device)
        if device.kind == "cpu" or wishes.device:
            return self._plan_on(device, wishes)
        # A small card may hold less than the computer does.
        try:
            on_card = self._plan_on(device, wishes)
        except UserError:
            return self._plan_on(self._processor, wishes)
        with suppress(UserError):
            if on_card.smaller_than:
                return max(on_card, self._plan_on(self._processor, wishes), key=lambda p: base_named(p.base).weights)
        return on_card

    def teach(self, plan: Plan, stop: Event, tell: Callable[[list[float]], None] = lambda losses: None) -> Outcome:
        """`tell` gets the losses so far. After a cancel or a kill, a new plan goes on from the last checkpoint.

        The plan's time has run since this teacher was made, but not during downloads and pauses.
        """
        base, hub, budget = base_named(plan.base), self._session.hub, Budget(plan, self._watch.read)
        with Lock(self._session.home.folder / "training.lock").held(_refuse_second_training):
            with self._watch.stopped():
                rival = self._rival()
                folder = hub.fetch(base.repo, base.files, self._report)
                if not self._shelf.has(base.model):
                    hub.fetch(base.model.repo, base.model.files, self._report)
            server = Server(self._shelf.gguf(base.model, self._report), self._threads)
            with closing(BuiltinProvider(server, base.name, base.model.capable)) as model:
                learned, recited = self._learn(plan, budget, folder, model, tell)
                tuned = model.with_adapter(self._bench.adapter)
                outcome = self._judge(plan, budget, tuned, rival or model, learned, recited, stop)
            try:
                self._keep(outcome)
            finally:
                self._bench.clear()
        return outcome

    @cached_property
    def _processor(self) -> Device:
        return self.survey("cpu")

    def _report(self, stage: Phrase, done: int, total: int) -> None:
        with self._watch.stopped():  # a pause holds the work here
            self._given_report(stage, done, total)

    def _tuning(self) -> LoraAdapter | None:
        return self._adapters.lora(self._settings)

    def _plan_on(self, device: Device, wishes: TrainingOptions) -> Plan:
        models = self._session.models
        usual, offer = models.provider(self._language), models.offer(self._language)
        name = usual.model if usual else offer[0] if offer else ""
        tick = partial(self._report, Phrase("Looking at this computer"), 0, 0)
        plan = Planner(self._course, name, device, self._session.hub, self._bench, tick).plan(wishes)
        if self._tuning():
            return replace(plan, smaller_than="")
        if offer and not usual and (offer[0] != plan.base or not plan.download):
            return replace(plan, download=plan.download + offer[1])
        return plan

    def _rival(self) -> BuiltinProvider | None:
        """The model to beat, settled before the settings can change. None where no model writes their language."""
        models, lora = self._session.models, self._tuning()
        failures = models.download(self._language, self._report, lora)
        present = models.provider(self._language, lora)
        if failures and not present and models.offer(self._language, lora):
            raise UserError(failures[0].template, **failures[0].values)
        return present if isinstance(present, BuiltinProvider) else None

    def _keep(self, outcome: Outcome) -> None:
        if not outcome.adopted:
            self._adapters.note(outcome)
            return
        lessons = self._course.lessons
        times = [message.timestamp for piece in lessons for message in piece.messages if message.timestamp]
        first, latest = min(times, default=None), max(times, default=None)
        last_id, chosen = lessons[-1].messages[-1].id, self._settings.model
        adapter = Adapter(
            new_file_name(), outcome.model, chosen, self._imports, last_id, latest, PROMPT, first, self._put_away
        )
        self._adapters.adopt(self._bench.adapter, adapter, outcome)

    def _learn(
        self, plan: Plan, budget: Budget, folder: Path, model: BuiltinProvider, tell: Callable[[list[float]], None]
    ) -> tuple[Learned, float]:
        """Also gives the share of messages that it recites, beyond the stock phrases that unseen ones hold too."""
        texts = self._course.lesson_texts(self._course.lessons[-plan.lessons :] + self._course.unseen)
        tokens: list[Tokens] = []
        stage = Phrase("Preparing the lessons")
        for text in texts:
            self._report(stage, len(tokens), len(texts))
            tokens.append(text.tokens(model.engine))
        model.close()  # the trainer needs the memory
        cut = len(texts) - len(self._course.unseen)
        bench = self._bench
        bench.begin(plan)
        task = Training(
            folder, bench.checkpoint, bench.adapter, plan.device, self._threads, tokens[:cut], tokens[cut:], plan.steps
        )
        tick, progress = partial(self._report, stage, 0, 0), plan.progress
        with closing(run_trainer(task, lambda: tick())) as answers:
            answer = next(answers)
            while isinstance(answer, Step):
                if answer.saved:
                    bench.note(replace(plan, progress=answer.progress))
                tell(answer.losses)
                progress = max(progress, answer.progress) if answer.losses else 0  # a quicker pace moves no bar back
                tick = partial(self._report, Phrase("Learning their voice"), int(progress * _FINE), _FINE)
                tick()
                answer = answers.send(budget.for_steps(answer.seconds))
        taught = known_by_heart(texts[:cut], tokens[:cut], answer.runs_in_lessons)
        return answer, max(0.0, taught - known_by_heart(texts[cut:], tokens[cut:], answer.runs_in_unseen))

    def _judge(
        self,
        plan: Plan,
        budget: Budget,
        tuned: BuiltinProvider,
        rival: BuiltinProvider,
        learned: Learned,
        recited: float,
        stop: Event,
    ) -> Outcome:
        trial, done = Evaluation(self._course, stop), count()

        def advance() -> None:
            self._report(Phrase("Comparing the old voice and the new"), next(done), 2 * trial.rounds)

        advance()
        disagreement, faithful = agreement(tuned, learned.probes, stop)
        after = trial.examine(tuned, advance, budget.in_time(_share_of(plan.base, rival.model)))
        tuned.close()  # one model in memory at a time
        with closing(rival):
            before = trial.examine(rival, advance, budget.in_time(1), like=after)
        after = after.as_far_as(before)
        return Outcome(
            verdict(before, after, recited, faithful, tuned.capable or bool(self._settings.model)),
            plan.base,
            rival.model,
            round(sum(before.surprise) / sum(after.tokens), 4),
            round(sum(after.surprise) / sum(after.tokens), 4),
            round(recited, 3),
            round(disagreement, 3),
            plan.device,
            round(learned.last.seconds, 1),
            [round(loss, 3) for loss in learned.last.losses],
            trial.samples(before, after),
            round(before.sense, 3),
            round(after.sense, 3),
        )


def _share_of(tuned: str, rival: str) -> float:
    """Of the comparison's time, for the first model. A larger rival needs more for the same messages."""
    own = base_named(tuned).weights
    return own / (own + max(own, weights_of(rival)))


def _refuse_second_training() -> None:
    raise UserError("Another voice is being learned; wait for it to finish, or cancel it.")
