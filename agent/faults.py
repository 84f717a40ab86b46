"""Turning any failure into a sentence for the user and a log entry that holds none of their text."""

import errno
import logging
import os
import sys
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path

from ingest.errors import UserError
from ingest.phrase import Phrase

_log = logging.getLogger("imissyou")


def explain(error: BaseException) -> tuple[Phrase, str]:
    """The sentence to show, and for a bug the details to copy into a report."""
    if isinstance(error, UserError):
        return error.phrase, ""
    if isinstance(error, MemoryError):
        return Phrase("The computer ran out of memory; close other programs and try again."), ""
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return Phrase("The disk is full; free some space and try again."), ""
    if isinstance(error, OSError) and error.filename:
        sentence = Phrase(
            "{path} can't be used ({reason}); check that it is there and that you may open it.",
            path=error.filename,
            reason=error.strerror,
        )
        return sentence, ""
    # An exception's own words may quote a message or a key, so only its kind and place are kept.
    details = "".join(traceback.format_tb(error.__traceback__)) + type(error).__qualname__
    _log.error("Unexpected failure\n%s", details)
    sentence = Phrase(
        "Something went wrong inside the app ({kind}); try again, and if it repeats, report it with the log.",
        kind=type(error).__name__,
    )
    return sentence, details


def start_log(folder: Path, name: str) -> None:
    """One file for each kind of process, because Windows can't rotate a file that another process holds."""
    path = folder / f"{name}.log"
    for handler in _log.handlers[:]:
        _log.removeHandler(handler)
        handler.close()
    _log.propagate = False
    if not os.access(folder, os.W_OK):
        _log.addHandler(logging.NullHandler())
        return
    handler = RotatingFileHandler(path, maxBytes=500_000, backupCount=2, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    _log.addHandler(handler)
    _log.setLevel(logging.INFO)


def replace_missing_streams() -> None:
    """Without a console Windows gives no standard streams, and libraries that print would crash."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
