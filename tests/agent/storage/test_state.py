from datetime import date

import pytest

from agent.chat.live_chat import LiveChat
from agent.persona.persona import Persona
from agent.persona.profile import Care
from agent.storage.database import Damaged
from agent.storage.put_away import Days, PutAway
from agent.storage.state import Key
from agent.storage.store import PersonaStore


@pytest.fixture
def store(tmp_path):
    with PersonaStore("p1", tmp_path) as store:
        yield store


def write(store, name, text):
    store.database.run("INSERT OR REPLACE INTO state VALUES (?, ?)", (name, text))


def written(store):
    return dict(store.database.rows("SELECT name, value FROM state"))


def test_a_default_is_not_shared_and_none_removes(store):
    tags, note = Key[list[str]]("tags", []), Key[str | None]("note", None)
    store.state[tags].append("lost")
    store.state[note] = "half a pair: \ud83d"
    assert (store.state[tags], store.state[note]) == ([], "half a pair: \ud83d")
    store.state[note] = None
    assert written(store) == {}


def test_a_value_of_another_shape_reads_as_the_default_unless_the_key_is_strict(store):
    write(store, "count", '{"a": 1}')
    assert store.state[Key[int]("count", 3)] == 3
    with pytest.raises(Damaged):
        store.state[Key[int]("count", 3, strict=True)]


def test_a_value_that_is_not_json_is_damage(store):
    write(store, "count", "{1")
    with pytest.raises(Damaged):
        store.state[Key[int]("count", 3)]


def test_values_are_written_as_every_release_wrote_them(store):
    persona, chat = Persona(store), LiveChat(store)
    persona.care = Care("mum", "died", ("the move",))
    persona.as_of = date(2024, 3, 1)
    persona.put_away = PutAway((Days.parse("2024-01-05..2024-01-09"),))
    chat.pinned, chat.draft = False, "hi"
    assert written(store) == {
        "care": '{"relation": "mum", "status": "died", "avoid": ["the move"], "real_words": false, "real_media": true}',
        "as_of": '"2024-03-01"',
        "put_away": '[["2024-01-05", "2024-01-09"]]',
        "pinned": "false",
        "draft": '"hi"',
    }
    assert store.messages.real_version() == (("2024-01-05", "2024-01-09"),)
    persona.as_of, persona.put_away, chat.draft = None, PutAway(), ""
    assert written(store).keys() == {"care", "pinned"}


def test_missing_and_unknown_fields_do_not_keep_a_persona_from_opening(store):
    write(store, "care", '{"status": "abroad", "pet": "cat"}')
    write(store, "look", '{"glasses": "round", "hair": 7}')
    write(store, "baseline", '{"trust": 99, "joy": null}')
    persona = Persona(store)
    assert (persona.care, persona.look.glasses, persona.baseline.trust) == (Care(status="abroad"), "round", 10)
