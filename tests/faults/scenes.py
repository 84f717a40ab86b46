"""Work that may be cut short, each with what must hold at the next start."""

from contextlib import closing

import sqlcipher3

import agent
from agent.importing.undo import undo_import
from agent.memory.index.vectors import VectorIndex
from agent.operations.steps import erasing
from agent.operations.steps.recovery import acquire_and_recover
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from agent.storage.schema import MIGRATIONS
from ingest.data import normalise
from tests.agent.memory.helpers import FakeEmbedder
from tests.faults.folders import HER, IRINA, ORRIN, content, lay_out, leftovers, long_export, traces


def start(folder):
    agent.open_data(folder).close()
    assert leftovers(folder) == []


def erase(folder, persona_id):
    home = DataDir(folder)
    try:
        acquire_and_recover(home, "program")
        with closing(Session.open(home, owner=True)) as session:
            erasing.erase(session, persona_id)
    finally:
        home.release()


class Scene:
    """`before` is the folder to copy for each try."""

    def __init__(self, scratch):
        self.scratch = scratch
        self.before = lay_out(scratch / "before")
        self.prepare(self.before)

    def prepare(self, folder):
        start(folder)
        self.was = content(folder)


class NewImport(Scene):
    by = ("Wenna Roake", "user88")

    def prepare(self, folder):
        super().prepare(folder)
        self.export = long_export(self.scratch / "export", self.by)
        self.work(done := lay_out(self.scratch / "done"))
        self.will_be = content(done)

    def work(self, folder):
        with agent.open_data(folder) as data:
            data.import_chat(self.export, index=False)

    def check(self, folder):
        start(folder)
        assert content(folder) in (self.was, self.will_be)
        self.work(folder)
        assert content(folder) == self.will_be
        assert list(folder.glob("processed/.*")) == []


class Growth(NewImport):
    by = HER


class Undo(Scene):
    def prepare(self, folder):
        self.will_be = content(folder)
        with agent.open_data(folder) as data:
            data.import_chat(long_export(self.scratch / "export"), index=False)
        self.was = content(folder)

    def work(self, folder):
        with closing(Personas(folder / "personas")) as personas:
            undo_import(personas.get(IRINA))

    def check(self, folder):
        start(folder)
        assert content(folder) in (self.was, self.will_be)


class Reply(Scene):
    text = "I must go now, goodnight!"  # it ends the conversation, so a dialogue is saved too

    def work(self, folder):
        with agent.open_data(folder) as data:
            data.say(IRINA, self.text)

    def check(self, folder):
        start(folder)
        if self._sides(folder) in ([], [True]):
            self.work(folder)
        sides = self._sides(folder)
        assert (sides[:2], sides.count(True)) == ([True, False], 1)

    def _sides(self, folder):
        now, (earlier, media) = content(folder), self.was[HER[0]]
        records = now[HER[0]][0]
        assert now | {HER[0]: (records[: len(earlier)], media)} == self.was
        return [record["mine"] for record in records[len(earlier) :]]


class Migration(Scene):
    def prepare(self, folder):
        self.was = content(lay_out(self.scratch / "done"))
        self.rows = _rows(self.scratch / "done" / "personas" / IRINA / "backups" / "chat-v1.db")

    def work(self, folder):
        content(folder)

    def check(self, folder):
        backup = folder / "personas" / IRINA / "backups" / "chat-v1.db"
        version, _ = _rows(backup.parents[1] / "chat.db")
        assert version in (1, len(MIGRATIONS))
        if version > 1 or backup.exists():
            assert _rows(backup) == self.rows
        assert content(folder) == self.was
        assert (list(backup.parent.iterdir()), _rows(backup)) == ([backup], self.rows)


class Indexing(Scene):
    """Chroma saves its graph at every thousandth vector."""

    def prepare(self, folder):
        with agent.open_data(folder) as data:
            data.import_chat(long_export(self.scratch / "export", count=1100), index=False)
        self.was = content(folder)

    def work(self, folder):
        with closing(Personas(folder / "personas")) as personas:
            store = personas.get(IRINA)
            with closing(VectorIndex(store, FakeEmbedder(), "")) as index:
                index.catch_up()
                notes = [message for message in store.messages.all() if message.text.startswith("note")][::25]
                vectors = FakeEmbedder().encode([note.text for note in notes])
                missing = [n for n, v in zip(notes, vectors, strict=True) if not index.similarities(v, [n.key], False)]
                found = [n for n, v in zip(notes, vectors, strict=True) if n.key in index.nearest(v, 3, False)]
                return missing, len(found) / len(notes)

    def check(self, folder):
        missing, found = self.work(folder)
        assert missing == []
        assert found > 0.9
        assert content(folder) == self.was


class Deletion(Scene):
    def prepare(self, folder):
        super().prepare(folder)
        normalise([long_export(self.scratch / "export", count=4)], folder)
        self.files = traces(folder)

    def work(self, folder):
        erase(folder, IRINA)

    def check(self, folder):
        start(folder)
        if IRINA in Personas(folder / "personas").ids():
            assert content(folder) == self.was
            assert set(self.files) <= set(traces(folder))
            self.work(folder)
        assert traces(folder) == []
        assert Personas(folder / "personas").ids() == [ORRIN]


def _rows(path):
    with closing(sqlcipher3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return database.execute("PRAGMA user_version").fetchone()[0], database.execute(
            "SELECT * FROM messages"
        ).fetchall()


SCENES = (NewImport, Growth, Undo, Reply, Migration, Indexing, Deletion)
