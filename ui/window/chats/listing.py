"""Shows the scrolling list of rows. A list view suits it: the rows are few, and screen readers know one."""

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from agent.operations.personas import Unopened
from ui.window.chats import rows
from ui.window.chats.avatar_cache import AvatarCache
from ui.window.chats.rows import RowPainter
from ui.window.look.theme import Theme
from ui.window.models.chat_list import Heading, Row
from ui.window.models.conversation import Conversation
from ui.window.models.selfplay import SelfPlayModel
from ui.window.widgets import dots

Index = QModelIndex | QPersistentModelIndex


class Listing(QListView):
    picked = Signal(object)  # Row
    menu_requested = Signal(object, QPoint)  # a Conversation or a SelfPlayModel, and a point on the screen

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.rows: list[Row] = []
        self.marked: Row | None = None
        self.faces = AvatarCache(self)
        self.faces.arrived.connect(self.viewport().update)
        self._names = QStringListModel(self)
        self._dots = QTimer(self, interval=dots.FRAME_MS)
        self._dots.timeout.connect(self._repaint_typing)
        self.setProperty("role", "scroll")
        self.setAccessibleName(self.tr("Chats"))
        self.setModel(self._names)
        self.setItemDelegate(_Delegate(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        theme.changed.connect(self.doItemsLayout)

    def show_rows(self, shown: list[Row], marked: Row | None) -> None:
        same_shape = [type(row) for row in shown] == [type(row) for row in self.rows]
        self.rows, self.marked = shown, marked
        names = [rows.accessible_name(row) for row in shown]
        if same_shape:  # a reset would lose the keyboard's place
            for number, (name, earlier) in enumerate(zip(names, self._names.stringList(), strict=True)):
                if name != earlier:
                    self._names.setData(self._names.index(number), name)
        else:
            self._names.setStringList(names)
        if not any(isinstance(row, Conversation | SelfPlayModel) and row.typing for row in shown):
            self._dots.stop()
        elif not self._dots.isActive():
            self._dots.start()
        self.viewport().update()

    def box_of(self, row: Row) -> QRect:
        return self.visualRect(self._names.index(self.rows.index(row)))

    def reveal(self, row: Row) -> None:
        if row in self.rows:
            self.setCurrentIndex(self._names.index(self.rows.index(row)))

    def pick_next(self, by: int) -> None:
        """Picks the row after or before the marked one."""
        choices = [row for row in self.rows if not isinstance(row, Heading | Unopened)]
        if choices:
            row = choices[(choices.index(self.marked) + by) % len(choices)] if self.marked in choices else choices[0]
            self.reveal(row)
            self.picked.emit(row)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index.isValid():
            self.picked.emit(self.rows[index.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.picked.emit(self.rows[self.currentIndex().row()])
        elif event.text() and event.text().isprintable():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        # A scroll area drops the Menu key's event.
        if isinstance(event, QContextMenuEvent) and event.reason() == QContextMenuEvent.Reason.Keyboard:
            self._ask_menu(self.currentIndex(), self.visualRect(self.currentIndex()).center())
            return True
        return super().event(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._ask_menu(self.indexAt(event.pos()), event.pos())

    def _ask_menu(self, index: QModelIndex, point: QPoint) -> None:
        row = self.rows[index.row()] if index.isValid() else None
        if isinstance(row, Conversation | SelfPlayModel):
            self.menu_requested.emit(row, self.viewport().mapToGlobal(point))
        elif isinstance(row, Unopened):
            self.picked.emit(row)

    def _repaint_typing(self) -> None:
        for row in self.rows:
            if isinstance(row, Conversation | SelfPlayModel) and row.typing:
                self.viewport().update(self.box_of(row))


class _Delegate(QStyledItemDelegate):
    def __init__(self, listing: Listing) -> None:
        super().__init__(listing)
        self._listing = listing

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, rows.height(self._listing.rows[index.row()], self._listing.theme))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        listing, colors = self._listing, self._listing.theme.colors
        row = listing.rows[index.row()]
        marked = row == listing.marked
        painter.save()
        if marked:
            painter.fillRect(option.rect, colors.row_selected)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(option.rect, colors.row_hover)
        if option.state & QStyle.StateFlag.State_HasFocus and option.state & QStyle.StateFlag.State_KeyboardFocusChange:
            painter.setPen(colors.accent_text)
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        direction = listing.layoutDirection()
        RowPainter(painter, option.rect, listing.theme, listing.faces, direction, marked).paint(row, marked)
        painter.restore()
