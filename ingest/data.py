"""Normalises exports into `processed/`. Run it as `python -m ingest.data [PATH...]`."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ingest import processed
from ingest.chat import DATE_ORDERS, Chat
from ingest.common import keyslots
from ingest.common.errors import ReadError, UserError
from ingest.common.folders import data_folder, raw_folders
from ingest.common.locking import OwnerLock
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.message import Record
from ingest.reader import Options
from ingest.reading import read

_NO_OPTIONS = Options()


@dataclass
class Normalised:
    chat: Chat
    warnings: list[Phrase]
    paths: list[Path]  # its JSON and its CSV

    def to_json(self) -> dict[str, object]:
        return {**_header(self.chat), "messages": list(_records(self.chat)), "warnings": list(map(str, self.warnings))}


def normalise(
    paths: Sequence[Path] = (), folder: Path | None = None, options: Options = _NO_OPTIONS, report: Report = silent
) -> list[Normalised]:
    """Writes every chat in the paths (default: `raw/`) to `processed/` of the data folder.

    It never asks. The caller holds the folder's lock.
    """
    folder = folder or data_folder()
    paths = paths or [raw for raw in raw_folders(folder) if any(raw.glob("[!.]*"))]
    if not paths:
        raise ReadError("There is nothing in {path}; put an export there, or name one.", path=folder / "raw")
    reading = read(paths, options, report)
    results: list[Normalised] = []
    names: Counter[str] = Counter()
    for chat in reading.chats:
        report(Phrase("Writing {name}", name=chat.name), len(results), len(reading.chats))
        mark = processed.tag(chat)
        names[mark] += 1
        name = processed.stem(chat.name if names[mark] == 1 else f"{names[mark]} {chat.name}", mark)
        warnings = chat.warnings + ([] if results else reading.warnings)
        if chat.sides_guessed:
            chat = replace(chat, me=None, partner=None)  # a guess is not written down as a fact
        header = {**_header(chat), "warnings": list(map(str, warnings))}
        results.append(Normalised(chat, warnings, processed.write(folder / "processed", name, header, _records(chat))))
    return results


def _header(chat: Chat) -> dict[str, object]:
    me, partner = chat.me, chat.partner
    header = {"name": chat.name, "me": me and me.name, "partner": partner and partner.name, "kind": chat.kind}
    return header | ({"partner_id": partner.account} if partner and partner.account else {})


def _records(chat: Chat) -> Iterator[Record]:
    return (message.record() for message in chat.sided())


def main(arguments: Sequence[str] | None = None) -> int:
    import argparse

    parser = argparse.ArgumentParser("python -m ingest.data", description="Normalise exports into processed/.")
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="default: raw/ in the data folder")
    parser.add_argument("--me", help="your name in the chat")
    parser.add_argument("--partner", help="the other person's name")
    parser.add_argument("--date-order", choices=DATE_ORDERS, help="for dates that could be read either way")
    given = parser.parse_args(arguments)
    try:
        with OwnerLock(folder := data_folder()):
            keyslots.unlock(folder, keyslots.given_passcode())
            results = normalise(given.paths, folder, Options(given.me, given.partner, given.date_order))
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    for result in results:
        line = f"{result.chat.name}: {len(result.chat.messages)} messages in {result.paths[0]} and its CSV"
        encoding = sys.stdout.encoding or "utf-8"
        print(line.encode(encoding, "replace").decode(encoding))
        for warning in result.warnings:
            print(warning, file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
