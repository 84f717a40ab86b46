"""Round buttons for the look editor: a colour to pick, or a face to preview."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap

from ui.window.look.theme import Theme
from ui.window.widgets.buttons import Painted


class Swatch(Painted):
    """A disc of colour, or of `picture` once that is set, with a ring while chosen."""

    def __init__(self, theme: Theme, name: str, size: int, action: Callable[[], object], colour: str = "") -> None:
        super().__init__(theme, name, action)
        self.picture: QPixmap | None = None
        self._colour = QColor(colour)
        self.setCheckable(True)
        self.setToolTip(name)
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, box = self.theme.colors, self.rect().toRectF()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.picture is None:
                painter.setPen(colors.scrollbar)
                painter.setBrush(self._colour)
                painter.drawEllipse(box.adjusted(4, 4, -4, -4))
            else:
                painter.drawPixmap(4, 4, self.picture)
            if self.isChecked() or self.lit:
                style = Qt.PenStyle.DotLine if self.hasFocus() else Qt.PenStyle.SolidLine
                painter.setPen(QPen(colors.accent if self.isChecked() else colors.secondary, 2, style))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(box.adjusted(1, 1, -1, -1))
