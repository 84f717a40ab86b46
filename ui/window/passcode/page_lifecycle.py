"""Hides the page of chats, takes it down, and brings back what the user would miss after a lock."""

import gc
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QCoreApplication, QMimeData
from PySide6.QtWidgets import QDialog, QMenu, QToolTip
from shiboken6 import delete

from ui import NAME
from ui.window.avatar.photos import forget_pictures
from ui.window.importing.launcher import ImportLauncher
from ui.window.models.recorder import Recorder
from ui.window.models.services import Services
from ui.window.page import ChatsPage
from ui.window.phrases import said
from ui.window.widgets import show_message, toast
from ui.window.widgets.overlay import Overlay


@dataclass
class SavedState:
    """Holds what waits in memory for the chats to open again."""

    dropped: list[QMimeData] = field(default_factory=list)
    put_off: Callable[[ImportLauncher], object] | None = None  # begins an import again that waited for an answer
    recorders: dict[str, Recorder] = field(default_factory=dict)  # unsent voice messages, by chat
    distress: dict[str, str] = field(default_factory=dict)  # for the cards that point to help
    newcomers: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)  # what went wrong out of sight
    toast: str = ""
    warned: bool = False

    def add(self, dropped: QMimeData) -> None:
        """Keeps a copy, since Qt deletes the original once the drop is over."""
        copy = QMimeData()
        if dropped.hasUrls():
            copy.setUrls(dropped.urls())
        elif dropped.hasText():
            copy.setText(dropped.text())
        if dropped.hasImage():
            copy.setImageData(dropped.imageData())
        self.dropped.append(copy)

    def note_chats(self, services: Services) -> None:
        self.recorders = {chat.id: chat.recorder for chat in services.chats.ordered() if chat.recorder}
        self.distress = {chat.id: chat.distress for chat in services.selfplays.with_chats() if chat.distress}
        self.newcomers = services.profile_updates.newcomers

    def give_back(self, services: Services) -> None:
        services.profile_updates.newcomers |= self.newcomers
        if self.recorders or self.distress:  # a long list opens with only its first screenful
            services.chats.readmit()
        for chat in services.chats.ordered():
            chat.recorder = self.recorders.get(chat.id)
        for each in services.selfplays.with_chats():
            each.distress = self.distress.get(each.id, "")


def cover(page: ChatsPage, kept: SavedState) -> None:
    """Makes the page invisible, silent and deaf, while its work goes on."""
    from ui.window.messages.media.player import Player

    services, window = page.services, page.window()
    page.notifier.withdraw()
    QToolTip.hideText()
    for menu in window.findChildren(QMenu):
        menu.close()
    for dialog in window.findChildren(QDialog):
        dialog.reject()
    for player in page.findChildren(Player):
        player.stop()
    page.hide()
    page.setEnabled(False)  # or a sheet that opens in it would take the focus, and with it the passcode
    services.set_covered(True)
    kept.note_chats(services)


def plays_or_records(page: ChatsPage) -> bool:
    """Stickers and GIFs do not count, since they play unasked."""
    from ui.window.messages.media.player import Player

    chat = page.services.chats.current
    speaking = chat and chat.recorder and chat.recorder.running
    return bool(speaking) or any(player.playing and not player.silent for player in page.findChildren(Player))


def unfinished(page: ChatsPage) -> bool:
    from ui.window.messages.saving import SaveJob

    window = page.window()
    return bool(page.services.unfinished or window.findChild(SaveJob) or window.findChild(QDialog))


def take_down(page: ChatsPage, kept: SavedState) -> None:
    """Deletes the page, and stops its services. Their workers are still to be ended."""
    services = page.services
    try:
        kept.note_chats(services)
        kept.notes += services.unheard
        page.remember()
        page.window().setWindowTitle(NAME)
        while layer := Overlay.top(page):
            layer.dismiss()
        page.columns.let_go()
    finally:
        delete(page)
        services.stop()


def clear_away(services: Services) -> None:
    delete(services)
    forget_pictures()


def collect_remains(frozen: bool) -> None:
    """Frees all that is left of the chats in this process, also if they were `frozen` with the window's start."""
    if frozen:
        gc.unfreeze()
    gc.collect()
    if frozen:
        gc.freeze()  # or each later collection would go through everything, and stall the window


def uncover(page: ChatsPage, kept: SavedState) -> None:
    services = page.services
    if not services.covered:  # it is a new page
        kept.give_back(services)
    notes = dict.fromkeys(map(said, [*kept.notes, *services.unheard]))
    services.set_covered(False)
    page.setEnabled(True)
    page.show()
    if layer := Overlay.top(page):
        layer.setFocus()
    page.columns.take_focus()
    if kept.put_off:
        kept.put_off(page.launcher)
    for dropped in kept.dropped:
        page.columns.take(dropped)
    if notes:
        show_message(
            services.theme, page, QCoreApplication.translate("LockController", "Please note"), "\n\n".join(notes)
        )
    elif kept.toast:
        toast(page, kept.toast)
