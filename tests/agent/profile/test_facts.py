import json
from datetime import date, datetime, timedelta
from threading import Event

import pytest

from agent.chat.live_chat import LiveChat
from agent.persona.profile import Care
from agent.profile.facts.extraction import FACTS_READ, ask_for_facts, learn_facts
from agent.profile.facts.known import add_fact, correct_fact, delete_fact, facts_of, relevant_facts
from agent.profile.facts.statements import statements
from ingest.common.errors import UserError
from tests.agent.profile.people import Scripted, add_real, add_talk, lines

YEAR = timedelta(days=365)
STATED = {
    "home": ["I live in Leeds", "we moved to Porto!", "Я живу в Казани", "تو شیراز زندگی می‌کنم", "我住在成都"],
    "origin": ["I’m from Cork", "я родилась в Омске", "من اهل تبریز هستم", "我老家在湖南"],
    "work": ["I'm a nurse", "I work at the post office", "я работаю врачом", "توی یه بانک کار می کنم", "我在银行工作"],
    "skill": ["I used to play the cello", "я играю на гитаре"],
    "study": ["I'm in college now", "я учусь в консерватории"],
    "birthday": ["my birthday is on 4 May", "у меня день рождения 4 мая", "تولدم ۵ مهره", "我的生日是五月四日"],
    "allergy": ["I'm allergic to nuts", "у меня аллергия на орехи", "به گردو حساسیت دارم", "我对花生过敏"],
    "relative": ["my sister Nora is here", "моего кота зовут Барсик", "اسم گربه‌ام پیشیه", "我的猫叫团子"],
    "favourite": ["My favourite soup is borscht", "мой любимый цвет — синий", "غذای مورد علاقه‌ام قیمه است"],
    "taste": ["I hate olives", "I am a big fan of jazz", "я обожаю малину", "از کرفس متنفرم", "我很喜欢爬山"],
}  # fmt: skip
NOT_STATED = [
    "I love you", "i love himmm", "I love it when it rains", "do I live in Leeds?", "if I moved to Rome I'd be fat",
    "I don't live in Leeds", "I work at 9", "my sister wanted yeast", 'she wrote "I live in Leeds"', "I live in hope",
    "я люблю тебя", "я очень люблю тебя", "если я перееду в Казань", "я работаю в субботу", "я живу в ожидании",
    "من عاشق تو هستم", "کاش تو شیراز زندگی میکردم", "我很喜欢你", "我妈妈叫我吃饭", "你住在成都吗",
]  # fmt: skip


def texts(facts):
    return [fact.text for fact in facts]


def learned(persona, *said, **when):
    messages = add_real(persona, lines(*said, **when))
    learn_facts(persona)
    return messages


@pytest.mark.parametrize(("topic", "text"), [(topic, text) for topic in STATED for text in STATED[topic]])
def test_a_plain_statement_is_found(topic, text):
    assert [found.topic.partition(":")[0] for found in statements(text)] == [topic]


@pytest.mark.parametrize("text", NOT_STATED)
def test_other_talk_is_not(text):
    assert not list(statements(text))


def test_the_index_finds_every_statement_in_a_long_chat(persona):
    stated = [text for each in STATED.values() for text in each]
    learned(persona, *stated, *["so anyway"] * 1100)
    assert {row.text for row in persona.store.facts.all()} == set(stated)


def test_the_newer_supersedes_unless_cut_off(persona):
    old, new, _ = learned(persona, "I live in Leeds", "Guess what. I moved to York!", "> I live in Bath", step=YEAR)
    assert [(f.mine, f.text, f.sources) for f in facts_of(persona)][1:] == [(False, "I moved to York!", (new.id,))]
    persona.as_of = date(2022, 6, 1)
    add_talk(persona, "> I work as a baker")
    learn_facts(persona)
    assert texts(facts_of(persona)) == ["I work as a baker", old.text]
    assert facts_of(persona)[1].sentence("Ann", "Sam") == 'Ann wrote on 1 March 2022: "I live in Leeds"'


def test_generated_and_forwarded_text_teach_nothing(persona):
    forwarded = lines("I live in Rome")
    forwarded[0].extra["forwarded_from"] = "Someone"
    add_real(persona, forwarded)
    add_talk(persona, "I live in Paris")
    learn_facts(persona)
    assert facts_of(persona) == []


def test_a_deleted_fact_stays_away_and_keeps_no_words(persona):
    learned(persona, "I live in Leeds", "I moved to York")
    delete_fact(persona, facts_of(persona)[0].key)
    del persona.store.state[FACTS_READ]
    learned(persona, "I moved to York!!", step=YEAR)
    assert facts_of(persona) == []
    assert "York" not in repr(persona.store.facts.all())


def test_a_correction_wins_and_outlives_its_source(persona):
    (source,) = learned(persona, "I live in Leeds")
    correct_fact(persona, facts_of(persona)[0].key, "Lived just outside Leeds")
    persona.store.messages.delete([source.key])
    assert [(fact.text, fact.origin) for fact in facts_of(persona)] == [("Lived just outside Leeds", "user")]


