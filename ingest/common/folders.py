"""Finds the user's data folder, and recognises backups."""

import os
import sys
from pathlib import Path

from ingest.common import vault
from ingest.common.platform import expanded
from ingest.common.swapping import WORK

PROJECT = Path(__file__).resolve().parents[2]
BACKUP_SUFFIX = ".imissyou"
BACKUP_MARK = "imissyou-backup"  # the first entry of the zip that a backup is

_NAME = "I Miss You"
_NAME_OFFSET = 30  # of the first entry's name in a zip
_STORE_PYTHON = "PythonSoftwareFoundation.Python."


def data_folder() -> Path:
    """Returns `IMISSYOU_HOME`, else the user's folder, after moving into it what earlier releases kept elsewhere.

    What can't be moved yet is used where it lies.
    """
    if chosen := _chosen():
        return expanded(chosen).resolve()
    folder = _user_folder()
    for earlier in earlier_folders():
        if earlier.is_dir():
            from ingest.common.relocation import relocate

            if not relocate(earlier, folder, with_raw=earlier != PROJECT / "data"):
                return earlier
    return folder


def earlier_folders() -> list[Path]:
    """Returns the data folders of earlier releases: a checkout's, and that of the Microsoft Store's Python."""
    usual, found = _usual_folder(), []
    if (PROJECT / "start.py").is_file():  # in an installed package, data/ would be someone else's
        found.append(PROJECT / "data")
    found += [usual, *sorted(usual.parent.glob(f"Packages/{_STORE_PYTHON}*/LocalCache/Local/{_NAME}"))]
    return [folder for folder in found if folder.resolve() != _user_folder().resolve()]


def raw_folders(folder: Path) -> list[Path]:
    """Returns where the user puts exports. A checkout's data/raw is theirs too, so it is read and never moved."""
    in_checkout = PROJECT / "data" / "raw"
    if not _chosen() and folder.resolve() == _user_folder().resolve() and in_checkout.is_dir():
        return list(dict.fromkeys([(folder / "raw").resolve(), in_checkout.resolve()]))
    return [folder / "raw"]


def _chosen() -> str:
    return os.environ.get("IMISSYOU_HOME", "").strip()


def _user_folder() -> Path:
    # All that the Store's Python writes to AppData lands in its own package, and is deleted with it.
    beside_documents = Path.home() / _NAME
    in_use = sys.platform == "win32" and any((beside_documents / name).is_dir() for name in ("personas", WORK))
    if _STORE_PYTHON in sys.base_prefix or in_use:
        return beside_documents
    return _usual_folder()


def _usual_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path(_NAME, appauthor=False)


def _known_name(path: Path) -> str:
    root = vault.root_of(path)
    return path.name if not root or vault.is_locked(root) else vault.name_of(path)


def is_backup(path: Path) -> bool:
    """Recognises a backup by its name or its first bytes, so that a damaged one is not taken for an export."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return (
                _known_name(path).lower().endswith(BACKUP_SUFFIX)
                or file.read(_NAME_OFFSET + len(BACKUP_MARK))[_NAME_OFFSET:] == BACKUP_MARK.encode()
            )
    except OSError:
        return False
