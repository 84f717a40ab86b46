"""Hides the page of chats, takes it down, and brings back what the user would miss after a lock."""

import gc
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QCoreApplication, QMimeData
from PySide6.QtWidgets import QDialog, QMenu, QToolTip
from shiboken6 import delete

from ui import NAME
from ui.window.avatar.photos import forget_pictures
from ui.window.models.recorder import Recorder
from ui.window.page import ChatsPage
from ui.window.phrases import said
from ui.window.widgets import show_message, toast
from ui.window.widgets.overlay import Overlay


@dataclass
class Kept:
    """What waits in memory for the chats to open again."""

    dropped: list[QMimeData] = field(default_factory=list)
    recorders: dict[str, Recorder] = field(default_factory=dict)  # unsent voice messages, by chat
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


def cover(page: ChatsPage, kept: Kept) -> None:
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
    kept.recorders = {chat.id: chat.recorder for chat in services.chats.ordered() if chat.recorder}


def unfinished(page: ChatsPage) -> bool:
    from ui.window.messages.saving import SaveJob

    window = page.window()
    return bool(page.services.unfinished or window.findChild(SaveJob) or window.findChild(QDialog))


def take_down(page: ChatsPage, kept: Kept) -> tuple[Callable[[], None], Callable[[], None]]:
    """Deletes the page. Returns the slow rest of closing, for another thread, and what follows it on this one."""
    services = page.services
    kept.newcomers = services.profile_updates.newcomers
    kept.recorders = {chat.id: chat.recorder for chat in services.chats.ordered() if chat.recorder}
    kept.notes += services.unheard
    page.remember()
    page.window().setWindowTitle(NAME)
    while layer := Overlay.top(page):
        layer.dismiss()
    page.columns.let_go()
    delete(page)
    services.stop()
    return services.runner.close, partial(_clear_away, services.dispose)


def _clear_away(dispose: Callable[[], None]) -> None:
    dispose()
    forget_pictures()
    gc.unfreeze()
    gc.collect()


def uncover(page: ChatsPage, kept: Kept) -> None:
    services = page.services
    services.profile_updates.newcomers |= kept.newcomers
    if not services.covered:  # it is a new page
        services.chats.take_in(kept.recorders)
        for chat_id, recorder in kept.recorders.items():
            if chat := services.chats.get(chat_id):
                chat.recorder = recorder
    services.set_covered(False)
    page.setEnabled(True)
    page.show()
    if layer := Overlay.top(page):
        layer.setFocus()
    page.columns.take_focus()
    for dropped in kept.dropped:
        page.columns.take(dropped)
    if notes := dict.fromkeys(map(said, kept.notes)):
        show_message(services.theme, page, QCoreApplication.translate("Guard", "Please note"), "\n\n".join(notes))
    elif kept.toast:
        toast(page, kept.toast)
