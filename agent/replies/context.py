"""Holds all that is known for one reply. Each step adds to it or reads from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from agent.language.prompt_dates import long_date
from agent.language.quoting import as_name, called
from agent.persona.turns import moment
from agent.storage.messages import Stored
from ingest.message import Message

# Whoever only names a Situation must not pay for loading the models.
if TYPE_CHECKING:
    from agent.replies.corpus import StyleCorpus
    from agent.replies.read.reader import Reading
    from agent.replies.recall.examples import Example
    from agent.safety.concerns import Concern


@dataclass(frozen=True)
class Situation:
    """Where a conversation takes place, when that is not the user's own chat."""

    other: str = ""  # the name of whoever writes the `mine` messages, if not the user
    setting: Sequence[str] = ()  # sentences that hold for the whole conversation: a topic, a role, a place
    moment: Sequence[str] = ()  # sentences about right now
    summary: str | None = None  # of what came before the history; None takes the user's own chat's
    aim: str = ""  # what the reply is to do, in place of what the kind of message calls for
    at_risk: bool = False  # in this conversation, the user has spoken of self-harm
    shows_media: bool = False  # a reply may be a recording or a photo, which a game or a self-play has no use for


@dataclass(frozen=True)
class ReplyContext:
    name: str
    other: str
    now: datetime
    corpus: "StyleCorpus"
    reading: "Reading"
    answered: Sequence[Message] = ()  # the history up to the persona's last reply, less what a reply may not know
    unanswered: Sequence[Message] = ()  # the rest of the history, which awaits this reply
    language: str = ""  # of the unanswered messages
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
    photos: Sequence[bytes] = ()  # the user's, as bare JPEGs, for a model that may and can see them
    unopened: Sequence[str] = ()  # the set lines that admit what can't be seen, read or heard
    rejected: Sequence[Message] = ()  # a reply in place of which the user wants another
    concern: "Concern" = ""  # of the messages that await this reply
    at_risk: bool = False  # the user has spoken of self-harm in this conversation
    real_words: bool = False  # nothing may be generated
    with_user: bool = True  # or with someone else, who shares no past with the persona
    made_up: bool = False  # it has a description in place of a past, and may talk freely about that

    @property
    def history(self) -> list[Message]:
        return [*self.answered, *self.unanswered]

    def speaker(self, message: Message) -> str:
        if message.mine is None:
            return as_name(message.sender)
        # In an old message the other side is always the user, whoever is being talked to now.
        old = isinstance(message, Stored) and not message.simulated and message.sender.strip()
        return (called(message.sender) if old else self.other) if message.mine else self.name


def when_written(message: Message) -> str:
    at = moment(message)
    day = f"on {long_date(at)}" if at else "long ago"
    return f"in a recent conversation, {day}" if message.simulated else day
