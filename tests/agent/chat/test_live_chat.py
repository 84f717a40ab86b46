import pytest

from agent.memory.literal_search import find
from ingest.common.errors import UserError
from ingest.message import Message
from tests.checked import checked


def reply(text):
    return checked(Message("", "Nora Vale", False, text, extra={"generated": True}))


def test_simulated_messages_follow_the_real_ones_and_say_what_they_are(stage):
    sent, answer = stage.chat.send(" hi "), stage.chat.deliver(reply("hello"))
    assert [m.id for m in stage.store.messages.before(None, 2)] == [sent.id, answer.id]
    assert (sent.text, sent.simulated, sent.generated, answer.generated) == ("hi", True, False, True)


def test_unread_counts_only_replies_not_yet_seen(stage):
    assert stage.chat.unread == 0
    stage.chat.send("hi")
    first = stage.chat.deliver(reply("one"))
    assert stage.chat.unread == 1
    stage.chat.mark_read()
    stage.chat.delete(first.id)
    stage.chat.deliver(reply("two"))
    assert stage.chat.unread == 1


def test_search_follows_edits_and_deletions(stage):
    sent = stage.chat.send("a walrus")
    stage.chat.edit(sent.id, "a narwhal")
    assert (find(stage.store, "walrus"), [m.id for m in find(stage.store, "narwhal")]) == ([], [sent.id])
    stage.chat.delete(sent.id)
    assert find(stage.store, "narwhal") == []


def test_the_real_history_is_read_only(stage):
    for change in (stage.chat.edit, stage.chat.react, stage.chat.correct):
        with pytest.raises(UserError, match="real history"):
            change("msg_1", "x")
    with pytest.raises(UserError, match="real history"):
        stage.chat.delete("msg_1")


def test_a_reaction_is_replaced_and_taken_off(stage):
    message_id = stage.chat.deliver(reply("hello")).id
    stage.chat.react(message_id, "👍")
    stage.chat.react(message_id, "❤")
    assert stage.store.messages.by_id(message_id).extra["reactions"] == [{"emoji": "❤", "count": 1, "by": ["Tom"]}]
    stage.chat.react(message_id, "❤")
    assert "reactions" not in stage.store.messages.by_id(message_id).extra


@pytest.mark.parametrize(("text", "cause"), [("  ", "empty"), ("x" * 20_001, "longer")])
def test_an_impossible_message_is_refused(stage, text, cause):
    with pytest.raises(UserError, match=cause):
        stage.chat.send(text)
