"""Finds and opens files by the paths that the user knows, where a passcode has encrypted their names and contents.

An export in `raw/` keeps its tree of folders, with every name in it hidden.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from ingest.common import vault
from ingest.common.cipher import Key
from ingest.common.platform import long_path

_OURS = ("personas", "selfplays", "processed", "dialogues")  # a plain file there is a changed one
_LONGEST = 170  # bytes of a name that still fits on a disk when it is hidden
_PIECE = 40  # letters; a longer name becomes nested folders, each but the last ending in a slash


def hidden_place(path: Path) -> Path:
    """Returns where a file in `raw/` lies once it is encrypted. Any other path gets its own name hidden, if need be."""
    root, key = _lock_of(path)
    if not key or not path.is_relative_to(root / "raw"):
        return vault.stored(path)
    names = (piece for name in known_as(path).relative_to(root / "raw").parts for piece in _pieces(name))
    relative = "/".join(map(key.hide, names))
    return Path(long_path(str(root / "raw"), relative), relative)


def known_as(place: Path) -> Path:
    """Returns the path that a file or a folder had before its names were hidden."""
    root, key = _lock_of(place)
    if not key:
        return place
    names = (key.reveal(part.partition(".")[0]) or part for part in place.relative_to(root).parts)
    return root / "/".join(names).replace("//", "")


def has_hidden_name(place: Path) -> bool:
    return vault.name_of(place) != place.name


def locate(path: Path) -> Path:
    """Returns where the file or folder lies now."""
    return path if os.path.lexists(path) else hidden_place(path)


def open_file(path: Path) -> IO[bytes]:
    place = locate(path)
    return place.open("rb") if _is_plain(place) else vault.open_read(place)


def size(path: Path) -> int:
    place = locate(path)
    return place.stat().st_size if _is_plain(place) else vault.size(place)


def both_places(folder: Path) -> list[Path]:
    """Returns the folder and its encrypted twin, where they exist. While it is being encrypted, it has both."""
    return [place for place in dict.fromkeys([folder, hidden_place(folder)]) if place.is_dir()]


def beside(path: Path) -> set[Path]:
    """Returns all that is in the same folder as `path`."""
    return {known_as(each) for folder in both_places(path.parent) for each in folder.iterdir()}


def files_in(folder: Path) -> Iterator[Path]:
    """Yields the places of the files at any depth. Links are left out, since they may lead anywhere."""
    for here, _, names in os.walk(folder):
        yield from (path for name in names if (path := Path(here, name)).is_file() and not path.is_symlink())


def _lock_of(path: Path) -> tuple[Path, Key | None]:
    root = vault.root_of(path)
    return (root, vault.key_of(root)) if root else (path, None)


def _pieces(name: str) -> list[str]:
    if len(name.encode(errors="surrogatepass")) <= _LONGEST:
        return [name]
    *first, last = (name[start : start + _PIECE] for start in range(0, len(name), _PIECE))
    return [*(f"{piece}/" for piece in first), last]


def _is_plain(place: Path) -> bool:
    """Tells whether the file lies under no passcode, or was put there by the user and is not yet encrypted."""
    if not (root := vault.root_of(place)):
        return True
    ours = any(place.is_relative_to(root / name) for name in _OURS)
    return not (ours or has_hidden_name(place) or vault.is_encrypted(place))
