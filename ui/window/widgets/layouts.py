"""Builds and empties layouts."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from ui.window.widgets.fields import DropDown, Label, TextField

Item = QWidget | QLayout | int | None
Box = TypeVar("Box", bound=QBoxLayout)


def frame(role: str, layout: QLayout | None = None) -> QFrame:
    """Returns a styled frame. `role` is pane, card, popup or rule."""
    result = QFrame()
    result.setProperty("role", role)
    if layout is not None:
        result.setLayout(layout)
    return result


def row(*items: Item, spacing: int = 8, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QHBoxLayout:
    """Returns a row in which a number is a gap and None a stretch. Wrapped labels and fields share the spare width."""
    layout = _filled(QHBoxLayout(), items, spacing, margins)
    for index, item in enumerate(items):
        if isinstance(item, QLayout | DropDown | TextField) or (isinstance(item, Label) and item.wordWrap()):
            layout.setStretch(index, 1)
    return layout


def column(*items: Item, spacing: int = 8, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margins)


def grid(cells: Sequence[QWidget | QLayout], columns: int, spacing: int) -> QGridLayout:
    """Returns a grid of equally wide columns, filled row by row."""
    layout = QGridLayout()
    layout.setSpacing(spacing)
    for place, cell in enumerate(cells):
        if isinstance(cell, QLayout):
            layout.addLayout(cell, *divmod(place, columns))
        else:
            layout.addWidget(cell, *divmod(place, columns))
    for place in range(columns):
        layout.setColumnStretch(place, 1)
    return layout


def scroll_area(content: QWidget) -> QScrollArea:
    """Returns a frameless area that scrolls its content vertically, and takes no focus."""
    area = QScrollArea()
    area.setProperty("role", "scroll")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidgetResizable(True)
    area.setWidget(content)
    return area


def clear_layout(layout: QLayout) -> None:
    """Removes and deletes all that a layout holds."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear_layout(inner)
            inner.deleteLater()


def _filled(layout: Box, items: Sequence[Item], spacing: int, margins: tuple[int, int, int, int]) -> Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout
