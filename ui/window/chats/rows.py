"""Measures, names and paints each kind of row in the left column."""

import re

from PySide6.QtCore import QCoreApplication, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from agent.operations.personas import Unopened
from agent.persona.mood import Mood
from agent.storage.messages import Stored
from ui.window.chats.avatar_cache import AvatarCache
from ui.window.look import dates, icons
from ui.window.look.drawing import fill_ellipse, fill_rounded, paint_line, text_width
from ui.window.look.theme import Theme
from ui.window.messages import describe
from ui.window.models.chat_list import Archive, Heading, Result, Row
from ui.window.models.conversation import Conversation
from ui.window.models.selfplay import SelfPlayModel
from ui.window.widgets import dots


def height(row: Row, theme: Theme) -> int:
    return theme.scaled(28) if isinstance(row, Heading) else row_height(theme)


def row_height(theme: Theme) -> int:
    return theme.scaled(40) + 22


def accessible_name(row: Row) -> str:
    if isinstance(row, Heading):
        return row.text
    if isinstance(row, Archive):
        return _archive_title()
    if isinstance(row, Result):
        return describe.accessible_name(row.message)
    if isinstance(row, Unopened):
        return f"{unopened_name(row)}. {_problem_text(row)}"
    unread = QCoreApplication.translate("ChatList", "Unread: {count}").format(count=row.unread) if row.unread else ""
    if not unread and isinstance(row, Conversation) and row.marked_unread:
        unread = QCoreApplication.translate("ChatList", "Marked as unread")
    return ". ".join(filter(None, [row.name, unread, describe.preview(row.last) if row.last else ""]))


def excerpt(text: str, query: str) -> str:
    """Returns the text from just before the query's first word, if that would lie beyond the row's end."""
    found = re.search(re.escape(query.split()[0]), text, re.IGNORECASE) if query else None
    if not found or found.start() < 24:
        return text
    return "…" + text[text.find(" ", found.start() - 12, found.start()) + 1 or found.start() - 8 :]


def unopened_name(chat: Unopened) -> str:
    if chat.selfplay:
        return QCoreApplication.translate("ChatList", "Self-play {id}").format(id=chat.id)
    return chat.name or QCoreApplication.translate("ChatList", "Chat {id}").format(id=chat.id)


def _problem_text(chat: Unopened) -> str:
    if chat.damaged:
        return QCoreApplication.translate("ChatList", "Damaged. Click for help.")
    if chat.newer:
        return QCoreApplication.translate("ChatList", "Needs a newer version of the app")
    return QCoreApplication.translate("ChatList", "Can't be opened. Click for help.")


def _archive_title() -> str:
    return QCoreApplication.translate("ChatList", "Archived chats")


