"""Plays one sound or film at a time. QtMultimedia is loaded on first use, and may be missing."""

import importlib
import logging
import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, Qt, QUrl, Signal
from PySide6.QtGui import QImage

from ingest.common import vault
from ui.window.messages.media.streams import Stream
from ui.window.messages.opening import is_harmless

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaPlayer, QVideoFrame

    from ui.window.messages.media.speaker import Speaker


@cache
def multimedia_loads() -> bool:
    """Imports QtMultimedia and says whether that worked. On Linux it needs system libraries of its own."""
    # Its chatter names the files being played.
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    # Chat videos are small, while hardware decoders and OpenGL are slow to load and take much memory.
    os.environ.setdefault("QT_FFMPEG_DECODING_HW_DEVICE_TYPES", ",")
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_ForceRasterWidgets)
    try:
        importlib.import_module("PySide6.QtMultimedia")
    except ImportError as error:
        logging.getLogger(__name__).warning("Sound and video are off: %s", error)
        return False
    return True


def is_playable(path: Path) -> bool:
    # Playlists, which could name other files or web addresses, are not among the harmless kinds.
    return is_harmless(path) and multimedia_loads()


class Player(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None, *, silent: bool = False, loops: int = 1) -> None:
        super().__init__(parent)
        self.path: Path | None = None
        self.playing = False
        self.frame = QImage()
        self.damaged: set[Path] = set()
        self.silent = silent
        self._loops = loops
        self._start_at = 0.0
        self._player: QMediaPlayer | None = None
        self._speaker: Speaker | None = None
        self._stream: Stream | None = None

    @property
    def seconds(self) -> float:
        return self._player.position() / 1000 if self._player else 0

    @property
    def length(self) -> float:
        return self._player.duration() / 1000 if self._player else 0

    @property
    def progress(self) -> float:
        return min(1, self.seconds / self.length) if self.length > 0 else 0

    def toggle(self, path: Path) -> None:
        if self.playing and path == self.path:
            self._pause()
        else:
            self.play(path)

    def play(self, path: Path, fraction: float | None = None) -> None:
        """Resumes, or plays from a fraction of the length. The file must pass `is_playable`."""
        player = self._player or self._make()
        if self._speaker:
            self._speaker.begin()
        self.playing = True
        if path != self.path:
            self.path, self.frame, self._start_at = path, QImage(), fraction or 0
            try:
                self._load(player, path)
            except OSError:
                self._break_off()
                return
        elif fraction is not None:
            player.setPosition(round(fraction * player.duration()))
        player.play()
        self.changed.emit()

    def stop(self) -> None:
        """Stops and releases the file, which Windows could not delete otherwise. The last frame stays."""
        if self._player and self.path:
            self.path, self.playing = None, False
            self._unload(self._player)
            self.changed.emit()

    def _load(self, player: "QMediaPlayer", path: Path) -> None:
        if not vault.root_of(path):
            player.setSource(QUrl.fromLocalFile(path))
            return
        self._unload(player)  # `setSourceDevice` would wait for the last stream's thread while holding the GIL
        self._stream = Stream(path, player)
        self._stream.broke.connect(self._break_off, Qt.ConnectionType.QueuedConnection)
        player.setSourceDevice(self._stream)

    def _unload(self, player: "QMediaPlayer") -> None:
        player.stop()
        player.setSource(QUrl())
        if self._stream:
            self._stream.deleteLater()
            self._stream = None

    def _break_off(self) -> None:
        if self.path:
            self.damaged.add(self.path)
        self.stop()

    def _pause(self) -> None:
        if self._player and self.playing:
            self.playing = False
            self._player.pause()
            self.changed.emit()

    def _make(self) -> "QMediaPlayer":
        from PySide6.QtMultimedia import QMediaPlayer, QVideoSink

        from ui.window.messages.media.speaker import Speaker

        self._player = player = QMediaPlayer(self)
        sink = QVideoSink(player)
        sink.videoFrameChanged.connect(self._show)
        player.setVideoSink(sink)
        if not self.silent:
            self._speaker = Speaker(player)
            self._speaker.interrupted.connect(self._pause)
            player.setAudioOutput(self._speaker)
            player.positionChanged.connect(self.changed)
        player.setLoops(self._loops)
        player.mediaStatusChanged.connect(self._follow)
        return player

    def _show(self, frame: "QVideoFrame") -> None:
        if frame.isValid() and self.path:
            self.frame = frame.toImage()
            self.changed.emit()

    def _follow(self, status: "QMediaPlayer.MediaStatus") -> None:
        if not self._player or not self.path:
            return
        statuses = type(status)
        if status == statuses.LoadedMedia and self._start_at:
            fraction, self._start_at = self._start_at, 0
            self._player.setPosition(round(fraction * self._player.duration()))
        elif status == statuses.InvalidMedia:
            self._break_off()
        elif status == statuses.EndOfMedia:
            self.stop()
