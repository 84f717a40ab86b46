"""Every file that the app opens can fail. Each failure names the file, and loses nothing."""

import errno
import io
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import assets
from agent.game.address import token_of
from agent.persona.look import copy_pictures
from agent.persona.profile import Profile, load_user, save_user
from agent.profile.emotion_model import EmotionModel
from agent.settings import Settings, SettingsStore
from ingest.common import resources
from ingest.common.errors import UserError
from ingest.common.faults import explain
from ingest.common.folders import PROJECT
from tests.faults.folders import HER, IRINA, ORRIN, content, long_export
from tests.ingest.exports import save


class Broken(io.RawIOBase):
    """It opens, and then the disk fails. Such an error names no file."""

    def readable(self):
        return True

    writable = readable

    def readinto(self, buffer):
        raise OSError(errno.EIO, "Input/output error")

    write = readinto


@contextmanager
def failing(pattern):
    def opener(file, mode="r", *arguments, real=io.open, **options):
        if isinstance(file, int) or not Path(file).match(pattern):
            return real(file, mode, *arguments, **options)
        return Broken() if "b" in mode else io.TextIOWrapper(Broken(), "utf-8")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("io.open", opener)
        patch.setattr("builtins.open", opener)
        yield


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("settings.json", ("search", IRINA, "cat")),
        (".env", ("search", IRINA, "cat")),
        ("me.json", ("say", IRINA, "hello")),
        ("templates/tea-time.toml", ("templates",)),
    ],
)
@pytest.mark.parametrize("fault", ["garbled", "unreadable"])
def test_a_faulty_file_of_the_users_is_named_passed_over_and_kept(folder, shell, name, words, fault):
    path = folder / name
    if fault == "garbled":
        path.write_bytes(b'\n\n{"a" \xff\0' + b"[" * 5000)
    before = path.read_bytes()
    with failing(name if fault == "unreadable" else "nothing"):
        code, out, said = shell.call(*words)
    assert (code, bool(out), said.count("\n"), path.read_bytes()) == (0, True, 1, before), said
    assert path.name in said


def test_a_wrong_line_of_env_is_told_by_number_and_the_rest_holds(folder):
    (folder / ".env").write_text("IMISSYOU_THREADS=2\n\nIMISSYOU_API_KEY sk-secret\nIMISSYOU_LINK_NEAR=5\n")
    store = SettingsStore(folder)
    assert store.warnings() == [f"Line 3 of {folder / '.env'} was ignored; write it like NAME=value."]
    assert (store.load().threads, store.load().link_near) == (2, 5)


def test_saving_over_a_damaged_file_keeps_it_each_time(folder):
    for stem, write in (
        ("me", lambda: save_user(folder, Profile("Tariq"))),
        ("settings", lambda: SettingsStore(folder).save(Settings())),
    ):
        for text in ("{first", "{second"):
            (folder / f"{stem}.json").write_text(text)
            write()
        assert sorted(path.read_text() for path in folder.glob(f"{stem}.damaged*")) == ["{first", "{second"]
    assert load_user(folder).name == "Tariq"


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("settings.json", lambda folder: SettingsStore(folder).save(Settings(provider="quotes"))),
        ("me.json", lambda folder: save_user(folder, Profile("Tariq"))),
        ("link-token", lambda folder: token_of(folder, renew=True)),
    ],
)
def test_a_failed_write_names_the_file_and_leaves_the_old_one(folder, monkeypatch, name, write):
    def fsync(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = {path: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises((UserError, OSError)) as caught:
        write(folder)
    assert str(folder / name) in explain(caught.value)[0]
    assert {path: path.read_bytes() for path in folder.iterdir() if path.is_file()} == before


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("chat.json", ("import", "{}", "--no-index")),
        ("chat.zip", ("data", "{}")),
        ("card.png", ("create", "Bo", "--card", "{}")),
        ("roles.toml", ("templates", "--add", "{}")),
        ("scene.json", ("places", IRINA, "--scene", "{}")),
        ("lines.jsonl", ("search", IRINA, "--batch", "{}")),
    ],
)
def test_a_given_file_that_is_absent_garbled_or_unreadable_is_named(folder, shell, tmp_path, name, words):
    before, path = content(folder), tmp_path / name
    words = [word.format(path) for word in words]
    assert name in shell.failure(*words)
    path.write_bytes(b"\x01\xff\0\x80" * 99)
    assert name in shell.failure(*words)
    with failing(name):
        assert name in shell.failure(*words)
    assert content(folder) == before


