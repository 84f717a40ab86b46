"""Pictures for a page that must hold them itself."""

import base64
import io
from dataclasses import dataclass
from pathlib import Path

from agent.persona.avatar.images import round_still
from agent.persona.mood import NEUTRAL
from agent.persona.persona import Persona
from agent.storage.store import PersonaStore
from ingest import limits
from ingest.files import Folder
from ingest.message import FILE_KEYS, Message

BUDGET = 50 * limits.MB  # of the page's own bytes
_PHOTO, _STICKER = 800, 256  # pixels along the longer side
_AVATAR = 44
_MOST_PIXELS = 100_000_000
_SHOWN = ("image", "sticker", "gif", "video")


@dataclass(frozen=True)
class _Picture:
    number: int
    width: int
    height: int


class Pictures:
    """Each is decoded and drawn anew, so the page holds no metadata, and nothing that only claims to be a picture."""

    def __init__(self, folder: Path) -> None:
        self._files = Folder(folder)
        self._left = BUDGET
        self._known: dict[str, _Picture | None] = {}
        self.left_out = 0

    def html(self, message: Message) -> str:
        """Empty if there is none. A picture that comes again refers to its first copy."""
        names = [message.extra[key] for key in FILE_KEYS if key in message.extra]
        for name in names if message.type in _SHOWN else ():
            if name in self._known:
                if known := self._known[name]:
                    return _framed(known, message, f'<use href="#picture{known.number}"/>')
            elif self._left <= 0:
                self.left_out += 1
                break
            elif first := self._embed(name, message):
                return first
        return ""

    def _embed(self, name: str, message: Message) -> str:
        shrunk = self._shrunk(name, _STICKER if message.type == "sticker" else _PHOTO)
        if not shrunk:
            self._known[name] = None
            return ""
        data, width, height = shrunk
        self._left -= len(data)
        if self._left < 0:
            self.left_out += 1
            return ""
        picture = self._known[name] = _Picture(len(self._known), width, height)
        size = f'width="{width}" height="{height}"'
        return _framed(picture, message, f'<image id="picture{picture.number}" {size} href="{data}"/>')

    def _shrunk(self, name: str, side: int) -> tuple[str, int, int] | None:
        from PIL import Image, ImageOps

        encoded = io.BytesIO()
        try:
            with self._files.open(name) as file, Image.open(file, formats=["JPEG", "PNG", "WEBP", "GIF"]) as image:
                if image.width * image.height > _MOST_PIXELS:
                    return None
                image.draft("RGB", (side, side))
                small = ImageOps.exif_transpose(image).convert("RGBA")
            small.thumbnail((side, side))
            small.info.clear()
            small.save(encoded, "WEBP", quality=70, method=2)
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            return None
        return "data:image/webp;base64," + base64.b64encode(encoded.getvalue()).decode(), *small.size


def avatar_html(store: PersonaStore) -> str:
    """For the top bar. Empty for a self-play, and for a made persona that has only a drawn face."""
    persona = Persona(store)
    if not (store.messages.real(1) or persona.look.files):
        return ""
    encoded, emotion = io.BytesIO(), persona.mood.emotion
    round_still(persona, 3 * _AVATAR).save(encoded, "WEBP", quality=90)
    # The page may hold real messages only, and the mood is not theirs.
    label = "Avatar" if emotion == NEUTRAL else f"Simulated mood: {emotion}"
    data = "data:image/webp;base64," + base64.b64encode(encoded.getvalue()).decode()
    size = f'width="{_AVATAR}" height="{_AVATAR}"'
    return f'<svg role="img" aria-label="{label}" {size}><image {size} href="{data}"/></svg>'


def _framed(picture: _Picture, message: Message, inner: str) -> str:
    scale = min(1, (160 if message.type == "sticker" else 400) / max(picture.width, picture.height))
    size = f'width="{max(1, round(picture.width * scale))}" height="{max(1, round(picture.height * scale))}"'
    box = f'viewBox="0 0 {picture.width} {picture.height}"'
    return f'<svg role="img" aria-label="{message.type}" {size} {box}>{inner}</svg>'
