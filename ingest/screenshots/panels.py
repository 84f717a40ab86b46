"""Finds the evenly coloured rectangles that text stands on: bubbles, but also pills, bars and lists."""

from dataclasses import dataclass

import cv2
import numpy as np

from ingest.screenshots.geometry import Box, bounding_box, difference, median_colour, opened
from ingest.screenshots.page import Page, TextRegion

# In brightness and the two hue channels. Dark themes set a bubble off from the wallpaper by as little as 10.
_TOLERANCE = np.array([5, 7, 7])
_MOST_SLACK = 3.0
_SAME_BACKGROUND = 10


@dataclass(eq=False)
class Panel:
    box: Box
    regions: list[TextRegion]  # those that stand directly on it
    outline: np.ndarray  # points around its area, which leave rounded corners out

    @property
    def colour(self) -> np.ndarray:
        return median_colour(np.array([region.background for region in self.regions]))


def find_panels(page: Page) -> list[Panel]:
    # Smoothing along rows only calms JPEG noise and keeps the thin gap between two bubbles.
    smooth = cv2.blur(cv2.cvtColor(page.pixels, cv2.COLOR_RGB2YCrCb), (3, 1))
    panels: list[Panel] = []
    areas: list[tuple[TextRegion, Box, np.ndarray]] = []
    for region in sorted(page.regions, key=lambda region: -region.box.width):
        area = next((area for area in areas if _stands_on(region, *area)), None)
        if area is None:
            if (flooded := _area(smooth, region, page.unit)) is None:
                continue
            area = (region, *flooded)
            areas.append(area)
        panel = _rectangle(region, area[1], area[2], page.unit)
        if panel is None:
            continue
        # A bubble with a gradient is found in overlapping bands, one around each line.
        for other in [other for other in panels if _same_panel(panel, other, page.unit)]:
            panels.remove(other)
            outline = cv2.convexHull(np.vstack([panel.outline, other.outline]))
            panel = Panel(bounding_box([panel.box, other.box]), other.regions + panel.regions, outline)
        panels.append(panel)
    return sorted(panels, key=lambda panel: panel.box.top)


def _stands_on(region: TextRegion, seed: TextRegion, bounds: Box, filled: np.ndarray) -> bool:
    return bool(
        bounds.has_centre_of(region.box)
        and difference(region.background, seed.background) <= 1
        and filled[int(region.box.y) - bounds.top, int(region.box.x) - bounds.left] == 2
    )


def _area(smooth: np.ndarray, region: TextRegion, unit: float) -> tuple[Box, np.ndarray] | None:
    """Floods the region's background strictly, then as loosely as the surroundings allow, for JPEG noise."""
    # The noise grows with contrast, so no one tolerance fits all.
    pixel = region.background.round().astype(np.uint8).reshape(1, 1, 3)
    background = cv2.cvtColor(pixel, cv2.COLOR_RGB2YCrCb)[0, 0].astype(int)
    strict = _flood(smooth, region, background, 1.0, unit)
    if strict and strict[0].width > smooth.shape[1] - 4:  # a bar or the wallpaper
        return strict
    near = bounding_box([region.box, strict[0]] if strict else [region.box]).grown(0.2 * unit)
    far = near.grown(0.7 * unit)
    left, right = near._replace(left=far.left, right=near.left), near._replace(left=near.right, right=far.right)
    above, below = near._replace(top=far.top, bottom=near.top), near._replace(top=near.bottom, bottom=far.bottom)
    sides = [smooth[side.slices] for side in (left, right, above, below)]
    # By thirds, since a side may run along another bubble for most of its length.
    parts = [part for side in sides for part in np.array_split(side, 3, axis=int(side.shape[1] > side.shape[0]))]
    apart = [float((np.abs(median_colour(part) - background) / _TOLERANCE).max()) for part in parts if part.size]
    slack = min(0.35 * min((steps for steps in apart if steps > 1.5), default=0), _MOST_SLACK)
    return _flood(smooth, region, background, slack, unit) if slack > 1.2 else strict


