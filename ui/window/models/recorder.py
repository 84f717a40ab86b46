"""Records one voice note. The sound stays in memory until it is sent, so a discarded one leaves no file."""

from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from ingest.common import vault
from ingest.common.errors import UserError
from ingest.common.files import naming

LONGEST = 300  # seconds
_SHORTEST = 0.4
_SAMPLE_BYTES = 2
_POLL_MS = 60


class SoundSource(Protocol):
    """Gives mono 16-bit samples, from when it is made until it is closed."""

    rate: int

    @property
    def lost(self) -> bool: ...

    def read(self) -> bytes:
        """Returns the sound since the last call, without waiting."""

    def close(self) -> None: ...


def open_microphone() -> SoundSource:
    try:
        from ui.window.messages.media.microphone import Microphone
    except ImportError:  # the system lacks a library that QtMultimedia needs
        raise UserError("No microphone was found; connect one and try again.") from None
    return Microphone()


class Recorder(QObject):
    """Starts recording when it is made, or raises UserError."""

    changed = Signal()
    interrupted = Signal(object)  # a UserError; what was recorded until then is kept

    def __init__(self, open_source: Callable[[], SoundSource]) -> None:
        super().__init__()
        self._source, self._sound = open_source(), bytearray()
        self.levels: list[float] = []  # from 0 to 1, one for each poll
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._follow)
        self._poll.start()

    @property
    def running(self) -> bool:
        return self._poll.isActive()

    @property
    def seconds(self) -> float:
        return len(self._sound) / _SAMPLE_BYTES / self._source.rate

    def stop(self) -> None:
        """Lets the microphone go, and keeps the sound."""
        if self.running:
            self._poll.stop()
            self._take()
            self._source.close()
            self.changed.emit()

    def check(self) -> None:
        """Raises UserError if there is nothing to send."""
        if self.seconds < _SHORTEST:
            raise UserError("The recording is too short; speak first, and then press Send.")
        if not any(self.levels):
            raise UserError(
                "The microphone gave only silence; check that it is not muted and that this app may use it."
            )

    def save(self, path: Path) -> None:
        import wave

        with naming(path), vault.open_write(path) as file, wave.open(file, "wb") as out:
            out.setparams((1, _SAMPLE_BYTES, self._source.rate, 0, "NONE", ""))
            out.writeframes(self._sound[: len(self._sound) // _SAMPLE_BYTES * _SAMPLE_BYTES])

    def _take(self) -> None:
        fresh = self._source.read()
        self._sound += fresh
        if samples := array("h", fresh[: len(fresh) // _SAMPLE_BYTES * _SAMPLE_BYTES]):
            self.levels.append(max(max(samples), -min(samples)) / 32768)

    def _follow(self) -> None:
        self._take()
        if self._source.lost:
            self.stop()
            self.interrupted.emit(UserError("The microphone was disconnected; you can send what was recorded."))
        elif self.seconds >= LONGEST:
            self.stop()
            too_long = UserError("A voice message ends after {limit} minutes; send it and go on.", limit=LONGEST // 60)
            self.interrupted.emit(too_long)
        self.changed.emit()
