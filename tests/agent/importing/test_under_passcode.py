"""Media, copies and originals in a folder with a passcode."""

import io
import os
import random
import shutil
import signal
import sys
import tarfile
import time
from contextlib import closing
from datetime import datetime
from threading import Event
from types import SimpleNamespace

import pytest
from PIL import Image

from agent.chat.dialogues import Dialogues
from agent.exports.book.pdf import Pdf
from agent.exports.book.photos import Photos
from agent.importing import originals, transcription
from agent.importing.audio import UndecodableAudio, audio_segments
from agent.llm.hub import Hub
from agent.operations import Caller, Workspace
from agent.operations.chat import SendFiles
from agent.operations.importing import ImportChats, ImportInteractively, MergePersonas, UndoImport
from agent.operations.personas import DeleteOriginals, FindOriginals, Unopened
from agent.operations.profile import EditPersona
from agent.operations.reports import Export, ExportCard
from agent.operations.steps.recovery import recover_chats
from agent.persona.look import Look
from agent.replies.read import attachments
from agent.storage.data_dir import DataDir
from ingest import data
from ingest.common import vault
from ingest.common.errors import UserError
from ingest.parsing.spool import ScratchFile
from ingest.reading import read
from ingest.sources import encrypted_paths
from tests.agent.importing.sound import SOUNDS, record, speech
from tests.agent.operations.test_importing import take_first
from tests.ingest.exports import block, entry, export, page, save
from tests.locking import PASSCODE, lock_empty

LONG = "Мира у маяка " * 10 + ".jpg"  # too long to be hidden in one piece
TELLING = [b"Mira", b"lighthouse", b"JFIF", b"OggS", b"\x89PNG", b"PK\3\4\x14\0", "Мира".encode()]


def jpeg(colour="teal"):
    Image.new("RGB", (80, 60), colour).save(encoded := io.BytesIO(), "JPEG")
    return encoded.getvalue()


def write_export(folder, colour="teal", **header):
    save(folder / "photos" / LONG, jpeg(colour))
    shutil.copy(SOUNDS / "market.ogg", folder / "Mira.ogg")
    voice = entry(3, "", file="Mira.ogg", media_type="voice_message")
    save(
        folder / "result.json",
        export(entry(1, "the lighthouse"), entry(2, colour, photo=f"photos/{LONG}"), voice, **header),
    )
    return folder


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


def leaks(folder, *more):
    found = []
    for path in folder.rglob("*"):
        content = os.fsencode(path.name) + (path.read_bytes() if path.is_file() else b"")
        found += [(path, word) for word in (*TELLING, *more) if word in content]
    return found


def change_a_byte(path, at):
    content = bytearray(path.read_bytes())
    content[at] ^= 1
    path.write_bytes(content)


@pytest.fixture
def home(tmp_path):
    lock_empty(tmp_path / "home")
    home = DataDir(tmp_path / "home")
    home.own()
    yield home
    home.release()
    vault.lock(home.folder)


@pytest.fixture
def workspace(home):
    with closing(Workspace(home)) as workspace:
        yield workspace


@pytest.fixture
def run(workspace):
    return lambda operation: operation.run(workspace, Caller())


@pytest.fixture
def store(workspace, run, tmp_path):
    return workspace.personas.get(run(ImportChats([write_export(tmp_path / "export")]))[0].id)


def place_of(store, kind):
    return vault.stored(store.folder / store.messages.of_types([kind])[-1].extra["path"])


def test_nothing_that_is_imported_sent_or_saved_can_be_read(home, workspace, run, store, tmp_path):
    sent = save(tmp_path / "Mira.jpg", jpeg("red"))
    run(SendFiles(store.id, [sent, SOUNDS / "market.ogg"], "the lighthouse"))
    run(EditPersona(store.id, look=Look(photo="avatar-1.jpg"), pictures={"avatar-1.jpg": sent}))
    dialogues, talk = Dialogues(store, home.dialogues), store.messages.simulated(9)
    dialogues.save(talk)
    dialogues.save(talk)
    assert [b"lighthouse" in vault.read_bytes(path) for path in home.dialogues.rglob("*.json")] == [True]
    hashes = [message.extra["path"].rpartition("/")[2].encode() for message in talk]
    assert not leaks(home.folder, *hashes, datetime.now().strftime("%Y-%m-%d").encode())

    run(ExportCard(store.id, tmp_path / "card.png"))
    with Image.open(tmp_path / "card.png") as card:
        assert card.getpixel((5, 5))[0] > 250

    class Seeing(SimpleNamespace):
        may_see, model = True, "any"

        def sees(self, stop):
            return True

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(attachments, "VisionModel", Seeing)
        assert [photo[6:10] for photo in attachments._shown(talk[:1], Seeing(), store.folder, Event())[0]] == [b"JFIF"]


