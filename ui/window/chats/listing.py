"""Shows the scrolling list of rows. A list view suits it: the rows are few, and screen readers know one."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyleOptionViewItem

from agent.operations.personas import Unopened
from ui.window.chats import rows
from ui.window.chats.avatar_cache import AvatarCache
from ui.window.chats.rows import RowPainter
from ui.window.look.theme import Theme
from ui.window.models.chat_list import Heading, Row
from ui.window.models.conversation import Conversation
from ui.window.models.selfplay import SelfPlayModel
from ui.window.widgets import dots
from ui.window.widgets.lists import PaintedList


class Listing(PaintedList):
    picked = Signal(object)  # Row
    menu_requested = Signal(object, QPoint)  # a Conversation or a SelfPlayModel, and a point on the screen

    def __init__(self, theme: Theme) -> None:
        super().__init__(self.tr("Chats"))
        self.theme = theme
        self.rows: list[Row] = []
        self.marked: Row | None = None
        self.faces = AvatarCache(self)
        self.faces.arrived.connect(self.viewport().update)
        self._dots = QTimer(self, singleShot=True, interval=dots.FRAME_MS)
        self._dots.timeout.connect(self._repaint_typing)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        theme.changed.connect(self.doItemsLayout)

    def show_rows(self, shown: list[Row], marked: Row | None) -> None:
        same_shape = [type(row) for row in shown] == [type(row) for row in self.rows]
        self.rows, self.marked = shown, marked
        names = [rows.accessible_name(row) for row in shown]
        if same_shape:  # a reset would lose the keyboard's place
            for number, (name, earlier) in enumerate(zip(names, self.names.stringList(), strict=True)):
                if name != earlier:
                    self.names.setData(self.names.index(number), name)
        else:
            self.names.setStringList(names)
        self.viewport().update()

    def box_of(self, row: Row) -> QRect:
        return self.visualRect(self.names.index(self.rows.index(row)))

    def reveal(self, row: Row) -> None:
        if row in self.rows:
            self.setCurrentIndex(self.names.index(self.rows.index(row)))

    def pick_next(self, by: int) -> None:
        """Picks the row after or before the marked one."""
        choices = [row for row in self.rows if not isinstance(row, Heading | Unopened)]
        if choices:
            row = choices[(choices.index(self.marked) + by) % len(choices)] if self.marked in choices else choices[0]
            self.reveal(row)
            self.picked.emit(row)

    def pick(self, number: int) -> None:
        self.picked.emit(self.rows[number])

    def item_size(self, number: int) -> QSize:
        return QSize(0, rows.height(self.rows[number], self.theme))

    def paint_item(self, painter: QPainter, option: QStyleOptionViewItem, number: int) -> None:
        row = self.rows[number]
        RowPainter(painter, option, self.theme, self.faces, selected=row == self.marked).paint(row)
        if _is_typing(row) and not self._dots.isActive():
            self._dots.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index.isValid():
            self.pick(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        picks = event.key() == Qt.Key.Key_Space and self.currentIndex().isValid()
        if event.text() and event.text().isprintable() and not picks:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if by_key else self.indexAt(event.pos())
        row = self.rows[index.row()] if index.isValid() else None
        if isinstance(row, Conversation | SelfPlayModel):
            point = self.visualRect(index).center() if by_key else event.pos()
            self.menu_requested.emit(row, self.viewport().mapToGlobal(point))
        elif isinstance(row, Unopened):
            self.picked.emit(row)

    def _repaint_typing(self) -> None:
        for row in filter(_is_typing, self.rows):
            self.viewport().update(self.box_of(row))


def _is_typing(row: Row) -> bool:
    return isinstance(row, Conversation | SelfPlayModel) and row.typing
