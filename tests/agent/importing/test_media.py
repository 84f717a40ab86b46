import errno
import os

import pytest

from agent.importing.media import MediaCopier
from agent.storage.database import StorageError
from ingest.message import Message
from ingest.sources.files import Folder
from tests.ingest.exports import entry, export, save

PICTURE = b"the pier in March"


@pytest.fixture
def persona(tmp_path):
    (tmp_path / "persona").mkdir()
    return tmp_path / "persona"


def copier_of(persona, content=PICTURE):
    return MediaCopier(Folder(save(persona.parent / "export/a.jpg", content).parent), persona, lambda: None)


def copied(copier):
    message = Message("1", "Mira", False, "", None, "image", {"path": "a.jpg"})
    copier.copy_for(message)
    return message.extra.get("path")


@pytest.mark.parametrize("left", [b"", PICTURE[:5], bytes(len(PICTURE))])
def test_a_damaged_copy_is_not_held_and_is_replaced(persona, left):
    path = copied(copier_of(persona))
    assert copier_of(persona).has_good_copy(path, "a.jpg")
    (persona / path).write_bytes(left)
    again = copier_of(persona)
    assert not again.has_good_copy(path, "a.jpg")
    assert (copied(again), (persona / path).read_bytes(), again.has_good_copy(path, "a.jpg")) == (path, PICTURE, True)


def test_a_file_that_was_cut_off_in_its_export_gives_way_to_the_whole_one_alone(persona):
    path = copied(copier_of(persona, PICTURE[:5]))
    assert not copier_of(persona).has_good_copy(path, "a.jpg")
    assert copier_of(persona, b"another, larger picture").has_good_copy(path, "a.jpg")
    assert copier_of(persona).has_good_copy(path, "absent.jpg")


def test_a_stored_name_that_leads_out_of_the_persona_is_no_copy(persona):
    outside = save(persona.parent / "elsewhere/a.jpg", PICTURE)
    for name in ("../elsewhere/a.jpg", str(outside)):
        assert not copier_of(persona).has_good_copy(name, "a.jpg")


def test_an_empty_file_counts_as_missing(persona):
    copier = copier_of(persona, b"")
    assert (copied(copier), [warning.values["names"] for warning in copier.warnings()]) == (None, ["a.jpg"])


def test_a_copy_is_flushed_even_if_a_killed_import_left_it(persona, monkeypatch):
    flushed = set()
    monkeypatch.setattr(os, "fsync", lambda handle: flushed.add(os.fstat(handle).st_ino))
    copied(copier_of(persona))
    copier = copier_of(persona)
    copy = persona / copied(copier)
    copier.flush()
    folders = copy.parents[:3] if os.name == "posix" else ()
    assert flushed == {path.stat().st_ino for path in (copy, *folders)}


def test_a_disk_that_fails_only_at_the_flush_fails_the_import(persona, monkeypatch):
    def fsync(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    copier = copier_of(persona)
    copied(copier)
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(StorageError, match="free some space"):
        copier.flush()


def test_cards_custom_emoji_and_suggested_photos_are_copied_and_stay(desk):
    names = ["contacts/a.vcf", "stickers/b.webp", "photos/c.jpg"]
    chat = export(
        entry(1, "", contact_information={"first_name": "Olga"}, contact_vcard=names[0]),
        entry(2, ["hi ", {"type": "custom_emoji", "text": "🌊", "document_id": names[1]}]),
        entry(3, "", action="suggest_profile_photo", photo=names[2]) | {"type": "service"},
    )
    for name in names:
        save(desk.folder / "in" / "whole" / name, name)
    for folder in ("bare", "whole", "bare"):
        desk.add(chat, f"{folder}/result.json")
    assert {(desk.store.folder / path).read_text() for path in desk.store.messages.media_in_use()} == set(names)
