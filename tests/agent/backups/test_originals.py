import json
import shutil
import sys
from contextlib import closing

import pytest

from agent.backups.originals import delete_originals, find_originals
from agent.backups.restoring import restore
from agent.operations.steps import erasing
from agent.selfplay.characters import make_persona
from agent.session import Session
from agent.storage.personas import Personas
from ingest.data import normalise
from tests.agent.backups.shelves import ME, export_of


def found_for(shelf, persona):
    with shelf.store(persona) as store:
        return find_originals(shelf.home, store)


def names(shelf, paths):
    return sorted(path.relative_to(shelf.home.raw).as_posix() for path in paths)


def test_only_what_holds_this_chat_alone_is_deleted(old):
    raw = old.home.raw
    ilse, tomas = export_of("Ilse Brandt", raw / "one"), export_of("Tomas Reyl", raw / "two")
    export_of("Ilse Brandt", raw / "deep" / "later", count=9)
    old.put("raw/one/my notes.txt", "buy milk")
    old.put("raw/account.json", json.dumps({"chats": {"list": [ilse, tomas]}}))
    old.put("raw/small account.json", json.dumps({"about": "", "contacts": {}, "chats": {"list": [ilse]}}))
    group = {"name": "Rowing", "type": "private_group", "id": 5, "messages": ilse["messages"] + tomas["messages"]}
    old.put("raw/group.json", json.dumps(group))
    shutil.make_archive(raw / "own", "zip", raw / "deep")
    (raw / "one" / "song.mp3").write_bytes(b"\0\1\2")
    shutil.make_archive(raw / "mixed", "zip", raw / "one")
    before = set(names(old, (path for path in raw.rglob("*") if path.is_file())))

    found = found_for(old, "Ilse")
    assert names(old, found.exports) == ["deep/later/result.json", "one/result.json", "own.zip"]
    assert names(old, found.shared) == ["account.json", "group.json", "mixed.zip", "small account.json"]
    assert delete_originals(old.home, found) == []
    gone = before - set(names(old, raw.rglob("*")))
    assert gone == {*names(old, found.exports), "deep/later/photos/one.jpg", "one/photos/one.jpg"}
    assert not (raw / "deep").exists()


def test_a_picture_that_another_chat_uses_too_stays(old):
    old.put("raw/tomas.json", json.dumps(export_of("Tomas Reyl", old.home.raw)))
    export_of("Ilse Brandt", old.home.raw)
    assert names(old, found_for(old, "Ilse").files) == ["result.json"]


def test_someone_elses_chat_with_the_same_person_stays(old):
    export = json.dumps(export_of("Ilse Brandt", old.home.raw, photo=False))
    old.put("raw/result.json", export.replace(ME, "Her sister").replace('"user1"', '"user2"'))
    found = found_for(old, "Ilse")
    assert (found.files, names(old, found.shared)) == ({}, ["result.json"])


def test_text_is_told_by_its_messages_not_by_a_name(new):
    def chat(words):
        return "".join(f"[01.02.2021 10:0{n}] {('Me', 'Mum')[n % 2]}: {words} {n}\n" for n in range(6))

    mum = new.bring(new.put("raw/a.txt", chat("the plum tree is in blossom")))
    new.put("raw/b.txt", chat("someone else's mother entirely"))
    new.put("raw/diary.txt", "I read these again today\n" * 9 + chat("the plum tree is in blossom"))
    found = found_for(new, mum)
    assert names(new, found.exports) == ["a.txt"] and "diary.txt" in names(new, found.shared)


def test_the_pages_of_an_html_export_go_together(new):
    for page, name in enumerate(("messages.html", "messages2.html")):
        blocks = "".join(
            f'<div class="message default clearfix" id="message{page * 2 + n + 1}"><div class="body">'
            f'<div class="pull_right date details" title="01.02.2021 1{page}:0{n}:00"></div>'
            f'<div class="from_name">{who}</div><div class="text">the plum tree, part {page}{n}</div></div></div>'
            for n, who in enumerate((ME, "Ilse Brandt"))
        )
        head = '<div class="page_header"><div class="text bold">Ilse Brandt</div></div>'
        new.put(f"raw/chat/{name}", f'<html><body><div class="page_wrap">{head}{blocks}</div></body></html>')
    found = found_for(new, new.bring(new.home.raw / "chat"))
    assert names(new, found.files) == ["chat/messages.html", "chat/messages2.html"]


