"""Joining two personas, undoing that, and what a kill or a full disk leaves."""

import json
import os
import shutil
from contextlib import closing
from datetime import date
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pytest

from agent.backups import trash
from agent.backups.restoring import restore
from agent.backups.saving import back_up
from agent.chat.live_chat import LiveChat
from agent.game.places import Places
from agent.importing.importer import Importer
from agent.importing.undo import undo_import
from agent.operations import Caller, Workspace
from agent.operations.importing import MergePersonas, SaveProcessed
from agent.operations.personas import ErasePersona
from agent.operations.steps.deleting import clear_simulated
from agent.operations.steps.recovery import acquire_and_recover
from agent.persona.persona import Persona
from agent.persona.profile import Care
from agent.persona.risk import RISK_SINCE
from agent.profile.facts.extraction import learn_facts
from agent.profile.facts.known import add_fact, delete_fact, facts_of
from agent.storage.data_dir import DataDir
from agent.storage.hurts import hide
from agent.storage.put_away import Days, PutAway
from agent.storage.views import FoldedMessages, Hidden
from ingest.common.errors import Cancelled, UserError
from ingest.message import Message
from ingest.sources.files import Folder
from tests import faults
from tests.agent.backups.shelves import Shelf
from tests.agent.importing.desk import sent_in
from tests.faults.apart import Died, apart
from tests.faults.disks import Disk
from tests.faults.killing import work_until

KILLS = int(os.environ.get("FAULT_KILLS", 6))
TELEGRAM = [(0, False, "are you home from the lake?"), (2, True, "ok"), (6, False, "I live in Leeds")]
WHATSAPP = [(1, False, "call me about the plums"), (2, True, "ok"), (7, True, "I work as a nurse")]
REAL = ["are you home from the lake?", "call me about the plums", "ok", "ok", "I live in Leeds", "I work as a nurse"]
SAID = ["I love rowing", "first answer", "quince jam", "second answer", "I love sailing", "third answer"]


def run(home, operation, **caller):
    with closing(Workspace(home)) as workspace:
        return operation.run(workspace, Caller(**caller))


def bring(shelf, chat):
    with closing(Workspace(shelf.home)) as workspace:
        return Importer(workspace.personas).add(chat)


def talk(store, day, asked, answer, **extra):
    at = f"2024-01-0{day} 09:00:00"
    (own,) = store.messages.append_simulated([Message("", "Wren", True, asked, at)])
    extra |= {"generated": True, "reply_to": own.id}
    store.messages.append_simulated([Message("", store.name, False, answer, at, extra=extra)])


def texts(shelf, persona):
    return [record["text"] for record in shelf.records(persona)]


def merge(shelf):
    return run(shelf.home, MergePersonas(shelf.mobile, shelf.mum))


@pytest.fixture
def shelf(tmp_path):
    """Mum from Telegram and Mum Mobile from WhatsApp, each talked to, and a self-play of the second with Tomas."""
    shelf = Shelf(tmp_path / "home")
    (tmp_path / "plums.jpg").write_bytes(b"a picture of plums")
    mobile = sent_in("whatsapp", WHATSAPP, "Mum Mobile")
    mobile.files, mobile.messages[0].type, mobile.messages[0].extra = Folder(tmp_path), "image", {"path": "plums.jpg"}
    shelf.mum, shelf.mobile = bring(shelf, sent_in("telegram-json", TELEGRAM)).id, bring(shelf, mobile).id
    shelf.tomas = shelf.add("Tomas Reyl")
    shelf.both = shelf.play(shelf.mobile, shelf.tomas)
    with shelf.store(shelf.mum) as store:
        talk(store, 1, *SAID[:2])
        talk(store, 3, *SAID[4:])
        learn_facts(Persona(store))
    with shelf.store(shelf.mobile) as store:
        talk(store, 2, *SAID[2:4], quote="msg_0", sources=["msg_0"])
        learn_facts(Persona(store))
    for persona_id in (shelf.mum, shelf.mobile):
        run(shelf.home, SaveProcessed(persona_id))
    return shelf


def test_both_chats_become_one_in_order_with_their_links_and_media(shelf):
    result = merge(shelf)
    assert (result.name, result.merged, result.added, result.messages) == ("Mum", shelf.mobile, 5, 12)
    assert (shelf.names(), texts(shelf, "Mum")) == (["Mum", "Tomas Reyl"], REAL + SAID)
    with shelf.store("Mum") as store:
        said, picture = store.messages.simulated(-1), store.messages.of_types(["image"])[0]
        assert [m.key for m in said] == sorted(m.key for m in said)
        assert [store.messages.by_id(m.extra["reply_to"]).text for m in said[1::2]] == SAID[::2]
        assert (said[3].sender, said[3].extra["quote"], LiveChat(store).sources(said[3])) == (
            "Mum",
            picture.id,
            [picture],
        )
        assert (store.folder / picture.extra["path"]).read_bytes() == b"a picture of plums"
        sent = [store.messages.messenger_of(message) for message in store.messages.real(9)]
        assert (sent, LiveChat(store).unread) == (["Telegram", "WhatsApp"] * 3, 0)
        assert store.keywords.holding(["jam"]) == [said[2].key]
    assert shelf.casts() == {shelf.both: [shelf.mum, shelf.tomas]}
    (path,) = shelf.home.processed.glob("*.json")
    assert [record["text"] for record in json.loads(path.read_bytes())["messages"]] == REAL


