import json

import pytest

from ingest.parsing import json_rows
from ingest.reading import read
from tests.ingest.exports import chat_in, column, records, save
from tests.ingest.readers.json_exports.saving import NOON, contents, local


def user(number):
    return {"_": "PeerUser", "user_id": number}


def said(number, text="", out=False, **more):
    head = {"_": "Message", "id": number, "peer_id": user(7), "date": "2024-05-14 12:00:00+00:00"}
    return head | {"message": text, "out": out, "from_id": user(5) if out else None} | more


def lines(entries):
    return "\n".join(map(json.dumps, entries))


@pytest.mark.parametrize(
    "write",
    [
        json.dumps,
        lines,
        lambda entries: "".join(json.dumps(entry, indent=4) for entry in entries),
        lambda entries: json.dumps([json.dumps(entry) for entry in entries]),
        lambda entries: json.dumps({"messages": entries}),
    ],
)
def test_every_way_of_saving(tmp_path, monkeypatch, write):
    monkeypatch.setattr(json_rows, "_CHUNK", 50)
    chat = chat_in(tmp_path, write([said(2, "да 🙂", True, date=NOON), said(1, "[спишь?")]))
    usual = {"timestamp": local(NOON), "type": "text"}
    assert records(chat) == [
        {"id": "msg_1", "sender": "Partner", "mine": False, "text": "[спишь?", **usual},
        {"id": "msg_2", "sender": "Me", "mine": True, "text": "да 🙂", **usual},
    ]
    assert (chat.partner.account, chat.me.account, chat.warnings) == ("7", "5", [])


def test_what_a_message_holds(tmp_path):
    voice = {"attributes": [{"_": "DocumentAttributeAudio", "voice": True, "duration": 4}]}
    call = {"_": "MessageActionPhoneCall", "reason": {"_": "PhoneCallDiscardReasonMissed"}}
    entries = [
        said(1, "🙂 so", entities=[{"_": "MessageEntityBold", "offset": 3, "length": 2}]),
        said(2, media={"_": "MessageMediaDocument", "document": voice}, reply_to={"reply_to_msg_id": 1}),
        said(3, "news", fwd_from={"from_name": "Daily"}, media={"_": "MessageMediaWebPage"}),
        said(4, _="MessageService", action=call),
    ]
    assert contents(chat_in(tmp_path, entries)) == [
        (False, "text", "🙂 so", {"entities": [{"type": "bold", "start": 2, "length": 2}]}),
        (False, "voice", "", {"duration": 4, "reply_to": "msg_1"}),
        (False, "text", "news", {"forwarded_from": "Daily"}),
        (False, "call", "", {"action": "missed"}),
    ]


def test_several_chats_and_the_old_layout(tmp_path):
    old = {"_": "Message", "id": 2, "to_id": user(5), "from_id": 8, "date": NOON, "message": "b", "out": False}
    chats = read([save(tmp_path / "dump.json", [said(1, "a"), old])]).chats
    assert [(chat.name, column(chat, "text")) for chat in chats] == [("User 7", ["a"]), ("User 8", ["b"])]


def test_damage_is_told(tmp_path):
    entries = [said(number, f"text {number}") for number in (1, 2, 3)]
    chat = chat_in(tmp_path, lines(entries).replace('"text 2"', "oops"))
    assert column(chat, "text") == ["text 1", "text 3"]
    assert chat.warnings[0].startswith("Messages that could not be read were skipped: 1")
    for cut in (1, 20):
        assert not chat_in(tmp_path, json.dumps(entries)[:-cut]).whole


def test_ids_saved_as_floats_and_entries_of_another_kind(tmp_path):
    chat = chat_in(tmp_path, [said(1.0, "a"), {"_": "MessageEmpty", "id": 2}, said(3, "b", _="Other")])
    assert column(chat, "id") == ["msg_1"]
    assert chat.warnings == ["Messages that could not be read were skipped: 1 (#2)."]
