import errno
import json
import re
import shutil
import subprocess
from dataclasses import replace
from datetime import date

import pypdfium2
import pytest
from PIL import Image

from agent import open_data
from agent.exports.book.pdf import Pdf
from agent.exports.exporting import export_book
from agent.exports.formats import BookOptions
from agent.persona.persona import CARE, Persona
from agent.storage.favourites import star
from agent.storage.put_away import Days, PutAway
from ingest.common.errors import Cancelled, UserError
from tests.agent.exports.shelf import said
from ui.cli.run import run

PERSIAN = "سلام حالا لطفاً بگو که می‌آیی"
OTHERS = ["Привет, как твоё здоровье?", "妈妈，我今天到北京了。", "office 👨‍👩‍👧 👍🏽 🇮🇷 ❤️ done"]


def make(shelf, store, report=lambda *_: None, **options):
    options = BookOptions(**{"language": "en"} | options)
    return export_book(shelf.home, store, shelf.folder / "out/book.pdf", options, report, replace=True)


def pages(path):
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def months(shelf):
    return shelf.persona(
        [said(f"note {m}-{n}", n % 2 == 0, f"2021-0{m}-04 09:00:00") for m in (1, 2) for n in range(30)]
    )


def test_it_has_a_title_page_and_contents_that_lead_to_numbered_chapters(shelf):
    path = make(shelf, months(shelf), dedication="For Mum (always) \\").path
    title, contents, *rest = found = pages(path)
    assert title == "Ilse Brandt and Wren Okafor January 4, 2021 – February 4, 2021 For Mum (always) \\"
    listed = re.findall(r"(\w+ 2021) (\d+)", contents)
    assert [month for month, _ in listed] == ["January 2021", "February 2021"]
    assert all(f"note {place}-0 " in found[int(number) - 1] for place, (_, number) in enumerate(listed, 1))
    assert all(str(number) in page.split()[:3] for number, page in enumerate(rest, 3))
    assert re.findall(r"note (\S+)", " ".join(rest)) == [f"{m}-{n}" for m in (1, 2) for n in range(30)]
    with pypdfium2.PdfDocument(path) as document:
        assert [mark.get_title() for mark in document.get_toc()] == ["January 2021", "February 2021"]


def test_every_kind_of_real_message_is_there_and_no_simulated_one(shelf):
    done = make(shelf, shelf.full(), paper="a4")
    text = " ".join(pages(done.path))
    wanted = [
        "Voice message · 0:19",
        "Sunday (2)",
        "Missed call",
        "Forwarded from Weather",
        "<script>alert(1)</script>",
    ]
    assert [each for each in wanted if each not in text] == done.warnings == []
    assert "machine" not in text and "are you there" not in text
    assert done.path.read_bytes().count(b"/DCTDecode") == 2  # a sticker that is sent twice is stored once
    with pypdfium2.PdfDocument(done.path) as document:
        assert [round(side) for side in document.get_page_size(0)] == [595, 842]


def test_russian_chinese_emoji_and_transcripts_can_be_copied(shelf):
    store = shelf.persona([*map(said, OTHERS), said("", kind="voice", transcript="it is only me")])
    text = pages(make(shelf, store).path)[2].replace(" ", "")
    assert [each for each in [*OTHERS, "it is only me"] if each.replace(" ", "") not in text] == []


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
def test_persian_is_copied_in_the_order_of_reading_with_its_own_calendar(shelf):
    path = make(shelf, shelf.persona([said(PERSIAN)]), language="").path
    text = subprocess.run(["pdftotext", path, "-"], capture_output=True, encoding="utf-8", check=True).stdout
    assert all(each in text for each in (PERSIAN, "فهرست", "دی", "۱۳۹۹"))


def test_a_long_message_goes_on_over_pages_and_stays_inside_them(shelf):
    words = [f"w{number}" for number in range(900)]
    path = make(shelf, shelf.persona([said(" ".join(words) + " " + "x" * 500, at=None)])).path
    text = " ".join(found := pages(path))
    assert re.findall(r"w\d+", text) == words and text.count("x") == 500 and len(found) > 4