def test_facts_lessons_and_places_of_both_are_kept(shelf):
    known = []
    for persona_id, room in ((shelf.mum, "Hall"), (shelf.mobile, "Kitchen")):
        with shelf.store(persona_id) as store:
            add_fact(Persona(store), f"The {room} has a piano", False)
            Places(store).add(["Home", room])
            LiveChat(store).correct(store.messages.last().id, f"see you in the {room}")
            known += [fact.text for fact in facts_of(Persona(store))]
    merge(shelf)
    with shelf.store("Mum") as store:
        learn_facts(persona := Persona(store))
        assert sorted(fact.text for fact in facts_of(persona)) == sorted(known)
        sailing = next(fact for fact in facts_of(persona) if "sailing" in fact.text)
        assert store.messages.by_id(sailing.sources[0]).text == "I love sailing"
        assert [each.wanted for each in store.corrections.all()] == ["see you in the Hall", "see you in the Kitchen"]
        assert [p.path for w in Places(store).worlds() for p in w.children] == [("Home", "Hall"), ("Home", "Kitchen")]


@pytest.mark.parametrize("strict", ["mum", "mobile"])
def test_the_stricter_care_settings_win_from_either_side(shelf, strict):
    for name in ("mum", "mobile"):
        with shelf.store(getattr(shelf, name)) as store:
            persona, careful = Persona(store), name == strict
            persona.care = Care("mother", "died", (name,), True) if careful else Care("", "in touch", (name,))
            persona.as_of = date(2022 if careful else 2023, 1, 1)
            persona.put_away = PutAway((Days.parse("2020-01-01" if careful else "2020-01-02"),))
            if careful:
                store.state[RISK_SINCE] = "2024-01-03T09:00:00"
                hide(store, hurt := store.messages.last())
    merge(shelf)
    with shelf.store("Mum") as store:
        persona = Persona(store)
        assert (persona.care, persona.as_of) == (Care("mother", "died", ("mum", "mobile"), True), date(2022, 1, 1))
        assert persona.put_away.to_json() == [["2020-01-01", "2020-01-02"]]
        assert store.state[RISK_SINCE] == "2024-01-03T09:00:00"
        hidden = [m.id for m in FoldedMessages(store).simulated(-1) if isinstance(m, Hidden)]
        assert [store.messages.by_id(each).text for each in hidden] == [hurt.text]


@pytest.mark.parametrize("deleting", [0, 1])
def test_a_restored_copy_joins_with_nothing_doubled_and_no_deleted_fact_back(shelf, tmp_path, deleting):
    before = shelf.records(shelf.mum)
    (copy,) = restore(shelf.home, back_up(shelf.home, tmp_path, [shelf.mum]).path, existing="both").personas
    with shelf.store((shelf.mum, copy.id)[deleting]) as store:
        delete_fact(persona := Persona(store), next(f.key for f in facts_of(persona) if "Leeds" in f.text))
        left = facts_of(persona)
    assert run(shelf.home, MergePersonas(copy.id, shelf.mum)).added == 0
    with shelf.store(shelf.mum) as store:
        assert (shelf.records(shelf.mum), facts_of(Persona(store)), len(store.imports.finished())) == (before, left, 1)


def test_later_exports_of_either_go_to_the_joined_persona_and_each_import_is_still_undone(shelf):
    merge(shelf)
    for format, lines, name in (("whatsapp", WHATSAPP, "Mum Mobile"), ("telegram-json", TELEGRAM, "Mum")):
        result = bring(shelf, sent_in(format, [*lines, (30, False, "good morning")], name))
        assert (result.id, result.added) == (shelf.mum, 1)
    with shelf.store("Mum") as store:
        for past in (past for past in store.imports.finished() if past.format == "whatsapp"):
            undo_import(store, past.key)
        assert not list(store.folder.glob("media/imported/*"))
    assert texts(shelf, "Mum") == [text for _, _, text in TELEGRAM] + ["good morning", *SAID]


def test_undoing_parts_them_and_keeps_what_was_said_since(shelf):
    mum, mobile, casts = shelf.records(shelf.mum), shelf.records(shelf.mobile), shelf.casts()
    copy = merge(shelf).backup
    shelf.say("Mum", "later")
    assert not restore(shelf.home, copy).warnings
    assert (shelf.records(shelf.mum)[:-1], shelf.records(shelf.mobile), shelf.casts()) == (mum, mobile, casts)
    assert texts(shelf, shelf.mum)[-1] == "later"
    assert len(list(shelf.home.processed.glob("*.json"))) == 2


