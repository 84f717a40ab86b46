"""Shows where a link really leads before it is opened."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextOption
from PySide6.QtWidgets import QFrame, QLabel, QPlainTextEdit, QPushButton, QVBoxLayout, QWidget

from ui.window.look.theme import Theme
from ui.window.messages.opening import ascii_url
from ui.window.widgets import column, row
from ui.window.widgets.overlay import Overlay


class LinkPrompt(Overlay):
    def __init__(self, theme: Theme, url: QUrl, opener: QWidget) -> None:
        super().__init__(theme, opener)
        colors = theme.colors
        card = QFrame(self)
        card.setFixedWidth(min(theme.scaled(340), self.window().width() - 24))
        card.setStyleSheet(
            f"QFrame {{ background: {colors.window.name()}; color: {colors.text.name()}; border-radius: 10px }}"
            f"QPlainTextEdit {{ background: {colors.search_field.name()}; border: none; padding: 4px }}"
            f"QPushButton {{ background: none; color: {colors.accent_text.name()}; border: none; outline: none;"
            " border-radius: 6px; padding: 8px 14px }"
            f"QPushButton:hover, QPushButton:focus {{ background: {colors.hover.name()} }}"
        )
        title = QLabel(self.tr("Open this link?"))
        title.setFont(theme.font(16, bold=True))
        # A user name before the host is the oldest way to disguise an address.
        bare = QUrl(url)
        bare.setAuthority(url.authority().rpartition("@")[2])
        self.address = QPlainTextEdit(ascii_url(bare), readOnly=True)
        self.address.setFont(theme.font(14))
        self.address.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.address.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.address.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.address.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Tall enough for the longest host name there can be.
        lines = min(10, len(self.address.toPlainText()) // 28 + 1)
        self.address.setFixedHeight(lines * self.address.fontMetrics().lineSpacing() + 20)
        self.address.setAccessibleName(self.tr("Address"))
        self.cancel_button, self.open_button = QPushButton(self.tr("Cancel")), QPushButton(self.tr("Open"))
        self.cancel_button.clicked.connect(self.dismiss)
        self.open_button.clicked.connect(lambda: self.dismiss_and(QDesktopServices.openUrl, url))
        for button in (self.cancel_button, self.open_button):
            button.setFont(theme.font(14, bold=True))
            button.setCursor(Qt.CursorShape.PointingHandCursor)
        buttons = row(None, self.cancel_button, self.open_button, spacing=12)
        card.setLayout(column(title, self.address, buttons, spacing=12, margins=(20, 16, 20, 10)))
        QVBoxLayout(self).addWidget(card, alignment=Qt.AlignmentFlag.AlignCenter)

    def open(self) -> None:
        super().open()
        self.open_button.setFocus()
