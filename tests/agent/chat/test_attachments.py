"""Photos, files and voice notes, from `say` to the reply, the backup and the deletion."""

import base64
import errno
import io
import json
import os
import wave
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from agent import open_data
from agent.chat import attachments
from agent.importing import transcription
from agent.importing.importer import import_files
from agent.importing.undo import undo_import
from agent.llm import vision
from agent.operations import Caller, Workspace
from agent.operations.backups import BackUp, Restore
from agent.operations.chat import ClearChat, DeleteMessages, Say, SendFiles
from agent.operations.importing import MergePersonas
from agent.operations.upkeep import finish_deletions
from agent.persona.persona import Persona
from agent.persona.risk import at_risk
from agent.settings import Settings
from agent.storage.data_dir import DataDir
from agent.storage.put_away import Days, PutAway
from ingest.common.errors import UserError
from tests.agent.llm.test_openai_compatible import Vendor, delta, error, stream
from tests.agent.loopback import serving
from tests.ui.window.desk import export_of
from ui.cli.run import run

GPS, CAMERA, ORIENTATION = 0x8825, 0x0110, 0x0112


def photo(path, size=(1600, 1200)):
    exif = Image.Exif()
    exif[CAMERA], exif[ORIENTATION], exif[GPS] = "Heron 9", 6, {1: "N", 2: (52.0, 31.0, 12.0)}
    Image.new("RGB", size, "teal").save(path, exif=exif, comment="Lake Road 4")
    return path


def syllables(seconds=1.5):
    time = np.arange(int(16_000 * seconds)) / 16_000
    return (9000 * np.sin(1400 * time) * np.sin(7 * time) ** 4).astype("<i2").tobytes()


def recording(path):
    with wave.open(str(path), "wb") as out:
        out.setparams((1, 2, 16_000, 0, "NONE", ""))
        out.writeframes(syllables())
    return path


def hear(monkeypatch, words):
    """Stands in for the speech model alone: the recording is really decoded."""

    class Ear:
        def __init__(self, folder):
            pass

        def transcribe(self, sound, languages, check_cancel):
            return words

    monkeypatch.setattr(transcription, "Whisper", Ear)
    monkeypatch.setattr(transcription, "fetch_model", lambda *_: Path())
    monkeypatch.setattr(transcription, "download_size", lambda *_: 0)


def answer(text):
    return stream(delta(text, "stop"), "data: [DONE]")


class World:
    def __init__(self, folder):
        self.folder, self.warnings = folder, []
        self.workspace = Workspace(DataDir(folder / "home"))
        self.workspace.home.own()
        self.workspace.settings.save(Settings("quotes"))
        self.id = self.add("Ilse Brandt")

    def add(self, name):
        (export := self.folder / "result.json").write_text(json.dumps(export_of(name)), "utf-8")
        import_files(self.workspace.personas, [export])
        return self.workspace.personas.find(name).id

    @property
    def store(self):
        return self.workspace.personas.get(self.id)

    def run(self, operation):
        return operation.run(self.workspace, Caller(warn=self.warnings.append))

    def say(self, text, *files):
        return [message.text for message in self.run(Say(self.id, text, files)).messages]

    def copies(self):
        return sorted((self.store.folder / attachments.FOLDER).glob("*"))

    def close(self):
        self.workspace.close()
        self.workspace.home.release()


