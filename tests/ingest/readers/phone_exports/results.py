"""Shows what was read in a form that a test can state whole."""

import zipfile

from tests.ingest.exports import records

PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(40)


def said(chat):
    """Returns each message's sender, type and text, and its other keys if it has any."""
    rows = []
    for record in records(chat):
        row = tuple(record.pop(key) for key in ("sender", "type", "text"))
        extra = {key: value for key, value in record.items() if key not in ("id", "mine", "timestamp")}
        rows.append((*row, extra) if extra else row)
    return rows


def sides(chat):
    return chat.me and chat.me.name, chat.partner and chat.partner.name, chat.sides_guessed


def zipped(folder):
    with zipfile.ZipFile(path := folder.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, file.relative_to(folder))
    return path


def content(chat, path):
    try:
        with chat.files.open(path) as file:
            return file.read()
    finally:
        chat.files.close()
