"""Every destructive step leaves a safety copy, and undoing it keeps what was written since."""

import os
import random
import time
from contextlib import closing

import msgspec
import pytest

from agent.backups import trash
from agent.backups.restoring import restore
from agent.backups.saving import back_up
from agent.chat.live_chat import LiveChat
from agent.game.places import Places
from agent.operations.steps import deleting, erasing
from agent.operations.steps.recovery import acquire_and_recover
from agent.persona.persona import Persona
from agent.profile.facts.known import add_fact, facts_of
from agent.selfplay.plays import SelfPlays
from agent.selfplay.templates import Templates
from agent.session import Session
from agent.storage.places import EventRow, EventTable
from ingest.common.errors import UserError
from tests.agent.backups.shelves import entries, export_of, repack


@pytest.fixture
def lived(old, file):
    """Since the backup, Ilse's chat has got some of everything that can be deleted."""
    old.file = file
    for text in ("the quince is ripe", "shall I make jam", "goodnight"):
        old.say(old.ilse, text)
    with old.store(old.ilse) as store:
        LiveChat(store).correct(store.messages.last().id, "sleep well")
        add_fact(Persona(store), "My son is called Tom", True)
        Places(store).add(["Home", "Kitchen"], ["Kettle"])
        EventTable(store.database).add(EventRow("2021-02-02 10:00:00", "Home", "the kettle boiled"))
    old.put(f"personas/{old.ilse}/voice/a.gguf", "weights")
    templates = Templates(old.home.folder)
    templates.save(msgspec.structs.replace(templates.all()[0], name="mine"))
    return old


def with_ilse(step):
    def run(shelf):
        with shelf.store(shelf.ilse) as store:
            return step(shelf.home, store)

    return run


def delete_selfplay(shelf):
    with closing(SelfPlays(shelf.home)) as plays:
        return deleting.delete_selfplay(shelf.home, plays, shelf.both)


def delete_template(shelf):
    return deleting.delete_template(shelf.home, Templates(shelf.home.folder).find("mine"))


STEPS = {
    "undo": with_ilse(lambda home, store: deleting.undo_import(home, store)[1]),
    "replace": lambda shelf: restore(shelf.home, shelf.file, existing="replace").backup,
    "clear": with_ilse(deleting.clear_simulated),
    "messages": with_ilse(lambda h, s: deleting.delete_messages(h, s, [m.id for m in s.messages.simulated(2)])),
    "facts": with_ilse(lambda h, s: deleting.delete_facts(h, s, [facts_of(Persona(s))[0].key])),
    "places": with_ilse(lambda home, store: deleting.remove_place(home, store, ["Home", "Kitchen"])),
    "events": with_ilse(deleting.forget_events),
    "voice": with_ilse(trash.forget_voice),
    "selfplay": delete_selfplay,
    "template": delete_template,
}


def all_of(shelf):
    with shelf.store(shelf.ilse) as store:
        store.database.verify()
        files = [*store.folder.glob("media/*/*"), *store.folder.glob("voice/*"), *shelf.home.folder.glob("templates/*")]
        return {
            "messages": [(message.sender, message.text, message.extra) for message in store.messages.all()],
            "found": [message.text for message in store.messages.by_keys(store.keywords.holding(["jam", "plums"]))],
            "facts": [(row.text, row.deleted) for row in store.facts.all()],
            "corrections": store.corrections.all(),
            "places": [world.to_json() for world in Places(store).worlds()],
            "events": EventTable(store.database).latest(),
            "files": {path.name: path.read_bytes() for path in files},
            "plays": shelf.casts(),
        }


def said(shelf):
    return [record["text"] for record in shelf.records(shelf.ilse) if record.get("simulated")]


def erase(shelf, persona):
    with closing(Session.open(shelf.home, owner=True)) as session:
        erasing.erase(session, persona)


@pytest.mark.parametrize("action", STEPS)
def test_undoing_brings_all_back_and_keeps_what_was_written_since(lived, action):
    expected = all_of(lived)
    copy = STEPS[action](lived)
    assert all_of(lived) != expected
    assert [(each.path, each.action) for each in trash.copies(lived.home)] == [(copy, action)]
    lived.say(lived.ilse, "written since")
    with lived.store(lived.ilse) as store:
        add_fact(Persona(store), "I keep bees", True)
        Persona(store).set_background("a gardener")
        Places(store).add(["Harbour", "Pier"])
    since = all_of(lived)

    restore(lived.home, copy)

    for part in ("messages", "facts", "places"):
        expected[part].append(since[part][-1])
    assert (all_of(lived), copy.exists()) == (expected, False)
    with lived.store(lived.ilse) as store:
        assert (Persona(store).profile.background, LiveChat(store).unread) == ("a gardener", 0)


@pytest.mark.parametrize("action", STEPS)
def test_nothing_is_destroyed_without_a_copy(lived, action):
    before = all_of(lived)
    lived.home.trash.rmdir()
    lived.home.trash.write_text("in the way")
    with pytest.raises(UserError, match="Nothing was changed"):
        STEPS[action](lived)
    assert all_of(lived) == before


