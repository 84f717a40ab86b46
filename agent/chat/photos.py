"""Opens the photos that the user sends, and makes the bare copies that a model may be shown."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from ingest.common import vault
from ingest.common.errors import UserError
from ingest.common.pictures import open_picture

_MEGAPIXELS = 60
_KEPT_AS_THEY_ARE = ("JPEG", "MPO", "PNG", "WEBP", "GIF")


def open_photo(path: Path) -> tuple[Image.Image, bool]:
    """Returns the upright picture, and whether the window and a browser can show its file as it is."""
    with vault.open_read(path) as file:
        try:
            with open_picture(file) as image:
                if image.width * image.height > _MEGAPIXELS * 1_000_000:  # known before anything is decoded
                    raise Image.DecompressionBombError
                return ImageOps.exif_transpose(image), image.format in _KEPT_AS_THEY_ARE
        except Image.DecompressionBombError:
            raise UserError(
                "{name} has more than {limit} megapixels; send a smaller copy.", name=path.name, limit=_MEGAPIXELS
            ) from None
        except Exception as error:  # each decoder fails with types of its own
            raise UserError("{name} is damaged or is not a picture; choose another.", name=path.name) from error


def bare_jpeg(picture: Image.Image, longest: int | None = None) -> bytes:
    """Encodes the pixels alone. They go onto a new picture, so that no place, date, camera or comment comes along."""
    pixels = picture.convert("RGBA")
    if longest:
        pixels.thumbnail((longest, longest))
    bare, encoded = Image.new("RGB", pixels.size, "white"), io.BytesIO()
    bare.paste(pixels, mask=pixels)
    bare.save(encoded, "JPEG", quality=90)
    return encoded.getvalue()
