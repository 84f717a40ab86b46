"""Deleted words are sought in the bytes of every file, and in what a model on loopback is sent."""

import json
import random
import subprocess
import sys
import zipfile
from contextlib import closing
from threading import Event

import pytest
import sqlcipher3

import agent
from agent.backups.purging import purge_all, purge_deleted
from agent.backups.saving import back_up
from agent.chat.live_chat import LiveChat
from agent.llm.adapters.outcome import Sample
from agent.llm.adapters.stored import Adapters
from agent.operations import Caller
from agent.operations.steps.deleting import clear_simulated, delete_messages
from agent.operations.steps.profile_updates import reflect
from agent.operations.steps.turn import take_turn
from agent.persona.persona import Persona
from agent.profile.facts.extraction import learn_facts
from agent.profile.facts.known import add_fact, correct_fact, delete_fact, facts_of
from agent.profile.summary import SUMMARY, update_summary
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.storage.hurts import hide, hurts_in
from agent.storage.personas import Personas
from agent.storage.purging import is_purged
from ingest.common.folders import PROJECT
from tests.agent.loopback import serving
from tests.agent.profile.people import Scripted, add_talk, new_persona
from tests.faults.folders import FORMAT_1, HER, IRINA, ME, traces
from tests.ingest.exports import entry, export, save

SECRET = "I am allergic to quokkaberry"
WORDS = ("kkaberr",)  # the index holds stems, and stores a first letter once for several words
FILLER = [f"{'>' * (n % 2)} and so it was, and so it is, and that is all there is to it" for n in range(41)]


@pytest.fixture
def requests(monkeypatch):
    sent = []

    def answer(request):
        sent.append(request.rfile.read(int(request.headers["Content-Length"] or 0)).decode())
        chunk = {"choices": [{"delta": {"content": f"oh really, number {len(sent)}"}, "finish_reason": "stop"}]}
        request.begin(200, {"Content-Type": "text/event-stream"})
        request.wfile.write(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())

    with serving(answer) as address:
        for name, value in {"PROVIDER": "custom", "BASE_URL": address, "MODEL": "loopback"}.items():
            monkeypatch.setenv(f"IMISSYOU_{name}", value)
        yield sent


@pytest.fixture
def home(folder):
    return DataDir(folder)


@pytest.fixture
def session(home):
    purge_all(home)
    with closing(Session.open(home, owner=False)) as session:
        yield session


def left(home, words=WORDS):
    """But for the safety copies, which are kept for a stated time."""
    return [path for path in traces(home.folder, words) if path.parts[0] != home.trash.name]


def in_backup(home, tmp_path):
    with zipfile.ZipFile(back_up(home, tmp_path / "all.imissyou").path) as file:
        file.extractall(tmp_path / "unpacked")
    return traces(tmp_path / "unpacked", WORDS)


def say(session, text):
    return take_turn(session, IRINA, text, Caller())


REMOVALS = {
    "deleted": lambda chat, message, home: delete_messages(home, chat.store, [message.id]),
    "edited": lambda chat, message, home: chat.edit(message.id, "never mind"),
    "cleared": lambda chat, message, home: clear_simulated(home, chat.store),
}


@pytest.mark.parametrize("how", REMOVALS)
def test_removed_words_leave_every_file_and_reach_no_model(requests, session, home, tmp_path, how):
    chat = LiveChat(store := session.personas.get(IRINA))
    chat.draft = SECRET
    chat.draft = ""
    say(session, SECRET)
    (answer, *_), message = chat.last_reply(), store.messages.containing(SECRET, 1)[0]
    chat.react(message.id, "👍")
    chat.correct(answer.id, "mind how you go")
    add_talk(chat.persona, *FILLER)
    update_summary(chat.persona, None, Event())
    reflect(session, IRINA, Event(), ended=True)
    assert "quokka" in str(facts_of(chat.persona))
    assert "quokka" in str(store.state[SUMMARY])
    assert any(path.parts[0] == "dialogues" for path in left(home))
    say(session, "what am I allergic to?")
    assert "quokka" in requests[-1] and SECRET in chat.last_reply()[-1].text

    REMOVALS[how](chat, message, home)
    assert [path for path in left(home) if path.parts[0] != "dialogues"] == []
    requests.clear()
    say(session, "I am cooking tonight, something I am not allergic to")
    assert requests and not any("quokka" in each for each in requests)
    assert any("mind how you go" in each for each in requests) == (how != "cleared")
    assert left(home) == in_backup(home, tmp_path) == []


