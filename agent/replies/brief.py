"""Everything that a model is told for one reply, before it is put into any model's format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import takewhile
from typing import TYPE_CHECKING
from zlib import crc32

from agent.persona.turns import moment
from agent.storage.messages import Stored
from ingest.message import Message

# The window uses the helpers below, and must not pay for what makes a brief.
if TYPE_CHECKING:
    from agent.replies.examples import Example
    from agent.replies.reading import Reading
    from agent.replies.voice import Voice
    from agent.safety.concerns import Concern

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_LONGEST_NAME = 60
_IN_QUOTES = str.maketrans('"“”', "'''")
_IN_NAME = str.maketrans('"“”[]{}<>:：', "'''()()()  ")


@dataclass(frozen=True)
class Situation:
    """Where a talk takes place, when that is not the user's own chat."""

    other: str = ""  # the name of whoever writes the `mine` messages, if not the user
    setting: Sequence[str] = ()  # sentences that hold for the whole talk: a topic, a role, a place
    moment: Sequence[str] = ()  # sentences about right now
    summary: str | None = None  # of what came before the history; None takes the user's own chat's
    aim: str = ""  # what the reply is to do, in place of what the kind of message calls for
    at_risk: bool = False  # in this talk, the user has spoken of self-harm


@dataclass(frozen=True)
class Brief:
    name: str
    other: str
    now: datetime
    voice: "Voice"
    reading: "Reading"
    earlier: Sequence[Message] = ()  # the conversation so far
    asked: Sequence[Message] = ()  # and the messages that await this reply
    history_room: int = 0  # bytes
    about: Sequence[str] = ()  # sentences that rarely change, so a model can keep them cached
    examples: Sequence["Example"] = ()  # best first
    extra_example: "Example | None" = None  # for this kind of message
    summary: str = ""
    notes: Sequence[str] = ()  # sentences for this reply alone, the most needed first
    recalled: Sequence[Stored] = ()  # the real and simulated messages that the notes quote
    aim: str = ""  # what the reply is to do
    lead: str = ""  # its first sentence, for a model that can go on from one
    length: int = 0  # characters
    from_memory: bool = False  # it answers a question about the past, which the notes alone may do
    on_a_topic: bool = False  # it has a subject to speak of, and not only a message to answer
    rejected: Sequence[Message] = ()  # a reply in place of which the user wants another
    concern: "Concern" = ""  # of the messages that await this reply
    at_risk: bool = False  # the user has spoken of self-harm in this conversation
    real_words: bool = False  # nothing may be generated
    with_user: bool = True  # or with someone else, who shares no past with the persona
    made_up: bool = False  # it has a description in place of a past, and may talk freely about that

    def speaker(self, message: Message) -> str:
        if message.mine is None:
            return as_name(message.sender)
        # In an old message the other side is always the user, whoever is being talked to now.
        old = isinstance(message, Stored) and not message.simulated and message.sender.strip()
        return (called(message.sender) if old else self.other) if message.mine else self.name


def unanswered(history: Sequence[Message]) -> list[Message]:
    return list(takewhile(lambda message: message.mine, reversed(history)))[::-1]


def one_line(text: str, limit: int = 0) -> str:
    """Without line ends, text can't pose as another speaker or as a part of the prompt."""
    text = " ".join(text.split())
    return text[: limit - 1].rsplit(" ", 1)[0] + "…" if 0 < limit < len(text) else text


def as_name(name: str) -> str:
    """A name opens lines and stands in the instructions, so it holds no colon, quotation mark or bracket."""
    return one_line(name.translate(_IN_NAME), _LONGEST_NAME).lstrip("-#* ") or "Someone"


def called(name: str) -> str:
    """A contact's name without the remark that the user added, as in "Anna (work)"."""
    return as_name(re.sub(r"(?<=\w) +\([^()]*\)$", "", name))


def quoted(text: str, limit: int = 0) -> str:
    return f'"{quotable(text, limit)}"'


def quotable(text: str, limit: int = 0) -> str:
    """For a place between quotation marks, which it can't close."""
    return one_line(text, limit).translate(_IN_QUOTES)


def wording_of(message: Message) -> str:
    """The message as words, also where it is a picture or a song."""
    return message.text if message.type == "text" else f"({message.media_label}) {message.text}".strip()


def long_date(day: date) -> str:
    # Not strftime, which follows the computer's locale while prompts are in English.
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def day_name(day: date) -> str:
    return f"{_WEEKDAYS[day.weekday()]} {long_date(day)}"


def when(message: Message) -> str:
    at = moment(message)
    day = f"on {long_date(at)}" if at else "long ago"
    return f"in a recent conversation, {day}" if message.simulated else day


def recent(history: Sequence[Message], room: int) -> Sequence[Message]:
    """The end of the history that fits in `room` bytes, and always its last message.

    The cut falls on a message that its own text marks, so it stays put for several turns and the prompt stays cached.
    """
    start = len(history)
    while start and (room := room - len(history[start - 1].text.encode()) - 12) >= 0:
        start -= 1
    if not start:
        return history
    first_half = range(start, (start + len(history)) // 2)
    marked = (index for index in first_half if crc32(history[index].text.encode()) % 5 == 0)
    return history[min(next(marked, start), len(history) - 1) :]
