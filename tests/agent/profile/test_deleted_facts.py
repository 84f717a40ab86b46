from dataclasses import replace
from datetime import date, timedelta
from threading import Event

import pytest

from agent.profile.facts.deletion_markers import fingerprint
from agent.profile.facts.extraction import learn_facts
from agent.profile.facts.known import add_fact, correct_fact, delete_fact, facts_of, outdated, withdrawn
from agent.profile.summary import SUMMARY, summary_of, update_summary
from ingest.message import Message
from tests.agent.profile.people import Scripted, add_real, add_talk, lines

FILLER = ["> ok", "yes"] * 35


def learned(persona, *said, **when):
    messages = add_real(persona, lines(*said, **when))
    learn_facts(persona)
    return messages


def delete_newest(persona):
    delete_fact(persona, facts_of(persona)[0].key)


@pytest.mark.parametrize(
    ("fact", "again", "unrelated"),
    [
        (
            "> I live in Whitby with my two cats",
            ["> my home is Whitby", "So you live in Whitby now", "> We moved to Whitby"],
            ["> Whitby has good chips", "> do I live in Whitby?", "I live in Whitby", "> I live for my cats"],
        ),
        ("I'm allergic to nuts", ["my nut allergy is back", "> you're allergic to nuts"], ["> you are nuts"]),
        ("My favourite soup is borscht", ["borscht is my favourite"], ["I made soup", "> I love borscht"]),
        ("my son Tom is here", ["Tom, my son, rang"], ["my son Ben rang"]),
        ("> Я живу в Казани", ["ты же живёшь в Казани", "> мы переехали в Казань"], ["> в Казани дождь"]),
        ("> تو شیراز زندگی می‌کنم", ["> خونه‌ام شیرازه", "شیراز زندگی می‌کنی"], ["> شیراز قشنگه"]),
        ("> 我住在杭州", ["你住在杭州", "> 我搬到杭州了"], ["> 杭州下雨了"]),
    ],
)
def test_a_deleted_fact_withdraws_its_source_and_what_says_it_again(persona, fact, again, unrelated):
    (source,) = learned(persona, fact)
    assert not withdrawn(persona)(source)
    delete_newest(persona)
    told = withdrawn(persona)
    assert told(source) and told(lines(fact)[0])
    assert [message.text for message in lines(*again) if not told(message)] == []
    assert [message.text for message in lines(*unrelated) if told(message)] == []


def test_a_generated_mention_is_enough(persona):
    learned(persona, "> I live in Whitby")
    delete_newest(persona)
    echo, other = add_talk(persona, "How is Whitby?", "How do you live like that?")
    assert withdrawn(persona)(echo) and not withdrawn(persona)(other)


def test_a_typed_fact_is_withdrawn_too(persona):
    delete_fact(persona, add_fact(persona, "Kept bees for years", mine=False))
    said = add_talk(persona, "I kept bees, you know", "I kept the letters")
    assert list(map(withdrawn(persona), said)) == [True, False]


def test_a_correction_withdraws_only_what_was_wrong(persona):
    (source,) = learned(persona, "I live in Leeds")
    key = correct_fact(persona, facts_of(persona)[0].key, "Lived just outside Leeds")
    assert list(map(withdrawn(persona), [source, *add_talk(persona, "It is quiet outside Leeds")])) == [True, False]
    correct_fact(persona, key, "Lived in York")
    assert list(map(withdrawn(persona), add_talk(persona, "I miss Leeds", "I lived in York"))) == [True, False]


def test_the_marker_of_a_released_version_works_too(persona):
    (source,) = learned(persona, "Hello. I live in Whitby")
    (row,) = persona.store.facts.all()
    persona.store.facts.remove([row.key])
    persona.store.facts.add(row._replace(text=fingerprint(row.text), deleted=True))
    said = [source, *add_talk(persona, "Whitby is my home", "Hello")]
    assert list(map(withdrawn(persona), said)) == [True, True, False]


@pytest.mark.parametrize("model", [None, Scripted({"summary": "Sam lives in Whitby. Ann's pear tree flowered."})])
@pytest.mark.parametrize("stored", [True, False])
def test_the_summary_leaves_a_deleted_fact_out(persona, model, stored):
    add_talk(persona, "> I live in Whitby", "Whitby is a lovely town", "The pear tree finally flowered", *FILLER)
    learn_facts(persona)
    if stored:
        update_summary(persona, model, Event())
    assert "Whitby" in summary_of(persona)
    delete_newest(persona)
    assert "Whitby" not in summary_of(persona) and "pear tree" in summary_of(persona)
    update_summary(persona, None, Event())
    assert "Whitby" not in persona.store.state[SUMMARY]["text"]


def test_only_the_source_of_a_superseded_fact_is_outdated(persona):
    said = learned(
        persona,
        *("I live in Leeds", "I moved to York", "I live in York", "my son Tom is ill", "my son Tom got married"),
        *("I love olives", "I hate olives", "I'm a vegetarian", "I'm not a vegetarian any more"),
        step=timedelta(days=365),
    )
    assert [m.text for m in said if outdated(persona)(m)] == ["I live in Leeds", "I love olives", "I'm a vegetarian"]
    assert outdated(persona)(Message("", "Ann", False, "I live in Leeds"))
    assert not outdated(persona)(replace(said[0], key=99))
    persona.as_of = date(2022, 6, 1)
    assert not any(map(outdated(persona), said))


def test_the_summary_does_not_quote_a_superseded_fact(persona):
    add_talk(persona, "> I work as a pilot", *FILLER, "> I work as a baker now")
    learn_facts(persona)
    assert summary_of(persona) == ""
