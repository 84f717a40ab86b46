import json
import random
from datetime import timedelta
from itertools import permutations

import pytest

from agent.importing import ordering
from agent.importing.undo import undo_import
from tests.agent.importing.desk import LINES, log, pictured, sender, talk
from tests.ingest.exports import MIRA, START, THEO, block, entry, export, page

ALL = range(10)


def as_html(numbers):
    return page(*(block(n, LINES[n], sender(n)[0]) for n in numbers))


def as_copy(numbers, hours=0):
    stamps = {n: START + timedelta(minutes=n, hours=hours) for n in numbers}
    return "".join(f"{sender(n)[0]}, [{stamp:%d.%m.%Y %H:%M}]\n{LINES[n]}\n\n" for n, stamp in stamps.items())


FORMS = {"json": talk, "html": as_html, "copy": as_copy, "log": log}


@pytest.mark.parametrize("second", FORMS)
@pytest.mark.parametrize("first", FORMS)
@pytest.mark.parametrize("parts", [(range(7), range(4, 10)), (range(4, 10), range(7)), (range(2, 6), ALL)])
def test_any_two_formats_merge_in_order_without_duplicates(desk, first, second, parts):
    desk.add(FORMS[first](parts[0]), partners=["Mira"])
    result = desk.add(FORMS[second](parts[1]))
    assert (result.added, result.messages) == (10 - len(parts[0]), 10)
    assert desk.texts() == LINES
    assert [record["mine"] for record in desk.records()] == [sender(n) == THEO for n in ALL]
    assert desk.add(FORMS[second](parts[1])).added == desk.add(FORMS[first](parts[0])).added == 0


@pytest.mark.parametrize("seed", range(4))
def test_scattered_parts_end_up_in_order_even_with_no_room_between_them(desk, monkeypatch, seed):
    monkeypatch.setattr(ordering, "STEP", 1)
    chance = random.Random(seed)
    for _ in range(4):
        desk.add(talk(sorted(chance.sample(ALL, 3))))
    desk.add(talk(ALL))
    assert [record["id"] for record in desk.records()] == [f"msg_{n}" for n in ALL]


def test_two_oks_in_one_second_from_two_exports_stay_two(desk):
    for number in (1, 2):
        desk.add(export(entry(number, "ok", at="2024-03-19T09:00:05")))
    assert desk.texts() == ["ok", "ok"]


def test_a_second_accounts_numbers_get_a_suffix_and_its_replies_follow(desk):
    desk.add(talk([0, 1]))
    later = [entry(0, "new phone", at="2025-01-01T10:00:00"), entry(1, "ah", at="2025-01-01T10:01:00")]
    later[1] |= {"from_id": "user99", "reply_to_message_id": 0}
    assert [desk.add(export(*later), into="Mira").added for _ in range(2)] == [2, 0]
    assert [(r["id"], r.get("reply_to")) for r in desk.records()[2:]] == [("msg_0_2", None), ("msg_1_2", "msg_0_2")]


def test_the_other_persons_export_of_the_same_chat_adds_nothing(desk):
    desk.add(talk(ALL))
    theirs = talk(ALL, name="Theo", id=52)
    for message in theirs["messages"]:
        message["id"] += 3
    assert desk.add(theirs, partners=["Mira"]).added == 0


@pytest.mark.parametrize(("offset", "undone"), [(20, False), (7000, False), (7000, True)])
def test_messages_stored_under_another_accounts_numbers_are_not_doubled_by_a_third_export(desk, offset, undone):
    moments = [(START + timedelta(minutes=n)).isoformat() for n in ALL]
    theirs = export(*(entry(n + offset, LINES[n], sender(n), moments[n]) for n in ALL), name="Theo", id=52)
    first = desk.add(theirs, partners=["Mira"])
    assert desk.add(talk(range(8))).added == 0
    if undone:
        undo_import(desk.store, first.import_key)
    desk.add(talk(ALL))
    assert desk.texts() == LINES


def test_a_copy_made_in_another_time_zone_is_recognised(desk):
    desk.add(talk(range(7)))
    assert desk.paste(as_copy(ALL, hours=-3)).added == 3
    assert desk.texts() == LINES


