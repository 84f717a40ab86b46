"""What the user can set, and where it is kept. Light enough for the window to import."""

from agent.settings.files import read_text, write_private
from agent.settings.presets import PRESETS, Preset
from agent.settings.store import SettingsStore, load_settings
from agent.settings.values import DECLARED, Declared, Settings

__all__ = [
    "DECLARED",
    "PRESETS",
    "Declared",
    "Preset",
    "Settings",
    "SettingsStore",
    "load_settings",
    "read_text",
    "write_private",
]