@pytest.mark.parametrize("action", STEPS)
def test_a_copy_goes_into_no_backup_and_goes_with_its_persona(lived, action, tmp_path):
    copy = STEPS[action](lived)
    assert not [name for name in entries(back_up(lived.home, tmp_path).path) if copy.stem in name]
    lived.put("trash/.imissyou-killed.tmp", "quince")
    erase(lived, lived.ilse)
    assert not [path for path in lived.home.trash.iterdir() if lived.ilse in path.name or path.name.startswith(".")]
    kept = {"replace": [["Tomas Reyl"]], "template": [["mine"]]}.get(action, [])
    assert [each.names for each in trash.copies(lived.home)] == kept
    assert not copy.exists() or lived.ilse not in str(entries(copy))


def test_erasing_one_leaves_the_others_way_back(lived):
    lived.say(lived.tomas, "only here")
    copy = STEPS["replace"](lived)
    erase(lived, lived.ilse)
    restore(lived.home, copy)
    assert (lived.names(), lived.records(lived.tomas)[-1]["text"]) == (["Tomas Reyl"], "only here")


def test_copies_are_swept_when_their_time_is_over(lived):
    copies = STEPS["undo"](lived), STEPS["clear"](lived)
    for copy, days in zip(copies, (trash.KEPT_DAYS + 1, trash.KEPT_DAYS - 1), strict=True):
        for path in lived.home.trash.glob(f"{copy.stem}.*"):
            os.utime(path, (time.time() - days * 86400,) * 2)
    acquire_and_recover(lived.home, "program")
    lived.home.release()
    assert list(lived.home.trash.iterdir()) == [copies[1]]


def test_after_a_later_import_the_earlier_chat_comes_back_beside_it(lived, tmp_path):
    before = lived.records(lived.ilse)
    copy = STEPS["undo"](lived)
    export_of("Ilse Brandt", tmp_path / "short", count=3)
    lived.bring(tmp_path / "short")
    since = lived.records(lived.ilse)
    assert "beside it" in restore(lived.home, copy).warnings[0]
    assert (lived.records("Ilse Brandt (2)"), lived.records(lived.ilse)) == (before, since)


def test_what_was_edited_deleted_or_added_since_stays_so(lived):
    copy = STEPS["undo"](lived)
    with lived.store(lived.ilse) as store:
        first, second, _ = store.messages.simulated(3)
        LiveChat(store).edit(first.id, "the pear is ripe")
        LiveChat(store).delete(second.id)
    picture = lived.put(f"personas/{lived.ilse}/avatar-new.png")
    restore(lived.home, copy)
    assert (said(lived), picture.exists()) == (["the pear is ripe", "sleep well"], True)


def test_a_reply_to_a_message_written_since_still_points_at_it(lived):
    copy = STEPS["replace"](lived)
    with lived.store(lived.ilse) as store:
        LiveChat(store).send("second", LiveChat(store).send("first").id)
    restore(lived.home, copy)
    *_, first, second = lived.records(lived.ilse)
    assert (first["text"], second["reply_to"]) == ("first", first["id"])


def test_a_whole_copy_is_a_backup_like_any_other(lived, new):
    before, copy = lived.records(lived.ilse), STEPS["undo"](lived)
    restore(new.home, copy)
    lived.say(lived.ilse, "written since")
    restore(lived.home, copy, existing="replace")
    assert new.records(lived.ilse) == lived.records(lived.ilse) == before


@pytest.mark.parametrize("action", ["clear", "selfplay"])
def test_a_part_is_refused_where_its_chat_is_missing(lived, new, action):
    with pytest.raises(UserError, match="only a part"):
        restore(new.home, STEPS[action](lived))


@pytest.mark.parametrize("rows", ["[", '[[["imports", ["key"], [1]]], []]', '[[["moods", ["a; --"], [1]]], []]'])
def test_a_garbled_part_changes_nothing(lived, rows):
    copy, before = STEPS["clear"](lived), all_of(lived)
    repack(copy, {f"personas/{lived.ilse}/change.json": rows.encode()})
    with pytest.raises(UserError, match="damaged"):
        restore(lived.home, copy)
    assert all_of(lived) == before


def test_a_damaged_self_play_can_be_deleted_and_brought_back(lived):
    database = lived.put(f"selfplays/{lived.both}/chat.db", "garbled")
    restore(lived.home, delete_selfplay(lived))
    assert database.read_text() == "garbled"


def test_a_template_or_a_voice_made_since_is_not_lost(lived):
    templates, copies = Templates(lived.home.folder), (delete_template(lived), STEPS["voice"](lived))
    templates.save(msgspec.structs.replace(templates.all()[-1], name="mine"))
    newer = lived.put(f"personas/{lived.ilse}/voice/b.gguf")
    displaced = [restore(lived.home, copy).backup for copy in copies][1]
    assert len({each.title for each in templates.all() if each.own}) == 2
    assert [path.name for path in newer.parent.iterdir()] == ["a.gguf"]
    restore(lived.home, displaced)
    assert newer.exists()


@pytest.mark.parametrize("seed", range(6))
def test_any_deletions_undone_in_any_order_give_each_message_once_and_in_order(old, seed):
    chance, copies = random.Random(seed), []
    with old.store(old.ilse) as store:
        for number in range(20):
            LiveChat(store).send(f"line {number}")
            if (draw := chance.random()) < 0.2:
                copies.append(deleting.clear_simulated(old.home, store))
            elif draw < 0.5:
                copies.append(
                    deleting.delete_messages(old.home, store, [chance.choice(store.messages.simulated(3)).id])
                )
    for copy in chance.sample(copies, len(copies)):
        restore(old.home, copy)
    assert said(old) == [f"line {number}" for number in range(20)]
