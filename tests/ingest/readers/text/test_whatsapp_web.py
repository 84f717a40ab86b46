import zipfile

import pytest

from ingest.reading import read
from tests.ingest.exports import chat_in, column, records, save

PLAIN = """Messages and calls are end-to-end encrypted. Nobody else, not even WhatsApp, can read them.
Some earlier messages may not be available.
[3/4/26, 6:00:05 PM] You: tea: now?

or later
[3/4/26, 6:01:10 PM] Mira: later
[3/4/26, 6:02:11 PM] Mira: image (file attached) the pier
[3/4/26, 6:03:12 PM] Mira: <voice message omitted>
[3/5/26, 9:00:13 AM] - [Call]
[3/5/26, 9:01:14 AM] - Mira changed settings: a timer
[3/5/26, 9:02:15 AM] Mira: [Forwarded many times] eat plums
[3/5/26, 9:03:16 AM] Mira: Poll: Sea?
    - yes
[3/5/26, 9:04:17 AM] Mira: Contact: Olga
[3/5/26, 9:05:18 AM] Mira: Pier: Location: 1.5, 2.5 - https://maps.google.com/?q=1.5,2.5
[3/5/26, 9:06:19 AM] Mira: This message was deleted
"""
MARKDOWN = """# WhatsApp Chat Export: Mira V

Export date: March 9, 2026, 9:00 AM

## March 4, 2026

[6:00 PM] **You:** tea: now?

or later
[6:01 PM] **Mira:**
> _You: tea: now?_
later
[6:02 PM] **Mira:** [Image](media/a1.jpg) the pier
[6:03 PM] **Mira:** [Voice message]

---

## March 5, 2026

[9:00 AM] __[Call]__
[9:01 AM] __Mira changed settings: a timer__
[9:02 AM] **Mira:** [Forwarded many times] eat plums
[9:03 AM] **Mira:** **Poll: Sea?**
- yes
[9:04 AM] **Mira:** [Contact: Olga]
[9:05 AM] **Mira:** Pier: Location: 1.5, 2.5 - https://maps.google.com/?q=1.5,2.5
[9:06 AM] **Mira:** _This message was deleted_
"""
EXPECTED = [
    (True, "text", "tea: now?\n\nor later", {}),
    (False, "text", "later", {}),
    (False, "image", "the pier", {}),
    (False, "voice", "", {}),
    (None, "call", "", {}),
    (None, "service", "Mira changed settings: a timer", {}),
    (False, "text", "eat plums", {"forwarded_from": "Unknown"}),
    (False, "poll", "Sea?", {"options": [{"text": "yes", "voters": 0}]}),
    (False, "contact", "", {"title": "Olga"}),
    (False, "location", "", {"latitude": 1.5, "longitude": 2.5, "title": "Pier"}),
    (False, "service", "This message was deleted", {"action": "deleted"}),
]


def contents(chat):
    shared = [{k: v for k, v in m.extra.items() if k not in ("reply_to", "file", "path")} for m in chat.messages]
    return [(r["mine"], r["type"], r["text"], extra) for r, extra in zip(records(chat), shared, strict=True)]


@pytest.mark.parametrize(("name", "text", "second"), [("chat.txt", PLAIN, "05"), ("chat.md", MARKDOWN, "00")])
def test_either_file_alone(tmp_path, name, text, second):
    chat = chat_in(tmp_path, text, name)
    assert contents(chat) == EXPECTED
    assert (column(chat, "timestamp")[0], chat.sides_guessed, chat.warnings) == (
        f"2026-03-04 18:00:{second}",
        False,
        [],
    )


def test_the_zip_is_one_chat_with_the_best_of_both(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as packed:
        for name, content in {"chat.txt": PLAIN, "chat.md": MARKDOWN, "media/a1.jpg": b"\xff\xd8\xff\xe0"}.items():
            packed.writestr(name, content)
    reading = read([tmp_path / "a.zip"])
    (chat,) = reading.chats
    assert (contents(chat), chat.name, reading.warnings) == (EXPECTED, "Mira V", [])
    assert column(chat, "timestamp")[1] == "2026-03-04 18:01:10"
    assert (column(chat, "reply_to")[1], column(chat, "path")[2]) == (column(chat, "id")[0], "media/a1.jpg")


def test_a_cut_off_text_gives_way_to_the_whole_markdown(tmp_path):
    save(tmp_path / "chat.txt", PLAIN[:250])
    save(tmp_path / "chat.md", MARKDOWN)
    assert contents(read([tmp_path]).chats[0]) == EXPECTED


def test_a_label_that_only_markdown_uses_is_words_in_the_text(tmp_path):
    chat = chat_in(tmp_path, PLAIN + "[3/5/26, 9:07:20 AM] Mira: [Image] of you", "chat.txt")
    assert contents(chat)[-1] == (False, "text", "[Image] of you", {})
