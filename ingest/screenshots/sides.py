"""Tells the user's bubbles from the partner's."""

import numpy as np

from ingest.screenshots.bubbles import Bubble
from ingest.screenshots.geometry import difference

_TICKS, _NO_TICKS, _SIDE, _COLOUR = 3.0, -2.0, 2.5, 1.5


def mark_mine(bubbles: list[Bubble], unit: float, page_width: int) -> None:
    """Sets `mine`. Ticks weigh most, but side and colour together outvote a tick that was missed or imagined."""
    left, right = min(bubble.box.left for bubble in bubbles), max(bubble.box.right for bubble in bubbles)
    at_right = [_is_at_right(bubble, left, right, unit, page_width) for bubble in bubbles]
    two_sided = any(at_right)  # a wide desktop window has everything on the left
    scores = []
    for bubble, on_right in zip(bubbles, at_right, strict=True):
        score = 0.0 if bubble.stamp is None else _TICKS if bubble.stamp.ticked else _NO_TICKS
        if on_right:
            score += _SIDE
        elif two_sided and bubble.box.right < right - unit:
            score -= _SIDE
        scores.append(score)
    for bubble, score in zip(bubbles, scores, strict=True):
        others = [(other, vote) for other, vote in zip(bubbles, scores, strict=True) if other is not bubble]
        mine = _nearest(bubble, [other for other, vote in others if vote >= _TICKS])
        theirs = _nearest(bubble, [other for other, vote in others if vote <= _NO_TICKS])
        if min(mine, theirs) < 12 and abs(mine - theirs) > 5:
            score += _COLOUR if mine < theirs else -_COLOUR
        bubble.mine = score > 0


def _is_at_right(bubble: Bubble, left: int, right: int, unit: float, page_width: int) -> bool:
    box = bubble.box
    if box.right < right - 0.6 * unit:
        return False
    return box.left > left + 1.5 * unit or (page_width - box.right < 2 * unit and box.left > 3 * unit >= left - unit)


def _nearest(bubble: Bubble, others: list[Bubble]) -> float:
    return float(np.min([difference(bubble.colour, other.colour) for other in others], initial=255))
