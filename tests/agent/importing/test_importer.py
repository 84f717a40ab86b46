import os
import shutil

import pytest

from agent.importing import writer
from agent.importing.importer import import_files
from agent.importing.processed import processed_files, save_processed
from agent.importing.undo import recover_imports, undo_import
from agent.importing.writer import batches
from agent.storage.keys import NAME
from ingest.common.errors import Cancelled, UserError
from ingest.data import normalise
from ingest.message import Message
from tests.agent.importing.desk import LINES, Desk, log, talk
from tests.ingest.exports import OLGA, THEO, account, entry, export, save


def chat_on(desk):
    said = [Message("", "Theo Park", True, "are you there"), Message("", "Mira Voss", False, "here")]
    said[1].extra["generated"] = True
    desk.store.messages.append_simulated(said)


def found_by(desk, word):
    return desk.store.database.value("SELECT count(*) FROM keywords WHERE keywords MATCH ?", (word,))


def test_a_chat_becomes_a_persona(desk):
    result = desk.add(talk(range(10)))
    assert (result.name, result.messages, result.added, result.created) == ("Mira Voss", 10, 10, True)
    assert (desk.store.user_name, desk.texts(), found_by(desk, "umbrella")) == ("Theo Park", LINES, 2)


def test_a_renamed_contact_is_known_by_id_and_a_namesake_is_not(desk):
    first = desk.add(talk([0, 1]))
    assert desk.add(export(entry(5, by=("Mum", "user41")), name="Mum")).id == first.id
    assert desk.add(export(entry(6, by=("Mira Voss", "user77")), id=77)).id != first.id


def test_files_that_only_share_made_up_ids_stay_apart(desk):
    first = desk.add(talk([0, 1]))
    assert desk.add(export(entry(0, "other words", ("Ida", "user41")), name="Ida")).id != first.id


def test_a_first_name_alone_merges_nothing_and_a_guess_is_said(desk):
    first = desk.add(talk([0, 1]))
    result = desk.paste("Mira: new shoes\nT: nice")
    assert result.id != first.id
    assert "Mira was taken for the other person" in result.warnings[0]


def test_each_chosen_member_of_a_group_gets_only_their_own_words(desk):
    group = export(entry(1, "a"), entry(2, "b", THEO), entry(3, "c", OLGA), name="Choir", type="private_group")
    path = save(desk.folder / "g.json", account(group))
    results = import_files(desk.personas, [path], partners=["Mira", "Olga", "Theo"])
    assert [[m.mine for m in desk.personas.get(result.id).messages.all()] for result in results] == [
        [False, True, None],
        [None, True, False],
        [None, False, None],
    ]


def test_several_people_are_not_poured_into_one_persona(desk):
    desk.add(talk([0]))
    with pytest.raises(UserError, match="--partner"):
        desk.add(account(talk([2]), export(entry(3, by=OLGA), name="Olga", id=63)), into="Mira")


def test_media_is_copied_once_and_outlives_the_export(desk):
    photos = [entry(n, "", photo=f"photos/{n}.jpg") for n in (1, 2, 3)]
    for number in (1, 2):
        save(desk.folder / f"in/photos/{number}.jpg", b"same picture")
    result = desk.add(export(*photos))
    first, second, third = desk.records()
    assert first["path"] == second["path"]
    assert (third["file"], "path" in third, "3.jpg" in result.warnings[0]) == ("3.jpg", False, True)
    save(desk.folder / "in/photos/3.jpg", b"found later")
    assert desk.add(export(*photos)).added == 0
    shutil.rmtree(desk.folder / "in")
    kept = [(desk.store.folder / record["path"]).read_bytes() for record in desk.records()]
    assert kept == [b"same picture", b"same picture", b"found later"]
    undo_import(desk.store)
    assert [path.read_bytes() for path in desk.store.folder.rglob("*.jpg")] == [b"same picture"]


def test_growth_and_undo_leave_the_simulated_chat_alone(desk):
    desk.add(talk(range(7, 10)))
    desk.paste(log([0, 1, 2]).upper(), into="Mira")
    chat_on(desk)
    before = desk.records()
    desk.add(talk(range(10)))
    assert desk.texts() == [*LINES, "are you there", "here"]
    undone = undo_import(desk.store)
    assert (undone.removed, undone.restored, desk.records(), found_by(desk, "harbour")) == (4, 3, before, 0)


