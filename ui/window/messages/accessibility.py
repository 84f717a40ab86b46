"""Gives screen readers the painted messages: an invisible, named widget lies over each one in view."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget

from ingest.message import Message
from ui.window.messages import describe
from ui.window.messages.timeline import VisibleRow


class ScreenReaderLabels:
    def __init__(self, canvas: QWidget) -> None:
        self._canvas = canvas
        self._labels: list[QLabel] = []

    def follow(self, visible: Sequence[VisibleRow]) -> None:
        """Lays a label over each visible message. It costs nothing unless assistive software is listening."""
        visible = visible if QAccessible.isActive() else []
        while len(self._labels) > len(visible):
            label = self._labels.pop()
            label.hide()
            label.deleteLater()
        while len(self._labels) < len(visible):
            label = QLabel(self._canvas)
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            label.setStyleSheet("background: transparent")
            label.show()
            self._labels.append(label)
        for label, placed in zip(self._labels, visible, strict=True):
            pills = [pill.text.text for pill in placed.row.pills if pill.box != placed.row.box]
            label.setAccessibleName(describe.accessible_name(placed.row.message))
            sent_in = placed.row.messenger
            starred = placed.row.bubble and placed.row.bubble.stamp.starred
            star = QCoreApplication.translate("Messages", "Favourite") if starred else ""
            label.setAccessibleDescription(" ".join(filter(None, [*pills, sent_in, star])))
            label.setGeometry(placed.row.box.translated(0, placed.top).toRect())


def announce(widget: QWidget, message: Message) -> None:
    """Has the screen reader say a message, if one is listening."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, describe.accessible_name(message)))
