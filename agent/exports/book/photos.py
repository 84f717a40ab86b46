"""Puts pictures into the book. Each is drawn anew, so none brings its metadata along."""

import io
from pathlib import Path

from PIL import Image as Pillow
from PIL import ImageOps

from agent.exports.book.pdf import Image, Pdf
from ingest.common.pictures import open_picture
from ingest.message import FILE_KEYS, Message
from ingest.sources.files import Folder

_PHOTO, _STICKER, _PORTRAIT = 1100, 384, 600  # pixels along the longer side; about 300 an inch on paper
_MOST_PIXELS = 40_000_000  # that are decoded; a JPEG of any size is decoded smaller


class Photos:
    def __init__(self, pdf: Pdf, folder: Path) -> None:
        self._pdf, self._files = pdf, Folder(folder)
        self._known: dict[str, Image | None] = {}
        self.unreadable = 0  # photos whose file is damaged or gone

    def of(self, message: Message) -> Image | None:
        if message.type not in ("image", "sticker", "gif", "video"):
            return None
        names = [message.extra[key] for key in FILE_KEYS if key in message.extra]
        for name in names:
            if name not in self._known:
                self._known[name] = self._written(name, _STICKER if message.type == "sticker" else _PHOTO)
            if self._known[name]:
                return self._known[name]
        self.unreadable += bool(names) and message.type == "image"
        return None

    def portrait(self, name: str) -> Image | None:
        return self._written(name, _PORTRAIT, square=True)

    def _written(self, name: str, side: int, square: bool = False) -> Image | None:
        if (picture := self._decoded(name, side)) is None:
            return None
        if square:
            picture = ImageOps.fit(picture, (min(picture.size),) * 2, centering=(0.5, 0.25))
        paper, encoded = Pillow.new("RGB", picture.size, "white"), io.BytesIO()
        paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
        paper.save(encoded, "JPEG", quality=85)
        return self._pdf.jpeg(encoded.getvalue(), paper.size)

    def _decoded(self, name: str, side: int) -> Pillow.Image | None:
        try:
            with self._files.open(name) as file, open_picture(file) as image:
                scale = min(1, side / max(image.size))
                image.draft("RGB", (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
                if image.width * image.height > _MOST_PIXELS:
                    return None
                small = image if image.mode == "RGB" else image.convert("RGBA")
                small.thumbnail((side, side))
                return ImageOps.exif_transpose(small)
        except Exception:  # each decoder fails with types of its own
            return None
