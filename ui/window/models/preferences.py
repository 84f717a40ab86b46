"""Holds the window's preferences, which are kept in the data folder, and the app's settings as it last saw them."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Self

from PySide6.QtCore import QObject, Signal

from agent.settings import Settings, SettingsStore, read_text, write_private
from ingest.common.vault import has_passcode
from ui.window.look.theme import DEFAULT_TEXT_SIZE

_FILE = "window.json"


@dataclass
class Preferences:
    theme: str = "system"
    text_size: int = DEFAULT_TEXT_SIZE
    language: str = ""  # empty follows the system
    notifications: bool = True
    notification_text: bool = True
    notice_seen: bool = False
    geometry: str = ""
    list_width: int = 0
    profile_open: bool = False
    open_chat: str = ""
    first_chats: str = ""  # of a long list, the ids that its first screenful needs, with spaces between
    recent_emoji: str = ""  # with spaces between
    lock_minutes: int = 15  # without input, if there is a passcode; 0 is never
    passcode_offer: str = ""  # "due" after the first real import, and then "made"

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Reads the preferences. What is missing or damaged takes its default."""
        loaded = cls()
        with suppress(OSError, ValueError, AttributeError):
            saved = json.loads(read_text(folder / _FILE))
            for name, default in asdict(loaded).items():
                if type(saved.get(name)) is type(default):
                    setattr(loaded, name, saved[name])
        return loaded

    def save(self, folder: Path) -> None:
        # The file stays readable under a passcode, and emoji tell something of a chat.
        saved = replace(self, recent_emoji="") if has_passcode(folder) else self
        with suppress(OSError):  # a full disk is reported where it costs more than a window's size
            write_private(folder / _FILE, json.dumps(asdict(saved), indent=2))


class LiveSettings(QObject):
    changed = Signal()

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.store = SettingsStore(folder)
        self.current = self.store.load()

    def save(self, settings: Settings) -> None:
        """Raises UserError."""
        self.store.save(settings)
        self.current = self.store.load()
        self.changed.emit()
