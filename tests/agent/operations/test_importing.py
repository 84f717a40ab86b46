from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from threading import Event

import pytest

from agent.importing.importer import import_files
from agent.operations.importing import ImportChats, ImportInteractively, Pick, UndoImport
from agent.operations.upkeep import Recover
from agent.session import Session
from agent.storage.data_dir import DataDir
from ingest.common.errors import Cancelled, UserError
from tests.agent.importing.desk import LINES, log, talk
from tests.agent.importing.test_recognition import theirs
from tests.agent.operations.running import run
from tests.ingest.exports import save


@pytest.fixture
def session(tmp_path):
    with closing(Session.open(DataDir(tmp_path / "home"), owner=True)) as session:
        yield session


def take_first(survey):
    return [Pick(0, survey.chats[0].me, survey.chats[0].partner)]


def test_an_undo_during_an_import_takes_nothing_that_the_import_holds(session, tmp_path):
    [first] = import_files(session.personas, [save(tmp_path / "first.json", talk(range(6)))])
    undos = []
    with ThreadPoolExecutor() as threads:

        def undo_meanwhile(stage, done, total):
            if stage.startswith("Saving") and not undos:
                undos.append(threads.submit(run, UndoImport(first.id, first.import_key), session))
                wait(undos, 0.3)

        source = ImportInteractively([save(tmp_path / "second.json", talk(range(10)))])
        run(source, session, report=undo_meanwhile, ask=take_first)
    assert [message.text for message in session.personas.get(first.id).messages.all()] == LINES
    assert undos[0].result().removed == 0


@pytest.mark.parametrize(
    "content",
    [log(range(1, 10)), "Wren: are you up\nMira Voss: just about", "Ann: hello\nBo: hi", theirs(range(10))],
    ids=["known chat", "known name", "strangers", "their export"],
)
def test_the_sheet_offers_the_partner_that_the_command_line_takes(tmp_path, content):
    first, second = save(tmp_path / "first.json", talk(range(6))), save(tmp_path / "second", content)
    outcomes, offered = [], []
    for front in ("window", "command line"):
        with closing(Session.open(DataDir(tmp_path / front), owner=True)) as session:
            import_files(session.personas, [first])
            if front == "window":
                operation = ImportInteractively([second])
                run(operation, session, ask=lambda s: offered.append(s.chats[0].partner) or take_first(s))
            else:
                assert import_files(session.personas, [second])[0].name == offered[0].name
            stores = session.personas.all()
            outcomes.append(sorted((s.name, [(m.mine, m.text) for m in s.messages.all()]) for s in stores))
    assert outcomes[0] == outcomes[1]


def test_an_operation_that_waits_its_turn_can_be_cancelled(session):
    (stop := Event()).set()
    with session.home.changing_history.held(), pytest.raises(Cancelled):
        run(Recover(), session, stop=stop)


def test_chats_with_several_people_are_never_poured_into_one_persona(session, tmp_path):
    [first] = import_files(session.personas, [save(tmp_path / "first.json", talk(range(6)))])
    line = "[0{}/02/2024, 10:00:00] {}: {}\n".format
    boris, clara, more = (
        save(tmp_path / f"{day}.txt", line(day, "Sam", "are you up") + line(day, name, f"just about, on day {day}"))
        for day, name in enumerate(("Boris", "Clara", "boris"), 1)
    )
    with pytest.raises(UserError, match="several people"):
        run(ImportChats([boris, clara], me="Sam", into=first.id), session)
    assert session.personas.get(first.id).messages.count() == 6
    assert run(ImportChats([boris, more], me="Sam", into=first.id), session)[0].messages == 10


def test_an_undo_has_succeeded_even_if_the_processed_copies_cannot_be_written(session, tmp_path, monkeypatch):
    def fail(store, folder):
        raise UserError("The disk is full.")

    for count in (6, 10):
        [imported] = import_files(session.personas, [save(tmp_path / f"{count}.json", talk(range(count)))])
    monkeypatch.setattr("agent.importing.processed.save_processed", fail)
    warnings = []
    undone = run(UndoImport(imported.id), session, warn=warnings.append)
    assert (undone.messages, undone.backup.exists(), warnings) == (6, True, ["The disk is full."])
