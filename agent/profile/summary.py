"""Keeps a running summary of both sides, for what has left the prompt's window."""

import re
from collections.abc import Sequence
from threading import Event
from typing import NotRequired, TypedDict

from agent.language.excerpts import excerpt
from agent.language.prompt_dates import MONTHS, long_date
from agent.language.quoting import one_line, quotable
from agent.language.sentences import QUESTION_MARKS
from agent.language.tense import is_dated, is_relative
from agent.language.topics import touches
from agent.language.words import content_words, is_unspaced
from agent.llm.auxiliary_prompts import ask, fitting, room_for
from agent.llm.provider import Provider
from agent.persona.persona import Persona
from agent.persona.risk import is_marked
from agent.persona.turns import moment, recent, wording_of
from agent.profile.facts.claims import NEAR, is_disowned, unquoted
from agent.profile.facts.deletion_markers import deleted_facts
from agent.profile.facts.known import superseded, withdrawn
from agent.profile.facts.statements import meant_sentences, sentences, statements, word_set
from agent.profile.summary_check import grounded_sentences, speaks_for_itself
from agent.storage.hurts import hurts_in
from agent.storage.messages import Stored
from agent.storage.state import Key
from ingest.message import Message

# In bytes, which bound the tokens in any script.
ROOM = 900
WINDOW = 1500
_QUOTED_ROOM = 560  # less, since quotations serve the small model, which reads slowly
_IN_VIEW = 60  # messages
_READ_AGAIN = 400  # messages, after an edit or a deletion
_FADING = 0.96  # what a line keeps of its weight with each line after it
_QUOTED = 140  # characters of a sentence
_DATE = re.compile(rf"\((?:as of )?(\d\d? (?:{'|'.join(MONTHS)}) \d{{4}})\)")


class _StoredSummary(TypedDict):
    text: str
    through: int  # the key of the last message that it covers
    revision: int  # of the chat, when it was written
    left_out: NotRequired[list[object]]


SUMMARY = Key[_StoredSummary | None]("summary", None)


def summarise(
    previous: str, messages: Sequence[Message], names: tuple[str, str], provider: Provider | None, stop: Event
) -> str:
    """Returns `previous` carried on through `messages`, in at most ROOM bytes.

    `names` are the persona's and that of whoever writes the `mine` messages.
    """
    names = one_line(names[0], 60), one_line(names[1], 60)
    if provider and provider.capable and messages:
        lines = [_dated(m, f"{names[bool(m.mine)]}: {one_line(wording_of(m), 300)}") for m in messages]
        shown = fitting(reversed(lines), max(room_for(provider) - ROOM, ROOM))[::-1]
        earlier = _extract(previous, messages[: len(messages) - len(shown)], names)
        material = "\n".join(["Summary so far:", earlier or "(none)", "", "Messages:", *shown])
        answer = ask(provider, "summary", material, stop, 300, name=names[0], other=names[1], words=70)
        told = grounded_sentences(answer, "\n".join([earlier, *shown]), names)
        if kept := fitting((_redated(each, earlier, messages) for each in told), ROOM):
            return " ".join(kept)
    return _extract(previous, messages, names)


def summary_of(persona: Persona) -> str:
    """Summarises the simulated messages that have left the window. It asks no model and stores nothing."""
    text, pending = _stored_and_pending(persona)
    return " ".join(_allowed(persona, summarise(text, pending, _names(persona), None, Event())))


def update_summary(persona: Persona, provider: Provider | None, stop: Event, at_least: int = 1) -> None:
    """Stores the summary anew, once `at_least` bytes that it does not cover have left the window."""
    state = persona.store.state
    outline = persona.store.outline
    revision = outline.version().revision
    text, pending = _stored_and_pending(persona)
    summary: _StoredSummary | None
    if pending and sum(len(message.text.encode()) for message in pending) >= at_least:
        text = summarise(text, pending, _names(persona), provider, stop)
        through = max(message.key for message in pending)
        summary = _StoredSummary(text=text, through=through, revision=revision, left_out=_left_out(persona))
    elif (stored := state[SUMMARY]) and not (text and text == stored["text"]):
        summary = {**stored, "text": text} if text else None
    else:
        return
    with persona.store.database.transaction():
        if outline.version().revision == revision:  # else it may quote what was deleted while it was written
            state[SUMMARY] = summary


