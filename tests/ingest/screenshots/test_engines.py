import sys
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import rapidocr
import yaml
from PIL import Image, ImageDraw

from ingest.common.errors import UserError
from ingest.common.progress import silent
from ingest.screenshots import engines
from ingest.screenshots.paddle import OcrResult, logical_order
from ingest.screenshots.tesseract import Tesseract, find_tesseract


def line(text):
    image = Image.new("L", (200, 44), 255)
    ImageDraw.Draw(image).text((8, 4), text, 0, font_size=30)
    return np.asarray(image)


@pytest.fixture
def fetch(monkeypatch, tmp_path):
    """No Tesseract, and a hub that has only the first script's repository, as the test's folder."""

    def fetch(repository, files, report):
        if repository != engines.load_scripts()[0].repository or not all((tmp_path / name).exists() for name in files):
            raise UserError("Offline.")
        return tmp_path

    monkeypatch.setattr(engines, "find_tesseract", lambda: None)
    return fetch


def test_offline_and_without_tesseract_there_is_no_other_reader(fetch):
    assert engines.other_readers(silent, fetch) == []


def test_a_fetched_recogniser_reads_with_the_alphabet_that_came_with_it(fetch, tmp_path):
    model = next((Path(rapidocr.__file__).parent / "models").glob("*_rec_*.onnx"))
    letters = onnxruntime.InferenceSession(model).get_modelmeta().custom_metadata_map["character"]
    alphabet = letters.translate(str.maketrans("dom", "дом")).strip("\n").split("\n")
    (tmp_path / "inference.yml").write_text(yaml.safe_dump({"PostProcess": {"character_dict": alphabet}}), "utf-8")
    (tmp_path / "inference.onnx").write_bytes(model.read_bytes())
    (reader,) = engines.other_readers(silent, fetch)
    assert reader.read([line("dom 12")])[0].text == "дом 12"


def test_right_to_left_lines_keep_their_numbers_and_latin_words_in_order():
    assert logical_order("مالس" + " good night " + "12:30 " + "تعاس") == "ساعت good night 12:30 سلام"
    assert logical_order("۱۲ " + "تعاس") == "ساعت ۱۲"
    assert logical_order("(: " + "(هلب) " + "مالس") == "سلام (بله) :)"
    assert logical_order("ok :)") == "ok :)"


def test_a_broken_tesseract_reads_nothing(tmp_path):
    assert Tesseract(str(tmp_path / "missing"), "rus", True).read([line("hello")]) == [OcrResult("", 0)]


def test_tesseract_is_found_where_its_windows_installer_puts_it(tmp_path, monkeypatch):
    program = tmp_path / "Tesseract-OCR" / ("tesseract.exe" if sys.platform == "win32" else "tesseract")
    program.parent.mkdir()
    program.touch(0o755)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    assert Path(find_tesseract()) == program


@pytest.mark.parametrize(("system", "step"), [("win32", "UB-Mannheim"), ("darwin", "brew install"), ("linux", "apt")])
def test_the_advice_fits_the_system(monkeypatch, system, step):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        advice = engines.unread_advice(3, "a.png")
    assert step in advice
