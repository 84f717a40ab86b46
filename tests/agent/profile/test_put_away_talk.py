"""A time that is put away stays out of the live chat."""

from threading import Event

from agent.chat.live_chat import LiveChat
from agent.profile.summary import summary_of, update_summary
from agent.storage.put_away import Days, PutAway
from tests.agent.profile.people import add_real, add_talk, lines

MARCH = PutAway((Days.parse("2022-03-01..2022-03-31"),))
SAID = "The doctors in Zanzibar kept me on the ward for 3 nights"


def test_its_stickers_and_sources_are_not_offered(persona):
    (sticker,) = lines("")
    sticker.type, sticker.extra = "sticker", {"path": "a.webp"}
    add_real(persona, [sticker])
    (reply,) = add_talk(persona, "hello")
    reply.extra["sources"] = ["msg_1"]
    chat = LiveChat(persona.store)
    assert chat.stickers() and chat.sources(reply)
    persona.put_away = MARCH
    assert not chat.stickers() and not chat.sources(reply)


def test_a_quotation_leaves_the_summary_and_comes_back(persona):
    add_real(persona, lines(SAID))
    quote, *_ = add_talk(persona, SAID, *["> ok", "ok"] * 60)
    quote.extra["quote"] = "msg_1"
    persona.store.messages.update(quote)
    for put_away in (PutAway(), MARCH, PutAway()):
        persona.put_away = put_away
        assert ("Zanzibar" in summary_of(persona)) == (not put_away)
        update_summary(persona, None, Event())
