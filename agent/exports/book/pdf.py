"""Writes a PDF file object by object, so that a long book is never held in memory."""

import zlib
from typing import BinaryIO, NamedTuple


class Image(NamedTuple):
    number: int
    width: int
    height: int


class Pdf:
    """An object is known by its number, which may be reserved before the object can be written."""

    def __init__(self, out: BinaryIO) -> None:
        self._out = out
        self._offsets: list[int] = []
        out.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    def reserve(self) -> int:
        self._offsets.append(0)
        return len(self._offsets)

    def add(self, entries: str, number: int = 0, stream: bytes | None = None) -> int:
        """Writes a dictionary, and the stream that it describes. Users' text goes in only through `string`."""
        number = number or self.reserve()
        self._offsets[number - 1] = self._out.tell()
        if stream is None:
            self._out.write(f"{number} 0 obj\n<<{entries}>>\nendobj\n".encode("ascii"))
        else:
            self._out.write(f"{number} 0 obj\n<<{entries}/Length {len(stream)}>>\nstream\n".encode("ascii"))
            self._out.write(stream + b"\nendstream\nendobj\n")
        return number

    def packed(self, stream: bytes, entries: str = "") -> int:
        return self.add(f"{entries}/Filter/FlateDecode", stream=zlib.compress(stream))

    def jpeg(self, data: bytes, size: tuple[int, int]) -> Image:
        return Image(self.add(f"{_image(size, 'RGB')}/Filter/DCTDecode", stream=data), *size)

    def translucent(self, colours: bytes, alpha: bytes, size: tuple[int, int]) -> Image:
        mask = self.packed(alpha, _image(size, "Gray"))
        return Image(self.packed(colours, f"{_image(size, 'RGB')}/SMask {mask} 0 R"), *size)

    def finish(self, catalogue: str, title: str) -> None:
        root, about = self.add(f"/Type/Catalog{catalogue}"), self.add(f"/Title{string(title)}/Creator(I Miss You)")
        start, size = self._out.tell(), len(self._offsets) + 1
        table = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets)
        trailer = f"trailer\n<</Size {size}/Root {root} 0 R/Info {about} 0 R>>\nstartxref\n{start}\n%%EOF\n"
        self._out.write(f"xref\n0 {size}\n0000000000 65535 f \n{table}{trailer}".encode("ascii"))


def string(text: str) -> str:
    return f"<feff{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def references(numbers: list[int]) -> str:
    return f"[{' '.join(f'{number} 0 R' for number in numbers)}]"


def _image(size: tuple[int, int], colours: str) -> str:
    return f"/Subtype/Image/Width {size[0]}/Height {size[1]}/ColorSpace/Device{colours}/BitsPerComponent 8"
