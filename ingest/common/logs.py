"""Writes the log files, which rotate and hold no message text and no keys."""

import copy
import logging
import traceback
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from ingest.common.files import private

_OURS = ("agent", "ingest", "ui")
_MAX_BYTES = 500_000


def start_log(folder: Path, name: str, libraries: bool = True) -> None:
    """Starts the log of one kind of process. Without `libraries`, only the app's own loggers are touched."""
    root, ours = logging.getLogger(), [logging.getLogger(package) for package in _OURS]
    for logger in (root, *ours):
        for old in [handler for handler in logger.handlers if isinstance(handler, _LogHandler)]:
            logger.removeHandler(old)
            old.close()
    handler = _LogHandler(folder / f"{name}.log", maxBytes=_MAX_BYTES, backupCount=2, delay=True)
    handler.setFormatter(_RedactingFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    for logger in ours:
        logger.setLevel(logging.INFO)
    for logger in [root] if libraries else ours:
        logger.addHandler(handler)


def redacted_traceback(error: BaseException) -> str:
    """Returns an exception's place and kind, but not its words, which may quote a message or a key."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__qualname__


class _LogHandler(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        return open(self.baseFilename, "a", encoding="utf-8", errors="replace", opener=private)

    def emit(self, record: logging.LogRecord) -> None:
        """Writes an entry and closes the file, because Windows can't rotate or move one that is open."""
        super().emit(record)
        stream, self.stream = self.stream, None
        try:
            if stream:
                stream.close()
        except OSError:
            self.handleError(record)

    def handleError(self, record: logging.LogRecord) -> None:
        """Ignores a full or read-only disk, which is reported where it costs more than a log entry."""


class _RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = copy.copy(record)
        if record.name.partition(".")[0] not in _OURS:
            # A library may write anything: a prompt, an address with a key, a person's name in a path.
            entry.msg, entry.args = "from %s, line %s", (record.module, record.lineno)
        elif isinstance(record.args, tuple):
            entry.args = tuple(type(each).__name__ if isinstance(each, BaseException) else each for each in record.args)
        error = record.exc_info[1] if record.exc_info else None
        entry.exc_info, entry.exc_text = None, redacted_traceback(error) if error else None
        return super().format(entry)
