from contextlib import closing
from dataclasses import replace
from threading import Event

import pytest

from agent.llm.builtin import BuiltinProvider
from agent.llm.engine import finish
from agent.llm.provider import Prompt, Turn
from agent.llm.server import Server
from agent.storage.personas import Personas
from agent.storage.purging import purge
from ingest.message import Message
from tests.agent.llm.tiny import cached_tokens, tiny_gguf
from tests.locking import lock_empty

GO = Event()
PROMPT = Prompt("the cat sat " * 60, [Turn("user", "the mat")], max_tokens=5, temperature=0, lasting=True)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return tiny_gguf(tmp_path_factory.mktemp("tiny"))[0]


@pytest.fixture
def model(tiny, tmp_path):
    (tmp_path / "данные").mkdir()
    with closing(BuiltinProvider(Server(tiny, 1, prompts=tmp_path / "данные" / "prompts"), "tiny", False)) as model:
        yield model


def kept(model):
    return list(model.engine.server.prompts.glob("*"))


def test_a_prompt_outlasts_the_process_and_a_torn_one_is_read_again(model, monkeypatch):
    cached = cached_tokens(model, monkeypatch)
    model.read(PROMPT, GO)
    answer = finish(model.reply(PROMPT, GO))
    model.close()
    assert model.has_read(PROMPT) and not model.has_read(replace(PROMPT, system="Be Ann."))
    assert finish(model.reply(PROMPT, GO)) == answer
    assert cached[-1] > 180

    model.close()
    [file] = kept(model)
    file.write_bytes(file.read_bytes()[:5000])
    model.read(replace(PROMPT, lasting=False), GO)
    assert (cached[-1], kept(model)) == (0, [])
    assert finish(model.reply(PROMPT, GO)) == answer


def test_a_draft_is_not_kept_and_old_prompts_make_room(model):
    model.read(replace(PROMPT, lasting=False), GO)
    assert kept(model) == []
    for number in range(5):
        model.read(replace(PROMPT, system=f"{number} {PROMPT.system}"), GO)
    assert len(kept(model)) == 3


def test_nothing_is_kept_under_a_passcode(model):
    lock_empty(model.engine.server.prompts.parent)
    model.read(PROMPT, GO)
    assert not model.engine.server.prompts.exists()


@pytest.mark.parametrize("ending", ["delete", "purge", "erase"])
def test_whatever_deletes_words_removes_the_kept_prompts(model, ending):
    with closing(Personas(model.engine.server.prompts.parent / "personas")) as personas:
        with personas.creating("Ann", "Bob") as made:
            pass
        store = personas.get(made.id)
        [message] = store.messages.append_simulated([Message("1", "Bob", True, "the mat")])
        model.read(PROMPT, GO)
        assert kept(model)
        if ending == "delete":
            store.messages.delete([message.key])
        elif ending == "purge":
            purge(store.database)
        else:
            personas.erase(store.id)
    assert kept(model) == []
