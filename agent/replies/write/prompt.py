"""Turns a context into a prompt, the same for every model.

The model writes for the persona, and is not told to be them: in that role a small one muddles who is who.
What changes comes last, so that a local model keeps the rest cached: who they are, then their real exchanges as
earlier turns, then this conversation, then the new message between notes on what to know and what to do.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby

import assets
from agent.language.prompt_dates import day_name
from agent.language.quoting import one_line, quoted
from agent.llm.markers import defused
from agent.llm.provider import Prompt, Turn
from agent.persona.turns import moment, recent, said_in, wording_of
from agent.replies.context import ReplyContext
from agent.replies.recall.examples import Example
from ingest.common.resources import text_in
from ingest.message import Message

_CORRECTIONS = 3
_CORRECTED = 300  # characters
_OLD_TURN = 600  # bytes of an earlier turn


def prompt_for(context: ReplyContext, room: int) -> Prompt:
    """Returns the prompt. `room` is how many bytes the examples, the notes and the history may take together."""
    message = _shortened("\n".join(map(wording_of, context.unanswered)), room * 3 // 4)
    left = room - len(message.encode())
    fixes = [(fix.asked[:_CORRECTED], fix.wanted[:_CORRECTED]) for fix in context.corpus.corrections[-_CORRECTIONS:]]
    exchanges = [*((each.asked, each.answer) for each in _fitting(context, room)), *fixes]
    turns = [turn for asked, answer in exchanges for turn in _old(context, asked, answer)]
    turns += _conversation(context, recent(context.answered, min(context.history_room, left // 2)), message, left // 3)
    system = text_in(assets.FOLDER / "prompts" / "reply.txt").strip()
    length = "two or three sentences" if context.corpus.style.typical_length > 80 else "one or two short sentences"
    about = [system.format(name=context.name, other=context.other, length=length), *map(one_line, context.about)]
    turns = [Turn(turn.role, defused(turn.text)) for turn in turns]
    return Prompt(defused("\n".join(about)), turns, opening=context.lead)


def shown_examples(context: ReplyContext, room: int) -> list[Example]:
    """Returns the real exchanges that the prompt holds."""
    return [*filter(None, [context.extra_example]), *_fitting(context, room)]


def _fitting(context: ReplyContext, room: int) -> list[Example]:
    """Returns the examples that fit, with the best last."""
    left = room // 4
    return [each for each in context.examples if (left := left - len(f"{each.asked}{each.answer}".encode())) >= 0][::-1]


def _old(context: ReplyContext, asked: str, answer: str) -> list[Turn]:
    return [Turn("user", _said(f"{context.other}, long ago", asked)), Turn("assistant", answer)]


def _conversation(context: ReplyContext, history: Sequence[Message], message: str, room: int) -> Iterator[Turn]:
    """Yields the history as turns. Each day is named where it begins, which also parts it from the examples."""
    preface = [f"Earlier in this chat: {quoted(context.summary)}"] if context.summary else []
    named: date | None = None

    def line(day: date, text: str) -> str:
        nonlocal named
        when = "" if day == named else ", today" if day == context.now.date() else f", on {day_name(day)}"
        named = day
        return _said(context.other + when, text)

    for others, group in groupby(history, lambda each: each.mine is not False):
        run = list(group)
        text = _shortened("\n".join(map(_wording, run)), _OLD_TURN)
        if others or named is None:
            day = (moment(run[0]) or context.now).date()
            yield Turn("user", "\n".join([*preface, line(day, text if others else "…")]))
            preface = []
        if not others:
            yield Turn("assistant", text)
    if extra := context.extra_example:
        yield from _old(context, extra.asked, extra.answer)
        named = None
    notes = [note for note in map(one_line, context.notes) if (room := room - len(note.encode())) >= 0]
    text = "\n".join([*preface, *notes, *([line(context.now.date(), message)] if context.unanswered else [])])
    yield Turn("user", f"{text}\n\nWrite the reply. {one_line(context.aim)}".strip() if context.aim else text)


def _wording(message: Message) -> str:
    """Gives a recording or photo that a reply sent as its bare words. Shown the label, a model would fake one."""
    return (said_in(message) or "…") if "quote" in message.extra else wording_of(message)


def _said(speaker: str, text: str) -> str:
    """Quotes a message on one line, so that it can't pose as a note or as the order that follows it."""
    return f"{speaker}: {quoted(' / '.join(filter(str.strip, text.splitlines())))}"


def _shortened(text: str, room: int) -> str:
    """Cuts the middle out of a text that can't fit, since news comes first or last."""
    data = text.encode()
    if len(data) <= room:
        return text
    return f"{data[: room // 3].decode(errors='ignore')} … {data[-room * 2 // 3 :].decode(errors='ignore')}"
