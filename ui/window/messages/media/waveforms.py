"""Measures the loudness of voice messages in the background, since exports hold no waveform."""

from array import array
from collections import OrderedDict
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, QUrl, Signal

from ingest.common import vault
from ui.window.messages.media.player import is_playable
from ui.window.messages.media.streams import in_memory

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDecoder

_POINTS = 100
_KEPT = 500
_WAITING = 16
# At a low rate nothing is left of an MP3's short first frame, and Qt's decoder stalls on an empty buffer.
_RATE, _STRIDE = 48_000, 6
_SETTLE_MS = 200


def resampled(levels: list[float], count: int) -> list[float]:
    """Returns the peak of each of `count` equal stretches."""
    edges = [index * len(levels) // count for index in range(count + 1)]
    return [max(levels[start : max(end, start + 1)], default=0) for start, end in pairwise(edges)]


class Waveforms(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._ready: OrderedDict[Path, list[float]] = OrderedDict()
        self._waiting: list[Path] = []
        self._busy: tuple[Path, QAudioDecoder] | None = None
        self._peaks: list[float] = []
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._start)

    def get(self, path: Path) -> list[float]:
        """Returns levels from 0 to 1. The list is empty until `arrived`, and for good if the file can't be read."""
        if path not in self._ready and path not in self._waiting:
            self._waiting = [*self._waiting[-_WAITING:], path]
            self._timer.start()
        return self._ready.get(path, [])

    def stop(self) -> None:
        self._waiting.clear()
        self._release()

    def _start(self) -> None:
        self._waiting = [path for path in self._waiting if path not in self._ready]
        if self._busy or not self._waiting:
            return
        path = self._waiting.pop()
        self._peaks = []
        if not is_playable(path):
            self._keep(path)
            return
        from PySide6.QtMultimedia import QAudioDecoder

        from ui.window.messages.media.microphone import mono_format

        decoder = QAudioDecoder(self)
        self._busy = (path, decoder)
        decoder.setAudioFormat(mono_format(_RATE))
        if vault.root_of(path):
            decoder.setSourceDevice(in_memory(path, decoder))
        else:
            decoder.setSource(QUrl.fromLocalFile(path))
        decoder.bufferReady.connect(self._measure)
        decoder.isDecodingChanged.connect(self._finish)
        decoder.start()
        self._finish()

    def _measure(self) -> None:
        if self._busy and (buffer := self._busy[1].read()).isValid():
            samples = array("h", bytes(buffer.constData()))[::_STRIDE]
            step = _RATE // _STRIDE // 50
            self._peaks += [max(0, *samples[start : start + step]) for start in range(0, len(samples), step)]

    def _finish(self) -> None:
        if self._busy and not self._busy[1].isDecoding():
            path = self._busy[0]
            self._release()
            self._keep(path)

    def _release(self) -> None:
        if self._busy:
            decoder, self._busy = self._busy[1], None
            decoder.stop()
            decoder.deleteLater()

    def _keep(self, path: Path) -> None:
        loudest = max(self._peaks, default=0)
        self._ready[path] = [peak / loudest for peak in resampled(self._peaks, _POINTS)] if loudest else []
        if len(self._ready) > _KEPT:
            self._ready.popitem(last=False)
        self.arrived.emit()
        QTimer.singleShot(0, self, self._start)
