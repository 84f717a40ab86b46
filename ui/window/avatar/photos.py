"""Loads the user's pictures as small squares."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPixmapCache

from ingest.common.files import stamp_of
from ui.window.messages.media.pictures import decode

_SIDE = 512


def square_picture(path: Path) -> QImage | None:
    """Returns the picture upright and cropped to a square, or None if the file is missing or not a picture."""
    version = file_version(path)
    return _load(path, version) if version else None


def file_version(path: Path) -> tuple[int, int] | None:
    """Returns a value that changes when the file does, or None if it is missing."""
    try:
        return stamp_of(path)
    except (OSError, ValueError):
        return None


def forget_pictures() -> None:
    """Drops the decoded pictures that no widget holds. Locking calls it."""
    _load.cache_clear()
    QPixmapCache.clear()


@lru_cache(maxsize=32)
def _load(path: Path, _version: tuple[int, int]) -> QImage | None:
    image = decode(path, QSize(_SIDE, _SIDE))
    if image.isNull():
        return None
    side = min(image.width(), image.height())
    # In an upright photo the face is usually above the middle.
    square = image.copy((image.width() - side) // 2, (image.height() - side) // 4, side, side)
    square.setDevicePixelRatio(1.0)
    return square
