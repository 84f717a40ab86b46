"""One person's chats from several messengers, in one timeline."""

import pytest

from agent.importing.recognition import PersonaMatcher
from agent.importing.undo import undo_import
from ingest.chat import Member
from tests.agent.importing.desk import LINES, pictured, sent_in

TELEGRAM = [(0, False, "are you home?"), (2, True, "ok"), (6, False, "sleep well")]
WHATSAPP = [(1, False, "call me"), (2, True, "ok"), (7, True, "you too")]


def timeline(store):
    return [(store.messages.messenger_of(message), message.text) for message in store.messages.all()]


def test_two_messengers_interleave_and_the_same_ok_stays_two(desk):
    desk.take(sent_in("telegram-json", TELEGRAM))
    assert desk.store.messages.messengers() == {"Telegram"}
    assert desk.take(sent_in("whatsapp", WHATSAPP), into="Mum").added == 3
    assert timeline(desk.store) == [
        ("Telegram", "are you home?"),
        ("WhatsApp", "call me"),
        ("Telegram", "ok"),
        ("WhatsApp", "ok"),
        ("Telegram", "sleep well"),
        ("WhatsApp", "you too"),
    ]


@pytest.mark.parametrize(("format", "lines"), [("telegram-json", TELEGRAM), ("whatsapp", WHATSAPP)])
def test_a_newer_export_of_either_merges_with_its_own_older_one(desk, format, lines):
    desk.take(sent_in("telegram-json", TELEGRAM))
    desk.take(sent_in("whatsapp", WHATSAPP), into="Mum")
    before = timeline(desk.store)
    result = desk.take(sent_in(format, [*lines, (9, False, "morning")], prefix="other"))
    assert (result.created, result.added, timeline(desk.store)[:-1]) == (False, 1, before)


def test_each_import_is_undone_alone(desk):
    first = desk.take(sent_in("telegram-json", TELEGRAM))
    desk.take(sent_in("whatsapp", WHATSAPP), into="Mum")
    undo_import(desk.store, first.import_key)
    assert timeline(desk.store) == [("WhatsApp", text) for _, _, text in WHATSAPP]


def test_a_history_that_one_messenger_took_over_from_another_is_kept_once(desk):
    lines = [(minute, minute % 2 == 0, text) for minute, text in enumerate(LINES)]
    desk.take(sent_in("sms", lines[:6]))
    assert desk.take(sent_in("signal", lines), into="Mum").added == 4
    assert timeline(desk.store) == [("SMS" if n < 6 else "Signal", text) for n, text in enumerate(LINES)]


def test_what_one_person_sent_through_both_is_no_copy(desk):
    lines = [(minute, True, text) for minute, text in enumerate(LINES)]
    desk.take(sent_in("sms", lines))
    assert desk.take(sent_in("signal", lines), into="Mum").added == len(LINES)


def test_a_screenshot_takes_the_messenger_of_the_export_that_holds_it(desk):
    lines = [(minute, minute % 2 == 0, text) for minute, text in enumerate(LINES)]
    desk.take(pictured([line[1:] for line in lines], title="Mum"))
    assert {messenger for messenger, _ in timeline(desk.store)} == {""}
    desk.take(sent_in("viber", lines), into="Mum")
    assert timeline(desk.store) == [("Viber", text) for text in LINES]


@pytest.mark.parametrize(
    ("here", "coming", "alike"),
    [
        ("Mum", "Mum Mobile", True),
        ("Mum", "mum ❤️", True),
        ("Mum", "Mummy", True),
        ("Ann Lee", "Lee Ann", True),
        ("Катя", "Катя работа", True),
        ("Ann Lee", "Bob Lee", False),
        ("Dad Mobile", "Mum Mobile", False),
        ("Partner", "Partner", False),
    ],
)
def test_like_names(desk, here, coming, alike):
    desk.take(sent_in("whatsapp", WHATSAPP, here))
    assert PersonaMatcher(desk.personas).alike(Member("key", coming, 1)) is (desk.store if alike else None)
