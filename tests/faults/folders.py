"""A data folder to do harm to, and ways to see what it holds afterwards."""

import json
import shutil
from contextlib import closing
from pathlib import Path

from agent.storage.personas import Personas
from tests.ingest.exports import entry, export, save

FORMAT_1 = Path(__file__).with_name("fixtures") / "format-1"
IRINA, ORRIN, PLAY = "pddf48d64", "pa995417a", "pae4f57be"
HER, ME = ("Ирина Соль", "user71"), ("Tariq Dunmore", "user72")
HER_WORDS = ("Ирина", "Соль", "Marrowby", "Biscuit", "umbrel", "walnut", "bassoon", "regatta", "дождь", "برات", "gull")


def lay_out(folder):
    """The data folder of the first release, at `folder`."""
    shutil.copytree(FORMAT_1, folder, dirs_exist_ok=True)
    # Without them, erasing would be tested on nothing.
    assert any(FORMAT_1.glob("processed/*.csv")), "this copy of the project has lost the files with Cyrillic names"
    (folder / "dot-env").rename(folder / ".env")
    return folder


def long_export(folder, by=HER, count=900):
    """Enough for several transactions, with a photo now and then."""
    entries = [entry(100 + n, f"note {n} about the tide", (by, ME)[n % 2]) for n in range(count)]
    for n in range(0, count, 200):
        entries[n]["photo"] = f"photos/{n}.jpg"
        save(folder / entries[n]["photo"], bytes([n % 251]) * 30_000)
    if by == HER:  # an edit to a message that is stored already
        entries.insert(0, entry(14, "goodnight then, sleep tight", HER, edited="2024-03-19T10:00:00"))
    return save(folder / "result.json", export(*entries, name=by[0], id=int(by[1][4:])))


def content(folder):
    """Every chat by its name: the messages with their media's bytes. The databases must be sound."""
    found = {}
    for kind in ("personas", "selfplays"):
        with closing(Personas(folder / kind)) as personas:
            for store in map(personas.get, personas.ids()):
                store.database.verify()
                records = [message.record() for message in store.messages.all()]
                assert store.database.value("SELECT count(*) FROM keywords") == len(records)
                media = {path.name: path.read_bytes() for path in store.folder.glob("media/imported/*")}
                assert store.name not in found
                found[store.name] = records, media
    return found


def leftovers(folder):
    """What is hidden while it is being made or erased."""
    return [*folder.glob("personas/.*"), *folder.glob("selfplays/.*")]


def traces(folder, words=HER_WORDS):
    """The files that hold any of the words, in their name or in any spelling that the app writes."""
    texts = {form for word in words for form in (word, word.lower(), json.dumps(word)[1:-1])}
    spellings = [text.encode(encoding) for text in texts for encoding in ("utf-8", "utf-16-le")]
    return [
        path.relative_to(folder)
        for path in folder.rglob("*")
        if any(word in path.name for word in words)
        or (path.is_file() and any(map(path.read_bytes().__contains__, spellings)))
    ]
