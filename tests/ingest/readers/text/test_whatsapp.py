"""WhatsApp's own words on phones. Finnish-looking phrases here are made up, and stand for a language with no list."""

import pytest

from tests.ingest.exports import chat_in, column, records

L, R = "\u200e", "\u200f"


def iphone(folder, *bodies):
    """Reads lines of one sender. A pair is the mark before the stamp, and the text."""
    pairs = [body if isinstance(body, tuple) else ("", body) for body in bodies]
    lines = [f"{mark}[19.03.25, 14:{n:02}:33] Mira: {text}" for n, (mark, text) in enumerate(pairs)]
    return chat_in(folder, "\n".join(lines), "_chat.txt")


def android(folder, *bodies):
    return chat_in(folder, "\n".join(f"19.03.25, 14:05 - Mira: {text}" for text in bodies), "chat.txt")


def contents(chat):
    return [(r.pop("type"), r.pop("text"), *list(r.values())[4:]) for r in records(chat)]


def test_a_persian_iphone(tmp_path):
    chat = iphone(
        tmp_path,
        f"{R}پیام‌ها و تماس‌ها سرتاسر رمزگذاری شده‌اند.",
        (R, f"{R}صدا حذف شد"),
        (R, f"ببین {R}تصویر حذف شد"),
        (R, f"{R}{L}GIF حذف شد"),
        (R, f"آش.pdf • {R}۳ صفحه {R}سند حذف شد"),
        f"{R}تماس تصویری بی‌پاسخ، {R}برای تماس ضربه بزنید",
        f"{R}شما این پیام را حذف کردید.",
        f"{R}میرا یک مخاطب است.",
        "تصویر حذف شد",
        f"{L}OK عزیزم",
    )
    assert contents(chat)[1:] == [
        ("voice", ""),
        ("image", "ببین"),
        ("gif", ""),
        ("file", "", "آش.pdf"),
        ("call", "", "missed"),
        ("service", "شما این پیام را حذف کردید.", "deleted"),
        ("service", "میرا یک مخاطب است."),
        ("text", "تصویر حذف شد"),
        ("text", "OK عزیزم"),
    ]
    assert column(chat, "type")[0] == "service"


@pytest.mark.parametrize("own", [L, R])
def test_words_that_a_keyboard_marked_stay_the_persons(tmp_path, own):
    chat = iphone(tmp_path, (own, f"{own}sticker omitted"), f"{R}وصلت البيت؟", f"{R}أنا في الطريق إليك.")
    assert column(chat, "type") == ["sticker", "text", "text"]


@pytest.mark.parametrize("mark", [L, R])
def test_an_iphone_in_a_language_with_no_list(tmp_path, mark):
    chat = iphone(
        tmp_path,
        f"{mark}Tama juttu on salattu kokonaan.",
        (mark, f"{mark}kuvonen jai pois"),
        (mark, f"look {mark}video jai pois"),
        (mark, f"soup.pdf • {mark}2 sivusta {mark}paperi jai pois"),
        (mark, f"at nine {mark}<Tata muutettiin>"),
        f"{mark}Paikkanen: https://maps.google.com/?q=1.5,2.5",
        f"{mark}KYSY:\nSea?\n{mark}VALINTA: yes ({mark}1 aani)\n{mark}VALINTA: no ({mark}0 aanta)",
    )
    assert contents(chat) == [
        ("service", "Tama juttu on salattu kokonaan."),
        ("file", ""),
        ("video", "look"),
        ("file", "", "soup.pdf"),
        ("text", "at nine"),
        ("location", "", 1.5, 2.5),
        ("poll", "Sea?", [{"text": "yes", "voters": 1}, {"text": "no", "voters": 0}]),
    ]
    assert chat.edited == ["2025-03-19 14:04:33"]


def test_an_iphones_export_that_has_lost_its_marks(tmp_path):
    chat = iphone(tmp_path, "pier image omitted", "a b.pdf • 2 pages document omitted", "Missed voice call. No answer")
    assert contents(chat) == [("image", "pier"), ("file", "", "a b.pdf"), ("call", "", "missed")]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Verpasster Videoanruf", ("call", "", "missed")),
        ("Геоданные отправлены", ("location", "")),
        ("Live-Standort wird geteilt.", ("location", "")),
        ("<Videonachricht weggelassen>", ("video", "", True)),
        ("此訊息已刪除。", ("service", "此訊息已刪除。", "deleted")),
        ("لقد حذَفت هذه الرسالة", ("service", "لقد حذَفت هذه الرسالة", "deleted")),
        (f"{R}<המדיה לא נכללה>\nתראי", ("file", "תראי")),
        ("Видеозвонок", ("text", "Видеозвонок")),
        ("Пропущенный аудиозвонок, прости", ("text", "Пропущенный аудиозвонок, прости")),
        ("вижу, что изображение отсутствует", ("text", "вижу, что изображение отсутствует")),
        ("Список:\nМаша: хлеб (2)\nМаша: чай (1)", ("text", "Список:\nМаша: хлеб (2)\nМаша: чай (1)")),
        ("<vomit>", ("text", "<vomit>")),
    ],
)
def test_android(tmp_path, written, expected):
    assert contents(android(tmp_path, written)) == [expected]


@pytest.mark.parametrize(("written", "kind"), [("<Kuvonen jai pois>", "file"), ("<big hug>", "text")])
def test_android_repeats_its_placeholder_in_any_language(tmp_path, written, kind):
    assert column(android(tmp_path, *[written] * 3, "<Oh dear>"), "type") == [kind] * 3 + ["text"]


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("5/19/R6,", "2024-05-19"),
        ("19/3/H31", "2019-03-19"),
        ("R2/01/02", "2020-01-02"),
        ("令和元年6月7日", "2019-06-07"),
    ],
)
def test_the_japanese_calendar(tmp_path, written, day):
    assert column(chat_in(tmp_path, f"[{written} 20:10:00] Mira: a", "_chat.txt"), "timestamp") == [f"{day} 20:10:00"]


def test_a_file_named_in_persian_tells_the_partner(tmp_path):
    chat = chat_in(tmp_path, "19.03.25, 14:05 - تئو: a\n19.03.25, 14:06 - میرا: b", "گفتگوی واتساپ با میرا.txt")
    assert (chat.partner.name, chat.sides_guessed) == ("میرا", False)