def test_a_short_piece_from_another_time_zone_is_not_doubled_by_the_whole_export(desk):
    def story(numbers):
        return export(*(entry(n, f"the story goes on, part {n}") for n in numbers))

    desk.add(story(range(50)))
    abroad = ((START + timedelta(minutes=n, hours=3), n) for n in range(50, 53))
    desk.add(
        "".join(f"{MIRA[0]}, [{at:%d.%m.%Y %H:%M}]\nthe story goes on, part {n}\n\n" for at, n in abroad), into="Mira"
    )
    assert (desk.add(story(range(55))).added, len(desk.texts())) == (2, 55)


def test_the_same_greetings_a_day_later_are_new_messages(desk):
    greetings = ["good morning my love", "ok", "have a lovely day dear"]
    for day in (19, 20):
        lines = (f"{MIRA[0]}, [{day}.03.2024 07:0{n}]\n{text}\n\n" for n, text in enumerate(greetings))
        desk.add("".join(lines), partners=["Mira"], into="Mira" if day == 20 else None)
    assert desk.texts() == greetings * 2


def test_a_newer_export_brings_edits_and_an_older_one_does_not_revert_them(desk):
    older = export(entry(1, "at six"))
    desk.add(older)
    desk.add(export(entry(1, "at seven"), entry(2, "fine", THEO)))
    desk.add(older)
    assert desk.texts() == ["at seven", "fine"]


def test_misread_screenshots_merge_and_the_export_corrects_them(desk):
    seen = [
        (False, "l left the b1ue umbrela on it"),
        (True, "we can ask at the harbour offce"),
        (False, "they know me"),
    ]
    desk.take(pictured(seen))
    ids = [record["id"] for record in desk.records()]
    assert desk.add(talk(ALL)).added == 7
    assert desk.texts() == LINES
    assert [record["id"] for record in desk.records()[4:7]] == ids
    assert all(record["timestamp"] for record in desk.records())
    assert desk.store.name == "Mira Voss"
    assert desk.take(pictured([*seen, (True, "not in the export")], "b")).added == 1
    assert desk.texts() == [*LINES[:7], "not in the export", *LINES[7:]]


def test_an_undated_part_moves_to_its_place_once_that_is_known(desk):
    desk.add(talk(range(7, 10)))
    desk.paste(log(range(3)), into="Mira")
    desk.add(talk(ALL))
    assert desk.texts() == LINES


def test_a_phrase_said_again_among_other_messages_is_new(desk):
    desk.add(talk(ALL))
    assert desk.paste(f"Theo Park: storm today\nMira Voss: {LINES[0]}\nTheo Park: no\nMira Voss: ok").added == 4


def test_a_paste_of_my_messages_alone_does_not_become_their_words(desk):
    desk.add(talk(ALL))
    assert desk.paste(as_copy([1, 5, 7])).added == 0
    desk.paste("Theo Park, [20.03.2024 10:00]\nstill there?", into="Mira")
    assert (desk.texts()[-1], desk.records()[-1]["mine"]) == ("still there?", True)


def test_paragraphs_that_android_split_are_one_stored_message(desk):
    desk.add(export(entry(1, "the long story first\n\nand its end"), entry(2, "what an ending", THEO)))
    assert desk.paste("Mira Voss:\nthe long story first\n\nand its end\n\nTheo Park:\nwhat an ending").added == 0


def test_a_copy_does_not_blur_what_an_export_knows(desk):
    desk.add(export(entry(1, "", MIRA, media_type="sticker", sticker_emoji="🦊"), entry(2, LINES[1], THEO)))
    before = desk.records()
    desk.paste(f"Mira Voss, [19.03.2024 09:01]\n\nTheo Park, [19.03.2024 09:02]\n{LINES[1]}")
    assert desk.records() == before


SOUND = ["I’m at the café", "ты где?", "love you"]


@pytest.mark.parametrize("mark", ["\ufffd".encode() * 9, b"\xe2\x80 \xff \xd0"], ids=["sent", "damage"])
def test_a_few_broken_letters_do_not_garble_a_whole_file(desk, mark):
    content = json.dumps(export(entry(1, SOUND[0]), entry(2, "card MARK")), ensure_ascii=False).encode()
    desk.add(content.replace(b"MARK", mark))
    assert desk.texts()[0] == SOUND[0]


