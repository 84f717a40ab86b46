import json
import queue

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from agent.backups import trash
from agent.backups.saving import back_up
from agent.llm.provider import ProviderError
from agent.operations.care import SetCare
from agent.persona.mood import Mood
from agent.selfplay.play import SelfPlay, Summary, Turn
from agent.selfplay.plays import SelfPlays
from agent.selfplay.templates import Templates
from ingest.common.errors import Cancelled
from ingest.message import Message
from tests.checked import checked
from ui.window.models.chat_list import Result


class Turns:
    """Stands in for the task, and writes a turn only when the test gives one."""

    def __init__(self):
        self._given = queue.Queue()

    def give(self, text, ended=None):
        self._given.put((text, ended))

    def __call__(self, session, job, play_id, persona_ids):
        plays = SelfPlays(session.home)
        number = plays.get(play_id).turns
        plays.close()
        while self._given.empty():
            job.stop.wait(0.01)
            if job.stop.is_set():
                raise Cancelled
        text, ended = self._given.get()
        if isinstance(text, Exception):
            raise text
        moods = Mood(joy=0.9), Mood(sadness=0.9)
        return Turn(number, [checked(Message("", "", False, text))], moods, Summary(), ended, session.home.folder)


def begin(desk):
    desk.page.open_drawer()
    desk.click("Self-play…")
    desk.type("the lake")
    desk.choose("Roles", "Debate")
    desk.click("Start")
    return desk.services.selfplays.current


def settled(desk):
    desk.until(lambda: not desk.services.runner.jobs_on(desk.services.selfplays.current.id))


@pytest.fixture
def turns(talk):
    talk.stand_ins["WriteTurn"] = turns = Turns()
    return turns


def test_it_plays_to_its_end_as_a_chat_of_its_own(talk, monkeypatch):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")
    monkeypatch.setattr("agent.llm.hub.Hub._places", lambda hub, repo: [])
    show = begin(talk)
    talk.until(lambda: show.finished)
    assert talk.listing.rows[0] is talk.listing.marked is show and talk.current is None
    assert {message.sender for message in show.store.messages.all()} == {"Ilse Brandt", "Tomas Reyl"}
    assert show.plan.template == "Debate" and talk.button("Go on")
    assert talk.said(talk.chat("Ilse Brandt")) == []


def test_pause_step_join_in_and_go_on_after_a_restart(talk, turns):
    show = begin(talk)
    turns.give("first")
    talk.until(lambda: show.turns == 1)
    assert [face.accessibleDescription() for face in talk.columns.selfplay.header.avatars] == ["Joy", "Sadness"]
    talk.click("Pause")
    settled(talk)
    talk.click("One more turn")
    turns.give("second")
    talk.until(lambda: not show.typing)
    talk.send("what about me?")
    turns.give("third")
    talk.until(lambda: not show.typing)
    talk.restart()
    show = talk.services.selfplays.current
    talk.click("Play")
    turns.give("bye", "goodbye")
    talk.until(lambda: "They said goodbye." in talk.words())
    assert talk.said(show) == ["first", "second", "what about me?", "third", "bye"]


def test_a_failure_is_told_and_retried(talk, turns):
    show = begin(talk)
    turns.give("first")
    turns.give(ProviderError("The model is down."))
    talk.until(lambda: "The model is down." in talk.words())
    talk.click("Retry")
    turns.give("second")
    talk.until(lambda: talk.said(show) == ["first", "second"])


def test_it_waits_while_a_persona_answers_the_user(talk, turns):
    show = begin(talk)
    talk.open("Ilse Brandt")
    assert talk.pane.isVisible() and talk.services.selfplays.current is None
    talk.send("hello")
    talk.until(lambda: talk.current.typing and not talk.services.runner.jobs_on(show.id))
    talk.script.say("hi")
    turns.give("first")
    talk.until(lambda: show.unread == 1)


def test_a_turn_is_written_anew_when_one_of_them_is_to_avoid_a_topic(talk, turns):
    show = begin(talk)
    [stale] = talk.services.runner.jobs_on(show.id)
    talk.services.runner.run(SetCare(show.cast[0].id, avoid=["the lake"]))
    assert stale.cancelled and show.typing
    talk.until(lambda: stale.over)
    turns.give("first")
    talk.until(lambda: show.turns == 1)


def test_words_of_self_harm_bring_the_help_card(talk, turns):
    begin(talk)
    talk.send("I want to kill myself")
    assert talk.columns.selfplay.help_card.isVisible()


