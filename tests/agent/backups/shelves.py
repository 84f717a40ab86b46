"""Data folders with a little of everything in them, and ways to look at and spoil a backup."""

import hashlib
import json
import zipfile
from contextlib import closing, contextmanager

from agent.chat.live_chat import LiveChat
from agent.importing.importer import import_files
from agent.persona.mood import Mood
from agent.selfplay.plan import Plan, Side
from agent.selfplay.plays import SelfPlays
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas

ME = "Wren Okafor"


def export_of(name, folder, count=6, photo=True):
    """A Telegram export with one photo."""
    account = sum(map(ord, name))
    people = [(ME, 1), (name, account)]
    messages = [
        {"id": n + 1, "type": "message", "date": f"2021-01-{n % 28 + 1:02}T09:00:00", "text": f"{name} and plums, {n}"}
        | {"from": people[n % 2][0], "from_id": f"user{people[n % 2][1]}"}
        for n in range(count)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    if photo:
        (folder / "photos").mkdir(exist_ok=True)
        (folder / "photos" / "one.jpg").write_bytes(f"a picture of {name}".encode())
        messages[1]["photo"] = "photos/one.jpg"
    export = {"name": name, "type": "personal_chat", "id": account, "messages": messages}
    (folder / "result.json").write_text(json.dumps(export), "utf-8")
    return export


class Shelf:
    def __init__(self, folder):
        self.home = DataDir(folder)
        self.home.own()
        self.home.release()

    @contextmanager
    def store(self, persona):
        with closing(Personas(self.home.personas)) as personas:
            yield personas.find(persona)

    def bring(self, path):
        with closing(Personas(self.home.personas)) as personas:
            return import_files(personas, [path])[0].id

    def add(self, name, **how):
        export_of(name, folder := self.home.folder.parent / "exports" / name, **how)
        return self.bring(folder)

    def say(self, persona, text):
        with self.store(persona) as store:
            LiveChat(store).send(text)

    def play(self, first, second):
        with closing(SelfPlays(self.home)) as plays:
            return plays.create(Plan((Side(first, "A"), Side(second, "B")), "rain", 4), (Mood(), Mood())).id

    def casts(self):
        with closing(SelfPlays(self.home)) as plays:
            return {play.id: [side.persona for side in play.plan.sides] for play in plays.all()}

    def records(self, persona):
        with self.store(persona) as store:
            return [message.record() for message in store.messages.all()]

    def names(self):
        with closing(Personas(self.home.personas)) as personas:
            return sorted(store.name for store in personas.all())

    def put(self, name, content="x"):
        (path := self.home.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8")
        return path

    def tree(self):
        paths = (path for path in self.home.folder.rglob("*") if path.suffix != ".lock")
        return {p.relative_to(self.home.folder).as_posix(): p.is_file() and p.read_bytes() for p in paths}


def entries(path):
    with zipfile.ZipFile(path) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def repack(path, changes, listed=True):
    """Changes, adds or (with None) removes entries. With `listed` the manifest is made to agree."""
    files = {name: content for name, content in (entries(path) | changes).items() if content is not None}
    if listed:
        manifest = json.loads(files["manifest.json"])
        own = ("manifest.json", "imissyou-backup")
        manifest["files"] = {n: [len(c), hashlib.sha256(c).hexdigest()] for n, c in files.items() if n not in own}
        files["manifest.json"] = json.dumps(manifest)
    with zipfile.ZipFile(path, "w") as packed:
        for name, content in files.items():
            entry = zipfile.ZipInfo()
            entry.filename = name  # as it is: the constructor would tidy it
            packed.writestr(entry, content)
