"""Defines a list that makes its rows a page at a time, since thousands of widgets would stall the window."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from ui.window.widgets import Button, clear_layout, column

T = TypeVar("T")


class PagedList(QWidget, Generic[T]):
    """Shows rows `spacing` apart, and `gap` below them a button for more. If `growing`, each page is twice the last."""

    def __init__(
        self, make_row: Callable[[T], QWidget], page: int, spacing: int, gap: int, growing: bool = False
    ) -> None:
        super().__init__()
        self._make_row, self._page, self._growing = make_row, page, growing
        self._items: Sequence[T] = ()
        self._limit = page
        self._rows = column(spacing=spacing)
        self._more = Button(self.tr("Show more"), self._show_more)
        self.setLayout(column(self._rows, self._more, spacing=gap))

    def show_items(self, items: Sequence[T]) -> None:
        """Replaces the rows, as far as the user has paged, or hides the list if there are none."""
        self._items = items
        clear_layout(self._rows)
        self._add_rows()
        self.setVisible(bool(items))

    def _show_more(self) -> None:
        self._limit += self._page + (self._limit if self._growing else 0)
        self._add_rows()

    def _add_rows(self) -> None:
        for item in self._items[self._rows.count() : self._limit]:
            self._rows.addWidget(self._make_row(item))
        self._more.setVisible(len(self._items) > self._limit)
