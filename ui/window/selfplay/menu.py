"""Builds the menu of a whole self-play, for its row and its header."""

from functools import partial

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QWidget

from ui.window.backups.trash import offer_undo, undo_hint
from ui.window.models.selfplay import SelfPlayModel
from ui.window.models.services import Services
from ui.window.reports.export_sheet import ExportSheet
from ui.window.selfplay.starting import provider_choice
from ui.window.widgets import Label, Menu, Sheet, Switch, confirm


class SelfPlayMenu(QObject):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(owner)
        self._services, self._theme, self._owner = services, services.theme, owner

    def build(self, selfplay: SelfPlayModel) -> Menu:
        menu = Menu(self._theme, self._owner)
        if selfplay.typing:
            menu.add("pause", self.tr("Pause"), selfplay.pause)
        else:
            menu.add("play", self.tr("Play"), selfplay.resume)
        menu.add("pin", self.tr("Unpin") if selfplay.pinned else self.tr("Pin"), selfplay.toggle_pin)
        menu.add("settings", self.tr("Options…"), partial(self._ask_options, selfplay))
        export = partial(ExportSheet, self._services, self._owner, selfplay.store)
        menu.add("download", self.tr("Export…"), lambda: export().open())
        menu.addSeparator()
        menu.add("delete", self.tr("Delete…"), partial(self._ask_delete, selfplay), danger=True)
        return menu

    def popup(self, selfplay: SelfPlayModel, point: QPoint) -> None:
        self.build(selfplay).popup(point)

    def _ask_options(self, selfplay: SelfPlayModel) -> None:
        def save() -> None:
            sheet.dismiss()
            selfplay.set_options([choice.value for choice in choices], auto_end.isChecked())

        sheet, choices = Sheet(self._theme, self._owner, self.tr("Options")), []
        for side in selfplay.plan.sides:
            title = self.tr("Who writes for {name}").format(name=side.name)
            choices.append(provider_choice(self._services, title, side.provider))
            sheet.add(Label(title, "section"), choices[-1])
        auto_end = Switch(self._theme, self.tr("Stop at a goodbye or a loop"), selfplay.plan.auto_end)
        sheet.add(auto_end)
        sheet.add_button(self.tr("Cancel"))
        sheet.add_button(self.tr("Save"), save, "primary")
        sheet.open()

    def _ask_delete(self, selfplay: SelfPlayModel) -> None:
        title = self.tr("Delete this self-play?")
        text = self.tr("Both personas and their chats stay.") + " " + undo_hint()
        offer = partial(offer_undo, self._services, self._owner.window(), self.tr("Deleted."))
        erase = partial(self._services.selfplays.erase, selfplay, offer)
        confirm(self._theme, self._owner, title, text, self.tr("Delete"), erase, danger=True)
