"""Turns a brief into a prompt, the same for every model.

The model writes for the persona, and is not told to be them: in that role a small one muddles who is who.
What changes comes last, so that a local model keeps the rest cached: who they are, then their real exchanges as
earlier turns, then this conversation, then the new message between notes on what to know and what to do.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby

import assets
from agent.language.prompt_dates import day_name
from agent.language.quoting import one_line, quoted
from agent.llm.markers import defused
from agent.llm.provider import Prompt, Turn
from agent.persona.turns import moment, recent, wording_of
from agent.replies.context import ReplyContext
from agent.replies.recall.examples import Example
from ingest.common.resources import text_in
from ingest.message import Message

_CORRECTIONS = 3
_CORRECTED = 300  # characters
_OLD_TURN = 600  # bytes of an earlier turn


def prompt_for(brief: ReplyContext, room: int) -> Prompt:
    """`room` is how many bytes the examples, the notes and the conversation may take together."""
    message = _shortened("\n".join(map(wording_of, brief.asked)), room * 3 // 4)
    left = room - len(message.encode())
    fixes = [(fix.asked[:_CORRECTED], fix.wanted[:_CORRECTED]) for fix in brief.corpus.corrections[-_CORRECTIONS:]]
    exchanges = [*((each.asked, each.answer) for each in _fitting(brief, room)), *fixes]
    turns = [turn for asked, answer in exchanges for turn in _old(brief, asked, answer)]
    turns += _conversation(brief, recent(brief.earlier, min(brief.history_room, left // 2)), message, left // 3)
    system = text_in(assets.FOLDER / "prompts" / "reply.txt").strip()
    length = "two or three sentences" if brief.corpus.style.typical_length > 80 else "one or two short sentences"
    about = [system.format(name=brief.name, other=brief.other, length=length), *map(one_line, brief.about)]
    turns = [Turn(turn.role, defused(turn.text)) for turn in turns]
    return Prompt(defused("\n".join(about)), turns, opening=brief.lead)


def draft_prompt(brief: ReplyContext, room: int) -> Prompt:
    """The part of the prompt that is known while the user still types."""
    return prompt_for(replace(brief, aim=""), room)


def shown(brief: ReplyContext, room: int) -> list[Example]:
    """The real exchanges that the prompt holds."""
    return [*filter(None, [brief.extra_example]), *_fitting(brief, room)]


def _fitting(brief: ReplyContext, room: int) -> list[Example]:
    """The best comes last."""
    left = room // 4
    return [each for each in brief.examples if (left := left - len(f"{each.asked}{each.answer}".encode())) >= 0][::-1]


def _old(brief: ReplyContext, asked: str, answer: str) -> list[Turn]:
    return [Turn("user", _said(f"{brief.other}, long ago", asked)), Turn("assistant", answer)]


def _conversation(brief: ReplyContext, earlier: Sequence[Message], message: str, room: int) -> Iterator[Turn]:
    """Each day is named where it begins, which also parts the conversation from the examples."""
    waiting = [f"Earlier in this chat: {quoted(brief.summary)}"] if brief.summary else []
    named: date | None = None

    def line(day: date, text: str) -> str:
        nonlocal named
        when = "" if day == named else ", today" if day == brief.now.date() else f", on {day_name(day)}"
        named = day
        return _said(brief.other + when, text)

    for others, group in groupby(earlier, lambda each: each.mine is not False):
        run = list(group)
        text = _shortened("\n".join(map(wording_of, run)), _OLD_TURN)
        if others or named is None:
            yield Turn(
                "user", "\n".join([*waiting, line((moment(run[0]) or brief.now).date(), text if others else "…")])
            )
            waiting = []
        if not others:
            yield Turn("assistant", text)
    if extra := brief.extra_example:
        yield from _old(brief, extra.asked, extra.answer)
        named = None
    notes = [note for note in map(one_line, brief.notes) if (room := room - len(note.encode())) >= 0]
    text = "\n".join([*waiting, *notes, *([line(brief.now.date(), message)] if brief.asked else [])])
    yield Turn("user", f"{text}\n\nWrite the reply. {one_line(brief.aim)}".strip() if brief.aim else text)


def _said(speaker: str, text: str) -> str:
    """Between quotation marks and on one line, a message can't pose as a note or as the order that follows it."""
    return f"{speaker}: {quoted(' / '.join(filter(str.strip, text.splitlines())))}"


def _shortened(text: str, room: int) -> str:
    """A text that can't fit loses its middle, since news comes first or last."""
    data = text.encode()
    if len(data) <= room:
        return text
    return f"{data[: room // 3].decode(errors='ignore')} … {data[-room * 2 // 3 :].decode(errors='ignore')}"
