"""Draws screenshots of made-up chats, in the layouts that messengers use. Needs a Qt application."""

import io
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QImage, QLinearGradient, QPainter, QPen

import assets


@dataclass(frozen=True)
class Theme:
    bar: str
    wallpaper: tuple[str, str]
    theirs: str
    mine: tuple[str, str]  # a gradient from the top of the screen to its bottom
    text: tuple[str, str]  # theirs, mine
    faint: tuple[str, str]
    accent: str
    doodles: bool = False


THEMES = {
    "day": Theme(
        "#ffffff", ("#d5d88d", "#6ba587"), "#ffffff", ("#effdde",) * 2, ("#000000",) * 2, ("#a0acb6", "#6db566"),
        "#168acd", doodles=True,
    ),
    "night": Theme(
        "#17212b", ("#0e1621",) * 2, "#182533", ("#2b5278",) * 2, ("#f5f5f5",) * 2, ("#6d7f8f", "#7da8d3"), "#71bafa"
    ),
    "plain": Theme(
        "#f7f7f7", ("#ffffff",) * 2, "#f1f1f4", ("#2b8cf0",) * 2, ("#000000", "#ffffff"), ("#8e8e93", "#b5d6fa"),
        "#e07020",
    ),
    "gradient": Theme(
        "#1c1c1d", ("#000000", "#141026"), "#262628", ("#b04fc8", "#3a6fe0"), ("#ffffff",) * 2, ("#8d8e93", "#cdc4f0"),
        "#5fd0a0", doodles=True,
    ),
    "one colour": Theme(
        "#e8e0d0", ("#c9b99a", "#b5a383"), "#faf6ee", ("#faf6ee",) * 2, ("#3c3836",) * 2, ("#a09888",) * 2, "#b04a20",
        doodles=True,
    ),
}  # fmt: skip


@dataclass(frozen=True)
class Layout:
    width: int
    font: int
    chat_list: int = 0
    all_left: bool = False
    phone: bool = False


LAYOUTS = {
    "phone": Layout(390, 16, phone=True),
    "desktop": Layout(820, 13, chat_list=280),
    "wide": Layout(1280, 13, chat_list=320, all_left=True),
}


@dataclass(frozen=True)
class Said:
    mine: bool
    text: str
    quote: str = ""
    heading: str = ""
    voice: int = 0  # seconds
    reaction: bool = False
    edited: bool = False


def screenshot(said, theme="day", layout="phone", scale=2.0, name="Mira Holt", digits="0123456789", view=None):
    """`view` is the (top, height) of the part of the chat that is scrolled into sight; by default, all of it."""
    return _Artist(THEMES[theme], LAYOUTS[layout], digits).draw(said, scale, name, view)


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@cache
def _load_fonts():
    for path in (Path(assets.__file__).parent / "fonts").glob("*.tt[fc]"):
        QFontDatabase.addApplicationFont(str(path))


def _font(size, bold=False):
    _load_fonts()
    font = QFont(["Open Sans", "Vazirmatn", "Noto Color Emoji", "WenQuanYi Micro Hei"])
    font.setPixelSize(round(size))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _is_right_to_left(text):
    return any("\u0590" <= letter <= "\u06ff" for letter in text)


