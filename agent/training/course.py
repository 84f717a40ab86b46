"""What a model is taught and tested on, written by the code that writes the app's own prompts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from agent.persona.habits import LINK
from agent.persona.persona import Persona
from agent.persona.profile import Profile
from agent.persona.turns import exchanges, moment, text_of
from agent.replies import log
from agent.replies.brief import Brief, Situation
from agent.replies.briefing import standing_brief
from agent.replies.voice import SAMPLE, Voice, voice_of
from agent.storage.messages import Stored
from agent.talk.topics import touches
from agent.training.dataset import Piece, is_masked, is_theirs, pieces, split
from ingest.errors import UserError
from ingest.message import Message

FEWEST_MESSAGES = 100  # of theirs
FEWEST_UNSEEN = 8
_LATEST = 60_000  # messages; more than a night of training can read
_ROOM = 1200  # bytes a lesson: less than a prompt's history, and small enough to take many steps on a processor
_UNSEEN = 60  # pieces
_SAMPLED = 20  # lessons, for their size
_EXAMPLES = 16
_SHORTEST_EXAMPLE = 30  # characters


@dataclass(frozen=True)
class Part:
    text: str
    theirs: bool = False  # the model is to predict it


@dataclass(frozen=True)
class Course:
    brief: Brief  # its voice knows nothing of the unseen pieces
    lessons: list[Piece]
    unseen: list[Piece]

    @cached_property
    def tokens_a_lesson(self) -> int:
        """Roughly, before any tokenizer is here: a token is about three and a half bytes."""
        texts = self.lesson_texts(self.lessons[:: 1 + len(self.lessons) // _SAMPLED])
        return sum(len(part.text.encode()) for text in texts for part in text) // len(texts) * 2 // 7

    def lesson_texts(self, chosen: Sequence[Piece]) -> list[list[Part]]:
        """Their heads show one short example where a reply's shows many, which would take most of the time to read."""
        voice = self.brief.voice
        found = (exchange.asked[-1:] + exchange.answer[:1] for exchange in exchanges(voice.messages))
        short = sorted((each for each in found if len(text_of(each)) >= _SHORTEST_EXAMPLE), key=_length)
        briefs = [replace(self.brief, voice=Voice(voice.style, each)) for each in short[:_EXAMPLES] or [[]]]
        return [_parts(briefs[index % len(briefs)], piece) for index, piece in enumerate(chosen)]

    def test_text(self, piece: Piece) -> list[Part]:
        return _parts(self.brief, piece)

    def before_last_answer(self, piece: Piece) -> Brief:
        return replace(_dated(self.brief, piece), history=_as_history(piece.messages[: -len(piece.turns[-1])]))


def course_for(persona: Persona, user: Profile, capable: bool = False) -> Course:
    """Raises UserError where there is too little to learn from."""
    avoid = persona.care.avoid
    real = [m for m in persona.store.messages.real(_LATEST, persona.until) if not touches(m.text, avoid)]
    marked = list(split(pieces(real, _ROOM), _UNSEEN))
    lessons, unseen = ([piece for piece, held_out in marked if held_out is wanted] for wanted in (False, True))
    count, tested = (sum(map(_teaches, _messages(each))) for each in (lessons + unseen, unseen))
    if count < FEWEST_MESSAGES or tested < FEWEST_UNSEEN:
        raise UserError(
            "{name} has {count} written messages to learn from, and a voice takes at least {least}; "
            "import more of the chat.",
            name=persona.store.name,
            count=count,
            least=max(FEWEST_MESSAGES, count + 10 * (FEWEST_UNSEEN - tested)),
        )
    voice = voice_of(persona, _messages(lessons)[-SAMPLE:])
    brief = standing_brief(persona, user, voice, datetime.now(), capable, Situation(summary=""))
    taught, tests = ([piece for piece in each if any(map(_teaches, piece.messages))] for each in (lessons, unseen))
    return Course(brief, taught, tests)


def tokens_of(parts: Sequence[Part], tokenize: Callable[[str, bool], list[int]]) -> tuple[list[int], list[range]]:
    """The tokens, and where each of their messages lies among them. Parts are tokenised apart, as in a reply."""
    tokens: list[int] = []
    spans = []
    for part in parts:
        start = len(tokens)
        tokens += tokenize(part.text, not tokens)
        if part.theirs:
            spans.append(range(start, len(tokens)))
    return tokens, spans


def _parts(brief: Brief, piece: Piece) -> list[Part]:
    parts, between = [], log.settled(_dated(brief, piece))
    for stored, message in zip(piece.messages, _as_history(piece.messages), strict=True):
        if _teaches(stored):
            parts += [Part(between + log.label(brief.name)), Part(log.said(message.text), theirs=True)]
            between = ""
        else:
            between += log.line(brief.speaker(message), message.text)
    return parts


def _teaches(message: Stored) -> bool:
    """A model that learned to write links or masks would only make them up."""
    return is_theirs(message) and not is_masked(message.text) and not LINK.search(message.text)


def _dated(brief: Brief, piece: Piece) -> Brief:
    return replace(brief, now=moment(piece.messages[0]) or brief.now)


def _as_history(messages: Sequence[Stored]) -> list[Message]:
    return [Message(m.id, m.sender, m.mine, m.text, m.timestamp) for m in messages]


def _messages(some: Sequence[Piece]) -> list[Stored]:
    return [message for piece in some for message in piece.messages]


def _length(messages: Sequence[Stored]) -> int:
    return len(text_of(messages))
