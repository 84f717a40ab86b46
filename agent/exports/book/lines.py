"""Breaks text into lines of shaped runs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import regex

from agent.exports.book.bidi import levels_of, visual_order
from agent.exports.book.fonts import Fonts, Run, Style

# One character takes the place of each, so that the offsets of formatting still hold.
_BLANK = regex.compile(r"[\t\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\p{Cs}\u2000-\u200a\u202f\u205f]")
_EMBEDDING = regex.compile("[\u202a-\u202e\u2066-\u2069]")
_WIDE = r"\p{Han}\p{Hiragana}\p{Katakana}\p{ExtPict}\p{Regional_Indicator}"
_OPENING, _CLOSING = "（「『《〈【“", "，。、！？；：）」』》〉】”…ー～,.!?"
# A line may break after spaces, and around an ideograph or an emoji, but never strands their punctuation.
_WORD = regex.compile(
    rf" +|[{_OPENING}]*(?=[{_WIDE}])\X[{_CLOSING}]{{0,3}}|(?:(?![ {_WIDE}]|[{_OPENING}][{_WIDE}])\X){{1,200}}|\X"
)
_STYLES: dict[str, Style] = {"bold": "bold", "italic": "italic"}

_Piece = tuple[int, Run]  # with its level


class Line(NamedTuple):
    runs: list[Run]  # from left to right
    width: float  # in points
    size: float
    right_to_left: bool


class Typesetter:
    def __init__(self, fonts: Fonts, right_to_left: bool) -> None:
        self._fonts, self._right_to_left = fonts, right_to_left

    def line(self, text: str, size: float, width: float, style: Style = "regular") -> Line:
        """Returns one line, which ends in an ellipsis if the text is too long."""
        text = " ".join(text[:300].split())
        while len(lines := self.lines(text, size, width, style)) > 1 and len(text) > 2:
            text = text[: min(len(text) - 2, len(text) * 2 // len(lines))].rstrip() + "…"
        return lines[0] if lines else Line([], 0, size, False)

    def balanced(self, text: str, size: float, width: float, style: Style) -> list[Line]:
        """Returns as few lines as fit, of about one length."""
        lines = self.lines(text, size, width, style)
        while len(lines) > 1 and len(narrower := self.lines(text, size, width := width * 0.95, style)) == len(lines):
            if max(line.width for line in narrower) < sum(line.width for line in lines) / len(lines):
                break
            lines = narrower
        return lines

    def lines(
        self, text: str, size: float, width: float, style: Style = "regular", entities: Sequence[Mapping[str, Any]] = ()
    ) -> list[Line]:
        text = _EMBEDDING.sub("\u2060", _BLANK.sub(" ", text))
        styles = [style] * len(text)
        for entity in entities:
            if entity["type"] in _STYLES:
                span = slice(entity["start"], entity["start"] + entity["length"])
                styles[span] = [_STYLES[entity["type"]]] * len(styles[span])
        lines, start = [], 0
        for ended in text.splitlines(keepends=True):
            paragraph = ended.splitlines()[0]
            base, levels = levels_of(paragraph, self._right_to_left and not any(map(str.isalnum, paragraph)))
            marks = list(zip(levels, styles[start : start + len(paragraph)], strict=True))
            for pieces in self._filled(paragraph, marks, width / size):
                runs = [pieces[place][1] for place in visual_order([level for level, _ in pieces])]
                lines.append(Line(runs, _width(pieces) * size, size, bool(base)))
            start += len(ended)
        return lines

    def _filled(self, text: str, marks: list[tuple[int, Style]], room: float) -> Iterator[list[_Piece]]:
        line: list[_Piece] = []
        gap: list[_Piece] = []
        used = 0.0
        for blank, pieces in self._words(text, marks, room):
            if blank:
                gap += pieces
                continue
            if used + _width(gap + pieces) > room:
                if line:
                    yield line
                line, gap, used = [], [], 0
            line += gap + pieces
            used += _width(gap + pieces)
            gap = []
        yield line

    def _words(self, text: str, marks: list[tuple[int, Style]], room: float) -> Iterator[tuple[bool, list[_Piece]]]:
        """Yields what stays on one line, and whether it is blank. A word that is wider than a line comes apart."""
        for word in _WORD.finditer(text):
            pieces = self._pieces(text, marks, *word.span())
            if _width(pieces) <= room or word[0].isspace():
                yield word[0].isspace(), pieces
            else:
                for part in regex.finditer(r"\X{1,4}", text, pos=word.start(), endpos=word.end()):
                    yield False, self._pieces(text, marks, *part.span())

    def _pieces(self, text: str, marks: list[tuple[int, Style]], start: int, end: int) -> list[_Piece]:
        pieces = []
        for (level, style), alike in groupby(marks[start:end]):
            stop = start + len(list(alike))
            pieces += [(level, run) for run in self._fonts.runs(text[start:stop], style, level % 2 == 1)]
            start = stop
        return pieces


def _width(pieces: list[_Piece]) -> float:
    return sum(run.width for _, run in pieces)
