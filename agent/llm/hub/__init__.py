"""Finds models on this computer, and downloads those that are missing."""

from agent.llm.hub.remote import DownloadError, Offline, Refused
from agent.llm.hub.store import Hub, megabytes_short

__all__ = ["DownloadError", "Hub", "Offline", "Refused", "megabytes_short"]
