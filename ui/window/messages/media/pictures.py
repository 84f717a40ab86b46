"""Decodes pictures on a thread, at the size they are shown, and keeps the latest within a budget."""

from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader

from ingest.common import vault
from ui.window.messages.media.lottie import Lottie
from ui.window.messages.media.streams import in_memory
from ui.window.models.relay import relay

BUDGET = 48 * 2**20
_WAITING = 32
_SMALLEST_COST = 4096
_START, _HEADER = 2**14, 2**17  # bytes that tell a picture's format, and nearly always its size
# No SVG or PDF, which can refer to other files.
_FORMATS = (b"jpeg", b"jpg", b"png", b"webp", b"gif", b"bmp", b"tiff", b"heic")

_Key = tuple[Path, int, int]


def picture_size(path: Path) -> QSize:
    """Returns the upright size from the header alone. It is empty if the file is not a picture."""
    reader = _reader(path, _HEADER)
    if reader and reader.size().isEmpty():
        reader = _reader(path)
    if reader is None:
        return QSize()
    return reader.size().transposed() if _on_its_side(reader) else reader.size()


def decode(path: Path, size: QSize) -> QImage:
    """Decodes a picture just large enough to cover `size`, never enlarged. A damaged file gives a null image."""
    if path.suffix.lower() == ".tgs":
        try:
            return Lottie(path).frame(0, size)
        except ValueError:
            return QImage()
    reader = _reader(path, _START) and _reader(path)  # so that no film is read whole
    if reader is None:
        return QImage()
    stored = reader.size()
    wanted = size.transposed() if _on_its_side(reader) else size
    covering = stored.scaled(wanted, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    if covering.width() < stored.width():
        reader.setScaledSize(covering)
    image = reader.read()
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied) if image.hasAlphaChannel() else image


class PictureCache(QObject):
    """Caches decoded pictures. Use it from the GUI thread only."""

    arrived = Signal()

    def __init__(self, parent: QObject | None = None, budget: int = BUDGET) -> None:
        super().__init__(parent)
        self.cost = 0
        self._budget = budget
        self._ready: OrderedDict[_Key, QImage] = OrderedDict()
        self._waiting: list[_Key] = []
        self._busy: _Key | None = None
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._relay = relay()

    def get(self, path: Path, size: QSize) -> QImage | None:
        """Returns the picture, which is null if the file is damaged, or None until `arrived` is emitted."""
        key = (path, size.width(), size.height())
        if key in self._ready:
            self._ready.move_to_end(key)
            return self._ready[key]
        if key != self._busy:
            # The latest request comes first, and what was scrolled past long ago is dropped.
            self._waiting = [*(each for each in self._waiting[-_WAITING:] if each != key), key]
            self._start()
        return None

    def clear(self) -> None:
        self._ready.clear()
        self._waiting.clear()
        self.cost = 0

    def _start(self) -> None:
        if self._busy is None and self._waiting:
            self._busy = self._waiting.pop()
            self._thread.submit(self._work, self._busy)

    def _work(self, key: _Key) -> None:
        image = QImage()
        try:
            image = decode(key[0], QSize(key[1], key[2]))
        finally:
            self._relay.call.emit(self, partial(self._store, key, image))

    def _store(self, key: _Key, image: QImage) -> None:
        self._busy = None
        self._ready[key] = image
        self.cost += _cost(image)
        while self.cost > self._budget and len(self._ready) > 1:
            self.cost -= _cost(self._ready.popitem(last=False)[1])
        self._start()
        self.arrived.emit()


def _cost(image: QImage) -> int:
    return max(_SMALLEST_COST, image.sizeInBytes())


class _DecryptingReader(QImageReader):
    def __init__(self, path: Path, most: int) -> None:
        self._content = in_memory(path, most=most)
        super().__init__(self._content)


def _reader(path: Path, most: int = -1) -> QImageReader | None:
    reader = _DecryptingReader(path, most) if vault.root_of(path) else QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    return reader if reader.format().data() in _FORMATS else None


def _on_its_side(reader: QImageReader) -> bool:
    return bool(reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90)
