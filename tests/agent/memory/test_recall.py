from datetime import date
from statistics import mean

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from agent.memory.index.vectors import VectorIndex
from agent.memory.literal_search import find
from agent.memory.recall import Memory
from tests.agent.memory.helpers import LANGUAGES, FakeEmbedder, add, load_language, recall_at, said, small_talk


def texts(memory, query, k=10, **options):
    return [hit.message.text for hit in memory.search(query, k, **options)]


def apart(*messages):
    return [line for message in messages for line in (message, *small_talk(40))]


def test_an_empty_chat_and_unknown_words_find_nothing(store):
    memory = Memory(store)
    assert memory.search("anything") == []
    add(store, "the kettle broke")
    assert memory.search("submarine") == memory.search("") == []


def test_the_answer_is_found_by_the_question_before_it(store):
    add(store, *small_talk(40), said("what is your favourite colour?", mine=True), "teal", *small_talk(40))
    assert texts(Memory(store), "Nora's favourite colour", 1) == ["teal"]


def test_a_name_picks_the_speaker(store):
    add(store, *apart(said("I bought a red bike"), said("I bought a blue bike", mine=True)))
    memory = Memory(store)
    for name in ("Nora", "nora vale", "Norah"):
        assert texts(memory, f"Which bike did {name} buy?", 1) == ["I bought a red bike"]
    assert texts(memory, "Tom's bike", 1) == ["I bought a blue bike"]
    assert texts(memory, "what bike do you have?", 1, asked_by_user=True) == ["I bought a red bike"]
    assert texts(memory, "do you remember my bike?", 1, asked_by_user=True) == ["I bought a blue bike"]


def test_a_nickname_is_learned_from_greetings(store):
    hello = [said("Hi Bunny!", mine=True), said("hey, bunny", mine=True)]
    add(store, *apart(*hello, said("I bought a red bike"), said("I bought a blue bike", mine=True)))
    assert texts(Memory(store), "Bunny's bike", 1) == ["I bought a red bike"]


def test_somebody_with_a_similar_name_is_still_searched_for(store):
    add(store, *apart(said("Cora came by", mine=True)))
    assert texts(Memory(store), "Who is Cora?", 1) == ["Cora came by"]


def test_a_date_picks_the_days(store):
    for month, dish in ((1, "soup"), (3, "curry"), (8, "rice")):
        at = f"2023-{month:02}-05 12:00:00"
        add(store, said(f"I cooked {dish}", at=at), *small_talk(30, at))
    memory = Memory(store)
    assert texts(memory, "what did you cook last March?", 1, today=date(2023, 12, 1)) == ["I cooked curry"]
    [hit] = memory.search("what happened on 5 January?", 1)
    assert (hit.message.text, hit.coverage) == ("I cooked soup", 1)


def test_a_date_outside_the_chat_is_searched_as_words(store):
    add(store, *apart("we moved in 1998"))
    assert texts(Memory(store), "what was in 1998?", 1) == ["we moved in 1998"]


def test_a_follow_up_takes_its_subject_from_the_context(store):
    add(store, *apart("the ferry broke down", "my cat's name is Pip", "my neighbour's name is Olaf"))
    memory = Memory(store)
    sequel = texts(memory, "and then?", 3, context=["remember the ferry?", "oh yes"])
    assert set(sequel) == {"the ferry broke down", "chatter 0", "chatter 1"}
    assert texts(memory, "what's his name?", 1, context=["you have a cat"]) == ["my cat's name is Pip"]
    assert texts(memory, "how is the neighbour?", 1, context=["the ferry broke"]) == ["my neighbour's name is Olaf"]


def test_a_follow_up_is_not_answered_by_its_subject_alone(store):
    add(store, *apart("aunt Greta knits woollen socks", "the trip was fun"))
    memory = Memory(store)
    assert memory.search("did she die?", context=["aunt Greta knits woollen socks"])[0].coverage == 0
    assert memory.search("remember that trip?", context=["aunt Greta knits"])[0].coverage == pytest.approx(1)


def test_nothing_after_the_cut_off_is_found_or_counted(store):
    add(store, said("a violin", at=None), "violin lessons", said("violin concert", at="2024-01-01 00:00:00"))
    hits = Memory(store).search("violin concert", until="2023-12-31 23:59:59")
    assert {hit.message.text for hit in hits} == {"a violin", "violin lessons"}
    assert all(hit.coverage < 0.5 for hit in hits)


