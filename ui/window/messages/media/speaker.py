"""Sends a player's sound to the default device. It needs QtMultimedia, so it is imported on first use."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtMultimedia import QAudioOutput, QMediaDevices


class Speaker(QAudioOutput):
    """Follows the system's default device, where Qt would keep the first.

    Qt can't tell headphones from loudspeakers. So sound goes on only in a device that was connected while it played,
    and every other change is `interrupted` first: the room must not hear what was meant for headphones.
    """

    interrupted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._follow)
        self.begin()

    def begin(self) -> None:
        """Notes which devices are connected. Call it whenever the user starts a sound."""
        self._at_start = self._present = self._connected()
        self.setDevice(self._devices.defaultAudioOutput())

    def _follow(self) -> None:
        before, self._present = self._present, self._connected()
        default = self._devices.defaultAudioOutput()
        # Some systems change the default before they drop the headphones from the list, and some after.
        went_back = default.id() != self.device().id() and default.id() in self._at_start
        if went_back or before - self._present:
            self.interrupted.emit()
        self.setDevice(default)

    def _connected(self) -> set[object]:
        return {device.id() for device in self._devices.audioOutputs()}
