"""fixtures/locked-1 is the first release's folder under the first format of passcodes. Never change it."""

import io
import json
import os
import shutil
import sys
import tempfile
from contextlib import closing

import pytest
import sqlcipher3

import agent
from agent.doctor.folder import verify_encryption
from agent.operations import Caller
from agent.operations.passcode import RemovePasscode, SetPasscode
from agent.storage.data_dir import DataDir
from agent.storage.database import StorageError, connect
from agent.storage.store import PersonaStore
from ingest.common import keyslots, swapping, vault
from ingest.common.cipher import Altered
from ingest.common.errors import Cancelled, UserError
from ingest.common.folders import is_backup
from ingest.common.locking import Lock
from ingest.sources import encrypted_paths
from tests.faults.apart import Died, apart
from tests.faults.folders import FORMAT_1, IRINA, ORRIN, PLAY, long_export
from tests.faults.killing import work_until
from tests.faults.passcodes import NEW, everything, furnish, leaks, opens, perform
from tests.faults.test_formats import PRINTED, as_then
from tests.ingest.exports import save
from tests.locking import PASSCODE, RECOVERY_KEY

SET = SetPasscode(PASSCODE, RECOVERY_KEY)


@pytest.fixture
def locked(tmp_path):
    return shutil.copytree(FORMAT_1.with_name("locked-1"), tmp_path / "home").resolve()


@pytest.fixture
def send(monkeypatch):
    def lines(*given, encoding="utf-8"):
        sent = "".join(f"{line}\r\n" for line in given).encode(encoding)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(sent)))

    return lines


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"}


def flip(path, at):
    content = bytearray(path.read_bytes())
    content[at] ^= 1
    path.write_bytes(content)


def test_the_first_locked_format_opens_whole(locked, shell, monkeypatch):
    monkeypatch.setenv("IMISSYOU_PASSCODE", PASSCODE)
    for command in ("personas", f"history {IRINA}", f"selfplays {PLAY}"):
        assert as_then(shell.json(*command.split()), PRINTED[command]) == PRINTED[command], command
    assert "tea-time" in [template["name"] for template in shell.json("templates")]
    assert vault.is_locked(locked)
    keyslots.unlock(locked, RECOVERY_KEY)
    for path in (*FORMAT_1.glob("*/*/media/**/*.*"), *FORMAT_1.glob("processed/*")):
        assert vault.read_bytes(vault.stored(locked / path.relative_to(FORMAT_1))) == path.read_bytes()
    assert (locked / "personas" / IRINA / "vectors.db").is_file()


def test_set_change_recover_and_remove_on_the_command_line(tmp_path, shell, send):
    folder = furnish(tmp_path / "home")
    was = everything(folder)
    assert {what for _, what in leaks(folder)} >= {b"SQLite format", b"JFIF\0", b"Marrowby", "Соль", "not encrypted"}
    save(folder / "prompts" / "kept.bin", b"Marrowby")
    send(PASSCODE)
    first = shell.json("passcode", "set")["recovery_key"]
    assert (leaks(folder), vault.is_locked(folder)) == ([], True)
    before = snapshot(folder)
    send(PASSCODE, NEW)
    assert shell.json("passcode", "change") == {"passcode": True}
    changed = {path for path, content in snapshot(folder).items() if before[path] != content}
    assert (changed, opens(folder, PASSCODE), opens(folder, NEW)) == (set(keyslots.key_files(folder)), False, True)
    send(first.lower(), "third")
    shell.json("passcode", "recover")
    send("third", "fourth")
    second = shell.json("passcode", "change", "--new-recovery-key")["recovery_key"]
    assert (opens(folder, first), opens(folder, second)) == (False, True)
    send("fourth")
    assert shell.json("passcode", "remove") == {"passcode": False}
    assert (everything(folder), vault.has_passcode(folder)) == (was, False)
    assert "has no passcode" in shell.failure("passcode", "remove")


