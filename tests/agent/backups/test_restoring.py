import json
import random
import shutil
import zipfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
import sqlcipher3

from agent.backups import install
from agent.backups.preview import preview_backup
from agent.backups.restoring import restore
from agent.backups.saving import back_up
from agent.persona.persona import Persona
from agent.persona.profile import Profile, load_user, save_user
from agent.storage.keys import NAME
from agent.storage.personas import Personas
from ingest.common.errors import Cancelled, UserError
from tests.agent.backups.shelves import Shelf, entries, repack


def outcomes(done):
    return [(step.name, step.outcome) for step in done.personas]


def refused(shelf, file, words, **how):
    before = shelf.tree()
    with pytest.raises(UserError, match=words):
        restore(shelf.home, file, **how)
    assert shelf.tree() == before


def changed_database(file, persona_id, tmp_path, statement):
    name, path = f"personas/{persona_id}/chat.db", tmp_path / "changed.db"
    path.write_bytes(entries(file)[name])
    with closing(sqlcipher3.connect(path)) as database:
        database.executescript(statement)
    repack(file, {name: path.read_bytes()})


def test_a_persona_that_is_here_needs_a_choice(old, file):
    old.say("Ilse", "later")
    listed = preview_backup(old.home, file).to_json()["personas"][0]
    assert (listed["state"], listed["messages"], listed["messages_here"]) == ("present", 6, 7)
    refused(old, file, "Ilse Brandt, Tomas Reyl; .* --existing")
    refused(old, file, "not a choice", existing="merge")
    refused(old, file, "no persona “Zoe”", personas=["Zoe"])
    before = old.tree()
    assert outcomes(restore(old.home, file, existing="keep")) == [("Ilse Brandt", "kept"), ("Tomas Reyl", "kept")]
    assert old.tree() == before


def test_replacing_takes_the_persona_back_even_under_an_open_reader(old, tmp_path):
    own, said = f"personas/{old.ilse}", old.records("Ilse")
    voices = old.put(f"{own}/voice/voices.json", "then")
    file = back_up(old.home, tmp_path).path
    old.say("Ilse", "a later word")
    old.say("Tomas", "stays")
    voices.write_text("now!", "utf-8")
    later = [old.put(name) for name in (f"{own}/media/new.jpg", f"{own}/vectors/a", f"dialogues/{old.ilse}/a.json")]
    released = []
    with old.store("Ilse") as reader:
        done = restore(old.home, file, ["Ilse"], "replace", release=released.append)
        assert reader.messages.count() == 6
    assert (outcomes(done), released) == ([("Ilse Brandt", "replaced")], [old.ilse])
    assert (old.records("Ilse"), len(old.records("Tomas")), voices.read_text("utf-8")) == (said, 7, "then")
    assert not any(path.exists() for path in later) and list(old.casts()) == [old.both]
    assert not any(b"a later word" in content for content in old.tree().values() if content)


def test_a_backup_with_another_page_size_can_replace(old, file, tmp_path):
    changed_database(file, old.ilse, tmp_path, "PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM")
    old.say("Ilse", "later")
    restore(old.home, file, ["Ilse"], "replace")
    assert len(old.records("Ilse")) == 6


def test_keeping_both_makes_a_persona_of_its_own_with_the_same_face(old, file):
    done = restore(old.home, file, existing={old.ilse: "both", old.tomas: "keep"})
    copy = done.personas[0].id
    assert old.names() == ["Ilse Brandt", "Ilse Brandt (2)", "Tomas Reyl"]
    assert sorted(old.casts().values()) == sorted([[old.ilse, old.tomas], [copy, old.tomas]])
    with old.store(copy) as second, old.store(old.ilse) as first:
        assert Persona(second).look == Persona(first).look
    assert restore(old.home, file, [old.ilse], "both").personas[0].name == "Ilse Brandt (3)"


def test_someone_who_was_imported_again_is_not_doubled_silently_or_written_over(new, file):
    again = new.add("Ilse Brandt")
    with new.store(again) as store:
        Persona(store).rename("Mum")
    refused(new, file, "Already here: Ilse Brandt;")
    kept = restore(new.home, file, existing="keep")
    assert (kept.personas[0].id, new.names(), new.casts()) == (again, ["Mum", "Tomas Reyl"], {})
    assert "both were kept" in restore(new.home, file, ["Ilse"], "replace").warnings[0]
    assert (new.names(), len(new.casts())) == (["Ilse Brandt (2)", "Mum", "Tomas Reyl"], 1)


def test_a_self_play_waits_for_both_its_personas(old, new, file):
    assert "left out" in restore(new.home, file, ["Ilse"]).warnings[0] and new.casts() == {}
    assert not restore(new.home, file, ["Tomas"]).warnings and new.casts() == old.casts()


