"""Fills the book's pages: the title page, the contents, and a chapter for each month."""

import math
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from agent.exports.book.bubbles import PADDING, Bubble
from agent.exports.book.lines import Typesetter
from agent.exports.book.page import ACCENT, LEADING, QUIET, RULE, Page
from agent.exports.book.pdf import Image, Pdf, references, string
from agent.exports.book.wording import Wording

_UNBROKEN = 0.25  # of a page: a bubble with more text than this may continue on the next
_PILL, _ENTRY, _HEADING = 3.3, 2.0, 6.5  # heights, in ems


class Paper(NamedTuple):
    width: float
    height: float
    margin: float  # wide enough for a binding on either side
    size: float  # of the text

    @property
    def room(self) -> float:
        return self.width - 2 * self.margin


PAPER = {"a5": Paper(419.53, 595.28, 48, 9.5), "a4": Paper(595.28, 841.89, 72, 11.5)}


class _Chapter(NamedTuple):
    page: int  # its object
    number: int  # as printed
    top: float


class Layout:
    """Each page is written when it is full. The contents come last, and take their place in front."""

    def __init__(self, pdf: Pdf, paper: Paper, setter: Typesetter, wording: Wording, months: list[str]) -> None:
        self._pdf, self._paper, self._setter, self._wording, self._months = pdf, paper, setter, wording, months
        self._tree, self._fonts = pdf.reserve(), pdf.reserve()
        self._top, self._bottom = paper.margin * 1.15, paper.height - paper.margin * 1.1
        self._listed = int((self._bottom - self._top) / paper.size - _HEADING) // int(_ENTRY)
        self._front = [self._blank() for _ in range(1 + math.ceil(len(months) / self._listed))]
        self._pages = [page.number for page in self._front]
        self._chapters: dict[str, _Chapter] = {}
        self._page: Page | None = None
        self._month, self._y = "", self._bottom
        self._day: date | None = None
        self.body_pages = 0

    def title_page(self, title: str, subtitle: str, dedication: str, portrait: Image | None) -> None:
        page, paper, lines = self._front[0], self._paper, self._setter.lines
        top = paper.height * (0.16 if portrait else 0.27)
        if portrait:
            side = paper.width * 0.3
            page.image(portrait, ((paper.width - side) / 2, top, side, side), side / 2)
            top += side + paper.size * 2.5
        size = paper.size * (2.7 if len(title) < 40 else 1.8)
        top = page.centred(self._setter.balanced(title, size, paper.room, "bold"), top) + paper.size
        page.box((paper.width / 2 - 20, top, 40, 1), ACCENT)
        top = page.centred(lines(subtitle, paper.size * 1.05, paper.room), top + paper.size * 1.5, QUIET)
        top, size = top + paper.size * 2, paper.size * 1.25
        while len(words := lines(dedication, size, paper.room * 0.85, "italic")) * size * LEADING > self._bottom - top:
            size *= 0.9
        page.centred(words, top + (self._bottom - top - len(words) * size * LEADING) * 0.45)

    def add(self, bubble: Bubble, month: str, day: date | None, starts_run: bool, ends_run: bool) -> None:
        """Places a bubble, on a new page if need be. A run is what one person sent in a row."""
        paper, rows = self._paper, bubble.rows
        heights = [row.height for row in rows]
        whole, start = sum(heights), 0
        pictured = any(isinstance(row.content, Image) for row in rows)
        breaks = whole > (self._bottom - self._top) * (0.7 if pictured else _UNBROKEN)
        needed = (sum(heights[:4]) if breaks else whole) + 2 * PADDING
        dated = day is not None and day != self._day
        needed += paper.size * _PILL * dated
        self._y += paper.size * (0.65 if starts_run else 0.22)
        if month not in self._chapters:
            self._open_chapter(month, needed)
        elif self._y + needed > self._bottom:
            self._turn()
        if day and dated:
            self._date(day)
        while True:
            stop, left = start, self._bottom - self._y - 2 * PADDING
            # The last row, which may hold only the time, never goes over alone.
            while stop < len(rows) and (stop == start or heights[stop] <= left or stop == len(rows) - 1):
                left -= heights[stop]
                stop += 1
            assert self._page
            edges = (paper.margin, paper.width - paper.margin)
            self._y = bubble.draw(self._page, range(start, stop), edges, self._y, ends_run)
            if (start := stop) == len(rows):
                return
            self._turn()

    def finish(self, title: str, embedded_fonts: Callable[[], str]) -> None:
        self._contents()
        for page in filter(None, [*self._front, self._page]):
            page.write(self._tree, self._fonts)
        self._pdf.add(embedded_fonts(), self._fonts)
        self._pdf.add(f"/Type/Pages/Kids{references(self._pages)}/Count {len(self._pages)}", self._tree)
        self._pdf.finish(
            f"/Pages {self._tree} 0 R/Outlines {self._bookmarks()} 0 R/Lang{string(self._wording.language)}"
            "/ViewerPreferences<</DisplayDocTitle true>>",
            title,
        )

    def _blank(self) -> Page:
        return Page(self._pdf, self._paper.width, self._paper.height)

    def _turn(self, headed: bool = True) -> None:
        if self._page:
            self._page.write(self._tree, self._fonts)
        page = self._page = self._blank()
        self._pages.append(page.number)
        self.body_pages += 1
        self._y = self._top
        if headed:
            self._small(page, self._month, self._paper.margin * 0.55)
        self._small(page, self._wording.number(len(self._pages)), self._paper.height - self._paper.margin * 0.75)

    def _small(self, page: Page, text: str, top: float) -> None:
        page.centred([self._setter.line(text, self._paper.size * 0.8, self._paper.room)], top, QUIET)

    def _open_chapter(self, month: str, needed: float) -> None:
        """Starts a month. It shares a page that is mostly empty, or a book of a few favourites would be sparse."""
        self._month, paper = month, self._paper
        if self._y > paper.height * 0.5 or self._y + paper.size * (_HEADING + 1) + needed > self._bottom:
            self._turn(headed=False)
        else:
            self._y += paper.size
        assert self._page
        self._chapters[month] = _Chapter(self._page.number, len(self._pages), self._y)
        self._y = self._heading(self._page, month, self._y)

    def _heading(self, page: Page, text: str, top: float) -> float:
        paper = self._paper
        end = page.centred([self._setter.line(text, paper.size * 2, paper.room, "bold")], top + paper.size * 1.5)
        page.box((paper.width / 2 - 14, end + paper.size * 0.6, 28, 1), ACCENT)
        return top + paper.size * _HEADING

    def _date(self, day: date) -> None:
        assert self._page
        self._day, paper = day, self._paper
        line = self._setter.line(self._wording.day(day), paper.size * 0.82, paper.room, "bold")
        top, reach = self._y + paper.size * 0.9, (paper.room - line.width) / 2 - paper.size
        for left in (paper.margin, paper.width - paper.margin - reach):
            self._page.box((left, top + line.size * 0.75, reach, 0.4), RULE)
        self._page.centred([line], top, QUIET)
        self._y += paper.size * _PILL

    def _contents(self) -> None:
        paper, backwards = self._paper, self._wording.right_to_left
        left, width = paper.margin + paper.room * 0.1, paper.room * 0.8
        for place, page in enumerate(self._front[1:]):
            top = self._heading(page, self._wording.words.contents, self._top)
            self._small(page, self._wording.number(place + 2), paper.height - paper.margin * 0.75)
            for month in self._months[place * self._listed : (place + 1) * self._listed]:
                chapter = self._chapters.get(month)  # a preview does not reach them all
                texts = [month, self._wording.number(chapter.number) if chapter else "…"][:: -1 if backwards else 1]
                first, second = (self._setter.line(text, paper.size * 1.05, width) for text in texts)
                page.text(first, left, top)
                page.text(second, left + width - second.width, top)
                leader = width - first.width - second.width - 12
                page.box((left + first.width + 6, top + first.size * 1.05, leader, 0.4), RULE)
                if chapter:
                    page.link(top, paper.size * _ENTRY, chapter.page)
                top += paper.size * _ENTRY

    def _bookmarks(self) -> int:
        root, marks = self._pdf.reserve(), [self._pdf.reserve() for _ in self._chapters]
        for place, (month, chapter) in enumerate(self._chapters.items()):
            neighbours = {"Prev": marks[:place][-1:], "Next": marks[place + 1 :][:1]}
            chain = "".join(f"/{key} {found[0]} 0 R" for key, found in neighbours.items() if found)
            target = f"[{chapter.page} 0 R/XYZ null {self._paper.height - chapter.top:.0f} null]"
            self._pdf.add(f"/Title{string(month)}/Parent {root} 0 R/Dest{target}{chain}", marks[place])
        return self._pdf.add(f"/Type/Outlines/First {marks[0]} 0 R/Last {marks[-1]} 0 R/Count {len(marks)}", root)
