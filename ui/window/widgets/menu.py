"""Defines a pop-up menu with icons."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from ui.window.look import icons, plain
from ui.window.look.theme import Theme


class Menu(QMenu):
    """Deletes itself when it is closed. Show it with `popup`, which does not block."""

    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self._theme = theme
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def add(self, icon: str, text: str, action: Callable[[], object], danger: bool = False) -> QAction:
        colors = self._theme.colors
        shown = self.fontMetrics().elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, 420)
        result = self.addAction(plain.menu_text(shown))
        if icon:
            result.setIcon(icons.icon(icon, colors.danger if danger else colors.icon, 18))
        result.triggered.connect(lambda: action())
        return result

    def popup_below_field(self, field: QWidget) -> None:
        """Opens under a field, from its leading edge."""
        self._drop(field, from_right=field.isRightToLeft())

    def popup_below_corner(self, button: QWidget) -> None:
        """Opens under a button at the window's trailing edge, reaching inwards."""
        self._drop(button, from_right=not button.isRightToLeft())

    def _drop(self, above: QWidget, from_right: bool) -> None:
        """Opens under a widget. Qt takes the point for the menu's left corner, whichever way the window runs."""
        width = max(self.sizeHint().width(), self.minimumWidth())
        self.popup(above.mapToGlobal(QPoint(above.width() - width if from_right else 0, above.height() + 2)))