@pytest.mark.parametrize("harm", ["garbage", "emptied", "a page", "gone"])
def test_a_damaged_chat_is_repaired_and_its_remains_are_kept(old, file, harm):
    said, database = old.records("Ilse"), old.home.personas / old.ilse / "chat.db"
    sound = database.read_bytes()
    spoilt = {"garbage": b"\1" * 9000, "emptied": b"", "a page": sound[:-8192] + b"\1" * 8192, "gone": None}[harm]
    database.unlink() if spoilt is None else database.write_bytes(spoilt)
    (old.home.selfplays / old.both / "chat.db").write_bytes(b"\1" * 9000)
    for name in (f"personas/{old.ilse}/media/later.jpg", f"dialogues/{old.ilse}/later.json"):
        old.put(name, "later")

    done = restore(old.home, file, ["Ilse"])
    assert outcomes(done) == [("Ilse Brandt", "repaired")] and old.records("Ilse") == said
    assert list(old.casts()) == [old.both]
    [aside] = (database.parent / "backups").iterdir()
    assert str(aside) in done.warnings[0] and len(list(aside.rglob("later.*"))) == 2
    assert spoilt is None or (aside / "chat.db").read_bytes() == spoilt


def test_the_log_of_a_damaged_chat_is_not_played_into_the_restored_one(old, file):
    database = old.home.personas / old.ilse / "chat.db"
    with old.store("Ilse"):
        old.say("Ilse", "only in the log")
        log = Path(f"{database}-wal").read_bytes()
    database.write_bytes(b"")
    Path(f"{database}-wal").write_bytes(log)
    restore(old.home, file, ["Ilse"])
    assert len(old.records("Ilse")) == 6
    assert [path.read_bytes() for path in database.parent.rglob("chat.db-wal")] == [log]


def test_a_chat_from_a_newer_version_is_never_taken_for_damaged(old, file):
    with closing(sqlcipher3.connect(old.home.personas / old.ilse / "chat.db")) as database:
        database.execute("PRAGMA user_version = 999")
    refused(old, file, "newer version", existing="replace")


def test_the_users_profile_and_templates_only_fill_gaps(old, new, tmp_path):
    for shelf, name in ((old, "Then"), (new, "Now")):
        save_user(shelf.home.folder, Profile(name))
        template = shelf.put("templates/mine.toml", name)
    assert len(restore(new.home, back_up(old.home, tmp_path).path).warnings) == 2
    assert (load_user(new.home.folder).name, template.read_text("utf-8")) == ("Now", "Now")


def test_an_import_that_was_under_way_is_taken_back(old, new, tmp_path):
    old.add("Ilse Brandt", count=9)
    with old.store("Ilse") as store:
        store.imports.reopen(2)
    assert restore(new.home, back_up(old.home, tmp_path).path).personas[0].messages == 6


def test_a_foreign_or_newer_file_is_refused(old, new, file, tmp_path):
    with zipfile.ZipFile(other := tmp_path / "export.zip", "w") as packed:
        packed.writestr("result.json", "{}")
    for path in (other, tmp_path, old.put("letter.txt")):
        refused(new, path, "not a backup")
    changed_database(file, old.tomas, tmp_path, "PRAGMA user_version = 999")
    refused(new, file, "all.imissyou was saved by a newer version")
    repack(file, {"imissyou-backup": b"3", "manifest.json": b"another shape"}, listed=False)
    refused(new, file, "newer version")


def test_a_damaged_file_is_refused_with_nothing_changed(old, file, tmp_path):
    sound, database = file.read_bytes(), f"personas/{old.tomas}/chat.db"
    photo = next(name for name in entries(file) if name.endswith(".jpg"))
    old.say("Ilse", "later")
    manifest = json.loads(entries(file)["manifest.json"])
    for spoil in (
        lambda: file.write_bytes(sound[:-200]),
        lambda: file.write_bytes(b""),
        lambda: repack(file, {photo: entries(file)[photo][::-1]}, listed=False),
        lambda: repack(file, {photo: None}, listed=False),
        lambda: repack(file, {database: None}),
        lambda: repack(file, {database: b"\1" * 9000}),
        lambda: repack(file, {"manifest.json": json.dumps(manifest | {"personas": [1]})}, listed=False),
        lambda: changed_database(file, old.tomas, tmp_path, "DROP TABLE facts"),
        lambda: changed_database(file, old.tomas, tmp_path, "DROP TABLE messages"),
    ):
        file.write_bytes(sound)
        spoil()
        refused(old, file, "all.imissyou is damaged", existing="replace")


