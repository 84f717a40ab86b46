"""Reads .env files and writes private ones."""

import io
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from ingest.common import vault
from ingest.common.encoding import decode_text, detect_encoding
from ingest.common.files import make_folder, naming

_QUOTED = re.compile(r"""(?m)^([^=#\n]+=[ \t]*)("[^"\n]*"(?![^\s#])|'[^'\n]*'(?!\S))""")


def read_text(path: Path) -> str:
    """Returns a file's text, or "" if it is missing. It may be in any encoding that Notepad or PowerShell saves."""
    return decode_text(_read(path))


def read_env(path: Path, faulty: list[int] | None = None) -> dict[str, str]:
    """Returns a .env file's variables. The numbers of the lines that can't be understood go into `faulty`."""
    if not (raw := _read(path)):
        return {}
    from dotenv.parser import parse_stream  # most users have no such file, and the window need not wait for it

    text = decode_text(raw).replace("\0", "")  # PowerShell's >> adds UTF-16 lines to any file
    lines = list(parse_stream(io.StringIO(_QUOTED.sub(_escape_path, text))))
    if faulty is not None:
        # A statement begins at the empty lines before it.
        spans = (line.original for line in lines if line.error)
        faulty += [span.line + span.string.removesuffix(span.string.lstrip()).count("\n") for span in spans]
    values = {line.key: line.value for line in lines}
    return {name: value for name, value in values.items() if name and value}


def write_variable(path: Path, name: str, value: str) -> None:
    """Sets a variable in a .env file, or removes it if `value` is empty. The rest stays as the user saved it."""
    raw = _read(path)
    encoding = detect_encoding(raw)
    errors = "replace" if encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
    before = raw.decode(encoding, errors)
    text = re.sub(rf"(?m)^{name}=.*\n?", "", before)
    if value:
        end = "\r\n" if "\r\n" in text else "\n"
        quoted = value.replace("\\", "\\\\").replace("'", "\\'")
        text += f"{end if text and not text.endswith(end) else ''}{name}='{quoted}'{end}"
    if text != before:
        write_private(path, text.encode(encoding, errors))


def set_aside(path: Path) -> None:
    """Renames an unreadable file before it is written over, so that the user may mend it. No earlier one is lost."""
    names = (path.with_suffix(".damaged" if number == 1 else f".damaged{number}") for number in count(1))
    path.replace(next(name for name in names if not name.exists()))


def write_private(path: Path, content: str | bytes) -> None:
    """Writes a file whole or not at all, readable by this user alone, and encrypted under a passcode."""
    with naming(path):
        make_folder(path.parent)
        vault.write_bytes(path, content.encode(errors="replace") if isinstance(content, str) else content)


def _read(path: Path) -> bytes:
    """Returns a file's bytes, which are none for a missing file."""
    with suppress(FileNotFoundError, NotADirectoryError), naming(path):
        return vault.read_bytes(path)
    return b""


def _escape_path(line: re.Match[str]) -> str:
    r"""Escapes a path in the quotes of Explorer's "Copy as path", where the \a of C:\Users\ann would ring a bell.

    No setting needs such escapes, so one lone backslash shows that all in the value are meant as they stand.
    """
    name, value = line.groups()
    return name + value.replace("\\", "\\\\") if "\\" in value.replace("\\\\", "") else line[0]
