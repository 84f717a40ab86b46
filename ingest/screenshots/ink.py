"""Sorts what is drawn on a panel into letters and everything else: quote bars, buttons, pictures and emoji."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ingest.screenshots.geometry import (
    Box,
    bounding_box,
    components,
    contrast,
    difference,
    kernel,
    median_colour,
    opened,
)
from ingest.screenshots.page import Page
from ingest.screenshots.panels import Panel

_SOLID = 38  # above the tint behind a quote
_FAINTEST = 13  # above JPEG noise


@dataclass(frozen=True)
class Glyph:
    label: int
    box: Box
    strength: float  # its contrast with the background


class Ink:
    """Holds what is drawn on one panel. All boxes count from the panel's top left corner."""

    def __init__(self, page: Page, panel: Panel) -> None:
        self.unit = page.unit
        self.width, self.height = panel.box.width, panel.box.height
        self.blocks: list[Box] = []  # buttons, covers and photos
        self.emoji: list[Box] = []
        self._pixels = page.pixels[panel.box.slices]
        background = _background_by_row(panel)
        inside: np.ndarray = np.zeros((self.height, self.width), np.uint8)
        cv2.fillConvexPoly(inside, panel.outline - np.array([panel.box.left, panel.box.top], np.int32), 1)
        inside = cv2.erode(inside, kernel(0.2 * self.unit, 0.2 * self.unit), borderValue=0)
        self._contrast = contrast(self._pixels, background) * inside
        self._erase_drawings(difference(self._pixels, background) * inside)
        # Against the strongest ink nearby: a faint time counts, the ringing around black letters does not.
        nearby = cv2.dilate(self._contrast, kernel(0.7 * self.unit, 0.7 * self.unit))
        self._labels, boxes = components(self._contrast > np.maximum(_FAINTEST, 0.33 * nearby))
        glyphs = [
            Glyph(label, box, float(self._contrast[box.slices][self._labels[box.slices] == label].max()))
            for label, box in enumerate(boxes, 1)
        ]
        self.glyphs = [glyph for glyph in glyphs if glyph.strength > 1.6 * _FAINTEST and self._is_letter(glyph.box)]

    def picture(self, glyphs: Sequence[Glyph]) -> np.ndarray:
        """Returns these glyphs alone, black on white, with the margin that the OCR engines expect."""
        box = bounding_box(glyph.box for glyph in glyphs).grown(2)
        own = np.isin(self._labels[box.slices], [glyph.label for glyph in glyphs]).astype(np.uint8)
        ink = self._contrast[box.slices] * cv2.dilate(own, kernel(5, 5))
        grey = (255 - np.clip(ink / strength(glyphs), 0, 1) * 255).astype(np.uint8)
        above = round(max(0.12 * self.unit, (1.4 * self.unit - grey.shape[0]) / 2))
        return np.pad(grey, ((above, above), (round(0.3 * self.unit),) * 2), constant_values=255)

    def colour(self, glyphs: Sequence[Glyph]) -> np.ndarray:
        box = bounding_box(glyph.box for glyph in glyphs)
        ink = self._contrast[box.slices] * np.isin(self._labels[box.slices], [glyph.label for glyph in glyphs])
        return median_colour(self._pixels[box.slices][ink >= np.percentile(ink[ink > 0], 75)])

    def shades(self, box: Box) -> np.ndarray:
        return self._contrast[box.slices]

    def _is_letter(self, box: Box) -> bool:
        rim = 0.25 * self.unit  # a trace of the bubble's edge, or of the wallpaper in its corner
        at_side = box.left < rim * 0.8 or box.right > self.width - rim * 0.8
        return not at_side and box.bottom > rim and box.top < self.height - rim and box.height < 2 * self.unit

    def _erase_drawings(self, apart: np.ndarray) -> None:
        unit = self.unit
        solid = apart > _SOLID
        # A bar stands beside quoted text and link previews, whose rows go with it.
        for box in components(opened(solid, 1, 1.5 * unit))[1]:
            if box.width < 0.5 * unit and 0.2 * unit < box.left < 1.6 * unit and _stands_free(solid, box, unit):
                self._contrast[max(0, box.top - 2) : box.bottom + 2] = 0
                solid[box.top : box.bottom] = False
        # Emoji and buttons are thicker than any stroke of a letter, and fill more of their box than a blurred word.
        nearby = cv2.dilate(apart.astype(np.uint8), kernel(unit, unit))
        core = solid & (apart > 0.45 * nearby)
        red, green, blue = (self._pixels[..., channel].astype(np.int16) for channel in range(3))
        yellow = solid & (red - blue > 120) & (green - blue > 90)  # a face, which its eyes and mouth cut into strips
        core |= cv2.morphologyEx(yellow.astype(np.uint8), cv2.MORPH_CLOSE, kernel(0.25 * unit, 0.25 * unit)) > 0
        thick = opened(core, 0.3 * unit, 0.3 * unit)
        near_thick = cv2.dilate(thick, kernel(1.2 * unit, 1.2 * unit)) > 0
        labels, boxes = components(near_thick & (core | solid & (apart > 0.25 * nearby)))
        for label in np.unique(labels[thick > 0]):
            box = boxes[label - 1]
            if min(box.width, box.height) > 2 * unit:
                self.blocks.append(box)
            elif min(box.width, box.height) > 0.65 * unit and core[box.slices].mean() > 0.5:
                self.emoji.append(box)
            else:
                continue
            self._contrast[box.grown(0.1 * unit).slices] = 0


def strength(glyphs: Sequence[Glyph]) -> float:
    return float(np.percentile([glyph.strength for glyph in glyphs], 70))


def _background_by_row(panel: Panel) -> np.ndarray:
    regions = sorted(panel.regions, key=lambda region: region.box.y)
    rows, known = np.arange(panel.box.top, panel.box.bottom), [region.box.y for region in regions]
    channels = [np.interp(rows, known, [region.background[channel] for region in regions]) for channel in range(3)]
    return np.stack(channels, axis=1)[:, None]


def _stands_free(solid: np.ndarray, bar: Box, unit: float) -> bool:
    """Tells a bar from the edge of a round button, and from the stems of letters that stand over each other."""
    beside = solid[bar.top : bar.bottom, bar.right + 1 : bar.right + round(0.25 * unit)]
    before = solid[bar.top : bar.bottom, max(0, bar.left - round(0.25 * unit)) : max(1, bar.left - 1)]
    return bool(beside.mean() < 0.4 and before.mean() < 0.4)