def erase(shelf, persona):
    with closing(Session.open(shelf.home, owner=True)) as session:
        erasing.erase(session, persona)


def written_by_data(shelf):
    return sorted(path.name for path in shelf.home.processed.glob("*-c????????.*"))


def test_what_a_restored_copy_shares_with_its_original_goes_only_with_the_last(old, file):
    export_of("Ilse Brandt", old.home.raw)
    normalise([], old.home.folder)
    copy = restore(old.home, file, ["Ilse"], "both").personas[0].id
    for persona in (copy, old.ilse):
        assert (found_for(old, persona).files, names(old, found_for(old, persona).shared)) == ({}, ["result.json"])
    erase(old, copy)
    assert (names(old, found_for(old, old.ilse).exports), len(written_by_data(old))) == (["result.json"], 2)
    erase(old, old.ilse)
    assert written_by_data(old) == []


def pasted(words):
    return "".join(f"[01.02.2021 10:0{n}] {(ME, 'Ilse Brandt')[n % 2]}: {words} {n}\n" for n in range(6))


@pytest.mark.parametrize("made_up", [True, False])
def test_a_namesake_takes_nothing_of_anothers(new, made_up):
    export_of("Ilse Brandt", new.home.raw)
    new.put("raw/pasted.txt", pasted("the tide is out"))
    normalise([], new.home.folder)
    with closing(Personas(new.home.personas)) as personas:
        if made_up:
            namesake = make_persona(personas, "Ilse Brandt", "a baker").id
        else:
            namesake = new.bring(new.put("../other.txt", pasted("quite another matter")))
    before = written_by_data(new)
    assert found_for(new, namesake).files == {}
    erase(new, namesake)
    assert written_by_data(new) == before and len(before) == 4


def test_a_file_without_an_account_is_theirs_by_its_messages(new):
    persona = new.bring(new.put("raw/pasted.txt", pasted("the tide is out")))
    normalise([], new.home.folder)
    assert len(written_by_data(new)) == 2
    erase(new, persona)
    assert written_by_data(new) == []


def test_a_file_that_changed_after_the_question_stays(old):
    export_of("Ilse Brandt", old.home.raw, photo=False)
    found = found_for(old, "Ilse")
    path = old.put("raw/result.json", "something else")
    assert "changed" in delete_originals(old.home, found)[0] and path.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="making links needs a privilege")
def test_nothing_is_reached_through_a_link(old, tmp_path):
    raw, outside = old.home.raw, tmp_path / "exports" / "Ilse Brandt"
    (raw / "folder").symlink_to(outside)
    (raw / "file.json").symlink_to(outside / "result.json")
    shutil.copy(outside / "result.json", raw)
    (raw / "photos").symlink_to(outside / "photos")
    assert names(old, found_for(old, "Ilse").files) == ["result.json"]
    shutil.rmtree(raw)
    raw.symlink_to(outside)
    assert not found_for(old, "Ilse").files


def test_an_archive_of_a_whole_messenger_account_stays_even_with_one_chat(new, tmp_path):
    lines = [(ME, "are the plums ripe yet?"), ("Ilse Brandt", "they are, so bring the big basket")]
    messages = [{"sender_name": name, "timestamp_ms": 1616662800000, "content": text} for name, text in lines]
    thread = {"participants": [{"name": name} for name, _ in lines], "messages": messages, "title": "Ilse Brandt"}
    new.put("raw/export/messages/inbox/ilse_1/message_1.json", json.dumps(thread | {"thread_path": "inbox/ilse_1"}))
    shutil.make_archive(new.home.raw / "account", "zip", new.home.raw / "export")
    found = found_for(new, new.bring(new.home.raw / "export"))
    assert names(new, found.exports) == ["export/messages/inbox/ilse_1/message_1.json"]
    assert names(new, found.shared) == ["account.zip"]
