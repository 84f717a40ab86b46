"""Builds a converted copy of the data beside it, and swaps the two only once the copy is whole."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from agent.importing.originals import decrypt_originals
from agent.memory.index.moving import convert_vectors
from agent.passcode.kinds import converter_of
from agent.storage.data_dir import PARTS, DataDir, place_in
from agent.storage.database import Damaged
from agent.storage.personas import Personas
from ingest.common import swapping, vault
from ingest.common.cipher import Altered, Key
from ingest.common.errors import UserError
from ingest.common.keyslots import Slots, write_slots
from ingest.common.phrases import Phrase
from ingest.common.progress import ByteProgress, Report

_GROWTH = 1.05  # encrypted databases keep a checksum in each page


def encrypt_folder(
    home: DataDir, key: Key, slots: Slots, chroma_url: str, report: Report, announce: Callable[[], object]
) -> None:
    """`announce` is called when only the swap is left, and may raise to prevent it."""
    with swapping.building(home.folder) as new:
        write_slots(new, slots)
        with vault.using(new, key):
            arriving, leaving = _build(home, new, chroma_url, Phrase("Encrypting your chats"), report)
        announce()
        swapping.swap(home.folder, [vault.GUARD, vault.KEY_FILE, *arriving], leaving)
    vault.hold(home.folder, key)


def decrypt_folder(home: DataDir, chroma_url: str, report: Report) -> None:
    with swapping.building(home.folder) as new:
        with vault.using(new, None):
            arriving, leaving = _build(home, new, chroma_url, Phrase("Decrypting your chats"), report)
        decrypt_originals(home, report)  # last, so that a failure above leaves the exports encrypted too
        swapping.swap(home.folder, arriving, [*leaving, vault.KEY_FILE, vault.GUARD])
    vault.lock(home.folder)


def _build(home: DataDir, new: Path, chroma_url: str, stage: Phrase, report: Report) -> tuple[list[str], list[str]]:
    """Returns the names of the parts that have a new form, and of those that have none."""
    home.require_no_visitor()
    parts = [part for pattern in PARTS for part in sorted(home.folder.glob(pattern))]
    paths = [path for part in parts for path in _walk(part)]
    total = sum(path.stat().st_size for path in paths if path.is_file())
    if (lacking := total * _GROWTH - shutil.disk_usage(new).free) > 0:
        raise UserError(
            "This needs room for a second copy of your data; free {size} MB on the disk that holds {path}.",
            size=int(lacking / 1e6) + 1,
            path=home.folder,
        )
    progress = ByteProgress(report, stage, total)
    for path in paths:
        name = path.relative_to(home.folder)
        if not (convert := converter_of(name.as_posix())):
            continue
        if path.is_dir():
            (new / name).mkdir(mode=0o700)
            continue
        try:
            convert(path, place_in(new, name.with_name(vault.name_of(path)).as_posix()), progress.advance)
        except (Damaged, Altered) as error:
            raise UserError(
                "{path} is damaged, so nothing was changed; restore it from a backup or delete it, and try again.",
                path=path,
            ) from error
    for folder in Personas(home.personas).folders():
        convert_vectors(folder, new / folder.relative_to(home.folder), chroma_url, lambda *_: progress.advance())
    arriving = [part.name for part in parts if (new / part.name).exists()]
    return arriving, [part.name for part in parts if part.name not in arriving]


def _walk(path: Path) -> Iterator[Path]:
    """Yields a folder before what it holds. Unlike `rglob`, it passes over nothing that it may not read."""
    if path.resolve() != path:  # what it points at would stay readable
        raise UserError("{path} is a link to another place; put what it points at here, and try again.", path=path)
    yield path
    for child in sorted(path.iterdir()) if path.is_dir() else ():
        yield from _walk(child)
