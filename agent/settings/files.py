"""Reads .env files and writes private ones."""

import codecs
import io
import os
import tempfile
from pathlib import Path

from dotenv import dotenv_values


def read_text(path: Path) -> str:
    """Empty for a missing file. Notepad and PowerShell add byte-order marks."""
    try:
        raw = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return raw.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def read_env(path: Path) -> dict[str, str]:
    values = dotenv_values(stream=io.StringIO(read_text(path)), interpolate=False)
    return {name: value for name, value in values.items() if value}


def write_private(path: Path, text: str) -> None:
    """Whole or not at all, and readable by this user alone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=path.name, suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as out:
            out.write(text.encode())
            out.flush()
            os.fsync(out.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
