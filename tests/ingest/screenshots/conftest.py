from dataclasses import replace

import pytest

from ingest.common.progress import silent
from ingest.screenshots.engines import installed_engines
from ingest.screenshots.pipeline import read_chat
from ingest.screenshots.tesseract import Tesseract, find_tesseract, installed_languages


@pytest.fixture(scope="session")
def engines():
    """The bundled models alone, so that no test downloads anything."""
    return replace(installed_engines(silent), others=list)


@pytest.fixture
def read(engines, qapp):
    """Reads image files, with Tesseract for these languages."""

    def read(*files, languages=()):
        program = find_tesseract()
        if languages and not (program and installed_languages(program).issuperset(languages)):
            pytest.skip(f"needs Tesseract with {', '.join(languages)}")
        readers = replace(engines, others=lambda: [Tesseract(program, language, True) for language in languages])
        return read_chat([(f"shot {number}.png", data) for number, data in enumerate(files, 1)], readers, silent)

    return read