def test_real_and_simulated_stay_apart(store):
    add(store, "a real picnic")
    memory = Memory(store)
    assert texts(memory, "picnic", simulated=True) == []
    store.messages.append_simulated([said("an invented picnic")])
    assert texts(memory, "picnic") == ["a real picnic"]
    assert texts(memory, "picnic", simulated=True) == ["an invented picnic"]


def test_coverage_says_how_much_of_the_question_was_found(store):
    add(store, *apart("our trip was lovely", "another trip"), "where was the wedding?", "in Porto")
    memory = Memory(store)
    assert memory.search("do you remember the wedding in Porto?")[0].coverage == pytest.approx(1)
    assert memory.search("do you remember our trip to Mongolia?")[0].coverage < 0.5
    assert memory.search("wedding")[0].similarity is None


def test_repeats_do_not_crowd_out_other_memories(store):
    add(store, *apart("the night train to the coast was cold and very slow"), *["good night"] * 20)
    assert len(set(texts(Memory(store), "night", 2))) == 2


def test_search_follows_edits_deletions_and_merges(store):
    first, second = add(store, "a plum", "a pear")
    memory = Memory(store)
    assert texts(memory, "plum", 1) == ["a plum"]
    first.text = "a quince"
    store.messages.update(first)
    store.messages.delete([second.key])
    add(store, said("an older pear", at="2020-01-01 10:00:00"), position=-5)
    assert texts(memory, "plum") == []
    assert texts(memory, "pear") == ["an older pear", "a quince"]


@pytest.mark.parametrize(
    ("query", "extra"),
    [
        ("moonlight", {"title": "Moonlight Sonata"}),
        ("beethoven", {"performer": "Beethoven"}),
        ("🦊", {"emoji": "🦊"}),
        ("lease", {"file": "lease_2023.pdf"}),
        ("umbrella", {"transcript": "bring an umbrella"}),
    ],
)
def test_media_are_found_by_what_describes_them(store, query, extra):
    [media, *_] = add(store, *apart(said("", kind="file", **extra)))
    assert Memory(store).search(query)[0].message.key == media.key
    assert find(store, query) == [media]


def test_vectors_find_what_words_miss_and_words_what_has_no_vector_yet(store):
    add(store, *apart("the puppy sleeps"))
    model = FakeEmbedder(synonyms={"puppi": "dog"})
    index = VectorIndex(store, model)
    memory = Memory(store, model, index)
    assert memory.search("dog") == []
    index.catch_up()
    hit = memory.search("dog")[0]
    assert (hit.message.text, hit.coverage) == ("the puppy sleeps", 0)
    assert hit.similarity > 0.5
    add(store, "a new trombone")
    hit = memory.search("trombone")[0]
    assert (hit.message.text, hit.similarity) == ("a new trombone", None)
    index.close()


@pytest.mark.parametrize("language", LANGUAGES)
def test_inflected_and_variant_spellings_are_recalled(tmp_path, language):
    store, questions = load_language(language, tmp_path / language)
    with store:
        assert mean(recall_at(3, Memory(store), questions)) >= 0.75


def test_thai_is_found_without_spaces(store):
    add(store, *apart("พรุ่งนี้ไปเชียงใหม่นะ", "วันนี้กินข้าวผัด"))
    assert texts(Memory(store), "เชียงใหม่สวยไหม", 1) == ["พรุ่งนี้ไปเชียงใหม่นะ"]


@given(st.text(st.characters(), max_size=40))
@example('"tea" OR NEAR(a b) words:x* -y ^z \x00 \ud83d')
@example("999 years ago")
@example("0 January 1300, 99月99日")
@example("tea " * 5000)
@settings(deadline=None, max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_text_is_only_text(store, query):
    if not store.messages.count():
        add(store, "tea")
    memory = Memory(store)
    assert texts(memory, f"tea {query}", context=[query]) == ["tea"]
    assert len(find(store, query)) <= 1


def test_a_spanish_question_is_covered_by_its_content_words(store):
    add(store, *small_talk(40), "perdí mi bicicleta", *small_talk(40))
    (hit,) = Memory(store).search("¿dónde está la bicicleta de la que me has hablado?", 1)
    assert hit.message.text == "perdí mi bicicleta"
    assert Memory(store).search("¿y la bicicleta, dónde está? ¿son de ella?", 1)[0].coverage == pytest.approx(1)
