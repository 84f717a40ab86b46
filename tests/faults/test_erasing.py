import os
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from agent.operations.steps import erasing
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.storage.database import StorageError
from agent.storage.personas import Personas
from ingest.common.faults import explain
from ingest.common.logs import start_log
from tests.faults.folders import HER, HER_WORDS, IRINA, ME, ORRIN, content, leftovers, long_export, traces
from tests.faults.scenes import erase, start
from tests.ingest.exports import entry, export, save

posix = pytest.mark.skipif(os.name != "posix", reason="Windows has access lists instead")


def test_no_byte_of_the_person_is_left_and_everyone_else_is_whole(folder, shell, tmp_path):
    shell.json("import", long_export(tmp_path / "other", ("Wenna Roake", "user88"), 4), "--no-index")
    others = {name: chat for name, chat in content(folder).items() if "Ирина" not in name}
    shell.json("selfplay", "Wenna", IRINA, "--topic", "the weather", "--turns", "2")
    # What `data` made of exports that were never imported, and of one that was imported and taken back.
    hers = [record for record in shell.json("history", IRINA) if record["type"] == "text"][:12]
    copied = save(tmp_path / "copied.txt", "\n".join(f"{each['sender']}: {each['text']}" for each in hers))
    renamed = save(tmp_path / "renamed.json", export(entry(1, "the gull", ("Ira", HER[1])), name="Ira", id=71))
    group = save(
        tmp_path / "group.json",
        export(entry(1, "bassoon", HER), entry(2, "hi", ME), name="Choir", type="private_group"),
    )
    namesake = save(tmp_path / "namesake.json", export(entry(1, "hi", ("Ирина Соль", "user5")), name=HER[0], id=5))
    shell.json("data", copied, renamed, group, namesake, tmp_path / "other")
    shell.json("import", group, "--partner", HER[0], "--into", IRINA, "--no-index")
    shell.json("undo", IRINA)
    # What kills leave: half an import, half a file, and freed memory in another persona's index.
    save(folder / "personas" / ".new-p00000000" / "chat.db", "Biscuit")
    save(folder / "processed" / f".Ирина-Соль-{IRINA}.csv", "Biscuit")
    save(folder / "dialogues" / IRINA / "a.json1.tmp", "Biscuit")
    graph = next((folder / "personas" / IRINA / "vectors").glob("*/header.bin"))
    save(folder / "personas" / ORRIN / "vectors" / "a" / "header.bin", graph.read_bytes())
    save(folder / "personas" / ORRIN / "vectors" / "a" / "data_level0.bin", "Biscuit")
    start_log(folder / "logs", "command")
    explain(ValueError(HER_WORDS))

    shell.json("delete", HER[0], "--yes")

    left = traces(folder)
    assert sorted(path.suffix for path in left) == [".csv", ".json"]
    assert all('"partner_id":"5"' in (folder / path).read_text("utf-8") for path in left if path.suffix == ".json")
    assert traces(folder, HER_WORDS[2:]) == []
    assert (content(folder), len(list(folder.glob("processed/Wenna*")))) == (others, 4)


def test_what_a_crashed_import_left_goes_too_with_no_new_start(folder):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as dead:
        save(folder / "personas" / f".new-p00000000-{dead.pid}" / "chat.db", "Biscuit")
    with (
        closing(Session.open(DataDir(folder), owner=True)) as session,
        session.personas.creating("Bo", "") as under_way,
    ):
        erasing.erase(session, IRINA)
    assert (traces(folder), Personas(folder / "personas").ids()) == ([], sorted([ORRIN, under_way.id]))


def test_a_file_that_is_held_open_is_named_and_goes_at_the_next_start(folder, monkeypatch):
    def unlink(path, missing_ok=False, real=Path.unlink):
        if path.suffix == ".csv":
            raise PermissionError(13, "In use", str(path))
        real(path, missing_ok)

    with monkeypatch.context() as held:
        held.setattr(Path, "unlink", unlink)
        with pytest.raises(StorageError, match=rf"{IRINA}\.csv could not be erased"):
            erase(folder, IRINA)
    assert [path.suffix for path in traces(folder, HER_WORDS[2:])] == [".csv"]
    start(folder)
    assert traces(folder) == []


def test_a_folder_that_is_held_open_stays_whole(folder, monkeypatch):
    before, files = content(folder), traces(folder)

    def rename(path, target):
        raise PermissionError(13, "In use", str(path))

    monkeypatch.setattr("agent.storage.removal.move", rename)
    with pytest.raises(StorageError, match=f"{IRINA} can't be erased"):
        erase(folder, IRINA)
    assert (content(folder), traces(folder), leftovers(folder)) == (before, files, [])


def test_an_unfinished_erasure_reaches_nothing_outside_the_apps_folders(folder, tmp_path):
    theirs = save(tmp_path / "letter.txt", "mine")
    save(folder / "personas" / ".erased-p1" / "erase-too.json", ["../letter.txt", str(theirs), "personas", "."])
    start(folder)
    assert (theirs.exists(), len(content(folder))) == (True, 3)


def open_to_others(folder):
    return [path for path in (folder, *folder.rglob("*")) if path.stat().st_mode & 0o077]


@posix
def test_a_folder_that_was_there_before_becomes_private_with_all_that_is_written_to_it(folder, shell, tmp_path):
    own = save(folder / "raw" / "result.json", export(entry(1)))
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    earlier = os.umask(0)
    try:
        shell.json("import", long_export(tmp_path / "export", ("Wenna Roake", "user88"), 4), "--no-index")
        shell.json("data")
        shell.json("say", "Wenna", "goodnight, bye!")
        shell.json("selfplay", IRINA, "--topic", "fox", "--turns", "2")
        shell.json("card", ORRIN, "--out", tmp_path / "card.png")
        shell.json("create", "Bo", "--card", tmp_path / "card.png")
        explain(ValueError())
    finally:
        os.umask(earlier)
    assert (folder / "logs" / "command.log").exists()
    assert open_to_others(folder) == [own]  # it is the user's own, and raw/ shields it


@posix
def test_a_folder_that_others_depend_on_keeps_its_permissions(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    for name, mode in (("user", 0o755), ("scratch", 0o1777)):
        theirs = save(tmp_path / name / "letter.txt", "mine")
        theirs.chmod(0o644)
        theirs.parent.chmod(mode)
        start(theirs.parent)
        assert (open_to_others(theirs.parent), stat.S_IMODE(theirs.parent.stat().st_mode)) == (
            [theirs.parent, theirs],
            mode,
        )
