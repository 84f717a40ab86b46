"""Defines the sheets for learning a voice: the plan and the progress, and then the replies before and after."""

from PySide6.QtWidgets import QWidget

from agent.operations.training import (
    MINUTES,
    Outcome,
    Plan,
    PlanTraining,
    Sample,
    SwitchVoice,
    Train,
    TrainingOptions,
    voice_status,
)
from agent.workers.protocol import Failed
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.phrases import said
from ui.window.progress import JobRow
from ui.window.training.curve import LossCurve, format_loss
from ui.window.widgets import DropDown, Label, ProgressBar, Sheet, column, frame, row


class TrainingSheet(Sheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation) -> None:
        super().__init__(services.theme, owner, "", 440)
        self._services, self._chat, self._training = services, chat, services.training
        self.curve: LossCurve | None = None
        self._training.changed.connect(self._follow)
        self._training.finished.connect(self._show_result)
        if self._training.is_for(chat.id):
            self._show_progress()
        elif self._training.running:
            self._show_problem(self.tr("Another voice is being learned; wait for it to finish, or cancel it."))
        else:
            self._ask_for_plans()

    def _start_over(self) -> None:
        self.reset(self.tr("Learn their voice"))

    def _ask_for_plans(self) -> None:
        self._start_over()
        self._budgets: dict[int | None, str] = {
            MINUTES: self.tr("Up to 15 minutes"),
            60: self.tr("Up to an hour"),
            8 * 60: self.tr("Up to a night"),
        }
        if voice_status(self._chat.persona, self._services.settings.current).interrupted:
            self._budgets = {None: self.tr("As planned before"), **self._budgets}
        self.add(Label(self.tr("Working out how long it would take…"), "hint"), ProgressBar(self.theme))
        self.add_button(self.tr("Cancel"))
        options = [TrainingOptions(minutes) for minutes in self._budgets]
        planning = self._services.runner.submit(PlanTraining(self._chat.id, options), self._offer, self._fail)
        self.closed.connect(planning.cancel)

    def _offer(self, plans: list[Plan]) -> None:
        self._start_over()
        distinct: dict[tuple[str, int], tuple[Plan, str]] = {}  # more time is of no use to a short chat
        for plan, name in zip(plans, self._budgets.values(), strict=True):
            distinct.setdefault((plan.base, plan.steps), (plan, name))
        about = self.tr(
            "The built-in model practises on their real messages, on this computer. The result is kept only if it "
            "does better on conversations that it has not seen, and you can always go back."
        )
        self.budget = DropDown(self.theme, self.tr("Time to spend"), list(distinct.values()), plans[0])
        self.estimate = Label("", "note")
        self.budget.chosen.connect(self._describe)
        self.add(Label(about), self.budget, self.estimate)
        self.budget.setHidden(len(distinct) == 1)
        self._describe(plans[0])
        self.add_button(self.tr("Cancel"))
        self.add_button(self.tr("Start"), self._start, "primary")

    def _describe(self, plan: Plan) -> None:
        self.estimate.setText(" ".join(map(said, plan.sentences)))

    def _fail(self, failure: Failed) -> None:
        self._show_problem(said(failure.reason))

    def _show_problem(self, sentence: str) -> None:
        self._start_over()
        self.add(Label(sentence))
        self.add_button(self.tr("Close"), role="primary")

    def _start(self) -> None:
        self._training.start(Train(self._chat.id, self.budget.value))
        self._show_progress()

    def _show_progress(self) -> None:
        self._start_over()
        self._training.watched = True
        self.closed.connect(self._stop_watching)
        self.curve = LossCurve(self.theme)
        hint = self.tr("You can close this and go on chatting. If you cancel or quit, it can go on later.")
        self.add(JobRow(self.theme, self._training, asked_for=True), self.curve, Label(hint, "hint"))
        self.add_button(self.tr("Close"), role="primary")
        self._follow()

    def _stop_watching(self) -> None:
        self._training.watched, self.curve = False, None

    def _follow(self) -> None:
        if self.curve and self._training.is_for(self._chat.id):
            self.curve.set_losses(self._training.losses)
        elif self.curve:  # cancelled, or failed, which the window tells
            self.dismiss()

    def _show_result(self, persona_id: str, outcome: object) -> None:
        if self.curve and persona_id == self._chat.id:
            window = self.window()
            self.dismiss()
            ResultSheet(self._services, window, self._chat).open()


class ResultSheet(Sheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation) -> None:
        super().__init__(services.theme, owner, self.tr("Before and after"), 540)
        self._services, self._chat = services, chat
        kept = voice_status(chat.persona, services.settings.current).kept
        if kept.outcome:
            self._show(kept.outcome)
        if kept.outcome and kept.outcome.adopted and not kept.gone_back:
            self.add_button(self.tr("Go back"), self._go_back)
            self.add_button(self.tr("Keep it"), role="primary")
        else:
            self.add_button(self.tr("Close"), role="primary")

    def _show(self, outcome: Outcome) -> None:
        figures = self.tr("Surprise at their unseen messages: {before} before, {after} after.")
        figures = figures.format(before=format_loss(outcome.loss_before), after=format_loss(outcome.loss_after))
        curve = LossCurve(self.theme)
        curve.set_losses(outcome.losses)
        self.add(Label(said(outcome.sentence), "strong"), Label(figures, "hint"))
        for sample in outcome.samples:
            self._add_sample(sample)
        self.add(frame("rule"), curve)

    def _add_sample(self, sample: Sample) -> None:
        def titled(title: str, texts: list[str], role: str = "hint") -> QWidget:
            return frame("content", column(Label(title, role), Label("\n".join(texts) or "…"), None, spacing=1))

        pair = row(titled(self.tr("Before"), sample.before), titled(self.tr("After"), sample.after, "section"))
        pair.setSpacing(16)
        for place in range(2):
            pair.setStretch(place, 1)
        self.add(frame("rule"), titled(self.tr("You wrote"), sample.asked))
        self.add(titled(self.tr("Their real reply"), sample.real))
        self.body.addLayout(pair)

    def _go_back(self) -> None:
        self._services.runner.run(SwitchVoice(self._chat.id, back=True))
        self.dismiss()
