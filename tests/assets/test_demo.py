import json

import assets

DEMO = assets.FOLDER / "demo"
EXPORT = json.loads((DEMO / "result.json").read_text(encoding="utf-8"))
CHATS = EXPORT["chats"]["list"]


def test_everyone_is_marked_as_fiction():
    assert EXPORT["about"].startswith("Fiction")
    names = {message.get("from") or message["actor"] for chat in CHATS for message in chat["messages"]}
    assert len(names) == 3
    assert all(name.endswith("(fiction)") for name in names | {chat["name"] for chat in CHATS})


def test_each_chat_is_long_in_order_and_not_padded():
    for chat in CHATS:
        times = [int(message["date_unixtime"]) for message in chat["messages"]]
        texts = [message["text"] for message in chat["messages"] if message["text"]]
        assert len(times) >= 300
        assert times == sorted(times)
        assert len(set(texts)) > 0.95 * len(texts)


def test_the_files_named_are_the_files_shipped():
    named = {m[key] for chat in CHATS for m in chat["messages"] for key in ("file", "photo") if key in m}
    shipped = {file.relative_to(DEMO).as_posix() for file in DEMO.glob("*/*")}
    assert {name for name in named if not name.startswith("(File ")} == shipped


def test_each_chat_has_voice_notes_photos_and_a_memory_for_most_days():
    for chat in CHATS:
        notes = [message for message in chat["messages"] if message.get("media_type") == "voice_message"]
        assert len(notes) >= 4 and all(note["transcript"] and (DEMO / note["file"]).is_file() for note in notes)
        assert sum("photo" in message and bool(message["text"]) for message in chat["messages"]) >= 3
        assert len({message["date"][5:10] for message in chat["messages"]}) > 200
