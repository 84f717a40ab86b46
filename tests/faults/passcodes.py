"""Ways to look into a folder with a passcode and without it, and the passcode's steps as work that may be cut short."""

import json
import shutil
import zlib
from contextlib import closing, suppress

import agent
from agent.backups.envelope import _COVER
from agent.operations import Caller, Workspace
from agent.operations.passcode import ChangePasscode, RecoverPasscode, RemovePasscode, SetPasscode, unlocked
from agent.storage.data_dir import DataDir
from agent.storage.database import connect
from ingest.common import keyslots, swapping, vault
from tests.faults.folders import FORMAT_1, HER_WORDS, IRINA, lay_out, long_export
from tests.faults.scenes import start
from tests.locking import PASSCODE, RECOVERY_KEY

NEW = "سیب و گلابی"
# None is shorter than five bytes, which chance would spell in random data.
WORDS = (*(word for word in HER_WORDS if word != "gull"), "Tariq", "Dunmore", "Orrin", "tea-time", "about the tide")
HASHES = ("c4cb52519f9c", "283670903adf")  # of the first release's pictures
SIGNATURES = (b"SQLite format", b"JFIF\0", b"\x89PNG\r\n", b"WEBPVP8", b"OpusHead", b"WAVEfmt", b"PK\3\4\x14")
_OPEN = (*vault.READABLE, vault.KEY_FILE, "spare-key.json")


def leaks(*places, words=WORDS):
    """What anyone can read there: known words and file signatures, and any file that is not as good as random."""
    texts = {form for word in (*words, *HASHES) for form in (word, word.lower(), json.dumps(word)[1:-1])}
    sought = [*SIGNATURES, *(text.encode(encoding) for text in texts for encoding in ("utf-8", "utf-16-le"))]
    found = []
    for path in (path for place in places for path in (place, *place.rglob("*"))):
        found += [(path, text) for text in texts if text in path.name]
        with suppress(FileNotFoundError, IsADirectoryError, PermissionError):  # the app may be running
            content = path.read_bytes().replace(_COVER, b"")  # the same in every encrypted backup
            found += [(path, each) for each in sought if each in content]
            bookkeeping = path.name in _OPEN or path.name.endswith((".log", "-shm", "-journal"))
            if not bookkeeping and len(content) > 500 and len(zlib.compress(content, 1)) < 0.8 * len(content):
                found.append((path, "not encrypted"))
    return found


def everything(folder):
    """The content of every file that a passcode covers, by its plain name. Of a database, every row."""
    found = {}
    for path in folder.rglob("*"):
        parts = path.relative_to(folder).parents
        name = "/".join(vault.name_of(folder / each) for each in (*reversed(parts[:-1]), path))
        left_out = path.name in _OPEN or name.startswith("logs/") or "/vectors" in name or path.name.startswith(".")
        if path.is_file() and not left_out and not name.endswith((".lock", "-shm", "-wal")):
            found[name] = _rows(path) if name.endswith(".db") else vault.read_bytes(path)
    return found


def _rows(path):
    with closing(connect(path, "mode=rw")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        schema = sorted(database.execute("SELECT type, name, sql FROM sqlite_master"), key=repr)
        tables = [database.execute(f"SELECT * FROM {name}").fetchall() for kind, name, _ in schema if kind == "table"]
        return database.execute("PRAGMA user_version").fetchall(), schema, tables


def perform(folder, operation, caller=None):
    keyslots.MEMORY_KIB = 64  # in a process apart too
    home = DataDir(folder)
    with unlocked(folder, None), closing(Workspace(home)) as workspace:
        try:
            home.own()
            operation.run(workspace, caller or Caller())
        finally:
            home.release()


def furnish(folder, vectors=False):
    """The first release's folder, with an export in raw/ and a learned voice."""
    lay_out(folder)
    if not vectors:  # Chroma takes long to load
        shutil.rmtree(folder / "personas" / IRINA / "vectors")
    long_export(folder / "raw" / "Ирина Соль", count=3)
    shutil.copytree(FORMAT_1.with_name("voice-2"), folder / "personas" / IRINA / "voice")
    start(folder)
    return folder


def opens(folder, passcode):
    with suppress(keyslots.WrongPasscode):
        return bool(keyslots.read_slots(folder).open(passcode))
    return False


class Setting:
    operation = SetPasscode(PASSCODE, RECOVERY_KEY)

    def __init__(self, scratch, vectors=False):
        self.before = furnish(scratch / "before", vectors)
        self.was = everything(self.before)
        if type(self) is not Setting:
            perform(self.before, Setting.operation)

    def work(self, folder):
        perform(folder, self.operation)

    def check(self, folder):
        """Either state is whole at the next start, and the step can be taken again."""
        self._check_whole(folder)
        if not self._is_done(folder):
            self.work(folder)
            self._check_whole(folder)
        assert self._is_done(folder)

    def _is_done(self, folder):
        return vault.has_passcode(folder) and opens(folder, PASSCODE)

    def _check_whole(self, folder):
        from agent.importing import originals

        originals._SETTLED = -1  # the next start is not this soon
        with agent.open_data(folder, passcode=RECOVERY_KEY):
            assert not (folder / swapping.WORK).exists()
            assert everything(folder) == self.was
        if vault.has_passcode(folder):
            assert (opens(folder, PASSCODE) + opens(folder, NEW), leaks(folder)) == (1, [])


class Removing(Setting):
    operation = RemovePasscode(PASSCODE)

    def _is_done(self, folder):
        return not vault.has_passcode(folder)


class Changing(Setting):
    operation = ChangePasscode(PASSCODE, NEW)

    def _is_done(self, folder):
        return opens(folder, NEW)


class Recovering(Changing):
    operation = RecoverPasscode(RECOVERY_KEY, NEW)


STEPS = (Setting, Removing, Changing, Recovering)
