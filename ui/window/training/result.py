"""Shows what a training gave: the verdict, and replies before and after to the same messages."""

from PySide6.QtWidgets import QWidget

from agent.operations.training import Outcome, Sample, SwitchVoice, voice_status
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.phrases import said
from ui.window.training.curve import LossCurve, format_loss
from ui.window.widgets import Label, Sheet, column, frame, row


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
        self.verdict, curve = Label(said(outcome.sentence), "strong"), LossCurve(self.theme)
        curve.set_losses(outcome.losses)
        self.add(self.verdict)
        self.add(
            Label(
                figures.format(before=format_loss(outcome.loss_before), after=format_loss(outcome.loss_after)), "hint"
            )
        )
        for sample in outcome.samples:
            self._add_sample(sample)
        self.add(frame("rule"), curve)

    def _add_sample(self, sample: Sample) -> None:
        def titled(title: str, texts: list[str], role: str = "hint") -> QWidget:
            box = QWidget()
            box.setLayout(column(Label(title, role), Label("\n".join(texts) or "…"), None, spacing=1))
            return box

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
