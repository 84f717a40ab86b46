"""Reads a chat from screenshots, by OCR on this computer. Importing this package loads no image library."""

from collections.abc import Sequence

from ingest.chat import Chat
from ingest.common.progress import Report, silent
from ingest.reader import Fetch

__all__ = ["is_image", "read_screenshots"]

_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*")
_STILL_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"mif1", b"avif")


def is_image(head: bytes) -> bool:
    """Says whether a file that starts with these bytes (16 are enough) is a picture."""
    return (
        head.startswith(_SIGNATURES)
        or (head[:4] == b"RIFF" and head[8:12] == b"WEBP")
        or (head[:2] == b"BM" and head[6:10] == bytes(4))
        or (head[4:8] == b"ftyp" and head[8:12] in _STILL_BRANDS)
    )


def read_screenshots(images: Sequence[tuple[str, bytes]], report: Report = silent, fetch: Fetch | None = None) -> Chat:
    """Reads one chat from the (name, bytes) of its screenshots, which may overlap and come in any order.

    A bad image is skipped and named in the chat's warnings. Raises `ReadError` if nothing could be read.
    """
    from ingest.screenshots.engines import installed_engines
    from ingest.screenshots.pipeline import read_chat

    return read_chat(images, installed_engines(report, fetch), report)
