"""Shows how to bring a chat in, or an invitation to pick one, while no chat is open."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

import assets
from ui.window.importing.guide import numbered
from ui.window.importing.launcher import ImportLauncher
from ui.window.look.theme import Theme
from ui.window.messages.wallpaper import Wallpaper
from ui.window.widgets import Button, IconButton, Label, column, frame, row
from ui.window.widgets.layouts import scroll_area


class Welcome(QWidget):
    drawer_requested = Signal()

    def __init__(self, theme: Theme, launcher: ImportLauncher) -> None:
        super().__init__()
        self._wallpaper = Wallpaper(theme, self)
        self.menu_button = IconButton(theme, "menu", self.tr("Main menu"), self.drawer_requested.emit)
        self._card = self._make_card(launcher)
        self.menu_button.setParent(self._card)
        self._pill = Label(self.tr("Select a chat to start messaging"), "pill", wrap=False)
        across = row(None, self._card, self._pill, None, spacing=0)
        across.setStretchFactor(self._card, 100)
        scroller = scroll_area(frame("content", column(None, across, None, margins=(12, 12, 12, 12))))
        self.setLayout(column(scroller))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_empty(self, empty: bool) -> None:
        self._card.setVisible(empty)
        self._pill.setVisible(not empty)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._wallpaper.paint(painter, self.size())

    def _make_card(self, launcher: ImportLauncher) -> QWidget:
        logo = QLabel()
        logo.setPixmap(QIcon(str(assets.FOLDER / "icons" / "app.png")).pixmap(64, 64))
        title = Label(self.tr("Bring in a chat with someone you miss"), "title")
        also = self.tr("WhatsApp, Messenger, Signal, SMS and many others work too, and so do screenshots.")
        others = Label(also, "hint")
        demo_hint = Label(self.tr("The demo is fiction: two made-up people."), "hint")
        for each in (logo, title, others, demo_hint):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        texts = [
            self.tr("Open the chat in Telegram Desktop, on a computer."),
            self.tr(
                "In its three-dot menu choose “Export chat history”. Tick voice and video messages, and choose JSON."
            ),
            self.tr("Drop the export's whole folder anywhere on this window."),
        ]
        guide = column(others, row(None, Button(self.tr("How do I get my chat?"), launcher.explain), None), spacing=0)
        files = Button(self.tr("Choose files…"), launcher.pick_files, "primary")
        pickers = row(None, files, Button(self.tr("Choose a folder…"), launcher.pick_folder), None, spacing=6)
        self.demo_button = Button(self.tr("Try the demo"), launcher.demo)
        demo = column(row(None, self.demo_button, None), demo_hint, spacing=0)
        layout = column(logo, title, 2, numbered(texts), 2, pickers, guide, frame("rule"), demo, spacing=11)
        layout.setContentsMargins(26, 22, 26, 18)
        card = frame("card", layout)
        card.setMaximumWidth(440)
        return card
