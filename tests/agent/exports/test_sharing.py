"""What must not get into the files that are handed to others, or kept as a keepsake."""

import pytest

from agent.exports.exporting import export, export_card
from agent.exports.formats import FORMATS, WHOLE
from agent.persona.persona import Persona
from agent.persona.profile import Care
from agent.storage.hurts import hide, show_again
from tests.agent.exports.shelf import said

TALK = [
    ("what's the wifi password?", "marmalade"),
    ("marmalade is not it, is the password marmalade?", "the password is marmalade"),
    ("какой пин?", "4821"),
    ("رمز کارت چنده؟", "۷۷۰۲"),
    ("send the link", "https://example.org/reset?token=zzyzx"),
    ("how was the hospital?", "the hospitals are dreary"),
    ("any pears?", "nine kilos"),
]
PRIVATE = ("marmalade", "4821", "۷۷۰۲", "zzyzx", "hospital", "dreary")


def chat(shelf, talk, simulated=()):
    lines = [(text, not side) for pair in talk for side, text in enumerate(pair)]
    # Hours apart, so that the report quotes each.
    messages = [said(text, mine, f"2021-01-04 {n:02}:00:00") for n, (text, mine) in enumerate(lines)]
    return shelf.persona(messages, simulated)


def written(shelf, store, format):
    out = shelf.folder / f"{format}.json"
    if format == "card":
        done = export_card(shelf.home, store, out, replace=True, messages=True)
    else:
        done = export(shelf.home, store, format, out, replace=True)
    return done, "".join(path.read_text("utf-8") for path in (done.path, done.validation) if path)


@pytest.mark.parametrize("format", ["finetune", "card", "analysis"])
def test_secrets_and_avoided_topics_are_masked_and_counted(shelf, format):
    store = chat(shelf, TALK)
    Persona(store).care = Care(avoid=("hospital",))
    done, text = written(shelf, store, format)
    assert [word for word in PRIVATE if word in text] == [] and "nine kilos" in text
    assert done.masked == {"password": 5, "code": 1, "link": 1, "topic": 2}
    assert "masked: 7." in done.notes[-1] and "left out: 2." in done.notes[-1]


def test_the_report_says_that_it_quotes_and_masks_what_is_not_text(shelf):
    media = [
        said("", kind="voice", transcript="the pin is four eight two one"),
        said("", kind="contact", title="Tomas", phone="+1 202 555 0143", at="2021-01-05 09:00:00"),
        said("", kind="location", latitude=52.5125, address="9 Plum Lane", at="2021-01-06 09:00:00"),
    ]
    _, text = written(shelf, shelf.persona(media), "analysis")
    assert "This report quotes messages" in text and "the pin is [code 1]" in text
    assert [word for word in ("0143", "52.5125", "Plum Lane") if word in text] == []


@pytest.mark.parametrize("format", FORMATS)
def test_a_message_that_hurt_stays_only_in_the_complete_records(shelf, format):
    cruel, later = "you were a disappointment", "2025-06-01 20:00:00"
    repeats = [said(cruel, at=later, generated=True, quote="msg_2"), said("why?", True, later, reply_to="msg_2")]
    store = chat(shelf, [("are you proud?", cruel), ("any pears?", "nine kilos")], repeats)
    hide(store, store.messages.by_id("msg_2"))
    text = written(shelf, store, format)[1]
    assert ("disappointment" in text) == (format in WHOLE) and "nine kilos" in text
    assert format != "html" or "4 messages" in text
    show_again(store)
    assert cruel in written(shelf, store, format)[1]
