"""Paints and scrolls a timeline, and holds what is selected in it. MessageView builds on it."""

from PySide6.QtCore import QEasingCurve, QEvent, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame

from agent.storage.messages import Stored
from ui.window.look import dates
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.messages.accessibility import ScreenReaderLabels
from ui.window.messages.controls import DownButton, Fade, SlimScrollBar
from ui.window.messages.media.animations import Animations
from ui.window.messages.pills import Pill, paint_empty_card
from ui.window.messages.row import pill_centre
from ui.window.messages.selection import Selection
from ui.window.messages.timeline import Timeline, VisibleRow
from ui.window.messages.wallpaper import Wallpaper

_DOWN_BUTTON_FROM = 480
_WHEEL_LINE = 32
_RESTYLING = (QEvent.Type.LanguageChange, QEvent.Type.LocaleChange, QEvent.Type.LayoutDirectionChange)


class Canvas(QAbstractScrollArea):
    moved = Signal()  # other rows are in view, or the same ones elsewhere
    activated = Signal(object, object, float)  # a Stored, one of its targets, and how far along that a click fell
    reply_requested = Signal(object)  # a Stored, on a double click, or on Enter if it has nothing to open

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.timeline: Timeline | None = None
        self.selection = Selection()
        self.hovered: int | None = None  # a message's key, like the next two
        self.flashed: int | None = None
        self.focused: tuple[int, QRectF | None] | None = None  # the keyboard's message, and a target in it
        self.animations = Animations(self)
        self.wallpaper = Wallpaper(theme, self)
        self._screen_reader = ScreenReaderLabels(self.viewport())
        self.scrollbar = SlimScrollBar(theme, self.viewport())
        self.down_button = DownButton(theme, self.viewport())
        self.flash = Fade(500, 3000, self)
        self.date_fade = Fade(1000, 200, self)
        self._wheel = QVariantAnimation(self, duration=140, easingCurve=QEasingCurve(QEasingCurve.Type.OutQuad))
        self._wheel_done = self._wheel_length = 0
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scrollbar.hide()
        self._name_controls()
        theme.changed.connect(self.restyle)
        self.wallpaper.changed.connect(self.redraw)
        self.date_fade.valueChanged.connect(self._redraw_date)
        self.flash.valueChanged.connect(self._redraw_flash)
        self.animations.advanced.connect(self.redraw_message)
        self.scrollbar.dragged.connect(self._seek)
        self._wheel.valueChanged.connect(self._scroll_wheel_to)

    @property
    def visible(self) -> list[VisibleRow]:
        return self.timeline.visible if self.timeline else []

    def scroll_by(self, pixels: float) -> None:
        """Scrolls towards the end, or towards the start if `pixels` is negative."""
        if self.timeline:
            self.timeline.scroll(pixels)
            self.date_fade.restart()
            self.follow_timeline()

    def scroll_page(self, pages: int) -> None:
        self.scroll_by(pages * self.viewport().height() * 0.9)

    def restyle(self) -> None:
        if self.timeline:
            self.timeline.scene.mirrored = self.isRightToLeft()
            self.timeline.resize(self.viewport().width(), self.viewport().height(), restyle=True)
        self._place_controls()
        self.follow_timeline()

    def clear_selection(self) -> bool:
        """Clears the selection and says whether there was one, so that Esc can go on to its next meaning."""
        had = bool(self.selection or self.focused)
        self.selection.clear()
        self.focused = None
        self.redraw()
        return had

    def selected_text(self) -> str:
        return self.selection.text(self.timeline.scene.messages) if self.timeline else ""

    def selected_messages(self) -> list[Stored]:
        return self.selection.messages(self.timeline.scene.messages) if self.timeline else []

    def redraw(self) -> None:
        self.viewport().update()

    def redraw_message(self, key: int | None) -> None:
        if self.timeline and key is not None and (placed := self.timeline.placed(key)):
            self.viewport().update(0, placed.top - 4, self.viewport().width(), int(placed.row.height) + 8)

    def stop_wheel_scroll(self) -> None:
        self._wheel.stop()
        self._wheel_done = self._wheel_length = 0

    def follow_timeline(self) -> None:
        """Brings everything else in line with the rows now in view."""
        self.animations.keep_only({placed.row.message.key for placed in self.visible})
        self._screen_reader.follow(self.visible)
        above, outside = self.timeline.extent() if self.timeline else (0, 0)
        self.scrollbar.follow(above, outside, self.viewport().height() // 45)
        self.moved.emit()
        away = self.timeline and self.timeline.far_from_end(0 if self.down_button.badge else _DOWN_BUTTON_FROM)
        self.down_button.setVisible(bool(away))
        self.redraw()

    def floating_date(self) -> Pill | None:
        """Returns a pill with the topmost message's day, until that day's own pill or the next comes to the top."""
        if not (self.timeline and self.visible and self.date_fade.opacity and (day := self.visible[0].row.day)):
            return None
        width = self.viewport().width()
        pill = Pill(self.theme, dates.day(day), pill_centre(self.timeline.scene, width), 10, width)
        for placed in self.visible[:4]:
            own = placed.row.date_pill
            if own and placed is self.visible[0] and placed.top + own.box.bottom() > 0:
                return None
            if own and placed is not self.visible[0]:
                pill.box.moveBottom(min(pill.box.bottom(), placed.top + own.box.top() - 4))
        return pill

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            self.wallpaper.paint(painter, area.size())
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
            if self.timeline is None:
                text = self.tr("Choose a chat")
                Pill(self.theme, text, area.width() / 2, area.height() // 2 - 12, area.width()).paint(painter)
            elif not self.visible:
                paint_empty_card(painter, self.theme, area)
            for placed in self.visible:
                if placed.top - 4 <= event.rect().bottom() and placed.top + placed.row.height + 4 > event.rect().top():
                    painter.translate(0, placed.top)
                    self._paint_row(painter, placed)
                    painter.translate(0, -placed.top)
            if pill := self.floating_date():
                painter.setOpacity(self.date_fade.opacity)
                pill.paint(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.timeline:
            self.timeline.resize(self.viewport().width(), self.viewport().height())
        self._place_controls()
        self.follow_timeline()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.pixelDelta().isNull():
            self.scroll_by(-event.pixelDelta().y())
            return
        lines = -event.angleDelta().y() / 120 * QApplication.wheelScrollLines()
        length = self._wheel_length - self._wheel_done + round(lines * _WHEEL_LINE)
        self.stop_wheel_scroll()
        self._wheel.setKeyValues([(0.0, 0), (1.0, length)])
        self._wheel.setCurrentTime(0)
        self._wheel_length = length
        self._wheel.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.animations.keep_only(())
        self.flash.stop()
        self.date_fade.stop()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in _RESTYLING:
            self._name_controls()
            self.restyle()
        super().changeEvent(event)

    def _paint_row(self, painter: QPainter, placed: VisibleRow) -> None:
        row, colors = placed.row, self.theme.colors
        key, selected = row.message.key, self.selection.covers(row.message)
        strength = max(self.flash.opacity if key == self.flashed else 0, 0.6 if selected else 0)
        if strength:
            above, below = (1 if joined else 4 for joined in (row.joints.above, row.joints.below))
            band = QRectF(0, row.box.top() - above, self.viewport().width(), above + row.box.height() + below)
            painter.fillRect(band, faded(colors.accent, 0.4 * strength))
        row.paint(painter, selected, self.selection.span_in(row.message))
        focused = self.focused if self.focused and self.focused[0] == key and self.hasFocus() else None
        if focused or key == self.hovered:
            row.paint_hover(painter)
        if focused:
            painter.setPen(QPen(colors.accent_text, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            radius = 6 if focused[1] else 16
            painter.drawRoundedRect((focused[1] or row.box).adjusted(-1, -1, 1, 1), radius, radius)

    def _name_controls(self) -> None:
        self.setAccessibleName(self.tr("Messages"))
        self.scrollbar.setAccessibleName(self.tr("Place in the chat"))
        self.down_button.setAccessibleName(self.tr("Go to the latest message"))

    def _place_controls(self) -> None:
        width, height = self.viewport().width(), self.viewport().height()
        self.scrollbar.setGeometry(0 if self.isRightToLeft() else width - 12, 0, 12, height)
        self.down_button.move(12 if self.isRightToLeft() else width - 64, height - 72)

    def _seek(self, fraction: float) -> None:
        if self.timeline:
            self.timeline.seek(fraction)
            self.date_fade.restart()
            self.follow_timeline()

    def _scroll_wheel_to(self, pixels: int) -> None:
        if self._wheel_length:
            step, self._wheel_done = pixels - self._wheel_done, pixels
            self.scroll_by(step)

    def _redraw_date(self) -> None:
        self.viewport().update(0, 0, self.viewport().width(), self.theme.scaled(48))

    def _redraw_flash(self) -> None:
        self.redraw_message(self.flashed)
