import pytest

from ingest.common.errors import ReadError
from ingest.reading import read
from tests.ingest.exports import chat_in, column, save
from tests.ingest.readers.phone_exports.results import PICTURE, content, said, sides, zipped


def entry(minute, sender, body, receipt=""):
    return f"Feb 03, 2023  8:{minute:02}:00 PM{receipt}\n{sender}\n{body}\n\n"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("one\n\nFeb is cold\n  two", ("text", "one\n\nFeb is cold\n  two")),
        ("Reactions:\npainted by me", ("text", "Reactions:\npainted by me")),
        ("Sent with Love", ("text", "Sent with Love")),
        ("yes!\nSent with Confetti", ("text", "yes!")),
        ("Liked “Dune”", ("text", "Liked “Dune”")),
        ("Liked “hello”", ("service", "Liked “hello”")),
        ("Feb 03, 2023  8:01:00 PM teh\nend\nEdited 1 minute, 5 seconds later: the\nend", ("text", "the\nend")),
        ("good day\nTranslated from:\nbuen día", ("text", "buen día")),
        ("This message was deleted from the conversation!\nstill here", ("text", "still here")),
        ("Oda unsent this message part!", ("service", "Oda unsent this message part!", {"action": "deleted"})),
        ("FaceTime\nCall Ended", ("call", "")),
        ("Digital Touch Tap (2 taps)", ("service", "Digital Touch Tap (2 taps)")),
        ("Check\xa0In: Home", ("service", "Check\xa0In: Home")),
        ("Check In: after three", ("text", "Check In: after three")),
        ("Activity: a walk", ("text", "Activity: a walk")),
        ("I deleted a message.", ("text", "I deleted a message.")),
        ("- tea (1)\n  - Oda", ("poll", "", {"options": [{"text": "tea", "voters": 1}]})),
        ("- eggs (6)\n- pears (2)", ("text", "- eggs (6)\n- pears (2)")),
        ("FullSizeRender.heic", ("image", "", {"file": "FullSizeRender.heic"})),
        ("Attachment missing!", ("file", "")),
        ("GamePigeon message:\nYour move", ("service", "GamePigeon message:\nYour move")),
        ("https://example.com/a\nA page", ("text", "https://example.com/a\nA page", {"forwarded_from": "example.com"})),
        ("Sticker from Oda: /Users/o/StickerCache/1.heic", ("sticker", "", {"file": "1.heic"})),
        ("/etc/attachments/../../x.png", ("image", "", {"file": "x.png"})),
        (
            "~/Library/Messages/Attachments/0a/Audio Message.caf\nTranscription: hi",
            (
                "voice",
                "",
                {"file": "Audio Message.caf", "path": "Attachments/0a/Audio Message.caf", "transcript": "hi"},
            ),
        ),
        (
            "hi\nTapbacks:\n    Loved by Me\n    🌱 by Me\n",
            ("text", "hi", {"reactions": [{"emoji": emoji, "count": 1, "by": ["Me"]} for emoji in ("❤️", "🌱")]}),
        ),
    ],
)
def test_the_exporters_words_are_told_from_the_persons(tmp_path, body, expected):
    chat = chat_in(tmp_path, entry(0, "Me", "hello") + entry(1, "Oda", body), "Oda.txt")
    assert said(chat) == [("Me", "text", "hello"), ("Oda", *expected)]
    assert (chat.format, sides(chat), chat.warnings) == ("imessage", ("Me", "Oda", False), [])


def test_a_reply_is_kept_once_and_none_of_it_goes_to_its_parent(tmp_path):
    reply = "nice\n\nwhere is it?"
    parent = f"IMG_1.HEIC\n    Feb 03, 2023  8:02:00 PM\n    Me\n    {reply}\n\nmy garden"
    text = entry(0, "Oda", parent) + entry(2, "Me", reply + "\nThis message responded to an earlier message.")
    chat = chat_in(tmp_path, text + "Feb 04, 2023 12:00:01 AM Oda named the conversation Us\n\n", "Oda.txt")
    assert said(chat) == [
        ("Oda", "image", "my garden", {"file": "IMG_1.HEIC"}),
        ("Me", "text", reply, {"reply_to": column(chat, "id")[0]}),
        ("", "service", "Oda named the conversation Us"),
    ]
    assert column(chat, "timestamp") == ["2023-02-03 20:00:00", "2023-02-03 20:02:00", "2023-02-04 00:00:01"]


@pytest.mark.parametrize(("receipt", "expected"), [(" (Read by them after 2 seconds)", False), ("", True)])
def test_an_owner_with_a_name_is_known_by_a_receipt(tmp_path, receipt, expected):
    chat = chat_in(tmp_path, entry(0, "Oda", "hi") + entry(1, "Per", "hello", receipt), "+15550100142.txt")
    assert sides(chat) == ("Per", "Oda", expected)


def test_a_zip_brings_its_attachments(tmp_path):
    save(tmp_path / "export/Oda.txt", entry(0, "Oda", "/Users/per/export/attachments/4/17.png"))
    save(tmp_path / "export/attachments/4/17.png", PICTURE)
    save(tmp_path / "export/orphaned.txt", "")
    reading = read([zipped(tmp_path / "export")])
    (chat,) = reading.chats
    assert (reading.warnings, content(chat, column(chat, "path")[0])) == ([], PICTURE)


@pytest.mark.parametrize("end", ["Feb 03, 2023  8:0", "Feb 03, 2023  8:01:00 PM\nM"])
def test_a_file_cut_in_a_header_says_so(tmp_path, end):
    chat = chat_in(tmp_path, entry(0, "Oda", "hi") + end, "Oda.txt")
    assert (said(chat), chat.whole) == ([("Oda", "text", "hi")], False)


def test_the_html_export_gets_its_cause(tmp_path):
    with pytest.raises(ReadError, match="iMessage export in HTML"):
        chat_in(tmp_path, '<html><div class="message"><div class="sent iMessage">hi</div></div></html>', "Oda.html")


def test_an_unknown_remark_after_the_time_costs_no_message(tmp_path):
    chat = chat_in(tmp_path, entry(0, "Me", "hi") + entry(1, "Oda", "hello", " (Delivered quietly)"), "Oda.txt")
    assert said(chat) == [("Me", "text", "hi"), ("Oda", "text", "hello")]


@pytest.mark.parametrize(
    ("body", "source"),
    [
        ("Lyrics:\nla la\n\n\nA song\nA band\nhttps://music.apple.com/a", "music.apple.com"),
        ("The mill\nhttps://maps.apple.com/?q=a\nMill Lane", "maps.apple.com"),
        ("Word Duel message:\nYour turn", "Word Duel"),
        ("listen\nhttps://music.apple.com/a", None),
        ("Got your message:\nthanks", None),
    ],
)
def test_a_card_is_kept_but_is_not_the_persons_words(tmp_path, body, source):
    chat = chat_in(tmp_path, entry(0, "Oda", body), "Oda.txt")
    assert (column(chat, "text"), column(chat, "forwarded_from")) == ([body], [source])


def test_a_notice_from_nobody_makes_no_group(tmp_path):
    text = entry(0, "Per", "hi") + entry(1, "Oda", "hello", " (Read by Per after 1 second)")
    chat = chat_in(tmp_path, text + entry(2, "Unknown", "Started sharing location!"), "+15550100142.txt")
    assert (chat.kind, sides(chat)) == ("personal", ("Per", "Oda", False))
