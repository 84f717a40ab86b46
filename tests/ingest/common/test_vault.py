import io
import pickle
import sys
from random import Random

import pytest
from cryptography.cobblestone import Cobblestone256Decryptor

from ingest.common import keyslots, vault
from ingest.common.cipher import MARK, Altered, Key, decrypting, encrypting
from ingest.common.errors import UserError
from ingest.common.keyslots import Slots, WrongPasscode
from ingest.common.processes import run_program
from ingest.common.relocation import relocate
from tests.locking import PASSCODE, RECOVERY_KEY, lock_empty

CHUNK = 16384


@pytest.fixture
def key(tmp_path):
    return lock_empty(tmp_path)


@pytest.mark.parametrize("length", [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 3 * CHUNK + 7])
def test_any_part_reads_as_the_librarys_own_reader_has_it(tmp_path, key, length):
    rng, path = Random(length), tmp_path / "file"
    vault.write_bytes(path, content := rng.randbytes(length))
    theirs = Cobblestone256Decryptor(key.derive("files"), MARK)
    assert theirs.update(path.read_bytes().removeprefix(MARK)) + theirs.finalize() == content
    assert (vault.read_bytes(path), vault.size(path)) == (content, length)
    with vault.open_read(path) as file:
        for start in (rng.randint(0, length + 2) for _ in range(20)):
            file.seek(start)
            assert file.read(CHUNK + 9) == content[start : start + CHUNK + 9]
        assert file.seek(0, io.SEEK_END) == length


def test_no_change_to_a_stream_is_read_as_data():
    key, file = Key.new(), io.BytesIO()
    with encrypting(file, key) as stream:
        stream.write(bytes(2 * CHUNK + 5))
    good, head, step = file.getvalue(), 72, CHUNK + 16
    places = [*range(head + 1), *range(head, len(good), 997), *range(len(good) - 22, len(good))]
    flipped = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in places]
    cut = [good[:end] for end in (0, head, head + step, head + 2 * step, len(good) - 1)]
    swapped = good[:head] + good[head + step : head + 2 * step] + good[head : head + step] + good[head + 2 * step :]
    for bad in (*flipped, *cut, swapped, good + b"\0", b"plain text"):
        with pytest.raises(Altered), decrypting(io.BytesIO(bad), key) as stream:
            stream.read()
    with pytest.raises(Altered):
        decrypting(io.BytesIO(good), Key.new())


def test_a_write_that_failed_does_not_read_as_a_shorter_file(tmp_path, key):
    with pytest.raises(KeyError), vault.open_write(tmp_path / "file") as file:
        file.write(bytes(CHUNK))
        raise KeyError
    with pytest.raises(Altered, match="changed or damaged") as caught:
        vault.read_bytes(tmp_path / "file")
    assert pickle.loads(pickle.dumps(caught.value)).filename == str(tmp_path / "file")


def test_without_the_key_nothing_is_read_or_written_but_what_the_lock_screen_needs(tmp_path, key):
    vault.write_bytes(tmp_path / "me.json", b"Tariq")
    vault.lock(tmp_path)
    for attempt in (lambda: vault.read_bytes(tmp_path / "me.json"), lambda: vault.write_bytes(tmp_path / "new", b"")):
        with pytest.raises(vault.Locked):
            attempt()
    vault.write_bytes(tmp_path / "window.json", b"{}")
    assert ((tmp_path / "window.json").read_bytes(), (tmp_path / "new").exists()) == (b"{}", False)


@pytest.mark.parametrize("name", ["Ирина.jpg", "letter.Irina", ".hidden", "نامه به مادر.tar.gz"])
def test_a_name_is_hidden_and_comes_back(tmp_path, key, name):
    place = vault.stored(tmp_path / name)
    assert (place.name.isascii(), place.suffix in ("", ".jpg"), vault.name_of(place)) == (True, True, name)
    assert vault.stored(place) == place
    with vault.using(tmp_path, None):
        assert vault.stored(tmp_path / name).name == name


@pytest.mark.parametrize(
    ("set_as", "typed"),
    [("کلید۱۹۶۱", "كليد1961"), ("می\u200cروم", "میروم"), ("ёлка", "елка"), ("café", "cafe\u0301 "), ("ＡＢ12", "AB١٢")],
)
def test_a_passcode_opens_from_another_keyboard(set_as, typed):
    key = Key.new()
    assert Slots.wrap(key, set_as).open(typed) == key


def test_only_the_passcode_and_the_recovery_key_open_the_key(tmp_path, key):
    slots = keyslots.read_slots(tmp_path)
    assert slots.open(RECOVERY_KEY.lower().replace("-", " ").replace("3", "۳").replace("k", "к")) == key
    for wrong in ("", PASSCODE.upper(), PASSCODE[:-1], RECOVERY_KEY[:-1]):
        with pytest.raises(WrongPasscode):
            slots.open(wrong)
    with pytest.raises(UserError, match="empty"):
        Slots.wrap(key, " \u200f")
    assert "secret" not in repr(key)


def test_a_damaged_key_file_gives_way_to_its_spare_and_is_never_called_a_wrong_passcode(tmp_path, key):
    main, spare = keyslots.key_files(tmp_path)
    good = main.read_bytes()
    for at in range(len(good)):
        with pytest.raises(ValueError):
            Slots.from_bytes(good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :])
    main.unlink()
    assert (vault.has_passcode(tmp_path), keyslots.read_slots(tmp_path).open(PASSCODE)) == (True, key)
    spare.write_bytes(good[:-1])
    with pytest.raises(UserError, match="damaged"):
        keyslots.unlock(tmp_path, PASSCODE)


def test_no_child_inherits_the_passcode(monkeypatch):
    monkeypatch.setenv("IMISSYOU_PASSCODE", PASSCODE)
    printed = run_program([sys.executable, "-S", "-Xutf8", "-c", "import os; print(os.environ)"]).stdout
    assert (b"IMISSYOU_HOME" in printed, PASSCODE.encode() in printed) == (True, False)
    with keyslots.withholding_passcode():
        assert (keyslots.given_passcode(), "IMISSYOU_PASSCODE" in keyslots.os.environ) == (PASSCODE, False)


@pytest.mark.parametrize("locked", ["old", "new"])
def test_an_earlier_folder_is_not_merged_with_one_under_another_key(tmp_path, locked):
    (chat := tmp_path / "old" / "personas" / "p1").mkdir(parents=True)
    lock_empty(tmp_path / locked)
    assert (relocate(tmp_path / "old", tmp_path / "new", with_raw=True), chat.exists()) == (locked == "new", True)
