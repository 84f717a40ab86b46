"""Runs one training from start to end: plans, trains, compares, and adopts the result only if it is better."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from threading import Event

from agent.llm.adapters.outcome import Outcome
from agent.llm.adapters.plan import PROMPT, CheckpointFolder, Plan, TrainingOptions
from agent.llm.adapters.stored import Adapter, Adapters, new_file_name
from agent.llm.builtin import BuiltinProvider
from agent.llm.local_models import LocalModelStore
from agent.llm.provider import LoraAdapter
from agent.llm.runtime.process import usable_cores
from agent.llm.server import Server
from agent.session import Session
from agent.training.bases import base_named, weights_of
from agent.training.budget import Budget, Stopwatch
from agent.training.devices import foresee_device
from agent.training.evaluation import Evaluation, agreement, memorised_share, verdict
from agent.training.examples import ExampleSet, examples_for
from agent.training.libraries import Libraries
from agent.training.planning import Planner
from agent.training.process import run_trainer
from agent.training.protocol import Device, DeviceRequest, Step, Tokens, TrainingRequest, TrainingResult
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent

_TICKS = 1000  # of a progress bar


class TrainingPipeline:
    """Trains one persona. It writes nothing to the database, so it may work beside the data folder's owner."""

    def __init__(self, session: Session, persona_id: str, report: Report = silent) -> None:
        self._session, self._given_report, self._watch = session, report, Stopwatch()
        self._settings = settings = session.settings()
        if settings.provider != "builtin":
            raise UserError("Only the built-in model can learn a voice; choose it in Settings first.")
        persona = session.persona(persona_id)
        self._threads = settings.threads or usable_cores()
        self._libraries = Libraries(session.hub)
        self._checkpoints, self._adapters = CheckpointFolder(persona), Adapters(persona)
        self._imports, self._put_away = self._adapters.imports(), persona.put_away.ranges
        self._report(Phrase("Reading the messages"), 0, 0)
        self._examples: ExampleSet = examples_for(persona, session.user(persona_id))
        self._language = self._examples.context.corpus.style.language

    def detect_device(self, kind: str = "") -> Device:
        if self._libraries.missing:
            return foresee_device(kind, self._libraries.card_memory)
        with closing(run_trainer(DeviceRequest(self._threads, kind), self._looking, self._libraries.folder)) as answers:
            device: Device = next(answers)
        return device

    def plan(self, options: TrainingOptions, device: Device | None = None) -> Plan:
        """Returns a plan, or raises UserError where training can't work, before anything is downloaded or written."""
        device = device or self.detect_device(options.device)
        if device.kind == "cpu" or options.device:
            return self._plan_on(device, options)
        # A small card may hold less than the computer does.
        try:
            on_card = self._plan_on(device, options)
        except UserError:
            return self._plan_on(self._processor, options)
        with suppress(UserError):
            if on_card.smaller_than:
                return max(on_card, self._plan_on(self._processor, options), key=lambda p: base_named(p.base).weights)
        return on_card

    def train(self, plan: Plan, stop: Event, on_losses: Callable[[list[float]], None] = lambda losses: None) -> Outcome:
        """Carries a plan out. After a cancel or a kill, a new plan goes on from the last checkpoint.

        The plan's time has run since this pipeline was made, but not during downloads and pauses.
        """
        base, hub, budget = base_named(plan.base), self._session.hub, Budget(plan, self._watch.read)
        local_models = LocalModelStore(hub)
        with self._session.home.without_training():
            with self._watch.stopped():
                if self._libraries.missing:
                    self._libraries.fetch(self._report)
                    if plan.device != "cpu":  # so far the card was only foreseen
                        plan = replace(plan, device=self.detect_device().kind)
                baseline = self._baseline()
                folder = hub.fetch(base.repo, base.files, self._report)
                if not local_models.has(base.model):
                    hub.fetch(base.model.repo, base.model.files, self._report)
            server = Server(local_models.gguf(base.model, self._report), self._threads)
            with closing(BuiltinProvider(server, base.name, base.model.capable)) as model:
                learned, recited = self._run_trainer(plan, budget, folder, model, on_losses)
                tuned = model.with_adapter(self._checkpoints.adapter)
                outcome = self._evaluate(plan, budget, tuned, baseline or model, learned, recited, stop)
            try:
                self._store(outcome)
            finally:
                self._checkpoints.clear()
        return outcome

    @cached_property
    def _processor(self) -> Device:
        return self.detect_device("cpu")

    def _report(self, stage: Phrase, done: int, total: int) -> None:
        with self._watch.stopped():  # a pause holds the work here
            self._given_report(stage, done, total)

    def _looking(self) -> None:
        self._report(Phrase("Looking at this computer"), 0, 0)

    def _current_adapter(self) -> LoraAdapter | None:
        return self._adapters.lora(self._settings)

    def _plan_on(self, device: Device, options: TrainingOptions) -> Plan:
        models = self._session.models
        usual, offer = models.provider(self._language), models.offer(self._language)
        name = usual.model if usual else offer[0] if offer else ""
        plan = Planner(self._examples, name, device, self._session.hub, self._checkpoints, self._looking).plan(options)
        plan = replace(plan, download=plan.download + self._libraries.download_size())
        if self._current_adapter():
            return replace(plan, smaller_than="")
        if offer and not usual and (offer[0] != plan.base or not plan.download):
            return replace(plan, download=plan.download + offer[1])
        return plan

    def _baseline(self) -> BuiltinProvider | None:
        """Returns the model to beat, before the settings can change, or None if no model writes their language."""
        models, lora = self._session.models, self._current_adapter()
        failures = models.download(self._language, self._report, lora)
        present = models.provider(self._language, lora)
        if failures and not present and models.offer(self._language, lora):
            raise UserError(failures[0].template, **failures[0].values)
        return present if isinstance(present, BuiltinProvider) else None

    def _store(self, outcome: Outcome) -> None:
        if not outcome.adopted:
            self._adapters.save_outcome(outcome)
            return
        pieces = self._examples.training
        times = [message.timestamp for piece in pieces for message in piece.messages if message.timestamp]
        first, latest = min(times, default=None), max(times, default=None)
        last_id, chosen = pieces[-1].messages[-1].id, self._settings.model
        adapter = Adapter(
            new_file_name(), outcome.model, chosen, self._imports, last_id, latest, PROMPT, first, self._put_away
        )
        self._adapters.adopt(self._checkpoints.adapter, adapter, outcome)

    def _run_trainer(
        self, plan: Plan, budget: Budget, folder: Path, model: BuiltinProvider, on_losses: Callable[[list[float]], None]
    ) -> tuple[TrainingResult, float]:
        """Returns the result, and the share of messages recited beyond the stock phrases of held-out ones."""
        texts = self._examples.training_examples(self._examples.training[-plan.lessons :] + self._examples.held_out)
        tokens: list[Tokens] = []
        stage = Phrase("Preparing the lessons")
        for text in texts:
            self._report(stage, len(tokens), len(texts))
            tokens.append(text.tokens(model.engine))
        model.close()  # the trainer needs the memory
        cut = len(texts) - len(self._examples.held_out)
        self._checkpoints.begin(plan)
        files = folder, self._checkpoints.checkpoint, self._checkpoints.adapter
        task = TrainingRequest(*files, plan.device, self._threads, tokens[:cut], tokens[cut:], plan.steps)
        tick, progress = partial(self._report, stage, 0, 0), plan.progress
        with closing(run_trainer(task, lambda: tick(), self._libraries.folder)) as answers:
            answer = next(answers)
            while isinstance(answer, Step):
                if answer.saved:
                    self._checkpoints.save_plan(replace(plan, progress=answer.progress))
                on_losses(answer.losses)
                progress = max(progress, answer.progress) if answer.losses else 0  # a quicker pace moves no bar back
                tick = partial(self._report, Phrase("Learning their voice"), int(progress * _TICKS), _TICKS)
                tick()
                answer = answers.send(budget.for_steps(answer.seconds))
        recited = memorised_share(texts[:cut], tokens[:cut], answer.runs_in_training)
        return answer, max(0.0, recited - memorised_share(texts[cut:], tokens[cut:], answer.runs_in_held_out))

    def _evaluate(
        self,
        plan: Plan,
        budget: Budget,
        tuned: BuiltinProvider,
        baseline: BuiltinProvider,
        learned: TrainingResult,
        recited: float,
        stop: Event,
    ) -> Outcome:
        evaluation, done = Evaluation(self._examples, stop), count()

        def advance() -> None:
            self._report(Phrase("Comparing the old voice and the new"), next(done), 2 * evaluation.rounds)

        advance()
        disagreement, faithful = agreement(tuned, learned.probes, stop)
        after = evaluation.score(tuned, advance, budget.in_time(_time_share(plan.base, baseline.model)))
        tuned.close()  # one model in memory at a time
        with closing(baseline):
            before = evaluation.score(baseline, advance, budget.in_time(1), like=after)
        after = after.truncated_to(before)
        return Outcome(
            verdict(before, after, recited, faithful, tuned.capable or bool(self._settings.model)),
            plan.base,
            baseline.model,
            round(sum(before.surprise) / sum(after.tokens), 4),
            round(sum(after.surprise) / sum(after.tokens), 4),
            round(recited, 3),
            round(disagreement, 3),
            plan.device,
            round(learned.last.seconds, 1),
            [round(loss, 3) for loss in learned.last.losses],
            evaluation.samples(before, after),
            round(before.sense, 3),
            round(after.sense, 3),
        )


def _time_share(tuned: str, baseline: str) -> float:
    """Returns the tuned model's share of the comparison's time. A larger baseline needs more for the same messages."""
    own = base_named(tuned).weights
    return own / (own + max(own, weights_of(baseline)))
