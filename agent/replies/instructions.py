"""The prompt as instructions and turns, for a model that is only asked and not steered."""

import json
from collections.abc import Iterator
from itertools import groupby

import assets
from agent.llm.markers import defused
from agent.llm.provider import Prompt, Turn
from agent.persona.style import Style
from agent.persona.turns import Exchange
from agent.replies.brief import Brief, one_line, recent, today, when, wording_of
from agent.replies.examples import ASKED_LENGTH, examples
from agent.shipped import text_in
from agent.storage.messages import Stored

_RECALLED = 400  # characters
_TRUTH = (
    "- All that {name} knows of the past is written here. If asked about anything else that happened, say that you "
    "don't remember. Never invent an event, a death or an illness.\n"
)


def shown(brief: Brief, room: int) -> list[Exchange[Stored]]:
    return examples(brief.voice, room // 3, brief.avoid)


def instructions(brief: Brief, room: int) -> Prompt:
    """`room` is how many bytes the examples, the memories and the history may take together."""
    length = sum(shape.length for shape in brief.shapes)
    lengths = ", ".join(str(shape.length) for shape in brief.shapes)
    outline = f"Write {len(brief.shapes)} message(s), of about this many characters: {lengths}."
    system = text_in(assets.FOLDER / "prompts" / "reply.txt").format(
        name=brief.name,
        other=brief.other,
        truth="" if brief.made_up else _TRUTH.format(name=brief.name),
        about="\n".join(map(one_line, brief.about)),
        style="\n".join(f"- {habit}" for habit in _habits(brief.voice.style)),
        material="\n".join(_material(brief, room)),
        moment="\n".join([today(brief.now), *map(one_line, brief.moment), outline]),
    )
    return Prompt(defused(system), _turns(brief, room // 3), max_tokens=120 + length)


def _quoted(text: str, limit: int = 0) -> str:
    return json.dumps(one_line(text, limit), ensure_ascii=False)


def _material(brief: Brief, room: int) -> Iterator[str]:
    if chosen := shown(brief, room):
        yield "\nReal old messages, to show the voice. Don't copy them:"
    for exchange in chosen:
        yield from (f"{brief.speaker(m)}: {_quoted(m.text, ASKED_LENGTH)}" for m in exchange.asked)
        yield from (f"{brief.name}: {_quoted(m.text)}" for m in exchange.answer)
    if brief.voice.corrections:
        yield f"\n{brief.other} says that {brief.name} would put it like this:"
    for fix in brief.voice.corrections[-5:]:
        asked, replied = _quoted(fix.asked, ASKED_LENGTH), _quoted(fix.replied, ASKED_LENGTH)
        yield f"To {asked}: not {replied} but {_quoted(fix.wanted, _RECALLED)}"
    if brief.summary:
        yield f"\nEarlier in this simulation: {_quoted(brief.summary)}"
    if brief.recalled:
        yield f"\nWhat {brief.name} remembers that may bear on this:"
    limit = min(_RECALLED, room // 3 // max(len(brief.recalled), 1))
    for message in brief.recalled:
        yield f"{brief.speaker(message)} wrote {when(message)}: {_quoted(wording_of(message), limit)}"


def _turns(brief: Brief, room: int) -> list[Turn]:
    turns = [
        Turn("user" if others else "assistant", "\n".join(defused(wording_of(m)[:room]) for m in run))
        for others, run in groupby(recent(brief.history, room), lambda message: message.mine is not False)
    ]
    if turns and turns[0].role == "assistant":
        turns.insert(0, Turn("user", "(The chat begins.)"))
    if not turns or turns[-1].role == "assistant":
        turns.append(Turn("user", f"({brief.name} writes first.)"))
    return turns


def _habits(style: Style) -> Iterator[str]:
    if not style.messages:
        yield "Plain, short chat messages that fit the description, in the language of the conversation."
        return
    yield f"Language (ISO code): {', '.join(style.languages)}. Script: {style.script}."
    yield f"A message usually has about {style.typical_length} characters, and seldom more than {style.long_length}."
    yield f"{style.lower_case:.0%} start with a small letter, and {style.endings.get('bare', 0):.0%} end with no mark."
    yield f"{style.emoji_share:.0%} have an emoji." + (f" Favourites: {' '.join(style.emoji)}" * bool(style.emoji))
    lists = {
        "Laughs like this": style.laughter,
        "Sometimes calls the other": style.pet_names,
        "Own spellings": style.spellings,
        "Favourite words, not to be overused": style.phrases,
    }
    yield from (f"{label}: {', '.join(map(_quoted, words))}" for label, words in lists.items() if words)