def test_both_of_two_typed_facts_reach_the_model(requests, session):
    for city in ("Bath", "Hull"):
        add_fact(session.persona(IRINA), f"I live in {city}", mine=True)
    say(session, "where do I live?")
    assert "I live in Bath" in requests[0] and "I live in Hull" in requests[0]


def test_a_message_can_be_deleted_together_with_the_reply_that_cites_it(requests, session, home):
    store = session.personas.get(IRINA)
    for text in (SECRET, "what am I allergic to?"):
        say(session, text)
    said, cited = store.messages.containing(SECRET, 9)
    delete_messages(home, store, [said.id, cited.id])
    assert left(home) == []


def test_a_corrected_reply_leaves_nothing_and_its_correction_goes_with_it(session, home):
    chat = LiveChat(session.personas.get(IRINA))
    _, answer = add_talk(chat.persona, "> hello", "quokkaberry jam")
    chat.correct(answer.id, "wombatfruit jam")
    assert left(home) == [] and chat.store.corrections.all()[-1].wanted == "wombatfruit jam"
    chat.delete(answer.id)
    assert left(home, ["batfruit"]) == []


def test_a_line_that_hurt_outlasts_another_reply_and_leaves_only_hashes_when_deleted(session, home):
    chat = LiveChat(session.personas.get(IRINA))
    _, line = add_talk(chat.persona, "> hello", "you ruined the quokkaberry")
    hide(chat.store, line)
    responder = session.responder(IRINA)
    chat.deliver(responder.reply(responder.history()[:-1], Event()).messages[0], replacing=[line])
    assert hurts_in(chat.store)[0].text == line.text
    chat.delete(line.id)
    line.id = "another"
    assert left(home) == [] and hurts_in(chat.store)[0].is_of(line)


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("change", [delete_fact, lambda persona, key: correct_fact(persona, key, "Allergic to cats")])
def test_a_removed_fact_leaves_no_words_in_its_topic(session, home, typed, change):
    chat = LiveChat(session.personas.get(IRINA))
    source = add_fact(chat.persona, SECRET, mine=True) if typed else chat.send(SECRET)
    learn_facts(chat.persona)
    change(chat.persona, next(fact.key for fact in facts_of(chat.persona) if fact.text == SECRET))
    if not typed:
        chat.delete(source.id)
    assert left(home) == []


def test_a_summary_that_was_being_written_does_not_bring_a_deleted_message_back(tmp_path):
    persona = new_persona(tmp_path / "ann")
    message, *_ = add_talk(persona, f"> {SECRET}", *FILLER)

    class Slow(Scripted):
        def chat(self, prompt, stop):
            LiveChat(persona.store).delete(message.id)
            return super().chat(prompt, stop)

    with persona.store:
        update_summary(persona, model := Slow(), Event())
        assert "quokka" in model.sent() and traces(tmp_path, WORDS) == []


