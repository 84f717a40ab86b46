"""A running summary of both sides, for what has left the prompt's window."""

from collections.abc import Sequence
from threading import Event

from agent.llm.asking import ask, fitting, room_for
from agent.llm.provider import Provider
from agent.memory.statements import sentences, statements
from agent.memory.words import content_words, is_unspaced
from agent.persona.persona import Persona
from agent.persona.turns import moment
from agent.replies.brief import long_date, one_line, quotable, recent, wording_of
from agent.storage.messages import Stored
from agent.storage.outline import Outline
from agent.talk.tense import is_dated
from agent.talk.topics import touches
from ingest.message import Message

# In bytes, which bound the tokens in any script.
ROOM = 900
WINDOW = 1500
_QUOTED_ROOM = 560  # less, since quotations serve the small model, which reads slowly
_IN_VIEW = 60  # messages
_READ_AGAIN = 400  # messages, after an edit or a deletion
_FADING = 0.96  # what a line keeps of its weight with each line after it


def summarise(
    previous: str, messages: Sequence[Message], names: tuple[str, str], provider: Provider | None, stop: Event
) -> str:
    """`previous` carried on through `messages`, in at most ROOM bytes.

    `names` are the persona's and that of whoever writes the `mine` messages.
    """
    names = one_line(names[0], 60), one_line(names[1], 60)
    if provider and provider.capable and messages:
        lines = [_dated(m, f"{names[bool(m.mine)]}: {one_line(wording_of(m), 300)}") for m in messages]
        shown = fitting(reversed(lines), max(room_for(provider) - ROOM, ROOM))[::-1]
        earlier = _extract(previous, messages[: len(messages) - len(shown)], names)
        material = "\n".join(["Summary so far:", earlier or "(none)", "", "Messages:", *shown])
        answer = ask(provider, "summary", material, stop, 300, name=names[0], other=names[1], words=70)
        if not answer.startswith(("{", "[", "`")) and (kept := fitting(sentences(answer), ROOM)):
            return " ".join(kept)
    return _extract(previous, messages, names)


def summary_of(persona: Persona) -> str:
    """Of the simulated messages that have left the window, as they stand now. It asks no model and stores nothing."""
    text, pending = _standing(persona)
    text = summarise(text, pending, _names(persona), None, Event())
    avoid = persona.care.avoid
    return " ".join(line for line in text.splitlines() if not touches(line, avoid))


def update_summary(persona: Persona, provider: Provider | None, stop: Event, at_least: int = 1) -> None:
    """Stores the summary anew, once `at_least` bytes that it does not cover have left the window."""
    state = persona.store.state
    revision = Outline(persona.store.database).version().revision
    text, pending = _standing(persona)
    if pending and sum(len(message.text.encode()) for message in pending) >= at_least:
        text = summarise(text, pending, _names(persona), provider, stop)
        state.set("summary", {"text": text, "through": max(m.key for m in pending), "revision": revision})
    elif not text and state.get("summary"):
        state.set("summary", None)


def _standing(persona: Persona) -> tuple[str, list[Stored]]:
    """The stored summary, unless a message behind it has changed, and the messages to add to it."""
    store = persona.store
    stored = store.state.get("summary", {"text": "", "through": 0, "revision": 0})
    text, through = stored["text"], stored["through"]
    if through and any(key <= through for _, key in Outline(store.database).revised(stored["revision"])):
        text, through = "", 0
    messages = store.messages.simulated(_READ_AGAIN)
    left = messages[: len(messages) - len(recent(messages[-_IN_VIEW:], WINDOW))]
    avoid = persona.care.avoid
    return text, [message for message in left if message.key > through and not touches(message.text, avoid)]


def _names(persona: Persona) -> tuple[str, str]:
    return persona.store.name, persona.store.user_name


def _dated(message: Message, line: str) -> str:
    """A plan keeps its date, so that it is never taken for today's."""
    at = moment(message)
    return f"{line} ({long_date(at)})" if at and is_dated(line) else line


def _extract(previous: str, messages: Sequence[Message], names: tuple[str, str]) -> str:
    """The most telling sentences, one a line, taken from each side in turn."""
    if not messages:
        return previous
    openings = [f'{name} said "' for name in names]
    old = previous.splitlines()
    quoted = [line for line in old if line.startswith(tuple(openings))]
    prose = [sentence for line in old if line not in quoted for sentence in sentences(line)]
    new = [
        _dated(message, f'{openings[bool(message.mine)]}{quotable(sentence, 140)}"')
        for message in messages
        for sentence in sentences(message.text)
    ]
    lines = list(dict.fromkeys(quoted + new))
    weights = {line: _weight(line) * max(_FADING**age, 0.5) for age, line in enumerate(reversed(lines))}
    ranked = sorted((line for line in lines if weights[line]), key=lambda line: -weights[line])
    sides = [[line for line in ranked if line.startswith(openings[1]) is mine] for mine in (True, False)]
    in_turn = sorted(((place, line) for side in sides for place, line in enumerate(side)), key=lambda pair: pair[0])
    prose = fitting(prose, ROOM * 3 // 4)
    room = min(_QUOTED_ROOM, ROOM - sum(len(line.encode()) + 1 for line in prose))
    kept = set(fitting((line for _, line in in_turn), room))
    return "\n".join(prose + [line for line in lines if line in kept])


def _weight(line: str) -> float:
    said = line.partition('"')[2].rpartition('"')[0]
    size = sum(0.5 if is_unspaced(word) else 1 for word in set(content_words(said)) if word.isalnum())
    if size < 2:
        return 0.0
    particular = any((word.istitle() and len(word) > 3) or word.isdigit() for word in said.split()[1:])
    asks = said.endswith(("?", "？", "؟"))
    return (min(size, 7) + 2 * particular + 6 * any(statements(said))) * (0.4 if asks else 1.0)
