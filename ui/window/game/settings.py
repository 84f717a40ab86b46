"""Defines the Games page of Settings: the link's switch, and what a game needs to connect."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from agent.operations.game import HOST, token_of
from ui.window.models.services import Services
from ui.window.phrases import explained, said
from ui.window.settings.form import Form
from ui.window.widgets import Button, IconButton, Label, TextField, column, confirm, frame, row, toast

LINK_SETTINGS = ("game_link", "link_port", "link_near")


class GamesPage(QWidget):
    def __init__(self, services: Services, form: Form) -> None:
        super().__init__()
        self._services = services
        self._switch, self._port, near = (form.rows[name] for name in LINK_SETTINGS)
        self.status = Label("", "strong")
        self.fields = {
            "host": TextField(self.tr("Host")),
            "port": TextField(self.tr("Port in use")),
            "token": TextField(self.tr("Token")),
        }
        details = column(self.status, spacing=6)
        for field in self.fields.values():
            field.setReadOnly(True)
            field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            title = Label(field.accessibleName(), wrap=False)
            title.setMinimumWidth(services.theme.scaled(80))
            name = self.tr("Copy: {what}").format(what=field.accessibleName())
            copy = IconButton(services.theme, "copy", name, partial(self._copy, field), 34)
            details.addLayout(row(title, field, copy, spacing=4))
        warning = Label(self.tr("Whoever has the token can talk to your personas and read their profiles."), "hint")
        details.addLayout(row(warning, Button(self.tr("New token"), self._ask_to_renew)))
        self._details = frame("content", details)
        self.setLayout(column(self._switch, self._details, self._port, near, spacing=12))
        for signal in (self._switch.changed, self._port.changed, services.link.changed):
            signal.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        link = self._services.link
        self._details.setVisible(self._switch.value)
        if not self._switch.value:
            return
        if link.failure:
            self.status.show_text(said(link.failure), "danger")
        elif link.address:
            self.status.show_text(self.tr("A game can connect now."), "strong")
        elif self._services.settings.current.game_link:
            self.status.show_text(self.tr("Starting…"), "strong")
        else:
            self.status.show_text(self.tr("It starts when you save."), "strong")
        self.fields["host"].setText(HOST)
        self.fields["port"].setText(str(link.address.port if link.address else self._port.value or ""))
        self._show_token(renew=False)

    def _show_token(self, renew: bool) -> None:
        try:
            self.fields["token"].setText(token_of(self._services.home.folder, renew))
        except OSError as error:
            self.status.show_text(explained(error), "danger")
        self.fields["token"].setCursorPosition(0)

    def _copy(self, field: TextField) -> None:
        QApplication.clipboard().setText(field.text())
        toast(self, self.tr("Copied."))

    def _ask_to_renew(self) -> None:
        text = self.tr("Games that have the old one can't connect until you give them the new one.")
        confirm(self._services.theme, self, self.tr("Replace the token?"), text, self.tr("Replace"), self._renew)

    def _renew(self) -> None:
        self._show_token(renew=True)
        self._services.link.restart()