def test_pages_and_books_hold_the_photos(run, store, tmp_path):
    run(Export(store.id, "html", tmp_path / "chat.html"))
    assert (tmp_path / "chat.html").read_text("utf-8").count("image/webp;base64") == 2  # with the avatar
    photo = store.messages.of_types(["image"])[0]
    assert Photos(Pdf(io.BytesIO()), store.folder).of(photo)
    change_a_byte(place_of(store, "image"), 0)
    photos = Photos(Pdf(io.BytesIO()), store.folder)
    assert (photos.of(photo), photos.unreadable) == (None, 1)
    assert "damaged" in str(run(Export(store.id, "html", tmp_path / "again.html")).warnings[0])


def test_a_changed_recording_is_reported_and_mended_by_importing_again(run, store, tmp_path, monkeypatch):
    monkeypatch.setattr(Hub, "fetch", lambda *_: None)
    monkeypatch.setattr(transcription, "Whisper", lambda _: SimpleNamespace(transcribe=lambda *_: "fresh bread"))
    change_a_byte(place_of(store, "voice"), 200)
    assert (transcription.transcribe_voice(store, Hub()), len(transcription.voice_warnings(store))) == (0, 1)
    run(ImportChats([tmp_path / "export"]))
    assert transcription.transcribe_voice(store, Hub()) == 1


