"""Downloads a pinned set of Python libraries into the user's cache, where an installed copy may write.

pip would start a large file again after a cancel, and leave half a library behind after a kill.
"""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from zipfile import ZipFile

from agent.llm.hub.remote import Busy, Offline, Refused, RemoteFile
from agent.llm.hub.store import Hub
from ingest.common.phrases import Phrase
from ingest.common.platform import flush, move
from ingest.common.progress import Report

# Nothing reads these, and their paths are longer than Windows allows.
_LEFT_OUT = ("torch/include/", ".dist-info/licenses/third_party/")
_LEAST_GROWTH = 1.5  # of wheels when unpacked; the true size is known once they are here


def folder_of(hub: Hub, wheels: Sequence[RemoteFile]) -> Path:
    """Names the folder that holds these wheels unpacked. If it exists, it is whole."""
    digest = hashlib.sha256(" ".join(sorted(wheel.sha256 for wheel in wheels)).encode())
    return hub.cache / "libraries" / digest.hexdigest()[:8]


def install(hub: Hub, wheels: Sequence[RemoteFile], report: Report) -> None:
    """Makes `folder_of` the wheels, in place of any earlier set. Raises DownloadError or Cancelled."""
    folder = folder_of(hub, wheels)
    downloads, unfinished = folder.with_name("wheels"), folder.with_name("new")
    stage = Phrase("Downloading the libraries for learning")
    with hub.writing(folder.parent, lambda: report(stage, 0, 0)):
        if not folder.is_dir():
            _remove(unfinished)
            try:
                spare = int(_LEAST_GROWTH * sum(wheel.size for wheel in wheels))
                files = hub.fetch_files(wheels, downloads, stage, report, spare)
            except (Busy, Offline, Refused) as error:
                raise Offline(
                    "The libraries for learning can't be downloaded; check the connection, or the proxy in Settings, "
                    "and try again, which keeps what has arrived."
                ) from error
            try:
                _unpack(files, unfinished, hub.need_room, report)
                move(unfinished, folder)
            finally:
                _remove(unfinished)
        for other in set(folder.parent.glob("[!.]*")) - {folder}:
            _remove(other)


def _unpack(files: Sequence[Path], target: Path, need_room: Callable[[int], None], report: Report) -> None:
    stage, done, total = Phrase("Unpacking the libraries for learning"), 0, 0
    for file in files:
        with ZipFile(file) as archive:
            total += sum(entry.file_size for entry in archive.infolist())
    need_room(total)
    for file in files:
        with ZipFile(file) as archive:
            for number, entry in enumerate(archive.infolist()):
                if number % 200 == 0 or entry.file_size > 1_000_000:
                    report(stage, done, total)
                if not any(part in entry.filename for part in _LEFT_OUT):
                    path = Path(archive.extract(entry, target))
                    if entry.external_attr >> 16 & 0o100:
                        path.chmod(0o755)
                done += entry.file_size
    flush([target, *target.rglob("*")], lambda: report(stage, total, total))


def _remove(folder: Path) -> None:
    """Renames it first, so that a kill never leaves half a set under a whole one's name."""
    doomed = folder.with_name(".old")
    shutil.rmtree(doomed, ignore_errors=True)
    if folder.is_dir() and not doomed.exists():
        move(folder, doomed)
        shutil.rmtree(doomed, ignore_errors=True)
