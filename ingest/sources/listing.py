"""Lists the files in what the user gave: files, folders and zips."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path, PurePath

from ingest import limits
from ingest.common import vault
from ingest.common.errors import ReadError
from ingest.common.folders import BACKUP_MARK
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.sources import encrypted_paths
from ingest.sources.account_layout import META_FILE, META_FIRST_FILE
from ingest.sources.document import Document, unreadable
from ingest.sources.files import Folder
from ingest.sources.telegram_layout import FIRST_PAGE, INDEX_PAGE, LATER_PAGE, export_root

_CLUTTER = ("__MACOSX", "Thumbs.db", "desktop.ini")


def list_documents(paths: Sequence[Path], report: Report) -> tuple[list[Document], list[ReadError]]:
    """Returns every file once, and what was wrong with the paths that gave none."""
    found: dict[PurePath, Document] = {}
    failures: list[ReadError] = []
    for given in paths:
        try:
            for document in _documents(encrypted_paths.known_as(Path(os.path.realpath(given))), report, failures):
                if document.chosen or document.place not in found:
                    found[document.place] = document
        except ReadError as error:
            failures.append(error)
        except (OSError, ValueError) as error:
            failures.append(unreadable(Path(given).name or str(given), error))
    return list(found.values()), failures


def list_zip(document: Document) -> list[Document]:
    from ingest.sources.archive import Archive

    if not isinstance(document.files, Folder):
        raise ReadError("{name} is a zip inside a zip; unpack the outer one and use the folder.", name=document.name)
    archive = Archive(Path(document.place))
    try:
        names = [name for name in archive.names() if not any(map(_is_clutter, name.split("/")))]
    finally:
        archive.close()
    if BACKUP_MARK in names:
        raise ReadError("{name} is a backup, not an export; restore it instead.", name=document.name)
    if not names:
        raise ReadError("{name} is an empty zip; export the chat again.", name=document.name)
    return [Document(archive, name, document.place / name) for name in names]


def list_tar(document: Document) -> list[Document]:
    from ingest.sources.tar import Tar

    tar = Tar.at(Path(document.place))
    names = [name for name in tar.entries if not any(map(_is_clutter, name.split("/")))]
    return [Document(tar, name, document.place / name) for name in names]


def natural_order(name: str) -> list[tuple[int, str]]:
    """Returns a key that sorts page 2 before page 10, and a name without a number before both."""
    parts = re.split(r"([0-9]+)", name.rpartition(".")[0].casefold() or name.casefold())
    return [(len(part.lstrip("0")), part.lstrip("0")) if i % 2 else (0, part) for i, part in enumerate(parts)]


def _documents(path: Path, report: Report, failures: list[ReadError]) -> Iterator[Document]:
    if path.name == INDEX_PAGE:
        path = path.parent
    if encrypted_paths.both_places(path):
        yield from _walk(path, report, failures)
        return
    root = export_root(path.parent) if path.suffix == ".html" else path.parent
    pages = [path]
    encrypted_paths.locate(path).stat()
    if path.name == FIRST_PAGE:  # people take the first page for the whole export
        pages += [page for page in encrypted_paths.beside(path) if LATER_PAGE.fullmatch(page.name)]
    elif path.name == META_FIRST_FILE:
        pages += [page for page in encrypted_paths.beside(path) if META_FILE.fullmatch(page.name)]
    for page in pages:
        yield Document(Folder(root), page.relative_to(root).as_posix(), page, chosen=True)


def _walk(root: Path, report: Report, failures: list[ReadError]) -> Iterator[Document]:
    def note(error: OSError) -> None:
        failures.append(unreadable(Path(error.filename).name, error))

    base = export_root(root)
    files, count = Folder(base), 0
    known = encrypted_paths.known_as if vault.root_of(root) else lambda place: place
    walks = (os.walk(place, onerror=note) for place in encrypted_paths.both_places(root))
    for folder, folders, names in chain.from_iterable(walks):
        here = Path(folder)
        folders[:] = [name for name in folders if not _is_clutter(known(here / name).name)]
        count += len(names) + len(folders)
        if count > limits.FILES or len(known(here).relative_to(base).parts) > limits.FOLDER_DEPTH:
            raise ReadError("{name} holds far more than an export; choose the export's own folder.", name=root.name)
        report(Phrase("Looking through {name}", name=root.name), count, 0)
        # A link to a folder is not followed, and is named among the files that were skipped.
        for name in names + [name for name in folders if (here / name).is_symlink()]:
            if not _is_clutter((path := known(here / name)).name):
                yield Document(files, "/".join(path.parts[len(base.parts) :]), path)


def _is_clutter(name: str) -> bool:
    """Recognises a system's own files. A hidden `.icloud` file is not one: it stands for a file of the user's."""
    return (name.startswith(".") and not name.endswith(".icloud")) or name in _CLUTTER
