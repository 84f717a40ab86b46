"""Takes sound from the default microphone. It needs QtMultimedia, so it is imported on first use."""

from PySide6.QtCore import QIODevice, QObject
from PySide6.QtMultimedia import QAudioFormat, QAudioSource, QMediaDevices, QtAudio

from ingest.common.errors import UserError

_RATES = (16_000, 24_000, 48_000, 44_100)  # the first is the speech model's own


class Microphone(QObject):
    """Starts listening when it is made, or raises UserError. It is the recorder's `SoundSource`."""

    def __init__(self) -> None:
        super().__init__()
        device = QMediaDevices.defaultAudioInput()
        if device.isNull():
            raise UserError("No microphone was found; connect one and try again.")
        usable = [each for each in map(mono_format, _RATES) if device.isFormatSupported(each)]
        self._source = QAudioSource(device, usable[0] if usable else mono_format(_RATES[0]), self)
        self.rate = self._source.format().sampleRate()
        self._source.setBufferSize(4 * self.rate)  # two seconds, so that a busy window loses no word
        self._stream: QIODevice | None = self._source.start()
        if self.lost:
            raise UserError("The microphone can't be used; allow this app to use it in your system's settings.")

    @property
    def lost(self) -> bool:
        return self._stream is None or self._source.error() != QtAudio.Error.NoError

    def read(self) -> bytes:
        return b"" if self._stream is None or self.lost else bytes(self._stream.readAll().data())

    def close(self) -> None:
        self._stream = None
        self._source.stop()


def mono_format(rate: int) -> QAudioFormat:
    """Returns the format of one channel of 16-bit samples."""
    wanted = QAudioFormat()
    wanted.setSampleRate(rate)
    wanted.setChannelCount(1)
    wanted.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    return wanted
