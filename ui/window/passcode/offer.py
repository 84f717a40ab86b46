"""Offers a passcode once, after the first real import."""

from PySide6.QtCore import QTimer

from ui.window.columns import Columns
from ui.window.models.services import Services
from ui.window.passcode.sheets import open_passcode
from ui.window.widgets.bars import NoticeBar
from ui.window.widgets.overlay import Overlay

_PAUSE_MS = 2000


class PasscodeOffer(NoticeBar):
    """Waits until no other question is in view. One about a download may stay unanswered, so a reply will do too."""

    def __init__(self, services: Services, columns: Columns, notice: NoticeBar) -> None:
        super().__init__(services.theme, "lock")
        self._services, self._columns, self._notice = services, columns, notice
        self._talked = False
        self.add_button(self.tr("Set a passcode"), self._accept, "primary")
        self.add_close(self.tr("Not now"), self.hide)
        self._pause = QTimer(self, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._offer)
        self._pause.start()
        services.chats.replied.connect(self._note_talk)

    def _note_talk(self) -> None:
        self._talked = True

    def _offer(self) -> None:
        services, chat = self._services, self._services.chats.current
        download = self._columns.conversation.download_bar.isVisible() and not self._talked
        asking = Overlay.top(self) or self._notice.isVisible() or download
        if chat and not (asking or chat.busy or chat.distress or chat.id in services.profile_updates.newcomers):
            self._pause.stop()
            services.prefer(passcode_offer="made")
            self.show_text(self.tr("Anyone who uses this computer can read these chats. A passcode locks them."))

    def _accept(self) -> None:
        self.hide()
        open_passcode(self._services, self)
