"""Finds the partner's name in the bar above the chat."""

import numpy as np

from ingest.screenshots.bubbles import Bubble, Line, line_of
from ingest.screenshots.geometry import difference
from ingest.screenshots.ink import Ink
from ingest.screenshots.page import Page, TextRegion
from ingest.screenshots.panels import Panel


def find_title(page: Page, bubbles: list[Bubble]) -> Line | None:
    """Returns the topmost line above the bubbles that has a status line under it. A pinned message comes lower."""
    top, left = min(bubble.box.top for bubble in bubbles), min(bubble.box.left for bubble in bubbles)
    if all(bubble.mine for bubble in bubbles):
        left -= round(30 * page.unit)  # they don't show where the chat begins
    above = [region for region in page.regions if region.box.bottom <= top and region.box.left > left - 4 * page.unit]
    for region in sorted(above, key=lambda region: region.box.top):
        if any(_is_status(other, region, page.unit) for other in above) and (line := _cut_out(page, region)):
            return line
    return None


def _is_status(region: TextRegion, title: TextRegion, unit: float) -> bool:
    under = 0 <= region.box.top - title.box.bottom < 1.3 * unit
    in_line = min(abs(region.box.left - title.box.left), abs(region.box.x - title.box.x)) < 0.8 * unit
    return (
        under
        and in_line
        and region.box.width > 1.5 * unit
        and bool(difference(region.background, title.background) < 20)
    )


def _cut_out(page: Page, region: TextRegion) -> Line | None:
    box = region.box.grown(0.45 * page.unit).clipped(page.pixels)
    corners = np.array([[box.left, box.top], [box.right, box.top], [box.right, box.bottom], [box.left, box.bottom]])
    ink = Ink(page, Panel(box, [region], corners.astype(np.int32)))
    own = region.box.grown(0.25 * page.unit).moved(-box.left, -box.top)
    glyphs = [glyph for glyph in ink.glyphs if own.has_centre_of(glyph.box)]
    return line_of(ink, glyphs) if glyphs else None