@pytest.mark.parametrize(
    "words", [("export", IRINA, "--format", "html"), ("card", ORRIN), ("templates", "tea-time")], ids=lambda w: w[0]
)
def test_an_output_that_fails_is_named_and_the_earlier_file_stays(folder, shell, tmp_path, words):
    out = save(tmp_path / "out" / "saved.json", "earlier")
    with failing(".imissyou-*"):
        assert "saved.json can't be written" in shell.failure(*words, "--out", out, "--replace")
    assert [path.read_text() for path in out.parent.iterdir()] == ["earlier"]


def test_media_that_cannot_be_read_is_left_out_and_media_that_cannot_be_saved_stops_the_import(folder, shell, tmp_path):
    before, export = content(folder), long_export(tmp_path / "export", count=4)
    with failing("imported/partial"):
        assert f"media can't be saved in {folder / 'personas' / IRINA}" in shell.failure("import", export, "--no-index")
    assert content(folder) == before
    with failing("0.jpg"):
        assert "0.jpg" in shell.json("import", export, "--no-index")[0]["warnings"][0]
    assert shell.json("import", export, "--no-index")[0]["warnings"] == []
    assert len(content(folder)[HER[0]][1]) == 3


def test_a_copy_that_cannot_be_written_is_named_and_the_chat_is_stored(folder, shell, tmp_path):
    with failing("processed/.*.csv"):
        [imported] = shell.json("import", long_export(tmp_path, count=4), "--no-index")
    assert f"{IRINA}.json can't be written" in imported["warnings"][-1]
    assert len(shell.json("history", IRINA)) == 25
    shutil.rmtree(folder / "dialogues" / IRINA)
    (folder / "dialogues" / IRINA).write_text("in the way")
    code, out, said = shell.call("say", IRINA, "I must go now, goodnight!")
    assert (code, bool(out), str(folder / "dialogues" / IRINA) in said) == (0, True, True)


def test_a_picture_that_cannot_be_copied_spoils_no_earlier_one(folder, tmp_path):
    kept, new = save(folder / "avatar-1.png", "earlier"), save(tmp_path / "new.png", "new")
    with failing("new.png"), pytest.raises(UserError, match=r"new\.png can't be copied"):
        copy_pictures({kept.name: new}, folder)
    assert [path.read_text() for path in folder.glob("*avatar*")] == ["earlier"]


def test_a_model_file_that_is_absent_or_damaged_is_named_and_the_message_kept(folder, shell, tmp_path, monkeypatch):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "builtin")
    monkeypatch.setenv("IMISSYOU_MODEL", str(model := tmp_path / "own.gguf"))
    for held in (None, b"junk", b"GGUF" + bytes(20)):
        if held:
            model.write_bytes(held)
        assert "own.gguf" in shell.failure("say", IRINA, "I planted some tomatoes")
    assert [record["text"] for record in shell.json("history", IRINA)[21:]] == ["I planted some tomatoes"]


@pytest.mark.parametrize("held", [None, b"", b"\0" * 99, b"\xff[{"])
def test_a_spoilt_file_of_the_apps_own_is_named(tmp_path, held):
    for name, read in (
        ("a.toml", resources.table_in),
        ("a.json", resources.table_in),
        ("a.txt", resources.text_in),
        ("a.npz", EmotionModel.load),
    ):
        if held is not None:
            (tmp_path / name).write_bytes(held)
        with pytest.raises(UserError, match=f"{name} is missing or damaged; download the app again"):
            read(tmp_path / name)


def test_a_reply_names_the_spoilt_file_that_it_needs(folder, tmp_path):
    spoilt = shutil.copytree(assets.FOLDER, tmp_path / "assets", ignore=shutil.ignore_patterns("fonts", "icons"))
    (spoilt / "languages" / "en" / "safety.toml").write_text("[cut")
    script = "import sys, main; sys.exit(main.main())"
    done = subprocess.run(
        [sys.executable, "-c", script, "say", IRINA, "hello"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(PROJECT)},
        capture_output=True,
    )
    assert (done.returncode, b"safety.toml is missing or damaged" in done.stderr) == (1, True)
