"""Defines the Settings sheet: its tabs, saving, and the consent before anything is sent away."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from agent.settings import DECLARED, Settings
from ingest.common.errors import UserError
from ui.window.game.settings import LINK_SETTINGS, GamesPage
from ui.window.models.services import Services
from ui.window.phrases import explained, said
from ui.window.settings.appearance import AppearancePage
from ui.window.settings.form import Form
from ui.window.settings.provider import SHOWN_HERE, ProviderPage
from ui.window.widgets import Button, Label, Sheet, column, confirm, row, toast


class SettingsSheet(Sheet):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services.theme, owner, "", 470)
        self.reset(self.tr("Settings"))
        self.dismiss_on_veil = False
        self.fixed_height = 700  # so that the tabs stay under the pointer
        self._services = services
        self.form = Form(self.theme)
        self.provider = ProviderPage(services, self.form)
        self.appearance = AppearancePage(services)
        self.games = GamesPage(services, self.form)
        # A setting that is declared later finds a place without being named here.
        rest = [name for name in self.form.rows if name not in (*SHOWN_HERE, *LINK_SETTINGS)]
        switches = [name for name in rest if isinstance(DECLARED[name].default, bool)]
        self._pages = {
            self.tr("Replies"): self.provider,
            self.tr("Chat"): self._page(switches),
            self.tr("Window"): self.appearance,
            self.tr("Games"): self.games,
            self.tr("Advanced"): self._page([name for name in rest if name not in switches]),
        }
        self._tabs = {name: Button(name, partial(self._show_page, name), "tab") for name in self._pages}
        self.header.addLayout(row(*self._tabs.values(), None, spacing=2))
        self.add(*(Label(said(warning), "note") for warning in services.settings.store.warnings()))
        self.add(*self._pages.values())
        self.body.addStretch(1)
        self.add_button(self.tr("Cancel"))
        self.add_button(self.tr("Save"), self._save, "primary")
        self.closed.connect(self.provider.stop)
        self.provider.answered.connect(lambda: QTimer.singleShot(50, self, self._show_outcome))
        self._show_page(self.tr("Replies"))

    def show_appearance(self) -> None:
        self._show_page(self.tr("Window"))

    def _show_outcome(self) -> None:
        self.scroller.ensureWidgetVisible(self.provider.outcome)

    def _page(self, names: list[str]) -> QWidget:
        page = QWidget()
        page.setLayout(column(*(self.form.rows[name] for name in names), spacing=12))
        return page

    def _show_page(self, chosen: str) -> None:
        for name, page in self._pages.items():
            page.setVisible(name == chosen)
            self._tabs[name].setCheckable(True)
            self._tabs[name].setChecked(name == chosen)

    def _save(self) -> None:
        settings = self.provider.settings()
        if settings.preset.is_server and not settings.address:
            self._show_page(self.tr("Replies"))
            toast(self, self.tr("This provider needs an address; type it and save again."))
        elif not settings.asks_consent:
            self._store(settings)
        else:
            title, agree = self.tr("Parts of your chat will leave this computer"), self.tr("I agree")
            confirm(self.theme, self, title, said(settings.what_leaves), agree, partial(self._store, settings.agreed()))

    def _store(self, settings: Settings) -> None:
        try:
            self._services.settings.save(settings)
        except UserError as error:
            toast(self, explained(error))
        else:
            self.dismiss()
