from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from threading import Event
from types import SimpleNamespace

import pytest

from agent.importing.importer import import_files
from agent.operations import backups, importing
from agent.session import Session
from agent.storage.data_dir import DataDir
from ingest.common.errors import Cancelled
from ingest.common.progress import silent
from tests.agent.importing.desk import LINES, log, talk
from tests.agent.importing.test_recognition import theirs
from tests.ingest.exports import save


@pytest.fixture
def session(tmp_path):
    with closing(Session.open(DataDir(tmp_path / "home"), owner=True)) as session:
        yield session


def job(report=silent):
    def take_first(survey):
        return [importing.Pick(0, survey.chats[0].me, survey.chats[0].partner)]

    return SimpleNamespace(stop=Event(), report=report, ask=take_first, tell=lambda _: None)


def test_an_undo_during_an_import_takes_nothing_that_the_import_holds(session, tmp_path):
    [first] = import_files(session.personas, [save(tmp_path / "first.json", talk(range(6)))])
    undos = []
    with ThreadPoolExecutor() as threads:

        def undo_meanwhile(stage, done, total):
            if stage.startswith("Saving") and not undos:
                undos.append(threads.submit(backups.undo_import, session, job(), first.id, first.import_key))
                wait(undos, 0.3)

        source = importing.Source([save(tmp_path / "second.json", talk(range(10)))])
        importing.bring_in(session, job(undo_meanwhile), source)
    assert [message.text for message in session.personas.get(first.id).messages.all()] == LINES
    assert undos[0].result()[0] == 0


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
                (asking := job()).ask = lambda survey: offered.append(survey.chats[0].partner) or job().ask(survey)
                importing.bring_in(session, asking, importing.Source([second]))
            else:
                assert import_files(session.personas, [second])[0].name == offered[0].name
            stores = session.personas.all()
            outcomes.append(sorted((s.name, [(m.mine, m.text) for m in s.messages.all()]) for s in stores))
    assert outcomes[0] == outcomes[1]


def test_a_task_that_waits_its_turn_can_be_cancelled(session):
    (waiting := job()).stop.set()
    with session.changing_history.held(), pytest.raises(Cancelled):
        importing.recover(session, waiting)
