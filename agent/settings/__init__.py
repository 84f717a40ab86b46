"""Declares and stores the user's settings. It is light enough for the window to import."""

from agent.settings.files import read_text, write_private
from agent.settings.presets import PRESETS
from agent.settings.store import SettingsStore, load_settings
from agent.settings.values import DECLARED, Settings

__all__ = ["DECLARED", "PRESETS", "Settings", "SettingsStore", "load_settings", "read_text", "write_private"]