@pytest.mark.parametrize("undone", [False, True])
def test_erasing_leaves_no_word_under_a_former_id(shelf, undone):
    with shelf.store(shelf.mobile) as store:
        clear_simulated(shelf.home, store)
    copy = merge(shelf).backup
    if undone:
        restore(shelf.home, copy)
    run(shelf.home, ErasePersona(shelf.mobile if undone else shelf.mum))
    assert (shelf.casts(), list(shelf.home.trash.glob("*.imissyou"))) == ({}, [])
    assert [name for name, content in shelf.tree().items() if content and b"about the plums" in content] == []


def test_personas_of_the_first_release_show_their_source_and_can_be_joined(tmp_path):
    shelf = Shelf(shutil.copytree(Path(faults.__path__[0], "fixtures", "format-1"), tmp_path / "released"))
    with closing(Workspace(shelf.home)) as workspace:
        first, second, *_ = sorted(workspace.personas.all(), key=lambda store: -store.messages.count())
        assert first.messages.messenger_of(first.messages.real(1)[0]) == "Telegram"
    before = {store.id: shelf.records(store.id) for store in (first, second)}
    done = run(shelf.home, MergePersonas(first.id, second.id))
    assert sorted(texts(shelf, second.id)) == sorted(r["text"] for records in before.values() for r in records)
    restore(shelf.home, done.backup)
    assert {key: shelf.records(key) for key in before} == before


def test_what_makes_no_sense_is_refused(shelf):
    with pytest.raises(UserError, match="two different personas"):
        run(shelf.home, MergePersonas(shelf.mum, shelf.mum))
    turned = sent_in("sms", [(0, True, "hello")])
    turned.me, turned.partner = turned.partner, turned.me
    with closing(Workspace(shelf.home)) as workspace:
        wren = Importer(workspace.personas).add(turned, separate=True).id
    with pytest.raises(UserError, match="two sides of one chat"):
        run(shelf.home, MergePersonas(wren, shelf.mum))


def test_a_cancel_leaves_nothing(shelf):
    def cancel(stage, done, total):
        if stage == "Joining the chats":
            raise Cancelled

    before = shelf.records(shelf.mum)
    with pytest.raises(Cancelled):
        run(shelf.home, MergePersonas(shelf.mobile, shelf.mum), report=cancel)
    assert (shelf.records(shelf.mum), len(shelf.names()), trash.copies(shelf.home)) == (before, 3, [])
    assert not list((shelf.home.personas / shelf.mum).glob("media/imported/*"))


def merge_in(source, target, folder):
    run(DataDir(folder), MergePersonas(source, target))


def check_and_finish(shelf, folder):
    """Whatever happened, both are as they were or joined, and joining again ends the same."""
    acquire_and_recover((left := Shelf(folder)).home, "program")
    left.home.release()
    joined = texts(left, shelf.mum) == REAL + SAID
    assert joined or left.records(shelf.mum) == shelf.records(shelf.mum)
    assert joined == bool(list((left.home.personas / shelf.mum).glob("media/imported/*")))
    if len(left.names()) == 3:
        assert left.records(shelf.mobile) == shelf.records(shelf.mobile)
        merge_in(shelf.mobile, shelf.mum, folder)
    assert (texts(left, shelf.mum), left.casts()) == (REAL + SAID, {shelf.both: [shelf.mum, shelf.tomas]})
    with left.store(shelf.mum) as store:
        assert len(store.imports.finished()) == 2


def test_a_kill_at_any_moment_loses_nothing(shelf, tmp_path):
    folder, work = tmp_path / "killed", partial(merge_in, shelf.mobile, shelf.mum)
    counts, rng, killed = apart(work_until, work, shutil.copytree(shelf.home.folder, folder)), Random(1), 0
    for kind in islice(cycle(sorted(counts)), KILLS):
        shutil.rmtree(folder)
        shutil.copytree(shelf.home.folder, folder)
        killed += isinstance(apart(work_until, work, folder, kind, rng.randint(1, counts[kind])), Died)
        check_and_finish(shelf, folder)
    assert killed > KILLS / 2


def merge_with_little_room(work, source, scratch):
    """Gives more and more room until it works, and returns a copy of the folder as each try left it."""
    disk, left = Disk(scratch / "disk"), []
    for room in range(0, 3_000_000, 150_000):
        folder = shutil.copytree(source, disk.folder / "data")
        disk.fill(leaving=room)
        try:
            work(folder)
        except (UserError, OSError):
            continue
        else:
            return left
        finally:
            disk.make_room()
            left.append(shutil.move(folder, scratch / f"room-{room}"))
    return []


def test_a_full_disk_loses_nothing(shelf, tmp_path):
    left = apart(merge_with_little_room, partial(merge_in, shelf.mobile, shelf.mum), shelf.home.folder, tmp_path)
    assert len(left) > 1
    for folder in left:
        check_and_finish(shelf, folder)
