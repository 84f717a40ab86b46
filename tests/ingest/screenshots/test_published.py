"""Screenshots that other projects published, where a copy of them lies beside the project."""

from pathlib import Path

import pytest
from PIL import Image

from tests.ingest.screenshots.drawing import encoded

EXPORTS = Path(__file__).parents[4] / "shared" / "data" / "exports"

pytestmark = [pytest.mark.models, pytest.mark.skipif(not EXPORTS.is_dir(), reason="needs ../shared/data/exports")]

ANSWERS = {
    "shot-desktop-light-en": "in image, out voice, in file, out text, out text, in text",
    "shot-android-light-en": "in image, out text, out voice, in text, in music, out text",
    "shot-desktop-dark-ru": "in text, out text, in text, out text, in text",
    "shot-ios-dark-it": "out text, in text, out text, in text, out text, in voice, in text, out text",
}


@pytest.mark.parametrize("folder", ANSWERS)
def test_whole_and_as_two_smaller_overlapping_crops(read, folder):
    path = next((EXPORTS / folder).iterdir())
    with Image.open(path) as file:
        small = file.convert("RGB").resize((file.width * 3 // 4, file.height * 3 // 4))
    crops = [small.crop((0, small.height * top // 5, small.width, small.height * (top + 3) // 5)) for top in (2, 0)]
    for files in ([path.read_bytes()], map(encoded, crops)):
        chat = read(*files, languages=["rus"] if folder.endswith("ru") else [])
        assert ", ".join(f"{'out' if m.mine else 'in'} {m.type}" for m in chat.messages) == ANSWERS[folder]
        assert chat.warnings == []
