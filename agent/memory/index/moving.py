"""Erases a persona's vectors, or carries them over for a passcode, so that nothing is embedded again."""

from contextlib import closing
from pathlib import Path

from agent.memory.index.chroma import Chroma, raise_unless_chroma_failed
from agent.memory.index.sealed import SealedChroma
from agent.memory.index.vectors import copy_mark
from agent.storage.database import Unwritable
from ingest.common import vault
from ingest.common.errors import Cancelled
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent

_PAGE = 1000


def convert_vectors(source: Path, target: Path, url: str = "", report: Report = silent) -> None:
    """Copies the vectors of the persona in `source` for the folder that will take its place.

    A damaged index is left behind, and is built again later. A server that is down raises IndexUnavailable when
    a passcode is being set, since the vectors would stay there.
    """
    sealing = bool(vault.key_of(target))
    plain = Chroma(source if sealing else target, url)
    sealed = SealedChroma(target if sealing else source)
    old: Chroma | SealedChroma = plain if sealing else sealed
    new: Chroma | SealedChroma = sealed if sealing else plain
    with closing(old), closing(new):
        if old.url:
            plain.connect()
        try:
            if old.may_exist():
                _copy(old, new, copy_mark(source), report)
        except (Cancelled, Unwritable):
            raise
        except BaseException as error:  # without its metadata, half a copy is not trusted
            raise_unless_chroma_failed(error)


def erase_served(folder: Path, url: str) -> None:
    """Erases what a Chroma server holds of the persona."""
    if url.strip():
        Chroma(folder, url).erase()


def erase_vectors(folder: Path, url: str) -> None:
    """Erases the persona's vectors, wherever they are kept."""
    if vault.key_of(folder):
        SealedChroma(folder).erase()
    else:
        Chroma(folder, url).erase()


def _copy(old: Chroma | SealedChroma, new: Chroma | SealedChroma, mark: str, report: Report) -> None:
    old.open()
    metadata = old.read_metadata()
    if not metadata or (old.url and metadata.get("copy") != mark):
        return
    new.erase()
    new.open()
    for simulated, part in old.parts.items():
        for page in part.pages(_PAGE):
            report(Phrase("Building memory"), 0, 0)
            new.parts[simulated].add(page)
    new.write_metadata(metadata | {"copy": mark})