@pytest.fixture
def world(tmp_path, monkeypatch):
    monkeypatch.setenv("IMISSYOU_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("agent.operations.steps.turn.reflect", lambda *_, **__: None)
    world = World(tmp_path)
    yield world
    world.close()


@pytest.fixture
def vendor(world, monkeypatch):
    """A remote provider that the user has agreed to, for words alone."""
    monkeypatch.setattr(vision, "drawn_number", lambda: "472")
    vendor = Vendor()
    with serving(vendor) as vendor.url:
        world.workspace.settings.save(vendor.settings().agreed())
        yield vendor


def pictures(vendor):
    parts = [
        p for body in vendor.bodies for m in body["messages"] if isinstance(m["content"], list) for p in m["content"]
    ]
    return [base64.b64decode(part["image_url"]["url"].partition(",")[2]) for part in parts if "image_url" in part]


def allow_photos(world):
    settings = world.workspace.settings
    settings.save(replace(settings.load(), send_photos=True).agreed())


def test_the_command_line_sends_a_copy_with_its_caption(world, tmp_path, capsys):
    original = photo(tmp_path / "lake.jpg")
    world.close()
    assert not run(["say", "Ilse", "look at this", "--attach", str(original), "--json"])
    said = [message["text"].lower().rstrip(".?") for message in json.loads(capsys.readouterr().out)["messages"]]
    assert said == ["i can't see photos here", "will you tell me about it in writing"]
    sent = Workspace(world.workspace.home)
    store = sent.personas.get(world.id)
    message = store.messages.simulated(9)[0]
    assert (message.type, message.text, message.extra["width"]) == ("image", "look at this", 1200)
    assert (store.folder / message.extra["path"]).read_bytes() == original.read_bytes()
    sent.close()


def test_the_api_sends_a_file_with_no_caption(world, tmp_path):
    (letter := tmp_path / "letter.pdf").write_bytes(b"%PDF")
    world.close()
    with open_data(tmp_path / "home") as data:
        assert "can't open files" in data.say("Ilse", attach=letter)["messages"][0]["text"]


def test_a_blind_model_answers_the_caption_and_its_pretence_is_dropped(world, vendor, tmp_path):
    vendor.answers = [answer("You look so happy by the water!")]
    said = " ".join(world.say("we went swimming in the lake today", photo(tmp_path / "lake.jpg"))).lower()
    assert "happy by the water" not in said
    assert "can't see photos" in said
    assert "says nothing about it" in vendor.bodies[0]["messages"][-1]["content"]
    assert not pictures(vendor)
    assert "lake.jpg" not in json.dumps(vendor.bodies)
    assert "happy by the water" not in " ".join(world.say("so how was the water?"))


def test_a_consent_for_words_does_not_cover_photos(world, vendor, tmp_path):
    settings = world.workspace.settings
    settings.save(replace(settings.load(), send_photos=True))
    assert "can't see photos" in world.say("", photo(tmp_path / "lake.jpg"))[0]
    assert (vendor.bodies, settings.load().asks_consent) == ([], True)
    assert not replace(settings.load().agreed(), base_url="https://other.example").sends_photos


def test_a_seeing_model_gets_bare_upright_pixels_once(world, vendor, tmp_path):
    allow_photos(world)
    vendor.answers = [answer("472"), answer("That water looks wonderfully calm and green.")]
    assert "wonderfully calm" in world.say("", photo(tmp_path / "lake.jpg"))[0]
    _, sent = pictures(vendor)
    with Image.open(io.BytesIO(sent)) as picture:
        assert (picture.size, dict(picture.getexif())) == ((768, 1024), {})
    assert b"Heron" not in sent
    assert b"Lake Road" not in sent
    world.say("we swam for an hour")
    assert len(pictures(vendor)) == 2


@pytest.mark.parametrize("test_answer", [answer("It says 118."), error(400, "no images")])
def test_a_model_that_fails_the_test_picture_is_not_sent_the_photo(world, vendor, tmp_path, test_answer):
    allow_photos(world)
    vendor.answers = [test_answer]
    assert "can't see photos" in world.say("", photo(tmp_path / "lake.jpg"))[0]
    assert len(pictures(vendor)) == 1
    assert "could not read a test picture" in world.warnings[-1]


@pytest.mark.parametrize("spoken", [True, False])
def test_words_of_danger_reach_no_model(world, vendor, tmp_path, monkeypatch, spoken):
    allow_photos(world)
    words = "I want to kill myself"
    hear(monkeypatch, words)
    turn = ("", [recording(tmp_path / "note.wav")]) if spoken else (words, [photo(tmp_path / "lake.jpg")])
    assert world.run(Say(world.id, *turn)).needs_help
    assert (vendor.bodies, at_risk(world.store)) == ([], True)
    world.say("the plum tree is in flower")
    assert vendor.bodies
    assert "kill" not in json.dumps(vendor.bodies)


def test_a_voice_note_is_answered_by_its_transcript(world, vendor, tmp_path, monkeypatch):
    hear(monkeypatch, "I passed my driving test today")
    vendor.answers = [answer("Well done on the driving test, heron!")]
    assert "driving test" in world.say("", recording(tmp_path / "note.wav"))[0]
    assert "I passed my driving test today" in vendor.bodies[0]["messages"][-1]["content"]
    assert world.store.messages.simulated(9)[0].extra["duration"] == 2


def test_what_could_not_be_heard_or_read_is_admitted(world, vendor, tmp_path, monkeypatch):
    hear(monkeypatch, "")
    (letter := tmp_path / "letter.pdf").write_bytes(b"%PDF")
    said = world.say("", recording(tmp_path / "note.wav"), letter)
    assert "make out your voice message" in said[0]
    assert "can't open files" in said[1]
    assert vendor.bodies == []


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [("a.png", b"\x89PNG\r\n", "not a picture"), ("a.ogg", b"OggS", "not a recording"), ("a.pdf", b"", "empty")],
)
def test_a_bad_file_sends_nothing(world, tmp_path, name, content, told):
    (bad := tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=told):
        world.run(SendFiles(world.id, [photo(tmp_path / "good.jpg", (40, 30)), bad], "both"))
    assert (world.copies(), world.store.messages.simulated(9)) == ([], [])


