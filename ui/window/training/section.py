"""Defines the profile's section on their learned voice."""

from agent.operations.training import ForgetVoice, SwitchVoice, VoiceStatus, voice_status
from ui.window.backups.trash import offer_undo, undo_hint
from ui.window.models.conversation import Conversation
from ui.window.profile.section import Host, Section
from ui.window.training.sheets import ResultSheet, TrainingSheet
from ui.window.widgets import Label, confirm


class LearnedVoice(Section[tuple[bool, bool, VoiceStatus]]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("Their voice"))
        self.state = Label("", "hint")
        self.add_inset(self.state)
        self.learn = self.add_action("sparkles", "", self.opener(TrainingSheet))
        self.result = self.add_action("swap", self.tr("Before and after"), self.opener(ResultSheet))
        self.back = self.add_action("undo", self.tr("Go back to the earlier voice"), lambda: self._go_back(True))
        self.again = self.add_action("retry", self.tr("Use the learned voice again"), lambda: self._go_back(False))
        self.forget = self.add_action("delete", self.tr("Forget what was learned"), self._ask_to_forget)

    def read(self, chat: Conversation) -> tuple[bool, bool, VoiceStatus]:
        services = self.host.services
        status = voice_status(chat.persona, services.settings.current)
        return bool(chat.store.messages.real(1)), services.training.is_for(chat.id), status

    def fill(self, value: tuple[bool, bool, VoiceStatus]) -> None:
        imported, running, status = value
        kept = status.kept
        self.setVisible(imported)
        self.state.setText(self._sentence(status))
        if running:
            self.learn.setAccessibleName(self.tr("Show the progress"))
        elif status.interrupted:
            self.learn.setAccessibleName(self.tr("Go on learning"))
        elif status.needs_relearning:
            self.learn.setAccessibleName(self.tr("Learn their voice again"))
        else:
            self.learn.setAccessibleName(self.tr("Learn their voice"))
        self.learn.update()
        self.result.setVisible(bool(kept.outcome))
        self.back.setVisible(bool(kept.adapters) and not kept.gone_back and not running)
        self.again.setVisible(bool(kept.adapters) and kept.gone_back and not running)
        self.forget.setVisible(bool(kept.outcome or status.leftovers) and not running)

    def _sentence(self, status: VoiceStatus) -> str:
        if status.model:
            return self.tr("Replies come from {model}, trained on their messages.").format(model=status.model)
        if status.outdated:
            return self.tr("The learned voice rests, because some of the messages behind it no longer count.")
        if status.needs_relearning:
            return self.tr("This voice was learned for an earlier way of writing replies. Learn it again to use it.")
        if status.kept.chosen:
            return self.tr("The learned voice rests while another model is chosen in Settings.")
        return self.tr("The built-in model can practise on their messages, to sound more like them.")

    def _go_back(self, back: bool) -> None:
        self.host.services.runner.run(SwitchVoice(self.chat.id, back))
        self.learn.setFocus()

    def _ask_to_forget(self) -> None:
        persona_id, services = self.chat.id, self.host.services

        def forget() -> None:
            copy = services.runner.run(ForgetVoice(persona_id))
            offer_undo(services, self, self.tr("The learned voice is forgotten."), copy)

        text = self.tr("Their messages stay, and the voice can be learned again.") + " " + undo_hint()
        confirm(self.theme, self, self.tr("Forget what was learned?"), text, self.tr("Forget"), forget, danger=True)
