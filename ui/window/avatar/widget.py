"""Animates the avatar: it eases between emotions, and a drawn face also blinks and looks down while typing."""

import random
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QTimer, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from agent.persona.avatar import Expression, Rings, blend, blend_rings, blinking, express, looking_down, rings_of
from agent.persona.look import Look
from agent.persona.mood import Mood
from ui.window.avatar.names import display_name
from ui.window.avatar.painting import face_pixmap, paint_avatar
from ui.window.models.conversation import Conversation

_EASE_MS = 380
_BLINK = (0.6, 1.0, 1.0, 0.6)  # how far the lids are shut in each frame
_BLINK_FRAME_MS = 40
_BLINK_PAUSE_MS = (2800, 6500)


class _Pose(NamedTuple):
    face: Expression
    rings: Rings


class AvatarWidget(QWidget):
    """Shows an avatar, at rest from the cache. Its blink timer runs only while a drawn face is in sight."""

    def __init__(self, size: int = 46) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.setAccessibleName(self.tr("Avatar"))
        self._look = Look()
        self._folder: Path | None = None
        self._mood = Mood()
        self._persona_id = ""
        self._personality: Mapping[str, float] = {}
        self._typing = False
        self._on_screen = False  # isVisible() stays true in a minimised window
        self._pose = self._start = self._target = _Pose(express({}), {})
        self._blink_frames: list[float] = []

        self._easing = QVariantAnimation(self, duration=_EASE_MS, startValue=0.0, endValue=1.0)
        self._easing.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._easing.valueChanged.connect(self._ease)
        self._blinker = QTimer(self, singleShot=True)
        self._blinker.timeout.connect(self._blink)

    @property
    def expression(self) -> Expression:
        """Returns the face as it is painted now."""
        return blinking(self._pose.face, self._blink_frames[0]) if self._blink_frames else self._pose.face

    def show_persona(self, chat: Conversation, mood: Mood, typing: bool) -> None:
        """Shows a chat's persona. It eases only while that stays the same, so that one never wears another's face."""
        self._personality, self._typing = chat.personality, typing
        self.set_look(chat.look, chat.store.folder)
        self.set_mood(mood, animate=chat.id == self._persona_id)
        self._persona_id = chat.id

    def set_look(self, look: Look, folder: Path | None = None) -> None:
        """Shows a look, whose pictures lie in `folder`."""
        self._look, self._folder = look, folder
        self._schedule_blink()
        self.update()

    def set_mood(self, mood: Mood, animate: bool = True) -> None:
        self._mood = mood
        self.setAccessibleDescription(display_name(mood.emotion))
        self._retarget(animate)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._easing.state() == QAbstractAnimation.State.Running:
                paint_avatar(painter, self.rect(), self._look, self.expression, self._pose.rings, self._folder)
            else:
                ratio = self.devicePixelRatioF()
                still = face_pixmap(self._look, self.expression, self._pose.rings, self.width(), ratio, self._folder)
                painter.drawPixmap(0, 0, still)

    def showEvent(self, event: QShowEvent) -> None:
        self._on_screen = True
        self._schedule_blink()

    def hideEvent(self, event: QHideEvent) -> None:
        self._on_screen = False
        self._schedule_blink()
        self._retarget(animate=False)

    def _schedule_blink(self) -> None:
        if not (self._on_screen and self._look.drawn):
            self._blinker.stop()
            self._blink_frames = []
        elif not self._blinker.isActive():
            self._blinker.start(random.randint(*_BLINK_PAUSE_MS))

    def _retarget(self, animate: bool) -> None:
        face = express(self._mood.intensities, self._personality)
        target = _Pose(looking_down(face) if self._typing else face, rings_of(self._mood))
        if not (animate and self._on_screen):
            self._easing.stop()
            self._pose = self._target = target
            self.update()
        elif target != self._target:
            self._easing.stop()
            self._start, self._target = self._pose, target
            self._easing.start()

    def _ease(self, progress: float) -> None:
        start, end = self._start, self._target
        between = _Pose(blend(start.face, end.face, progress), blend_rings(start.rings, end.rings, progress))
        self._pose = end if progress >= 1 else between
        self.update()

    def _blink(self) -> None:
        self._blink_frames = self._blink_frames[1:] if self._blink_frames else list(_BLINK)
        self._blinker.start(_BLINK_FRAME_MS if self._blink_frames else random.randint(*_BLINK_PAUSE_MS))
        self.update()
