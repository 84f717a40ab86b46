"""Reads lines with the Tesseract program, where the user has installed it."""

import io
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from ingest.screenshots.paddle import Reading

_TIMEOUT_S = 300
_DIRECTION_MARKS = dict.fromkeys([0x200E, 0x200F])


def find_tesseract() -> str | None:
    """Its Windows installer leaves PATH alone, and a macOS app started by double-click lacks Homebrew's."""
    folders = [os.environ.get("PATH", ""), "/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"]
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if root := os.environ.get(variable):
            folders += [str(Path(root, "Tesseract-OCR")), str(Path(root, "Programs", "Tesseract-OCR"))]
    return shutil.which("tesseract", path=os.pathsep.join(folders))


def installed_languages(program: str) -> set[str]:
    return {line.strip() for line in _call([program, "--list-langs"]).splitlines()[1:]}


@dataclass(frozen=True)
class Tesseract:
    program: str
    languages: str  # such as "rus+eng"

    def read(self, lines: Sequence[np.ndarray]) -> list[Reading]:
        """The lines go through a pipe as the pages of one TIFF: one start of the program, and no file on disk."""
        first, *others = (Image.fromarray(np.pad(line, 8, constant_values=255)) for line in lines)
        pages = io.BytesIO()
        first.save(pages, "TIFF", save_all=True, append_images=others, dpi=(300, 300))
        options = ["-l", self.languages, "--psm", "7", "-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0"]
        words: list[list[Reading]] = [[] for _ in lines]
        for row in _call([self.program, "stdin", "stdout", *options], pages.getvalue()).splitlines():
            cells = row.split("\t")
            if len(cells) == 12 and cells[0] == "5" and (word := cells[11].translate(_DIRECTION_MARKS).strip()):
                words[int(cells[1]) - 1].append(Reading(word, float(cells[10]) / 100))
        return [_joined(line) for line in words]


def _joined(words: list[Reading]) -> Reading:
    letters = sum(len(word.text) for word in words)
    confidence = sum(len(word.text) * word.confidence for word in words) / max(letters, 1)
    return Reading(" ".join(word.text for word in words), confidence)


def _call(command: list[str], data: bytes = b"") -> str:
    """What it printed. A broken installation prints nothing, so its lines are reported as unread."""
    no_console = 0
    if sys.platform == "win32":
        no_console = subprocess.CREATE_NO_WINDOW
    try:
        done = subprocess.run(
            command,
            input=data,
            capture_output=True,
            timeout=_TIMEOUT_S,
            env={**os.environ, "OMP_THREAD_LIMIT": "1"},  # its threads only slow single lines down
            creationflags=no_console,
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode("utf-8", "replace")
