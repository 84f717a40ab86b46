import pytest

from ingest.common.errors import ReadError
from ingest.reader import Options
from ingest.reading import read_text
from tests.ingest.exports import chat_in, column, records


def pasted(text, **options):
    (chat,) = read_text(text, Options(**options)).chats
    return chat


def said(chat):
    return [(message.sender, message.text) for message in chat.messages]


@pytest.mark.parametrize(
    "text",
    [
        "Voss, Mira, [19.03.2025 14:05]\nrain\n\nNote: again\n\nTheo, [19.03.2025 14:06]\nyes\n",
        "[3/19/26 2:40 AM] Voss, Mira: rain\n\nNote: again\n[3/19/26 2:41 AM] Theo: yes",
        "Voss, Mira, [Mar 19, 2025 at 2:05:33 PM]:\nrain\n\nNote: again\n\nTheo, [Mar 19, 2025 at 2:06:00 PM]:\nyes",
        "> Voss, Mira:\nrain\n\nNote: again\n\n> Theo:\nyes\n",
        "Voss, Mira: rain\n\nNote: again\nTheo: yes",
        "2025-03-19 14:05 Voss, Mira: rain\n\nNote: again\n2025-03-19 14:06 Theo: yes",
        "3/19/25, 14:05 - Voss, Mira: rain\n\nNote: again\n3/19/25, 14:06 - Theo: yes\n",
        "\ufeff[19.03.25, 14:05:33] Voss, Mira: rain\r\n\r\nNote: again\r\n[19.03.25, 14:06:00] Theo: yes\r\n",
        "3/19/14, 2:05:33 PM: Voss, Mira: rain\n\nNote: again\n3/19/14, 2:06:33 PM: Theo: yes",
    ],
)
def test_every_layout_gives_the_same_messages(text):
    chat = pasted(text)
    assert said(chat) == [("Voss, Mira", "rain\n\nNote: again"), ("Theo", "yes")]
    assert (chat.sides_guessed, chat.warnings) == (True, [])


def test_android_names_a_sender_once_and_a_line_ending_in_a_colon_is_text():
    chat = pasted("Mira:\nhome?\n\nbuy these:\nplums\n\nTheo:\nsoon")
    assert said(chat) == [("Mira", "home?"), ("Mira", "buy these:\nplums"), ("Theo", "soon")]
    assert column(chat, "timestamp") == [None] * 3


def test_a_log_of_a_group_keeps_someone_who_spoke_once():
    chat = pasted("Mira: a\nTheo: b\nMira: c\nOlga: d\nTheo: e")
    assert (chat.kind, column(chat, "sender")[3]) == ("group", "Olga")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("", {"type": "file", "text": ""}),
        ("[ Photo ]\npier", {"type": "image", "text": "pier"}),
        ("[ 3 photos ]\n\npier", {"type": "image", "text": "pier"}),
        ("[ 🦊 Sticker ]", {"type": "sticker", "emoji": "🦊"}),
        ("[ Голосовое сообщение ]", {"type": "voice"}),
        ("[ File : lease.pdf ]", {"type": "file", "file": "lease.pdf"}),
        ("[ Poll : Sea? ]\n- yes", {"type": "poll", "text": "Sea?", "options": [{"text": "yes", "voters": 0}]}),
        ("[In reply to Theo]\nsure", {"text": "sure"}),
        ("[Переслано от Новости]\nшторм", {"text": "шторм", "forwarded_from": "Новости"}),
        ("[ sighs ]", {"type": "text", "text": "[ sighs ]"}),
        ("null", {"type": "text", "text": "null"}),
    ],
)
def test_telegram_labels(body, expected):
    record = records(pasted(f"Mira, [19.03.21 14:05]\n{body}\n\nTheo, [19.03.21 14:06]\nok"))[0]
    assert {key: record.get(key) for key in expected} == expected


@pytest.mark.parametrize("phrase", ["in reply to", "cevaben"])
def test_a_copied_reply_loses_its_quote_in_any_language(phrase):
    chat = pasted(
        "[5/19/26 2:39 AM] Mira Voss: hm\n[5/19/26 2:40 AM] Theo: shall we swim\n"
        f'[--- Topic "sea" ---]\n[5/19/26 2:41 AM] Mira Voss {phrase} Theo:\n> shall we…\ntoo cold'
    )
    assert said(chat)[1:] == [("Theo", "shall we swim"), ("Mira Voss", "too cold")]
    assert column(chat, "reply_to")[2] == column(chat, "id")[1]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Mira: <Media omitted>", {"type": "file", "text": ""}),
        ("Mira: <Без медиафайлов>", {"type": "file", "text": ""}),
        ("Mira: null", {"type": "file", "text": ""}),
        ("Mira:", {"type": "file", "sender": "Mira"}),
        ("Mira: IMG-20250319-WA0001.jpg (файл добавлен)\npier", {"type": "image", "text": "pier"}),
        ("Mira: PTT-20250319-WA0002.opus (file attached)", {"type": "voice", "path": "PTT-20250319-WA0002.opus"}),
        ("Mira: ../x.jpg (file attached)", {"type": "image", "path": None}),
        ("Mira: see example.org (really good)", {"type": "text"}),
        ("Mira: \u200e<attached: 00000004-GIF-2025.mp4>", {"type": "gif", "text": ""}),
        ("Mira: \u200esticker omitted", {"type": "sticker", "text": ""}),
        ("Mira: pier \u200eimage omitted", {"type": "image", "text": "pier"}),
        ("Mira: gate 4 \u200e<This message was edited>", {"type": "text", "text": "gate 4"}),
        ("Mira: POLL:\nSea?\nOPTION: yes (1 vote)", {"text": "Sea?", "options": [{"text": "yes", "voters": 1}]}),
        ("Mira: location: https://maps.google.com/?q=1.5,-2.5", {"type": "location", "title": None, "longitude": -2.5}),
        ("Mira: here at six: https://maps.google.com/?q=1.5,-2.5", {"type": "location", "title": "here at six"}),
        ("Mira: Missed voice call", {"type": "call", "action": "missed"}),
        ("Mira: video call", {"type": "text"}),
        ("Mira: This message was deleted", {"type": "service"}),
        ("Mira: \u200eI am at the pier.", {"type": "text", "text": "I am at the pier."}),
        ('Mira changed the subject to "Trip: May"', {"type": "service", "sender": ""}),
        ("\u202a+1 555 0100\u202c: a: b", {"sender": "+1 555 0100", "text": "a: b"}),
    ],
)
def test_whatsapp_lines(line, expected):
    record = records(pasted(f"19/03/2025, 14:05 - {line}\n19/03/2025, 14:06 - Theo: ok"))[0]
    assert {key: record.get(key) for key in expected} == expected


