"""Shows where a link really leads before it is opened."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QMouseEvent, QPainter, QPaintEvent, QTextOption
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPlainTextEdit, QPushButton, QVBoxLayout, QWidget

from ui.window.look.theme import Theme
from ui.window.messages.cover import Cover
from ui.window.messages.opening import spelled_out


class LinkPrompt(Cover):
    def __init__(self, theme: Theme, url: QUrl, opener: QWidget) -> None:
        super().__init__(opener)
        self._theme = theme
        self._url = url
        colors = theme.colors
        self._card = card = QFrame(self)
        card.setFixedWidth(min(theme.scaled(340), self.width() - 24))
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
        self.address = QPlainTextEdit(spelled_out(bare), readOnly=True)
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
        self.cancel_button.clicked.connect(self.close)
        self.open_button.clicked.connect(self._follow)
        buttons = QHBoxLayout()
        buttons.addStretch()
        for button in (self.cancel_button, self.open_button):
            button.setFont(theme.font(14, bold=True))
            button.setCursor(Qt.CursorShape.PointingHandCursor)
            buttons.addWidget(button)
        column = QVBoxLayout(card)
        column.setContentsMargins(20, 16, 20, 10)
        column.setSpacing(12)
        column.addWidget(title)
        column.addWidget(self.address)
        column.addLayout(buttons)
        QVBoxLayout(self).addWidget(card, alignment=Qt.AlignmentFlag.AlignCenter)

    def open(self) -> None:
        super().open()
        self.open_button.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._theme.colors.veil)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._card.geometry().contains(event.position().toPoint()):
            self.close()

    def _follow(self) -> None:
        QDesktopServices.openUrl(self._url)
        self.close()
