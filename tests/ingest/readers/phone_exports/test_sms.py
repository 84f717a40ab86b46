import pickle
from base64 import b64encode
from datetime import datetime

import pytest

from ingest.common.errors import ReadError
from ingest.readers.phone_exports import sms_xml
from ingest.reading import read
from tests.ingest.exports import chat_in, column, records, save
from tests.ingest.readers.phone_exports.results import PICTURE, content, said, sides, zipped

ODA, PER, OWN = "+79990100142", "+79990100177", "+79990100100"
START = 1675411200


def sms(minute, body, box=1, address=ODA, name="Ода"):
    date = (START + 60 * minute) * 1000
    return f'<sms address="{address}" date="{date}" type="{box}" body="{body}" contact_name="{name}" />\n'


def mms(minute, text, media=b"", box=1, address=ODA, origin=ODA, kind="image/png"):
    file = f'<part ct="{kind}" cl="a.png" text="null" data="{b64encode(media).decode()}" />' if media else ""
    return (
        f'<mms date="{(START + 60 * minute) * 1000}" msg_box="{box}" address="{address}" contact_name="(Unknown)">'
        f'<parts><part ct="application/smil" text="&lt;smil/&gt;" />{file}'
        f'<part ct="text/plain" text="{text}" /></parts><addrs><addr address="{origin}" type="137" /></addrs></mms>\n'
    )


def backup(*entries, root="smses"):
    return f"<?xml version='1.0' encoding='UTF-8' ?>\n<!-- a backup -->\n<{root}>\n{''.join(entries)}</{root}>\n"


def test_sms_and_mms_make_one_chat_however_the_number_is_written(tmp_path):
    text = backup(
        sms(0, "дома &#55356;&#57137;&#10;1 &lt; 2 > 0 &#0;&#55356;"),
        sms(2, "Loved “see”", 2, "8 (999) 010-01-42"),
        sms(3, "a draft", 3),
        mms(1, "see"),
    )
    chat = chat_in(tmp_path, text, "sms.xml")
    assert said(chat) == [
        ("Ода", "text", "дома 🌱\n1 < 2 > 0 \ufffd"),
        ("Ода", "text", "see"),
        ("Me", "service", "Loved “see”"),
    ]
    assert (chat.format, sides(chat)) == ("sms", ("Me", "Ода", False))
    assert column(chat, "timestamp")[0] == str(datetime.fromtimestamp(START))
    assert chat.warnings == ["Drafts and messages that were never sent were left out: 1."]


@pytest.mark.parametrize(("encoding", "packed"), [("utf-8", False), ("utf-8", True), ("utf-16", False)])
def test_embedded_media_is_served_whole(tmp_path, monkeypatch, encoding, packed):
    monkeypatch.setattr(sms_xml, "_CHUNK", 7)
    sound = bytes(range(256)) * 9
    text = backup(sms(0, "привет 🌱"), mms(2, "вот", PICTURE), mms(1, "", sound, kind="audio/amr"))
    save(tmp_path / "backup/sms.xml", text.replace("\n", "\r\n").encode(encoding))
    (chat,) = read([zipped(tmp_path / "backup") if packed else tmp_path / "backup"]).chats
    chat = pickle.loads(pickle.dumps(chat))
    assert (column(chat, "type"), chat.missing_recordings) == (["text", "voice", "image"], 0)
    assert [content(chat, path) for path in column(chat, "path")[1:]] == [sound, PICTURE]


def test_damaged_media_counts_as_missing(tmp_path):
    chat = chat_in(tmp_path, backup(mms(0, "", PICTURE).replace("AAAA", "A?A", 1)), "sms.xml")
    with pytest.raises(FileNotFoundError):
        content(chat, column(chat, "path")[0])


def test_groups_and_strangers_are_chats_of_their_own(tmp_path):
    text = backup(
        sms(0, "hi"),
        sms(1, "code 1", address="Bank", name="(Unknown)"),
        mms(2, "all", address=f"{PER}~{ODA}~{OWN}"),
        mms(3, "both", box=2, address=f"{ODA}~{PER}", origin=OWN),
    )
    chats = read([save(tmp_path / "sms.xml", text)]).chats
    assert [(chat.name, chat.kind) for chat in chats] == [
        ("Ода", "personal"),
        ("Bank", "personal"),
        (f"Ода, {PER}", "group"),
    ]
    assert said(chats[2]) == [("Ода", "text", "all"), ("Me", "text", "both")]


def test_a_folder_of_backups_and_calls_is_one_timeline_with_stable_ids(tmp_path):
    alone = chat_in(tmp_path, backup(sms(2, "two")), "sms-1.xml")
    save(tmp_path / "sms-2.xml", backup(sms(0, "one"), sms(2, "two")))
    calls = (f'<call number="{who}" duration="0" date="{(START + 60) * 1000}" type="3" />' for who in (ODA, PER))
    save(tmp_path / "calls.xml", backup(*calls, root="calls"))
    (chat,) = read([tmp_path]).chats
    assert said(chat) == [("Ода", "text", "one"), ("Ода", "call", "", {"action": "missed"}), ("Ода", "text", "two")]
    assert records(chat)[2] == records(alone)[0]


def test_declared_entities_stay_as_they_are_written(tmp_path):
    text = backup(sms(0, "&word;")).replace("<!-- a backup -->", '<!DOCTYPE smses [<!ENTITY word "expanded">]>')
    assert column(chat_in(tmp_path, text, "sms.xml"), "text") == ["&word;"]


def test_damage_costs_only_the_messages_that_it_touches(tmp_path):
    text = backup(sms(0, "one"), sms(1, "lost")[:70], sms(2, "two"), sms(3, "three"))[:-40]
    reading = read([save(tmp_path / "sms.xml", text)])
    assert (column(reading.chats[0], "text"), reading.chats[0].whole) == (["one", "two"], False)
    assert reading.warnings == ["Messages that could not be read were skipped: 1 (#2)."]


def test_an_empty_backup_says_so(tmp_path):
    with pytest.raises(ReadError, match="holds no messages"):
        chat_in(tmp_path, backup(), "sms.xml")


def test_a_group_under_one_made_up_address_is_not_one_person(tmp_path):
    entries = (mms(0, "hi", address="a1b2@rcs.google.com", origin=origin) for origin in (ODA, PER))
    chat = chat_in(tmp_path, backup(*entries), "sms.xml")
    assert (chat.kind, chat.partner, column(chat, "sender")) == ("group", None, [ODA, PER])
