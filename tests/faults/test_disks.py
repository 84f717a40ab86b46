"""FAULT_ROOMS=40 tries so many amounts of free space for each kind of work."""

import contextlib
import errno
import io
import json
import os
import shutil
from contextlib import closing

import pytest

import agent
from agent.chat.live_chat import LiveChat
from agent.storage.database import StorageError
from agent.storage.personas import Personas
from ingest.common.errors import UserError
from ingest.common.faults import explain
from tests.faults.apart import apart
from tests.faults.disks import Disk
from tests.faults.folders import HER, IRINA, content, lay_out, traces
from tests.faults.scenes import SCENES, Deletion, Indexing, NewImport, erase, start
from ui.cli.run import run

ROOMS = int(os.environ.get("FAULT_ROOMS", 2))
PAGE = 4096


def call(folder, *words):
    os.environ["IMISSYOU_HOME"] = str(folder)
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in range(2))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        code = run([*map(str, words), "--json"])
    out.seek(0), err.seek(0)
    return code, json.loads(out.read() or "null"), err.read()


def run_out_of_room(kind_of_work, scratch):
    scene, disk, failures = kind_of_work(scratch), Disk(scratch / "disk"), 0
    for step in range(ROOMS):
        folder = shutil.copytree(scene.before, disk.folder / "data")
        disk.fill(leaving=PAGE * ((400 if kind_of_work is Indexing else 170) * step // ROOMS))
        try:
            scene.work(folder)
        except (agent.Error, UserError) as error:
            assert str(folder) in str(error) and "space" in str(error), (step, error)
            failures += 1
        disk.make_room()
        scene.check(folder)
        shutil.rmtree(folder)
    return failures


@pytest.mark.parametrize("kind_of_work", [kind for kind in SCENES if kind is not Deletion])
def test_a_full_disk_is_named_and_loses_nothing(kind_of_work, tmp_path):
    failures = apart(run_out_of_room, kind_of_work, tmp_path)
    assert type(failures) is int and failures > 0


def use_a_full_disk(scratch):
    disk = Disk(scratch / "disk")
    start(folder := lay_out(disk.folder / "data"))
    records, _ = content(folder)[HER[0]]
    disk.fill()
    assert call(folder, "history", "Ирина") == (0, records, "")
    assert call(folder, "export", IRINA, "--format", "txt", "--out", scratch / "saved.txt")[0] == 0
    with closing(Personas(folder / "personas")) as personas:
        chat = LiveChat(personas.get(IRINA))
        with pytest.raises(StorageError, match=r"chat\.db is full"):
            chat.send("hello")
        disk.make_room()
        assert chat.send("hello").text == "hello"  # with no new start
    disk.fill()
    erase(folder, IRINA)
    assert traces(folder) == []


def test_on_a_full_disk_a_chat_can_be_read_saved_elsewhere_and_erased(tmp_path):
    assert apart(use_a_full_disk, tmp_path) is None


def use_a_read_only_disk(scratch):
    disk = Disk(scratch / "disk")
    start(folder := lay_out(disk.folder / "data"))
    old = lay_out(disk.folder / "old")
    records, _ = content(folder)[HER[0]]
    disk.protect()
    assert call(folder, "history", IRINA) == (0, records, "")
    assert call(folder, "search", IRINA, "Biscuit")[1][0]["id"] == "msg_7"
    assert call(folder, "profile", IRINA)[1]["place"] == "the pier"
    assert call(folder, "export", IRINA, "--format", "html", "--out", scratch / "saved.html")[0] == 0
    for words in (("say", IRINA, "hello"), ("delete", IRINA, "--yes"), ("create", "Bo", "--prompt", "A baker.")):
        code, _, said = call(folder, *words)
        assert (code, said.count("\n")) == (1, 1)
        assert f"{folder} can't be written to" in said
    assert f"{old}/personas/{IRINA}/chat.db can't be opened for writing" in call(old, "history", IRINA)[2]


def test_a_read_only_folder_can_be_read_and_refuses_changes_in_words(tmp_path):
    assert apart(use_a_read_only_disk, tmp_path) is None


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(agent.Error, match="taken can't be written to"):
        agent.open_data(tmp_path / "taken")


def test_a_quota_counts_as_a_full_disk():
    assert "notes.json is full" in explain(OSError(errno.EDQUOT, "Disk quota exceeded", "notes.json"))[0]


def use_an_odd_folder(scratch):
    scene = NewImport(scratch)
    scene.check(scene.before)
    indexed = Indexing(scratch / "again")
    indexed.check(indexed.before)
    erase(scene.before, IRINA)
    assert traces(scene.before) == []


def test_a_folder_may_have_any_name(tmp_path):
    name = "Мои данные داده‌ها 数据 [1] 100%41 #a 'b' 🦊" + ("" if os.name == "nt" else ' ?mode=ro *"')
    assert apart(use_an_odd_folder, tmp_path / name) is None
    assert [path.name for path in tmp_path.iterdir()] == [name]
