"""Each format says what the chat says, as text, and the file is written with care."""

import base64
import csv
import hashlib
import io
import json

import lxml.html
import pytest
from markdown_it import MarkdownIt

from agent.exports import pictures
from agent.exports.exporting import export
from agent.exports.formats import FORMATS
from agent.selfplay.cards import read_card
from agent.selfplay.plays import find_chat
from agent.storage.keys import NAME
from ingest.common.errors import Cancelled, UserError
from tests.agent.exports.shelf import AWKWARD, ME, THEM, said


def test_json_holds_the_records_of_each_part(shelf):
    store = shelf.full()
    records = [message.record() for message in store.messages.all()]
    parts = {part: json.loads(shelf.text(store, "json", part))["messages"] for part in ("all", "real", "simulated")}
    assert parts["all"] == records == parts["real"] + parts["simulated"]
    assert parts["simulated"] == [record for record in records if record.get("simulated")]


def test_the_csv_holds_no_formula(shelf):
    rows = list(csv.DictReader(io.StringIO(shelf.text(shelf.full(), "csv"))))
    assert "'=SUM(A1:A9)" in [row["text"] for row in rows]
    assert not [cell for row in rows for cell in row.values() if cell.startswith(("=", "+", "@"))]
    assert sum(row["generated"] == "true" for row in rows) == len(AWKWARD) + 1


def test_telegram_entries_have_numbers_accounts_and_a_mark_that_other_programs_show(shelf):
    chat = json.loads(shelf.text(shelf.full(), "telegram"))
    entries = chat["messages"]
    assert len({entry["id"] for entry in entries if type(entry["id"]) is int}) == len(entries)
    assert entries[1]["text"] == ["the ", {"type": "bold", "text": "plum"}, " tree gave nine kilos"]
    assert (entries[1]["from_id"], entries[1]["reply_to_message_id"]) == (f"user{chat['id']}", 1)
    assert {entry.get("via_bot") for entry in entries if entry.get("generated")} == {"I Miss You (AI)"}


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n", "\v", "\f", "\x1c", "\x85", "\u2028", "\u2029"])
def test_nothing_in_a_message_can_start_a_line_of_the_text_file(shelf, end):
    forged = f"{end}[2020-01-01 00:00:00] Nobody:{end}hello\x1b[2J"
    message = said("so" + forged, kind="file", file=forged, forwarded_from=forged)
    message.sender = "Ilse\u202e" + forged
    text = shelf.text(shelf.persona([message], name="Ilse" + forged), "txt")
    assert [line[:21] for line in text.splitlines() if line.startswith("[")] == ["[2021-01-04 09:00:00 "]
    assert not {"\x1b", "\u202e"} & set(text)


def test_markdown_shows_each_text_as_it_was_written(shelf):
    store = shelf.persona([said(text) for text in AWKWARD])
    rendered = MarkdownIt().enable(["table", "strikethrough"]).render(shelf.text(store, "md"))
    page = lxml.html.fragment_fromstring(rendered, create_parent="div")
    assert {element.tag for element in page.iter()} == {"div", "h1", "p", "strong", "blockquote", "br"}
    shown = [quote.text_content().strip("\n") for quote in page.iter("blockquote")]
    assert shown == [text.replace("\n\n", "\n") for text in AWKWARD]


@pytest.mark.parametrize("format", ["html", "analysis"])
def test_pages_run_nothing_fetch_nothing_and_link_only_within_themselves(shelf, format):
    store = shelf.full()
    store.state[NAME] = AWKWARD[0]
    for message in list(store.messages.all()):
        message.sender = AWKWARD[0]
        store.messages.update(message)
    page = lxml.html.fromstring(shelf.text(store, format))
    assert not page.xpath("//script | //img | //iframe | //link | //*[@src or @style]")
    links = page.xpath("//@href")
    assert {link[1:] for link in links if not link.startswith("data:image/webp;")} <= {
        "",
        "closed",
        *page.xpath("//@id"),
    }
    (style,) = page.xpath("//style/text()")
    (policy,) = page.xpath("//meta[@http-equiv='Content-Security-Policy']/@content")
    assert policy.startswith("default-src 'none';")
    assert base64.b64encode(hashlib.sha256(style.encode()).digest()).decode() in policy


