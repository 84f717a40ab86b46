"""Tracks which messages of the open chat are new, and which of those the user has not seen yet."""

from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from agent.storage.messages import MessageTable, Stored

_LATEST = 100


class UnreadMessages(QObject):
    caught_up = Signal()  # the last unread message came into view

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.unseen: list[Stored] = []
        self.unanswered: list[int] = []  # the keys of the user's last messages, which have no reply yet
        self._newest_key = 0

    def open(self, table: MessageTable, unread: int) -> None:
        """Starts on a chat in which the other side's last `unread` messages are unseen."""
        theirs = [message for message in self._read_latest(table, unread) if not message.mine]
        self.unseen = theirs[-unread:] if unread > 0 else []

    def refresh(self, table: MessageTable) -> list[Stored]:
        """Follows a change to the table, and returns the simulated messages that it added."""
        known = self._newest_key
        new = [message for message in self._read_latest(table) if message.key > known and message.simulated]
        self.unseen = table.by_keys(message.key for message in self.unseen + new if not message.mine)
        return new

    def mark_seen(self, position: int) -> None:
        """Marks all messages up to this position as seen."""
        if self.unseen:
            self.unseen = [message for message in self.unseen if message.position > position]
            if not self.unseen:
                self.caught_up.emit()

    def _read_latest(self, table: MessageTable, more: int = 0) -> list[Stored]:
        latest = table.before(None, _LATEST + more)
        waiting = takewhile(lambda message: message.mine and message.simulated, reversed(latest))
        self.unanswered = [message.key for message in waiting][::-1]
        self._newest_key = max((message.key for message in latest), default=0)
        return latest
