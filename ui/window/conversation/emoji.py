"""Defines the panel of emoji, and of the stickers from the real chat."""

import unicodedata
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QListView,
    QStyle,
    QStyleOptionViewItem,
    QWidget,
)

from agent.storage.messages import Stored
from assets import FOLDER
from ingest.common.resources import table_in
from ui.window.conversation.composer import Composer
from ui.window.look import fonts, plain
from ui.window.look.drawing import fill_rounded, mirrored
from ui.window.look.theme import Theme
from ui.window.messages.extras import file_of, get_str
from ui.window.messages.media.pictures import PictureCache
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.widgets import Button, Label, column, row
from ui.window.widgets.lists import PaintedList

_RECENT = 16
_EMOJI_CELL, _STICKER_CELL = 40, 80


def emoji_in(page: str) -> list[str]:
    found: list[str] = []
    for entry in page.split():
        first, dash, last = entry.partition("-")
        found += map(chr, range(ord(first), ord(last) + 1)) if dash else [entry]
    return found


class EmojiPanel(QFrame):
    """Floats above the composer, and types or sends what is picked. It hides when the focus goes elsewhere."""

    def __init__(self, services: Services, composer: Composer) -> None:
        super().__init__(composer.parentWidget())
        self.setProperty("role", "popup")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._services, self._composer = services, composer
        self._chat: Conversation | None = None
        self._emoji: dict[str, str] = table_in(FOLDER / "emoji.toml")
        self.grid = _Grid(services.theme, self.tr("Emoji and stickers"))
        self.grid.picked.connect(self._pick)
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
        composer.editor.entered.connect(self.hide)
        QApplication.instance().focusChanged.connect(self._follow_focus)  # type: ignore[union-attr]

    def open(self, chat: Conversation) -> None:
        self._chat, self.grid.folder = chat, chat.store.folder
        self.place()
        self._show_page("😀")
        self.show()
        self.raise_()
        if self._composer.emoji.hasFocus():
            self.grid.setFocus()

    def place(self) -> None:
        composer = self._composer
        height = min(380, composer.y() - 60)
        self.setGeometry(mirrored(composer, QRect(composer.width() - 353, composer.y() - height - 6, 345, height)))

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and not self.isAncestorOf(new) and not self._composer.isAncestorOf(new):
            self.hide()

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
        self.grid.cells = cells
        self.grid.setGridSize(QSize(side, side))
        self.grid.names.setStringList(names)
        self.grid.scrollToTop()
        self.grid.setVisible(bool(cells))
        self._none.setVisible(not cells)
        self._pages.setVisible(not stickers)
        self._emoji_tab.setChecked(not stickers)
        self.stickers_tab.setChecked(stickers)

    def _pick(self, cell: str | Stored) -> None:
        if isinstance(cell, str):
            recent = dict.fromkeys([cell, *self._services.preferences.recent_emoji.split()])
            self._services.prefer(recent_emoji=" ".join(list(recent)[:_RECENT]))
            self._composer.editor.insertPlainText(cell)
        else:
            self.hide()
            self._composer.send_sticker(cell)
        self._composer.setFocus()


class _Grid(PaintedList):
    picked = Signal(object)  # an emoji, or the Stored of a sticker

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__(name)
        self.cells: list[str | Stored] = []
        self.folder = Path()
        self._theme = theme
        self._pictures = PictureCache(self)
        self._pictures.arrived.connect(self.viewport().update)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setUniformItemSizes(True)
        self.clicked.connect(lambda index: self.pick(index.row()))

    def pick(self, number: int) -> None:
        self.picked.emit(self.cells[number])

    def paint_item(self, painter: QPainter, option: QStyleOptionViewItem, number: int) -> None:
        box, cell = option.rect, self.cells[number]
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            fill_rounded(painter, box, self._theme.colors.hover, 8)
        if isinstance(cell, str):
            self._write(painter, box, cell)
        else:
            self._paint_sticker(painter, box.adjusted(4, 4, -4, -4), cell)

    def _paint_sticker(self, painter: QPainter, box: QRect, sticker: Stored) -> None:
        path = file_of(sticker, self.folder, "thumbnail", "path")
        if path and (picture := self._pictures.get(path, box.size() * self.devicePixelRatioF())):
            fitted = QRect(box.topLeft(), picture.size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
            fitted.moveCenter(box.center())
            painter.drawImage(fitted, picture)
        else:
            self._write(painter, box, get_str(sticker.extra, "emoji"))

    def _write(self, painter: QPainter, box: QRect, emoji: str) -> None:
        painter.setPen(self._theme.colors.text)
        painter.setFont(fonts.font(24))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, emoji)
