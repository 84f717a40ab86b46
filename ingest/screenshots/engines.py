"""Finds the OCR engines that this computer has, and fetches those that it lacks."""

import importlib.util
import logging
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

import msgspec
import numpy as np

from assets import FOLDER
from ingest.common.errors import Cancelled, ReadError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.common.resources import reading, table_in
from ingest.reader import Fetch
from ingest.screenshots.paddle import Detector, OcrResult, Recogniser
from ingest.screenshots.tesseract import Tesseract, find_tesseract, installed_languages

log = logging.getLogger(__name__)


class LineReader(Protocol):
    def read(self, lines: Sequence[np.ndarray]) -> list[OcrResult]: ...


@dataclass(frozen=True)
class Script:
    languages: tuple[str, ...]  # Tesseract's names
    repository: str = ""  # a PaddleOCR recogniser on huggingface.co, 8 MB
    right_to_left: bool = False


@dataclass(frozen=True)
class Engines:
    detector: Detector
    latin: LineReader  # it also knows Greek, Chinese and Japanese
    others: Callable[[], list[LineReader]]  # called only when a line needs them, since it may download


def installed_engines(report: Report, fetch: Fetch | None = None) -> Engines:
    # Only RapidOCR's models are used: its own pipeline hides the lines that it fails to read.
    package = importlib.util.find_spec("rapidocr")
    models = Path(package.origin).parent / "models" if package and package.origin else None
    detectors, recognisers = (sorted(models.glob(f"*_{kind}_*.onnx")) if models else [] for kind in ("det", "rec"))
    if not detectors or not recognisers:
        raise ReadError("The part of the app that reads screenshots is missing, so install the app again.")
    return Engines(Detector(detectors[-1]), Recogniser(recognisers[-1]), partial(other_readers, report, fetch))


def load_scripts() -> list[Script]:
    with reading(path := FOLDER / "ocr_scripts.toml"):
        return msgspec.convert(list(table_in(path).values()), list[Script])


def other_readers(report: Report, fetch: Fetch | None) -> list[LineReader]:
    program = find_tesseract()
    languages = installed_languages(program) if program else set()
    readers: list[LineReader] = []
    for script in load_scripts():
        known = [language for language in script.languages if language in languages]
        if program and known:
            readers.extend(Tesseract(program, language, "eng" in languages) for language in known)
        elif script.repository and fetch:
            readers.extend(filter(None, [_fetched(script, fetch, report)]))
    return readers


def unread_advice(count: int, names: str) -> Phrase:
    """Returns what to do, on this system, about a script that no engine could read."""
    if sys.platform == "win32":
        return Phrase(
            "Messages in {names} are too blurred or in an alphabet that can't be read yet ({count} left out): "
            "go online and try again, or install Tesseract from github.com/UB-Mannheim/tesseract/wiki and tick "
            'your language under "Additional language data".',
            count=count,
            names=names,
        )
    mac = sys.platform == "darwin"
    return Phrase(
        "Messages in {names} are too blurred or in an alphabet that can't be read yet ({count} left out): "
        'go online and try again, or install Tesseract by running "{command}" in a terminal.',
        count=count,
        names=names,
        command="brew install tesseract tesseract-lang" if mac else "sudo apt install tesseract-ocr-all",
    )


def _fetched(script: Script, fetch: Fetch, report: Report) -> LineReader | None:
    import yaml

    try:
        folder = fetch(script.repository, ("inference.yml", "inference.onnx"), report)
        settings = yaml.safe_load((folder / "inference.yml").read_text(encoding="utf-8"))
        alphabet = [str(letter) for letter in settings["PostProcess"]["character_dict"]]
        return Recogniser(folder / "inference.onnx", alphabet, script.right_to_left)
    except Cancelled:
        raise
    except Exception as error:  # offline, refused or damaged: the lines stay unread, and the user is told
        log.warning("No reader from %s: %s", script.repository, type(error).__name__)
        return None
