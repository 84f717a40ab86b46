"""Lays a message out as a bubble of rows, between any two of which a page may end."""

from dataclasses import dataclass
from typing import NamedTuple

import regex

from agent.exports.book.fonts import Style
from agent.exports.book.lines import Line, Typesetter
from agent.exports.book.page import ACCENT, INK, LEADING, QUIET, Page
from agent.exports.book.pdf import Image
from agent.exports.book.photos import Photos
from agent.exports.book.wording import Wording, moment_of
from ingest.message import Message

PADDING = 4.5  # above and below the rows
_SIDE, _RADIUS, _QUOTE_INDENT, _CLOCK_GAP = 8, 8, 7, 7
_THEIRS, _MINE, _MY_ACCENT = "edf1f5", "e3f5d3", "3d7a2c"
_FEW_EMOJI = regex.compile(r"(?:(?=[\p{ExtPict}\p{Regional_Indicator}])\X){1,3}")


class Row(NamedTuple):
    content: Line | Image
    width: float
    height: float
    colour: str = INK
    quoted: bool = False


@dataclass
class Bubble:
    rows: list[Row]
    width: float  # of the rows
    mine: bool
    clock: Line | None  # at the end of the last row
    bare: bool  # a sticker, or a few emoji

    def draw(self, page: Page, rows: range, edges: tuple[float, float], top: float, tail: bool) -> float:
        """Draws some of the rows between the page's margins, and returns where they end."""
        width, height = self.width + 2 * _SIDE, sum(self.rows[place].height for place in rows) + 2 * PADDING
        left, paper = (edges[1] - width, _MINE) if self.mine else (edges[0], _THEIRS)
        last = rows.stop == len(self.rows)
        if not self.bare:
            page.box((left, top, width, height), paper, _RADIUS)
            if tail and last:
                page.tail(edges[self.mine], top + height, 1 if self.mine else -1, paper)
        left, top, backwards = left + _SIDE, top + PADDING, False
        for row in self.rows[rows.start : rows.stop]:
            if isinstance(row.content, Line):
                backwards = row.content.right_to_left
                start = left + (self.width - row.width if backwards else 0)
                if row.quoted:
                    page.box((start + (row.width - 1.5) * backwards, top, 1.5, row.height), self.accent)
                page.text(row.content, start + _QUOTE_INDENT * (row.quoted and not backwards), top, row.colour)
            else:
                box = (left + (self.width - row.width) / 2, top + 3, row.width, row.height - 6)
                page.image(row.content, box, 0 if self.bare else 4)
            top += row.height
        if self.clock and last:
            start = left if backwards else left + self.width - self.clock.width
            page.text(self.clock, start, top - self.clock.size * LEADING + 0.5, QUIET)
        return top + PADDING

    @property
    def accent(self) -> str:
        return _MY_ACCENT if self.mine else ACCENT


class Bubbles:
    """Makes messages into bubbles. `size` is that of the text, and `width` that of the widest bubble."""

    def __init__(self, setter: Typesetter, wording: Wording, photos: Photos, size: float, width: float) -> None:
        self._setter, self._wording, self._photos = setter, wording, photos
        self._size, self._small, self._room = size, size * 0.86, width - 2 * _SIDE

    def of(self, message: Message, quoted: Message | None, named: bool) -> Bubble:
        extra, text, picture = message.extra, message.text.rstrip(), self._picture(message)
        if message.type == "sticker" and not picture:
            text = text or str(extra.get("emoji", ""))
        large = message.type in ("text", "sticker") and bool(_FEW_EMOJI.fullmatch(text))
        bare = not quoted and (large or (message.type == "sticker" and bool(picture)))
        bubble = Bubble([], 0, bool(message.mine), None, bare)
        room = max(picture.width, self._room * 0.6) if picture else self._room
        rows = bubble.rows

        def add(words: str, size: float, colour: str = INK, style: Style = "regular") -> None:
            rows.extend(_row(line, colour) for line in self._setter.lines(words, size, room, style))

        if named and message.sender:
            rows.append(_row(self._setter.line(message.sender, self._small, room, "bold"), bubble.accent))
        if "forwarded_from" in extra:
            add(self._wording.words.forwarded.format(name=extra["forwarded_from"]), self._small, bubble.accent)
        if quoted:
            line = self._setter.line(quoted.text or self._wording.label(quoted), self._small, room - _QUOTE_INDENT)
            rows.append(Row(line, line.width + _QUOTE_INDENT, line.size * LEADING, QUIET, quoted=True))
        if picture:
            rows.append(picture)
        if not (large or (picture and message.type in ("image", "sticker"))):
            add(self._wording.label(message), self._small, bubble.accent)
        add(str(extra.get("transcript", "")), self._size, style="italic")
        size = self._size * (2.4 if large else 1)
        rows.extend(map(_row, self._setter.lines(text, size, room, entities=extra.get("entities", ()))))
        for option in extra.get("options", ()):
            add(f"• {option['text']} ({self._wording.number(option['voters'])})", self._size)
        add(" ".join(self._reaction(each) for each in extra.get("reactions", ())), self._small, QUIET)
        self._finish(bubble, message, room)
        return bubble

    def _finish(self, bubble: Bubble, message: Message, room: float) -> None:
        """Sets the width, and puts the time beside the last line or else under it."""
        rows, moment = bubble.rows, moment_of(message)
        bubble.width = max((row.width for row in rows), default=0)
        if moment:
            clock = bubble.clock = self._setter.line(self._wording.clock(moment), self._size * 0.7, room)
            beside = rows[-1].width + _CLOCK_GAP + clock.width if rows else room
            ending = rows[-1].content if rows else None
            if isinstance(ending, Line) and beside <= room:
                bubble.width = max(bubble.width, beside)
            else:
                backwards = isinstance(ending, Line) and ending.right_to_left
                rows.append(_row(Line([], 0, clock.size, backwards)))
                bubble.width = max(bubble.width, clock.width)

    def _picture(self, message: Message) -> Row | None:
        if not (image := self._photos.of(message)):
            return None
        side = self._room * {"image": 0.92, "sticker": 0.33}.get(message.type, 0.6)
        scale = min(side / image.width, side * 0.9 / image.height, 0.75)  # a small picture would only blur
        return Row(image, image.width * scale, image.height * scale + 6)

    def _reaction(self, reaction: dict[str, object]) -> str:
        count = reaction.get("count", 1)
        return f"{reaction['emoji']}{'' if count == 1 else self._wording.number(count)}"


def _row(line: Line, colour: str = INK) -> Row:
    return Row(line, line.width, line.size * LEADING, colour)
