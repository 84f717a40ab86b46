from dataclasses import replace
from datetime import date

import pytest

from agent.importing.undo import undo_import
from agent.llm.adapters.stored import Adapters
from agent.llm.catalogue import SMOL_3B, SMOL_135M
from agent.operations.steps import erasing
from agent.settings import Settings
from agent.storage.put_away import Days, PutAway
from ingest.common.errors import UserError
from tests.agent.training.school import SMOL, adopt, made_up_export, outcome_of
from tests.ui.cli.shell import Shell


@pytest.fixture
def persona(school):
    return school.enrol()


def in_use(persona, **settings):
    return Adapters(persona).in_use(Settings(**{"model": SMOL.name} | settings))


def test_going_back_leads_to_the_voice_that_was_replaced(persona):
    adapters = Adapters(persona)
    adopt(persona)
    second, third = adopt(persona), adopt(persona)
    assert in_use(persona) == third
    assert {path.name for path in adapters.folder.glob("*.gguf")} == {second.file, third.file}
    adapters.go_back()
    assert in_use(persona) == second
    adapters.go_back(False)
    assert in_use(persona) == third


def test_a_result_that_lost_changes_nothing_but_is_kept_to_be_seen(persona):
    first = adopt(persona)
    Adapters(persona).save_outcome(outcome_of("no better"))
    assert (in_use(persona), Adapters(persona).index().outcome) == (first, outcome_of("no better"))


def test_a_later_choice_of_model_or_provider_wins(persona):
    adopt(persona)
    assert in_use(persona, model=SMOL.name)
    assert not in_use(persona, model=SMOL_135M.name)
    assert not in_use(persona, provider="openai")


def test_a_voice_on_a_base_too_small_for_sense_writes_only_while_that_is_chosen(persona):
    adopt(persona)
    assert not in_use(persona, model="")
    adopt(persona, SMOL_3B.name)
    assert in_use(persona, model="").model == SMOL_3B.name


def test_a_voice_from_an_earlier_prompt_is_kept_and_rests(persona, capsys):
    old = adopt(persona, SMOL_3B.name, prompt=1)
    assert (in_use(persona, model=""), Adapters(persona).index().chosen) == (None, old)
    assert "run `train` to learn it again" in Shell(capsys).call("voice", persona.id)[1]


def test_a_voice_rests_once_it_knows_more_than_the_persona_may(school, persona):
    school.enrol(made_up_export(days=3, first_day=40))
    adopt(persona)
    persona.as_of = date(2022, 3, 10)
    assert not in_use(persona)
    persona.as_of = None
    assert in_use(persona)
    undo_import(persona.store)
    assert not in_use(persona)


def test_a_voice_from_messages_that_were_taken_back_displaces_nothing(persona):
    adapters, first = Adapters(persona), adopt(persona)
    with pytest.raises(UserError, match="taken back"):
        adapters.adopt(persona.store.folder / "new.gguf", replace(first, file="b.gguf", imports=[1, 2]), outcome_of())
    assert in_use(persona) == first


def test_more_messages_leave_it_in_use(school, persona):
    adopt(persona)
    school.enrol(made_up_export(days=3, first_day=40))
    assert in_use(persona)


@pytest.mark.parametrize("damage", ["", "[]", '{"adapters": [3]}', '{"adapters": []}', "\0\0"])
def test_a_damaged_index_means_no_voice(persona, damage):
    adopt(persona)
    (Adapters(persona).folder / "voices.json").write_text(damage)
    assert not in_use(persona)


def test_its_base_is_offered_for_download_where_it_is_missing(school, persona):
    school.set(model="")
    adopt(persona, SMOL_3B.name)
    assert school.session.models.offer("en", school.session.lora(persona.id)) == (SMOL_3B.name, SMOL_3B.size)


def test_erasing_the_persona_erases_the_adapter(school, persona):
    adopt(persona)
    erasing.erase(school.session, persona.id)
    assert not [*school.home.folder.rglob("*.gguf"), *school.home.folder.rglob("voices.json")]


def test_the_voice_verb_shows_switches_and_forgets(persona, capsys):
    shell = Shell(capsys)
    assert "has no learned voice" in shell.failure("voice", persona.id, "--back")
    adopt(persona, SMOL_3B.name)
    assert "Before: It is very nice." in shell.call("voice", persona.id)[1]
    assert [shell.json("voice", persona.id, flag)["in_use"] for flag in ("--back", "--again")] == [False, True]
    forgotten = shell.json("voice", persona.id, "--forget")
    assert forgotten.pop("backup").endswith(".imissyou")
    assert forgotten == {"in_use": False, "model": None, "learn_again": False, "last_training": None}
    assert not Adapters(persona).folder.exists()


def test_a_voice_rests_while_days_that_it_learned_from_are_put_away(persona):
    adapters, messages = Adapters(persona), persona.store.messages.real(10_000)
    corpus = adopt(persona)
    day = date.fromisoformat(messages[0].timestamp[:10])
    persona.put_away = PutAway((Days(date(1990, 1, 1), date(1990, 12, 31)),))
    assert in_use(persona) == corpus
    persona.put_away = PutAway((Days(day, day),))
    assert in_use(persona) is None
    assert adapters.still_true(replace(corpus, put_away=persona.put_away.ranges))
    assert adapters.still_true(replace(corpus, first_time=messages[-1].timestamp))
    persona.put_away = PutAway()
    assert in_use(persona) == corpus
