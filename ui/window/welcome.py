"""What shows when no chat is open: how to bring one in, or an invitation to pick one."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

import assets
from ui.window.importing.intake import Intake
from ui.window.look import dates
from ui.window.look.theme import Theme
from ui.window.messages.wallpaper import Wallpaper
from ui.window.widgets import Button, IconButton, Label, column, frame, row


class Welcome(QWidget):
    drawer_requested = Signal()

    def __init__(self, theme: Theme, intake: Intake) -> None:
        super().__init__()
        self._wallpaper = Wallpaper(theme, self)
        self.menu_button = IconButton(theme, "menu", self.tr("Main menu"), self.drawer_requested.emit)
        self._card = self._make_card(intake)
        self.menu_button.setParent(self._card)
        self._pill = Label(self.tr("Select a chat to start messaging"), "pill", wrap=False)
        across = row(None, self._card, self._pill, None, spacing=0)
        across.setStretchFactor(self._card, 100)
        scroller = QScrollArea()
        scroller.setProperty("role", "scroll")
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidgetResizable(True)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setWidget(frame("content", column(None, across, None, margins=(12, 12, 12, 12))))
        self.setLayout(column(scroller))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_empty(self, empty: bool) -> None:
        self._card.setVisible(empty)
        self._pill.setVisible(not empty)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._wallpaper.paint(painter, self.size())

    def _make_card(self, intake: Intake) -> QWidget:
        logo = QLabel()
        logo.setPixmap(QIcon(str(assets.FOLDER / "icons" / "app.png")).pixmap(64, 64))
        title = Label(self.tr("Bring in a chat with someone you miss"), "title")
        others = Label(
            self.tr("HTML exports, WhatsApp exports, copied messages and screenshots work too. Drop or paste them."),
            "hint",
        )
        demo_hint = Label(self.tr("The demo is fiction: two made-up people."), "hint")
        for each in (logo, title, others, demo_hint):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        steps = column(spacing=8)
        texts = (
            self.tr("Open the chat in Telegram Desktop, on a computer."),
            self.tr("In its three-dot menu choose “Export chat history”, and set the format to JSON."),
            self.tr("Drop result.json, or its whole folder, anywhere on this window."),
        )
        for number, text in enumerate(texts, 1):
            badge = Label(dates.number(number), "step", wrap=False)
            badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
            step = row(badge, Label(text), spacing=12)
            step.setAlignment(badge, Qt.AlignmentFlag.AlignTop)
            steps.addLayout(step)
        pickers = row(None, Button(self.tr("Choose files…"), intake.pick_files, "primary"), spacing=6)
        pickers.addWidget(Button(self.tr("Choose a folder…"), intake.pick_folder))
        pickers.addStretch(1)
        self.demo_button = Button(self.tr("Try the demo"), intake.demo)
        demo = column(row(None, self.demo_button, None), demo_hint, spacing=0)
        layout = column(logo, title, 2, steps, 2, pickers, others, frame("rule"), demo, spacing=11)
        layout.setContentsMargins(26, 22, 26, 18)
        card = frame("card", layout)
        card.setMaximumWidth(440)
        return card
