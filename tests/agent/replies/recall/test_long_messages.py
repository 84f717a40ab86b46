from contextlib import closing

from agent.importing.importer import Importer
from agent.session import Session
from agent.storage.data_dir import DataDir
from tests.benchmarks.long_message import SUBJECT, chat_with, turn


def test_a_reply_quotes_from_the_middle_of_a_very_long_message_which_stays_whole(tmp_path, monkeypatch):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")
    with closing(Session.open(DataDir(tmp_path), owner=False)) as session:
        store = session.personas.get(Importer(session.personas).add(chat_with(60, 50, False, {})).id)
        turn(session, store.id, "do you remember who painted the harbour gate?")
        (long,), reply = store.messages.containing(SUBJECT, -1)[:1], store.messages.last()
        assert SUBJECT in reply.text and len(reply.text) < 500
        assert long.id in reply.extra["sources"] and len(long.text) > 40_000
        assert max(len(message.text) for message in session.corpus(store.id).messages) <= 1200