@pytest.mark.parametrize("whole_persona", [False, True])
def test_deleting_it_or_a_persona_erases_it(talk, turns, whole_persona):
    show = begin(talk)
    talk.listing.menu_requested.emit(talk.chat("Tomas Reyl") if whole_persona else show, QPoint(50, 50))
    talk.pick("Delete…")
    talk.click("Delete")
    talk.until(lambda: not any(talk.home.selfplays.iterdir()))
    assert show not in talk.listing.rows and talk.columns.welcome.isVisible()


def test_one_that_was_deleted_comes_back_with_a_backup(talk, turns):
    show = begin(talk)
    talk.click("Pause")
    file = back_up(talk.home, talk.folder / "ours.imissyou").path
    talk.services.selfplays.erase(show, bool)
    talk.until(lambda: not any(talk.home.selfplays.iterdir()))
    talk.drop(file)
    talk.click("Restore")
    talk.until(lambda: talk.toast.startswith("Restored") and not talk.services.runner.job_worker.busy)
    assert [each.id for each in talk.services.selfplays.all()] == [show.id]


def test_a_dropped_card_becomes_a_persona_and_a_bad_one_says_why(talk):
    card = {"spec": "chara_card_v2", "data": {"name": "Nora", "first_mes": "On air!"}}
    talk.drop(talk.write(json.dumps(card), "nora.json"))
    assert (talk.current.name, talk.said(), talk.sheet) == ("Nora", ["On air!"], None)
    talk.drop(talk.write(json.dumps(card | {"data": {}}), "bad.json"))
    assert "“name”" in talk.words()


def test_a_template_is_dropped_edited_and_deleted(talk):
    templates = Templates(talk.home.folder)
    talk.drop(talk.write(templates.find("story").to_toml(), "tale.toml"))
    talk.click("Edit…")
    talk.sheet.fields["second.role"].clear()
    talk.click("Save")
    assert "“Second role” is missing" in talk.words()
    talk.type("villain")
    talk.click("Save")
    assert templates.find("tale").fields["second.role"] == "villain"
    assert [copy.action for copy in trash.copies(talk.home)] == [trash.Action.TEMPLATE]
    talk.click("Delete")
    talk.click("Delete")
    assert not any(template.own for template in templates.all())


def test_it_can_be_pinned_and_reached_by_the_keys(talk, turns):
    show = begin(talk)
    talk.click("Pause")
    talk.listing.menu_requested.emit(show, QPoint(50, 50))
    talk.pick("Pin")
    SelfPlay(show.store).started = "2001-01-01 00:00:00"
    talk.restart()
    show = talk.listing.rows[0]
    assert show is talk.services.selfplays.current
    talk.press("Alt+Down")
    assert talk.current is talk.listing.rows[1]
    talk.press("Alt+Up")
    assert talk.services.selfplays.current is show
    talk.open("Ilse Brandt")
    talk.press("Ctrl+1")
    assert talk.services.selfplays.current is show


def test_its_messages_are_found_in_it_and_among_all_chats(talk, turns):
    def found():
        talk.until(lambda: any(isinstance(row, Result) for row in talk.listing.rows))
        return [row for row in talk.listing.rows if isinstance(row, Result)]

    show = begin(talk)
    turns.give("the canoe has a hole")
    talk.until(lambda: show.turns == 1)
    talk.click("Pause")
    talk.press("Ctrl+F")
    talk.type("canoe")
    assert [row.conversation for row in found()] == [show]

    talk.press("Esc")
    talk.open("Ilse Brandt")
    talk.press("Ctrl+Shift+F")
    talk.type("canoe")
    latest, *earlier = found()
    assert {row.conversation.name for row in earlier} == {"Ilse Brandt", "Tomas Reyl"}
    talk.click_row(latest)
    assert talk.services.selfplays.current is show
    assert talk.columns.selfplay.view.flashed == latest.message.key


def test_a_draft_outlives_a_restart(talk, turns):
    begin(talk)
    talk.columns.selfplay.insert("may I join?")
    talk.restart()
    assert talk.columns.selfplay.editor.toPlainText() == "may I join?"


def test_turns_that_came_meanwhile_are_read_once_the_user_is_back(talk, turns):
    show = begin(talk)
    talk.qtbot.addWidget(elsewhere := QWidget())
    elsewhere.show()
    elsewhere.activateWindow()
    talk.until(lambda: not talk.window.isActiveWindow())
    turns.give("first")
    talk.until(lambda: show.unread == 1)
    talk.window.activateWindow()
    talk.until(talk.window.isActiveWindow)
    assert show.unread == 0
