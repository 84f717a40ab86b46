import pytest

from agent.memory.literal_search import find
from tests.agent.memory.helpers import add, said


@pytest.mark.parametrize("text", ["running", "happiness", "Москвой", "щенок", "کتاب‌هایم", "我去北京"])
def test_a_word_is_found_while_it_is_being_typed(store, text):
    add(store, text, "other")
    missed = [text[:end] for end in range(1, len(text) + 1) if len(find(store, text[:end])) != 1]
    assert missed == []


def test_every_word_must_be_there_and_the_newest_comes_first(store):
    add(store, "green tea", "black tea", "steam, green")
    add(store, "old green tea", position=-1)
    store.messages.append_simulated([said("Tea, GREEN!")])
    assert [message.text for message in find(store, "tea gre")] == ["Tea, GREEN!", "green tea", "old green tea"]
    assert len(find(store, "tea", limit=2)) == 2


@pytest.mark.parametrize(
    ("query", "wanted"),
    [("москву", ["в Москве"]), ("北京", ["去北京"]), (")))", ["ok)))"]), ("%", []), (" ", []), ("tea OR ok", [])],
)
def test_forms_phrases_and_punctuation(store, query, wanted):
    add(store, "в Москве", "去北京", "京北", "ok)))", "tea")
    assert [message.text for message in find(store, query)] == wanted
