import json

import pytest

from ingest.reading import read
from tests.ingest.exports import chat_in, column, records, save
from tests.ingest.readers.phone_exports.results import PICTURE, content, said, sides, zipped

MARKDOWN = "\n\n".join(
    [
        "[2023-02-03 08:00:00] Me: train is late  \n(- Oda: 😮, Me: 👍 -)",
        "[2023-02-03 08:01:10] Oda: \n\n> train is late\n\nagain?\n\ntake [the bus](https://example.com)  ",
        "[2023-02-03 08:02:00] Oda: look  ![a (1).png](./media/a%20(1).png)  [note.m4a](./media/note.m4a)  ",
        "[2023-02-03 08:03:00] Oda:   \n(( 🐈 ))",
        "[2023-02-03 08:04:00] Oda: Missed voice call  ",
        "[2023-02-03 08:05:00] Me: Outgoing video call (accepted, 2m 5s)  ",
        "[2023-02-03 08:06:00] Oda: (This message was deleted)  ",
        "[2023-02-03 08:07:00] Oda:   \n",
    ]
)


def row(minute, sender, body, **more):
    fields = {"quote": "", "sticker": "", "reactions": [], "attachments": []} | more
    return json.dumps({"date": f"2023-02-03T08:0{minute}:00.120000", "sender": sender, "body": body + "  "} | fields)


def test_markdown_gives_only_peoples_words_as_text(tmp_path):
    chat = chat_in(tmp_path, MARKDOWN, "chat.md")
    reactions = [{"emoji": "😮", "count": 1, "by": ["Oda"]}, {"emoji": "👍", "count": 1, "by": ["Me"]}]
    assert said(chat) == [
        ("Me", "text", "train is late", {"reactions": reactions}),
        ("Oda", "text", "again?\n\ntake [the bus](https://example.com)", {"reply_to": column(chat, "id")[0]}),
        ("Oda", "image", "look", {"file": "a (1).png", "path": "media/a (1).png"}),
        ("Oda", "voice", "", {"file": "note.m4a", "path": "media/note.m4a"}),
        ("Oda", "sticker", "", {"emoji": "🐈"}),
        ("Oda", "call", "", {"action": "missed"}),
        ("Me", "call", "", {"duration": 125}),
        ("Oda", "service", "This message was deleted", {"action": "deleted"}),
    ]
    assert (chat.format, sides(chat), chat.warnings, chat.zones) == ("signal", ("Me", "Oda", False), [], [])
    assert column(chat, "timestamp")[1] == "2023-02-03 08:01:10"


@pytest.mark.parametrize("packed", [False, True])
def test_an_export_is_read_once_with_its_media_and_stickers(tmp_path, packed):
    root = tmp_path / "export"
    sticker = {"id": "3", "packId": "ab", "emoji": "🐈", "extension": "png"}
    rows = [
        row(0, "Me", "one\ntwo", reactions=[["Oda", "❤️"]]),
        row(1, "Oda", "Missed call", quote="\n\n> one\n> two\n\n", call=False),
        row(2, "Oda", "", attachments=[{"name": "a b.png", "path": "media\\a%20b.png"}]),
        row(3, "Oda", "", sticker=sticker),
        row(4, "Oda", "", attachments=[{"name": "x.png", "path": "../../x.png"}]),
    ]
    save(root / "Oda/data.json", "\n".join(rows) + "\n")
    save(root / "Oda/chat.md", MARKDOWN)
    save(root / "Oda/index.html", "<!doctype html><html></html>")
    save(root / "style.css", "body { margin: 0 }")
    save(root / "Oda/media/a b.png", PICTURE)
    save(root / "exported_stickers/ab/3.png", PICTURE)
    reading = read([zipped(root) if packed else root])
    (chat,) = reading.chats
    assert said(chat) == [
        ("Me", "text", "one\ntwo", {"reactions": [{"emoji": "❤️", "count": 1, "by": ["Oda"]}]}),
        ("Oda", "text", "Missed call", {"reply_to": column(chat, "id")[0]}),
        ("Oda", "image", "", {"file": "a b.png", "path": "Oda/media/a b.png"}),
        ("Oda", "sticker", "", {"path": "exported_stickers/ab/3.png", "emoji": "🐈"}),
        ("Oda", "image", "", {"file": "x.png"}),
    ]
    assert (reading.warnings, content(chat, "Oda/media/a b.png")) == ([], PICTURE)


def test_a_cut_file_keeps_its_whole_rows(tmp_path):
    chat = chat_in(tmp_path, (row(0, "Oda", "hi") + "\n" + row(1, "Me", "hello"))[:-30], "data.json")
    assert (said(chat), chat.whole) == ([("Oda", "text", "hi")], False)
    assert "is cut off" in chat.warnings[0]


def test_the_order_of_the_file_holds_when_the_clocks_go_back(tmp_path):
    chat = chat_in(tmp_path, "[2023-10-29, 02:50] Me: ok\n[2023-10-29, 02:10] Oda: ok\n" * 120, "chat.md")
    assert column(chat, "mine") == [True, False] * 120
    assert len({record["id"] for record in records(chat)}) == 240


def test_a_group_has_no_partner(tmp_path):
    text = "".join(f"[2023-02-03 08:00:00] {name}: hi  \n\n" for name in ("Oda", "Me", "Per"))
    chat = chat_in(tmp_path / "Choir", text, "chat.md")
    assert (chat.name, chat.kind, sides(chat)) == ("Choir", "group", ("Me", None, False))


def test_whatsapp_with_the_same_headers_is_not_taken(tmp_path):
    text = "[2023-02-03 08:00:00] Me: hi\n[2023-02-03 08:01:00] Oda: hello\n"
    assert chat_in(tmp_path, text, "_chat.txt").format == "whatsapp"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("look  (image not exported)  ", ("Oda", "image", "look")),
        ("  (audio not exported)  ", ("Oda", "voice", "")),
        ("the wine (sadly not exported)  ", ("Oda", "text", "the wine (sadly not exported)")),
        ("  \n(( sticker ))", ("Oda", "sticker", "")),
        ("Outgoing call  ", ("Me", "call", "")),
    ],
)
def test_the_exporters_stand_ins_are_not_the_persons_words(tmp_path, body, expected):
    text = f"[2023-02-03 08:00:00] Me: hi  \n[2023-02-03 08:00:01] Me: yes  \n[2023-02-03 08:01:00] Oda: {body}\n"
    assert said(chat_in(tmp_path, text, "chat.md"))[2:] == [expected]
