"""Checks the files of Chroma's graphs. Its native code trusts them, and crashes on a wrong size or link."""

import math
import struct
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

_LAYOUT = struct.Struct("<I6QiI3QdQ")
_ROWS = 4096  # read at a time
_LONGEST = 4.0  # a vector's squared length; ours is 1


class _Header(NamedTuple):
    version: int
    start: int
    capacity: int
    size: int
    row_bytes: int
    label_at: int
    vector_at: int
    top_level: int
    entry: int
    upper_links: int
    base_links: int
    links: int
    level_factor: float
    effort: int


def is_sound(folder: Path) -> bool:
    try:
        header = _Header(*_LAYOUT.unpack_from((folder / "header.bin").read_bytes()))
        if 1 < header.version < 10:  # a later Chroma's layout
            return True
        return _fits(header) and (not header.size or (_base_fits(folder, header) and _upper_fits(folder, header)))
    except (OSError, ValueError, IndexError, struct.error):
        return False


def blank_unused(index: Path) -> None:
    """Zeroes graphs that were never saved: they are dumps of freed memory, which may hold anyone's words or a key.

    Chroma must not be writing to the index.
    """
    for header in index.glob("*/header.bin"):
        with suppress(OSError, struct.error):
            if _Header(*_LAYOUT.unpack_from(header.read_bytes())).size:
                continue
            for name in ("data_level0.bin", "length.bin"):
                with header.with_name(name).open("r+b") as file:
                    if any(content := file.read()):
                        file.seek(0)
                        file.write(bytes(len(content)))


def _fits(h: _Header) -> bool:
    return (
        (h.version, h.start) == (1, 0)
        and h.size <= h.capacity <= 8 * h.size + 100_000
        and 2 <= h.links == h.upper_links <= 1024
        and h.base_links == 2 * h.links
        and h.vector_at == 4 * (h.base_links + 1) < h.label_at == h.row_bytes - 8 < 100_000
        and math.isclose(h.level_factor, 1 / math.log(h.links))
        and 0 < h.effort < 100_000
        and (h.entry < h.size or (not h.size and h.top_level == -1))
    )


def _base_fits(folder: Path, header: _Header) -> bool:
    """Checks that each row holds a count, that many links, a vector, and a label of its own."""
    labels = np.empty(header.size, "<u8")
    with (folder / "data_level0.bin").open("rb") as file:
        for start in range(0, header.size, _ROWS):
            count = min(_ROWS, header.size - start)
            rows = np.frombuffer(file.read(count * header.row_bytes), "<u4").reshape(count, header.row_bytes // 4)
            vectors = rows[:, header.vector_at // 4 : -2].view("<f4")
            with np.errstate(all="ignore"):
                whole = (np.einsum("ij,ij->i", vectors, vectors) < _LONGEST).all()
            if not whole or not _links_fit(rows[:, : header.base_links + 1], header.size):
                return False
            labels[start : start + count] = rows[:, -2:].copy().view("<u8")[:, 0]
    labels.sort()
    return bool((labels[1:] != labels[:-1]).all())


def _upper_fits(folder: Path, header: _Header) -> bool:
    """Checks that each row has a size in bytes, and then its links on each level above the base."""
    words = np.frombuffer((folder / "link_lists.bin").read_bytes(), "<u4")
    sizes, width = words.astype(np.uint32).data, header.upper_links + 1
    levels = np.zeros(header.size, np.int64)
    lists: list[tuple[int, int]] = []  # where each starts, and its level
    at = 0
    for row in range(header.size):
        size, at = sizes[at], at + 1
        if size:
            height, rest = divmod(size, 4 * width)
            if rest or height > min(header.top_level, 64):
                return False
            levels[row] = height
            lists += [(at + level * width, level + 1) for level in range(height)]
            at += height * width
    if levels[header.entry] != header.top_level:
        return False
    if not lists:
        return True
    starts, heights = np.array(lists).T
    rows = words[starts[:, None] + np.arange(width)]
    return _links_fit(rows, header.size) and bool(
        (levels[rows[:, 1:] * _used(rows)] >= heights[:, None])[_used(rows)].all()
    )


def _links_fit(rows: np.ndarray, size: int) -> bool:
    return bool(((rows[:, 0] & 0xFFFF) < rows.shape[1]).all() and (rows[:, 1:][_used(rows)] < size).all())


def _used(rows: np.ndarray) -> np.ndarray:
    """Marks the links in use. Places past a row's count hold anything, and its upper half marks a deleted row."""
    return np.arange(rows.shape[1] - 1) < (rows[:, :1] & 0xFFFF)
