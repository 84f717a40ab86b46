"""Defines the base of all that covers the window: sheets, the drawer and the media viewer."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from ui.window.look.theme import Theme
from ui.window.widgets.buttons import ENTER_KEYS

STAGE = "stage"


def stage_of(widget: QWidget) -> QWidget:
    """Returns the parent of overlays and toasts. It is the window's page, so that they are hidden and go with it."""
    window = widget.window()
    return window.findChild(QWidget, STAGE, Qt.FindChildOption.FindDirectChildrenOnly) or window


class Overlay(QWidget):
    """Veils the whole window and keeps the keyboard. It deletes itself when it is dismissed."""

    closed = Signal()

    def __init__(self, theme: Theme, owner: QWidget) -> None:
        super().__init__(stage_of(owner))
        self.theme = theme
        self.dismiss_on_veil = True  # turn it off where a stray click would lose work
        self.earlier_focus = self.window().focusWidget()
        self._dismissed = False
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    @staticmethod
    def top(window: QWidget) -> "Overlay | None":
        """Returns the uppermost open overlay."""
        layers = reversed(stage_of(window).children())
        return next((each for each in layers if isinstance(each, Overlay) and not each.isHidden()), None)

    def open(self) -> None:
        self.window().installEventFilter(self)
        self.setGeometry(self.window().rect())
        self.show()
        self.raise_()
        self.place()
        self.setFocus()

    def dismiss(self) -> None:
        if self._dismissed:
            return
        self._dismissed = True
        window = self.window()
        window.removeEventFilter(self)
        was_top = Overlay.top(window) is self
        self.hide()
        below, earlier = Overlay.top(window), self.earlier_focus
        if was_top:
            usable = earlier and isValid(earlier) and earlier.isVisible() and (not below or below.isAncestorOf(earlier))
            (earlier if earlier and usable else below or stage_of(window)).setFocus()
        self.closed.emit()
        self.deleteLater()

    def dismiss_and(self, action: Callable[..., object], *arguments: object) -> None:
        """Dismisses first, so that the action finds the focus back in the window and may open another overlay."""
        self.dismiss()
        action(*arguments)

    def place(self) -> None:
        """Positions what lies on the veil."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self.window():
            self.setGeometry(self.window().rect())
            self.place()
        return False

    def event(self, event: QEvent) -> bool:
        # The window's shortcuts would act on what lies underneath; only closing and locking it still work.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
            event.setAccepted(not (control and event.key() in (Qt.Key.Key_Q, Qt.Key.Key_W, Qt.Key.Key_L)))
            return True
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        start = widget = QApplication.focusWidget() or self
        while widget := widget.nextInFocusChain() if forward else widget.previousInFocusChain():  # type: ignore[assignment]
            takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy()
            usable = self.isAncestorOf(widget) and widget.isVisible() and widget.isEnabled()
            if widget is start or (takes_tab and usable):
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in ENTER_KEYS and isinstance(focused := self.focusWidget(), QAbstractButton):
            focused.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.dismiss_on_veil and self.childAt(event.position().toPoint()) is None:
            self.dismiss()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Does nothing, since the first click opened this overlay and the second must not dismiss it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.theme.colors.veil)