def test_a_reader_delays_no_deletion_and_the_log_is_emptied_after_it(session, home):
    chat = LiveChat(session.personas.get(IRINA))
    message = chat.send(SECRET)
    with closing(sqlcipher3.connect(chat.store.database.path, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM messages").fetchall()
        chat.delete(message.id)
        assert not chat.store.messages.by_id(message.id)
    chat.store.messages.last()
    assert left(home) == []


def test_many_deletions_among_moving_rows_leave_no_stray_copy(tmp_path):
    rng, gone = random.Random(4), []
    with closing(Personas(tmp_path / "personas")) as personas:
        with personas.creating("Ann", "Sam") as new:
            persona_id = new.id
        chat = LiveChat(personas.get(persona_id))
        with chat.store.database.transaction():
            for _ in range(1500):
                chat.send(f"{rng.randrange(10**15, 10**16)}{' hello there' * rng.randrange(25)}")
                message = rng.choice(chat.store.messages.simulated(30))
                if rng.random() < 0.3:
                    chat.react(message.id, "👍")
                elif rng.random() < 0.4:
                    chat.delete(message.id)
                    gone.append(message.text[4:16])
        purge_deleted(chat.store, tmp_path / "dialogues")
        assert is_purged(chat.store.database) and traces(tmp_path, gone) == []


def test_an_undone_import_leaves_nothing(home, tmp_path, shell):
    said = [entry(200 + n, f"{SECRET}, my quokkaberry dear", (HER, ME)[n % 3 == 0]) for n in range(60)]
    shell.json("import", save(tmp_path / "more.json", export(*said, name=HER[0], id=71)))
    with closing(Personas(home.personas)) as personas:
        adapters = Adapters(Persona(personas.get(IRINA)))
        adapters.folder.mkdir()
        (adapters.folder / "voices.json").write_bytes((FORMAT_1.with_name("voice-2") / "voices.json").read_bytes())
        outcome = adapters.index().outcome
        outcome.samples.append(Sample([SECRET], [SECRET], ["a"], ["b"]))
        adapters.save_outcome(outcome)
    assert {path.parts[0] for path in left(home)} == {"personas", "processed"}
    shell.json("undo", IRINA)
    assert left(home) == in_backup(home, tmp_path) == []


def delete_as_earlier_releases_did(path):
    with closing(sqlcipher3.connect(path, isolation_level=None)) as old:
        message = f"900, {1 << 49}, 'sim_900', 'Tariq', 1, ?, NULL, 'text', NULL, ''"
        old.execute(f"INSERT INTO messages VALUES ({message})", [SECRET])
        old.execute("INSERT INTO keywords (rowid, words) VALUES (900, 'allerg quokkaberri')")
        old.execute("UPDATE corrections SET asked = ?1, replied = ?1", [SECRET])
        old.execute("INSERT INTO facts VALUES (900, 1, 'allergy:quokkaberri', '00/0/0', NULL, '[900]', 'pattern', 1)")
        summary, hurts = {"text": SECRET, "through": 900, "revision": 0}, [{"id": "sim_900", "text": SECRET}]
        states = [("summary", json.dumps(summary)), ("hurts", json.dumps(hurts))]
        old.executemany("INSERT OR REPLACE INTO state VALUES (?, ?)", states)
        (path.parent / "backups").mkdir(exist_ok=True)
        old.execute("VACUUM INTO ?", [str(path.parent / "backups" / "chat-v1.db")])
        old.executescript(
            """DELETE FROM messages WHERE key = 900; DELETE FROM keywords WHERE rowid = 900;
            INSERT INTO revisions (message_key) VALUES (900)"""
        )


@pytest.mark.parametrize("migrated", [False, True])
def test_words_deleted_under_an_earlier_release_go_too(requests, home, tmp_path, migrated):
    if migrated:
        with closing(Personas(home.personas)) as personas:
            personas.get(IRINA)
        (home.personas / IRINA / "backups" / "chat-v1.db").unlink()
    delete_as_earlier_releases_did(home.personas / IRINA / "chat.db")
    assert in_backup(home, tmp_path) == [] != left(home)
    with closing(Session.open(home, owner=False)) as session:
        say(session, "hello again")
        before = [message.record() for message in session.personas.get(IRINA).messages.all()]
    assert "still small, still dry" in requests[0] and not any("quokka" in each for each in requests)
    with agent.open_data(home.folder) as data:
        assert left(home) == [] and data.history(IRINA) == before
        assert data.search(IRINA, "дожди")[0]["id"] == "msg_5"


CLOSING_AT_ONCE = """
from PySide6.QtCore import QTimer
from ui.window import launch
launch._settle = lambda window, opened, files: QTimer.singleShot(0, window.close)
raise SystemExit(launch.launch())
"""


def test_closing_the_window_finishes_what_was_left(home):
    delete_as_earlier_releases_did(home.personas / IRINA / "chat.db")
    subprocess.run([sys.executable, "-c", CLOSING_AT_ONCE], cwd=PROJECT, check=True, timeout=120)
    assert left(home) == []


def test_the_copy_from_before_a_migration_stays_until_something_is_deleted(session, home):
    chat, copy = LiveChat(session.personas.get(IRINA)), home.personas / IRINA / "backups" / "chat-v1.db"
    assert list(copy.parent.iterdir()) == [copy]
    chat.delete(chat.store.messages.last().id)
    assert not list(copy.parent.iterdir())


def test_a_damaged_database_is_not_rewritten_and_keeps_its_copy(home):
    with closing(Personas(home.personas)) as personas:
        path = personas.get(IRINA).database.path
        page = personas.get(IRINA).database.value("SELECT rootpage FROM sqlite_master WHERE name = 'moods'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 64)
    before = path.read_bytes()
    purge_all(home)
    assert path.read_bytes() == before and (path.parent / "backups" / "chat-v1.db").exists()
