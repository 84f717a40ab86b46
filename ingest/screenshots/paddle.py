"""Runs PaddleOCR's networks: one finds lines of text in any script, the others read a line."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from ingest.screenshots.geometry import Box, components, resized

_STRIP, _STRIP_OVERLAP = 1536, 64
_LINE_HEIGHT = 48
_LEFT_TO_RIGHT = re.compile(r"[A-Za-z\d](?:[A-Za-z\d :.,/@%+'-]*[A-Za-z\d])?")
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")  # in a right-to-left line each is drawn as its twin


class OcrResult(NamedTuple):
    text: str
    confidence: float  # 0 to 1


class Detector:
    def __init__(self, model: Path) -> None:
        self._network = _load(model)

    def find(self, pixels: np.ndarray, scale: float) -> list[Box]:
        """Returns the lines of text, found on a copy of that scale and given in the picture's own pixels."""
        likely = self._likelihood(resized(pixels, scale))
        labels, cores = components(likely > 0.3)
        boxes = []
        for label, core in enumerate(cores, 1):
            if min(core.width, core.height) >= 3 and likely[core.slices][labels[core.slices] == label].mean() > 0.5:
                # The network marks a shrunken core of each line.
                margin = 0.8 * core.width * core.height / (core.width + core.height)
                boxes.append(core.grown(margin).scaled(1 / scale))
        return boxes

    def _likelihood(self, pixels: np.ndarray) -> np.ndarray:
        """Runs the network strip by strip, so that a scrolling capture needs no more memory than one screen."""
        height, width = pixels.shape[:2]
        padded = cv2.copyMakeBorder(pixels, 0, -height % 32, 0, -width % 32, cv2.BORDER_REPLICATE)
        strips = []
        for top in range(0, height, _STRIP):
            start = max(0, top - _STRIP_OVERLAP)
            strip = _run(self._network, padded[start : top + _STRIP + _STRIP_OVERLAP, :, ::-1])[0]
            strips.append(strip[top - start :][:_STRIP])
        return np.vstack(strips)[:height, :width]


class Recogniser:
    """Reads grey images of single lines, dark on white."""

    def __init__(self, model: Path, alphabet: Sequence[str] = (), right_to_left: bool = False) -> None:
        self._network = _load(model)
        letters = alphabet or self._network.get_modelmeta().custom_metadata_map["character"].split("\n")
        self._alphabet = ["", *filter(None, letters), " "]
        self._right_to_left = right_to_left

    def read(self, lines: Sequence[np.ndarray]) -> list[OcrResult]:
        return [self._read(line) for line in lines]

    def _read(self, line: np.ndarray) -> OcrResult:
        line = resized(line, _LINE_HEIGHT / line.shape[0])
        line = cv2.copyMakeBorder(line, 0, 0, 0, max(0, 2 * _LINE_HEIGHT - line.shape[1]), cv2.BORDER_REPLICATE)
        steps = _run(self._network, np.dstack([line] * 3))
        best = steps.argmax(axis=1)
        emitted = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
        text = "".join(self._alphabet[index] for index in best[emitted]).strip()
        if not text:
            return OcrResult("", 0.0)
        letters = emitted[best[emitted] != len(self._alphabet) - 1]
        confidence = float(steps[letters, best[letters]].mean()) * _coverage(line, letters, len(steps))
        return OcrResult(logical_order(text) if self._right_to_left else text, confidence)


def logical_order(seen: str) -> str:
    """Returns a right-to-left line as it is typed, given its letters as they stand from left to right."""
    if seen.isascii():
        return seen
    return _LEFT_TO_RIGHT.sub(lambda run: run[0][::-1], seen[::-1]).translate(_MIRRORED)


def _coverage(line: np.ndarray, letters: np.ndarray, steps: int) -> float:
    """Returns the share of the ink that lies near a letter. The network silently skips letters that it doesn't know."""
    inked = np.flatnonzero(line.min(axis=0) < 128)
    if not inked.size:
        return 0.0
    places = (letters + 0.5) * line.shape[1] / steps
    return float((np.abs(inked[:, None] - places).min(axis=1) < 0.45 * _LINE_HEIGHT).mean())


def _load(model: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.enable_cpu_mem_arena = False  # it would keep the memory of the largest picture
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # leave the cores to the chat
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])


def _run(network: Any, pixels: np.ndarray) -> np.ndarray:
    batch = pixels.transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    return network.run(None, {network.get_inputs()[0].name: batch})[0][0]