class _Artist:
    def __init__(self, theme, layout, digits):
        self.theme, self.layout = theme, layout
        self.digits = str.maketrans("0123456789", digits)
        self.font, self.small = _font(layout.font), _font(12 if layout.phone else 13)
        self.bold = _font(layout.font, bold=True)
        self.line = round(layout.font * 1.35)

    def draw(self, said, scale, name, view):
        layout = self.layout
        top = 84 if layout.phone else 54
        sizes = [self._measure(message) for message in said]
        scroll, shown = view or (0, 50 + sum(height + 6 for _, _, height in sizes))
        self.height = top + shown + 48
        image = QImage(round(layout.width * scale), round(self.height * scale), QImage.Format.Format_RGB888)
        self.painter = QPainter(image)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.scale(scale, scale)
        self._wallpaper()
        y = top - scroll + 42
        centre = (layout.chat_list + layout.width) / 2
        self._box(QRectF(centre - 42, y - 32, 84, 23), QColor(40, 60, 50, 130), 11)
        self._text(centre - 30, y - 15, "March 14", _font(13, bold=True), "#ffffff")
        for number, (message, size) in enumerate(zip(said, sizes, strict=True)):
            self._bubble(message, f"18:{7 + number * 2:02}", y, *size)
            joined = number + 1 < len(said) and said[number + 1].mine == message.mine
            y += size[2] + (2 if joined else 6)
        self._bars(top, name)
        self.painter.end()
        return Image.frombytes(
            "RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "RGB", image.bytesPerLine()
        )

    def _width(self, text, font):
        return QFontMetricsF(font).horizontalAdvance(text)

    def _text(self, x, baseline, text, font, colour):
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour))
        self.painter.drawText(QPointF(x, baseline), f"\u2067{text}\u2069" if _is_right_to_left(text) else text)

    def _box(self, rect, brush, radius=0):
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(brush) if isinstance(brush, str) else brush)
        self.painter.drawRoundedRect(rect, radius, radius)

    def _gradient(self, colours):
        gradient = QLinearGradient(0, 0, 0, max(self.height, 800))
        gradient.setStops([(0, QColor(colours[0])), (1, QColor(colours[1]))])
        return gradient

    def _wallpaper(self):
        self._box(QRectF(0, 0, self.layout.width + 1, self.height + 1), self._gradient(self.theme.wallpaper))
        chance = random.Random(1)
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.setPen(QPen(QColor(90, 100, 90, 70), 1.2))
        for _ in range(self.layout.width * self.height // 900 if self.theme.doodles else 0):
            x, y = chance.uniform(0, self.layout.width), chance.uniform(0, self.height)
            shape = QRectF(x, y, chance.uniform(6, 30), chance.uniform(6, 30))
            self.painter.drawArc(shape, chance.randrange(5760), chance.randrange(2000, 5760))

    def _stamp_width(self, message):
        return self._width("edited 18:00" if message.edited else "18:00", self.small) + (22 if message.mine else 0)

    def _measure(self, message):
        if message.voice:
            return [], 240, 62
        limit = 280 if self.layout.phone else 400
        lines = []
        for paragraph in message.text.split("\n"):
            lines.append("")
            for word in paragraph.split():
                if self._width(f"{lines[-1]} {word}", self.font) > limit:
                    lines.append("")
                lines[-1] = f"{lines[-1]} {word}".strip()
        with_stamp = self._width(lines[-1], self.font) + 10 + self._stamp_width(message)
        own_row = with_stamp > limit or _is_right_to_left(message.text) or message.reaction
        widths = [self._width(line, self.font) for line in [*lines, message.heading + "  "]]
        width = max(*widths, 40 + self._stamp_width(message) if own_row else with_stamp, 190 if message.quote else 0)
        rows = len(lines) + bool(message.heading) + 2.3 * bool(message.quote) + 0.6 * message.reaction
        return lines, width + 22, round(rows * self.line) + 14 + (14 if own_row else 0)

    def _bubble(self, message, time, y, lines, width, height):
        theme, layout, mine = self.theme, self.layout, message.mine
        x = layout.chat_list + (56 if layout.all_left else 12)
        if mine and not layout.all_left:
            x = layout.width - 12 - width
        self._box(QRectF(x, y, width, height), self._gradient(theme.mine) if mine else theme.theirs, 14)
        if layout.all_left:
            self._box(QRectF(x - 42, y + height - 30, 30, 30), "#d45246" if mine else "#46ba43", 15)
            self._text(x - 35, y + height - 10, "JO" if mine else "MH", _font(12, bold=True), "#ffffff")
        accent = theme.text[1] if mine and theme.text[1] == "#ffffff" else theme.accent
        tint = QColor(accent)
        tint.setAlphaF(0.12)
        baseline = y + 7 + layout.font
        if message.heading:
            self._text(x + 11, baseline, message.heading, self.bold, accent)
            baseline += self.line
        if message.quote:
            self._box(QRectF(x + 11, baseline - layout.font, width - 22, 2.1 * self.line), tint, 4)
            self._box(QRectF(x + 11, baseline - layout.font, 3, 2.1 * self.line), accent, 1)
            self._text(x + 21, baseline, "Jonas", self.bold, accent)
            quote = QFontMetricsF(self.font).elidedText(message.quote, Qt.TextElideMode.ElideRight, width - 40)
            self._text(x + 21, baseline + self.line, quote, self.font, theme.text[mine])
            baseline += 2.3 * self.line
        for line in lines:
            left = x + width - 11 - self._width(line, self.font) if _is_right_to_left(message.text) else x + 11
            self._text(left, baseline, line, self.font, theme.text[mine])
            baseline += self.line
        if message.reaction:
            self._box(QRectF(x + 10, y + height - 28, 44, 22), tint, 11)
            self._text(x + 14, y + height - 12, "❤️ 2", _font(14), accent)
        if message.voice:
            self._voice(message, x, y, accent)
        stamp = ("edited " if message.edited else "") + time.translate(self.digits)
        self._text(x + width - 11 - self._stamp_width(message), y + height - 6, stamp, self.small, theme.faint[mine])
        if mine:
            self._ticks(x + width - 26, y + height - 7, theme.faint[1], double=len(message.text) % 3 > 0)

    def _voice(self, message, x, y, accent):
        self._box(QRectF(x + 10, y + 9, 44, 44), accent, 22)
        self._box(QRectF(x + 26, y + 24, 13, 14), self.theme.mine[0] if message.mine else self.theme.theirs, 2)
        chance = random.Random(message.voice)
        for bar in range(54):
            size = chance.randint(3, 17)
            self._box(QRectF(x + 64 + 3 * bar, y + 29 - size, 2, size), self.theme.faint[message.mine])
        duration = f"0:{message.voice:02}".translate(self.digits)
        self._text(x + 64, y + 46, duration, self.small, self.theme.faint[message.mine])

    def _ticks(self, x, y, colour, double):
        self.painter.setPen(QPen(QColor(colour), 1.4))
        self.painter.drawPolyline([QPointF(x, y - 4), QPointF(x + 3.5, y), QPointF(x + 11, y - 8)])
        if double:
            self.painter.drawPolyline([QPointF(x + 7, y - 1), QPointF(x + 8, y), QPointF(x + 16, y - 8)])

    def _bars(self, top, name):
        theme, layout = self.theme, self.layout
        text, faint, left = theme.text[0], theme.faint[0], layout.chat_list
        self._box(QRectF(0, 0, layout.width + 1, top), theme.bar)
        self._box(QRectF(0, self.height - 48, layout.width + 1, 49), theme.bar)
        for y in (top - 1, self.height - 48):
            self._box(QRectF(0, y, layout.width, 1), QColor(0, 0, 0, 25))
        if layout.phone:
            self._text(20, 20, "21:45", _font(13), text)
            self._text(layout.width - 50, 20, "64%", _font(13), text)
        indent = 100 if layout.phone else 16
        self._text(left + indent, top - 31, name, self.bold, text)
        self._text(left + indent, top - 12, "last seen recently", _font(13), faint)
        self._text(left + 50, self.height - 19, "Write a message...", self.font, faint)
        if not left:
            return
        self._box(QRectF(0, 0, left, self.height + 1), theme.bar)
        self._box(QRectF(left - 1, 0, 1, self.height), QColor(0, 0, 0, 25))
        self._text(70, 32, "Search", self.font, faint)
        for row, y in enumerate(range(54, self.height, 62)):
            if row == 1:
                self._box(QRectF(0, y, left - 1, 62), "#419fd9")
            strong, weak = ("#ffffff", "#ffffff") if row == 1 else (text, faint)
            self._box(QRectF(10, y + 8, 46, 46), "#6c61df", 23)
            self._text(68, y + 24, ["Book club", name, "Dentist", "Uncle Theo"][row % 4], self.bold, strong)
            self._text(68, y + 47, "The parcel came this morning", self.font, weak)
            self._text(left - 44, y + 24, f"1{row % 10}:30", self.small, weak)
