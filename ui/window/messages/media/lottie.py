"""Renders animated .tgs stickers, which are gzipped Lottie."""

import gzip
import json
import zlib
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from ingest.common import vault

_LARGEST_JSON = 4_000_000
_DAMAGE = (OSError, EOFError, zlib.error, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


class Lottie:
    """Renders the frames of one sticker. Raises ValueError for a file that is not one."""

    def __init__(self, path: Path) -> None:
        from rlottie_python import LottieAnimation

        try:
            with vault.open_read(path) as packed, gzip.open(packed) as file:
                document = json.loads(file.read(_LARGEST_JSON))
            # An asset with "p" names a picture anywhere on the disk. Stickers are not allowed any.
            document["assets"] = [asset for asset in document.get("assets", []) if "p" not in asset]
            self.frames = int(document["op"] - document["ip"])
            self.rate = float(document["fr"])
        except _DAMAGE as error:
            raise ValueError("not a Lottie file") from error
        self._animation = LottieAnimation.from_data(json.dumps(document))
        # The binding gives every animation the same cache key.
        self._animation.lottie_configure_model_cache_size(0)
        if not self._animation.animation_p or self.frames < 1 or self.rate <= 0:
            raise ValueError("an empty Lottie file")

    def frame(self, index: int, size: QSize) -> QImage:
        width, height = size.width(), size.height()
        pixels = self._animation.lottie_animation_render(index, width=width, height=height)
        return QImage(pixels, width, height, QImage.Format.Format_ARGB32_Premultiplied).copy()