def test_a_missing_or_wrong_passcode_is_named_and_changes_nothing(locked, shell, send, monkeypatch):
    before = snapshot(locked)
    for words in (["personas"], ["say", IRINA, "hello"], ["delete", IRINA, "--yes"], ["serve"], ["doctor"]):
        send()
        monkeypatch.delenv("IMISSYOU_PASSCODE", raising=False)
        assert "is locked" in shell.failure(*words)
        monkeypatch.setenv("IMISSYOU_PASSCODE", "wrong")
        assert "passcode is wrong" in shell.failure(*words)
    for step, lines, complaint in (
        ("set", ["new"], "has a passcode already"),
        ("change", ["new"], "passcode is wrong"),
        ("remove", [], "passcode is wrong"),
        ("recover", ["AAAA", "new"], "recovery key is wrong"),
        ("recover", [RECOVERY_KEY, " "], "No new passcode"),
        ("recover", [RECOVERY_KEY, "груша"], "not UTF-8"),
    ):
        send(*lines, encoding="cp1251")
        assert complaint in shell.failure("passcode", step)
    for passcode, complaint in ((None, "is wrong"), ("", "is locked")):
        with pytest.raises(agent.Error, match=complaint):
            agent.open_data(passcode=passcode)
    assert snapshot(locked) == before


def live(folder, look=lambda: None):
    """Every kind of use that writes, with a look at the disk after each."""
    scratch = folder.parent
    with agent.open_data(folder, passcode=PASSCODE) as data:
        export = long_export(scratch / "export", count=30)
        photo = next(FORMAT_1.glob("personas/*/media/imported/*.jpg"))
        for step in (
            lambda: data.import_chat(export, index=False),
            lambda: data.say(IRINA, "the walnut tree, goodnight!", attach=photo),
            lambda: data.resume(PLAY, turns=1),
            lambda: data.backup(scratch / "stick" / "all.imissyou"),
            lambda: data.undo(IRINA),
            lambda: data.restore(scratch / "stick" / "all.imissyou", existing="replace"),
            lambda: data.erase(ORRIN),
        ):
            step()
            look()


def test_nothing_can_be_read_while_it_runs_or_from_its_backup(locked, tmp_path, monkeypatch, shell, send):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    found, remove = [], os.unlink

    def look_before_removing(path, *, dir_fd=None):  # or a plain file that lived for a moment would be missed
        if dir_fd is None and str(path).startswith(str(tmp_path)):
            found.extend(leaks(tmp_path / path))
        remove(path, dir_fd=dir_fd)

    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", look_before_removing)
        live(locked, lambda: found.extend(leaks(locked, temporary, tmp_path / "stick")))
    assert found == []
    assert any(locked.glob("trash/*")) and vault.is_locked(locked)
    for number, secret in enumerate((PASSCODE, RECOVERY_KEY)):
        monkeypatch.setenv("IMISSYOU_HOME", str(tmp_path / f"other-{number}"))
        send()
        assert "is encrypted" in shell.failure("restore", tmp_path / "stick" / "all.imissyou", "--list")
        send(secret)
        assert len(shell.json("restore", tmp_path / "stick" / "all.imissyou")["personas"]) == 2


