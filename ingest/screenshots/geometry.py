"""Defines boxes, and the few measures of pixels that every step needs."""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def slices(self) -> tuple[slice, slice]:
        """Returns the index of this box in an image."""
        return slice(max(self.top, 0), max(self.bottom, 0)), slice(max(self.left, 0), max(self.right, 0))

    def has_centre_of(self, other: "Box") -> bool:
        """Says whether the other's centre lies inside."""
        return self.left <= other.x < self.right and self.top <= other.y < self.bottom

    def grown(self, by: float) -> "Box":
        step = round(by)
        return Box(self.left - step, self.top - step, self.right + step, self.bottom + step)

    def clipped(self, pixels: np.ndarray) -> "Box":
        """Returns the part of this box that lies inside an image."""
        height, width = pixels.shape[:2]
        return Box(max(self.left, 0), max(self.top, 0), min(self.right, width), min(self.bottom, height))

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def scaled(self, by: float) -> "Box":
        return Box(*(round(side * by) for side in self))


def bounding_box(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def components(mask: np.ndarray) -> tuple[np.ndarray, list[Box]]:
    """Returns the connected parts of a mask: an image of labels, and the box of each label from 1 on."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=8)
    return labels, [Box(x, y, x + width, y + height) for x, y, width, height, _ in stats[1:].tolist()]


def kernel(width: float, height: float) -> np.ndarray:
    return np.ones((round(height) | 1, round(width) | 1), np.uint8)


def opened(mask: np.ndarray, width: float, height: float) -> np.ndarray:
    """Returns what is left of a mask where a rectangle of this size fits."""
    return cv2.morphologyEx(
        mask.astype(np.uint8), cv2.MORPH_OPEN, kernel(width, height), borderType=cv2.BORDER_CONSTANT, borderValue=0
    )


def difference(colours: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Returns the largest difference in one channel, from 0 to 255."""
    apart = np.abs(colours.astype(np.int16) - other.astype(np.int16))
    return np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2])


def contrast(colours: np.ndarray, background: np.ndarray) -> np.ndarray:
    """Compares colours mostly by brightness, which JPEG keeps sharp while it smears hue."""
    apart = np.abs(colours.astype(np.float32) - background.astype(np.float32))
    return apart @ np.array([0.3, 0.55, 0.15], np.float32)


def median_colour(pixels: np.ndarray) -> np.ndarray:
    return np.median(pixels.reshape(-1, 3), axis=0)


def resized(pixels: np.ndarray, by: float) -> np.ndarray:
    size = max(1, round(pixels.shape[1] * by)), max(1, round(pixels.shape[0] * by))
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if by < 1 else cv2.INTER_CUBIC)
