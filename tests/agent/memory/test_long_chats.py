"""What a turn or a keystroke costs must not follow the length of the chat. Work is counted, never timed."""

from types import SimpleNamespace

import pytest

from agent.memory import literal_search, recall
from agent.memory.recall import Memory
from agent.memory.scoring import Evidence
from agent.operations.search import SearchChats
from agent.persona.persona import Persona
from agent.profile.facts.extraction import learn_facts
from agent.profile.facts.known import add_fact, relevant_facts
from agent.storage.data_dir import DataDir
from tests.agent.memory.helpers import add, new_store, said
from tests.agent.operations.running import run
from tests.agent.storage.work import steps
from tests.benchmarks.made_up import chat_lines

LINES = chat_lines(3000)


@pytest.fixture(scope="module")
def long_chat(tmp_path_factory):
    with new_store(tmp_path_factory.mktemp("long")) as store:
        add(store, "the theatre in Porto was closed", "we were inviting everyone")
        days = (f"2023-{1 + number // 300:02}-{1 + number // 15 % 20:02} 12:00:00" for number in range(len(LINES)))
        add(
            store, *(said(line, number % 3 == 0, at) for number, (line, at) in enumerate(zip(LINES, days, strict=True)))
        )
        add(store, said("the theatre is far"), position=-1)
        yield store


@pytest.fixture
def rows_read(monkeypatch):
    """Starts noting the size of each list that a table's method returns."""

    def watch(table, name):
        sizes, method = [], getattr(table, name)
        monkeypatch.setattr(table, name, lambda *given: sizes.append(len(found := method(*given))) or found)
        return sizes

    return watch


@pytest.mark.parametrize("query", ["was the theatre in Porto closed?", "your mother's dog", "coffee on 5 March 2023"])
def test_scoring_only_around_the_leads_finds_the_same_best(long_chat, monkeypatch, query):
    memory = Memory(long_chat)
    whole = memory.search(query, 3, asked_by_user=True)
    monkeypatch.setattr(recall, "_LEADS", 20)
    scored = []
    score = Evidence._scores
    monkeypatch.setattr(
        Evidence, "_scores", lambda self, rows, wanted: scored.append(rows) or score(self, rows, wanted)
    )
    hits = memory.search(query, 3, asked_by_user=True)
    assert [hit.message for hit in hits] == [hit.message for hit in whole]
    assert [hit.coverage for hit in hits] == [hit.coverage for hit in whole]
    assert len(scored[0]) < len(LINES) / 3


def test_the_leads_keep_to_the_cut_off(long_chat, monkeypatch):
    monkeypatch.setattr(recall, "_LEADS", 20)
    memory = Memory(long_chat)
    hits = memory.search("love", until="2023-02-01 23:59:59")
    assert hits
    assert max(hit.message.timestamp for hit in hits) < "2023-02-02"
    assert memory.search("submarine") == []


def test_a_word_is_looked_up_once_also_across_turns(store, rows_read):
    add(store, "green tea", "black tea")
    memory = Memory(store)
    memory.search("tea")
    store.messages.append_simulated([said("more tea")])
    looked_up = rows_read(store.keywords, "holding")
    assert len(memory.search("tea")) == 2
    assert looked_up == []


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("theatre", ["the theatre in Porto was closed", "the theatre is far"]),
        ("the theatre i", ["the theatre in Porto was closed", "the theatre is far"]),
        ("inviti", ["we were inviting everyone"]),
    ],
)
def test_the_search_box_does_not_read_every_the_for_theatre(long_chat, rows_read, query, wanted):
    read = rows_read(long_chat.messages, "by_keys")
    assert [message.text for message in literal_search.find(long_chat, query)] == wanted
    assert sum(read) < 10


@pytest.mark.parametrize("query", ["t", "the", "i l", "the i you and of", "love t", "is"])
def test_the_search_boxes_shortcuts_change_no_result(long_chat, monkeypatch, query):
    found = literal_search.find(long_chat, query, 50)
    assert found
    monkeypatch.setattr(literal_search, "_LONG_CHAT", 0)
    monkeypatch.setattr("agent.storage.outline._MOST_SORTED", 0)
    assert literal_search.find(long_chat, query, 50) == found


def test_one_letter_is_not_looked_up_in_a_long_chat(long_chat, monkeypatch, rows_read):
    monkeypatch.setattr(literal_search, "_LONG_CHAT", 0)
    looked_up = rows_read(long_chat.keywords, "holding_each")
    assert len(literal_search.find(long_chat, "t", 50)) == 50
    assert looked_up == []


def test_searching_all_chats_loads_the_vectors_of_only_a_few(store, tmp_path):
    add(store, "tea")
    loaded, told = [], []
    session = SimpleNamespace(personas=dict.fromkeys("abcde", store), search=lambda each, *_: loaded.append(each) or [])
    session.home = DataDir(tmp_path / "home")
    run(SearchChats("tea", list("abcde")), session, tell=told.extend)
    assert [each for each, _ in told] == list("abcde")
    assert loaded == list("abc")


def test_a_turn_does_not_read_all_the_facts(store):
    add(store, *(f"I love {line.split()[-1].lower()}" for line in LINES[:400]), "I live in Porto")
    persona = Persona(store)
    learn_facts(persona)
    whole = steps(store, store.facts.all)
    assert [fact.text for fact in relevant_facts(persona, "where do you live?", 1)] == ["I live in Porto"]
    assert steps(store, lambda: relevant_facts(persona, "where do you live?", 1)) < whole / 10
    add_fact(persona, "I live in Braga", mine=False)
    assert [fact.text for fact in relevant_facts(persona, "where do you live?", 1)] == ["I live in Braga"]


def test_learning_a_fact_reads_only_those_that_bear_on_it(store, rows_read):
    add(store, *(f"I love {line.split()[-1].lower()}" for line in LINES[:50]))
    persona = Persona(store)
    learn_facts(persona)
    known = len(store.facts.all())
    store.messages.append_simulated([said("I live in Braga", mine=True)])
    read = rows_read(store.facts, "_select")
    learn_facts(persona)
    assert sum(read) == 0
    assert len(store.facts.all()) == known + 1 > 10
