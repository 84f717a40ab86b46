"""Describes how Telegram lays out an export's folder, which must be known before any of its files is read."""

import re
from pathlib import PurePath
from typing import TypeVar

INDEX_PAGE = "export_results.html"  # of an account export
FIRST_PAGE = "messages.html"
LATER_PAGE = re.compile(r"messages\d+\.html")
_MEDIA_FOLDERS = {"photos", "stickers", "video_files", "voice_messages", "round_video_messages", "files", "contacts"}
_MEDIA_FOLDERS |= {"profile_pictures", "profile_music", "stories", "css", "js", "images", "lists"}
_AnyPath = TypeVar("_AnyPath", bound=PurePath)


def export_root(folder: _AnyPath) -> _AnyPath:
    """Returns where the media paths of a folder's pages start: an account's pages lie two folders below that."""
    return folder.parents[1] if folder.parent.name == "chats" and re.fullmatch(r"chat_\d+", folder.name) else folder


def is_media_folder(path: PurePath) -> bool:
    """Returns whether a folder, given from the export's root, holds what was sent or what the pages need."""
    first, *rest = path.parts
    return first in _MEDIA_FOLDERS or (first == "chats" and not _MEDIA_FOLDERS.isdisjoint(rest[1:]))