def test_undoing_an_earlier_import_keeps_what_a_later_one_holds(desk):
    first = desk.add(talk(range(6)))
    desk.add(talk(range(4, 10)))
    undo_import(desk.store, first.import_key)
    assert desk.texts() == LINES[4:]
    assert (undo_import(desk.store).messages, desk.store.imports.finished()) == (0, [])
    with pytest.raises(UserError, match="no such import"):
        undo_import(desk.store)
    assert desk.add(talk([0])).id == first.id


def test_a_replaced_text_returns_when_the_last_import_that_holds_the_new_one_is_undone(desk):
    desk.add(export(entry(1, "six")))
    second = desk.add(export(entry(1, "seven")))
    desk.add(export(entry(1, "seven")))
    undo_import(desk.store, second.import_key)
    assert desk.texts() == ["seven"]
    undo_import(desk.store)
    assert desk.texts() == ["six"]


@pytest.mark.parametrize("existing", [False, True])
def test_cancelling_at_any_point_leaves_nothing(desk, monkeypatch, existing):
    monkeypatch.setattr(writer, "batches", lambda items, size=0: batches(items, 3))
    if existing:
        desk.add(log([4, 5, 6]).upper())
    before = desk.records() if existing else None
    for allowed in range(100):
        calls = iter(range(allowed))

        def report(stage, done, total, calls=calls):
            if next(calls, None) is None:
                raise Cancelled

        try:
            desk.add(talk(range(10)), report=report)
            break
        except Cancelled:
            if existing:
                assert (desk.records(), len(desk.store.imports.all())) == (before, 1)
            else:
                assert list(desk.personas.folder.glob("*")) == []
    assert allowed > 4 and desk.texts() == LINES


def test_an_import_that_was_killed_is_taken_back_at_the_next_start(desk):
    desk.add(talk([0]))
    desk.store.imports.reopen(desk.add(talk([1])).import_key)
    recover_imports(desk.personas)
    assert desk.texts() == LINES[:1]


def test_a_history_imports_again_with_its_simulated_part(desk, tmp_path):
    desk.add(talk(range(4)))
    chat_on(desk)
    history = desk.records()
    assert desk.add(history).added == 0
    other = Desk(tmp_path / "other")
    other.add(history)
    assert other.records() == history
    assert [message.text for message in other.store.messages.simulated(9)] == ["are you there", "here"]
    other.personas.close()


def test_processed_files_hold_the_real_chat_and_go_with_the_persona(desk):
    folder = desk.folder / "processed"
    desk.add(talk(range(4)))
    chat_on(desk)
    save_processed(desk.store, folder)
    desk.store.state[NAME] = "Mum"
    paths = save_processed(desk.store, folder)
    assert sorted(folder.iterdir()) == sorted(paths)
    assert "are you there" not in paths[0].read_text("utf-8")
    assert [import_files(desk.personas, [path])[0].added for path in paths] == [0, 0]
    normalise([desk.folder / "in"], desk.folder)
    (others,) = normalise([save(desk.folder / "o.json", export(entry(1, by=OLGA), name="Olga", id=63))], desk.folder)
    assert set(folder.iterdir()) - set(processed_files(folder, desk.store.id, desk.store)) == set(others.paths)


def test_media_is_flushed_and_importing_again_mends_a_copy(desk, monkeypatch):
    flushed = set()
    monkeypatch.setattr(os, "fsync", lambda handle: flushed.add(os.fstat(handle).st_ino))
    for content in (b"the", b"the pier", b"the pier"):  # cut off in its export, whole, and after damage
        save(desk.folder / "in/photos/1.jpg", content)
        flushed.clear()
        desk.add(export(entry(1, "", photo="photos/1.jpg")))
        copy = desk.store.folder / desk.records()[0]["path"]
        assert (copy.read_bytes(), copy.stat().st_ino in flushed) == (content, True)
        if content == b"the pier":
            copy.write_bytes(b"")
