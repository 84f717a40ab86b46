"""Lays out a message's wrapped text, with formatting, links and spoilers. Nothing in it is parsed as markup."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, QTextBoundaryFinder, QUrl
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from ui.window.look import fonts
from ui.window.look.drawing import fill_rounded
from ui.window.look.palette import faded
from ui.window.look.plain import right_to_left
from ui.window.messages import opening
from ui.window.messages.extras import get_number, get_str
from ui.window.messages.text_line import SizedFont, find_emoji

_LINKS = ("link", "text_link", "email")
# One for one, so that offsets hold. Qt draws control characters as boxes.
_BLANKS = dict.fromkeys([*range(10), *range(11, 32), 0x7F], " ") | {0x2028: "\n", 0x2029: "\n"}


@dataclass(slots=True)
class Link:
    start: int
    end: int
    shown: str
    url: QUrl


@dataclass(slots=True)
class _Paragraph:
    layout: QTextLayout
    start: int
    length: int
    top: int
    from_right: bool
    width: float
    left: float = 0


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _between(text: str, start: int, end: int) -> str:
    return text.encode("utf-16-le", "surrogatepass")[2 * start : 2 * end].decode("utf-16-le", "ignore")


class RichText:
    """Wraps paragraphs, each in the direction of its first letter. Offsets are in UTF-16 units, as Qt counts."""

    def __init__(
        self,
        text: str,
        font: SizedFont,
        limit: float,
        accent: QColor,
        entities: Sequence[dict[str, object]] = (),
        *,
        revealed: bool = False,
        centred: bool = False,
    ) -> None:
        self.text = text
        self.links: list[Link] = []
        self.spoilers: list[tuple[int, int]] = []
        self.height = 0
        self._font = font
        self._formats: list[tuple[int, int, QTextCharFormat]] = []
        self._paragraphs: list[_Paragraph] = []
        self._read(entities, accent, revealed)
        self.from_right = right_to_left(text)
        start = 0
        for line in text.translate(_BLANKS).split("\n"):
            self._add(line, start, limit, centred)
            start += _units(line) + 1
        self.length = start - 1
        self.width = math.ceil(max(paragraph.width for paragraph in self._paragraphs))
        for paragraph in self._paragraphs:
            paragraph.left = (self.width - limit) * (0.5 if centred else paragraph.from_right)

    def last_line_width(self, from_right: bool) -> float:
        """Returns how far the last line extends, measured from one side of the text."""
        last = self._paragraphs[-1]
        if last.from_right != from_right:
            return self.width
        return last.layout.lineAt(last.layout.lineCount() - 1).naturalTextWidth()

    def paint(self, painter: QPainter, corner: QPointF, color: QColor) -> None:
        painter.setPen(color)
        for paragraph in self._paragraphs:
            paragraph.layout.draw(painter, corner + QPointF(paragraph.left, paragraph.top))
        for start, end in self.spoilers:
            for box in self.boxes(start, end):
                fill_rounded(painter, box.translated(corner).adjusted(0, 2, 0, -1), faded(color, 0.22), 4)

    def boxes(self, start: int, end: int) -> Iterator[QRectF]:
        """Yields what a range covers: one box for each run of a font or direction in each line."""
        for paragraph in self._paragraphs:
            if start >= paragraph.start + paragraph.length or end <= paragraph.start:
                continue
            for index in range(paragraph.layout.lineCount()):
                line = paragraph.layout.lineAt(index)
                first = max(start - paragraph.start, line.textStart())
                last = min(end - paragraph.start, line.textStart() + line.textLength())
                runs = [run.boundingRect() for run in line.glyphRuns(first, last - first)] if first < last else []
                top = paragraph.top + index * self._font.height
                for left, right in _joined([(run.left(), run.right()) for run in runs]):
                    yield QRectF(paragraph.left + left, top, right - left, self._font.height)

    def offset_at(self, point: QPointF) -> int:
        if point.y() < 0:
            return 0
        if point.y() >= self.height:
            return self.length
        paragraph = next(each for each in reversed(self._paragraphs) if each.top <= point.y())
        line = paragraph.layout.lineAt(int((point.y() - paragraph.top) // self._font.height))
        return paragraph.start + line.xToCursor(point.x() - paragraph.left)

    def word_at(self, offset: int) -> tuple[int, int]:
        finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Word, self.text)
        finder.setPosition(min(offset, self.length - 1))
        end = finder.toNextBoundary()
        return max(0, finder.toPreviousBoundary()), end

    def between(self, start: int, end: int) -> str:
        return _between(self.text, start, end)

    def _read(self, entities: Sequence[dict[str, object]], accent: QColor, revealed: bool) -> None:
        hidden = QTextCharFormat()
        hidden.setForeground(QColor(0, 0, 0, 0))
        for kind, first, last, href in self._spans(entities):
            start, end = _units(self.text[:first]), _units(self.text[:last])
            shown = self.text[first:last]
            if kind == "spoiler" and not revealed:
                self.spoilers.append((start, end))
            elif kind in _LINKS:
                taken = any(link.start < end and start < link.end for link in self.links)
                if not taken and (url := opening.link_target(href or shown)):
                    self.links.append(Link(start, end, shown, url))
                    self._formats.append((start, end, _format("link", accent)))
            else:
                self._formats.append((start, end, _format(kind, accent)))
        # Colour emoji ignore the pen, so those under a spoiler are made blank as well.
        self._formats += [(start, end, hidden) for start, end in self.spoilers]

    def _spans(self, entities: Sequence[dict[str, object]]) -> Iterator[tuple[str, int, int, str]]:
        for entity in entities:
            first = int(get_number(entity, "start"))
            last = min(len(self.text), first + int(get_number(entity, "length")))
            if 0 <= first < last:
                yield get_str(entity, "type"), first, last, get_str(entity, "href")
        for match in opening.ADDRESS.finditer(self.text) if "." in self.text else ():
            unopened = match[0].endswith(")") and "(" not in match[0]
            yield "link", match.start(), match.start() + len(match[0].rstrip(")") if unopened else match[0]), ""

    def _add(self, text: str, start: int, limit: float, centred: bool) -> None:
        length = _units(text)
        has_letters = any(map(str.isalpha, text))
        from_right = right_to_left(text) if has_letters else self.from_right
        option = QTextOption()
        side = Qt.AlignmentFlag.AlignRight if from_right else Qt.AlignmentFlag.AlignLeft
        option.setAlignment(Qt.AlignmentFlag.AlignHCenter if centred else side | Qt.AlignmentFlag.AlignAbsolute)
        option.setTextDirection(Qt.LayoutDirection.RightToLeft if from_right else Qt.LayoutDirection.LeftToRight)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        ranges = [
            _range(max(first - start, 0), min(last - start, length), style)
            for first, last, style in self._formats
            if first < start + length and last > start
        ]
        for first, size, _ in list(find_emoji(text)):
            if any(low <= start + first < high for low, high in self.spoilers):
                text = _between(text, 0, first) + "_" * size + _between(text, first + size, length)
            else:
                ranges.append(_range(first, first + size, _emoji_format(self._font)))
        layout = QTextLayout(text, self._font.qfont)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.setFormats(ranges)
        width, y = 0.0, 0
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(limit)
            # Fallback fonts are taller than ours; a fixed baseline keeps the lines evenly spaced.
            line.setPosition(QPointF(0, y + self._font.baseline - line.ascent()))
            width = max(width, line.naturalTextWidth())
            y += self._font.height
        layout.endLayout()
        self._paragraphs.append(_Paragraph(layout, start, length, self.height, from_right, width))
        self.height += y


def _joined(spans: list[tuple[float, float]]) -> list[tuple[float, float]]:
    joined: list[tuple[float, float]] = []
    for left, right in sorted(spans):
        if joined and left <= joined[-1][1] + 1:
            joined[-1] = (joined[-1][0], max(right, joined[-1][1]))
        else:
            joined.append((left, right))
    return joined


def _range(start: int, end: int, style: QTextCharFormat) -> QTextLayout.FormatRange:
    span = QTextLayout.FormatRange()
    span.start, span.length, span.format = start, end - start, style
    return span


def _emoji_format(font: SizedFont) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFontFamilies([fonts.EMOJI])
    style.setProperty(QTextCharFormat.Property.FontPixelSize, round(font.qfont.pixelSize() * 15 / 13))
    return style


def _format(kind: str, accent: QColor) -> QTextCharFormat:
    style = QTextCharFormat()
    match kind:
        case "bold":
            style.setFontWeight(QFont.Weight.DemiBold)
        case "italic":
            style.setFontItalic(True)
        case "underline":
            style.setFontUnderline(True)
        case "strikethrough":
            style.setFontStrikeOut(True)
        case "code" | "pre":
            style.setFontFamilies(fonts.MONOSPACE)
            style.setBackground(faded(accent, 0.1))
        case "blockquote":
            style.setFontItalic(True)
            style.setBackground(faded(accent, 0.1))
        case "link" | "mention" | "mention_name" | "hashtag" | "cashtag" | "bot_command":
            style.setForeground(accent)
    return style
