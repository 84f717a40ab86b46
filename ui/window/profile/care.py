"""Defines the sheets for a few optional questions about the person, and for a last goodbye."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from agent.operations.care import Care, Handover, SetCare, SetCutOff, Status, split_topics, suggested_cut_off
from agent.operations.chat import MarkChat
from ui.window.avatar import AvatarWidget
from ui.window.look import dates
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.profile.put_away import PutAwayList
from ui.window.sheets import FormSheet
from ui.window.widgets import CheckBox, Label, Switch, TextBox, TextField, column, frame, row, toast
from ui.window.widgets.overlay import Overlay


class CareSheet(FormSheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation, first_time: bool = False) -> None:
        super().__init__(
            services, owner, self.tr("Before you begin") if first_time else self.tr("About you and them"), 430
        )
        self._chat, care = chat, chat.persona.care
        why = self.tr("A few questions, so that this can be gentle with you. Answer only what you want to.")
        self.body.addLayout(_beside_face(chat, why))
        self.relation = TextField(self.tr("Who are they to you?"), care.relation, self.tr("My mother, an old friend…"))
        self._ask(self.relation.accessibleName(), self.relation)
        statuses: dict[Status, str] = {
            "in touch": self.tr("We are still in touch"),
            "out of touch": self.tr("We are out of touch"),
            "died": self.tr("They have died"),
        }
        self.statuses = {status: CheckBox(self.theme, text, status == care.status) for status, text in statuses.items()}
        self._sorry = Label(self.tr("We are so sorry. They won't bring it up, or make plans to meet."), "hint")
        self._ask(self.tr("How do things stand?"), *self.statuses.values(), self._sorry, spacing=0)
        self._imported = bool(chat.store.messages.real(1))
        self.real_words = Switch(self.theme, self.tr("Real words only"), care.real_words)
        only = self.tr("Every reply is something that they really wrote, with its date. Nothing is generated.")
        self._real_words_box = frame("content", column(self.real_words, Label(only, "hint"), spacing=0))
        self.add(self._real_words_box)
        self.real_media = Switch(self.theme, self.tr("Their voice and photos as replies"), care.real_media)
        if chat.store.messages.has_types(["voice", "video", "image"]):
            fits = self.tr("When a real one fits, it comes with its date. Nothing plays by itself.")
            self.add(frame("content", column(self.real_media, Label(fits, "hint"), spacing=0)))
        self._follow_status()
        for tick in self.statuses.values():
            tick.clicked.connect(partial(self._choose, tick))
        topics = self.tr("Topics, with commas between them")
        self.avoid = TextField(self.tr("Is there anything to leave alone?"), ", ".join(care.avoid), topics)
        self._ask(self.avoid.accessibleName(), self.avoid)
        span = chat.real_span()
        self.times = PutAwayList(self.theme, chat.persona.put_away, span) if span else None
        if self.times:
            self._ask(self.tr("Is there a time to put away?"), self.times)
        self._handover = suggested_cut_off(chat.persona)
        self.cut_off = self._suggest(self._handover) if self._handover else None
        self.add_button(self.tr("Not now") if first_time else self.tr("Cancel"))
        self.add_action(self.tr("Save"), self._save)

    def _ask(self, question: str, *widgets: QWidget, spacing: int = 4) -> None:
        self.body.addLayout(column(Label(question, "strong"), 2, *widgets, spacing=spacing, margins=(0, 4, 0, 0)))

    def _suggest(self, handover: Handover) -> CheckBox:
        if handover.sign == "style":
            doubt = self.tr("The last messages are written quite differently, as if by someone else.")
        else:
            doubt = self.tr("The last messages seem to be written by someone else, about them.")
        day = dates.day(handover.last_day)
        chosen = self._chat.as_of == handover.last_day
        tick = CheckBox(self.theme, self.tr("Use the chat only up to {day}").format(day=day), chosen)
        # The words themselves may announce a death, so they are not put in front of the user unasked.
        self.add(Label(doubt, "note"), tick)
        return tick

    def _choose(self, chosen: CheckBox, checked: bool = False) -> None:
        for tick in self.statuses.values():
            tick.setChecked(tick is chosen and chosen.isChecked())
        self._follow_status()

    def _follow_status(self) -> None:
        died = self.statuses["died"].isChecked()
        self._sorry.setVisible(died)
        self._real_words_box.setVisible((died and self._imported) or self.real_words.isChecked())

    def _save(self) -> None:
        chat, run = self._chat, self.services.runner.run
        status: Status = next((each for each, tick in self.statuses.items() if tick.isChecked()), "")
        topics = split_topics([self.avoid.text()])
        answers = self.relation.text(), status, topics, self.real_words.isChecked(), self.real_media.isChecked()
        if Care(*answers) != chat.persona.care:  # a change ends the reply that is under way
            run(SetCare(chat.id, *answers))
        if self._handover and self.cut_off and self.cut_off.isChecked() != (chat.as_of == self._handover.last_day):
            run(SetCutOff(chat.id, self._handover.last_day if self.cut_off.isChecked() else None))
        if self.times:
            chat.set_put_away(self.times.value)
        self.dismiss()


class GoodbyeSheet(FormSheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation) -> None:
        super().__init__(services, owner, self.tr("A last goodbye"), 430)
        self._chat = chat
        about = self.tr(
            "Say whatever you would like to, or nothing at all. The chat then moves to the archive, where they "
            "never write first. Nothing is deleted, and you can always come back."
        )
        self.body.addLayout(_beside_face(chat, about))
        self.words = TextBox(self.tr("Your last words to them"))
        self.words.setPlaceholderText(self.tr("Take your time"))
        self.add(self.words)
        self.add_button(self.tr("Not yet"))
        self.add_action(self.tr("Say goodbye"), self._say_goodbye)

    def _say_goodbye(self) -> None:
        if words := self.words.toPlainText().strip():
            self._chat.send(words)
        self.services.runner.run(MarkChat(self._chat.id, archived=True))
        toast(self, self.tr("The chat is in the archive, whenever you want it."))
        self.dismiss()


def offer_care(services: Services, owner: QWidget) -> None:
    """Asks the care questions once for each newly imported persona, when their chat is first in view."""
    chat = None if services.covered else services.chats.current
    if chat and chat.id in services.profile_updates.newcomers and not Overlay.top(owner.window()):
        services.profile_updates.newcomers.remove(chat.id)
        CareSheet(services, owner, chat, first_time=True).open()


def _beside_face(chat: Conversation, text: str) -> QVBoxLayout:
    face = AvatarWidget(64)
    face.set_look(chat.look, chat.store.folder)
    line = row(face, column(None, Label(chat.name, "strong"), Label(text, "hint"), None, spacing=2), spacing=14)
    line.setAlignment(face, Qt.AlignmentFlag.AlignTop)
    return column(line)
