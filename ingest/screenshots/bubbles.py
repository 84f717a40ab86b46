"""Picks the message bubbles from a page's panels, and cuts each into lines."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from ingest.screenshots.engines import LineReader
from ingest.screenshots.geometry import Box, bounding_box, difference
from ingest.screenshots.ink import Glyph, Ink, strength
from ingest.screenshots.page import Page
from ingest.screenshots.panels import Panel
from ingest.screenshots.timestamps import Timestamp, find_timestamp


@dataclass(eq=False)
class Line:
    box: Box
    picture: np.ndarray
    colour: np.ndarray
    strength: float
    text: str | None = None  # None until read, and where nothing could read it


@dataclass(eq=False)
class Bubble:
    box: Box
    colour: np.ndarray
    stamp: Timestamp | None
    lines: list[Line] = field(default_factory=list)
    labels: list[Line] = field(default_factory=list)  # beside a button: a file's name and size, or a duration
    waveform: bool = False
    photo: bool = False
    mine: bool = False

    @property
    def unread(self) -> bool:
        """Says whether a line is unread. A stray mark under read text, such as a reaction's remains, does not count."""
        unread = [line for line in self.lines if line.text is None]
        marks = all(line.box.width < 2.5 * line.box.height for line in unread)
        return bool(unread) and not (marks and any(line.text for line in self.lines))


def find_bubbles(page: Page, panels: list[Panel], reader: LineReader) -> list[Bubble]:
    """Returns the panels that have a time in their corner, or that look like one that has."""
    width = page.pixels.shape[1]
    candidates = []
    for panel in panels:
        spans = panel.box.left < 2 and panel.box.right > width - 2
        if not spans and not _is_backdrop(panel, panels) and not _is_list(panel, page.unit):
            candidates.append(_examine(page, panel, reader))
    candidates = [bubble for bubble in candidates if bubble.lines or bubble.labels or bubble.waveform]
    stamped = [bubble for bubble in candidates if bubble.stamp]
    sure = [bubble for bubble in stamped if bubble.stamp and bubble.stamp.minute is not None]
    if 2 * len(sure) <= len(stamped):  # the interface has other digits
        sure = stamped
    bubbles = [bubble for bubble in candidates if bubble in sure or _resembles(bubble, sure, page.unit)]
    bubbles += _other_side([bubble for bubble in candidates if bubble not in bubbles], bubbles, page.unit)
    outer = [bubble for bubble in bubbles if not any(_encloses(other.box, bubble.box) for other in bubbles)]
    return sorted(outer, key=lambda bubble: bubble.box.top)


def line_of(ink: Ink, glyphs: list[Glyph]) -> Line:
    return Line(bounding_box(glyph.box for glyph in glyphs), ink.picture(glyphs), ink.colour(glyphs), strength(glyphs))


def _encloses(outer: Box, inner: Box) -> bool:
    return outer.has_centre_of(inner) and outer.width * outer.height > inner.width * inner.height


def _is_backdrop(panel: Panel, panels: list[Panel]) -> bool:
    """Recognises wallpaper, a window or a slide: most of the text inside stands on something else."""
    inside = sum(len(other.regions) for other in panels if _encloses(panel.box, other.box))
    return inside > 4 + 2 * len(panel.regions)


def _is_list(panel: Panel, unit: float) -> bool:
    """Recognises the chat list, which has a short date at the right end of every row. A bubble has one in all."""
    box = panel.box
    dates = [
        region
        for region in panel.regions
        if region.box.left > box.right - 7 * unit
        and region.box.left > box.x
        and region.box.right > box.right - 2 * unit
        and region.box.bottom < box.bottom - 2.5 * unit
    ]
    return len(dates) >= 3


def _examine(page: Page, panel: Panel, reader: LineReader) -> Bubble:
    ink, unit = Ink(page, panel), page.unit
    bubble = Bubble(panel.box, panel.colour, find_timestamp(ink, reader))
    stamp = set(bubble.stamp.glyphs if bubble.stamp else ())
    photos = [block for block in ink.blocks if block.width > 6 * unit]
    bubble.photo = bool(photos) or _hangs_from_photo(page, panel)
    below = max((photo.bottom for photo in photos), default=0)
    buttons = [block for block in ink.blocks if block.left < 2 * unit and block.top >= below]
    button = bounding_box(buttons) if buttons else None
    regions = [region.box.moved(-panel.box.left, -panel.box.top) for region in panel.regions]
    for glyphs in _rows([glyph for glyph in ink.glyphs if glyph not in stamp and glyph.box.y > below], regions, unit):
        line = line_of(ink, glyphs)
        if _is_sliced(line.box, ink) or _counts_reactions(ink, glyphs, bubble.lines):
            continue
        if button and line.box.y < button.bottom + 0.5 * unit and line.box.right > button.right:
            glyphs = [glyph for glyph in glyphs if glyph.box.x > button.right]
            if glyphs and _is_waveform(ink, glyphs):
                bubble.waveform = True
            elif glyphs:
                bubble.labels.append(line_of(ink, _first_phrase(glyphs, unit)))
        elif not (button and button.has_centre_of(line.box)):
            bubble.lines.append(line)
    return bubble


