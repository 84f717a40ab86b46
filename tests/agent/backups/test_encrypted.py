"""Backups and safety copies under a passcode or a password."""

import os
import shutil
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from agent.backups import trash
from agent.backups.preview import preview_backup
from agent.backups.restoring import restore
from agent.backups.results import PasswordNeeded
from agent.backups.saving import back_up
from agent.importing.media import is_intact
from agent.operations import Caller, Workspace
from agent.operations.passcode import ChangePasscode, RemovePasscode, SetPasscode
from agent.operations.steps import deleting
from agent.selfplay.plays import SelfPlays
from agent.storage.keys import NAME
from ingest.common import vault
from ingest.common.errors import UserError
from tests.agent.backups.shelves import Shelf
from tests.locking import PASSCODE, RECOVERY_KEY, lock_empty

FIXTURES = Path(__file__).with_name("fixtures")
TELLING = (b"Ilse", b"plums", b"a picture of", b"SQLite format", b"chat.db", b"manifest", b"quince")


def locked(folder):
    lock_empty(folder)
    return Shelf(folder)


def run(shelf, operation):
    shelf.home.own()
    with closing(Workspace(shelf.home)) as workspace:
        operation.run(workspace, Caller())
    shelf.home.release()


def readable_in(*folders):
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    names = {word for word in TELLING[:2] for path in files if word in path.name.encode()}
    return names | {word for path in files for word in TELLING if word in path.read_bytes()}


def pictures(shelf):
    return {vault.name_of(p): is_intact(p) for p in shelf.home.personas.glob("*/media/imported/*")}


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (folder := tmp_path / "stick").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture
def own(tmp_path):
    shelf = locked(tmp_path / "own")
    shelf.ilse = shelf.add("Ilse Brandt")
    return shelf


@pytest.mark.parametrize(("secret", "make"), [(PASSCODE, Shelf), (RECOVERY_KEY.lower(), locked), ("سیب سرخ", Shelf)])
def test_a_locked_folders_backup_restores_elsewhere(own, stick, tmp_path, secret, make):
    path = back_up(own.home, stick, [own.ilse], password="سیب سرخ").path
    records, media = own.records(own.ilse), pictures(own)
    vault.lock(own.home.folder)
    other = make(tmp_path / "other")
    for wrong in ("", "pear"):
        with pytest.raises(PasswordNeeded):
            restore(other.home, path, password=wrong)
    restore(other.home, path, password=secret)
    assert (other.records(own.ilse), pictures(other)) == (records, media)
    assert [*media.values()] == [True]
    with other.store(own.ilse) as store:
        assert store.database.value("SELECT count(*) FROM keywords WHERE keywords MATCH 'plum'") == 6


def test_nothing_is_readable_at_any_step_of_saving_and_restoring(own, stick, tmp_path):
    other, seen = locked(tmp_path / "other"), []

    def look(*_):
        seen.append(readable_in(stick, own.home.folder, other.home.folder))

    path = back_up(own.home, stick, [own.ilse], report=look).path
    assert preview_backup(other.home, path, look, PASSCODE).personas[0].saved.name == "Ilse Brandt"
    restore(other.home, path, report=look, password=PASSCODE)
    restore(own.home, path, existing="replace", report=look)
    look()
    assert len(seen) > 20 and not any(seen)


def test_a_password_keeps_a_plain_folders_chats_off_the_stick(old, new, stick):
    seen = []
    saved = back_up(old.home, stick, report=lambda *_: seen.append(readable_in(stick)), password="six words")
    assert saved.encrypted and seen and not any(seen)
    with pytest.raises(PasswordNeeded):
        preview_backup(old.home, saved.path)
    restore(new.home, saved.path, password="six words")
    assert (new.records(old.ilse), new.casts()) == (old.records(old.ilse), old.casts())


def test_a_folder_opens_its_own_backups_after_its_passcode_has_changed(own, stick):
    path = back_up(own.home, stick).path
    run(own, ChangePasscode(PASSCODE, "another one"))
    assert preview_backup(own.home, path).personas[0].id == own.ilse


