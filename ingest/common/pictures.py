"""Opens a picture that came from outside. It loads Pillow, so import it late."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import pi_heif
from PIL import Image

# Pillow knows many more, and would hand one of them, EPS, to another program.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "HEIF", "AVIF")


@contextmanager
def open_picture(file: IO[bytes]) -> Iterator[Image.Image]:
    """Gives the picture before its pixels are decoded. Each decoder fails with exception types of its own."""
    pi_heif.register_heif_opener()
    # The warnings are Pillow's remarks on large sizes and odd EXIF.
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
        yield image