def test_what_is_put_away_or_avoided_is_not_even_quoted(shelf):
    lines = [said("the worst day", at="2021-01-03 09:00:00"), said("at the hospital")]
    store = shelf.persona([*lines, said("first answer", reply_to="msg_1"), said("second answer", reply_to="msg_2")])
    Persona(store).put_away = PutAway((Days.parse("2021-01-03"),))
    store.state[CARE] = replace(store.state[CARE], avoid=("hospital",))
    text = " ".join(pages(make(shelf, store).path))
    assert "first answer" in text and "second answer" in text
    assert "worst" not in text and "hospital" not in text and "January 3" not in text


def test_days_and_favourites_choose_the_messages(shelf):
    store, february = months(shelf), (date(2021, 2, 1), date(2021, 2, 4))
    star(store.state, ["msg_32", "msg_2"])
    for options, notes in [({"favourites": True}, ["1-1", "2-1"]), ({"favourites": True, "days": february}, ["2-1"])]:
        assert re.findall(r"note (\S+)", " ".join(pages(make(shelf, store, **options).path))) == notes


def test_a_damaged_or_missing_photo_gets_a_label_and_a_warning(shelf):
    store = shelf.persona([said(name, kind="image", path=name) for name in ("cut.jpg", "gone.jpg", "whole.jpg")])
    Image.effect_noise((300, 200), 60).save(store.folder / "whole.jpg")
    (store.folder / "cut.jpg").write_bytes((store.folder / "whole.jpg").read_bytes()[:900])
    done = make(shelf, store)
    assert [warning.values for warning in done.warnings] == [{"count": 2}]
    assert pages(done.path)[2].count("Photo") == 2 and done.path.read_bytes().count(b"/DCTDecode") == 1


def test_a_cancel_or_a_full_disk_leaves_the_earlier_book_alone(shelf, monkeypatch):
    def cancel(stage, done, total):
        if stage == "Making the pages" and done > total / 2:
            raise Cancelled

    def fill_up(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = make(shelf, store := months(shelf)).path
    earlier = path.read_bytes()
    with pytest.raises(Cancelled):
        make(shelf, store, cancel, title="Another")
    monkeypatch.setattr(Pdf, "finish", fill_up)
    with pytest.raises(UserError, match="No space left"):
        make(shelf, store, title="Another")
    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == earlier


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"paper": "a3"}, "paper size"),
        ({"language": "xx"}, "can't be in"),
        ({"dedication": "x" * 601}, "at most 600"),
        ({"favourites": True}, "no favourites"),
        ({"days": (date.min, date.min)}, "Those days"),
    ],
)
def test_options_that_make_no_book_are_refused(shelf, options, reason):
    with pytest.raises(UserError, match=reason):
        make(shelf, shelf.persona([said("hello")]), **options)
    assert not list((shelf.folder / "out").iterdir())


def test_the_verb_and_the_api_make_it_and_replace_only_when_told(shelf, monkeypatch, capsys):

    out, store = shelf.folder / "ours.pdf", months(shelf)
    monkeypatch.setenv("IMISSYOU_HOME", str(shelf.home.folder))
    verb = ["export", store.id, "--format", "book", "--out", str(out), "--language", "ru", "--json"]
    assert run([*verb, "--days", "2021-02-04", "--dedication", "Маме"]) == 0
    assert json.loads(capsys.readouterr().out) == {"path": str(out), "warnings": []}
    assert pages(out)[0].endswith("Маме") and "Февраль 2021" in pages(out)[1] and "Январь" not in pages(out)[1]
    assert run(verb) != 0
    with open_data(shelf.home.folder) as data:
        assert pages(data.book(store.id, out, title="Us", language="es", replace=True))[0].startswith("Us 4 de enero")
