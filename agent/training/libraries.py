"""Fetches PyTorch and the other libraries that only training needs, which the installers leave out."""

import os
import re
import sys
import sysconfig
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from agent.llm.download_sites import PYPI_FILES, PYTORCH_WHEELS
from agent.llm.hub import Hub, wheels
from agent.llm.hub.remote import RemoteFile
from assets import FOLDER
from ingest.common.errors import UserError
from ingest.common.folders import PROJECT
from ingest.common.processes import run_program
from ingest.common.progress import Report
from ingest.common.resources import table_in

LOCK = FOLDER / "training_wheels.toml"
SYSTEM = f"{sys.implementation.cache_tag}-{re.sub(r'-[0-9.]+-', '-', sysconfig.get_platform())}"

_OLDEST_DRIVER, _OLDEST_CARD = 580, 7.5  # that CUDA 13 works with


class Libraries:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    @property
    def folder(self) -> Path | None:
        """Returns where they were fetched to, or None if they were not, or the app's own Python has them."""
        if _are_installed():
            return None
        folders = (wheels.folder_of(self._hub, build) for build in self._builds.values())
        return next(filter(Path.is_dir, folders), None)

    @property
    def missing(self) -> bool:
        return not (_are_installed() or self.folder)

    def download_size(self) -> int:
        """Returns the bytes that `fetch` would download. It uses no network."""
        return sum(wheel.size for wheel in self._wanted()) if self.missing else 0

    def require(self) -> None:
        """Raises UserError if they are missing. It is for a training that the user did not start."""
        if self.missing:
            raise UserError(
                "Learning after an import needs {megabytes} MB of libraries first; "
                "start “Learn their voice” once in their profile, which downloads them.",
                megabytes=round(self.download_size() / 1e6),
            )

    def fetch(self, report: Report) -> None:
        if self.missing:
            wheels.install(self._hub, self._wanted(), report)

    @cached_property
    def _builds(self) -> dict[str, list[RemoteFile]]:
        builds = table_in(LOCK).get(SYSTEM, {})
        return {kind: [_wheel(path, *facts) for path, facts in build.items()] for kind, build in builds.items()}

    def _wanted(self) -> list[RemoteFile]:
        if not self._builds:
            raise UserError("The libraries for learning are missing; run start.py, or install I Miss You again.")
        return self._builds["cuda" if self.card_memory else "cpu"]

    @cached_property
    def card_memory(self) -> int:
        """Returns the free bytes of an NVIDIA card that the CUDA build would work with, or 0."""
        query = "nvidia-smi", "--query-gpu=driver_version,compute_cap,memory.free", "--format=csv,noheader,nounits"
        if "cuda" in self._builds:
            with suppress(OSError, ValueError):
                driver, card, megabytes = run_program(query, timeout=20).stdout.partition(b"\n")[0].split(b",")
                if int(driver.split(b".")[0]) >= _OLDEST_DRIVER and float(card) >= _OLDEST_CARD:
                    return int(megabytes) << 20
        return 0


def environment(folder: Path | None) -> dict[str, str]:
    """Returns the variables with which a child process imports from a `Libraries.folder` first."""
    return {"PYTHONPATH": os.pathsep.join(map(str, (PROJECT, folder)))} if folder else {}


def damaged(folder: Path) -> UserError:
    return UserError("The libraries for learning don't load; delete {folder} and try again.", folder=str(folder))


def _are_installed() -> bool:
    return all(map(find_spec, ("torch", "transformers", "peft")))


def _wheel(path: str, size: int, sha256: str) -> RemoteFile:
    url = (PYTORCH_WHEELS if "+" in path else PYPI_FILES) + quote(path)
    return RemoteFile(path.rpartition("/")[2], url, size, sha256, sha256)
