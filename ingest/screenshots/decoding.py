"""Turns an image file into upright RGB pixels, or says why it can't."""

import io

import numpy as np
from PIL import Image, ImageOps

from ingest.common.errors import ReadError
from ingest.common.pictures import open_picture

MAX_MEGAPIXELS = 60  # an 8K screen has 33, and a scrolling capture of twenty phone screens 52
_MIN_SIDE = 32


def read_pixels(name: str, data: bytes) -> np.ndarray:
    try:
        with open_picture(io.BytesIO(data)) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:  # known before anything is decoded
                raise Image.DecompressionBombError
            pixels = _as_rgb(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise ReadError(
            "{name} has more than {limit} megapixels, so cut it into smaller pictures.", name=name, limit=MAX_MEGAPIXELS
        ) from None
    except Exception as error:  # each decoder fails with types of its own
        raise ReadError("{name} is damaged or is not a picture, so save it again as PNG or JPEG.", name=name) from error
    if min(pixels.shape[:2]) < _MIN_SIDE:
        raise ReadError("{name} is too small to read, so use the screenshot at its full size.", name=name)
    return pixels


def _as_rgb(image: Image.Image) -> np.ndarray:
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:  # the shadow around a macOS window
        image = Image.alpha_composite(Image.new("RGBA", image.size, "gray"), image.convert("RGBA"))
    return np.asarray(image.convert("RGB"))