def test_a_byte_changed_in_the_middle_of_a_long_recording_is_not_passed_over(home, tmp_path):
    vault.copy(record(tmp_path / "long.wav", speech("market")), path := home.personas / "long.wav")
    assert list(audio_segments(path))
    change_a_byte(path, path.stat().st_size // 2)
    with pytest.raises(UndecodableAudio):
        list(audio_segments(path))


def test_joining_and_undoing_keep_just_the_media_in_use(home, run, store, tmp_path, workspace):
    other = run(
        ImportChats(
            [
                save(
                    tmp_path / "other" / "result.json",
                    export(
                        entry(9, by=("Mira V", "user7"), at="2024-05-05T10:00:00", photo="a.jpg"), name="Mira V", id=7
                    ),
                ),
                save(tmp_path / "other" / "a.jpg", jpeg("red")),
            ]
        )
    )[0]
    run(MergePersonas(other.id, store.id))
    store = workspace.personas.get(store.id)
    assert vault.read_bytes(place_of(store, "image")) == jpeg("red")
    run(UndoImport(store.id))
    assert vault.read_bytes(place_of(store, "image")) == jpeg()
    assert len(list(place_of(store, "image").parent.iterdir())) == 2
    assert not leaks(home.folder)


def test_the_processed_copy_grows_is_mended_and_can_stand_in_for_a_damaged_chat(home, run, store, tmp_path):
    for number in (4, 5):
        run(ImportChats([save(tmp_path / "more.json", export(entry(number, f"line {number}")))]))
        unopened = Unopened.of(store.folder, UserError("damaged"), home.processed)
        assert unopened.name == store.name
        assert [len(chat.messages) for chat in read([unopened.copy]).chats] == [number]
        status = unopened.copy.stat()
        change_a_byte(unopened.copy, 100)
        os.utime(unopened.copy, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert len(list(home.processed.iterdir())) == 2


def test_what_overflows_to_a_temporary_file_is_encrypted():
    with closing(ScratchFile()) as scratch:
        offsets = [scratch.put(content) for content in (b"lighthouse" * 5000, b"Mira")]
        assert [*map(scratch.get, offsets)] == [b"lighthouse" * 5000, b"Mira"]
        scratch._file.seek(0)
        assert b"lighthouse" not in scratch._file.read()


def test_originals_are_covered_stay_importable_and_come_back_whole(home, tmp_path, monkeypatch):
    write_export(home.raw / "Mira's export")
    shutil.make_archive(str(home.raw / "Mira"), "zip", write_export(tmp_path / "zipped"))
    with tarfile.open(home.raw / "Mira.tar", "w") as tar:
        tar.add(tmp_path / "zipped", "Mira")
    save(home.raw / "pages" / "messages.html", page(block(1), block(2)))
    save(home.raw / "pages" / "messages2.html", page(block(3)))
    before = tree(home.raw)
    assert originals.encrypt_originals(home) == []
    assert not leaks(home.raw)
    for name in ("Mira's export", "Mira's export/result.json", "Mira.zip", "Mira.tar", "pages/messages.html"):
        for given in (home.raw / name, encrypted_paths.locate(home.raw / name)):
            (chat,) = read([given]).chats
            assert len(chat.messages) == 3
            if name.startswith("Mira"):
                with closing(chat.files), chat.files.open(f"photos/{LONG}") as photo:
                    assert photo.read() == jpeg()
    vault.lock(home.folder)
    home.release()
    assert data.main([]) == 1
    monkeypatch.setenv("IMISSYOU_PASSCODE", PASSCODE)
    assert data.main([]) == 0
    assert not leaks(home.folder)
    originals.decrypt_originals(home)
    assert tree(home.raw) == before
    assert len(list(home.raw.iterdir())) == 4


def test_a_later_export_of_the_same_name_is_kept_beside_the_first(home, run):
    for colour in ("teal", "teal", "red"):
        run(ImportChats([write_export(home.raw / "Mira", colour)]))
        assert not leaks(home.folder)
    save(encrypted_paths.locate(home.raw / "Mira") / "note.txt", "the lighthouse")
    assert originals.encrypt_originals(home) == []
    assert not leaks(home.raw)
    originals.decrypt_originals(home)
    assert sorted(path.name for path in home.raw.iterdir()) == ["Mira", "Mira (2)"]
    assert [(home.raw / name / "photos" / LONG).read_bytes() for name in ("Mira", "Mira (2)")] == [jpeg(), jpeg("red")]
    assert (home.raw / "Mira" / "note.txt").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_an_export_that_is_still_being_written_and_a_link_are_left_alone(home, tmp_path, monkeypatch):
    (home.raw / "link").symlink_to(write_export(tmp_path / "outside"))
    path = save(home.raw / "Mira.txt", "the light")
    assert (originals.encrypt_dropped(home), path.exists()) == ([], True)
    monkeypatch.setattr(originals, "_SETTLED", -1)
    with path.open("a") as growing:
        assert "Mira.txt is not locked yet" in str(originals.encrypt_dropped(home)[0])
        growing.write("house")
    assert (originals.encrypt_dropped(home), path.exists(), originals.unencrypted(home)) == ([], False, [])
    assert vault.read_bytes(encrypted_paths.locate(path)) == b"the lighthouse"
    assert len(tree(tmp_path / "outside")) == 3


def test_a_full_disk_loses_no_original_and_a_changed_one_is_never_given_back(home, monkeypatch):
    def fill(source, target):
        raise OSError(28, "No space left on device")

    before = tree(write_export(home.raw / "Mira"))
    with monkeypatch.context() as disk:
        disk.setattr(shutil, "copyfileobj", fill)
        assert len(originals.encrypt_originals(home)) == 1
    assert tree(home.raw / "Mira") == before
    originals.encrypt_originals(home)
    change_a_byte(place := encrypted_paths.locate(home.raw / "Mira" / "result.json"), 0)
    with pytest.raises(UserError, match="damaged"):
        read([home.raw / "Mira" / "result.json"])
    with pytest.raises(UserError, match="was changed or damaged"):
        originals.decrypt_originals(home)
    change_a_byte(place, 0)
    originals.decrypt_originals(home)
    assert [content for content, _ in sorted(tree(home.raw / "Mira").values())] == [
        content for content, _ in sorted(before.values())
    ]


def test_erasing_finds_and_deletes_covered_originals(home, run):
    (made,) = run(ImportChats([write_export(home.raw / "Mira")]))
    found = run(FindOriginals(made.id))
    assert found.exports == [home.raw / "Mira" / "result.json"]
    assert run(DeleteOriginals(found)) == []
    assert not list(home.raw.iterdir())


@pytest.mark.skipif(not hasattr(os, "fork") or "FAULT_KILLS" not in os.environ, reason="set FAULT_KILLS to run it")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_kills_while_covering_and_uncovering_lose_nothing(home, monkeypatch):
    monkeypatch.setattr(originals, "_open_files", list)
    monkeypatch.setattr(originals, "_BATCH", 2)
    for name in ("Mira", "Mira too"):
        write_export(home.raw / name)
    before, chance = tree(home.raw), random.Random(os.environ.get("FAULT_SEED"))
    for _ in range(int(os.environ["FAULT_KILLS"])):
        if not (child := os.fork()):
            try:
                while True:
                    originals.encrypt_originals(home)
                    originals.decrypt_originals(home)
            finally:
                os._exit(1)
        time.sleep(chance.uniform(0, 0.3))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        assert (originals.encrypt_originals(home), leaks(home.raw)) == ([], [])
        originals.decrypt_originals(home)
        assert tree(home.raw) == before


def test_the_import_sheet_and_a_start_tell_of_an_export_that_stays_readable(home, workspace, monkeypatch):
    path, warnings = write_export(home.raw / "Mira"), []
    monkeypatch.setattr(originals, "_SETTLED", -1)
    with (path / "result.json").open("rb"):
        ImportInteractively([path]).run(workspace, Caller(warn=warnings.append, ask=take_first))
        warnings += recover_chats(workspace)
    assert ["Mira is not locked yet" in warning for warning in warnings] == [True, True]
