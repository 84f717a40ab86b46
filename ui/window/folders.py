"""The user's own folders, and paths as people type them."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths


def documents() -> Path:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(folder) if folder and Path(folder).is_dir() else Path.home()


def downloads() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation))


def unquoted(typed: str) -> str:
    """Strips the quotes that Windows puts around a copied path."""
    return typed.strip().strip('"')


def typed_path(typed: str) -> Path:
    """Returns the path that was typed. One that is not absolute lies among the documents."""
    typed = unquoted(typed)
    return Path.home() / typed[2:] if typed[:2] in ("~", "~/", "~\\") else documents() / typed
