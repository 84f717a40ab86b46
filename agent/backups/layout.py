"""Defines what lies where inside a backup file, and under which names. It is quick to import."""

import re
import unicodedata

from ingest.common.folders import BACKUP_MARK

FORMAT, ENCRYPTED = 1, 2
MARK = BACKUP_MARK  # it holds the format's number
MANIFEST = "manifest.json"
PERSONAS, SELFPLAYS, DIALOGUES, PROFILE, TEMPLATES = "personas", "selfplays", "dialogues", "profile", "templates"
USER_FILE = "me.json"
CHOICES = ("keep", "replace", "both")  # for a persona that is here already

# At the top of a chat's folder: the live database, and what can be built again.
_NOT_COPIED = re.compile(r"chat\.db(-wal|-shm|-journal)?|vectors(\..*)?|training", re.IGNORECASE)
_DATABASE = re.compile(r"(personas|selfplays)/[^/]+/chat\.db")
# A safety copy of a self-play may hold these.
_BESIDE_DATABASE = re.compile(r"(personas|selfplays)/[^/]+/(chat\.db-\w+|backups/.+)")
_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]|[. ]\Z')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def is_copied(name: str) -> bool:
    """Tells whether a file or folder at the top of a chat's folder goes into a backup as it is."""
    return not _NOT_COPIED.fullmatch(name)


def is_database(name: str) -> bool:
    return bool(_DATABASE.fullmatch(name))


def is_beside_database(name: str) -> bool:
    """Tells whether it is a database's log or earlier copy, which can't pass from one key to another as a file."""
    return bool(_BESIDE_DATABASE.fullmatch(name))


def portable(name: str) -> str:
    """Returns one part of a path, changed as far as needed to be a plain name on every system."""
    name = _UNSAFE.sub("_", name) or "_"
    return f"_{name}" if _DEVICE.fullmatch(name) else name


def folded(name: str) -> str:
    """Returns the form in which names that are one file on Windows or macOS are equal."""
    return unicodedata.normalize("NFC", name).casefold()
