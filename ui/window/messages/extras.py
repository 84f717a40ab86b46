"""Reads the optional keys of `Message.extra`, which come from outside files and may hold anything."""

from collections.abc import Mapping
from pathlib import Path

from ingest.common.vault import file_inside
from ingest.message import Message

_LARGEST = 1e15


def get_number(source: Mapping[str, object], key: str) -> float:
    value = source.get(key)
    return value if isinstance(value, int | float) and abs(value) < _LARGEST else 0


def get_str(source: Mapping[str, object], key: str) -> str:
    value = source.get(key)
    return value if isinstance(value, str) else ""


def get_dicts(source: Mapping[str, object], key: str) -> list[dict[str, object]]:
    value = source.get(key)
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def file_of(message: Message, folder: Path, *keys: str) -> Path | None:
    """Returns the first of a message's files that is there. The keys are "path" and "thumbnail", in either order."""
    return next(filter(None, (file_inside(folder, get_str(message.extra, key)) for key in keys)), None)
