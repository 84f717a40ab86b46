import json

import pytest

from ingest import limits
from ingest.common.errors import ReadError
from ingest.parsing import json_stream
from ingest.reading import read
from tests.ingest.exports import MIRA, OLGA, THEO, account, chat_in, column, entry, export, records, save

ABSENT = "(File not included. Change data exporting settings to download.)"


@pytest.fixture(autouse=True, params=["whole", "streamed"])
def parser(request, monkeypatch):
    if request.param == "streamed":
        monkeypatch.setattr(json_stream, "WHOLE_BYTES", 0)
        monkeypatch.setattr(json_stream, "_CHUNK", 37)


def test_a_plain_message_becomes_a_record(tmp_path):
    assert records(chat_in(tmp_path, export(entry(3, "tea?")))) == [
        {
            "id": "msg_3",
            "sender": "Mira Voss",
            "mine": False,
            "text": "tea?",
            "timestamp": "2024-03-19 09:03:07",
            "type": "text",
        }
    ]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"photo": ABSENT, "text": "pier"}, {"type": "image", "text": "pier", "file": None, "path": None}),
        ({"photo": "photos/a.jpg", "width": 8}, {"file": "a.jpg", "path": "photos/a.jpg", "width": 8}),
        ({"photo": "../../secret.jpg"}, {"type": "image", "path": None}),
        ({"file": ABSENT, "media_type": "sticker", "sticker_emoji": "🦊"}, {"type": "sticker", "emoji": "🦊"}),
        ({"file": ABSENT, "media_type": "animation"}, {"type": "gif"}),
        ({"file": ABSENT, "media_type": "video_message"}, {"type": "video", "round": True}),
        ({"file": ABSENT, "media_type": "voice_message", "duration_seconds": 4}, {"type": "voice", "duration": 4}),
        ({"file": "f/1.mp3", "media_type": "audio_file", "title": "Rain"}, {"type": "music", "title": "Rain"}),
        ({"file": ABSENT, "file_name": "lease.pdf"}, {"type": "file", "file": "lease.pdf"}),
        ({"contact_information": {"first_name": "Vet", "phone_number": "12"}}, {"title": "Vet", "phone": "12"}),
        ({"location_information": {"latitude": 1.5, "longitude": -2}}, {"type": "location", "latitude": 1.5}),
        ({"location_information": None}, {"type": "location", "latitude": None}),
        (
            {"poll": {"question": ["Sea", "?"], "answers": [{"text": "yes", "voters": 2}]}},
            {"type": "poll", "text": "Sea?", "options": [{"text": "yes", "voters": 2}]},
        ),
        ({"text": "fwd", "forwarded_from": None}, {"forwarded_from": "Deleted Account"}),
        ({"text": "re", "reply_to_message_id": -999}, {"reply_to": "msg_-999"}),
        ({"text": "re", "reply_to_message_id": 9, "reply_to_peer_id": "channel1"}, {"reply_to": None}),
        (
            {"text": "a", "reactions": [{"type": "emoji", "emoji": "❤", "count": 1, "recent": [{"from": "Theo"}]}]},
            {"reactions": [{"emoji": "❤", "count": 1, "by": ["Theo"]}]},
        ),
        (
            {"text": ["🙂 ", {"type": "text_link", "text": "map", "href": "https://example.org"}, ""]},
            {
                "text": "🙂 map",
                "entities": [{"type": "text_link", "start": 2, "length": 3, "href": "https://example.org"}],
            },
        ),
    ],
)
def test_each_kind_of_content(tmp_path, fields, expected):
    (record,) = records(chat_in(tmp_path, export(entry(1, "") | fields)))
    assert {key: record.get(key) for key in expected} == expected


