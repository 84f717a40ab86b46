"""Turns any failure into a sentence for the user, and a log entry that holds none of their text."""

import errno
import logging
import os
import sys
from pathlib import Path

from ingest.common.cipher import Altered
from ingest.common.errors import UserError, unusable
from ingest.common.logs import redacted_traceback
from ingest.common.phrases import Phrase

_log = logging.getLogger(__name__)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


def explain(error: BaseException) -> tuple[Phrase, str]:
    """Returns the sentence to show, and for a bug the details to copy into a report."""
    if isinstance(error, UserError):
        return error.phrase, ""
    if isinstance(error, MemoryError):
        return Phrase("The computer ran out of memory; close other programs and try again."), ""
    if isinstance(error, OSError) and error.errno in _NO_ROOM:
        if error.filename:
            return Phrase("The disk that holds {path} is full; free some space and try again.", path=error.filename), ""
        return Phrase("The disk is full; free some space and try again."), ""
    if isinstance(error, Altered) and error.filename:
        return Phrase("{path} was changed or damaged; restore it from a backup.", path=error.filename), ""
    if isinstance(error, OSError) and error.filename:
        return unusable(error.filename, error).phrase, ""
    details = redacted_traceback(error)
    _log.error("Unexpected failure\n%s", details)
    sentence = Phrase(
        "Something went wrong inside the app ({kind}); try again, and if it repeats, report it with the log.",
        kind=type(error).__name__,
    )
    return sentence, details


def replace_missing_streams() -> None:
    """Gives a process without a console on Windows its standard streams, or libraries that print would crash."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
