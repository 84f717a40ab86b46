"""Reads lines with the Tesseract program, where the user has installed it."""

import io
import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from ingest.common.processes import run_program
from ingest.screenshots.geometry import resized
from ingest.screenshots.paddle import OcrResult
from ingest.screenshots.vocabulary import letter_corrections

_TIMEOUT_S = 300
_SURE, _LOST = 0.82, 0.3
_LINE, _RAW_LINE = "7", "13"  # page segmentation modes
_LATIN_WORD = re.compile("[A-Za-z]")
_DIRECTION_MARKS = {0x200E: "", 0x200F: ""}


def find_tesseract() -> str | None:
    """Returns the program's path. Its Windows installer leaves PATH alone, and a macOS app lacks Homebrew's PATH."""
    folders = [os.environ.get("PATH", "")]
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if root := os.environ.get(variable):
            folders += [str(Path(root, "Tesseract-OCR")), str(Path(root, "Programs", "Tesseract-OCR"))]
    folders += ["/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"]
    return shutil.which("tesseract", path=os.pathsep.join(filter(None, folders)))


def installed_languages(program: str) -> set[str]:
    return {line.strip() for line in _call([program, "--list-langs"]).splitlines()[1:]}


@dataclass(frozen=True)
class Tesseract:
    program: str
    language: str
    english: bool  # that language is installed too

    def read(self, lines: Sequence[np.ndarray]) -> list[OcrResult]:
        words = self._words(lines, self.language)
        # Its search for the line's shape sometimes loses the line. Taken raw, it mostly reads worse, but reads.
        if lost := [index for index, line in enumerate(words) if _joined(line).confidence < _LOST]:
            raw = self._words([resized(lines[index], 1.5) for index in lost], self.language, _RAW_LINE)
            for index, again in zip(lost, raw, strict=True):
                words[index] = max(words[index], again, key=lambda line: _joined(line).confidence)
        # Given both languages at once, it takes hard words for English. So English only gets a second look.
        weak = [index for index, line in enumerate(words) if any(word.confidence < _SURE for word in line)]
        if weak and self.english:
            second = self._words([lines[index] for index in weak], f"{self.language}+eng")
            for index, mixed in zip(weak, second, strict=True):
                latin = [word.confidence for word in mixed if _LATIN_WORD.search(word.text)]
                if latin and min(latin) >= _SURE and _joined(mixed).confidence > _joined(words[index]).confidence:
                    words[index] = mixed
        return [_joined(line) for line in words]

    def _words(self, lines: Sequence[np.ndarray], languages: str, mode: str = _LINE) -> list[list[OcrResult]]:
        """Pipes the lines in as the pages of one TIFF, so that the program starts once and no file reaches the disk."""
        first, *others = (Image.fromarray(np.pad(line, 8, constant_values=255)) for line in lines)
        pages = io.BytesIO()
        first.save(pages, "TIFF", save_all=True, append_images=others, dpi=(300, 300))
        options = ["-l", languages, "--psm", mode, "-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0"]
        mended = _DIRECTION_MARKS | str.maketrans(letter_corrections(self.language))
        words: list[list[OcrResult]] = [[] for _ in lines]
        for row in _call([self.program, "stdin", "stdout", *options], pages.getvalue()).splitlines():
            cells = row.split("\t")
            if len(cells) == 12 and cells[0] == "5" and (word := cells[11].translate(mended).strip()):
                words[int(cells[1]) - 1].append(OcrResult(word, float(cells[10]) / 100))
        return words


def _joined(words: list[OcrResult]) -> OcrResult:
    letters = sum(len(word.text) for word in words)
    confidence = sum(len(word.text) * word.confidence for word in words) / max(letters, 1)
    return OcrResult(" ".join(word.text for word in words), confidence)


def _call(command: list[str], data: bytes = b"") -> str:
    """Returns what it printed. A broken installation prints nothing, so its lines are reported as unread."""
    try:
        done = run_program(command, data, _TIMEOUT_S, {"OMP_THREAD_LIMIT": "1"})  # threads only slow single lines down
    except OSError:
        return ""
    return done.stdout.decode("utf-8", "replace")
