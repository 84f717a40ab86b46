"""Defines the page of the window's own preferences, which take effect at once."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ui.window.language import interface_languages, own_name
from ui.window.look import dates
from ui.window.look.theme import TEXT_SIZES
from ui.window.models.services import Services
from ui.window.passcode.sheets import open_passcode
from ui.window.widgets import Button, DropDown, Label, Switch, column, row


class AppearancePage(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        theme, now = services.theme, services.preferences
        modes = [("system", self.tr("As the system")), ("day", self.tr("Day")), ("night", self.tr("Night"))]
        sizes = [(size, dates.number(size)) for size in TEXT_SIZES]
        languages = [("", self.tr("As the system")), *((code, own_name(code)) for code in interface_languages())]
        self.choices = {
            "theme": DropDown(theme, self.tr("Theme"), modes, theme.mode),
            "text_size": DropDown(theme, self.tr("Text size"), sizes, theme.text_size),
            "language": DropDown(theme, self.tr("Language"), languages, now.language),
        }
        self.switches = {
            "notifications": Switch(theme, self.tr("Desktop notifications"), now.notifications),
            "notification_text": Switch(theme, self.tr("Show the name and text in them"), now.notification_text),
        }
        layout = column(spacing=10)
        for name, choice in self.choices.items():
            choice.chosen.connect(lambda value, name=name: services.prefer(**{name: value}))
            layout.addLayout(row(Label(choice.accessibleName()), choice))
        layout.addWidget(Label(self.tr("The translations were made by a language model."), "hint"))
        for name, switch in self.switches.items():
            switch.toggled.connect(lambda on, name=name: services.prefer(**{name: on}))
            layout.addWidget(switch)
        state = self.tr("A passcode locks your chats.") if services.has_passcode else self.tr("There is no passcode.")
        layout.addLayout(row(Label(state), Button(self.tr("Passcode…"), partial(open_passcode, services, self))))
        self.setLayout(layout)
