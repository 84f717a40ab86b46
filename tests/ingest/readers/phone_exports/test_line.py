import pytest

from ingest.common.errors import ReadError
from tests.ingest.exports import chat_in, column
from tests.ingest.readers.phone_exports.results import said, sides

HEADING = "[LINE] Chat history with Oda Berg\nSaved on: 02/20/2023, 09:00\n\n"


@pytest.mark.parametrize(
    ("heading", "day", "time", "sticker"),
    [
        ("[LINE] Chat history with Oda", "Fri, 2/3/2023", "8:05PM", "[Sticker]"),
        ("Chat history with Oda", "Fri, 03/02/2023", "20.05", "[Sticker]"),
        ("[LINE] Chat with Oda", "Friday, February 3, 2023", "8:05\u202fPM", "[Sticker]"),
        ("[LINE] Chat with Oda", "2023/02/03(Fri)", "PM8:05", "[Sticker]"),
        ("[LINE] Odaとのトーク履歴", "2023/02/03(金)", "午後8:05", "[スタンプ]"),
        ("[LINE] 與Oda的聊天記錄", "2023/02/03（五）", "下午08:05", "[貼圖]"),
        ("[LINE] 与Oda的聊天记录", "2023/2/3周五", "20:05", "[贴图]"),
        ("[LINE] Oda 님과의 대화", "2023. 2. 3. 금요일", "오후 8:05", "[스티커]"),
        ("[LINE] ประวัติการแชทกับ Oda", "ศ. 03/02/2566", "20:05", "[สติกเกอร์]"),
    ],
)
def test_each_language(tmp_path, heading, day, time, sticker):
    text = f"{heading}\n保存: 2023/02/20 09:00\n\n{day}\n{time}\tPer\thi\n{time}\tOda\t{sticker}\n"
    chat = chat_in(tmp_path, text, "chat.txt")
    assert said(chat) == [("Per", "text", "hi"), ("Oda", "sticker", "")]
    assert (chat.format, sides(chat), chat.prefaced) == ("line", ("Per", "Oda", False), False)
    assert column(chat, "timestamp") == ["2023-02-03 20:05:00"] * 2


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('Oda Berg\t"a ""b""\n\n2023/05/05(Fri)\n\n07:00\tc"', ("text", 'a "b"\n\n2023/05/05(Fri)\n\n07:00\tc')),
        ("Oda Berg\tdue\n12/05/2023", ("text", "due\n12/05/2023")),
        ('Oda Berg\t"quoted"', ("text", '"quoted"')),
        ('Oda Berg\t"never closed', ("text", '"never closed')),
        ("Oda Berg\tPhotos", ("text", "Photos")),
        ("Oda Berg\t☎️ me at 9:30", ("text", "☎️ me at 9:30")),
        ("Oda Berg\t☎ Call time 1:02:03", ("call", "", {"duration": 3723})),
        ("Oda Berg\t☎ Missed call", ("call", "", {"action": "missed"})),
        ("Oda Berg\t☎ Verpasster Anruf", ("service", "☎ Verpasster Anruf")),
        ("Oda Berg\t[Location] Mill Lane", ("location", "", {"address": "Mill Lane"})),
        ("\tOda Berg unsent a message.", ("service", "Oda Berg unsent a message.", {"action": "deleted"})),
        ("Oda Berg changed the album.", ("service", "Oda Berg changed the album.")),
    ],
)
def test_lines_words_are_told_from_the_persons(tmp_path, line, expected):
    chat = chat_in(tmp_path, f"{HEADING}2023/02/03(Fri)\n08:00\t{line}\n08:01\tPer\tok\n", "chat.txt")
    assert [row[1:] for row in said(chat)] == [expected, ("text", "ok")]
    assert (column(chat, "timestamp")[1], sides(chat)) == ("2023-02-03 08:01:00", ("Per", "Oda Berg", False))


@pytest.mark.parametrize(("name", "guessed"), [("[LINE]Oda Berg.txt", False), ("chat.txt", True)])
def test_a_computers_layout_has_spaces_and_no_heading(tmp_path, name, guessed):
    text = (
        "2023.02.03 Friday\n09:00 Oda Berg the plan\n07:00 wake up\n09:01 Per I am in\n"
        "2023.02.04 Saturday\n08:00 Oda Berg Stickers\n08:01 Per I will come\n"
    )
    chat = chat_in(tmp_path, text, name)
    assert said(chat) == [
        ("Oda Berg", "text", "the plan\n07:00 wake up"),
        ("Per", "text", "I am in"),
        ("Oda Berg", "sticker", ""),
        ("Per", "text", "I will come"),
    ]
    assert (column(chat, "timestamp")[2], sides(chat)) == ("2023-02-04 08:00:00", ("Per", "Oda Berg", guessed))


def test_a_group_has_no_sides(tmp_path):
    chat = chat_in(tmp_path, "[LINE] 合唱のトーク履歴\n\n2023/02/03(金)\n08:00\tOda\thi\n", "chat.txt")
    assert (chat.name, chat.kind, sides(chat)) == ("合唱", "group", (None, None, False))


def test_a_heading_alone_holds_no_messages(tmp_path):
    with pytest.raises(ReadError, match="holds no messages"):
        chat_in(tmp_path, HEADING, "chat.txt")


@pytest.mark.parametrize("line", ["вечера 7:30 Oda придёт", "صبح 7:30 Oda میاد", "晚上7:30 Oda 来"])
def test_a_line_that_names_a_time_of_day_stays_in_its_message(tmp_path, line):
    text = f"2023.02.03 Friday\n20:05 Per hi\n{line}\n20:06 Oda ok\n20:07 Per good\n20:08 Oda bye\n"
    assert said(chat_in(tmp_path, text, "[LINE]Oda.txt"))[0] == ("Per", "text", f"hi\n{line}")
