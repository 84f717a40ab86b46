"""Reads the files of an uncompressed tar in place, which is how Skype's export comes."""

import io
import tarfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from ingest import limits
from ingest.common.errors import ReadError
from ingest.sources import encrypted_paths
from ingest.sources.archive import EntryStream
from ingest.sources.files import Files, safe_path, spellings


@dataclass(frozen=True)
class Tar(Files):
    path: Path
    entries: dict[str, tuple[int, int]]  # each file's offset and size
    prefix: str = ""

    @classmethod
    def at(cls, path: Path) -> "Tar":
        """Lists the plain files, as far as the tar is whole. Links are left out, since they may point anywhere."""
        entries, length = {}, encrypted_paths.size(path)
        with (
            suppress(tarfile.TarError, ValueError),
            encrypted_paths.open_file(path) as file,
            tarfile.open(mode="r:", fileobj=file) as archive,
        ):
            for count, entry in enumerate(archive):
                if count > limits.FILES:
                    raise ReadError(
                        "{name} holds far more than an export; choose the export's own folder.", name=path.name
                    )
                # Half of a chat is worth reading, and half of a picture is not.
                usable = entry.offset_data + entry.size <= length or entry.name.endswith(".json")
                if entry.isreg() and not entry.issparse() and usable and (name := safe_path(entry.name)):
                    entries[name] = entry.offset_data, min(entry.size, length - entry.offset_data)
        if not entries:
            raise ReadError("{name} is an empty or damaged archive; download it again.", name=path.name)
        return cls(path, entries)

    def open(self, name: str) -> IO[bytes]:
        offset, size = self._entry(name)
        stream = encrypted_paths.open_file(self.path)
        stream.seek(offset)
        return io.BufferedReader(EntryStream(stream, size))

    def size(self, name: str) -> int:
        return self._entry(name)[1]

    def under(self, folder: str) -> "Tar":
        return replace(self, prefix=self.prefix + (f"{folder}/" if safe_path(folder) else ""))

    def _entry(self, name: str) -> tuple[int, int]:
        for spelling in spellings(safe_path(name) or ""):
            if entry := self.entries.get(self.prefix + spelling):
                return entry
        raise FileNotFoundError(name)
