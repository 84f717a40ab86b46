"""Decides what may be handed to other programs: web and mail links, and files that cannot be programs."""

import re
from pathlib import Path

from PySide6.QtCore import QUrl, QUrlQuery
from PySide6.QtGui import QDesktopServices

from ingest.common import vault

ADDRESS = re.compile(
    r"(?<![\w@./])(?:(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;:!?'»،؟]|[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+)",
    re.IGNORECASE,
)
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:(?!\d+(?:/|$))", re.IGNORECASE)
# A list of what is known to be harmless, since the kinds of program are endless. No HTML, SVG or macro formats.
_HARMLESS = re.compile(
    r"\.(pdf|txt|docx|xlsx|pptx|epub|jpe?g|png|gif|webp|bmp|heic|tiff?"
    r"|mp3|m4a|aac|og[ga]|opus|wav|flac|amr|mp4|m4v|mov|mkv|webm|avi|3gp)",
    re.IGNORECASE,
)
_PROGRAM_STARTS = (b"MZ", b"\x7fELF", b"#!", b"[Desktop Entry]", b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe")


def link_target(address: str) -> QUrl | None:
    """Returns the URL of a web or mail address, and None for any other."""
    address = address.strip()
    if not _SCHEME.match(address):
        address = ("mailto:" if "@" in address and "/" not in address else "https://") + address
    url = QUrl(address)
    if url.scheme() == "mailto":
        # Some mail programs attach any local file that the link names.
        query = QUrlQuery()
        query.setQueryItems([item for item in QUrlQuery(url).queryItems() if item[0].lower() in ("subject", "body")])
        url.setQuery(query)
        return url if "@" in url.path() else None
    return url if url.scheme() in ("http", "https") and url.isValid() and url.host() else None


def ascii_url(url: QUrl) -> str:
    """Returns the URL in ASCII, which exposes look-alike letters."""
    return bytes(url.toEncoded().data()).decode()


def is_misleading(shown: str, url: QUrl) -> bool:
    """Says whether the visible text hides where the link goes."""
    plain_host = shown.isprintable() and url.host().isascii() and not url.userInfo()
    return link_target(shown) != url or not plain_host


def is_harmless(path: Path) -> bool:
    try:
        with vault.open_read(path) as file:
            return bool(_HARMLESS.fullmatch(path.suffix)) and not file.read(16).startswith(_PROGRAM_STARTS)
    except OSError:
        return False


def open_file(path: Path) -> None:
    """Opens a document in the system's program for it. Anything else is only shown in its folder."""
    if is_harmless(path):
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    else:
        show_in_folder(path)


def show_in_folder(path: Path) -> None:
    # On macOS a folder with a suffix may itself be an application.
    folder = next(parent for parent in path.parents if not parent.suffix)
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
