"""Finds the exports in raw/ that hold a persona's chat. They are the user's own, and go only when the user says so."""

import os
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path, PurePath

from agent.backups.results import Originals
from agent.importing.recognition import belongs_to
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest import processed
from ingest.chat import Chat
from ingest.common.errors import UserError
from ingest.common.files import stamp_of
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.reader import Options
from ingest.reading import read
from ingest.sources import encrypted_paths
from ingest.sources.archive import Archive
from ingest.sources.files import Files, Folder, safe_path
from ingest.sources.telegram_layout import LATER_PAGE

# Pictures are never read: nothing in a screenshot tells for sure whose it is.
_WRITTEN = (".json", ".html", ".htm", ".txt", ".md", ".csv", ".tsv", ".jsonl", ".xml")
_PACKED = (".zip", ".tar")
# Their archives are of a whole account, and may hold posts, photos and contacts beside the one chat.
_ACCOUNT_FORMATS = ("messenger", "instagram", "google_chat", "skype", "vk")


def find_originals(home: DataDir, store: PersonaStore, report: Report = silent) -> Originals:
    """Finds the exports by what they hold, never by their names."""
    found, theirs, others = Originals(), set[Path](), set[Path]()
    for path in _candidates(home) if store.imports.finished() else ():
        try:
            pages = _pages(path)
            stamps = {page: _stamp(page) for page in pages}
            if not (names := _written_in(path)):
                continue
            reading = read([path], Options(), report)
            alone = not reading.warnings and not _is_account(path, names)
        except (UserError, OSError):
            continue
        own = [belongs_to(store, chat, report) for chat in reading.chats]
        held = {*pages, *(media for chat in reading.chats for media in _media(chat))}
        alone = alone and all(own) and not any(chat.prefaced for chat in reading.chats)
        if path.suffix.lower() in _PACKED and any(chat.format in _ACCOUNT_FORMATS for chat in reading.chats):
            alone = False
        if alone and not _is_anothers(home, store, reading.chats, report):
            found.exports.append(path)
            found.files |= stamps
            theirs |= held
        else:
            others |= held
            if any(own) or any(_takes_part(store, chat) for chat in reading.chats):
                found.shared.append(path)
    for path in theirs - found.files.keys():
        if _lies_in(home, path):
            found.files[path] = _stamp(path)
    found.files = {path: stamp for path, stamp in sorted(found.files.items()) if path not in others}
    found.exports = [path for path in found.exports if path in found.files]
    return found


def delete_originals(home: DataDir, found: Originals) -> list[Phrase]:
    """Deletes the files, and the folders that this leaves empty. Returns a warning for each file that stays."""
    warnings = []
    for path, stamp in found.files.items():
        try:
            if not (place := encrypted_paths.locate(path)).exists():
                continue
            if not _lies_in(home, path) or _stamp(path) != stamp:
                warnings.append(Phrase("{path} has changed meanwhile, and was not deleted.", path=path))
                continue
            place.unlink()
        except OSError as error:
            warnings.append(
                Phrase("{path} could not be deleted ({reason}); delete it yourself.", path=path, reason=error.strerror)
            )
        with suppress(OSError):
            for folder in place.parents[: len(within_raw(home, place).parts) - 1]:
                folder.rmdir()
    return warnings


def within_raw(home: DataDir, path: Path) -> Path:
    """Returns the path relative to its raw folder, and raises ValueError if it lies in none."""
    return path.relative_to(next((raw for raw in home.raws if path.is_relative_to(raw)), home.raw))


def _is_anothers(home: DataDir, store: PersonaStore, chats: list[Chat], report: Report) -> bool:
    """Tells whether a chat is another persona's too. A copy shares its original's exports until both are erased."""
    with closing(Personas(home.personas)) as personas:
        return any(
            belongs_to(other, chat, report) for other in personas.all() if other.id != store.id for chat in chats
        )


def _takes_part(store: PersonaStore, chat: Chat) -> bool:
    """Tells whether the persona is in a group's chat, or in one that was imported with its sides swapped."""
    imports = store.imports.finished()
    accounts = {member.key for member in chat.members if member.account}
    return any(
        past.details["tag"] == processed.tag(chat) or past.details["partner_key"] in accounts for past in imports
    )


def _candidates(home: DataDir) -> Iterator[Path]:
    for folder, folders, names in chain.from_iterable(map(os.walk, home.raws)):
        folders.sort()
        paths = {path.name: path for path in (encrypted_paths.known_as(Path(folder, name)) for name in names)}
        for name, path in sorted(paths.items()):
            with_first_page = LATER_PAGE.fullmatch(name) and "messages.html" in paths
            if name.lower().endswith((*_WRITTEN, *_PACKED)) and name != "export_results.html" and not with_first_page:
                yield from [path] if _lies_in(home, path) else []


def _pages(path: Path) -> list[Path]:
    """Returns the file, and with the first page of Telegram's HTML the later ones, which are read along with it."""
    later = encrypted_paths.beside(path) if path.name == "messages.html" else ()
    return [path, *(page for page in later if LATER_PAGE.fullmatch(page.name))]


def _written_in(path: Path) -> list[str]:
    if path.suffix.lower() != ".zip":
        return [path.name]
    with closing(Archive(path)) as archive:
        return [name for name in archive.names() if name.lower().endswith(_WRITTEN)]


def _is_account(path: Path, names: list[str]) -> bool:
    """Tells whether it is an export of a whole account, which holds contacts and more even with only one chat."""
    files: Files = Archive(path) if path.suffix.lower() == ".zip" else Folder(path.parent)
    with closing(files):
        for name in names:
            if PurePath(name).name == "export_results.html":
                return True
            if name.lower().endswith(".json"):
                with files.open(name) as file:
                    opening = file.read(4096).partition(b'"messages"')[0]
                if re.search(rb'"(about|personal_information|contacts|chats)"\s*:', opening):
                    return True
    return False


def _media(chat: Chat) -> Iterator[Path]:
    if isinstance(chat.files, Folder):
        named = {safe_path(name) for message in chat.messages if message.extra for name in message.files()}
        yield from (chat.files.path / name for name in named if name)


def _lies_in(home: DataDir, path: Path) -> bool:
    """Tells whether the file really lies in a raw folder, and not by way of a link."""
    try:
        return (
            bool(within_raw(home, path))
            and Path(os.path.realpath(path)) == path
            and encrypted_paths.locate(path).is_file()
        )
    except (OSError, ValueError):
        return False


def _stamp(path: Path) -> tuple[int, int]:
    return stamp_of(encrypted_paths.locate(path))
