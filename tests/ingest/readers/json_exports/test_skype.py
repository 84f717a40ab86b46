import io
import json
import pickle
import tarfile

import pytest

from ingest.reading import read
from tests.ingest.exports import chat_in, column
from tests.ingest.readers.json_exports.saving import NOON, PICTURE, contents, local

MIRA, THEO = "8:mira.v", "8:live:theo"
QUOTE = '<quote authorname="Theo" messageid="1"><legacyquote>[1] Theo: </legacyquote>tea?</quote>'


def said(number, content, kind="RichText", by=MIRA, **more):
    when = f"2024-05-14T12:00:{number:02}.5Z"
    return {"id": str(number), "originalarrivaltime": when, "messagetype": kind, "content": content, "from": by, **more}


def export(*entries, more=()):
    conversation = {"id": MIRA, "displayName": "Mum", "MessageList": list(reversed(entries))}
    return {"userId": THEO, "exportDate": "2025-01-01T10:00", "conversations": [conversation, *more]}


def test_what_a_conversation_holds(tmp_path):
    liked = {"emotions": [{"key": "heart", "users": [{"mri": THEO}]}]}
    chat = chat_in(
        tmp_path,
        export(
            said(1, "tee?", by=THEO, version=1),
            said(1, 'tea?<e_m ts="1"/>', by=THEO, version=2),
            said(2, "tea?", by=THEO, properties={"isserversidegenerated": "True"}),
            said(3, QUOTE + '<b>yes</b> &lt;3 <ss type="smile">:)</ss>', properties=liked),
            said(4, QUOTE),
            said(5, '<partlist type="started"></partlist>', "Event/Call"),
            said(6, '<partlist type="ended"><part><duration>61.2</duration></part></partlist>', "Event/Call"),
            said(7, '<partlist type="missed"></partlist>', "Event/Call"),
            said(8, "", properties={"deletetime": "1"}),
            said(9, '<location latitude="52500000" longitude="13400000" address="Berlin"/>', "RichText/Location"),
            said(10, "<addmember>8:olga</addmember>", "ThreadActivity/AddMember"),
        ),
    )
    assert (chat.format, chat.partner.name, chat.me.name, chat.warnings) == ("skype", "Mum", "Me", [])
    assert column(chat, "timestamp")[0] == local(NOON + 1)
    assert contents(chat) == [
        (True, "text", "tea?", {}),
        (False, "text", "yes <3 :)", {"reply_to": "skype_1", "reactions": [{"emoji": "❤", "count": 1, "by": ["Me"]}]}),
        (False, "text", "tea?", {"forwarded_from": "Theo"}),
        (False, "call", "", {"duration": 61}),
        (False, "call", "", {"action": "missed"}),
        (False, "service", "This message was deleted", {"action": "deleted"}),
        (False, "location", "", {"latitude": 52.5, "longitude": 13.4, "address": "Berlin"}),
        (False, "service", "Add member", {}),
    ]


@pytest.fixture
def tar(tmp_path):
    picture = '<URIObject doc_id="0-a">To view this shared photo, go to: x<OriginalName v="cat.jpg"/></URIObject>'
    others = [
        {"id": "48:calllogs", "MessageList": [said(1, "log")]},
        {"id": "19:a@thread.skype", "displayName": "Club", "MessageList": [said(2, "two"), said(1, "lost")]},
    ]
    files = {
        "endpoints.json": b'{"endpoints": []}',
        "media/0-a.1.jpeg": PICTURE,
        "messages.json": json.dumps(export(said(1, picture, "RichText/UriObject"), more=others)).encode(),
    }
    with tarfile.open(tmp_path / "export.tar", "w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return tmp_path / "export.tar"


def test_the_tar_is_read_in_place(tar):
    reading = read([tar])
    chat, club = pickle.loads(pickle.dumps(reading.chats))
    assert (club.name, club.kind, reading.warnings) == ("Club", "group", [])
    assert contents(chat) == [(False, "image", "", {"file": "cat.jpg", "path": "media/0-a.1.jpeg"})]
    with chat.files.open("media/0-a.1.jpeg") as stream:
        assert stream.read() == PICTURE


def test_an_unfinished_tar_keeps_what_it_has(tar):
    tar.write_bytes(tar.read_bytes().partition(b"lost")[0])
    reading = read([tar])
    assert [(chat.whole, column(chat, "text")) for chat in reading.chats] == [(True, [""]), (False, ["two"])]
    assert reading.warnings == ["messages.json is cut off, so some chats may be missing; download it again."]


@pytest.mark.parametrize(
    ("kind", "content", "expected"),
    [
        ("richtext.", "tea?", ("text", "tea?", {})),
        ("RichText/Novel", "<b>tea?</b>", ("service", "tea?", {})),
        ("NovelCard", '{"a": 1}', ("service", "Novel card", {})),
        ("RichText", "<URIObject>To view this file, go to: x</URIObject>", ("file", "", {})),
        ("RichText", 'Edited previous message: tea?<e_m ts="1"/>', ("text", "tea?", {})),
        (
            "RichText/Html",
            '<blockquote itemtype="http://schema.skype.com/Reply" itemid="7"><b>Theo</b><p>tea?</p></blockquote>'
            '<p>yes <img itemtype="http://schema.skype.com/Emoji" alt="🙂"></p>',
            ("text", "yes 🙂", {"reply_to": "skype_7"}),
        ),
        (
            "RichText/Html",
            '<blockquote itemtype="http://schema.skype.com/Forward"><p>news</p></blockquote>',
            ("text", "news", {"forwarded_from": "Skype"}),
        ),
    ],
)
def test_no_type_loses_words_or_lends_them(tmp_path, kind, content, expected):
    translation = said(2, '{"translations": [{"translation": "чай?"}]}', "Translation")
    assert contents(chat_in(tmp_path, export(said(1, content, kind), translation))) == [(False, *expected)]


def test_an_owner_under_an_older_name_is_not_the_partner(tmp_path):
    chat = chat_in(tmp_path, export(said(1, "a", by="8:theo.old"), said(2, "b", by="8:theo.old"), said(3, "c")))
    assert (column(chat, "mine"), chat.partner.name) == ([True, True, False], "Mum")
