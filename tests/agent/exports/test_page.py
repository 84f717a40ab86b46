import base64
import io
import shutil

import lxml.html
import pytest
from PIL import Image

from agent.exports.page import write_page
from agent.exports.selection import Selection
from ingest.common.folders import PROJECT
from tests.agent.exports.shelf import said

HEIC = PROJECT / "tests/ingest/screenshots/red.heic"


def test_a_long_chat_is_written_while_it_is_read(shelf):
    store = shelf.persona([said(f"line {n}", reply_to="msg_1") for n in range(2100)])
    out, written = io.StringIO(), []
    write_page(Selection(store, report=lambda *_: written.append(out.getvalue().count('<div class="m'))), out)
    assert written == [0, 1000, 2000]
    assert out.getvalue().count('<p dir="auto">line 0</p></a>') == 2100


@pytest.mark.parametrize("suffix", ["bmp", "tiff", "avif", "heic"])
def test_a_photo_is_shown_in_every_format_that_the_app_takes(shelf, suffix):
    store = shelf.persona([said("", kind="image", path=f"media/photo.{suffix}")])
    (store.folder / "media").mkdir()
    source = HEIC if suffix == "heic" else shelf.folder / f"red.{suffix}"
    if suffix != "heic":
        Image.new("RGB", (64, 48), "red").save(source)
    shutil.copy(source, store.folder / f"media/photo.{suffix}")
    (shown,) = lxml.html.fromstring(shelf.text(store, "html")).xpath("//main//image")
    with Image.open(io.BytesIO(base64.b64decode(shown.get("href").partition(",")[2]))) as picture:
        assert picture.convert("RGB").getpixel((0, 0)) == pytest.approx((255, 0, 0), abs=12)


def test_formatted_text_stays_text_and_control_characters_are_replaced(shelf):
    entities = [{"type": "bold", "start": 0, "length": 5}, {"type": "text_link", "start": 0, "length": 2, "href": "x"}]
    page = lxml.html.fromstring(shelf.text(shelf.persona([said("<i>{{ 1 }}\x1b\n  end", entities=entities)]), "html"))
    (text,) = page.xpath("//div/p[@dir='auto']")
    assert (text.text_content(), [child.tag for child in text]) == ("<i>{{ 1 }}\ufffd\n  end", ["b"])
