"""Reads .env files and writes private ones."""

import codecs
import io
import re
from itertools import count
from pathlib import Path

from ingest.private import naming, staged

# Explorer's "Copy as path" adds double quotes, inside which the \a of C:\Users\ann would ring a bell.
_QUOTED_PATH = re.compile(r'[^=]*=\s*"([A-Za-z]:\\[^"]*)"')


def read_text(path: Path) -> str:
    """Empty for a missing file. Notepad and PowerShell add byte-order marks."""
    try:
        with naming(path):
            raw = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return raw.decode("utf-16" if wide else "utf-8-sig", errors="replace")


def read_env(path: Path, faulty: list[int] | None = None) -> dict[str, str]:
    """The numbers of the lines that can't be understood go into `faulty`."""
    if not (text := read_text(path)):
        return {}
    from dotenv.parser import parse_stream  # most users have no such file, and the window need not wait for it

    lines = list(parse_stream(io.StringIO(text)))
    if faulty is not None:
        # A statement begins at the empty lines before it.
        spans = (line.original for line in lines if line.error)
        faulty += [span.line + span.string.removesuffix(span.string.lstrip()).count("\n") for span in spans]
    values = {line.key: m[1] if (m := _QUOTED_PATH.match(line.original.string)) else line.value for line in lines}
    return {name: value for name, value in values.items() if name and value}


def set_aside(path: Path) -> None:
    """Before writing over a file that could not be read: the user may still mend it. No earlier one is lost."""
    names = (path.with_suffix(".damaged" if number == 1 else f".damaged{number}") for number in count(1))
    path.replace(next(name for name in names if not name.exists()))


def write_private(path: Path, text: str) -> None:
    """Whole or not at all, and readable by this user alone."""
    with naming(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with staged(path) as partial:
            partial.write_bytes(text.encode(errors="replace"))