@pytest.mark.parametrize("name", ["WhatsApp Chat with Mira.txt", "Чат WhatsApp с Mira (2).txt", "Mira WhatsApp.txt"])
def test_whatsapps_file_name_tells_the_partner(tmp_path, name):
    chat = chat_in(tmp_path, "3/19/25, 14:05 - Theo: a\n3/19/25, 14:06 - Mira: b", name)
    assert (chat.partner.name, chat.me.name, chat.sides_guessed) == ("Mira", "Theo", False)


def test_ambiguous_dates_are_flagged_and_the_answer_keeps_the_ids():
    text = "04/05/2023, 10:00 - Mira: a"
    asked, answered = pasted(text), pasted(text, date_order="mdy")
    assert asked.dates_ambiguous and "--date-order" in asked.warnings[0]
    assert (answered.dates_ambiguous, answered.warnings) == (False, [])
    assert column(answered, "timestamp") == ["2023-04-05 10:00:00"]
    assert column(answered, "id") == column(asked, "id")


def test_ids_differ_within_and_across_pastes():
    texts = ["Mira: ok\nMira: ok", "Theo: hm\nMira: ok", *(f"Mira, [{day}.03.2025 14:05]\nok" for day in (19, 20))]
    ids = [message_id for text in texts for message_id in column(pasted(text), "id")]
    assert len(set(ids)) == 6


def test_lines_before_the_first_message_are_reported():
    chat = pasted("the tail of one\n\nMira, [19.03.2025 14:05]\nrain")
    assert said(chat) == [("Mira", "rain")]
    assert "the tail of one" in chat.warnings[0]


def test_names_settle_the_sides():
    chat = pasted("Mira Voss: a\nTheo: b", me="mira")
    assert (chat.name, column(chat, "mine"), chat.sides_guessed) == ("Theo", [True, False], False)


def test_pasted_text_without_names_needs_review():
    chat = pasted("on my way\n\nbring the kite", partner="Mira")
    assert chat.needs_review
    assert said(chat) == [("Mira", "on my way"), ("Mira", "bring the kite")]


@pytest.mark.parametrize(
    "text",
    [
        "Dear diary.\nIt rained.\n",
        "name: tool\nversion: 2\nlicense: MIT\nmain: x.js\n",
        "Ingredients\n\nflour\nsugar\n\nMethod: mix\n",
        "def f():\n    return 1\n",
        "a,b,c\n1,2,3\n",
    ],
)
def test_a_file_of_other_text_is_no_chat(tmp_path, text):
    with pytest.raises(ReadError, match="no chat"):
        chat_in(tmp_path, text, "notes.txt")


@pytest.mark.parametrize("stamp", ["12/3, 10:05", "10:05", "12/03/2025, 10:05"])
def test_messages_copied_into_a_message_stay_its_text(stamp):
    chat = pasted(f"[19.03.25, 14:05:33] Mira: look\n[{stamp}] Olga: hi\n[19.03.25, 14:06:00] Theo: oh")
    assert said(chat) == [("Mira", f"look\n[{stamp}] Olga: hi"), ("Theo", "oh")]


def test_messages_in_a_second_layout_are_reported():
    chat = pasted("Mira, [19.03.2025 14:05]\nrain\n\n" + "[5/19/26 2:40 AM] Theo: yes\n" * 5)
    assert [warning.values["count"] for warning in chat.warnings] == [5]


def test_a_typed_log_knows_a_name_however_it_is_written():
    chat = pasted("Mira: a\nTheo: b\nMira:hello\nTheo: c\nMira:)\nmira: d\nTheo:\nbelow\nMira: e")
    assert [sender for sender, _ in said(chat)] == ["Mira", "Theo"] * 3 + ["Mira"]
    assert column(chat, "text") == ["a", "b", "hello", "c\nMira:)", "d", "below", "e"]


def test_a_quiet_member_with_a_small_initial_is_reported():
    chat = pasted("mira: a\ntheo: b\n" * 15 + "olga: c\nolga: d")
    assert [warning.values["names"] for warning in chat.warnings] == ["olga"]


def test_a_stray_zero_byte_does_not_cost_the_file(tmp_path):
    chat = chat_in(tmp_path, "3/19/25, 14:05 - Mira: a\0b\n3/19/25, 14:06 - Theo: c", "chat.txt")
    assert column(chat, "sender") == ["Mira", "Theo"]
