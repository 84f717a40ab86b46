"""Defines the panel of emoji, and of the stickers from the real chat."""

import unicodedata
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QModelIndex, QObject, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from agent.storage.messages import Stored
from assets import FOLDER
from ingest.common.resources import table_in
from ui.window.chats.listing import Index
from ui.window.look import fonts, plain
from ui.window.look.drawing import fill_rounded
from ui.window.messages.extras import file_inside, get_str
from ui.window.messages.media.pictures import PictureCache
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.widgets import Button, Label, column, row

_RECENT = 16
_EMOJI_CELL, _STICKER_CELL = 40, 80


def emoji_in(page: str) -> list[str]:
    found: list[str] = []
    for entry in page.split():
        first, dash, last = entry.partition("-")
        found += map(chr, range(ord(first), ord(last) + 1)) if dash else [entry]
    return found


class EmojiPanel(QFrame):
    emoji_picked = Signal(str)
    sticker_picked = Signal(object)  # Stored

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "popup")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.theme, self._services = services.theme, services
        self.cells: list[str | Stored] = []
        self.folder = Path()
        self.pictures = PictureCache(self)
        self._chat: Conversation | None = None
        self._emoji: dict[str, str] = table_in(FOLDER / "emoji.toml")
        self._names = QStringListModel(self)
        self.grid = QListView()
        self.grid.setProperty("role", "scroll")
        self.grid.setAccessibleName(self.tr("Emoji and stickers"))
        self.grid.setModel(self._names)
        self.grid.setItemDelegate(_Delegate(self))
        self.grid.setViewMode(QListView.ViewMode.IconMode)
        self.grid.setMovement(QListView.Movement.Static)
        self.grid.setResizeMode(QListView.ResizeMode.Adjust)
        self.grid.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.grid.setUniformItemSizes(True)
        self.grid.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.grid.clicked.connect(self._pick)
        self.grid.installEventFilter(self)
        self.pictures.arrived.connect(self.grid.viewport().update)
        self._none = Label(self.tr("This chat's export came with no stickers."), "hint")
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._emoji_tab = Button(self.tr("Emoji"), partial(self._show_page, "😀"))
        self.stickers_tab = Button(self.tr("Stickers"), self._show_stickers)
        self._pages = QWidget()
        self._pages.setLayout(row(*self._page_buttons(), spacing=0))
        for tab in (self._emoji_tab, self.stickers_tab):
            tab.setCheckable(True)
        tabs = row(self._emoji_tab, self.stickers_tab, spacing=4)
        self.setLayout(column(tabs, self.grid, self._none, self._pages, spacing=4, margins=(7, 7, 5, 5)))
        self.hide()

    def open(self, chat: Conversation) -> None:
        self._chat, self.folder = chat, chat.store.folder
        self._show_page("😀")
        self.show()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.key() if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) else None
        if pressed in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._pick(self.grid.currentIndex())
            return True
        return False

    def _page_buttons(self) -> list[Button]:
        names = [self.tr("Faces"), self.tr("Hearts and hands"), self.tr("Nature"), self.tr("Food")]
        names += [self.tr("Celebrations and games"), self.tr("Travel"), self.tr("Things")]
        buttons = [Button(page, partial(self._show_page, page), "emoji") for page in self._emoji]
        for button, name in zip(buttons, names, strict=True):
            button.setAccessibleName(name)
            button.setToolTip(plain.tooltip(name))
        return buttons

    def _show_page(self, page: str) -> None:
        recent = self._services.preferences.recent_emoji.split() if page == "😀" else []
        emoji = list(dict.fromkeys(recent + emoji_in(self._emoji[page])))
        self._fill([*emoji], [unicodedata.name(each[0], each).lower() for each in emoji], stickers=False)

    def _show_stickers(self) -> None:
        stickers = self._chat.chat.stickers() if self._chat else []
        names = [self.tr("Sticker {emoji}").format(emoji=get_str(each.extra, "emoji")) for each in stickers]
        self._fill([*stickers], names, stickers=True)

    def _fill(self, cells: list[str | Stored], names: list[str], stickers: bool) -> None:
        side = _STICKER_CELL if stickers else _EMOJI_CELL
        self.cells = cells
        self.grid.setGridSize(QSize(side, side))
        self._names.setStringList(names)
        self.grid.scrollToTop()
        self.grid.setVisible(bool(cells))
        self._none.setVisible(not cells)
        self._pages.setVisible(not stickers)
        self._emoji_tab.setChecked(not stickers)
        self.stickers_tab.setChecked(stickers)

    def _pick(self, index: QModelIndex) -> None:
        cell = self.cells[index.row()] if index.isValid() else None
        if isinstance(cell, str):
            recent = dict.fromkeys([cell, *self._services.preferences.recent_emoji.split()])
            self._services.prefer(recent_emoji=" ".join(list(recent)[:_RECENT]))
            self.emoji_picked.emit(cell)
        elif cell:
            self.hide()
            self.sticker_picked.emit(cell)


class _Delegate(QStyledItemDelegate):
    def __init__(self, panel: EmojiPanel) -> None:
        super().__init__(panel)
        self._panel = panel

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._panel.grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        panel, box, cell = self._panel, option.rect, self._panel.cells[index.row()]
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            fill_rounded(painter, box, panel.theme.colors.hover, 8)
        if isinstance(cell, str):
            self._write(painter, box, cell)
        else:
            self._paint_sticker(painter, box.adjusted(4, 4, -4, -4), cell)
        painter.restore()

    def _paint_sticker(self, painter: QPainter, box: QRect, sticker: Stored) -> None:
        panel = self._panel
        paths = (file_inside(panel.folder, get_str(sticker.extra, key)) for key in ("thumbnail", "path"))
        path = next(filter(None, paths), None)
        picture = panel.pictures.get(path, box.size() * panel.devicePixelRatioF()) if path else None
        if picture is not None and not picture.isNull():
            fitted = QRect(box.topLeft(), picture.size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
            fitted.moveCenter(box.center())
            painter.drawImage(fitted, picture)
        else:
            self._write(painter, box, get_str(sticker.extra, "emoji"))

    def _write(self, painter: QPainter, box: QRect, emoji: str) -> None:
        painter.setPen(self._panel.theme.colors.text)
        painter.setFont(fonts.font(24))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, emoji)
