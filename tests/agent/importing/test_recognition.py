"""Whose chat an export is, and which way round."""

import shutil

import pytest

from agent.importing.importer import import_files
from agent.storage.keys import COPY_OF, NAME
from agent.storage.personas import Personas
from tests.agent.importing.desk import LINES, log, sender, talk
from tests.agent.importing.test_merging import ALL, as_copy, as_html
from tests.ingest.exports import MIRA, OLGA, START, THEO, account, block, entry, export, page, save

WISHES = ["Happy New Year to you and yours, with love from us all!", "And here is our new address, come and see us"]


def theirs(numbers):
    chat = talk(numbers, name="Theo", id=52)
    for message in chat["messages"]:
        message["id"] += 70_000
    return chat


def whatsapp(desk, name, *lines):
    text = "".join(f"{day}/03/2024, 09:00 - {by or name}: {words}\n" for day, by, words in lines)
    return desk.add(text, f"WhatsApp Chat with {name}.txt")


def sides(desk):
    return desk.store.name, [record["mine"] for record in desk.records()]


RIGHT = "Mira Voss", [sender(n) == THEO for n in ALL]


@pytest.mark.parametrize("other", ["Mum in law", "Mum"])
@pytest.mark.parametrize("sent", [1, 2])
def test_words_that_the_user_sent_to_two_people_do_not_make_them_one(desk, other, sent):
    wishes = [(20, THEO[0], words) for words in WISHES[:sent]]
    first = whatsapp(desk, "Mum", (19, "", "the pear tree is in bloom"), *wishes, (21, "", "thank you my dear"))
    assert whatsapp(desk, other, *wishes, (22, "", "your invoice is overdue")).id != first.id


def test_a_like_name_needs_words_of_their_own_even_where_the_chats_only_touch(desk):
    wishes = [(20, THEO[0], words) for words in WISHES] + [(20, "", "thanks")]
    first = whatsapp(desk, "Анна", (19, "", "груша зацвела"), *wishes[:1], *wishes[2:])
    assert whatsapp(desk, "Анна Петровна", *wishes[:1], *wishes[2:], (22, "", "счёт не оплачен")).id != first.id
    assert whatsapp(desk, "Анна Иванова", wishes[0]).created


@pytest.mark.parametrize("name", [None, "Mum"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_deleted_account_or_a_renamed_contact_is_known_by_the_messages(desk, name, order):
    later = talk(ALL, name=name)
    for message in later["messages"]:
        message["from"] = name if message["from"] == MIRA[0] else message["from"]
    for content in [as_html(range(7)), later][::order]:
        desk.add(content)
    assert desk.texts() == LINES
    assert name or (desk.store.name, desk.records()[0]["sender"]) == (MIRA[0], MIRA[0])


@pytest.mark.parametrize("flags", [{}, {"into": "Mira"}, {"into": "Mira", "partners": ["Theo"]}, {"me": "Theo"}])
@pytest.mark.parametrize("first", [talk, as_html])
def test_the_other_persons_export_grows_the_chat_the_right_way_round(desk, first, flags):
    desk.add(first(range(7)))
    assert desk.add(theirs(ALL), **flags).added == 3
    assert (desk.texts(), sides(desk)) == (LINES, RIGHT)


def test_the_other_persons_export_under_other_names_is_turned_by_its_messages(desk):
    desk.add(talk(range(7)))
    names = {MIRA: "Miroslava", THEO: "Sonny"}
    desk.add(
        page(*(block(n + 500, LINES[n], names[sender(n)], at=f"19.03.2024 09:0{n}:07") for n in ALL), title="Sonny"),
        into="Mira",
    )
    assert (desk.texts(), sides(desk)) == (LINES, RIGHT)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("form", [talk, as_copy])
def test_a_persona_of_oneself_stands_beside_the_other_persons(desk, form, order):
    for partner in ["Theo", "Mira"][::order]:
        assert desk.add(form(ALL), partners=[partner]).created
    assert desk.add(talk(ALL)).name == MIRA[0]


def test_a_persona_is_the_better_guess_than_the_first_sender(desk):
    desk.add(talk([0]))
    assert desk.add("Wren: are you up\nMira Voss: just about").name == MIRA[0]


def test_a_group_is_not_doubled_once_the_user_says_who_they_are(desk):
    group = export(entry(1, "a"), entry(2, "b", THEO), entry(3, "c", OLGA), name="Choir", type="private_group")
    desk.add(group, partners=["Mira"])
    assert desk.add(group, partners=["Mira"], me="Theo").added == 0
    assert [record["mine"] for record in desk.records()] == [False, True, None]


@pytest.mark.parametrize("copy_id", ["p00000000", "pffffffff"])
@pytest.mark.parametrize(("key", "value"), [(COPY_OF, "p1"), (NAME, "Mira Voss (2)")])
@pytest.mark.parametrize("newer", [talk(ALL), as_copy(ALL), log(ALL), as_copy([8, 9])])
def test_a_newer_export_goes_to_the_original_and_not_to_its_copy(desk, copy_id, key, value, newer):
    original = desk.add(talk(range(7))).id
    desk.personas.close()
    shutil.copytree(desk.personas.folder / original, desk.personas.folder / copy_id)
    desk.personas.get(copy_id).state[key] = value
    assert desk.add(newer).id == original


def test_the_personas_are_read_once_for_a_whole_account(desk, monkeypatch):
    chats = [export(entry(n, "hi", (f"Friend {n}", f"user{n}"), START.isoformat()), name="F", id=n) for n in range(9)]
    path = save(desk.folder / "account.json", account(*chats))
    import_files(desk.personas, [path])
    listings, listed = [], Personas.all
    monkeypatch.setattr(Personas, "all", lambda *given: listings.append(1) or listed(*given))
    assert [result.added for result in import_files(desk.personas, [path])] == [0] * 9
    assert len(listings) == 2
