"""Chooses the real exchanges that show a model how someone writes."""

from functools import lru_cache

from agent.persona.habits import LINK
from agent.persona.turns import Exchange, openers
from agent.replies.voice import Voice
from agent.storage.messages import Stored
from agent.talk import signals
from agent.talk.tense import is_dated
from agent.talk.topics import touches

_LONGEST = 400  # characters of one message
_BURST = 5  # messages
ASKED_LENGTH = 120  # characters; the user's side only sets the scene


def timeless(text: str) -> bool:
    """Safe to imitate today: an old plan or old grief would come back as news."""
    return not (is_dated(text) or LINK.search(text) or signals.claims_death_or_illness(text))


def greetings(voice: Voice) -> list[Stored]:
    """The shortest of the lines with which they opened a conversation, since those say least about their day."""
    lines = [m for m in openers(voice.messages) if m.own_words and "reply_to" not in m.extra and timeless(m.text)]
    return sorted(lines, key=lambda message: len(message.text))[:8]


@lru_cache(maxsize=4)
def examples(voice: Voice, room: int, avoid: tuple[str, ...] = ()) -> list[Exchange[Stored]]:
    """The latest that fit in `room` bytes, oldest first, each with one message of the user's side."""
    chosen: list[Exchange[Stored]] = []
    for exchange in reversed(voice.exchanges or [Exchange([], [message]) for message in voice.theirs]):
        asked = [m for m in exchange.asked if m.own_words][-1:]
        answer = [m for m in exchange.answer if m.own_words and len(m.text) <= _LONGEST and timeless(m.text)][:_BURST]
        if answer and not any(touches(message.text, avoid) for message in asked + answer):
            room -= sum(len(m.text.encode()) for m in answer) + sum(len(m.text[:ASKED_LENGTH].encode()) for m in asked)
            if room < 0 and chosen:
                break
            chosen.append(Exchange(asked, answer))
    return chosen[::-1]
