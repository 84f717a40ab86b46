"""Plays moving stickers and GIFs. Each plays a few times while on screen and then rests, so idling costs nothing."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QElapsedTimer, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QMovie

from ui.window.messages.media.lottie import Lottie
from ui.window.messages.media.pictures import picture_size
from ui.window.messages.media.player import Player, is_playable
from ui.window.messages.media.streams import in_memory

LOOPS = 3
_AT_ONCE = 4
_SETTLE_MS = 150
_FRAME_MS = 33


class _Clip(QObject):
    """Serves as the base of the clips, and by itself stands for a file that does not move."""

    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.frame = QImage()
        self.playing = False

    def stop(self) -> None:
        self.playing = False


class _LottieClip(_Clip):
    def __init__(self, path: Path, size: QSize, parent: QObject) -> None:
        lottie = Lottie(path)
        super().__init__(parent)
        self._lottie = lottie
        self._size = size
        self.playing = True
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._advance)
        self._timer.start()

    def stop(self) -> None:
        super().stop()
        self._timer.stop()

    def _advance(self) -> None:
        loop, index = divmod(int(self._clock.elapsed() * self._lottie.rate / 1000), self._lottie.frames)
        if loop >= LOOPS:
            self.stop()
        self.frame = self._lottie.frame(index if self.playing else 0, self._size)
        self.advanced.emit()


class _PictureClip(_Clip):
    def __init__(self, path: Path, size: QSize, parent: QObject) -> None:
        super().__init__(parent)
        self._loops = 0
        self._movie = QMovie(self)
        self._movie.setDevice(in_memory(path, self._movie))
        self._movie.setScaledSize(picture_size(path).scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
        self._movie.frameChanged.connect(self._advance)
        self._movie.finished.connect(self.stop)
        self.playing = self._movie.frameCount() > 1
        if self.playing:
            self._movie.start()

    def stop(self) -> None:
        super().stop()
        self._movie.stop()

    def _advance(self, index: int) -> None:
        self._loops += index == 0
        self.frame = self._movie.currentImage()
        if self._loops > LOOPS:
            self.stop()
        self.advanced.emit()


class _FilmClip(_Clip):
    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._player = Player(self, silent=True, loops=LOOPS)
        self._player.changed.connect(self._advance)
        self._player.play(path)

    def stop(self) -> None:
        self._player.stop()

    def _advance(self) -> None:
        self.frame, self.playing = self._player.frame, self._player.playing
        self.advanced.emit()


class Animations(QObject):
    """Holds the clips that are in view, by their message's key."""

    advanced = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._clips: dict[int, _Clip] = {}
        self._wanted: dict[int, tuple[Path, QSize]] = {}
        # Nothing starts until scrolling has settled.
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._start)

    def frame(self, key: int, path: Path, size: QSize) -> QImage | None:
        """Returns the current frame, or None if there is none yet. The first request starts the clip."""
        if clip := self._clips.get(key):
            return clip.frame or None
        if key not in self._wanted:
            self._wanted[key] = (path, size)
            self._timer.start()
        return None

    def playing(self) -> set[int]:
        return {key for key, clip in self._clips.items() if clip.playing}

    def replay(self, key: int) -> None:
        if key not in self.playing():
            self.keep_only({*self._clips, *self._wanted} - {key})
            self.advanced.emit(key)

    def keep_only(self, keys: Collection[int]) -> None:
        self._wanted = {key: request for key, request in self._wanted.items() if key in keys}
        for key in [key for key in self._clips if key not in keys]:
            clip = self._clips.pop(key)
            clip.stop()
            clip.deleteLater()

    def _start(self) -> None:
        # One at a time, so that opening several files never adds up to a stall.
        if self._wanted and len(self.playing()) < _AT_ONCE:
            key, (path, size) = self._wanted.popitem()
            self._clips[key] = clip = self._open(path, size)
            clip.advanced.connect(partial(self.advanced.emit, key))
        if self._wanted:
            self._timer.start()

    def _open(self, path: Path, size: QSize) -> _Clip:
        suffix = path.suffix.lower()
        if suffix == ".tgs":
            try:
                return _LottieClip(path, size, self)
            except ValueError:
                pass  # the still picture reports the damage
        elif not picture_size(path).isEmpty():
            return _PictureClip(path, size, self)
        elif is_playable(path):
            return _FilmClip(path, self)
        return _Clip(self)
