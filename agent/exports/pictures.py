"""Shrinks and encodes the pictures that a page holds inside itself."""

import base64
import io
from pathlib import Path
from typing import NamedTuple

from PIL import ImageOps

from agent.persona.avatar_images import round_avatar
from agent.persona.persona import Persona
from agent.storage.store import PersonaStore
from ingest import limits
from ingest.common.cipher import Altered
from ingest.common.phrases import Phrase
from ingest.common.pictures import open_picture
from ingest.message import FILE_KEYS, Message
from ingest.sources.files import Folder

BUDGET = 50 * limits.MB  # of the page's own bytes
_PHOTO, _STICKER = 800, 256  # pixels along the longer side
_AVATAR = 132  # pixels; three times its size on the page
_MOST_PIXELS = 100_000_000
_SHOWN = ("image", "sticker", "gif", "video")


class Picture(NamedTuple):
    number: int
    width: int
    height: int
    data: str  # WebP in base64; empty for a later copy, which refers to the first by its number


class Avatar(NamedTuple):
    data: str  # WebP in base64
    emotion: str


class Pictures:
    """Draws each picture anew, so the page holds no metadata, and nothing that only claims to be a picture."""

    def __init__(self, folder: Path) -> None:
        self._files = Folder(folder)
        self._left = BUDGET
        self._known: dict[str, Picture | None] = {}
        self._left_out = self._altered = 0

    def of(self, message: Message) -> Picture | None:
        """Returns the message's picture, unless it has none that can be read or the page is full."""
        if message.type not in _SHOWN:
            return None
        for name in (message.extra[key] for key in FILE_KEYS if key in message.extra):
            if name in self._known:
                picture = self._known[name]
            else:
                picture = (
                    self._shrunk(name, _STICKER if message.type == "sticker" else _PHOTO) if self._left > 0 else None
                )
                self._left -= len(picture.data) if picture else 0
                if self._left <= 0:
                    self._left_out += 1
                    return None
                self._known[name] = picture and picture._replace(data="")
            if picture:
                return picture
        return None

    def warnings(self) -> list[Phrase]:
        warning = Phrase(
            "Pictures that were left out, since a page holds at most {limit} MB of them: {count}.",
            limit=BUDGET // limits.MB,
            count=self._left_out,
        )
        altered = Phrase(
            "Photos that are damaged or missing, and have a label in their place: {count}.", count=self._altered
        )
        return [each for each, count in ((warning, self._left_out), (altered, self._altered)) if count]

    def _shrunk(self, name: str, side: int) -> Picture | None:
        encoded = io.BytesIO()
        try:
            with self._files.open(name) as file, open_picture(file) as image:
                if image.width * image.height > _MOST_PIXELS:
                    return None
                image.draft("RGB", (side, side))
                small = ImageOps.exif_transpose(image).convert("RGBA")
            small.thumbnail((side, side))
            small.info.clear()
            small.save(encoded, "WEBP", quality=70, method=2)
        except Exception as error:  # each decoder fails with types of its own
            self._altered += isinstance(error, Altered)
            return None
        return Picture(len(self._known), *small.size, base64.b64encode(encoded.getvalue()).decode())


def avatar_of(store: PersonaStore) -> Avatar | None:
    """Returns the top bar's picture. A self-play has none, nor has a made persona with only a drawn face."""
    persona, encoded = Persona(store), io.BytesIO()
    if not (store.messages.real(1) or persona.look.files):
        return None
    round_avatar(persona, _AVATAR).save(encoded, "WEBP", quality=90)
    return Avatar(base64.b64encode(encoded.getvalue()).decode(), persona.mood.emotion)
