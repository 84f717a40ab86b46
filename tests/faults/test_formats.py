"""fixtures/format-1 was written by the first release, and format-1.json is what that release printed about it.
format-2.imissyou is a backup of the same chats in the second format, with a learned voice whose weights are left out.
voice-2 is a voice/ folder in the second format of learned voices, likewise without weights.

Every later version must open them with nothing lost. Never change any of them.
"""

import gc
import importlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import msgspec
import pytest
import sqlcipher3
from PIL import Image

import agent
from agent.chat.live_chat import DRAFT, PINNED
from agent.game.address import token_of
from agent.persona.persona import Persona
from agent.persona.profile import load_user
from agent.settings import SettingsStore
from agent.storage.personas import Personas
from agent.storage.schema import MIGRATIONS
from agent.storage.state import Key
from tests.faults.folders import FORMAT_1, HER, IRINA, ORRIN, PLAY, content, long_export

PRINTED = json.loads(FORMAT_1.with_suffix(".json").read_text("utf-8"))


def as_then(now, then):
    """Without the keys that were added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_then(now.get(key), value) for key, value in then.items()}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def test_the_verbs_print_what_they_printed_then(folder, shell):
    for command, then in PRINTED.items():
        assert as_then(shell.json(*command.split()), then) == then, command


def test_a_program_finds_it_all_and_can_go_on(folder, tmp_path):
    with agent.open_data(folder) as data:
        assert as_then(data.personas(), PRINTED["personas"]) == PRINTED["personas"]
        history = data.history("Ирина")
        assert as_then(history, PRINTED[f"history {IRINA}"]) == PRINTED[f"history {IRINA}"]
        photo, sticker = (folder / "personas" / IRINA / record["path"] for record in history[8:10])
        with Image.open(photo) as first, Image.open(sticker) as second:
            assert (first.size, second.size) == ((24, 16), (16, 16))
        for query, wanted in (("cats", "msg_7"), ("дожди", "msg_5"), ("دلم", "msg_6")):
            assert data.search(IRINA, query)[0]["id"] == wanted
        assert data.say(IRINA, "how is your cat?")["provider"] == "quotes"
        assert len(data.resume(PLAY, turns=1)["messages"]) > len(PRINTED[f"selfplays {PLAY}"])
        [grown] = data.import_chat(long_export(tmp_path / "export", count=4), index=False)
        assert (grown["id"], grown["added"]) == (IRINA, 4)


def test_the_second_format_is_restored_whole_with_its_learned_voice(shell):
    shell.json("restore", FORMAT_1.with_name("format-2.imissyou"))
    for command in ("personas", f"history {IRINA}", f"selfplays {PLAY}"):
        assert as_then(shell.json(*command.split()), PRINTED[command]) == PRINTED[command], command
    corpus = shell.json("voice", IRINA)
    assert (corpus["learn_again"], corpus["last_training"]["model"]) == (True, "SmolLM2-360M-Instruct")
    assert corpus["last_training"]["samples"][0]["after"] == ["aye braw pet"]


def test_a_learned_voice_of_the_second_format_is_in_use(folder, shell, monkeypatch):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "builtin")
    shutil.copytree(FORMAT_1.with_name("voice-2"), folder / "personas" / IRINA / "voice")
    corpus = shell.json("voice", IRINA)
    assert (corpus["in_use"], corpus["model"], corpus["learn_again"]) == (True, "SmolLM3-3B", False)
    assert (corpus["last_training"]["sense_before"], corpus["last_training"]["sense_after"]) == (0.9, 0.88)


def test_its_imports_can_still_be_undone(folder, shell):
    then = {"id": IRINA, "removed": 2, "restored": 1, "messages": 19}
    assert as_then(shell.json("undo", IRINA), then) == then
    assert shell.json("history", IRINA)[11]["text"] == "bring an umbrela"


def test_what_only_the_window_shows_is_kept(folder):
    from ui.window.models.preferences import Preferences

    settings, user, window = SettingsStore(folder), load_user(folder), Preferences.load(folder)
    chosen, custom = settings.load(), settings.load("custom")
    assert (chosen.provider, chosen.instant_replies, chosen.link_port) == ("quotes", True, 9400)
    assert (custom.model, custom.api_key, settings.warnings()) == ("parlour-1", "made-up-key", [])
    assert (user.name, user.look.glasses, user.background) == ("Tariq", "round", "Counts stars for a living.")
    assert (window.theme, window.language, window.open_chat) == ("night", "ru", IRINA)
    assert token_of(folder) == "made-up-token-for-tests"
    with closing(Personas(folder / "personas")) as personas:
        store = personas.get(IRINA)
        assert (store.state[DRAFT], store.state[PINNED]) == ("did I tell you", True)
        assert (Persona(store).look.hair_colour, len(Persona(store).mood_course(9))) == ("ginger", 3)
        [correction] = store.corrections.all()
        assert (correction.asked, correction.wanted) == ("how is the flat these days?", "still small, still dry")


def test_every_value_that_a_release_stored_fits_the_type_of_its_key(folder):
    """One that did not would silently read as the key's default."""
    root = Path(agent.__file__).parents[1]
    for path in root.glob("agent/**/*.py"):
        if "Key[" in path.read_text("utf-8"):
            importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts))
    keys = {key.name: key for key in gc.get_objects() if type(key) is Key}
    chats = [*folder.glob("*/*/chat.db")]
    with ZipFile(FORMAT_1.with_name("format-2.imissyou")) as backup:
        chats += [Path(backup.extract(name, folder / "second")) for name in backup.namelist() if name.endswith(".db")]
    for path in chats:
        with closing(sqlcipher3.connect(path)) as database:
            for name, value in database.execute("SELECT name, value FROM state"):
                msgspec.convert(json.loads(value), keys[name].type)


def test_each_database_is_backed_up_before_it_changes(folder):
    content(folder)
    for chat in (f"personas/{IRINA}", f"personas/{ORRIN}", f"selfplays/{PLAY}"):
        assert dump(folder / chat / "backups" / "chat-v1.db") == dump(FORMAT_1 / chat / "chat.db")


def dump(path):
    """Python's own SQLite reads it, as other programs do."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        return database.execute("PRAGMA user_version").fetchone(), list(database.iterdump())


@pytest.mark.parametrize("killed", [False, True])
def test_a_newer_format_is_refused_byte_for_byte_and_hides_nobody_else(folder, shell, killed):
    path = folder / "personas" / IRINA / "chat.db"
    with closing(sqlcipher3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
        pending = {each: each.read_bytes() for each in (path, path.with_name("chat.db-wal"))} if killed else {}
    for each, held in pending.items():
        each.write_bytes(held)

    def files():
        found = (each for each in path.parent.rglob("*") if each.is_file() and each.name != "chat.db-shm")
        return {each: each.read_bytes() for each in found}

    before = files()
    for words in (("history", HER[0]), ("say", IRINA, "hello"), ("undo", IRINA)):
        assert f"{path} was saved by a newer version" in shell.failure(*words)
    assert [persona["id"] for persona in shell.json("personas")] == [ORRIN]
    assert files() == before


@pytest.mark.models
def test_its_vectors_serve_or_are_built_again(folder):
    from agent.session import Session
    from agent.storage.data_dir import DataDir

    with closing(Session.open(DataDir(folder), owner=True)) as session:
        assert session.fetch_embedder() == []
        session.index(IRINA)
        assert session.search(IRINA, "котёнок", 1)[0].id == "msg_7"