DAMAGES = {
    "blank": lambda text: "",
    "lost letters": lambda text: text.encode("ascii", "replace").decode(),
    "replaced letters": lambda text: text.encode().decode("ascii", "replace"),
    "misread": lambda text: text.encode().decode("cp1251", "replace"),
}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("html", [False, True])
def test_damaged_words_never_replace_whole_ones(desk, damage, order, html):
    sound = page(*map(block, range(3), SOUND)) if html else export(*map(entry, range(3), SOUND))
    later = export(*map(entry, range(4), [*map(DAMAGES[damage], SOUND[:2]), SOUND[2], "more"]))
    for content in [sound, later][::order]:
        desk.add(content, into=next(iter(desk.personas.ids()), None))
    assert [(r["text"], r["type"]) for r in desk.records()] == [(text, "text") for text in [*SOUND, "more"]]


def version(text, reach, **more):
    return export(entry(0, LINES[0]), entry(1, text, **more), *(entry(n, LINES[n]) for n in range(2, reach)))


@pytest.mark.parametrize("order", [*permutations(range(4))])
def test_the_latest_edit_stands_in_any_order(desk, order):
    exports = [
        version("at six", 4),
        version("at seven", 4, edited="2024-03-20T10:00:00"),
        version("at eight", 3, edited="2024-03-21T10:00:00"),
        export(entry(9, LINES[9], at="2025-01-01T10:00:00")),
    ]
    for number in order:
        desk.add(exports[number])
    assert desk.texts() == [LINES[0], "at eight", *LINES[2:4], LINES[9]]


def their_version(text):
    chat = version(text, 5) | {"name": "Theo", "id": 52}
    return chat | {"messages": [message | {"id": message["id"] + 7000} for message in chat["messages"]]}


def whatsapp_version(text):
    return "".join(f"19/03/2024, 09:0{n} - {MIRA[0]}: {text if n == 1 else LINES[n]}\n" for n in range(5))


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "exports",
    [
        (version("at six", 4), page(*(block(n, "at seven" if n == 1 else LINES[n]) for n in range(5)))),
        (version("at six", 4), their_version("at seven")),
        (whatsapp_version("at six"), whatsapp_version("at seven <This message was edited>")),
    ],
    ids=["html", "theirs", "whatsapp"],
)
def test_an_edit_is_followed_across_kinds_of_export(desk, exports, order):
    for content in exports[::order]:
        desk.add(content, partners=["Mira"])
    assert desk.texts() == [LINES[0], "at seven", *LINES[2:5]]


def test_long_messages_that_differ_only_at_the_end_are_two(desk):
    recipes = ["the recipe for pear cake " * 150 + end for end in ("bake for 20", "no, for 45")]
    for recipe in recipes:
        desk.add(as_copy(range(4)) + f"{MIRA[0]}, [19.03.2024 09:05]\n{recipe}")
    assert desk.texts()[4:] == recipes


@pytest.mark.parametrize("hours", [1, 6, 8, 12])
@pytest.mark.parametrize("habit", [2, 3])
def test_a_habit_some_hours_later_is_no_time_zone(desk, hours, habit):
    for later, news in ((0, "news of the cat"), (hours, "news of the dog")):
        lines = as_copy([0, 1, 4][:habit], later) + as_copy([5], later).replace(LINES[5], news)
        desk.add(lines, into=next(iter(desk.personas.ids()), None))
    assert desk.texts() == [
        text for pet in ("cat", "dog") for text in [*(LINES[n] for n in [0, 1, 4][:habit]), f"news of the {pet}"]
    ]


def test_two_logs_that_open_alike_keep_both_openings(desk):
    desk.add(log([2, 1, 0]))
    assert desk.add(log([2, 5, 6]), into="Mira").added == 3


@pytest.mark.parametrize("text", ['"Hi" she said', '"Hi, she said', '"', '5" of "rain'])
def test_a_stray_quote_in_a_csv_spoils_no_row(desk, text):
    cells = ["one", text, "two", '"three, ""quoted""\nand long"', "four"]
    rows = (f"m{n},Mira,false,{cell},2024-03-19 09:0{n}:00" for n, cell in enumerate(cells))
    desk.add("\n".join(["id,sender,mine,text,timestamp", *rows]), "chat.csv")
    found = desk.texts()
    assert [found[0], *found[2:]] == ["one", "two", 'three, "quoted"\nand long', "four"]
    assert found[1] == text