def _rows(glyphs: list[Glyph], regions: list[Box], unit: float) -> list[list[Glyph]]:
    """Groups glyphs by the line that the detector saw there. Those that it missed, like a lone "?", make their own."""
    middles: list[float] = []
    tall = [glyph.box for glyph in glyphs if glyph.box.height > 0.4 * unit]
    single = [region for region in regions if region.height < 1.9 * unit]
    seen = [region for region in single if any(map(region.has_centre_of, tall))]
    for box in sorted(seen, key=lambda box: -box.width) + sorted(tall, key=lambda box: -box.height):
        if all(abs(box.y - middle) > 0.85 * unit for middle in middles):
            middles.append(box.y)
    if not middles and glyphs:
        middles.append(glyphs[0].box.y)  # nothing but dots
    rows: dict[float, list[Glyph]] = {}
    for glyph in glyphs:
        middle = min(middles, key=lambda middle: abs(middle - glyph.box.y))
        if abs(middle - glyph.box.y) <= 0.9 * unit:
            rows.setdefault(middle, []).append(glyph)
    return [_without_specks(rows[middle]) for middle in sorted(rows)]


def _without_specks(glyphs: list[Glyph]) -> list[Glyph]:
    strongest = max(glyph.strength for glyph in glyphs)
    return [glyph for glyph in glyphs if glyph.strength > 0.25 * strongest]


def _first_phrase(glyphs: list[Glyph], unit: float) -> list[Glyph]:
    """Returns a row's glyphs without the menu or other icons at its far end."""
    phrase: list[Glyph] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.box.left):
        if phrase and glyph.box.left - max(other.box.right for other in phrase) > 1.5 * unit:
            break
        phrase.append(glyph)
    return phrase


def _is_sliced(line: Box, ink: Ink) -> bool:
    """Says whether the edge of the screen runs through the line."""
    return line.top < 0.17 * ink.unit or line.bottom > ink.height - 0.17 * ink.unit


def _counts_reactions(ink: Ink, glyphs: list[Glyph], above: list[Line]) -> bool:
    """Recognises a row of reactions: under the text, in another colour, with only a sign or two after each emoji."""
    after = [Box(emoji.left, emoji.top, emoji.right + round(1.8 * ink.unit), emoji.bottom) for emoji in ink.emoji]
    if not all(any(box.has_centre_of(glyph.box) for box in after) for glyph in glyphs):
        return False
    return bool(above) and (len(glyphs) <= len(after) or bool(difference(ink.colour(glyphs), above[-1].colour) > 40))


def _is_waveform(ink: Ink, glyphs: list[Glyph]) -> bool:
    """Recognises a row of bars: unlike with letters, each column of it is inked in one stretch."""
    shades = 255 - cv2.blur(ink.picture(glyphs), (3, 3))
    inked = (shades > 0.45 * shades.max(axis=0)) & (shades.max(axis=0) > 100)
    stretches = (np.diff(inked.astype(np.int8), axis=0) == 1).sum(axis=0)
    return shades.shape[1] > 5 * ink.unit and bool((stretches > 1).sum() < 0.12 * (stretches > 0).sum())


def _hangs_from_photo(page: Page, panel: Panel) -> bool:
    """Recognises a caption under a full-width photo: the bubble's edges go on above it, around no flat colour."""
    box, step = panel.box, round(0.3 * page.unit)
    rows = slice(box.top - round(3 * page.unit), box.top - 2)
    if rows.start < 0 or box.left < step or box.right + step >= page.pixels.shape[1]:
        return False
    above = page.pixels[rows]
    sides = [difference(above[:, edge - step], above[:, edge + step]) > 12 for edge in (box.left, box.right)]
    plain = difference(above[:, box.left : box.right], above[:, [box.left + step]]) < 8
    gap = difference(above[-step:, box.right - step], above[-step:, box.right + step]).min() < 8
    own = difference(above[:, box.left : box.right], panel.colour) < 30  # a tinted quote in the same bubble
    return bool(min(side.mean() for side in sides) > 0.85 and max(plain.mean(), own.mean()) < 0.5 and not gap)


def _resembles(bubble: Bubble, sure: list[Bubble], unit: float) -> bool:
    """Says whether it lines up with a bubble of its colour and has text as strong, unlike the input field's hint."""
    for other in sure:
        apart = min(abs(bubble.box.left - other.box.left), abs(bubble.box.right - other.box.right))
        if apart < 0.4 * unit and (bubble.stamp or difference(bubble.colour, other.colour) < 12):
            own, theirs = (max((line.strength for line in each.lines), default=0) for each in (bubble, other))
            if bubble.stamp or own > 0.75 * theirs > 0:
                return True
    return False


def _other_side(rest: list[Bubble], found: list[Bubble], unit: float) -> list[Bubble]:
    """Finds the bubbles of a side whose times are too faint to see. They still fill the gaps and share an edge."""
    if not found:
        return []
    chat = bounding_box(bubble.box for bubble in found)
    in_gaps = [
        bubble
        for bubble in rest
        if bubble.box.left > chat.left - unit
        and bubble.box.height > 1.6 * unit
        and all(min(bubble.box.bottom, other.box.bottom) - max(bubble.box.top, other.box.top) < 2 for other in found)
    ]
    for bubble in in_gaps:
        for edge in ("left", "right"):
            alike = [
                other
                for other in in_gaps
                if abs(getattr(other.box, edge) - getattr(bubble.box, edge)) < 0.4 * unit
                and difference(other.colour, bubble.colour) < 12
            ]
            widths = [other.box.width for other in alike]  # date pills share their edges only by being equally wide
            if max(widths) - min(widths) > 1.5 * unit and chat.top < bubble.box.y < chat.bottom:
                return alike
    return []
