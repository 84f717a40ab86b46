"""Finds the time in a bubble's bottom right corner, and the ticks after it."""

import re
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.screenshots.engines import LineReader
from ingest.screenshots.geometry import Box, bounding_box, difference
from ingest.screenshots.ink import Glyph, Ink, strength

_TIME = re.compile(r"(?<!\d)([012]?\d) ?[:.：] ?([0-5]\d)\s*(?:([AP])\.? ?M)?", re.IGNORECASE)
_SAME_INK = 45


@dataclass(frozen=True)
class Timestamp:
    glyphs: list[Glyph]
    minute: int | None  # of the day; None where the digits are blurred or of another script
    ticked: bool


def find_timestamp(ink: Ink, reader: LineReader) -> Timestamp | None:
    words = _corner_words(ink)
    if not words:
        return None
    glyphs = _last_phrase(ink, words)
    box = bounding_box(glyph.box for glyph in glyphs)
    if not 1.2 * ink.unit < box.width < 14 * ink.unit:
        return None
    ticked = _slant(ink, glyphs) > 0.47
    text = reader.read([ink.picture(glyphs)])[0].text
    times = list(_TIME.finditer(text))
    if times and len(text) - times[-1].end() <= 5:
        return Timestamp(glyphs, _minute(times[-1]), ticked)
    others = [glyph for glyph in ink.glyphs if glyph not in glyphs and glyph.box.height > 0.4 * ink.unit]
    faint = bool(others) and strength(glyphs) < 0.8 * strength(others)
    if box.height < 1.2 * ink.unit and box.width > 1.8 * box.height and (faint or ticked or ink.blocks):
        return Timestamp(glyphs, None, ticked)
    return None


def looks_like_time(text: str) -> bool:
    return bool(_TIME.search(text))


def _minute(time: re.Match[str]) -> int:
    hour = int(time[1])
    if time[3]:
        hour = hour % 12 + (12 if time[3].upper() == "P" else 0)
    return hour * 60 + int(time[2])


def _corner_words(ink: Ink) -> list[list[Glyph]]:
    """Returns the words on the lowest row that ends near the corner, from right to left."""
    unit = ink.unit
    corner = [
        glyph
        for glyph in ink.glyphs
        if glyph.box.right > ink.width - 2.4 * unit
        and glyph.box.bottom > ink.height - 1.5 * unit
        and glyph.box.height > 0.33 * unit
    ]
    if not corner:
        return []
    lowest = max(glyph.box.bottom for glyph in corner)
    row = bounding_box(glyph.box for glyph in corner if glyph.box.bottom > lowest - 0.25 * unit)
    words: list[list[Glyph]] = []
    edge = ink.width * 2
    for glyph in sorted(ink.glyphs, key=lambda glyph: -glyph.box.right):
        if row.top - 0.1 * unit <= glyph.box.y <= row.bottom + 0.2 * unit:
            if edge - glyph.box.right > 0.24 * unit:
                words.append([])
            words[-1].append(glyph)
            edge = min(edge, glyph.box.left)
    return words


def _last_phrase(ink: Ink, words: list[list[Glyph]]) -> list[Glyph]:
    """Returns the time with its ticks, "PM" and "edited", up to a wide gap or another colour."""
    taken = list(words[0])
    past_ticks = False
    for word in words[1:]:
        box = bounding_box(glyph.box for glyph in taken)
        gap = box.left - max(glyph.box.right for glyph in word)
        if not past_ticks and box.width < 1.9 * ink.unit and _slant(ink, taken) > 0.4:
            belongs = gap < 1.5 * ink.unit
        else:
            letters = [glyph for glyph in taken if glyph.box.left < box.left + 1.2 * ink.unit]
            alike = difference(ink.colour(word), ink.colour(letters)) < _SAME_INK
            belongs = gap < 0.6 * ink.unit and (bool(alike) or box.width < 1.5 * ink.unit)
        if not belongs:
            break
        taken += word
        past_ticks = True
    return taken


def _slant(ink: Ink, glyphs: list[Glyph]) -> float:
    """Returns how much of the ink at the right end runs like "/". Ticks mostly do; digits of any script don't."""
    box = bounding_box(glyph.box for glyph in glyphs)
    end = bounding_box(glyph.box for glyph in glyphs if glyph.box.right > box.right - 0.8 * ink.unit)
    shades = ink.shades(Box(box.right - round(0.85 * ink.unit), end.top, box.right, end.bottom).grown(2))
    across, down = cv2.Scharr(shades, cv2.CV_32F, 1, 0), cv2.Scharr(shades, cv2.CV_32F, 0, 1)
    energy = across**2 + down**2
    angle = np.degrees(np.arctan2(down, across)) % 180
    return float(energy[(angle > 22) & (angle < 62)].sum() / max(energy.sum(), 1))
