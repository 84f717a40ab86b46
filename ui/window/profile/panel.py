"""Defines the profile column: a heading, and its sections in a scrolling list."""

from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea

from ui.window.profile.section import EDGE, Host, Section, side_margins
from ui.window.widgets import IconButton, Label, column, frame, row

WIDTH = 330


class ProfilePanel(QFrame):
    """Follows the open chat, and reads nothing while it is hidden."""

    close_requested = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self.setAccessibleName(self.tr("Profile"))
        self._services, theme = host.services, host.services.theme
        self._host = host
        self._sections: list[Section[Any]] = []
        self.scroller = QScrollArea()
        self.scroller.setProperty("role", "scroll")
        self.scroller.setAccessibleName(self.tr("Profile"))
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setWidgetResizable(True)
        self.setFocusProxy(self.scroller)
        title = Label(self.tr("Profile"), "strong")
        title.setMinimumHeight(max(53, theme.scaled(40) + 13))
        edit = IconButton(theme, "edit", self.tr("Edit profile"), self._edit)
        close = IconButton(theme, "close", self.tr("Close profile"), self.close_requested.emit)
        heading = row(title, edit, close, spacing=0, margins=side_margins(self, EDGE, 6))
        self.setLayout(column(heading, self.scroller, spacing=0))
        self._refresh_timer = QTimer(self, singleShot=True, interval=0)
        self._refresh_timer.timeout.connect(self.refresh)
        self._services.chats.changed.connect(self._refresh_timer.start)
        self._services.chats.opened.connect(self._start_over)

    def refresh(self) -> None:
        if self.isVisible() and (chat := self._services.chats.current):
            for section in self._sections:
                section.show_chat(chat)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._sections:  # made at first sight, so that the window opens sooner
            from ui.window.profile.sections import SECTIONS

            self._sections = [kind(self._host) for kind in SECTIONS]
            self.scroller.setWidget(frame("content", column(*self._sections, None, spacing=0)))
        self.refresh()

    def _start_over(self) -> None:
        self.refresh()
        self.scroller.verticalScrollBar().setValue(0)

    def _edit(self) -> None:
        from ui.window.profile.editing import ProfileSheet

        if chat := self._services.chats.current:
            ProfileSheet(self._services, self, chat).open()