def test_nothing_can_be_read_after_a_kill(locked, tmp_path):
    kills = int(os.environ.get("FAULT_KILLS", 1))
    counts = (
        apart(work_until, live, shutil.copytree(locked, tmp_path / "whole" / "home")) if kills > 1 else {"file": 400}
    )
    for turn in range(kills):
        folder = shutil.copytree(locked, tmp_path / "killed" / "home")
        assert isinstance(apart(work_until, live, folder, "file", counts["file"] * (turn + 1) // (kills + 1)), Died)
        assert leaks(folder, folder.with_name("stick")) == [], turn
        shutil.rmtree(folder.parent)


def test_a_changed_byte_is_reported(locked, shell, monkeypatch):
    monkeypatch.setenv("IMISSYOU_PASSCODE", PASSCODE)
    database = locked / "personas" / ORRIN / "chat.db"
    good, history = database.read_bytes(), shell.json("history", ORRIN)
    keyslots.unlock(locked, PASSCODE)
    for at in (0, 16, 4095, 4096 * 3 + 70, len(good) - 1):
        flip(database, at)
        code, out, err = shell.call("history", ORRIN, "--json")
        assert "is damaged" in err if code else json.loads(out) == history
        with pytest.raises(StorageError, match="is damaged"), PersonaStore(ORRIN, database.parent, True) as store:
            store.database.verify()
        database.write_bytes(good)
    flip(picture := next(locked.glob("personas/*/media/imported/*")), 3)
    with pytest.raises(Altered):
        verify_encryption(DataDir(locked))
    with pytest.raises(UserError, match="is damaged, so nothing was changed") as refusal:
        perform(locked, RemovePasscode(PASSCODE))
    assert (str(picture) in str(refusal.value), vault.has_passcode(locked)) == (True, True)


def test_what_can_not_be_converted_changes_nothing(folder, monkeypatch, tmp_path):
    def cancel(*_):
        raise Cancelled

    database = folder / "personas" / ORRIN / "chat.db"
    with pytest.raises(Cancelled):
        perform(folder, SET, Caller(cancel))
    with Lock(folder / "training.lock").held(), pytest.raises(UserError, match="voice is being learned"):
        perform(folder, SET)
    with monkeypatch.context() as patch, pytest.raises(UserError, match="second copy"):
        patch.setattr("agent.passcode.conversion._GROWTH", 1e12)
        perform(folder, SET)
    database.write_bytes(database.read_bytes()[:9000])
    with pytest.raises(UserError, match="is damaged"):
        perform(folder, SET)
    if sys.platform != "win32":
        (folder / "templates" / "linked").symlink_to(tmp_path)
        with pytest.raises(UserError, match="is a link"):
            perform(folder, SET)
    assert (vault.has_passcode(folder), list(folder.glob(".conv*"))) == (False, [])


def test_a_folder_that_another_program_holds_takes_the_whole_step_back(locked, monkeypatch):
    def move(source, target, real=swapping.move):
        if source == locked / "selfplays":
            raise PermissionError(13, "In use", str(source))
        real(source, target)

    monkeypatch.setattr(swapping, "move", move)
    monkeypatch.setattr("agent.passcode.conversion.convert_vectors", lambda *_: None)
    before = {path: content for path, content in snapshot(locked).items() if "raw" not in path.parts}
    with pytest.raises(PermissionError):
        perform(locked, RemovePasscode(PASSCODE))
    assert before.items() <= snapshot(locked).items()
    assert (list(locked.glob(".conv*")), leaks(locked)) == ([], [])


@pytest.mark.parametrize("part", ["personas", "selfplays"])
def test_ctrl_c_just_after_a_rename_loses_nothing(tmp_path, monkeypatch, part):
    def move(source, target, real=swapping.move):
        real(source, target)
        if source == tmp_path / part:
            raise KeyboardInterrupt

    parts = ["personas", "selfplays"]
    monkeypatch.setattr(swapping, "move", move)
    with pytest.raises(KeyboardInterrupt), swapping.building(tmp_path) as new:
        for name in parts:
            save(tmp_path / name / "chat", b"old")
            save(new / name / "chat", b"new")
        swapping.swap(tmp_path, parts, [])
    swapping.finish(tmp_path)
    assert snapshot(tmp_path) == {tmp_path / name / "chat": b"old" for name in parts}


@pytest.mark.parametrize("words", [["set"], ["change", "--new-recovery-key"]])
def test_a_script_has_the_recovery_key_before_it_counts(tmp_path, shell, send, monkeypatch, words):
    def dumps(value, real=json.dumps, **options):
        if "recovery_key" in value:
            early.append(vault.has_passcode(folder) and opens(folder, value["recovery_key"]))
            if len(early) == 1:
                raise BrokenPipeError(32, "Broken pipe")
        return real(value, **options)

    folder, early = tmp_path / "home", []
    if words != ["set"]:
        perform(folder, SET)
        monkeypatch.setenv("IMISSYOU_PASSCODE", PASSCODE)
    monkeypatch.setattr(json, "dumps", dumps)
    send(NEW)
    assert "nothing was changed" in shell.failure("passcode", *words, "--json")
    assert not (vault.has_passcode(folder) and opens(folder, NEW))
    send(NEW)
    key = shell.json("passcode", *words)["recovery_key"]
    assert (early, opens(folder, key)) == ([False, False], True)


def test_no_conversion_begins_beside_a_command_and_no_command_beside_a_conversion(tmp_path, shell):
    def refused(*_):
        complaints.append(shell.failure("personas"))

    folder, complaints = furnish(tmp_path / "home"), []
    for operation in (SET, RemovePasscode(PASSCODE)):
        with DataDir(folder).visiting(), pytest.raises(UserError, match="command is still using"):
            perform(folder, operation)
        save(folder / "visitor-of-a-killed-command.lock", b"")
        perform(folder, operation, Caller(lambda stage, *_: complaints or "crypting" not in stage or refused()))
        assert "already using" in complaints.pop()
    assert (vault.has_passcode(folder), list(folder.glob("visitor-*"))) == (False, [])


def test_setting_hides_the_last_traces_and_names_what_stays_readable(tmp_path, monkeypatch):
    folder, warnings, checkout = tmp_path / "home", [], tmp_path / "checkout"
    kept = folder / "personas" / "p1" / "backups" / "damaged-1"
    traces = [save(kept / "Marrowby-p1.json", b"{}"), save(kept / "dialogues" / "Dunmore.json", b"{}")]
    save(folder / "window.json", {"theme": "night", "recent_emoji": "Tariq"})
    earlier = save(folder / "earlier.imissyou", b"")
    save(checkout / "result.json", b"{}")
    monkeypatch.setattr("agent.storage.data_dir.raw_folders", lambda _: [folder / "raw", checkout])
    monkeypatch.setattr("agent.passcode.conversion.convert_vectors", lambda *_: None)
    perform(folder, SET, Caller(warn=warnings.append))
    assert (leaks(folder), json.loads((folder / "window.json").read_text())) == ([], {"theme": "night"})
    assert [each.partition(" stays readable")[0] for each in warnings] == [str(earlier), str(checkout / "result.json")]
    perform(folder, RemovePasscode(PASSCODE))
    assert all(path.exists() for path in traces)


def test_a_backup_that_is_kept_in_raw_is_restored_by_either_name(tmp_path):
    folder = furnish(tmp_path / "home")
    with agent.open_data(folder) as data:
        data.backup(path := folder / "raw" / "Orrin.imissyou", ORRIN)
    perform(folder, SET)
    with agent.open_data(folder, passcode=PASSCODE) as data:
        assert not path.exists() and is_backup(place := encrypted_paths.locate(path))
        data.erase(ORRIN)
        assert [each["id"] for each in data.backup_contents(place)["personas"]] == [ORRIN]
        assert [each["id"] for each in data.restore(path)["personas"]] == [ORRIN]


@pytest.mark.parametrize("pattern", ["me.json", "templates/*", "processed/*.csv"])
def test_the_doctor_finds_a_changed_byte_outside_the_chats(locked, pattern):
    keyslots.unlock(locked, PASSCODE)
    flip(next(locked.glob(pattern)), 90)
    with pytest.raises(Altered):
        verify_encryption(DataDir(locked))


def test_a_verb_that_only_reads_first_ends_a_swap_that_a_kill_cut_short(folder, shell, monkeypatch):
    def move(source, target, real=swapping.move):
        if folder / "selfplays" in (source, target) and not (folder / "selfplays").exists():
            raise SystemExit
        real(source, target)

    shutil.rmtree(folder / "personas" / IRINA / "vectors")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(swapping, "move", move)
        perform(folder, SET)
    assert swapping.is_committed(folder)
    monkeypatch.setenv("IMISSYOU_PASSCODE", PASSCODE)
    assert (len(shell.json("selfplays")), leaks(folder)) == (1, [])


def test_a_damaged_copy_and_a_change_that_is_only_in_the_log_are_kept(folder):
    chat = folder / "personas" / ORRIN
    shutil.rmtree(folder / "personas" / IRINA)
    (kept := chat / "backups" / "damaged-1" / "chat.db").parent.mkdir(parents=True)
    kept.write_bytes(b"Marrowby" * 99)
    with closing(connect(chat / "chat.db", "mode=rw")) as connection:
        connection.execute("UPDATE state SET value = '\"Orrin Late\"' WHERE name = 'name'")
        killed = {path: path.read_bytes() for path in (chat / "chat.db", chat / "chat.db-wal")}
    for path, content in killed.items():
        path.write_bytes(content)
    perform(folder, SET)
    assert leaks(folder) == []
    perform(folder, RemovePasscode(PASSCODE))
    with agent.open_data(folder) as data:
        assert (data.personas()[0]["name"], kept.read_bytes()) == ("Orrin Late", b"Marrowby" * 99)


def test_no_export_is_written_into_a_locked_folder(locked):
    with agent.open_data(locked, passcode=PASSCODE) as data, pytest.raises(agent.Error, match="not encrypted"):
        data.export(IRINA, "json", locked / "out.json")


def test_an_sqlite_without_the_cipher_writes_no_plain_database(locked, monkeypatch):
    import sqlite3

    keyslots.unlock(locked, PASSCODE)
    monkeypatch.setattr(sqlcipher3, "connect", sqlite3.connect)
    with pytest.raises(StorageError, match="can't encrypt"):
        connect(locked / "new.db", "mode=rwc")


def test_a_release_without_passcodes_can_not_take_the_folder(locked):
    """It takes every `worker-*.lock` before it writes anything."""
    [guard] = locked.glob("worker-*.lock")
    try:
        assert not Lock(guard).acquire()
    except OSError as refusal:
        assert refusal.filename == str(guard)