def _stored_and_pending(persona: Persona) -> tuple[str, list[Stored]]:
    """Returns the stored summary, unless a message behind it has changed, and the messages to add to it."""
    store = persona.store
    stored = store.state[SUMMARY] or _StoredSummary(text="", through=0, revision=0)
    text, through = stored["text"], stored["through"]
    if through and any(key <= through for _, key in store.outline.revised(stored["revision"])):
        text, through = "", 0
    if stored.get("left_out", []) != _left_out(persona):
        text, through = "", 0
    messages = [*map(excerpt, store.visible.simulated(_READ_AGAIN))]
    left = messages[: len(messages) - len(recent(messages[-_IN_VIEW:], WINDOW))]
    covered = [message for message in messages if message.key <= through] or messages[:1]
    text = "\n".join(_redated(line, "", covered) for line in _still_true(persona, text))
    avoid, is_withdrawn, hurts = persona.care.avoid, withdrawn(persona), hurts_in(store)
    return text, [
        message
        for place, message in enumerate(left)
        if message.key > through
        and not (touches(message.text, avoid) or is_withdrawn(message))
        and not (is_marked(message) or any(hurt.is_of(message) for hurt in hurts))
        and not is_disowned(message, left[max(place - NEAR, 0) : place], messages[place + 1 : place + 1 + NEAR])
    ]


def _left_out(persona: Persona) -> list[object]:
    """Returns what the user has hidden. The summary is made anew when this changes."""
    return [
        *([day.isoformat() for day in days] for days in persona.put_away.ranges),
        *(hurt.id for hurt in hurts_in(persona.store)),
    ]


def _still_true(persona: Persona, text: str) -> list[str]:
    """Returns the summary's lines, without any that tells a deleted fact or is a refusal that was once stored."""
    names = _names(persona)
    prose, quoted = _parts(text, names)
    gone, is_withdrawn = deleted_facts(persona.store), withdrawn(persona)
    prose = [each for each in prose if not (speaks_for_itself(each, names) or any(f.is_named_in(each) for f in gone))]
    return prose + [line for line in quoted if not is_withdrawn(_quotation(line, names))]


def _allowed(persona: Persona, text: str) -> list[str]:
    """Drops the topics to leave alone, and the quotations that a later fact has superseded."""
    names = _names(persona)
    prose, quoted = _parts(text, names)
    old = {(row.mine, quotable(row.text, _QUOTED)) for row in superseded(persona)} if quoted else set()
    quoted = [line for line in quoted if (_quotation(line, names).mine, _said(line)) not in old]
    return [line for line in prose + quoted if not touches(line, persona.care.avoid)]


def _parts(text: str, names: tuple[str, str]) -> tuple[list[str], list[str]]:
    """Returns the sentences that a model wrote, and the lines that quote."""
    lines = text.splitlines()
    quoted = [line for line in lines if line.startswith(tuple(map(_opening, names)))]
    return [sentence for line in lines if line not in quoted for sentence in sentences(line)], quoted


def _opening(name: str) -> str:
    return f'{name} said "'


def _said(line: str) -> str:
    return line.partition(' said "')[2].rpartition('"')[0]


def _quotation(line: str, names: tuple[str, str]) -> Message:
    mine = line.startswith(_opening(names[1]))
    return Message("", names[mine], mine, _said(line), extra={"generated": not mine})


def _names(persona: Persona) -> tuple[str, str]:
    return one_line(persona.store.name, 60), one_line(persona.store.user_name, 60)


def _dated(message: Message, line: str) -> str:
    """Adds the date to a plan or a "yesterday", so that it is never taken for today's."""
    at = moment(message)
    return f"{line} ({long_date(at)})" if at and (is_dated(line) or is_relative(line)) else line


def _redated(line: str, earlier: str, messages: Sequence[Message]) -> str:
    """Gives a line that has lost its date that of the message, or of the earlier line, that is most like it."""
    if _DATE.search(line) or not (is_dated(line) or is_relative(line)):
        return line
    known = [(each, found[1]) for part in earlier.splitlines() for each, found in _dates_in(part)]
    known += [(message.text, long_date(at)) for message in messages if (at := moment(message))]
    if not known:
        return line
    _, day = max(reversed(known), key=lambda pair: len(word_set(pair[0]) & word_set(line)))
    if line.endswith('"') and _said(line):
        return f"{line} ({day})"
    bare = line.rstrip(".!?。！？؟…")
    return f"{bare} (as of {day}){line[len(bare) :]}"


def _dates_in(line: str) -> list[tuple[str, re.Match[str]]]:
    parts = [line] if _said(line) else sentences(line)
    return [(part, found) for part in parts if (found := _DATE.search(part))]


def _extract(previous: str, messages: Sequence[Message], names: tuple[str, str]) -> str:
    """Returns the most telling sentences, one a line, taken from each side in turn."""
    if not messages:
        return previous
    openings = [_opening(name) for name in names]
    prose, quoted = _parts(previous, names)
    new = [
        _dated(message, f'{openings[bool(message.mine)]}{quotable(sentence, _QUOTED)}"')
        for message in messages
        for sentence in meant_sentences(unquoted(message))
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
    said = _said(line)
    size = sum(0.5 if is_unspaced(word) else 1 for word in set(content_words(said)) if word.isalnum())
    if size < 2:
        return 0.0
    particular = any((word.istitle() and len(word) > 3) or word.isdigit() for word in said.split()[1:])
    asks = said.endswith(QUESTION_MARKS)
    return (min(size, 7) + 2 * particular + 6 * any(statements(said))) * (0.4 if asks else 1.0)