def _flood(
    smooth: np.ndarray, region: TextRegion, background: np.ndarray, slack: float, unit: float
) -> tuple[Box, np.ndarray] | None:
    """Returns the bounds of the region's background, and a mask that is not zero on it and on what it encloses."""
    reach = region.box.grown(45 * unit)  # no bubble is wider, and the lines of a taller one are merged
    left, top = max(reach.left, 0), max(reach.top, 0)
    alike = cv2.inRange(smooth[reach.slices], background - slack * _TOLERANCE, background + slack * _TOLERANCE)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(opened(alike, 3, 3), connectivity=4)
    near = labels[region.box.grown(0.35 * unit).moved(-left, -top).slices]
    if not near.any():
        return None
    label = int(np.bincount(near[near > 0]).argmax())
    x, y, width, height = stats[label, :4].tolist()
    bounds = Box(x, y, x + width, y + height)
    own = (labels[bounds.slices] == label).astype(np.uint8)
    line = region.box.moved(-left - x, -top - y)
    own[line.grown(-0.3 * line.height).slices] = 1  # noise around the letters must not cut a small bubble in two
    filled = np.zeros_like(own)
    cv2.drawContours(filled, cv2.findContours(own, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, 1, cv2.FILLED)
    # 2 marks the background itself with its letters, as opposed to another panel that it surrounds.
    filled += filled & cv2.morphologyEx(own, cv2.MORPH_CLOSE, np.ones((round(unit), round(unit)), np.uint8))
    return bounds.moved(left, top), filled


def _rectangle(region: TextRegion, bounds: Box, filled: np.ndarray, unit: float) -> Panel | None:
    """Returns the rectangle around a region, without the bubble's tail or a leak into wallpaper of its colour."""
    if not bounds.has_centre_of(region.box):
        return None
    inside = filled > 0
    line = region.box.moved(-bounds.left, -bounds.top)
    left, right = _run(inside[line.slices[0]].mean(axis=0) > 0.5, int(line.x))
    step = round(0.8 * unit)
    rows = inside[:, left:right].mean(axis=1) > 0.5
    if left >= step and right + step < bounds.width:  # a bar of the same colour that the bubble slides under
        rows &= ~(inside[:, left - step : left].all(axis=1) & inside[:, right : right + step].all(axis=1))
    top, bottom = _run(rows, int(line.y))
    left, right = _run(inside[top:bottom].mean(axis=0) > 0.55, int(line.x))
    box = Box(left, top, right, bottom)
    if box.width < max(0.8 * line.width, unit) or box.height < max(line.height, unit):
        return None
    edges = cv2.findContours(inside[box.slices].astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    box = box.moved(bounds.left, bounds.top)
    return Panel(box, [region], cv2.convexHull(np.vstack(edges)) + np.array([box.left, box.top], np.int32))


def _run(flags: np.ndarray, through: int) -> tuple[int, int]:
    """Returns the stretch of true values around an index."""
    before, after = np.flatnonzero(~flags[:through]), np.flatnonzero(~flags[through + 1 :])
    return int(before[-1]) + 1 if before.size else 0, through + 1 + int(after[0]) if after.size else len(flags)


def _same_panel(one: Panel, other: Panel, unit: float) -> bool:
    a, b = one.box, other.box
    if min(a.bottom, b.bottom) - max(a.top, b.top) < 0.2 * unit or min(a.right, b.right) <= max(a.left, b.left):
        return False
    if max(abs(a.left - b.left), abs(a.right - b.right)) < 0.3 * unit:
        return True
    if min(a.width, b.width) < 0.6 * max(a.width, b.width):  # such as a bubble inside a window of its colour
        return False
    nearest = min(other.regions, key=lambda region: abs(region.box.y - one.regions[-1].box.y))
    return bool(difference(one.regions[-1].background, nearest.background) <= _SAME_BACKGROUND)