def test_a_flipped_bit_anywhere_is_refused_or_harmless(old, tmp_path):
    file = back_up(old.home, tmp_path / "one.imissyou", ["Ilse"]).path
    sound, said, rng = file.read_bytes(), old.records("Ilse"), random.Random(1)
    for number in range(40):
        spoilt = bytearray(sound)
        spoilt[-rng.randrange(1, 500 if number % 2 else len(sound))] ^= 1 << rng.randrange(8)
        file.write_bytes(spoilt)
        shelf = Shelf(tmp_path / str(number))
        try:
            restore(shelf.home, file)
        except UserError:
            assert list(shelf.home.personas.iterdir()) == []
        else:
            assert shelf.records("Ilse") == said


def test_no_entry_lands_outside_its_place(old, new, file, tmp_path):
    own, sound = f"personas/{old.ilse}", file.read_bytes()
    for name in (
        *("../outside", f"{tmp_path}/outside", "C:/outside", f"{own}/../../../outside", f"{own}/.. /outside"),
        *(f"{own}/a:stream", f"{own}/nul", f"{own}//a", f"{own}/CHAT.DB", f"{own}/chat.db-wal", f"{own}/media"),
        *(f"{own}/vectors/a", "personas/stranger/a", ".env", "profile/.env", "profile/settings.json", "templates/a"),
    ):
        file.write_bytes(sound)
        repack(file, {name: b"x"})
        refused(new, file, "damaged")
    file.write_bytes(sound)
    manifest = entries(file)["manifest.json"].replace(old.ilse.encode(), b"..")
    repack(file, {"manifest.json": manifest, "personas/../chat.db": entries(file)[f"{own}/chat.db"]})
    refused(new, file, "damaged")
    assert not list(tmp_path.rglob("outside"))


def test_too_little_room_or_a_cancel_changes_nothing(old, file, monkeypatch):
    def cancel(stage, done, total):
        if stage == "Checking the backup":
            raise Cancelled

    before = old.tree()
    with pytest.raises(Cancelled):
        restore(old.home, file, existing="replace", report=cancel)
    assert old.tree() == before
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    refused(old, file, "needs 1 MB", existing="replace")


def test_wherever_a_kill_strikes_the_chat_is_the_old_or_the_new_with_its_media(old, file, tmp_path, monkeypatch):
    said = old.records("Ilse")
    next((old.home.personas / old.ilse).rglob("*.jpg")).unlink()
    old.say("Ilse", "later")
    old.put(f"personas/{old.ilse}/media/later.jpg")
    later, moments = old.records("Ilse"), []

    def noting(step):
        def noted(*arguments):
            moments.append(shutil.copytree(old.home.folder, tmp_path / f"moment{len(moments)}"))
            step(*arguments)

        return noted

    with monkeypatch.context() as patched:
        for name in ("move_in", "write_over", "discard"):
            patched.setattr(install, name, noting(getattr(install, name)))
        restore(old.home, file, ["Ilse"], "replace")
    found = []
    for shelf in map(Shelf, moments):
        Personas(shelf.home.personas).sweep()
        assert sorted(path.name for path in shelf.home.personas.iterdir()) == sorted([old.ilse, old.tomas])
        found.append(shelf.records("Ilse"))
        needed = said[1]["path"] if found[-1] == said else "media/later.jpg"
        assert found[-1] in (said, later) and (shelf.home.personas / old.ilse / needed).exists()
    assert (found[0], found[-1]) == (later, said)


def test_a_backup_in_the_first_format_keeps_opening(new):
    done = restore(new.home, Path(__file__).parent / "fixtures" / "format-1.imissyou")
    assert (new.names(), len(new.casts()), done.warnings) == (["Ilse Brandt", "Tomas Reyl"], 1, [])
    photo = new.records("Ilse")[1]["path"]
    assert (new.home.personas / done.personas[0].id / photo).read_bytes() == b"a picture of Ilse Brandt"


def test_what_outlived_a_lost_folder_is_kept(old, file):
    shutil.rmtree(old.home.personas / old.ilse)
    for name in (f"dialogues/{old.ilse}/later.json", f"processed/later-{old.ilse}.json"):
        old.put(name, "later")
    done = restore(old.home, file, ["Ilse"])
    [aside] = (old.home.personas / old.ilse / "backups").iterdir()
    assert str(aside) in done.warnings[0] and [p.read_text() for p in aside.rglob("later*")] == ["later"] * 2


def test_keeping_both_works_for_the_longest_name(old, tmp_path):
    with old.store(old.ilse) as store:
        store.state[NAME] = "a" * 100
    file = back_up(old.home, tmp_path / "long.imissyou", [old.ilse]).path
    assert restore(old.home, file, [old.ilse], "both").personas[0].name == "a" * 100 + " (2)"
