"""Finds the user's own folders, reads paths as people type them, and asks where to save a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

_UNSAFE = dict.fromkeys([*range(32), *map(ord, '<>:"/\\|?*')], " ")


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


def file_stem(name: str) -> str:
    """Returns a name that a file can have on any system."""
    return " ".join(name.translate(_UNSAFE).split())[:60].strip(". ") or "chat"


def ask_where_to_save(
    owner: QWidget, title: str, suggested: str, kind: str, suffix: str, then: Callable[[Path], object]
) -> None:
    """Opens the file dialog, which itself asks before it gives the name of a file that exists."""
    dialog = QFileDialog(owner, title, suggested, f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def open_on_desktop(path: Path) -> None:
    """Opens a file or a folder in the program that the system has for it."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))
