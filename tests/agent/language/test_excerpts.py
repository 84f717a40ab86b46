from agent.language.excerpts import LONGEST, excerpt
from ingest.message import Message

FILLER = "The rain went on all day. " * 6000


def test_a_message_of_usual_length_is_left_alone():
    message = Message("1", "Ann", False, FILLER[:LONGEST])
    assert excerpt(message, "rain") is message


def test_a_long_one_keeps_its_first_whole_sentences():
    message = Message("1", "Ann", False, FILLER)
    assert (excerpt(message).text, message.text) == (FILLER[: 26 * 46 - 1], FILLER)


def test_a_long_one_keeps_the_sentences_that_were_asked_about():
    bold = {"entities": [{"type": "bold", "start": 0, "length": 3}]}
    message = Message("1", "Ann", False, f"{FILLER}The gate is green. {FILLER}", extra=bold)
    found = excerpt(message, "what colour is the gate?")
    assert "The gate is green." in found.text and len(found.text) <= 1200
    assert (found.text[:8], found.text[-1], found.extra) == ("The rain", ".", {})
