import errno
import os
import sys
import threading
from contextlib import closing

import pytest
import sqlcipher3

from agent.backups import archive
from agent.backups.restoring import restore
from agent.backups.saving import back_up
from agent.chat.live_chat import LiveChat
from agent.persona.look import Look
from agent.persona.profile import Profile, load_user, save_user
from ingest.common.errors import Cancelled, UserError
from ingest.common.folders import is_backup
from tests.agent.backups.shelves import entries


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def test_all_that_cannot_be_rebuilt_comes_back_and_no_key_leaves(old, new, out):
    own = f"personas/{old.ilse}"
    kept = [f"{own}/voice/a.gguf", f"{own}/заметка.txt", f"dialogues/{old.ilse}/1_7-8.json", "templates/mine.toml"]
    left = [f"{own}/training/step.pt", f"{own}/vectors/chroma.sqlite3", ".env", "settings.json", "link-token", "raw/a"]
    for name in (*kept, "avatar-1.png"):
        old.put(name, name)
    for name in (*left, "avatar-unused.png"):
        old.put(name, "sk-secret")
    save_user(old.home.folder, Profile("Wren", Look(photo="avatar-1.png")))
    old.say("Ilse", "are you there?")

    saved = back_up(old.home, out)
    assert not saved.warnings and list(out.iterdir()) == [saved.path] and is_backup(saved.path)
    assert not any(b"sk-secret" in content for content in entries(saved.path).values())
    assert not restore(new.home, saved.path).warnings

    before, after = old.tree(), new.tree()
    media = [name for name in before if name.endswith(".jpg")]
    assert len(media) == 2 and all(after[name] == before[name] for name in (*kept, *media, "avatar-1.png"))
    assert not after.keys() & set(left)
    assert [new.records(name) for name in ("Ilse", "Tomas")] == [old.records(name) for name in ("Ilse", "Tomas")]
    assert (new.casts(), load_user(new.home.folder).name) == (old.casts(), "Wren")
    assert len(list(new.home.processed.glob("*.json"))) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has access lists in place of modes")
def test_the_file_and_what_it_restores_are_private(new, file):
    restore(new.home, file)
    assert [path for path in (file, *new.home.folder.rglob("*")) if path.stat().st_mode & 0o077] == []


def test_one_persona_takes_only_its_own_self_plays(old, out):
    alone, other = old.play(old.ilse, old.ilse), old.play(old.tomas, old.tomas)
    saved = back_up(old.home, out, ["ilse"])
    names = "\n".join(entries(saved.path))
    assert saved.path.name.startswith("Ilse Brandt 20") and saved.selfplays == 2
    assert [key in names for key in (old.ilse, alone, old.both, old.tomas, other)] == [True] * 3 + [False] * 2


def test_a_chat_that_is_being_written_is_caught_at_one_moment(old, new, out):
    stop, begun = threading.Event(), threading.Event()

    def write_pairs():
        with old.store("Ilse") as store:
            while not stop.wait(0.001):
                with store.database.transaction():
                    LiveChat(store).send("one")
                    LiveChat(store).send("two")
                begun.set()

    writer = threading.Thread(target=write_pairs)
    writer.start()
    try:
        assert begun.wait(30)
        saved = back_up(old.home, out)
    finally:
        stop.set()
        writer.join()
    restore(new.home, saved.path)
    count = len(new.records("Ilse"))
    assert count == saved.personas[old.ilse].messages and count > 6 and count % 2 == 0


def test_a_file_that_is_added_or_rewritten_meanwhile_is_saved_as_it_ends_up(old, out):
    index = old.put(f"personas/{old.ilse}/a/voices.json", "first")

    def train(stage, done, total):
        if done and index.read_text("utf-8") == "first":
            index.write_text("the second", "utf-8")
            old.put(f"personas/{old.ilse}/a/new.gguf")

    saved = entries(back_up(old.home, out, ["Ilse"], report=train).path)
    assert saved[f"personas/{old.ilse}/a/voices.json"] == b"the second"
    assert f"personas/{old.ilse}/a/new.gguf" in saved


def test_an_earlier_backup_is_replaced_only_when_asked(old, out):
    first, second = back_up(old.home, out).path, back_up(old.home, out).path
    assert second.name == first.name.replace(".imissyou", " (2).imissyou")
    with pytest.raises(UserError, match="--replace"):
        back_up(old.home, first)
    assert back_up(old.home, first, ["Ilse"], replace=True).size < second.stat().st_size


