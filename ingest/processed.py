"""Writes chats as normalised JSON and CSV, under names by which they can be found and removed."""

import codecs
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import IO, Any, TextIO, cast

import orjson

from ingest import limits
from ingest.chat import Chat
from ingest.common import vault
from ingest.common.errors import UserError
from ingest.common.platform import move
from ingest.readers.records import table
from ingest.sides import name_key

_BATCH = 5000
_MESSAGES = b',"messages":['
_END = b"\n]}\n"


def tag(chat: Chat) -> str:
    """Returns a short mark of whom the chat is with, the same for every export of it."""
    if chat.kind in ("personal", "bot"):
        who = chat.partner and chat.partner.account
        mark = who or "\n".join(sorted(name_key(member.name) for member in chat.members))
    else:
        mark = name_key(chat.name)
    return "c" + blake2b(mark.encode(errors="replace"), digest_size=4).hexdigest()


def is_tag(mark: str) -> bool:
    return bool(re.fullmatch("c[0-9a-f]{8}", mark))


def stem(name: str, mark: str) -> str:
    """Returns a file name without its suffix, valid on every system: "Ann-Lee-p1a2b3c4d"."""
    words = "-".join(re.findall(r"\w+", name))[:40].encode()[:150].decode(errors="ignore")
    return f"{words or 'chat'}-{mark}"


def paths_of(folder: Path, name: str) -> list[Path]:
    return [vault.stored(folder / f"{name}.{kind}") for kind in ("json", "csv")]


def write(
    folder: Path, name: str, header: dict[str, Any], records: Iterable[dict[str, Any]], extend: bool = False
) -> list[Path]:
    """Writes both files in one pass. Neither is replaced until both are whole.

    With `extend`, the records follow those that an earlier call left there, of which there must be some.
    """
    paths = paths_of(folder, name)
    partials = paths_of(folder, f".{name}")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with vault.open_write(partials[0]) as as_json, vault.open_write(partials[1]) as encoded:
            as_csv = cast(TextIO, codecs.getwriter("utf-8")(encoded))
            if extend:
                _copy_start(paths[0], as_json, len(_END))
                _copy_start(paths[1], encoded, 0)
                rows = table.TableWriter(as_csv, continued=True)
            else:
                as_csv.write("\ufeff")  # by which Excel knows UTF-8
                rows = table.TableWriter(as_csv, {key: value for key, value in header.items() if key != "warnings"})
                as_json.write(orjson.dumps(header)[:-1] + _MESSAGES)
                as_json.flush()  # what a kill leaves can then be told by its header
            rest, joint = iter(records), b",\n" if extend else b"\n"
            while batch := list(islice(rest, _BATCH)):
                # A line for each record. Within a string these quotes would be escaped.
                as_json.write(joint + orjson.dumps(batch)[1:-1].replace(b',{"id":', b',\n{"id":'))
                rows.write(batch)
                joint = b",\n"
            as_json.write(_END)
        for partial, path in zip(partials, paths, strict=True):
            move(partial, path)
    except OSError as error:
        raise _unwritable(error.filename2 or paths[0]) from error
    finally:
        for partial in partials:
            with suppress(OSError):
                partial.unlink()
    return paths


def _copy_start(path: Path, copy: IO[bytes], left_off: int) -> None:
    length = vault.size(path) - left_off
    with vault.open_read(path) as earlier:
        for start in range(0, length, limits.MB):
            copy.write(earlier.read(min(limits.MB, length - start)))


def named(folder: Path, pattern: str) -> list[Path]:
    """Returns the files whose names fit the pattern, also where a passcode hides the names."""
    return [path for path in folder.glob("*") if fnmatch(vault.name_of(path), pattern)]


def headers(folder: Path) -> dict[str, dict[str, Any]]:
    """Returns what stands before the messages in each JSON file, by its mark."""
    found = {}
    for path in named(folder, "*-*.json"):
        with suppress(OSError, ValueError), vault.open_read(path) as file:
            start = file.readline(1_000_000).partition(_MESSAGES)[0]
            found[Path(vault.name_of(path)).stem.rpartition("-")[2]] = orjson.loads(start + b"}")
    return found


def marked(folder: Path, mark: str) -> list[Path]:
    """Returns the files whose stem was made with this mark, and what a kill left of them."""
    return [*named(folder, f"*-{mark}.json"), *named(folder, f"*-{mark}.csv")]


def remove(folder: Path, mark: str, keep: Sequence[Path] = ()) -> None:
    kept = {path.name for path in keep}
    for path in marked(folder, mark):
        try:
            # By identity too: some file systems change a name's case or its accents' form.
            if path.name not in kept and not any(path.samefile(other) for other in keep):
                path.unlink(missing_ok=True)
        except OSError as error:
            raise _unwritable(path) from error


def _unwritable(path: Path | str) -> UserError:
    return UserError(
        "{path} can't be written; close any program that has it open, and check the free space.", path=path
    )
