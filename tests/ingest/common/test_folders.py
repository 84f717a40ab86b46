import errno
import shutil
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from ingest import data
from ingest.common import folders, relocation
from ingest.common.folders import data_folder
from ingest.common.locking import OwnerLock
from tests.faults.folders import IRINA, ORRIN, content, lay_out
from tests.ingest.exports import save

STORE = "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch, own_environment):
    project = tmp_path / "project"
    for name in ("start.py", ".git/HEAD", "data/README.md"):
        save(project / name, "")
    monkeypatch.delenv("IMISSYOU_HOME")
    monkeypatch.setattr(folders, "PROJECT", project)
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "user")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / "user" / "Local" / name)
    return project / "data"


@pytest.fixture
def usual(tmp_path):
    return tmp_path / "user" / "Local" / "I Miss You"


@pytest.fixture(params=["one disk", "two disks"])
def disks(request, monkeypatch):
    if request.param == "two disks":
        monkeypatch.setattr(relocation, "_on_one_disk", lambda old, new: False)


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder): path.read_bytes() for path in found}


def test_a_checkout_gets_no_new_data(checkout, usual):
    home = DataDir()
    home.own()
    home.release()
    assert home.folder == usual and [path.name for path in checkout.iterdir()] == ["README.md"]


def test_a_checkouts_data_moves_out_but_for_the_users_own_files(checkout, usual, disks):
    lay_out(checkout)
    own = [save(checkout / name, "Mira: a\nTheo: b") for name in ("raw/log.txt", "notes.txt", "README.md")]
    before = files(checkout)
    assert data_folder() == usual
    assert files(checkout).keys() == {path.relative_to(checkout) for path in own}
    assert files(checkout) | files(usual) == before
    shutil.rmtree(checkout)
    assert len(content(data_folder())) == 3


def test_exports_in_a_checkouts_raw_are_still_read(checkout, usual):
    save(checkout / "raw/log.txt", "Mira: a\nTheo: b")
    save(usual / "raw/other.txt", "Olga: c\nTheo: d")
    assert data.main([]) == 0
    assert len(list((usual / "processed").glob("*.json"))) == 2
    assert sorted(map(str, files(checkout))) == ["README.md", str(Path("raw/log.txt"))]


def test_a_chosen_folder_is_left_where_it_is(checkout, usual, monkeypatch):
    before = files(lay_out(checkout))
    monkeypatch.setenv("IMISSYOU_HOME", str(checkout))
    assert data_folder() == checkout and files(checkout) == before and not usual.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")
def test_a_link_to_the_new_folder_is_not_taken_for_old_data(checkout, usual):
    before = files(lay_out(usual))
    for part in ("personas", "processed"):
        (checkout / part).symlink_to(usual / part)
    assert data_folder() == usual and files(usual) == before


def test_two_folders_are_joined_and_nothing_is_replaced(checkout, usual, disks):
    lay_out(checkout)
    save(checkout / "dialogues" / ORRIN / "talk.json", "{}")
    save(checkout / "settings.json", '{"provider": "ollama"}')
    before = files(lay_out(usual))
    assert data_folder() == usual
    assert before.items() <= files(usual).items()
    assert [path.read_text() for path in usual.glob("settings-*.json")] == ['{"provider": "ollama"}']
    with closing(Personas(usual / "personas")) as personas:
        [talk] = usual.glob("dialogues/*/talk.json")
        assert len(personas.all()) == 4 and talk.parent.name != ORRIN
        assert personas.get(talk.parent.name).name == personas.get(ORRIN).name


@pytest.mark.parametrize("busy", ["checkout", "usual"])
def test_nothing_moves_while_either_folder_is_in_use(checkout, usual, request, busy):
    before = files(lay_out(checkout))
    with OwnerLock(request.getfixturevalue(busy)):
        assert data_folder() == checkout and files(checkout) == before
    assert data_folder() == usual


def test_a_move_that_fails_at_any_step_leaves_all_where_it_was(checkout, usual, disks, monkeypatch):
    before, move = files(lay_out(checkout)), relocation.move
    for failing in count():
        calls = count()

        def refuse(source, target, calls=calls, failing=failing):
            if next(calls) == failing:
                raise PermissionError(errno.EACCES, "in use")
            move(source, target)

        monkeypatch.setattr(relocation, "move", refuse)
        if data_folder() == usual:
            break
        assert (files(checkout), files(usual)) == (before, {})
    assert failing > 5 and files(checkout) | files(usual) == before


def test_a_full_disk_leaves_all_where_it_was(checkout, usual, monkeypatch):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left")

    before = files(lay_out(checkout))
    monkeypatch.setattr(relocation, "_on_one_disk", lambda old, new: False)
    monkeypatch.setattr(shutil, "copy2", full)
    assert data_folder() == checkout and (files(checkout), files(usual)) == (before, {})


def test_a_move_that_was_killed_is_finished(checkout, usual):
    before = files(lay_out(checkout))
    (usual / "personas").mkdir(parents=True)
    (checkout / "personas" / IRINA).rename(usual / "personas" / IRINA)
    save(usual / ".moving" / "personas" / ORRIN / "chat.db", "half")
    assert data_folder() == usual and files(checkout) | files(usual) == before


@pytest.mark.parametrize("from_the_store", [False, True])
def test_data_leaves_the_package_of_the_stores_python(usual, tmp_path, monkeypatch, from_the_store):
    package = usual.parent / "Packages" / STORE
    redirected = lay_out(package / "LocalCache" / "Local" / "I Miss You")
    save(redirected / "raw/log.txt", "Mira: a")
    before, wanted = files(redirected), tmp_path / "user" / "I Miss You" if from_the_store else usual
    with monkeypatch.context() as store:
        if from_the_store:
            store.setattr(sys, "base_prefix", f"C:/Program Files/WindowsApps/{STORE}")
        assert data_folder() == wanted
    shutil.rmtree(package)
    with monkeypatch.context() as another_python:
        another_python.setattr(sys, "platform", "win32")
        assert data_folder() == wanted and files(wanted) == before