def test_any_changed_or_missing_byte_is_called_damage(own, stick, new):
    path = back_up(own.home, stick).path
    whole, before = path.read_bytes(), new.tree()
    places = [*range(0, 1200, 41), *range(1200, len(whole), len(whole) // 7), *range(len(whole) - 150, len(whole), 31)]
    changed = (whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places)
    for spoilt in (*changed, *(whole[:at] for at in places[::4]), whole + b"\0", whole[:-300] + whole[-129:]):
        path.write_bytes(spoilt)
        with pytest.raises(UserError, match="is damaged"):
            restore(new.home, path, password=PASSCODE)
    assert new.tree() == before


def test_an_earlier_release_finds_a_newer_format_and_nothing_else(own, stick):
    with zipfile.ZipFile(back_up(own.home, stick).path) as seen:
        assert {name: seen.read(name) for name in seen.namelist()} == {"imissyou-backup": b"2"}


def test_a_changed_picture_is_named_and_comes_back_from_an_earlier_backup(own, stick):
    path = back_up(own.home, stick / "one.imissyou").path
    [picture] = own.home.personas.glob("*/media/imported/*")
    picture.write_bytes(picture.read_bytes()[:-1])
    assert "damaged" in str(back_up(own.home, stick).warnings[0])
    with pytest.raises(UserError, match="last sound copy"):
        back_up(own.home, path, replace=True)
    restore(own.home, path, existing="keep")
    assert is_intact(picture)


@pytest.mark.parametrize(
    ("name", "secret"), [("format-1", ""), *(("encrypted", each) for each in (PASSCODE, RECOVERY_KEY, "six words"))]
)
def test_released_formats_restore_into_a_locked_folder_as_into_a_plain_one(tmp_path, new, name, secret):
    other = locked(tmp_path / "other")
    for shelf in (new, other):
        restore(shelf.home, FIXTURES / f"{name}.imissyou", password=secret)
    assert new.names() and [*map(other.records, other.names())] == [*map(new.records, new.names())]
    assert (pictures(other), other.casts()) == (pictures(new), new.casts())
    assert not readable_in(other.home.folder)


@pytest.mark.parametrize("setting", [True, False])
def test_steps_are_undone_after_a_passcode_was_set_or_removed(tmp_path, setting):
    shelf = (Shelf if setting else locked)(tmp_path / "own")
    ilse, tomas = shelf.add("Ilse Brandt"), shelf.add("Tomas Reyl")
    play = shelf.play(ilse, tomas)
    earlier = back_up(shelf.home, tmp_path / "earlier.imissyou", [tomas]).path
    for persona in (ilse, tomas):
        shelf.say(persona, "the quince is ripe")
    records = shelf.records(ilse), shelf.records(tomas)
    restore(shelf.home, earlier, existing="replace")
    with (
        shelf.store(ilse) as store,
        closing(SelfPlays(shelf.home)) as plays,
        closing(SelfPlays(shelf.home)) as open_too,
    ):
        (voice := store.folder / "voice" / "a.gguf").parent.mkdir()
        vault.write_bytes(voice, b"quince weights")
        open_too.get(play).store.state[NAME] = "Only in the log"
        if os.name == "nt":  # which erases no open file
            open_too.release(play)
        deleting.delete_selfplay(shelf.home, plays, play)
        deleting.clear_simulated(shelf.home, store)
        trash.forget_voice(shelf.home, store)
    made = [(copy.path, copy.names, copy.made) for copy in trash.copies(shelf.home)]
    run(shelf, SetPasscode(PASSCODE, RECOVERY_KEY) if setting else RemovePasscode(PASSCODE))
    assert bool(readable_in(shelf.home.trash)) != setting
    assert [(copy.path, copy.names, copy.made) for copy in trash.copies(shelf.home)] == made
    for path, *_ in made:
        restore(shelf.home, path)
    assert (shelf.records(ilse), shelf.records(tomas)) == records
    assert vault.read_bytes(voice) == b"quince weights"
    with closing(SelfPlays(shelf.home)) as plays:
        assert plays.get(play).store.name == "Only in the log"
    assert bool(readable_in(shelf.home.folder)) != setting


def test_a_safety_copy_opens_only_in_its_folder(own, new, stick):
    own.say(own.ilse, "the quince is ripe")
    with own.store(own.ilse) as store:
        copy = Path(shutil.copy(deleting.clear_simulated(own.home, store), stick))
    with pytest.raises(UserError, match="only in the data folder that made it"):
        restore(new.home, copy)
    vault.lock(own.home.folder)
    with pytest.raises(vault.Locked):
        trash.remove_persona(own.home, "p0")


def test_a_passcode_keeps_the_users_own_files_that_are_named_like_the_apps(old):
    folder, names = old.home.personas / old.ilse, ["vectors of the garden.txt", "drawings/vectors.svg", "notes.db-wal"]
    (folder / "drawings").mkdir()
    for name in names:
        (folder / name).write_text(name)
    run(old, SetPasscode(PASSCODE, RECOVERY_KEY))
    assert [vault.read_bytes(folder / name).decode() for name in names] == names
