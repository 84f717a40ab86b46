"""What the tests of the JSON exports share."""

import json
import zipfile
from datetime import datetime

from tests.ingest.exports import records

NOON = 1_715_688_000  # 14 May 2024, 12:00 UTC
PICTURE = b"\xff\xd8\xff\xe0\0\x10JFIF\0" + bytes(40)


def local(seconds):
    return datetime.fromtimestamp(seconds).isoformat(" ")


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str | bytes) else json.dumps(content))
    return path


def contents(chat):
    """Returns each message as (mine, type, text, the rest), without its id, sender and time."""
    usual = ("id", "sender", "mine", "text", "timestamp", "type")
    return [
        (record["mine"], record["type"], record["text"], {k: v for k, v in record.items() if k not in usual})
        for record in records(chat)
    ]
