"""The prompt as a chat log that a model continues. What changes comes last, so the rest stays cached."""

from collections.abc import Iterable, Sequence

from agent.persona.turns import Exchange
from agent.replies.brief import Brief, one_line, quoted, recent, today, when, wording_of
from agent.replies.examples import ASKED_LENGTH, examples
from agent.storage.messages import Stored
from ingest.message import Message

# In bytes, which bound the tokens in any script.
_EXAMPLES_ROOM = 1800
_HISTORY_ROOM = 1500
_LINE = 700  # characters
_RECALLED = 160
_IN_NOTE = str.maketrans("[]", "()")  # or old words could close a note and open one of their own


def shown(brief: Brief) -> list[Exchange[Stored]]:
    return examples(brief.voice, _EXAMPLES_ROOM, brief.avoid)


def label(speaker: str) -> str:
    return f"{speaker}:"


def said(text: str, limit: int = _LINE) -> str:
    """The part of a line that a model writes."""
    return f" {one_line(text, limit)}\n"


def line(speaker: str, text: str, limit: int = _LINE) -> str:
    return label(speaker) + said(text, limit)


def head(brief: Brief) -> str:
    """Who they are and how they write."""
    text = " ".join([f"A chat between {brief.name} and {brief.other}.", *map(one_line, brief.about)]) + "\n\n"
    for exchange in shown(brief):
        text += "".join(line(brief.speaker(m), m.text, ASKED_LENGTH) for m in exchange.asked)
        text += "".join(line(brief.name, m.text) for m in exchange.answer)
    for correction in brief.voice.corrections[-5:]:
        text += line(brief.other, correction.asked, ASKED_LENGTH) + line(brief.name, correction.wanted, _RECALLED)
    return text


def settled(brief: Brief) -> str:
    """All that is known before the user's next message arrives."""
    history = recent(brief.history, _HISTORY_ROOM)
    earlier = history[: max(0, len(history) - len(brief.asked))]
    return head(brief) + "\n" + _notes([brief.summary, today(brief.now)]) + _lines(brief, earlier)


def whole(brief: Brief) -> str:
    """Up to where the persona's name starts the next line."""
    memories = [f"{brief.speaker(m)} wrote {when(m)}: {quoted(wording_of(m), _RECALLED)}" for m in brief.recalled]
    asked = recent(brief.asked, _HISTORY_ROOM) if brief.asked else []
    return settled(brief) + _notes([*reversed(memories), *brief.moment]) + _lines(brief, asked)


def _notes(sentences: Iterable[str]) -> str:
    return "".join(f"[{one_line(sentence).translate(_IN_NOTE)}]\n" for sentence in sentences if sentence)


def _lines(brief: Brief, messages: Sequence[Message]) -> str:
    return "".join(line(brief.speaker(message), wording_of(message)) for message in messages)
