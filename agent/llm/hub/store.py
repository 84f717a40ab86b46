"""Keeps the user's cache of models."""

import errno
import glob
import hashlib
import math
import os
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

from agent.llm.hub.remote import DownloadError, Remote, RemoteFile
from agent.settings import Settings, load_settings
from ingest.common.files import sha256_of
from ingest.common.locking import Lock
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded, move
from ingest.common.progress import Report, silent

_SPARE_BYTES = 200_000_000  # the database must still have room to write


class Hub:
    """Finds and downloads models. It reads the settings at every call, so a new mirror or folder counts at once."""

    def __init__(self, load_settings: Callable[[], Settings] = load_settings, cache: Path | None = None) -> None:
        self._load_settings = load_settings
        usual = os.environ.get("IMISSYOU_CACHE") or platformdirs.user_cache_dir("i-miss-you", appauthor=False)
        self.cache = cache or expanded(usual).absolute()

    def local(self, repo: str, files: Sequence[str]) -> Path | None:
        """Returns a folder that holds all of `files`, with no network.

        It may be the user's own, so write nothing there.
        """
        for folder in self._places(repo):
            # Unlike Path.is_file, this does not raise on a folder that we may not read.
            if all(os.path.isfile(folder / name) for name in files):  # noqa: PTH113
                return folder
        return None

    def fetch(self, repo: str, files: Sequence[str], report: Report = silent) -> Path:
        """Downloads what `local` lacks, with progress in bytes. Raises DownloadError or Cancelled."""
        if found := self.local(repo, files):
            return found
        folder = self.cache / "models" / repo
        progress = _Progress(report, Phrase("Downloading {model}", model=repo.rpartition("/")[2]))
        with self.writing(folder, progress.tick):
            settings = self._load_settings()
            remote = Remote(repo, settings.mirror, settings.proxy, progress.tick)
            missing = [remote.describe(name) for name in files if not (folder / name).is_file()]
            self._download_all(remote, missing, folder, progress)
        return folder

    def fetch_files(
        self, files: Sequence[RemoteFile], folder: Path, stage: Phrase, report: Report, spare: int
    ) -> list[Path]:
        """Returns these files from `folder` or from one that the user copied, first downloading what neither has.

        Call it while `writing`. There must be room for `spare` bytes more.
        """
        settings, progress = self._load_settings(), _Progress(report, stage)
        copied = [settings.models_folder.strip('"'), *os.environ.get("PIP_FIND_LINKS", "").split()]
        places, found = [folder, *map(expanded, filter(None, copied))], {}
        for file in files:
            paths = (place / file.name for place in places)
            found[file] = next((path for path in paths if _is_whole(path, file, progress)), None)
        remote = Remote(folder.name, "", settings.proxy, progress.tick)
        self._download_all(remote, [file for file in files if not found[file]], folder, progress, spare)
        return [found[file] or folder / file.name for file in files]

    def probe(self, repo: str, name: str, tick: Callable[[], None]) -> None:
        """Raises DownloadError unless the hub offers the file. It downloads nothing."""
        settings = self._load_settings()
        Remote(repo, settings.mirror, settings.proxy, tick).describe(name)

    @contextmanager
    def writing(self, folder: Path, tick: Callable[[], None]) -> Iterator[None]:
        """Makes a folder in the cache and keeps other processes out of it; `tick` is called while one is in it."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with Lock(folder / ".lock", private=False).held(tick):  # several users may share a cache
                yield
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise DownloadError(
                    "The disk that holds {folder} is full; free some space and try again.", folder=str(self.cache)
                ) from error
            raise DownloadError(
                "Models can't be saved in {folder}; check its permissions, or set IMISSYOU_CACHE to another folder.",
                folder=str(self.cache),
            ) from error

    def need_room(self, size: int) -> None:
        if size > 0 and (short := megabytes_short(self.cache, size)):
            raise DownloadError(
                "There is no room for the model in {folder}; free {megabytes} MB there and try again.",
                folder=str(self.cache),
                megabytes=short,
            )

    def _download_all(
        self, remote: Remote, files: Sequence[RemoteFile], folder: Path, progress: "_Progress", spare: int = 0
    ) -> None:
        progress.total = sum(file.size for file in files)
        progress.done = sum(_size(_part(folder, file)) for file in files)
        self.need_room(progress.total - progress.done + spare)
        for file in files:
            _download(remote, file, folder, progress)
        progress.done = progress.total
        progress.tick()

    def _places(self, repo: str) -> Iterator[Path]:
        name = repo.rpartition("/")[2]
        yield self.cache / "models" / repo
        if copied := self._load_settings().models_folder:
            root = expanded(copied.strip('"'))  # Explorer's "Copy as path" adds quotes
            yield from (root / repo, root / "models" / repo, root / name)
            # File names such as config.json don't tell models apart, so the folder's own name has to.
            if root.name == name:
                yield root
            yield from _snapshots(root, repo)
            yield from _snapshots(root / "hub", repo)


def megabytes_short(folder: Path, size: int) -> int:
    """Returns what must be freed before `size` bytes go into `folder`."""
    return max(0, math.ceil((size + _SPARE_BYTES - shutil.disk_usage(folder).free) / 1e6))


class _Progress:
    def __init__(self, report: Report, stage: Phrase) -> None:
        self._report, self.stage = report, stage
        self.done = self.total = 0
        self._reported_at = self._reported = 0.0

    def tick(self) -> None:
        self._report(self.stage, self.done, self.total)
        self._reported_at, self._reported = time.monotonic(), self.done

    def add(self, size: int) -> None:
        self.done += size
        if time.monotonic() - self._reported_at > 0.1 or self.done - self._reported > self.total / 100:
            self.tick()


def _snapshots(root: Path, repo: str) -> list[Path]:
    """Returns where Hugging Face's own tools keep a model."""
    return sorted((root / f"models--{repo.replace('/', '--')}" / "snapshots").glob("*"))


def _size(path: Path) -> int:
    return path.stat().st_size if os.path.isfile(path) else 0  # noqa: PTH113


def _part(folder: Path, file: RemoteFile) -> Path:
    """Names a partial download by its version, so that the halves of two versions are never joined."""
    version = hashlib.sha256(f"{file.etag} {file.size}".encode()).hexdigest()[:8]
    return folder / f"{file.name}.{version}.part"


def _download(remote: Remote, file: RemoteFile, folder: Path, progress: _Progress) -> None:
    target, part = folder / file.name, _part(folder, file)
    target.parent.mkdir(parents=True, exist_ok=True)
    for old in target.parent.glob(f"{glob.escape(target.name)}.*.part"):
        if old != part:
            old.unlink()
    with part.open("ab") as out:
        with closing(remote.read(file, out.tell())) as chunks:
            for chunk in chunks:
                out.write(chunk)
                progress.add(len(chunk))
        out.flush()
        os.fsync(out.fileno())
    if not _is_whole(part, file, progress):
        part.unlink()
        raise file.damaged()
    move(part, target)


def _is_whole(path: Path, file: RemoteFile, progress: _Progress) -> bool:
    if _size(path) != file.size:
        return False
    with path.open("rb") as source:
        return not file.sha256 or sha256_of(source, lambda: progress.add(0)) == file.sha256
