import random
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ingest.common.errors import ReadError
from ingest.screenshots import is_image
from ingest.screenshots.decoding import read_pixels
from tests.ingest.screenshots.drawing import encoded

KINDS = ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"]
RED = Image.new("RGB", (64, 48), "red")


@pytest.mark.parametrize("kind", [*KINDS, "HEIC"])
def test_each_format_is_known_by_its_first_bytes_and_opens(kind):
    data = Path(__file__).with_name("red.heic").read_bytes() if kind == "HEIC" else encoded(RED, kind)
    assert is_image(data[:16])
    assert np.abs(read_pixels("a", data).astype(int) - np.asarray(RED)).max() < 8


@pytest.mark.parametrize("head", [b"", b"BMW: is it sold?", b"RIFF\0\0\0\0WAVEfmt ", b"\0\0\0\x18ftypmp42", b'{"name"'])
def test_other_files_are_not_images(head):
    assert not is_image(head)


def test_asking_loads_no_image_library():
    code = "import sys, ingest.screenshots; print({'numpy', 'PIL', 'cv2', 'onnxruntime'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).strip() == b"set()"


def test_a_rotated_photo_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert read_pixels("a", encoded(RED, "JPEG", exif=exif)).shape == (64, 48, 3)


def test_sixteen_bits_and_transparency():
    deep = Image.fromarray(np.full((40, 40), 0x4000, np.uint16))
    assert read_pixels("a", encoded(deep))[0, 0].tolist() == [64] * 3
    assert read_pixels("a", encoded(Image.new("RGBA", (40, 40), (255, 0, 0, 0))))[0, 0].tolist() == [128] * 3


@pytest.mark.parametrize("side", [8000, 100_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    data = encoded(RED)
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(ReadError, match=r"huge\.png has more than 60 megapixels"):
        read_pixels("huge.png", data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_a_thumbnail_is_refused():
    with pytest.raises(ReadError, match="too small"):
        read_pixels("a", encoded(RED.resize((8, 8))))


@pytest.mark.parametrize("kind", KINDS)
def test_damage_raises_nothing_but_our_error(kind):
    chance, whole, refused = random.Random(kind), encoded(RED, kind), 0
    for _ in range(25):
        data = bytearray(whole[: chance.choice([len(whole), chance.randrange(1, len(whole))])])
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert read_pixels("a", bytes(data)).shape[2] == 3
        except ReadError:
            refused += 1
    assert refused
