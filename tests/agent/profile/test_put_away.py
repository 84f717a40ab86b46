"""Nothing of a time that is put away reaches what is built on the chat, and all of it comes back."""

from datetime import datetime
from threading import Event

import pytest

from agent.exports.exporting import export
from agent.exports.formats import FORMATS, WHOLE
from agent.memory.literal_search import find
from agent.memory.recall import Memory
from agent.profile.facts.extraction import learn_facts
from agent.profile.facts.known import facts_of
from agent.profile.personality import personality_of, revise_personality
from agent.replies.corpus import CorpusCache
from agent.replies.recall.recaller import Recaller
from agent.storage.data_dir import DataDir
from agent.storage.put_away import Days, PutAway
from agent.storage.views import shared, shared_counts
from tests.agent.profile.people import add_real, lines

MARCH = PutAway((Days.parse("2022-03-01..2022-03-31"),))


@pytest.fixture
def ann(persona):
    before = lines("> where is home?", "I live in Leeds", "> how are the roses?", start=datetime(2022, 2, 1))
    during = lines("I moved to Zanzibar", "> Zanzibar?! :-(((", "Zanzibar, thank you! www.zanzibar.example")
    after = lines("good morning", "> any news of the garden?", "the garden is lovely", start=datetime(2022, 4, 9))
    after[0].extra["reply_to"] = "msg_4"
    add_real(persona, before + during + after)
    persona.put_away = MARCH
    return persona


def seen(persona, memory, voices):
    store = persona.store
    learn_facts(persona)
    revise_personality(persona, None, Event())
    return {
        "recall": [hit.message for hit in memory.search("Zanzibar")],
        "voice": voices.get(persona).messages,
        "facts": facts_of(persona),
        "found": find(store, "zanzibar"),
        "found as typed": find(store, ":-((("),
        "shared": shared(store, "link", 5),
        "usable": list(filter(Recaller(persona, memory).usable(), store.messages.all())),
    }


def test_nothing_of_it_is_seen_until_it_is_brought_back(ann):
    memory, voices = Memory(ann.store), CorpusCache()
    hidden = seen(ann, memory, voices)
    assert "zanzibar" not in str(hidden).lower()
    assert [fact.text for fact in hidden["facts"]] == ["I live in Leeds"]
    assert (hidden["recall"], shared_counts(ann.store)) == ([], {})
    assert not {"msg_4", "msg_6"} & {each for ids in personality_of(ann).evidence.values() for each in ids}
    personality = personality_of(ann)
    ann.put_away = PutAway()
    assert all("Zanzibar" in str(each) for each in seen(ann, memory, voices).values())
    assert personality_of(ann) != personality
    ann.put_away = MARCH
    assert (seen(ann, memory, voices), personality_of(ann)) == (hidden, personality)


def test_what_follows_the_range_is_no_answer_to_what_came_before(ann):
    answers = [exchange.answer[0].text for exchange in CorpusCache().get(ann).exchanges]
    assert answers == ["I live in Leeds", "the garden is lovely"]


@pytest.mark.parametrize("format", FORMATS)
def test_only_the_records_stay_whole(ann, tmp_path, format):
    out = export(DataDir(tmp_path / "home"), ann.store, format, tmp_path / "out.txt").path
    written = "".join(path.read_text("utf-8") for path in out.parent.glob("out*")).lower()
    assert ("zanzibar" in written) == (format in WHOLE)