def test_a_rich_message_gives_a_line_for_each_block_item_and_row(tmp_path):
    def plain(text):
        return {"text": {"type": "plain", "text": text}}

    blocks = [
        {"type": "heading", "text": {"type": "concat", "text": [plain("To "), {"type": "bold", **plain("do")}]}},
        {"type": "list", "items": [plain("plums"), {"blocks": [plain("twine")]}]},
        {"type": "table", "cells": [[plain("a"), plain("b")], [plain("c"), {"text": {"type": "empty"}}]]},
    ]
    rich = entry(1, rich_message={"blocks": blocks})
    del rich["text"]
    assert column(chat_in(tmp_path, export(rich)), "text") == ["To do\nplums\ntwine\na | b\nc"]


def test_calls_and_notices_are_not_counted_as_messages(tmp_path):
    service = {"type": "service", "date": "2024-03-19T10:00:00", "actor": THEO[0], "actor_id": THEO[1], "text": ""}
    call = {"id": 2, **service, "action": "phone_call", "discard_reason": "missed"}
    chat = chat_in(tmp_path, export(entry(1), call, {"id": 3, **service, "action": "pin_message"}))
    assert column(chat, "type") == ["text", "call", "service"]
    assert column(chat, "action") == [None, "missed", "pin_message"]
    assert (chat.me.name, chat.me.messages) == ("Theo Park", 0)


def test_unix_time_alone_takes_the_zone_of_the_other_entries(tmp_path):
    bare = entry(1, date_unixtime="1710835200")
    del bare["date"]
    full = entry(2, at="2024-03-19T12:00:00", date_unixtime="1710838800")
    assert column(chat_in(tmp_path, export(bare, full)), "timestamp")[0] == "2024-03-19 11:00:00"


def test_an_unreadable_date_is_reported(tmp_path):
    chat = chat_in(tmp_path, export(entry(1, at="03/04/2024")))
    assert column(chat, "timestamp") == [None]
    assert "03/04/2024" in chat.warnings[0]


def test_file_order_holds_when_the_clocks_go_back(tmp_path):
    chat = chat_in(tmp_path, export(entry(1, "a", at="2023-10-29T02:55:00"), entry(2, "b", at="2023-10-29T02:05:00")))
    assert column(chat, "text") == ["a", "b"]


@pytest.mark.parametrize(
    ("chat_id", "mira", "theo"),
    [
        (41, "user41", "user52"),
        (2**32 + 41, 41, 52),
        (2**32 + 41, 2**32 + 41, 2**32 + 52),
        (2**32 + 41, f"user{2**32 + 41}", "user41"),
    ],
)
def test_the_partner_is_found_by_id_in_every_era(tmp_path, chat_id, mira, theo):
    chat = chat_in(tmp_path, export(entry(1, by=("Sam", theo)), entry(2, by=("Sam", mira)), name="Sam", id=chat_id))
    assert column(chat, "mine") == [True, False]
    assert not chat.sides_guessed


def test_the_partner_is_found_by_name_when_no_id_fits(tmp_path):
    chat = chat_in(tmp_path, export(entry(1, by=THEO), entry(2), id=999))
    assert (chat.me.name, chat.partner.name, chat.sides_guessed) == ("Theo Park", "Mira Voss", False)


def test_a_partner_who_wrote_nothing_is_still_the_partner(tmp_path):
    chat = chat_in(tmp_path, export(entry(1, by=THEO)))
    assert (chat.partner.name, chat.partner.account, column(chat, "mine")) == ("Mira", "41", [True])


@pytest.mark.parametrize("owner", [52, None])
def test_an_account_tells_me_in_its_groups(tmp_path, owner):
    chats = [
        export(entry(1), entry(2, by=THEO)),
        export(entry(3, by=OLGA), entry(4, by=THEO), name="Olga", id=63),
        export(entry(5), entry(6, by=THEO), entry(7, by=OLGA), name="Choir", type="private_group", id=7),
        export(name="Nobody", id=8),
    ]
    found = read([save(tmp_path / "result.json", account(*chats, owner=owner))]).chats
    assert [(chat.kind, chat.me.name) for chat in found] == [("personal", THEO[0])] * 2 + [("group", THEO[0])]
    assert [chat.partner and chat.partner.name for chat in found] == [MIRA[0], OLGA[0], None]


