"""Shows the plan for learning a voice, and then the progress. The result has a sheet of its own."""

from PySide6.QtWidgets import QWidget

from agent.operations.training import MINUTES, Plan, PlanTraining, Train, TrainingOptions, voice_status
from agent.workers.protocol import Failed
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.phrases import said
from ui.window.progress import JobRow
from ui.window.training.curve import LossCurve
from ui.window.training.result import ResultSheet
from ui.window.widgets import DropDown, Label, ProgressBar, Sheet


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
        self.problem = Label(sentence)
        self.add(self.problem)
        self.add_button(self.tr("Close"), role="primary")

    def _start(self) -> None:
        self._training.start(Train(self._chat.id, self.budget.value))
        self._show_progress()

    def _show_progress(self) -> None:
        self._start_over()
        self._training.watched = True
        self.closed.connect(self._stop_watching)
        self.curve = LossCurve(self.theme)
        self.progress = JobRow(self.theme, self._training, asked_for=True)
        hint = self.tr("You can close this and go on chatting. If you cancel or quit, it can go on later.")
        self.add(self.progress, self.curve, Label(hint, "hint"))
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
