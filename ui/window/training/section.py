"""The profile's section on their learned voice."""

from dataclasses import dataclass

from agent.backups.trash import forget_voice
from agent.llm.adapters.plan import CheckpointFolder
from agent.llm.adapters.stored import Adapters, Kept
from ui.window.backups.trash import kept_for_a_while, offer_undo
from ui.window.models.conversation import Conversation
from ui.window.profile.section import ActionRow, Host, Section
from ui.window.training.result import ResultSheet, go_back
from ui.window.training.sheet import TrainingSheet
from ui.window.widgets import Label, confirm


@dataclass(frozen=True)
class _Standing:
    imported: bool
    kept: Kept
    model: str  # of the voice in use
    outdated: bool
    running: bool
    interrupted: bool
    leftovers: bool


class LearnedVoice(Section):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("Their voice"))
        theme, services = self.theme, host.services
        self.state = Label("", "hint")
        self.add_inset(self.state)
        self.learn = ActionRow(theme, "sparkles", "", lambda: TrainingSheet(services, self, self.chat).open())
        self.result = ActionRow(theme, "swap", self.tr("Before and after"), self._show_result)
        self.back = ActionRow(theme, "undo", self.tr("Go back to the earlier voice"), lambda: self._go_back(True))
        self.again = ActionRow(theme, "retry", self.tr("Use the learned voice again"), lambda: self._go_back(False))
        self.forget = ActionRow(theme, "delete", self.tr("Forget what was learned"), self._ask_to_forget)
        for each in (self.learn, self.result, self.back, self.again, self.forget):
            self.body.addWidget(each)
        services.settings.changed.connect(services.chats.changed)

    def read(self, chat: Conversation) -> _Standing:
        adapters, services = Adapters(chat.persona), self.host.services
        kept, used = adapters.kept(), adapters.in_use(services.settings.current)
        bench = CheckpointFolder(chat.persona)
        return _Standing(
            bool(chat.store.messages.real(1)),
            kept,
            used.model if used else "",
            bool(kept.chosen and not adapters.still_true(kept.chosen)),
            services.training.is_for(chat.id),
            bool(bench.interrupted()),
            bench.folder.exists(),
        )

    def fill(self, value: _Standing) -> None:
        kept = value.kept
        self.setVisible(value.imported)
        self.state.setText(self._sentence(value))
        if value.running:
            self.learn.setAccessibleName(self.tr("Show the progress"))
        elif kept.chosen and kept.chosen.needs_relearning and not value.interrupted:
            self.learn.setAccessibleName(self.tr("Learn their voice again"))
        else:
            self.learn.setAccessibleName(
                self.tr("Go on learning") if value.interrupted else self.tr("Learn their voice")
            )
        self.learn.update()
        self.result.setVisible(bool(kept.outcome))
        self.back.setVisible(bool(kept.adapters) and not kept.gone_back and not value.running)
        self.again.setVisible(bool(kept.adapters) and kept.gone_back and not value.running)
        self.forget.setVisible(bool(kept.outcome or value.leftovers) and not value.running)

    def _sentence(self, value: _Standing) -> str:
        if value.model:
            return self.tr("Replies come from {model}, trained on their messages.").format(model=value.model)
        if value.outdated:
            return self.tr("The learned voice rests, because some of the messages behind it no longer count.")
        if value.kept.chosen and value.kept.chosen.needs_relearning:
            return self.tr("This voice was learned for an earlier way of writing replies. Learn it again to use it.")
        if value.kept.chosen:
            return self.tr("The learned voice rests while another model is chosen in Settings.")
        return self.tr("The built-in model can practise on their messages, to sound more like them.")

    def _show_result(self) -> None:
        ResultSheet(self.host.services, self, self.chat).open()

    def _go_back(self, back: bool) -> None:
        go_back(self.host.services, self.chat, back)
        self.learn.setFocus()

    def _ask_to_forget(self) -> None:
        store, services = self.chat.store, self.host.services

        def forget() -> None:
            offer_undo(services, self, self.tr("The learned voice is forgotten."), forget_voice(services.home, store))
            services.chats.changed.emit()

        text = self.tr("Their messages stay, and the voice can be learned again.") + " " + kept_for_a_while()
        confirm(self.theme, self, self.tr("Forget what was learned?"), text, self.tr("Forget"), forget, danger=True)