def test_the_page_shows_text_as_text_and_marks_what_was_generated(shelf):
    page = lxml.html.fromstring(shelf.text(shelf.full(), "html"))
    marked = [p.text_content() for p in page.xpath("//div[small/b[.='AI']]/p[@dir='auto']")]
    assert marked == ["I am a machine's line", *AWKWARD]
    assert (len(page.xpath("//main//image")), len(page.xpath("//use"))) == (2, 1)  # the sticker is stored once


def test_pictures_beyond_the_limit_or_damaged_become_labels(shelf, monkeypatch):
    store = shelf.full()
    (store.folder / "media/tree.png").write_bytes(b"\x89PNG\r\n\x1a\n cut off")
    monkeypatch.setattr(pictures, "BUDGET", 10)
    done = export(shelf.home, store, "html", shelf.folder / "chat.html")
    text = done.path.read_text("utf-8")
    assert [warning.values["count"] for warning in done.warnings] == [2]
    assert "<image" not in text.partition("<main>")[2] and "<b>Photo</b>" in text and "🦆" in text


def test_a_card_is_a_picture_or_json_by_its_name_and_only_for_a_persona(shelf):
    store = shelf.full()
    for name, start in (("card.png", b"\x89PNG"), ("card.json", b"{")):
        path = export(shelf.home, store, "card", shelf.folder / name).path
        assert path.read_bytes().startswith(start) and read_card(path).texts.name == THEM
    with pytest.raises(UserError, match="no character card"):
        shelf.export(shelf.selfplay(), "card")


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "finetune"])  # a data set needs answers
def test_a_persona_with_no_messages_exports_too(shelf, format):
    assert shelf.export(shelf.persona([]), format).stat().st_size


def test_wrong_requests_are_refused_in_words(shelf):
    store = shelf.persona([said("hello")])
    for format, part, words in (("pdf", "all", "not a format"), ("md", "x", "not a part"), ("md", "simulated", "no m")):
        with pytest.raises(UserError, match=words):
            export(shelf.home, store, format, shelf.folder / "chat", part)


def test_the_apps_own_files_are_never_written_over(shelf):
    store, play = shelf.full(), shelf.selfplay()
    with shelf.elsewhere.creating("Other", ME) as other:
        pass
    original = shelf.home.raw / "result.json"
    original.parent.mkdir()
    original.write_text("the only copy")
    targets = [store.folder / "chat.db", store.folder / "chat.db-wal", play.folder / "chat.db", original]
    targets += [shelf.home.folder / "settings.json", shelf.elsewhere.folder / other.id / "chat.db"]
    targets += [shelf.folder, original / "below.txt", shelf.home.raw / ".." / "personas" / store.id / "new.txt"]
    for target in targets:
        with pytest.raises(UserError):
            export(shelf.home, store, "txt", target, replace=True)
    assert original.read_text() == "the only copy" and store.messages.count() and play.messages.count()


def test_a_cancelled_export_leaves_the_earlier_file_as_it_was(shelf):
    store = shelf.full()
    path = shelf.export(store, "txt")
    before = path.read_bytes()

    def cancel(*progress):
        raise Cancelled

    with pytest.raises(Cancelled):
        export(shelf.home, store, "html", path, report=cancel, replace=True)
    assert list(path.parent.iterdir()) == [path] and path.read_bytes() == before


def test_a_file_that_appears_during_the_export_is_kept(shelf):
    path = shelf.folder / "chat.txt"
    with pytest.raises(UserError, match="exists already"):
        export(shelf.home, shelf.full(), "txt", path, report=lambda *_: path.write_text("a letter"))
    assert path.read_text() == "a letter"


def test_a_long_chat_is_written_whole_and_its_parts_meet(shelf):
    store = shelf.persona([said(f"line {n}") for n in range(2100)], [said("made", generated=True)])
    assert shelf.text(store, "txt", "real").count("\n[") == 2100
    assert shelf.text(store, "txt", "simulated").count("\n[") == 1


def test_an_id_finds_a_selfplay_and_a_name_a_persona(shelf):
    store, play = shelf.full(), shelf.selfplay()
    assert [find_chat(shelf.personas, shelf.plays, name) for name in ("Ilse", play.id)] == [store, play]
