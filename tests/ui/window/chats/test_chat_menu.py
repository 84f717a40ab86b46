"""Marking a chat as unread, and clearing its simulated part."""

import time
from threading import Event

from agent.operations.chat import MarkChat
from agent.operations.steps import profile_updates
from agent.persona.mood import Mood
from agent.profile.facts.known import add_fact, facts_of
from agent.profile.personality import personality_of, set_drift
from agent.profile.summary import SUMMARY
from agent.session import Session
from agent.storage.database import Unwritable
from agent.storage.state import StateTable
from ui.window.chats import rows
from ui.window.profile.mood import MoodSection


def test_the_unread_mark_outlives_a_restart_and_goes_when_the_chat_is_opened(talk):
    talk.choose("Chat menu", "Mark as unread")
    talk.restart()
    ilse = talk.chat("Ilse Brandt")
    assert (talk.current, talk.window.windowTitle()) == (None, "I Miss You (1)")
    assert "Marked as unread" in rows.accessible_name(ilse)
    talk.open("Ilse Brandt")
    ilse.refresh()
    assert (ilse.marked_unread, talk.window.windowTitle()) == (False, "I Miss You")


def test_mark_as_read_needs_no_opening(talk):
    tomas = talk.chat("Tomas Reyl")
    for item in ("Mark as unread", "Mark as read"):
        talk.columns.chat_menu.popup(tomas, talk.listing.mapToGlobal(talk.listing.pos()))
        talk.pick(item)
        tomas.refresh()
        assert (tomas.marked_unread, talk.current.name) == (item == "Mark as unread", "Ilse Brandt")


def test_clearing_asks_and_takes_all_that_grew_from_the_talk_but_nothing_real(talk):
    chat, persona = talk.current, talk.current.persona
    talk.until(lambda: not talk.services.runner.chat_worker.busy)
    real, personality = list(chat.store.messages.all()), personality_of(persona)
    talk.exchange("I live in Tromsø", "so far north", mood=Mood(sadness=0.9, trust=1, moved_at=time.time()))
    talk.until(lambda: not talk.services.runner.chat_worker.busy)
    session = Session.open(talk.home, owner=False)
    profile_updates.reflect(session, chat.id, Event(), ended=True)
    session.close()
    add_fact(persona, "She keeps bees", mine=False)
    set_drift(persona, {"openness": 0.1})
    chat.store.state[SUMMARY] = {"text": "They spoke of Tromsø", "through": 0, "revision": 0}
    assert list(talk.home.dialogues.rglob("*.json")) and "Tromsø" in str(facts_of(persona))
    talk.pane.composer.reply_to(chat.last)
    talk.type("unsent")
    talk.columns.chats.field.setText("north")
    talk.until(lambda: any(isinstance(row, rows.Result) and row.message.simulated for row in talk.listing.rows))

    talk.choose("Chat menu", "Clear the simulated chat…")
    talk.click("Cancel")
    assert len(talk.said()) == 2
    talk.choose("Chat menu", "Clear the simulated chat…")
    talk.click("Clear")
    assert list(chat.store.messages.all()) == real
    assert not list(talk.home.dialogues.rglob("*")) and chat.store.state[SUMMARY] is None
    assert "Tromsø" not in str(facts_of(persona)) and "bees" in str(facts_of(persona))
    assert (chat.mood, personality_of(persona)) == (persona.baseline, personality)
    assert not any(isinstance(row, rows.Result) for row in talk.listing.rows)
    assert (talk.pane.composer.replying_to, talk.editor.toPlainText()) == (None, "unsent")
    talk.columns.toggle_profile()
    assert not talk.window.findChild(MoodSection).course.isVisible()
    talk.click("Chat menu")
    assert "Clear the simulated chat…" not in talk.menu_items()


def test_a_reply_on_its_way_does_not_land_in_the_cleared_chat_and_the_next_counts_as_unread(talk):
    talk.exchange("hello", "hi", "there")
    talk.send("are you there?")
    talk.until(lambda: len(talk.script.calls) == 2)
    talk.choose("Chat menu", "Clear the simulated chat…")
    talk.click("Clear")
    talk.until(lambda: talk.script.cancelled)
    ilse = talk.current
    assert (talk.said(), ilse.busy, talk.pane.failure_bar.isVisible()) == ([], False, False)
    talk.open("Tomas Reyl")
    ilse.write_first()
    talk.script.say("good morning")
    talk.until(lambda: ilse.unread == 1)


def test_undoing_the_archiving_of_a_chat_that_was_deleted_since_does_nothing(talk):
    talk.choose("Chat menu", "Archive")
    talk.services.chats.erase(talk.current)
    talk.click("Undo")
    assert talk.names() == ["Tomas Reyl"]


def test_on_a_full_disk_a_chat_with_a_draft_can_be_read_and_erased(talk, monkeypatch):
    def refuse(*_):
        raise Unwritable("The disk is full.")

    ilse = talk.current
    talk.type("unsent")
    talk.services.runner.run(MarkChat(ilse.id, unread=True))
    monkeypatch.setattr(StateTable, "__setitem__", refuse)
    ilse.mark_read()
    talk.services.chats.erase(ilse)
    talk.until(lambda: not ilse.store.folder.exists())
    assert talk.names() == ["Tomas Reyl"]
