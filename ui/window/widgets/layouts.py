"""Builds and empties layouts."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from ui.window.widgets.fields import Choice, Field, Label

Part = QWidget | QLayout | int | None
Box = TypeVar("Box", bound=QBoxLayout)


def frame(role: str, layout: QLayout | None = None) -> QFrame:
    """Returns a styled frame. `role` is pane, card, popup or rule."""
    made = QFrame()
    made.setProperty("role", role)
    if layout is not None:
        made.setLayout(layout)
    return made


def row(*parts: Part, spacing: int = 8, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QHBoxLayout:
    """Returns a row in which a number is a gap and None a stretch. Wrapped labels and fields share the spare width."""
    layout = _filled(QHBoxLayout(), parts, spacing, margins)
    for index, part in enumerate(parts):
        if isinstance(part, QLayout | Choice | Field) or (isinstance(part, Label) and part.wordWrap()):
            layout.setStretch(index, 1)
    return layout


def column(*parts: Part, spacing: int = 8, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def clear(layout: QLayout) -> None:
    """Removes and deletes all that a layout holds."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)
            inner.deleteLater()


def _filled(layout: Box, parts: Sequence[Part], spacing: int, margins: tuple[int, int, int, int]) -> Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
