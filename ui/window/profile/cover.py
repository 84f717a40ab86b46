"""Defines the top of the profile: the big animated avatar, the name, and what the user has told about them."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QRadialGradient

from agent.operations.profile import short_background
from agent.persona.mood import NEUTRAL
from ui.window.avatar import AvatarWidget, display_name
from ui.window.look import dates
from ui.window.look.palette import faded
from ui.window.models.conversation import Conversation
from ui.window.profile.editing import ProfileSheet
from ui.window.profile.mood import TINTS
from ui.window.profile.section import Host, Section, detail
from ui.window.widgets import Label, clear_layout, row

_FACE = 148
_GLOW = 24


class Cover(Section[object]):
    banded = False

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.avatar = AvatarWidget(_FACE)
        self.avatar.setCursor(Qt.CursorShape.PointingHandCursor)
        self.name, self.status = Label("", "title"), Label("", "hint")
        self._tint: QColor | None = None
        for label in (self.name, self.status):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addLayout(row(None, self.avatar, None, margins=(0, _GLOW - 8, 0, 12)))
        self.add_inset(self.name, self.status, spacing=2)

    def read(self, chat: Conversation) -> object:
        return chat.name, chat.look, chat.mood, chat.typing, chat.personality

    def fill(self, value: object) -> None:
        chat = self.chat
        self.avatar.show_persona(chat, chat.mood, chat.typing)
        emotion = chat.mood.emotion
        self._tint = TINTS.get(emotion)
        self.name.setText(chat.name)
        mood = [] if emotion == NEUTRAL else [display_name(emotion)]
        self.status.setText(" · ".join([self.tr("AI simulation"), *mood]))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.avatar.geometry().contains(event.position().toPoint()):
            sheet = ProfileSheet(self.host.services, self, self.chat)
            sheet.show_page(sheet.editor)
            sheet.open()

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = QPointF(self.avatar.geometry().toRectF().center()), _FACE / 2 + _GLOW
        tint = self._tint or self.theme.colors.accent
        glow = QRadialGradient(centre, radius)
        glow.setColorAt(0.68, faded(tint, 0.45 if self._tint else 0.2))
        glow.setColorAt(0.86, faded(tint, 0.1 if self._tint else 0.05))
        glow.setColorAt(1, faded(tint, 0))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), glow)


class About(Section[list[tuple[str, str]]]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.setAccessibleName(self.tr("About"))
        self._details = self.add_inset(spacing=10)
        self.body.insertSpacing(0, 4)

    def read(self, chat: Conversation) -> list[tuple[str, str]]:
        persona = chat.persona
        told = [
            (persona.care.relation, self.tr("Who they are to you")),
            (short_background(persona), self.tr("Background")),
            (persona.place, self.tr("Place")),
            (dates.day(chat.as_of) if chat.as_of else "", self.tr("They know nothing after this day")),
        ]
        return [each for each in told if each[0]]

    def fill(self, value: list[tuple[str, str]]) -> None:
        clear_layout(self._details)
        for text, caption in value:
            self._details.addLayout(detail(text, caption))
        self.setVisible(bool(value))
