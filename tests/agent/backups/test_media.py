"""A sound media file or chat is never lost to a worse one, in either direction."""

from contextlib import closing

import pytest
import sqlcipher3

from agent.backups.restoring import restore
from agent.backups.saving import back_up
from agent.doctor.folder import findings
from agent.session import Session
from ingest.common.errors import UserError

HARMS = {
    "missing": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "garbled": lambda path: path.write_bytes(path.read_bytes()[::-1]),
}


@pytest.fixture(params=HARMS)
def photo(request, old, file):
    """Ilse's, harmed after the backup."""
    path = next((old.home.personas / old.ilse).glob("media/imported/*"))
    HARMS[request.param](path)
    return path


def faults(shelf):
    with closing(Session.open(shelf.home, owner=False)) as session:
        return [each.check for each in findings(session) if not each.ok and each.check.startswith("persona")]


def test_the_good_backup_is_spared_and_mends_the_chat(old, file, photo):
    good = file.read_bytes()
    old.say(old.ilse, "written since")
    with pytest.raises(UserError, match="last sound copy"):
        back_up(old.home, file, replace=True)
    assert (file.read_bytes(), faults(old)) == (good, [f"persona {old.ilse}"])
    restore(old.home, file, existing="keep")
    assert (faults(old), old.records(old.ilse)[-1]["text"]) == ([], "written since")
    assert back_up(old.home, file, replace=True).warnings == []


def test_a_backup_with_harmed_media_says_so_and_spoils_no_sound_file(old, file, photo, tmp_path):
    for _ in range(2):  # it may take the place of one that is no better
        worse = back_up(old.home, tmp_path / "worse.imissyou", replace=True)
    assert photo.name in worse.warnings[0]
    photo.write_bytes(b"a picture of Ilse Brandt")
    restore(old.home, worse.path, existing="replace")
    assert photo.read_bytes() == b"a picture of Ilse Brandt"


def test_chats_from_a_newer_version_hold_up_no_other(old, file, tmp_path):
    for folder in (old.home.personas / old.ilse, old.home.selfplays / old.both):
        with closing(sqlcipher3.connect(folder / "chat.db")) as database:
            database.execute("PRAGMA user_version = 99")
    saved = back_up(old.home, tmp_path)
    assert (list(saved.personas), ["newer version" in each for each in saved.warnings]) == ([old.tomas], [True, True])
    assert list(back_up(old.home, tmp_path, ["Tomas"]).personas) == [old.tomas]
    with pytest.raises(UserError, match="last sound copy"):
        back_up(old.home, file, replace=True)
