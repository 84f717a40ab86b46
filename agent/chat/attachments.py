"""Sends the user's photos, recordings and files, each as a copy in the persona's folder."""

import hashlib
import re
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from agent.chat.live_chat import LiveChat, timestamp, validate_text
from agent.storage.store import PersonaStore
from ingest.common import vault
from ingest.common.errors import UserError
from ingest.common.files import STAGED, naming
from ingest.message import Message

FOLDER = "media/sent"
MOST_FILES = 10  # at a time
MOST_MEGABYTES = 50  # of one file
LONGEST_VOICE = 600  # seconds; a longer recording is sent as a file
PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".avif")
_SOUNDS = (".ogg", ".oga", ".opus", ".wav", ".m4a", ".mp3", ".aac", ".amr", ".flac")
_SUFFIX = re.compile(r"\.[a-z0-9]{1,10}")
_SETTLED = 600  # seconds after which a copy with no message is surely not being sent


def check_files(files: Sequence[Path]) -> None:
    """Refuses what is past the limits, without reading any file. Raises UserError or OSError."""
    if len(files) > MOST_FILES:
        raise UserError("At most {limit} files can be sent at a time; choose fewer.", limit=MOST_FILES)
    for path in files:
        size = vault.size(path)
        if not path.is_file() or not size:
            raise UserError("{name} is empty or is not a file; choose another.", name=path.name)
        if size > MOST_MEGABYTES * 1_000_000:
            raise UserError(
                "{name} is larger than {limit} MB; choose a smaller file.", name=path.name, limit=MOST_MEGABYTES
            )


def send_files(
    chat: LiveChat, files: Sequence[Path], caption: str = "", reply_to: str | None = None, once: bool = False
) -> None:
    """Stores a message for each file, or none at all. With `once`, the same unanswered files are not sent again."""
    caption, store = validate_text(caption) if caption.strip() else "", chat.store
    check_files(files)
    messages: list[Message] = []
    try:
        for path in files:
            messages.append(_copied(store, path))  # a failure must find the copies made so far
        messages[-1].text = caption
        if reply_to:
            messages[0].extra["reply_to"] = reply_to
        if not (once and _contents(chat.unanswered()[-len(messages) :]) == _contents(messages)):
            chat.send_all(messages)
    except BaseException:
        with suppress(UserError):
            remove_files(unused(store, files_of(messages)))
        raise


def files_of(messages: Iterable[Message]) -> set[str]:
    """Returns the paths of their media. After an undo, a reply may be the last to name a file of the real chat."""
    return {path for message in messages for path in message.files()}


def unused(store: PersonaStore, paths: set[str]) -> list[Path]:
    """Returns those of the media files that no message names."""
    found = filter(None, map(store.file, sorted(paths and paths - store.messages.media_in_use())))
    return [path for path in found if path.is_relative_to((store.folder / "media").resolve())]


def remove_files(files: Iterable[Path]) -> None:
    for path in files:
        with suppress(OSError):  # Windows refuses while a player has it open; `sweep` tries again
            path.unlink()


def sweep(store: PersonaStore) -> None:
    """Removes the copies that a kill left without a message."""
    with suppress(OSError, UserError):
        old = [path for path in (store.folder / FOLDER).iterdir() if time.time() - path.stat().st_mtime > _SETTLED]
        remove_files(path for path in old if path.match(STAGED))
        remove_files(unused(store, {f"{FOLDER}/{vault.name_of(path)}" for path in old}))


def _contents(messages: Sequence[Message]) -> list[tuple[object, str]]:
    return [(message.extra.get("path"), message.text) for message in messages]


def _copied(store: PersonaStore, path: Path) -> Message:
    """Copies a file under the hash of its content, as an import does, and returns its message."""
    kind, name = "file", Path(path.name.encode(errors="replace").decode())
    extra: dict[str, Any] = {}
    with naming(path):
        content = vault.read_bytes(path)
    if path.suffix.lower() in PICTURES:
        from agent.chat import photos

        picture, showable = photos.open_photo(path)
        kind, extra = "image", {"width": picture.width, "height": picture.height}
        if not showable:
            content, name = photos.bare_jpeg(picture), name.with_suffix(".jpg")
    elif path.suffix.lower() in _SOUNDS and (seconds := _seconds(path)) <= LONGEST_VOICE:
        kind, extra = "voice", {"duration": max(1, round(seconds))}
    suffix = name.suffix.lower() if _SUFFIX.fullmatch(name.suffix.lower()) else ""
    stored = f"{FOLDER}/{hashlib.sha256(content).hexdigest()[:24]}{suffix}"
    copy = store.place_of(stored)
    with naming(copy):
        for folder in (copy.parent.parent, copy.parent):
            folder.mkdir(mode=0o700, exist_ok=True)
        vault.write_bytes(copy, content)
    extra |= {"file": name.name, "path": stored, "size": len(content)}
    return Message("", store.user_name, True, "", timestamp(), kind, extra)


def _seconds(path: Path) -> float:
    """Returns a recording's length, counting only until it is clear that it is too long for a voice note."""
    from agent.importing.audio import RATE, UndecodableAudio, audio_segments

    seconds, sounds = 0.0, audio_segments(path)
    try:
        while seconds <= LONGEST_VOICE and (sound := next(sounds, None)) is not None:
            seconds += len(sound) / RATE
    except UndecodableAudio:
        raise UserError("{name} is damaged or is not a recording; choose another.", name=path.name) from None
    finally:
        sounds.close()
    return seconds
