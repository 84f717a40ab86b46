"""Defines the base of the lists whose items are painted by hand."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from ui.window.widgets.buttons import ENTER_KEYS

_Index = QModelIndex | QPersistentModelIndex


class PaintedList(QListView):
    """Leaves the items to a subclass, which knows them by number. Qt holds only their `names`, for screen readers."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.names = QStringListModel(self)
        self.setProperty("role", "scroll")
        self.setAccessibleName(name)
        self.setModel(self.names)
        self.setItemDelegate(_Delegate(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def item_size(self, number: int) -> QSize:
        return self.gridSize()

    def paint_item(self, painter: QPainter, option: QStyleOptionViewItem, number: int) -> None:
        raise NotImplementedError

    def pick(self, number: int) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.pick(self.currentIndex().row())
        else:
            super().keyPressEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: PaintedList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._view.item_size(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        painter.save()
        self._view.paint_item(painter, option, index.row())
        painter.restore()