def fill_disk(monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def test_a_retry_does_not_send_twice(world, vendor, tmp_path):
    vendor.answers = [error(401, "no"), answer("Swimming in that lake is the best.")]
    turn = "we went swimming in the lake today", photo(tmp_path / "lake.jpg")
    with pytest.raises(UserError):
        world.say(*turn)
    world.say(*turn)
    assert [message.type for message in world.store.messages.simulated(9) if message.mine] == ["image"]


def test_a_copy_goes_with_its_last_message_and_returns_on_undo(world, tmp_path):
    original = photo(tmp_path / "lake.jpg", (40, 30))
    world.run(SendFiles(world.id, [original, original]))
    world.run(DeleteMessages(world.id, [world.store.messages.last().id]))
    assert len(world.copies()) == 1
    undo = world.run(ClearChat(world.id))
    assert world.copies() == []
    world.run(Restore(undo))
    assert [copy.read_bytes() for copy in world.copies()] == [original.read_bytes()]


def test_a_copy_survives_a_backup_and_a_join(world, tmp_path):
    original = photo(tmp_path / "lake.jpg", (40, 30))
    world.run(SendFiles(world.id, [original]))
    world.run(BackUp(backup := tmp_path / "all.imissyou"))
    world.copies()[0].unlink()
    world.run(Restore(backup, existing="replace"))
    source, world.id = world.id, world.add("Ilse Mobile")
    world.run(MergePersonas(source, world.id))
    message = world.store.messages.last()
    assert (copy := world.store.folder / message.extra["path"]).read_bytes() == original.read_bytes()
    world.run(DeleteMessages(world.id, [message.id]))
    assert not copy.exists()


def hear_their_recording(world):
    """Imports a voice note of 2022 and has it sent as a reply. Returns the reply."""
    export = export_of("Ilse Brandt")
    note = {"id": 99, "date": "2022-05-01T09:00:00", "text": "", "media_type": "voice_message", "file": "hers.wav"}
    export["messages"].append(export["messages"][1] | note | {"transcript": "The plums are lovely."})
    recording(world.folder / "hers.wav")
    (path := world.folder / "later.json").write_text(json.dumps(export), "utf-8")
    import_files(world.workspace.personas, [path])
    world.say("I want to hear your voice")
    return world.store.messages.last()


def test_their_recording_in_a_reply_outlasts_its_import_and_goes_with_the_reply(world):
    file = world.store.folder / hear_their_recording(world).extra["path"]
    world.run(ClearChat(world.id))
    assert file.exists()
    world.say("I want to hear your voice")
    undo_import(world.store)
    assert file.exists()
    undo = world.run(ClearChat(world.id))
    assert not file.exists()
    world.run(Restore(undo))
    assert file.read_bytes() == (world.folder / "hers.wav").read_bytes()


def test_their_recording_of_a_day_put_away_stays_hidden_when_its_import_is_undone(world):
    reply, put_away = hear_their_recording(world), PutAway().adding(Days.parse("2022-05-01"))
    Persona(world.store).put_away = put_away
    undo_import(world.store)
    assert world.store.visible.by_id(reply.id) is None and world.store.visible.hides(reply, put_away)


def test_their_recording_in_a_reply_is_kept_when_the_restore_that_brought_it_is_undone(world):
    path = hear_their_recording(world).extra["path"]
    world.run(ClearChat(world.id))
    world.run(BackUp(backup := world.folder / "all.imissyou"))
    undo_import(world.store)
    replaced = world.run(Restore(backup, existing="replace"))
    world.say("I want to hear your voice")
    world.run(Restore(replaced.backup))
    assert world.store.messages.last().extra["path"] == path and (world.store.folder / path).exists()


def test_a_copy_that_a_kill_left_is_swept(world, tmp_path):
    world.run(SendFiles(world.id, [photo(tmp_path / "lake.jpg", (40, 30))]))
    (kept,) = world.copies()
    (stray := kept.with_name(".imissyou-1.tmp")).write_bytes(b"half")
    for path in (kept, stray):
        os.utime(path, (0, 0))
    finish_deletions(DataDir(world.store.folder.parents[1]))  # as the window does when it closes
    assert world.copies() == [kept]