class RowPainter:
    """Lays a row out from left to right, and mirrors each box as it is drawn."""

    def __init__(
        self, painter: QPainter, option: QStyleOptionViewItem, theme: Theme, faces: AvatarCache, selected: bool
    ) -> None:
        self._painter, self._option, self._theme, self._faces = painter, option, theme, faces
        self._selected, self._colors = selected, theme.colors
        self._box = box = option.rect
        side, line = box.height() - 16, theme.scaled(20)
        self._picture = QRect(box.left() + 10, box.top() + 8, side, side)
        self._upper = QRect(box.left() + side + 22, box.top() + 9, box.width() - side - 32, line)
        self._lower = self._upper.translated(0, line + 4)

    def paint(self, row: Row) -> None:
        colors = self._colors
        self._paint_background()
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(row, Heading):
            self._painter.fillRect(self._box, colors.hover)
            self._write(self._box.adjusted(14, 0, -10, 0), row.text, colors.row_preview, bold=True)
        elif isinstance(row, Archive):
            self._paint_archive(row)
        elif isinstance(row, Result):
            self._paint_result(row)
        elif isinstance(row, SelfPlayModel):
            self._paint_selfplay(row)
        elif isinstance(row, Unopened):
            self._paint_disc("alert" if row.damaged else "lock")
            self._write(self._upper, unopened_name(row), colors.row_name, bold=True)
            self._write(self._lower, _problem_text(row), colors.row_preview if row.newer else colors.danger)
        else:
            self._paint_chat(row)

    def _paint_background(self) -> None:
        state, flags = self._option.state, QStyle.StateFlag
        if self._selected:
            self._painter.fillRect(self._box, self._colors.row_selected)
        elif state & flags.State_MouseOver:
            self._painter.fillRect(self._box, self._colors.row_hover)
        if state & flags.State_HasFocus and state & flags.State_KeyboardFocusChange:
            self._painter.setPen(self._colors.accent_text)
            self._painter.drawRect(self._box.adjusted(0, 0, -1, -1))

    def _paint_chat(self, chat: Conversation) -> None:
        colors = self._colors
        self._paint_head(chat, chat.last)
        self._paint_mark(chat, colors.badge_muted if chat.archived else colors.badge, chat.marked_unread)
        if chat.typing:
            self._paint_typing()
        elif chat.draft.strip() and not self._selected:
            self._prefix(QCoreApplication.translate("ChatList", "Draft:"), colors.row_draft)
            self._write(self._lower, " ".join(chat.draft[:200].split()), colors.row_preview)
        elif chat.last:
            self._paint_preview(chat.last)

    def _paint_result(self, result: Result) -> None:
        chat, message = result.conversation, result.message
        if isinstance(chat, SelfPlayModel):
            self._paint_cast(chat, message.timestamp)
            self._prefix(message.sender.partition(" ")[0] + ":", self._colors.row_sender)
            self._write(self._lower, excerpt(describe.preview(message), result.query), self._colors.row_preview)
        else:
            self._paint_head(chat, message)
            self._paint_preview(message, result.query)

    def _paint_cast(self, selfplay: SelfPlayModel, timestamp: str | None) -> None:
        side = self._picture.width() * 2 // 3
        for shift, chat, mood in zip((0, self._picture.width() - side), selfplay.cast, selfplay.moods, strict=True):
            self._paint_face(chat, mood, QRect(self._picture.left() + shift, self._picture.top() + shift, side, side))
        self._paint_title(selfplay.name, timestamp)

    def _paint_selfplay(self, selfplay: SelfPlayModel) -> None:
        self._paint_cast(selfplay, selfplay.timestamp)
        self._paint_mark(selfplay, self._colors.badge_muted)
        if selfplay.typing:
            self._paint_typing()
        else:
            self._prefix(QCoreApplication.translate("ChatList", "Self-play:"), self._colors.row_sender)
            self._write(self._lower, selfplay.plan.topic, self._colors.row_preview)

    def _paint_mark(self, chat: Conversation | SelfPlayModel, badge: QColor, marked_unread: bool = False) -> None:
        if chat.unread or marked_unread:
            self._paint_badge(chat.unread, badge)
        elif chat.failure:
            self._paint_icon("alert", self._colors.danger)
        elif chat.pinned:
            self._paint_icon("pin", self._colors.badge_muted)

    def _paint_typing(self) -> None:
        color = self._colors.row_sender
        dots.paint_dots(self._painter, self._mirrored(self._take(self._lower, dots.WIDTH)), self._pen_color(color))
        self._write(self._lower, QCoreApplication.translate("ChatList", "typing"), color)

    def _paint_head(self, chat: Conversation, message: Stored | None) -> None:
        self._paint_face(chat, chat.mood, self._picture)
        self._paint_title(chat.name, message.timestamp if message else None)

    def _paint_face(self, chat: Conversation, mood: Mood, box: QRect) -> None:
        face = self._faces.get(chat, mood, box.width(), self._painter.device().devicePixelRatioF())
        self._painter.drawPixmap(self._mirrored(box).topLeft(), face)

    def _paint_title(self, name: str, timestamp: str | None) -> None:
        if moment := dates.parse(timestamp):
            written = dates.brief(moment).replace("\u202f", " ")  # a fallback font for it would shift the line
            self._write(self._take_end(self._upper, self._width(written)), written, self._colors.row_date)
        self._write(self._upper, name, self._colors.row_name, bold=True)

    def _paint_preview(self, message: Stored, query: str = "") -> None:
        if message.mine and message.type != "service":
            self._prefix(QCoreApplication.translate("ChatList", "You:"), self._colors.row_sender)
        color = self._colors.row_preview if message.text else self._colors.row_sender
        self._write(self._lower, excerpt(describe.preview(message), query), color)

    def _paint_disc(self, icon: str) -> None:
        circle = self._mirrored(self._picture)
        fill_ellipse(self._painter, circle, self._colors.badge_muted)
        icons.paint_icon(self._painter, icon, circle, self._colors.on_accent, 22)

    def _paint_archive(self, archive: Archive) -> None:
        self._paint_disc("archive")
        if unread := sum(chat.unread or chat.marked_unread for chat in archive.chats):
            self._paint_badge(unread, self._colors.badge_muted)
        self._write(self._upper, _archive_title(), self._colors.row_name, bold=True)
        self._write(self._lower, ", ".join(chat.name for chat in archive.chats), self._colors.row_preview)

    def _paint_badge(self, count: int, color: QColor) -> None:
        painter, text, side = self._painter, dates.number(count) if count else "", self._lower.height()
        painter.setFont(self._theme.font(12, bold=True))
        box = self._mirrored(self._take_end(self._lower, max(side, painter.fontMetrics().horizontalAdvance(text) + 10)))
        fill_rounded(painter, box, self._pen_color(color), side / 2)
        painter.setPen(self._colors.row_selected if self._selected else self._colors.on_accent)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _paint_icon(self, name: str, color: QColor) -> None:
        box = self._mirrored(self._take_end(self._lower, 18))
        icons.paint_icon(self._painter, name, box, self._pen_color(color), 16)

    def _prefix(self, text: str, color: QColor) -> None:
        self._write(self._take(self._lower, self._width(text) + 3), text, color)

    def _write(self, box: QRect, text: str, color: QColor, bold: bool = False) -> None:
        paint_line(self._painter, self._mirrored(box), text, self._theme.font(bold=bold), self._pen_color(color))

    def _width(self, text: str) -> int:
        return text_width(text, self._theme.font()) + 2

    def _pen_color(self, color: QColor) -> QColor:
        return self._colors.on_accent if self._selected else color

    def _mirrored(self, box: QRect) -> QRect:
        return QStyle.visualRect(self._option.direction, self._box, box)

    @staticmethod
    def _take(line: QRect, width: int) -> QRect:
        """Cuts a box off the line's start."""
        taken = QRect(line.left(), line.top(), width, line.height())
        line.setLeft(line.left() + width)
        return taken

    @staticmethod
    def _take_end(line: QRect, width: int) -> QRect:
        taken = QRect(line.right() - width + 1, line.top(), width, line.height())
        line.setRight(taken.left() - 6)
        return taken
