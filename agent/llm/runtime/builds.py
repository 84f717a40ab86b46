"""Fetches a build of llama.cpp that chooses its processor code at run time: `python -m agent.llm.runtime.builds`.

Linux gets Debian's, with the C library that it was built for, so it runs on any distribution. Windows gets its
makers' release. Elsewhere the xllamacpp wheel is used, which on a Mac is built for the processor and has Metal.
It needs only the standard library, since the installers are built with a bare Python.
"""

import hashlib
import http.client
import io
import json
import re
import shutil
import sys
import sysconfig
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import TypedDict

from agent.llm.download_sites import DEBIAN_POOL, DEBIAN_SNAPSHOTS

FOLDER = Path(sys.prefix) / "llama.cpp"
SYSTEM = {"linux-x86_64": "linux", "win-amd64": "windows"}.get(sysconfig.get_platform(), "")
GPU = "gpu"  # out of llama.cpp's sight, so that a broken graphics driver is loaded only when it is asked for

_STAMP = "sources.json"
_NEEDED = re.compile(
    r"llama-server(\.exe)?|.*\.dll|LICENSE.*|ld-linux.*|lib(ggml-.*|llama-server-impl)\.so"
    r"|lib(c|m|dl|rt|pthread|gcc_s|gomp|stdc\+\+|ssl|crypto|z|zstd|mtmd|ggml|ggml-base|llama|llama-common)\.so\.\d+"
)


class Source(TypedDict):
    urls: list[str]  # tried in turn
    sha256: str | None


def sources(system: str) -> list[Source]:
    pinned = json.loads(Path(__file__).with_name("builds.json").read_bytes()).get(system, [])
    return [source if "urls" in source else from_debian(**source) for source in pinned]


def from_debian(path: str, sha1: str, sha256: str) -> Source:
    return Source(urls=[DEBIAN_POOL + path, DEBIAN_SNAPSHOTS + sha1], sha256=sha256)


def install(wanted: Sequence[Source], folder: Path) -> None:
    """Puts a build into the folder, whole or not at all, unless it is there. Raises OSError."""
    stamp = json.dumps(wanted)
    if not wanted or ((folder / _STAMP).is_file() and (folder / _STAMP).read_text() == stamp):
        return
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        made = Path(scratch, "new")
        for source in wanted:
            for name, content in _members(download(source)):
                if place := _place(PurePosixPath(name)):
                    (made / place).parent.mkdir(parents=True, exist_ok=True)
                    (made / place).write_bytes(content)
                    (made / place).chmod(0o755)
        (made / _STAMP).write_text(stamp)
        if folder.exists():
            shutil.move(folder, Path(scratch, "old"))
        made.rename(folder)


def download(source: Source) -> bytes:
    """Returns the file from the first address that gives it unharmed. Raises OSError."""
    failures = []
    for url in source["urls"]:
        try:
            with urllib.request.urlopen(url, timeout=20) as response:
                content: bytes = response.read()
        except (OSError, http.client.HTTPException) as error:
            failures.append(f"{url}: {error}")
            continue
        if source["sha256"] in (None, hashlib.sha256(content).hexdigest()):
            return content
        failures.append(f"{url}: the file arrived damaged")
    raise OSError("; ".join(failures))


def _members(archive: bytes) -> Iterator[tuple[str, bytes]]:
    """Yields the files of a zip or a Debian package. A link beside its target is given as a file."""
    if not archive.startswith(b"!<arch>\n"):
        with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
            yield from ((name, zipped.read(name)) for name in zipped.namelist())
        return
    data = archive[archive.index(b"data.tar.xz") + 60 :]  # after the last entry's header
    with tarfile.open(fileobj=io.BytesIO(data)) as tar:
        for member in tar:
            beside = member.issym() and ".so." in member.name and "/" not in member.linkname
            if (member.isfile() or beside) and (file := tar.extractfile(member)):
                yield member.name, file.read()


def _place(member: PurePosixPath) -> str | None:
    if member.name == "copyright":
        return f"LICENSE-{member.parent.name}"
    if "share" in member.parts or not _NEEDED.fullmatch(member.name):
        return None
    return f"{GPU}/{member.name}" if "vulkan" in member.name else member.name


if __name__ == "__main__":
    try:
        install(sources(SYSTEM), FOLDER)
    except (OSError, zipfile.BadZipFile) as error:
        sys.exit(f"The fast engine could not be fetched, so replies will be slower ({error}).")
