"""Draws the chat list's avatars one at a time between frames, since a screenful at once would stall the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPixmap

from agent.persona.avatar import swatches
from agent.persona.mood import Mood
from ui.window.avatar.painting import avatar_pixmap, cached_avatar
from ui.window.look.drawing import fill_ellipse, smooth_painter
from ui.window.models.conversation import Conversation


class AvatarCache(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._latest: dict[tuple[str, int], QPixmap] = {}
        self._wanted: Callable[[], QPixmap] | None = None
        self._next = QTimer(self, singleShot=True, interval=1)
        self._next.timeout.connect(self._draw)

    def get(self, chat: Conversation, mood: Mood, side: int, ratio: float) -> QPixmap:
        """Returns the avatar. Until it is drawn, that is the one shown last, or a disc in its background's colour."""
        which = chat.look, mood, side, ratio, chat.store.folder, chat.personality
        if face := cached_avatar(*which):
            self._latest[chat.id, side] = face
        elif not self._wanted:  # one at a time: the repaint after it asks for the next
            self._wanted = partial(avatar_pixmap, *which)
            self._next.start()
        if (chat.id, side) not in self._latest:
            self._latest[chat.id, side] = _disc(chat, side, ratio)
        return self._latest[chat.id, side]

    def _draw(self) -> None:
        draw, self._wanted = self._wanted, None
        if draw:
            draw()
            self.arrived.emit()


def _disc(chat: Conversation, side: int, ratio: float) -> QPixmap:
    disc = QPixmap(round(side * ratio), round(side * ratio))
    disc.fill(Qt.GlobalColor.transparent)
    color = QColor(swatches()["background" if chat.look.drawn else "disc"][chat.look.background])
    with smooth_painter(disc) as painter:
        fill_ellipse(painter, disc.rect(), color)
    disc.setDevicePixelRatio(ratio)
    return disc
