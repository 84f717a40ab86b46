"""Defines the bar above the messages: the animated avatar, the name, and always the mark that this is AI."""

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ui.window.avatar import AvatarWidget, display_name
from ui.window.look import dates, plain
from ui.window.look.drawing import fill_rounded, mirrored, paint_line, smooth_painter, text_width
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.widgets import IconButton, dots, row


class TopBar(QFrame):
    back_requested = Signal()
    search_requested = Signal()
    memories_requested = Signal()
    menu_requested = Signal()
    clicked = Signal()  # on the avatar or the name

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self.back = IconButton(theme, "back", self.tr("Back"), self.back_requested.emit)
        self.avatar = AvatarWidget(42)
        self.title = _Title(theme)
        self.search = IconButton(theme, "search", self.tr("Search in this chat"), self.search_requested.emit)
        self.memories = IconButton(theme, "memories", self.tr("Memories"), self.memories_requested.emit)
        self.profile = IconButton(theme, "info", self.tr("Profile"), self.clicked.emit)
        self.more = IconButton(theme, "more", self.tr("Chat menu"), self.menu_requested.emit)
        self.buttons = row(self.search, self.memories, self.profile, self.more, spacing=0)
        layout = row(self.back, 6, self.avatar, 12, self.title, spacing=0, margins=(6, 0, 6, 0))
        layout.addLayout(self.buttons)
        self.setLayout(layout)
        self.back.hide()

    def show_chat(self, chat: Conversation) -> None:
        self.avatar.show_persona(chat, chat.mood, chat.typing)
        mood = self.tr("Mood: {emotion}").format(emotion=display_name(chat.mood.emotion))
        self.avatar.setToolTip(plain.tooltip(mood))
        if chat.typing:
            status = self.tr("typing")
        elif chat.as_of:
            status = self.tr("simulation, as of {date}").format(date=dates.day(chat.as_of))
        else:
            status = self.tr("simulation")
        self.title.set_words(chat.name, status, chat.typing)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()


class _Title(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._name = self._status = ""
        self._dots = QTimer(self, interval=dots.FRAME_MS)
        self._dots.timeout.connect(self.update)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(100, max(53, self._theme.scaled(40) + 13))

    def set_words(self, name: str, status: str, typing: bool) -> None:
        self._name, self._status = name, status
        self.setAccessibleName(self.tr("{name} (AI), {status}").format(name=name, status=status))
        if typing:
            self._dots.start()
        else:
            self._dots.stop()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colors, mark = self._theme, self._theme.colors, self.tr("AI")
        line, middle = theme.scaled(20), self.height() // 2
        name_font, mark_font = theme.font(14, bold=True), theme.font(11, bold=True)
        mark_width = text_width(mark, mark_font) + 10
        # The name gives way, never the mark.
        name_width = min(text_width(self._name, name_font) + 2, self.width() - mark_width - 6)
        with smooth_painter(self) as painter:
            name = mirrored(self, QRect(0, middle - line, name_width, line))
            paint_line(painter, name, self._name, name_font, colors.text)

            badge = mirrored(self, QRect(name_width + 5, middle - line + 2, mark_width, line - 4))
            fill_rounded(painter, badge, faded(colors.accent, 0.18), 4)
            painter.setPen(colors.accent_text)
            painter.setFont(mark_font)
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, mark)

            start = dots.WIDTH if self._dots.isActive() else 0
            if start:
                dots.paint_dots(painter, mirrored(self, QRect(0, middle, start, line)), colors.accent_text)
            status = mirrored(self, QRect(start, middle, self.width() - start, line))
            paint_line(painter, status, self._status, theme.font(), colors.accent_text if start else colors.secondary)
