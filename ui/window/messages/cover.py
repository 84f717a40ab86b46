"""A layer over the whole window that keeps the keyboard until it is closed."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QWidget
from shiboken6 import isValid


class Cover(QWidget):
    _clicked = False  # events start before __init__ ends

    def __init__(self, opener: QWidget) -> None:
        window = opener.window()
        super().__init__(window)
        self._focused_before = window.focusWidget()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setGeometry(window.rect())
        window.installEventFilter(self)

    def open(self) -> None:
        self.show()
        self.raise_()
        self.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        return False

    def event(self, event: QEvent) -> bool:
        # The window's shortcuts would act on what is hidden underneath.
        quitting = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Quit)
        if event.type() == QEvent.Type.ShortcutOverride and not quitting:
            event.accept()
            return True
        self._clicked |= event.type() == QEvent.Type.MouseButtonPress
        if event.type() == QEvent.Type.MouseButtonDblClick and not self._clicked:
            return True  # its first click opened this cover, and the second would close it
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        buttons = [button for button in self.findChildren(QAbstractButton) if button.isVisible()]
        buttons = buttons if forward else buttons[::-1]
        at = next((index for index, button in enumerate(buttons) if button.hasFocus()), -1)
        buttons[(at + 1) % len(buttons)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.clearFocus()
        if self._focused_before and isValid(self._focused_before):
            self._focused_before.setFocus()
