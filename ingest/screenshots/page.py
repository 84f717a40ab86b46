"""Scales a screenshot to a known size of text, and finds where its text stands."""

import math
from dataclasses import dataclass

import numpy as np

from ingest.screenshots.geometry import Box, contrast, median_colour, resized
from ingest.screenshots.paddle import Detector

_UNIT = 26
_FIRST_LOOK_PIXELS = 1_000_000
_FIRST_LOOK_SHORT_SIDE = 600  # at least, however long a scrolling capture is
_SMALLEST_FOUND, _WELL_FOUND = 9, 13  # heights of text for the detector
_MAX_PIXELS = 24_000_000


@dataclass(frozen=True, eq=False)
class TextRegion:
    """Holds a line of text as the detector saw it."""

    box: Box
    background: np.ndarray  # the colour behind it


@dataclass(frozen=True, eq=False)
class Page:
    pixels: np.ndarray
    regions: list[TextRegion]
    unit: float  # the height of a usual line's ink. Every distance is measured in it.


def scan(pixels: np.ndarray, detector: Detector) -> Page:
    height, width = pixels.shape[:2]
    largest = math.sqrt(_MAX_PIXELS / (width * height))
    scale = max(math.sqrt(_FIRST_LOOK_PIXELS / (width * height)), _FIRST_LOOK_SHORT_SIDE / min(width, height))
    scale = min(scale, 1.0, largest)
    regions = _find_regions(pixels, detector, scale)
    unit = _usual_height(regions) if regions else _SMALLEST_FOUND - 1
    if unit * scale < _SMALLEST_FOUND:  # a large screen with small text
        regions = _find_regions(pixels, detector, min(_WELL_FOUND / unit if regions else 1.0, largest, 3.0))
        unit = _usual_height(regions) if regions else _UNIT
    zoom = min(_UNIT / unit, largest)
    scaled = [TextRegion(region.box.scaled(zoom), region.background) for region in regions]
    return Page(resized(pixels, zoom), scaled, unit * zoom)


def _find_regions(pixels: np.ndarray, detector: Detector, scale: float) -> list[TextRegion]:
    regions = []
    for found in detector.find(pixels, scale):
        box = found.clipped(pixels)
        if min(box.width, box.height) < 4:
            continue
        background = _background(pixels[box.slices])
        ink = contrast(pixels[box.slices], background)
        marked = ink > 0.4 * np.percentile(ink, 99)
        rows = np.flatnonzero(marked.any(axis=1) & (marked.mean(axis=1) < 0.9))
        if rows.size:
            runs = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
            line = max(runs, key=len)  # without what reaches in from the lines above and below
            trimmed = box._replace(top=box.top + int(line[0]), bottom=box.top + int(line[-1]) + 1)
            regions.append(TextRegion(trimmed, background))
    return [region for region in regions if region.box.height >= 4]


def _background(pixels: np.ndarray) -> np.ndarray:
    """Returns the commonest colour. In small or blurred text the median is already tinted by the letters."""
    colours = pixels.reshape(-1, 3)
    shades = colours.sum(axis=1, dtype=np.int32) // 6
    commonest = np.convolve(np.bincount(shades, minlength=3), [1, 2, 1], "same").argmax()
    return median_colour(colours[np.abs(shades - commonest) <= 1])


def _usual_height(regions: list[TextRegion]) -> float:
    """Returns the median height over letters rather than lines, so that times and headlines count for little."""
    boxes = sorted((region.box for region in regions), key=lambda box: box.height)
    letters = np.cumsum([(box.width / box.height) ** 1.5 for box in boxes])
    return float(boxes[int(np.searchsorted(letters, letters[-1] / 2))].height)
