import threading
from datetime import date

import pytest

from agent.llm.provider import ProviderError
from agent.operations.care import SetCare, SetCutOff
from agent.persona.mood import Mood
from ui.window.models import conversation
from ui.window.profile.care import CareSheet
from ui.window.profile.editing import ProfileSheet


def test_quick_messages_get_one_answer(talk):
    talk.send("hello")
    talk.exchange("are you there?", "always")
    assert talk.script.calls == [["hello", "are you there?"]]
    assert talk.said() == ["hello", "are you there?", "always"]


def test_the_answer_waits_while_the_user_is_still_typing(talk):
    talk.send("hello")
    talk.type("and ano")
    talk.qtbot.wait(conversation.WAIT_MS * 4)
    assert talk.current.busy
    assert talk.script.calls == []


def test_a_reply_that_has_shown_nothing_is_written_anew(talk):
    talk.send("hello")
    talk.script.say("too early", pause=600, end=False)
    talk.until(lambda: talk.script.calls)
    assert "typing" in talk.pane.top_bar.title.accessibleName()
    talk.qtbot.wait(50)
    talk.send("one more thing")
    talk.until(lambda: talk.script.cancelled)
    talk.script.say("now")
    talk.until(lambda: not talk.current.busy)
    assert talk.said()[-2:] == ["one more thing", "now"]


def paced(talk, monkeypatch):
    """Leaves one bubble shown, and one written that is not due for ten minutes."""
    monkeypatch.delenv("IMISSYOU_INSTANT_REPLIES")
    talk.restart()
    talk.send("hello")
    talk.script.say("first", end=False)
    talk.script.say("second", pause=600, mood=Mood(joy=0.9))
    talk.until(lambda: talk.said() == ["hello", "first"] and not talk.services.runner.jobs_on(talk.current.id))
    assert talk.current.typing


def test_written_bubbles_the_mood_and_the_draft_survive_a_quit(talk, monkeypatch):
    paced(talk, monkeypatch)
    talk.type("half a thou")
    talk.press("Alt+Down")
    assert talk.editor.toPlainText() == ""
    talk.restart()
    ilse = talk.chat("Ilse Brandt")
    assert (talk.said(ilse), ilse.unread, ilse.mood.emotion) == (["hello", "first", "second"], 1, "joy")
    assert talk.window.windowTitle() == "I Miss You (1)"
    talk.open("Ilse Brandt")
    assert talk.editor.toPlainText() == "half a thou"
    assert talk.pane.top_bar.avatar.accessibleDescription() == "Joy"


def test_interrupting_keeps_what_was_written_before_the_new_message(talk, monkeypatch):
    paced(talk, monkeypatch)
    talk.exchange("wait", "yes?")
    assert talk.said() == ["hello", "first", "second", "wait", "yes?"]


def test_stop_drops_the_rest(talk, monkeypatch):
    paced(talk, monkeypatch)
    talk.click("Stop the reply")
    assert not talk.current.busy
    talk.restart()
    assert talk.said() == ["hello", "first"]


def test_instant_replies_ignore_the_pace(talk):
    talk.exchange("hello", "one", "two", pause=600)
    assert talk.said() == ["hello", "one", "two"]
    assert talk.current.unread == 0


def test_a_failure_keeps_the_message_and_can_be_retried(talk):
    talk.send("hello")
    talk.script.fail(ProviderError("{name} is down; try later.", name="The server"))
    talk.until(lambda: "The server is down; try later." in talk.words())
    talk.script.say("back again")
    talk.click("Retry")
    talk.until(lambda: not talk.current.busy)
    assert talk.said() == ["hello", "back again"]
    assert not talk.pane.failure_bar.isVisible()


def test_a_message_left_unanswered_by_a_quit_can_be_retried(talk):
    talk.send("hello")
    talk.restart()
    assert "no reply yet" in talk.words()
    talk.script.say("sorry, here now")
    talk.click("Retry")
    talk.until(lambda: talk.said() == ["hello", "sorry, here now"])


def test_warming_never_runs_twice_at_once_and_follows_the_open_chat(talk):
    started, alone = [], threading.Lock()

    def warm(session, job, persona_id, draft):
        started.append((persona_id, alone.acquire(blocking=False)))
        job.stop.wait()
        alone.release()

    talk.qtbot.wait(200)
    talk.stand_ins["WarmUp"] = warm
    talk.type("a")
    talk.press("Backspace")
    talk.type("b")
    talk.press("Alt+Down")
    talk.until(lambda: len(started) == 2)
    assert started == [(talk.chat("Ilse Brandt").id, True), (talk.chat("Tomas Reyl").id, True)]


def test_a_sent_message_is_read_during_the_wait_for_another(talk, monkeypatch):
    read = []
    monkeypatch.setattr("ui.window.models.conversation.WAIT_MS", 60_000)
    talk.stand_ins["WarmUp"] = lambda session, job, persona_id, draft: read.append(
        (session.personas.get(persona_id).messages.last().text, draft)
    )
    talk.services.chats._lull.setInterval(60_000)
    talk.qtbot.wait(200)  # the warm-up that follows opening a chat
    talk.send("hello")
    talk.until(lambda: ("hello", "") in read)
    assert not talk.current.typing


@pytest.mark.parametrize(
    "narrow",
    [lambda chat_id: SetCare(chat_id, avoid=["the lake"]), lambda chat_id: SetCutOff(chat_id, date(2021, 1, 5))],
    ids=["a topic", "a cut-off"],
)
def test_what_was_written_before_they_were_told_to_know_less_is_not_shown(talk, monkeypatch, narrow):
    paced(talk, monkeypatch)
    talk.services.runner.run(narrow(talk.current.id))
    assert not talk.current.busy
    talk.restart()
    assert talk.said(talk.chat("Ilse Brandt")) == ["hello", "first"]


@pytest.mark.parametrize("sheet", [CareSheet, ProfileSheet])
def test_saving_a_sheet_unchanged_leaves_the_reply_alone(talk, monkeypatch, sheet):
    paced(talk, monkeypatch)
    sheet(talk.services, talk.page, talk.current).open()
    talk.click("Save")
    assert talk.sheet is None and talk.current.typing
