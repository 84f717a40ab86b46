import re
from contextlib import closing

import pytest

from agent.importing import swapping
from agent.importing.importer import import_files
from agent.importing.processed import save_processed
from agent.importing.swapping import swap_sides
from agent.importing.undo import undo_import
from agent.operations.steps.profile_updates import update_profile
from agent.profile.personality import ESTIMATE
from agent.profile.style import STYLE
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.storage.keys import NAME
from ingest.common.errors import Cancelled
from ingest.common.folders import PROJECT
from ingest.message import Message
from tests.agent.importing.desk import LINES, log, talk
from tests.agent.importing.test_merging import ALL, as_copy
from tests.agent.importing.test_recognition import RIGHT, sides, theirs
from tests.ingest.exports import MIRA, THEO, entry, export, save


@pytest.mark.parametrize(
    "flags", [{"me": "Theo", "into": "Theo"}, {"me": "Theo"}, {"partners": ["Mira"], "into": "Theo"}]
)
@pytest.mark.parametrize("form", [as_copy, log])
def test_importing_again_with_the_right_sides_swaps_them_and_undo_takes_that_back(desk, form, flags):
    wrong = desk.add(form(range(1, 8)))
    assert f"--into {wrong.id}" in wrong.warnings[0]
    before = desk.records()
    result = desk.add(form(ALL), **flags)
    assert (result.id, result.added, result.swapped) == (wrong.id, 3, True)
    assert (desk.texts(), sides(desk), desk.store.user_name) == (LINES, RIGHT, THEO[0])
    undo_import(desk.store)
    assert (desk.records(), desk.store.name, desk.store.user_name) == (before, THEO[0], MIRA[0])


def test_later_exports_of_either_side_follow_a_swap(desk):
    desk.add(theirs(range(5)))
    assert desk.add(theirs(range(5)), me="Theo", into="Theo").swapped
    for content in (theirs(range(7)), talk(range(8)), log(ALL)):
        assert not desk.add(content).swapped
    assert not desk.add(talk(ALL), me="Theo", into="Mira").swapped
    assert (desk.texts(), sides(desk)) == (LINES, RIGHT)
    header = save_processed(desk.store, desk.folder / "processed")[0].read_text("utf-8")
    assert '"partner_id":"41"' in header


def test_what_an_undo_brings_back_has_the_swapped_sides(desk):
    desk.add(log(range(1, 10)).replace("ferry", "FERRY"))
    desk.add(talk(ALL), into="Theo")
    swap_sides(desk.store)
    undo_import(desk.store)
    assert sides(desk) == (RIGHT[0], RIGHT[1][1:])


def test_a_cancelled_import_swaps_nothing(desk):
    def cancel(stage, done, total):
        if stage.startswith("Saving"):
            raise Cancelled

    desk.add(log(range(1, 8)))
    before = sides(desk)
    with pytest.raises(Cancelled):
        desk.add(log(ALL), me="Theo", into="Theo", report=cancel)
    assert sides(desk) == before


def test_the_simulated_chat_and_a_given_name_stay(desk):
    desk.add(log(range(1, 8)))
    desk.store.state[NAME] = "Mum"
    desk.store.messages.append_simulated([Message("", MIRA[0], True, "are you there")])
    history = desk.records()
    swap_sides(desk.store)
    assert desk.add(history, into="Mum").added == 0
    last = desk.store.messages.last()
    assert (desk.store.name, last.sender, last.mine, last.text) == ("Mum", THEO[0], True, "are you there")


@pytest.fixture
def session(tmp_path):
    with closing(Session.open(DataDir(tmp_path / "home"), owner=True)) as session:
        yield session


TOLD = [entry(1, "I live in Lisbon"), entry(2, "I WORK AS A NURSE!!!", THEO), entry(3, "my dog is called Biscuit")]


def learned(session, persona_id):
    assert update_profile(session, persona_id, with_model=False)
    persona = session.persona(persona_id)
    facts = [(fact.mine, fact.text) for fact in persona.store.facts.all()]
    corpus = [message.text for message in session.corpus(persona_id).theirs]
    return facts, corpus, persona.store.state[STYLE], persona.baseline, persona.store.state[ESTIMATE]["scores"]


def test_all_that_was_learned_follows_a_swap(session, tmp_path):
    path = save(tmp_path / "result.json", export(*TOLD))
    right, wrong = (each.id for each in import_files(session.personas, [path], partners=["Mira", "Theo"]))
    wanted = learned(session, right)
    assert wanted[0] and learned(session, wrong) != wanted
    swap_sides(session.personas.get(wrong))
    assert learned(session, wrong) == wanted


def test_an_import_that_changes_nothing_does_not_repeat_the_learning(session, tmp_path):
    def add(*entries):
        return import_files(session.personas, [save(tmp_path / "result.json", export(*entries))])[0]

    first, _ = add(*TOLD[:2]), add(TOLD[2])
    store = session.personas.get(first.id)
    assert update_profile(session, first.id, with_model=False)
    again = add(*TOLD[:2])
    assert not update_profile(session, first.id, with_model=False)
    for undone in (first, again):  # the second of them removes the messages
        undo_import(store, undone.import_key)
        assert update_profile(session, first.id, with_model=False)
    add(entry(3, "my dog is called Toffee"))
    assert update_profile(session, first.id, with_model=False)


def test_each_learned_value_that_a_swap_drops_is_still_stored_under_that_name():
    source = "".join(path.read_text("utf-8") for path in (PROJECT / "agent").rglob("*.py"))
    assert set(swapping._LEARNED) <= set(re.findall(r'Key\[.*\]\(\s*"(\w+)"', source))
