"""Checks the data folder and every chat in it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from agent.doctor.finding import Finding, run_check
from agent.importing.media import is_intact
from agent.importing.originals import unencrypted
from agent.persona.profile import load_user
from agent.selfplay.templates import Templates
from agent.session import Session
from agent.settings import SettingsStore
from agent.storage.data_dir import PARTS, DataDir
from agent.storage.database import damaged
from agent.storage.personas import Personas
from agent.storage.removal import ERASED
from agent.storage.store import DATABASE_FILE
from ingest.common import swapping, vault
from ingest.common.errors import UserError
from ingest.common.files import chunks_of, is_open_to_others
from ingest.common.keyslots import Slots, key_files
from ingest.common.phrases import Phrase

_MIN_FREE = 500_000_000
_SYNCED = ("onedrive", "dropbox", "google drive", "googledrive", "yandexdisk", "yandex.disk", "mobile documents")


def findings(session: Session) -> Iterator[Finding]:
    home = session.home
    yield run_check("data folder", partial(_writable, home))
    yield run_check("privacy", partial(_private, home))
    yield run_check("passcode", partial(verify_encryption, home))
    settings, profile, templates = SettingsStore(home.folder).warnings(), list[Phrase](), list[Phrase]()
    load_user(home.folder, profile)
    Templates(home.folder).all(templates)
    for check, problems in (("settings", settings), ("my profile", profile), ("templates", templates)):
        yield Finding(check, not problems, " ".join(problems) or Phrase("can be read"))
    yield from _chats("persona", session.personas)
    with closing(Personas(home.selfplays)) as plays:
        yield from _chats("self-play", plays)
    yield Finding("logs", True, str(home.logs))


def require_room(folder: Path, variable: str) -> None:
    """Raises unless the folder, which may not exist yet, can take new files. `variable` moves it."""
    existing = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise UserError(
            "{path} can't be written to; mend that, or set {variable} to another folder.",
            path=existing,
            variable=variable,
        )
    if shutil.disk_usage(existing).free < _MIN_FREE:
        raise UserError("The disk that holds {path} is nearly full; free some space.", path=folder)


def _writable(home: DataDir) -> str:
    for folder in (home.folder, *home.parts):
        require_room(folder, "IMISSYOU_HOME")
    return str(home.folder)


def _private(home: DataDir) -> str:
    if synced := next((part for part in home.folder.parts if part.casefold().startswith(_SYNCED)), None):
        raise UserError(
            "The data folder lies in {name}, which uploads your chats and can damage them while the app runs; "
            "move it out, and set IMISSYOU_HOME to its new place.",
            name=synced,
        )
    for erased in (*home.personas.glob(f"{ERASED}*"), *home.selfplays.glob(f"{ERASED}*")):
        raise _not_erased(erased)
    if home.personas.exists() and is_open_to_others(home.folder) and is_open_to_others(home.personas):
        raise UserError(
            "Other users of this computer can read {path}; start the app once, and if that does not mend it, "
            "move it to a drive that keeps permissions.",
            path=home.folder,
        )
    return Phrase("nothing is open to others")


def verify_encryption(home: DataDir) -> str:
    """Checks that a passcode covers the whole data folder, and that no encrypted file was changed."""
    if (home.folder / swapping.WORK).exists():
        raise _not_erased(home.folder / swapping.WORK)
    if not vault.has_passcode(home.folder):
        return Phrase("none is set, so the files are not encrypted")
    for path in key_files(home.folder):
        try:
            Slots.from_bytes(path.read_bytes())
        except (OSError, ValueError) as error:
            raise UserError("{path} is damaged; change the passcode, which writes it anew.", path=path) from error
    for path in unencrypted(home):
        raise UserError(
            "{path} is not locked yet; close any program that uses it, and check the free space.", path=path
        )
    parts = [home.raw, *(part for pattern in PARTS for part in home.folder.glob(pattern))]
    found = (path for part in parts for path in (part, *part.rglob("*")) if path.is_file() and path.name[0] != ".")
    for path in filter(vault.is_encrypted, found):
        with vault.open_read(path) as file:
            for _ in chunks_of(file):  # reading is what checks it
                pass
    return Phrase("the files are encrypted, and unchanged")


def _not_erased(path: Path) -> UserError:
    return UserError(
        "Erasing {path} was not finished; close programs that use the data folder, and start the app.", path=path
    )


def _chats(kind: str, chats: Personas) -> Iterator[Finding]:
    for folder in chats.folders():
        yield run_check(f"{kind} {folder.name}", partial(_verify_chat, chats, folder))


def _verify_chat(chats: Personas, folder: Path) -> str:
    if not (folder / DATABASE_FILE).exists():
        raise damaged(folder / DATABASE_FILE)
    store = chats.get(folder.name)
    store.database.verify()
    media = {name: store.file(name) for name in store.messages.media_in_use()}
    if missing := sorted(path or folder / name for name, path in media.items() if not (path and is_intact(path))):
        raise UserError(
            "Media files of {name} are missing or damaged: {count}, such as {path}; "
            "import the export again, or restore a backup.",
            name=store.name,
            count=len(missing),
            path=missing[0],
        )
    return store.name
