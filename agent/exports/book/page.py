"""Draws on one page. Lengths are points, from its top left corner."""

from agent.exports.book.fonts import EMOJI_WIDTH
from agent.exports.book.lines import Line
from agent.exports.book.pdf import Image, Pdf

INK, QUIET, ACCENT, RULE = "1c2227", "66727c", "2b6f9e", "c9d2d9"
LEADING = 1.45  # a line's height, in ems

Box = tuple[float, float, float, float]  # left, top, width and height


class Page:
    def __init__(self, pdf: Pdf, width: float, height: float) -> None:
        self.number = pdf.reserve()
        self._pdf, self._width, self._height = pdf, width, height
        self._drawing: list[str] = []
        self._images: set[int] = set()
        self._links: list[str] = []

    def text(self, line: Line, left: float, top: float, colour: str = INK) -> None:
        size, baseline = line.size, top + line.size * 1.08
        place = f"{size:.2f} 0 0 {size:.2f} {left:.2f} {self._height - baseline:.2f} Tm"
        self._drawing.append(f"{_fill(colour)} BT {place} {' '.join(run.drawing for run in line.runs)} ET")
        for run in line.runs:
            if run.shapes:
                origin = f"{left:.2f} {self._height - baseline:.2f}"
                self._drawing.append(f"q {size:.2f} 0 0 {size:.2f} {origin} cm {run.shapes}Q")
            if run.emoji:
                width = EMOJI_WIDTH * size * 0.96
                height = width * run.emoji.height / run.emoji.width
                self.image(run.emoji, (left + size * 0.026, baseline - height * 0.8, width, height))
            left += run.width * size

    def centred(self, lines: list[Line], top: float, colour: str = INK) -> float:
        """Draws lines down the middle, and returns where they end."""
        for line in lines:
            self.text(line, (self._width - line.width) / 2, top, colour)
            top += line.size * LEADING
        return top

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        self._drawing.append(f"{_fill(colour)} {self._outline(box, radius)} f")

    def tail(self, edge: float, bottom: float, way: int, colour: str) -> None:
        """Draws a bubble's tail, which points left if `way` is -1 and right if it is 1."""
        shape = "-8 0 m -8 9 l 0 9 l 0 4 1.5 1.5 5 0 c f"
        self._drawing.append(f"q {_fill(colour)} {way} 0 0 1 {edge:.2f} {self._height - bottom:.2f} cm {shape} Q")

    def image(self, image: Image, box: Box, radius: float = 0) -> None:
        left, top, width, height = box
        clip = f"{self._outline(box, radius)} W n " if radius else ""
        place = f"{width:.2f} 0 0 {height:.2f} {left:.2f} {self._height - top - height:.2f} cm"
        self._drawing.append(f"q {clip}{place}/I{image.number} Do Q")
        self._images.add(image.number)

    def link(self, top: float, height: float, page: int) -> None:
        area = f"0 {self._height - top - height:.2f} {self._width} {self._height - top:.2f}"
        self._links.append(f"<</Type/Annot/Subtype/Link/Rect[{area}]/Border[0 0 0]/Dest[{page} 0 R/Fit]>>")

    def write(self, parent: int, fonts: int) -> None:
        images = "".join(f"/I{number} {number} 0 R" for number in sorted(self._images))
        contents = self._pdf.packed("\n".join(self._drawing).encode("ascii"))
        self._pdf.add(
            f"/Type/Page/Parent {parent} 0 R/MediaBox[0 0 {self._width} {self._height}]/Contents {contents} 0 R"
            f"/Resources<</Font {fonts} 0 R/XObject<<{images}>>>>/Annots[{''.join(self._links)}]",
            self.number,
        )

    def _outline(self, box: Box, radius: float) -> str:
        left, top, width, height = box
        right, high, low = left + width, self._height - top, self._height - top - height
        far = min(radius, width / 2, height / 2)
        near = far * 0.448  # from a corner to the handles of a quarter circle
        steps = [
            ("m", left + far, low),
            ("l", right - far, low),
            ("c", right - near, low, right, low + near, right, low + far),
            ("l", right, high - far),
            ("c", right, high - near, right - near, high, right - far, high),
            ("l", left + far, high),
            ("c", left + near, high, left, high - near, left, high - far),
            ("l", left, low + far),
            ("c", left, low + near, left + near, low, left + far, low),
        ]
        return " ".join(f"{' '.join(f'{value:.2f}' for value in values)} {verb}" for verb, *values in steps)


def _fill(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour)) + " rg"