def test_keys_may_come_in_any_order(tmp_path):
    text = json.dumps(account(export(entry(1), entry(2, by=THEO))), sort_keys=True)
    assert column(chat_in(tmp_path, text), "mine") == [False, True]


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (r"a\x1Bb \\x41 \\\x07", "a\x1bb \\x41 \\\x07"),
        (r"\ud83d\ude00 \ud83d!", "😀 \ufffd!"),
        ("raw\x0cfeed", "raw\x0cfeed"),
    ],
)
def test_invalid_escapes_are_mended(tmp_path, written, text):
    source = json.dumps(export(entry(1, "TEXT")), indent=1).replace("TEXT", written)
    chat = chat_in(tmp_path, source)
    assert (column(chat, "text"), chat.warnings) == ([text], [])


def test_an_unquoted_document_id_is_mended(tmp_path):
    emoji = {"type": "custom_emoji", "text": "🎈", "document_id": "ID"}
    source = json.dumps(export(entry(1, [emoji]), entry(2)), indent=1).replace('"ID"', "video_files/sticker (2).webm")
    assert column(chat_in(tmp_path, source), "text") == ["🎈", "hi"]


def test_a_file_cut_anywhere_keeps_every_whole_message(tmp_path):
    source = json.dumps(export(entry(1, "раз"), entry(2, "два"), entry(3, "три")), ensure_ascii=False).encode()
    for cut in range(source.index(b"}") + 1, len(source), 7):
        chat = chat_in(tmp_path, source[:cut])
        assert column(chat, "text") == ["раз", "два", "три"][: source[:cut].count(b"}")]
        assert "cut off" in chat.warnings[0]


def test_damage_inside_one_message_loses_only_that_message(tmp_path):
    source = json.dumps(export(entry(1, "a"), entry(2, "TEXT"), entry(3, "c")), indent=1).replace("TEXT", 'b" oops')
    chat = chat_in(tmp_path, source)
    assert column(chat, "text") == ["a", "c"]
    assert chat.warnings == ["Messages that could not be read were skipped: 1 (id 2)."]


def test_bad_entries_are_skipped_counted_and_named(tmp_path):
    chat = chat_in(tmp_path, export(entry(1), {"id": 2, "type": "unsupported"}, None, entry(4, {"a": 1}), entry(5)))
    assert column(chat, "id") == ["msg_1", "msg_5"]
    assert chat.warnings == ["Messages that could not be read were skipped: 3 (id 2, #3, id 4)."]


@pytest.mark.parametrize("numbers", [[1, 1], [9, 10, 9, 11, 11], [*range(2100), 7]], ids=["next", "fallen", "far"])
def test_a_repeated_number_still_gives_unique_ids(tmp_path, numbers):
    assert len(set(column(chat_in(tmp_path, export(*map(entry, numbers))), "id"))) == len(numbers)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('{"name": "Mira", "messages": [{"id": 1,', "cut off"),
        (export(), "no messages"),
        ({"version": 3}, "not a chat"),
        ('{"a":' * 200 + "1" + "}" * 200, "nested"),
        ('{"a":' + "[" * 100_000, "nested"),
    ],
    ids=["cut", "empty", "other", "deep", "endless"],
)
def test_json_without_a_chat_is_refused(tmp_path, content, words):
    with pytest.raises(ReadError, match=words):
        chat_in(tmp_path, content)


def test_an_endless_value_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "VALUE_CHARS", 500)
    with pytest.raises(ReadError, match="too long"):
        chat_in(tmp_path, '{"name": "' + "x" * 5000)


def test_a_forums_topic_is_not_what_its_messages_answer(tmp_path):
    topic = entry(1, "", action="topic_created", title="Sea") | {"type": "service"}
    chat = chat_in(tmp_path, export(topic, entry(2, reply_to_message_id=1), entry(3, reply_to_message_id=2)))
    assert column(chat, "reply_to") == [None, None, "msg_2"]
