import pytest

from ingest.common.errors import ReadError
from ingest.reading import read
from tests.ingest.exports import chat_in, column, save
from tests.ingest.readers.json_exports.saving import PICTURE, contents, zipped

MIRA, THEO = {"id": "7", "name": "mira_v", "nickname": "Mira"}, {"id": "5", "name": "theo", "nickname": "Theo"}


def said(number, text="", by=MIRA, **more):
    when = f"2024-05-14T21:0{number}:00.12+02:00"
    return {"id": str(number), "type": "Default", "timestamp": when, "content": text, "author": by, **more}


def export(*entries, name="mira_v", type="DirectTextChat"):
    return {"guild": {"id": "0"}, "channel": {"id": "9", "type": type, "name": name}, "messages": list(entries)}


def test_a_chat_in_two_parts_with_its_media(tmp_path):
    reactions = [
        {"emoji": {"id": "", "name": "👍"}, "count": 1, "users": [MIRA]},
        {"emoji": {"id": "3", "name": "own"}},
    ]
    file = {"url": "my%20media\\cat-1A.png", "fileName": "cat.png", "fileSizeBytes": 51}
    voice = {"url": "https://cdn.example/voice-message.ogg", "fileName": "voice-message.ogg"}
    first = export(
        said(1, "up?", THEO), said(2, "yes", type="Reply", reference={"messageId": "1"}, reactions=reactions)
    )
    second = export(
        said(3, "Started a call.", type="Call", callEndedTimestamp="2024-05-14T21:04:30.12+02:00"),
        said(4, "Pinned a message.", type="ChannelPinnedMessage"),
        said(5, "look", attachments=[file, voice]),
        said(6, reference={"type": "Forward", "messageId": "99"}, forwardedMessage={"content": "news"}),
    )
    files = {"c.json": first, "c [part 2].json": second, "my media/cat-1A.png": PICTURE}
    (chat,) = read([zipped(tmp_path / "c.zip", files)]).chats
    assert (chat.name, chat.format, chat.sides_guessed) == ("Mira", "discord", False)
    assert chat.zones == [("2024-05-14 21:01:00", 7200)]
    assert column(chat, "id") == [f"discord_{own}" for own in (1, 2, 3, 4, 5, "5_2", 6)]
    assert contents(chat) == [
        (True, "text", "up?", {}),
        (False, "text", "yes", {"reply_to": "discord_1", "reactions": [{"emoji": "👍", "count": 1, "by": ["Mira"]}]}),
        (False, "call", "", {"duration": 90}),
        (False, "service", "Pinned a message.", {}),
        (False, "image", "look", {"file": "cat.png", "path": "my media/cat-1A.png", "size": 51}),
        (False, "voice", "", {"file": "voice-message.ogg"}),
        (False, "text", "news", {"forwarded_from": "Discord"}),
    ]


def test_sides_that_the_file_does_not_tell(tmp_path):
    entries = said(1, "a"), said(2, "b", THEO)
    assert chat_in(tmp_path, export(*entries, name="someone")).sides_guessed
    group = chat_in(tmp_path, export(*entries, name="general", type="GuildTextChat"))
    assert (group.kind, group.me, group.partner) == ("group", None, None)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("messages.json", [{"ID": 1, "Timestamp": "2024-05-14 12:00:00", "Contents": "hi", "Attachments": ""}]),
        ("messages.csv", "ID,Timestamp,Contents,Attachments\n1,2024-05-14 12:00:00,hi,\n"),
    ],
)
def test_discords_own_package_gets_its_cause(tmp_path, name, content):
    files = {
        f"messages/c12/{name}": content,
        "messages/c12/channel.json": {"id": "12"},
        "messages/index.json": {"12": "Mira"},
        "account/avatar.jpg": PICTURE,
        "account/user.json": {"id": "5"},
    }
    for path in (save(tmp_path / name, content), zipped(tmp_path / "package.zip", files)):
        with pytest.raises(ReadError, match="only the messages that its owner sent"):
            read([path])


def test_a_deleted_account_is_still_the_partner(tmp_path):
    entries = said(1, "a", THEO, type="default."), said(2, "b", {"id": "4", "name": "Deleted User"})
    chat = chat_in(tmp_path, export(*entries, name="Deleted User 0a1b2c3d"))
    assert (contents(chat), chat.sides_guessed) == ([(True, "text", "a", {}), (False, "text", "b", {})], False)
