"""Holds the controls that float over the messages: the scrollbar, the scroll-down button, and a fade."""

from PySide6.QtCore import QObject, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from ui.window.look import dates
from ui.window.look.drawing import fill_rounded, smooth_painter
from ui.window.look.icons import paint_icon
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.messages.text_line import TextLine, sized_font
from ui.window.widgets.buttons import PaintedButton

_STEPS = 1_000_000
_SHORTEST_THUMB = 36


class Fade(QVariantAnimation):
    """Animates an opacity that jumps to 1, holds, and then fades out."""

    def __init__(self, hold_ms: int, fade_ms: int, parent: QObject) -> None:
        super().__init__(parent, duration=hold_ms + fade_ms)
        self.setKeyValues([(0.0, 1.0), (hold_ms / (hold_ms + fade_ms), 1.0), (1.0, 0.0)])

    @property
    def opacity(self) -> float:
        return self.currentValue() if self.state() == QVariantAnimation.State.Running else 0.0

    def restart(self) -> None:
        self.stop()
        self.start()


class SlimScrollBar(QAbstractSlider):
    """Shows the place in the whole chat, counted in messages."""

    dragged = Signal(float)

    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self._theme = theme
        self._share = 1.0
        self._grip = 0.0
        self.setRange(0, _STEPS)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.sliderMoved.connect(self._report)

    def follow(self, above: float, outside: float, inside: int) -> None:
        self.setVisible(outside > 0)
        if outside > 0 and not self.isSliderDown():
            self._share = inside / (inside + outside)
            self.setValue(round(_STEPS * above / outside))

    def thumb(self) -> QRectF:
        track = self.height() - 6
        length = max(_SHORTEST_THUMB, track * self._share)
        return QRectF(3, 3 + (track - length) * self.sliderPosition() / _STEPS, 6, length)

    def paintEvent(self, event: QPaintEvent) -> None:
        color = self._theme.colors.scrollbar
        with smooth_painter(self) as painter:
            if self.underMouse() or self.isSliderDown():
                fill_rounded(painter, QRectF(3, 3, 6, self.height() - 6), faded(color, 0.1), 3)
                color = faded(color, 0.45)
            fill_rounded(painter, self.thumb(), color, 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            thumb, y = self.thumb(), event.position().y()
            self._grip = y - thumb.top() if thumb.top() <= y <= thumb.bottom() else thumb.height() / 2
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            travel = max(1, self.height() - 6 - self.thumb().height())
            self.setSliderPosition(round(_STEPS * (event.position().y() - self._grip - 3) / travel))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _report(self, position: int) -> None:
        self.dragged.emit(position / _STEPS)


class DownButton(PaintedButton):
    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(theme, "")
        self.setParent(parent)
        self.badge = 0
        self.setFixedSize(52, 62)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = self.theme.colors
        circle = QRectF(5, 15, 42, 42)
        with smooth_painter(self) as painter:
            fill_rounded(painter, circle.adjusted(-1, 0, 1, 2), faded("#000000", 0.12))
            fill_rounded(painter, circle, colors.hover if self.underMouse() else colors.down_button)
            paint_icon(painter, "down", circle.translated(0, 1), colors.down_arrow, 26)
            if self.badge:
                label = TextLine(dates.number(self.badge), sized_font(12, True), 38)
                width = max(22, label.width + 12)
                badge = QRectF(26 - width / 2, 2, width, 22)
                fill_rounded(painter, badge, colors.badge)
                label.paint_centred(painter, badge, colors.on_accent)
