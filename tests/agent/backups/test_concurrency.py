"""What happens when two changes reach one persona at once, and what is on the disk by the time one is announced."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from agent.backups.restoring import restore
from agent.backups.saving import back_up
from agent.exports.exporting import export
from agent.operations import importing
from agent.operations.steps import erasing
from agent.session import Session
from agent.storage.data_dir import DataDir
from ingest.common.errors import Cancelled, UserError
from tests.agent.backups.shelves import export_of
from tests.agent.operations.running import run

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows erases no chat that is open")


def worker(shelf):
    """With a `DataDir` of its own, it shares only files with the others, as a process does."""
    return closing(Session.open(DataDir(shelf.home.folder), owner=True))


def erase(shelf, persona_id):
    with worker(shelf) as session:
        erasing.erase(session, persona_id)


def during_an_import(shelf, scratch, work):
    """Starts `work` in the middle of an import that grows Ilse to ten messages."""
    export_of("Ilse Brandt", scratch / "more", count=10)
    started, told = [], []
    with worker(shelf) as session, ThreadPoolExecutor() as threads:

        def report(stage, done, total):
            if stage.startswith("Saving") and not started:
                started.append(threads.submit(work))
                wait(started, 0.5)

        def take_first(survey):
            return [importing.Pick(0, survey.chats[0].me, survey.chats[0].partner)]

        more = importing.ImportInteractively([scratch / "more"])
        run(more, session, report=report, ask=take_first, tell=told.append)
    assert [(each.added, each.messages) for each in told[1::2]] == [(4, 10)]
    return started[0].result()


def test_a_restore_waits_for_an_import(old, file, tmp_path):
    saved = old.records("Ilse")
    during_an_import(old, tmp_path, lambda: restore(old.home, file, ["Ilse"], "replace"))
    assert old.records("Ilse") == saved


def test_an_erasure_waits_for_an_import(old, tmp_path):
    during_an_import(old, tmp_path, lambda: erase(old, old.ilse))
    assert not [name for name, content in old.tree().items() if old.ilse in name or b"Ilse" in (content or b"")]


def test_a_backup_in_the_middle_of_an_import_restores_the_chat_from_before_it(old, new, tmp_path):
    before = old.records("Ilse")
    restore(new.home, during_an_import(old, tmp_path, lambda: back_up(old.home, tmp_path).path))
    assert new.records("Ilse") == before


def test_waiting_ends_with_a_cancel_or_a_sentence_and_changes_nothing(old, file, monkeypatch):
    def cancel(*_):
        raise Cancelled

    monkeypatch.setattr(erasing, "_PATIENCE_SECONDS", 0)
    with DataDir(old.home.folder).changing_history.held():
        with pytest.raises(Cancelled):
            restore(old.home, file, existing="both", report=cancel)
        with pytest.raises(UserError, match="still running"):
            erase(old, old.ilse)
    assert old.names() == ["Ilse Brandt", "Tomas Reyl"]


@not_on_windows
def test_a_process_that_held_an_erased_chat_open_reads_the_restored_one(old, file):
    with worker(old) as session:
        session.personas.get(old.ilse)
        erase(old, old.ilse)
        restore(old.home, file, ["Ilse"], release=session.release)
        old.say("Ilse", "again")
        assert session.personas.get(old.ilse).messages.last().text == "again"


@not_on_windows
def test_a_persona_erased_during_a_backup_is_not_called_damaged(old, tmp_path):
    def erase_once(*_):
        if (old.home.personas / old.ilse).exists():
            erase(old, old.ilse)

    saved = back_up(old.home, tmp_path, report=erase_once)
    assert (list(saved.personas), saved.selfplays, saved.warnings) == ([old.tomas], 0, [])


@pytest.fixture
def unflushed(monkeypatch):
    """Of some paths, the files that were never flushed and the folders whose names have changed since they were."""
    if sys.platform == "win32":
        pytest.skip("Windows flushes no folder")
    seen = {}

    def fsync(handle):
        seen[os.fstat(handle).st_ino] = names(handle)

    def names(path):
        return set(os.listdir(path)) if os.path.isdir(path) else set()  # noqa: PTH112, PTH208

    monkeypatch.setattr(os, "fsync", fsync)
    return lambda *paths: [path for path in paths if seen.get(path.stat().st_ino) != names(path)]


def test_a_backup_and_an_export_are_on_the_disk_with_their_new_folders(old, tmp_path, unflushed):
    path = back_up(old.home, tmp_path / "a" / "b" / "all.imissyou").path
    assert unflushed(path, *path.parents[:3]) == []
    with old.store("Ilse") as store:
        path = export(old.home, store, "txt", tmp_path / "c" / "ilse.txt").path
    assert unflushed(path, *path.parents[:2]) == []


@pytest.mark.parametrize("harm", ["erased", "media lost", "damaged"])
def test_a_restored_chat_is_on_the_disk(old, file, unflushed, harm):
    folder = old.home.personas / old.ilse
    if harm == "erased":
        erase(old, old.ilse)
    elif harm == "damaged":
        (folder / "chat.db").write_bytes(b"torn" * 100)
    else:
        next(folder.rglob("*.jpg")).unlink()
    restore(old.home, file, ["Ilse"], "replace")
    within = [path for path in folder.rglob("*") if path.is_dir() or (path.suffix == ".jpg" and harm != "damaged")]
    assert unflushed(old.home.personas, old.home.selfplays, folder, *within) == []


def test_an_erasure_is_on_the_disk(old, unflushed):
    old.put(f"processed/ilse-{old.ilse}.json", "{}")
    erase(old, old.ilse)
    assert unflushed(old.home.personas, old.home.selfplays, old.home.processed, old.home.dialogues) == []
