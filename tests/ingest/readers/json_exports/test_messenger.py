import json
import pickle

import pytest

from ingest.common.errors import ReadError
from ingest.parsing import json_stream
from ingest.reading import read
from tests.ingest.exports import chat_in, column, records, save
from tests.ingest.readers.json_exports.saving import NOON, PICTURE, contents, local, zipped

MUM, ME = "Вера Лис", "Theo Park"
INBOX = "your_facebook_activity/messages/inbox"


def garbled(text):
    return text.encode().decode("latin-1")


def said(second, text="", by=MUM, **more):
    words = {"content": garbled(text)} if text else {}
    return {"sender_name": garbled(by), "timestamp_ms": (NOON + second) * 1000, **words, **more}


def thread(*entries, people=(MUM, ME), title=MUM):
    return {
        "participants": [{"name": garbled(name)} for name in people],
        "messages": list(reversed(entries)),
        "title": garbled(title),
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_mojibake_order_and_sides(tmp_path, encoding):
    liked = [{"reaction": garbled("❤"), "actor": garbled(MUM)}]
    export = thread(said(0, "ты где? 🙂"), said(5, "déjà vu", ME, reactions=liked))
    chat = chat_in(tmp_path, json.dumps(export).encode(encoding))
    assert (chat.format, chat.name, chat.sides_guessed, chat.warnings) == ("messenger", MUM, False, [])
    assert column(chat, "timestamp") == [local(NOON), local(NOON + 5)]
    assert contents(chat) == [
        (False, "text", "ты где? 🙂", {}),
        (True, "text", "déjà vu", {"reactions": [{"emoji": "❤", "count": 1, "by": [MUM]}]}),
    ]


def test_overlapping_files_are_one_chat_in_which_equal_messages_stay_two(tmp_path):
    entries = [said(second // 2, "ok") for second in range(5000)]
    save(tmp_path / "message_2.json", thread(*entries[:3000]))
    chat = chat_in(tmp_path, thread(*entries[2500:]), "message_1.json")
    assert column(chat, "timestamp") == [local(NOON + second // 2) for second in range(5000)]
    assert column(chat, "id")[:10] == column(chat_in(tmp_path, thread(*entries[:10]), "early.json"), "id")


@pytest.mark.parametrize(
    ("entry", "kind", "text", "extra"),
    [
        (said(0, "Вера sent an attachment."), "file", "", {}),
        (said(0, "Вера отправила вложение."), "file", "", {}),
        (said(0, "You sent an attachment.", ME, share={"link": "https://a.example"}), "text", "https://a.example", {}),
        (
            said(0, "Вера wysłała jakiś załącznik.", share={"link": "https://a.example"}),
            "text",
            "https://a.example",
            {},
        ),
        (
            said(0, "look: https://a.example", share={"link": "https://a.example"}),
            "text",
            "look: https://a.example",
            {},
        ),
        (said(0, "Reacted 😂 to your message "), "service", "Reacted 😂 to your message ", {}),
        (said(0, "Liked a message"), "service", "Liked a message", {}),
        (said(0, "Вера set your nickname to Bear."), "service", "Вера set your nickname to Bear.", {}),
        (said(0, "You missed a call from Вера.", call_duration=0), "call", "", {"action": "missed"}),
        (said(0, "Anything at all.", call_duration=61), "call", "", {"duration": 61}),
        (said(0, "Theo missed your audio call.", call_duration=0), "call", "", {"action": "missed"}),
        (said(0, "vera.lis_7 started an audio call"), "call", "", {}),
        (said(0, "Вера took a screenshot."), "service", "Вера took a screenshot.", {}),
        (said(0, "see you (edited)"), "text", "see you", {}),
        (said(0, "Вера тебя очень любит.", photos=[{}]), "image", "Вера тебя очень любит.", {}),
        (said(0, is_unsent=True), "service", "This message was deleted", {"action": "deleted"}),
        (said(0, photos=[{"uri": "../../secret.jpg"}]), "image", "", {}),
    ],
)
def test_the_messengers_words_are_not_the_persons(tmp_path, entry, kind, text, extra):
    assert contents(chat_in(tmp_path, thread(entry)))[0][1:] == (kind, text, extra)


@pytest.mark.parametrize(
    "text",
    [
        "You sent a photo.",
        "I sent an attachment.",
        "Dad sent an attachment.",
        "I missed your call.",
        "You missed a call from Grandma.",
        "She reacted badly to your message",
        "You left the group.",
    ],
)
def test_the_persons_words_are_not_a_notice(tmp_path, text):
    assert contents(chat_in(tmp_path, thread(said(0, text)))) == [(False, "text", text, {})]


def test_an_account_gives_its_chats_and_media_and_nothing_else(tmp_path):
    photos = [{"uri": f"{INBOX}/vera_1/photos/{name}.jpg"} for name in "ab"]
    sticker = {"uri": "your_facebook_activity/messages/stickers_used/s.png"}
    files = {
        f"{INBOX}/vera_1/message_1.json": thread(said(0, "we two", photos=photos), said(1, sticker=sticker)),
        f"{INBOX}/vera_1/photos/a.jpg": PICTURE,
        f"{INBOX}/club_2/message_1.json": thread(said(0, "hi", ME), people=(MUM, ME, "Olga"), title="Club"),
        f"{INBOX}/empty_3/message_1.json": thread() | {"thread_path": "inbox/empty_3"},
        sticker["uri"]: PICTURE,
        "your_facebook_activity/posts/media/p.jpg": PICTURE,
        "ads_information/ads.json": {"topics": []},
    }
    second = zipped(tmp_path / "part2.zip", {f"{INBOX}/vera_1/photos/b.jpg": PICTURE})
    reading = read([zipped(tmp_path / "download.zip", files), second])
    club, chat = reading.chats
    assert (club.kind, club.me.name, club.partner) == ("group", ME, None)
    assert contents(chat) == [
        (False, "image", "we two", {"file": "a.jpg", "path": "inbox/vera_1/photos/a.jpg"}),
        (False, "image", "", {"file": "b.jpg", "path": "inbox/vera_1/photos/b.jpg"}),
        (False, "sticker", "", {"file": "s.png", "path": "stickers_used/s.png"}),
    ]
    assert [chat.files.size(path) for path in column(chat, "path")] == [len(PICTURE)] * 3
    assert reading.warnings == ["Files that are not chats were skipped: 2 (p.jpg, ads.json)."]
    chat.files.close()


def test_a_chats_folder_alone_keeps_its_media(tmp_path):
    clip = {"uri": "your_instagram_activity/messages/inbox/vera_1/audio/v.mp4"}
    save(tmp_path / "message_1.json", thread(said(0, audio_files=[clip])))
    save(tmp_path / "audio" / "v.mp4", b"sound")
    save(tmp_path / "photos" / "unlisted.jpg", PICTURE)
    reading = read([tmp_path])
    assert (reading.warnings, [chat.format for chat in reading.chats]) == ([], ["instagram"])
    assert contents(reading.chats[0]) == [(False, "voice", "", {"file": "v.mp4", "path": "audio/v.mp4"})]


def test_encrypted_chats_share_a_folder(tmp_path):
    def export(name, **more):
        entry = {"isUnsent": False, "senderName": name, "text": "Grüße", "timestamp": NOON * 1000, **more}
        return {"participants": [ME, name], "threadName": f"{name}_7", "messages": [entry]}

    files = {
        "a.json": export("Ann"),
        "b.json": export("Bo", media=[{"uri": "./media/1.jpeg"}]),
        "media/1.jpeg": PICTURE,
    }
    ann, bo = read([zipped(tmp_path / "messages.zip", files)]).chats
    assert (ann.name, ann.me.name, bo.partner.name) == ("Ann", ME, "Bo")
    assert contents(bo) == [(False, "image", "Grüße", {"file": "1.jpeg", "path": "media/1.jpeg"})]


def test_a_cut_file_keeps_its_whole_messages_and_asks_for_the_sides(tmp_path):
    text = json.dumps(thread(said(0, "first"), said(1, "second", ME), said(2, "third")), indent=2)
    chat = chat_in(tmp_path, text[: text.index("first")])
    assert contents(chat) == [(True, "text", "second", {}), (False, "text", "third", {})]
    assert (chat.whole, chat.sides_guessed, len(chat.warnings)) == (False, True, 1)


def test_a_large_file_is_streamed_to_the_same_records(tmp_path, monkeypatch):
    export = thread(said(0, "раз"), said(1, "два", ME))
    at_once = records(chat_in(tmp_path, export))
    monkeypatch.setattr(json_stream, "WHOLE_BYTES", 0)
    assert records(chat_in(tmp_path, export)) == at_once


def test_what_cannot_be_read_is_counted(tmp_path):
    chat = chat_in(tmp_path, thread(said(0, "hi") | {"timestamp_ms": "soon"}, 7, said(2, "yes")))
    assert sorted(column(chat, "text")) == ["hi", "yes"]
    assert chat.warnings == [
        "Messages that could not be read were skipped: 1 (#2).",
        "Messages kept without a date, as it could not be read: 1 (soon).",
    ]


def test_an_empty_chat_says_so(tmp_path):
    with pytest.raises(ReadError, match="holds no messages"):
        chat_in(tmp_path, thread() | {"thread_path": "inbox/a"})


def test_instagrams_old_download(tmp_path):
    def conversation(name):
        entries = [
            {"sender": "theo", "created_at": "2024-05-14T12:00:09.1+00:00", "media": "https://a.example/1.jpg"},
            {"sender": name, "created_at": "2024-05-14T12:00:00.5+00:00", "text": "hey"},
        ]
        return {"participants": [name, "theo"], "conversation": entries}

    chats = read([save(tmp_path / "messages.json", [conversation("ann"), conversation("bo")])]).chats
    assert [(chat.name, chat.sides_guessed) for chat in chats] == [("ann", False), ("bo", False)]
    assert contents(chats[0]) == [(False, "text", "hey", {}), (True, "image", "", {})]


def test_a_notice_is_known_under_a_nickname_and_in_an_unknown_language(tmp_path):
    entries = [
        said(0, "Bear sent an attachment."),
        said(1, "You set the nickname for Вера Лис to Bear.", ME),
        said(2, "Bear sent an attachment."),
        *(said(second, "Вера wysłała jakieś zdjęcie.", photos=[{}]) for second in (3, 4)),
    ]
    chat = chat_in(tmp_path, thread(*entries))
    assert column(chat, "type") == ["text", "service", "file", "image", "image"]
    assert column(chat, "text")[2:] == ["", "", ""]


@pytest.mark.parametrize("packed", [True, False])
def test_a_download_in_several_parts_keeps_its_media(tmp_path, packed):
    clip, sticker = f"{INBOX}/vera_1/audio/v.mp4", "your_facebook_activity/messages/stickers_used/s.png"
    export = thread(said(0, audio_files=[{"uri": clip}]), said(1, sticker={"uri": sticker}))
    parts = [
        {clip: b"sound", "your_facebook_activity/posts/media/p.jpg": PICTURE},
        {f"{INBOX}/vera_1/message_1.json": export},
        {sticker: PICTURE, "media/posts/q.jpg": PICTURE},
    ]
    paths = [tmp_path / f"facebook-theo-2024-05-14-{number}" for number in range(3)]
    for path, files in zip(paths, parts, strict=True):
        if packed:
            zipped(path, files)
        else:
            for name, content in files.items():
                save(path / name, content)
    reading = read(paths)
    (chat,) = pickle.loads(pickle.dumps(reading.chats))
    assert column(chat, "path") == ["inbox/vera_1/audio/v.mp4", "stickers_used/s.png"]
    assert (chat.missing_recordings, chat.files.size("stickers_used/s.png")) == (0, len(PICTURE))
    with chat.files.open("inbox/vera_1/audio/v.mp4") as stream:
        assert stream.read() == b"sound"
    assert reading.warnings == ["Files that are not chats were skipped: 2 (p.jpg, q.jpg)."]
    chat.files.close()