@pytest.mark.parametrize("fault", ["cancelled", "full disk", "bad disk"])
def test_a_backup_that_fails_leaves_the_earlier_one_and_nothing_else(old, out, monkeypatch, fault):
    (earlier := out / "b.imissyou").write_bytes(b"earlier")

    def report(stage, done, total):
        if done and fault != "bad disk":
            raise Cancelled if fault == "cancelled" else OSError(errno.ENOSPC, "No space left on device")

    describe = archive.Writer.describe

    def spoil(writer, manifest):
        name = next(iter(manifest.files))
        manifest.files[name] = manifest.files[name][0], "0" * 64
        describe(writer, manifest)

    monkeypatch.setattr(archive.Writer, "describe", spoil)
    words = {"cancelled": None, "full disk": "No space", "bad disk": "read back"}[fault]
    with pytest.raises(UserError if words else Cancelled, match=words):
        back_up(old.home, earlier, replace=True, report=report)
    assert [(path, path.read_bytes()) for path in out.iterdir()] == [(earlier, b"earlier")]


def test_cancelling_reaches_into_sqlite(old, out, monkeypatch):
    monkeypatch.setattr("agent.storage.snapshots._STEPS", 1)

    def cancel(stage, done, total):
        assert not done
        raise Cancelled

    with pytest.raises(Cancelled):
        back_up(old.home, out, report=cancel)


def test_what_a_killed_backup_left_goes_a_day_later(old, out):
    stale, fresh, theirs = out / ".imissyou-backup-1", out / ".imissyou-2.tmp", out / "notes.tmp"
    stale.mkdir()
    for path in (stale / "chat.db", fresh, theirs):
        path.touch()
    for path in (stale, theirs):
        os.utime(path, (1e9, 1e9))
    assert set(out.iterdir()) - {stale} | {back_up(old.home, out).path} == set(out.iterdir())


def test_a_damaged_chat_is_named_and_does_not_stop_the_others(old, new, out):
    (old.home.personas / old.tomas / "chat.db").write_bytes(b"\1" * 9000)
    with pytest.raises(UserError, match="damaged"):
        back_up(old.home, out, [old.tomas])
    saved = back_up(old.home, out)
    assert list(saved.personas) == [old.ilse] and old.tomas in saved.warnings[0]
    restore(new.home, saved.path)
    assert new.names() == ["Ilse Brandt"]


def test_a_deleted_message_is_not_carried_along_in_a_free_page(old, out):
    with closing(sqlcipher3.connect(old.home.personas / old.ilse / "chat.db", isolation_level=None)) as raw:
        raw.execute("PRAGMA secure_delete = OFF")
        raw.execute("INSERT INTO state VALUES ('draft', ?)", ("regretted " * 2000,))
        raw.execute("DELETE FROM state WHERE name = 'draft'")
    assert b"regretted" in (old.home.personas / old.ilse / "chat.db").read_bytes()
    assert b"regretted" not in b"".join(entries(back_up(old.home, out).path).values())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows all these names")
def test_odd_names_are_made_fit_for_every_system_and_links_stay_behind(old, new, out):
    own = f"personas/{old.ilse}"
    for name in ("aux.txt", "a:b", "Note", "note", "dot."):
        old.put(f"{own}/{name}", name)
    (old.home.folder / own / "link").symlink_to(old.put(".env", "sk-secret"))
    saved = back_up(old.home, out)
    assert "is a link" in saved.warnings[0] and len(saved.warnings) == 1
    restore(new.home, saved.path)
    found = {path.name for path in (new.home.folder / own).iterdir()}
    assert found == {"_aux.txt", "a_b", "Note", "_note", "dot_", "media", "chat.db"}


def test_the_place_is_checked(old, new):
    with pytest.raises(UserError, match="nothing to back up"):
        back_up(new.home, new.home.folder.parent)
    with pytest.raises(UserError, match="app's own data"):
        back_up(old.home, old.home.personas / old.ilse / "chat.db", replace=True)
    assert "lost with it" in back_up(old.home, old.home.folder).warnings[0]


@pytest.mark.parametrize("harm", ["garbled", "gone"])
def test_the_last_sound_copy_of_a_chat_is_never_written_over(old, file, out, harm):
    earlier, database = file.read_bytes(), old.home.personas / old.tomas / "chat.db"
    database.unlink() if harm == "gone" else database.write_bytes(b"\1" * 9000)
    with pytest.raises(UserError, match="last sound copy"):
        back_up(old.home, file, replace=True)
    assert file.read_bytes() == earlier
    without = back_up(old.home, out).path
    assert old.tomas in back_up(old.home, without, replace=True).warnings[0]


def test_the_copies_from_before_a_migration_or_a_repair_stay_behind(old, out):
    old.put(f"personas/{old.ilse}/backups/chat-v1.db", "regretted")
    old.put(remains := f"personas/{old.ilse}/backups/damaged-2021/chat.db")
    saved = entries(back_up(old.home, out).path)
    assert remains not in saved and b"regretted" not in saved.values()


def test_a_file_that_was_sent_in_the_chat_is_saved_whatever_it_is_called(old, out):
    sent, staged = f"personas/{old.ilse}/media/imported/0a1b.tmp", f"personas/{old.ilse}/.imissyou-1.tmp"
    old.put(sent), old.put(staged)
    assert entries(back_up(old.home, out).path).keys() & {sent, staged} == {sent}
