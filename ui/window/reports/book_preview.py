"""Shows a book's first pages, one at a time."""

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.window.look import dates
from ui.window.look.drawing import fill_rounded, smooth_painter
from ui.window.look.theme import Theme
from ui.window.widgets import IconButton, Label, column, row

_SHAPE = QSizeF(148, 210)  # of A5 and of A4
_MARGIN = 12


class _Paper(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.image, self.note, self.stale = QImage(), "", False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(150, 260)

    def sizeHint(self) -> QSize:
        return QSize(self._theme.scaled(330), self._theme.scaled(450))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, room = self._theme.colors, self.rect().toRectF().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        with smooth_painter(self) as painter:
            fill_rounded(painter, self.rect(), colors.search_field, 10)
            if self.image.isNull():
                painter.setPen(colors.secondary)
                painter.setFont(self._theme.font(13))
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.note)
                return
            page = QRectF(room.topLeft(), _SHAPE.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
            page.moveCenter(room.center())
            box = page.toRect()
            # The painter's own scaling would skip pixels, and break thin letters.
            scaled = self.image.scaled(
                box.size() * self.devicePixelRatio(), mode=Qt.TransformationMode.SmoothTransformation
            )
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(0.55 if self.stale else 1)
            painter.drawImage(box, scaled)


class PagePreview(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.pages: list[bytes] = []
        self.place = 0
        self.paper = _Paper(theme)
        self.paper.setAccessibleName(self.tr("Preview"))
        self._caption = Label("", "hint")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._earlier = IconButton(theme, "left", self.tr("Previous page"), lambda: self.turn(self.place - 1), 32)
        self._later = IconButton(theme, "right", self.tr("Next page"), lambda: self.turn(self.place + 1), 32)
        self.setLayout(column(self.paper, row(self._earlier, self._caption, self._later), spacing=4))
        self.show_pages([])

    def wait(self) -> None:
        """Dims the page until new ones come."""
        self.paper.stale, self.paper.note = True, self.tr("Making the preview…")
        self.paper.update()

    def show_pages(self, pages: list[bytes], note: str = "") -> None:
        """Shows PNG files, or the note if there are none."""
        self.pages, self.paper.stale, self.paper.note = pages, False, note
        self.paper.setAccessibleDescription(note)
        self.turn(self.place)

    def turn(self, place: int) -> None:
        self.place = max(0, min(place, len(self.pages) - 1))
        self.paper.image = QImage.fromData(self.pages[self.place]) if self.pages else QImage()
        self.paper.update()
        caption = self.tr("Preview: page {page} of the first {count}")
        numbers = {"page": dates.number(self.place + 1), "count": dates.number(len(self.pages))}
        self._caption.setText(caption.format(**numbers) if self.pages else "")
        self._earlier.setEnabled(self.place > 0)
        self._later.setEnabled(self.place < len(self.pages) - 1)