@pytest.mark.parametrize(
    ("first", "second", "question"),
    [
        ("My son is called Tom", "My son is called Ben", "what is my son called?"),
        ("My mother is called Ann", "My mother is called Eve", "what is my mother called?"),
        ("I live in Bath", "I live in Hull", "where do I live?"),
        ("I play the piano", "I gave up the piano", "do I play the piano?"),
        ("Я работаю врачом", "Я работаю учителем", "кем я работаю?"),
        ("من در تهران زندگی میکنم", "من در شیراز زندگی میکنم", "من کجا زندگی میکنم؟"),
    ],
)
def test_what_was_typed_stays_until_it_is_removed(persona, first, second, question):
    add_fact(persona, first, mine=True)
    key = add_fact(persona, second, mine=True)
    assert texts(facts_of(persona)) == [second, first]
    assert set(texts(relevant_facts(persona, question, 4))) == {first, second}
    delete_fact(persona, key)
    LiveChat(persona.store).send(second.replace("Hull", "York"))
    learn_facts(persona)
    assert first in texts(facts_of(persona))


def test_the_later_word_wins_though_the_clock_was_set_back(persona):
    noon, hour = datetime(2024, 10, 27, 12), timedelta(hours=1)
    add_real(persona, lines("> I live in Leeds", "> I live in Derby", start=noon, step=-hour))
    learn_facts(persona)
    assert texts(facts_of(persona)) == ["I live in Derby"]
    add_talk(persona, "> I live in Bath", "> I live in Hull", start=noon - 5 * hour, step=-hour)
    learn_facts(persona)
    assert texts(facts_of(persona)) == ["I live in Hull"]
    add_talk(persona, "> I live in York", start=datetime.now() + 9 * hour)
    learn_facts(persona)
    add_fact(persona, "I live in Ely", mine=True)
    assert texts(facts_of(persona)) == ["I live in Ely"]


def test_a_message_imported_later_takes_its_place_by_its_date(persona):
    add_talk(persona, "> I live in Bath", start=datetime(2023, 1, 1))
    for year, said, holds in ((2022, "I live in Leeds", "I live in Bath"), (2024, "I live in Ely", "I live in Ely")):
        add_real(persona, lines(f"> {said}", start=datetime(year, 1, 1)))
        learn_facts(persona)
        assert texts(facts_of(persona)) == [holds]


def test_facts_follow_edits_and_deletions_but_not_reactions(persona):
    chat = LiveChat(persona.store)
    sent = chat.send("I live in Bath")
    learn_facts(persona)
    chat.react(sent.id, "👍")
    learn_facts(persona)
    assert len(persona.store.facts.all()) == 1
    chat.edit(sent.id, "I live in Hull")
    assert facts_of(persona) == []
    learn_facts(persona)
    assert texts(facts_of(persona)) == ["I live in Hull"]
    chat.delete(sent.id)
    assert persona.store.facts.all() == []


def test_swapped_sides_are_read_again(persona):
    learned(persona, "I live in Leeds")
    persona.store.database.run("UPDATE messages SET mine = NOT mine")
    learn_facts(persona)
    assert [fact.mine for fact in facts_of(persona)] == [True]


def test_relevant_facts_follow_the_topic_the_side_and_care(persona):
    learned(persona, "I moved to York", "> I live in Bath", "I hate olives", "я работаю врачом")
    add_fact(persona, "Kept bees for years", mine=False)
    assert texts(relevant_facts(persona, "where do you live?", 1)) == ["I moved to York"]
    assert texts(relevant_facts(persona, "where do I live?", 1)) == ["I live in Bath"]
    assert texts(relevant_facts(persona, "кем ты работаешь?", 3)) == ["я работаю врачом"]
    assert texts(relevant_facts(persona, "how are the bees", 3)) == ["Kept bees for years"]
    assert relevant_facts(persona, "good morning", 3) == []
    persona.care = Care(avoid=("olive",))
    assert relevant_facts(persona, "want some olives?", 3) == []


def test_bad_edits_are_refused_in_words(persona):
    for wrong in (lambda: add_fact(persona, " ", False), lambda: add_fact(persona, "a" * 999, False)):
        with pytest.raises(UserError, match="one short sentence"):
            wrong()
    with pytest.raises(UserError, match="no longer there"):
        delete_fact(persona, 7)


def test_a_model_must_back_each_fact(persona):
    source, *_ = messages = add_real(persona, lines("Been keeping bees on the roof, never had a goat"))
    claims = [
        {"message": 1, "quote": "keeping bees on the roof", "topic": "bees", "fact": "Ann keeps bees on the roof."},
        {"message": 1, "quote": "keeping bees on the roof", "topic": "a", "fact": "Ann keeps bees on a roof in Kiel."},
        {"message": 1, "quote": "I have cancer", "topic": "b", "fact": "Ann keeps bees."},
        {"message": 1, "quote": "never had a goat", "topic": "c", "fact": "Ann had a goat."},
        {"message": 9, "quote": "keeping bees", "topic": "d", "fact": "Ann keeps bees."},
    ]
    model = Scripted({"lasting facts": "Sure:\n" + "\n".join(map(json.dumps, claims)) + '\n{"message": 1, "quo'})
    messages += add_talk(persona, "I secretly train falcons")
    ask_for_facts(persona, messages, model, Event())
    assert [(f.text, f.sources, f.origin) for f in facts_of(persona)] == [(claims[0]["fact"], (source.id,), "model")]
    assert "falcons" not in model.sent()
    delete_fact(persona, facts_of(persona)[0].key)
    ask_for_facts(persona, messages, model, Event())
    assert facts_of(persona) == []
