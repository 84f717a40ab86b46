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
from ui.window.sheets import FormSheet
from ui.window.widgets import Label, column, confirm, frame, toast


class SettingsSheet(FormSheet):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services, owner, self.tr("Settings"), 470)
        self.fixed_height = 700  # so that the tabs stay under the pointer
        self.form = Form(self.theme)
        self.provider = ProviderPage(services, self.form)
        self.appearance = AppearancePage(services)
        self.games = GamesPage(services, self.form)
        # A setting that is declared later finds a place without being named here.
        rest = [name for name in self.form.rows if name not in (*SHOWN_HERE, *LINK_SETTINGS)]
        switches = [name for name in rest if isinstance(DECLARED[name].default, bool)]
        pages = {
            self.tr("Replies"): self.provider,
            self.tr("Chat"): self._page(switches),
            self.tr("Window"): self.appearance,
            self.tr("Games"): self.games,
            self.tr("Advanced"): self._page([name for name in rest if name not in switches]),
        }
        self.add(*(Label(said(warning), "note") for warning in services.settings.store.warnings()))
        self.add_tabs(pages)
        self.body.addStretch(1)
        self.add_button(self.tr("Cancel"))
        self.add_action(self.tr("Save"), self._save)
        self.closed.connect(self.provider.stop)
        self.provider.answered.connect(lambda: QTimer.singleShot(50, self, self._show_outcome))

    def show_appearance(self) -> None:
        self.show_page(self.appearance)

    def _show_outcome(self) -> None:
        self.scroller.ensureWidgetVisible(self.provider.outcome)

    def _page(self, names: list[str]) -> QWidget:
        return frame("content", column(*(self.form.rows[name] for name in names), spacing=12))

    def _save(self) -> None:
        settings = self.provider.settings()
        if settings.preset.is_server and not settings.address:
            self.show_page(self.provider)
            toast(self, self.tr("This provider needs an address; type it and save again."))
        elif not settings.asks_consent:
            self._store(settings)
        else:
            title, agree = self.tr("Parts of your chat will leave this computer"), self.tr("I agree")
            confirm(self.theme, self, title, said(settings.what_leaves), agree, partial(self._store, settings.agreed()))

    def _store(self, settings: Settings) -> None:
        try:
            self.services.settings.save(settings)
        except UserError as error:
            toast(self, explained(error))
        else:
            self.dismiss()
