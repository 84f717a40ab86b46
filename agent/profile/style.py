"""Measures how someone writes from their real messages, and stores the result."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

import regex

from agent.language import habits
from agent.language.detection import languages_of, script_of
from agent.language.sentences import ending_of
from agent.persona.turns import LONG_SILENCE, exchanges, moment, openers, seconds_between, turns
from agent.storage.state import Key
from ingest.message import Message

_FIRST_LETTER = regex.compile(r"^[^\p{L}\p{N}]*(\p{Cased})")


@dataclass(frozen=True)
class Style:
    """Shares run from 0 to 1. The defaults describe a persona with no real messages."""

    messages: int = 0
    languages: list[str] = field(default_factory=lambda: ["en"])
    script: str = ""
    typical_length: int = 60  # characters a message: the median
    long_length: int = 160  # and the 90th percentile
    burst: float = 1.0  # messages a turn
    lower_case: float = 0.0  # share of messages that start with a small letter
    endings: dict[str, float] = field(default_factory=dict)  # stop, exclamation, question, ellipsis, bare
    apostrophe: str = "'"
    emoji_share: float = 0.0
    emoji: list[str] = field(default_factory=list)
    laughter_share: float = 0.0
    laughter: list[str] = field(default_factory=list)
    pet_names: list[str] = field(default_factory=list)
    spellings: list[str] = field(default_factory=list)
    phrases: list[str] = field(default_factory=list)
    reply_seconds: float | None = None
    typing_speed: float = 6.0  # characters a second
    sticker_share: float = 0.0  # of their turns; GIFs count too
    reaction_share: float = 0.0  # of the user's turns
    opening_hours: list[int] = field(default_factory=list)  # when they used to start a conversation, commonest first

    @property
    def language(self) -> str:
        return self.languages[0]


STYLE = Key[Style]("style", Style())  # as it was last measured, for a process that must not measure it itself


def starts_small(text: str) -> bool | None:
    """Tells whether the text starts with a small letter, or returns None if its start has no case."""
    found = _FIRST_LETTER.match(text)
    return found[1].islower() if found and not habits.LINK.match(text) else None


def their_reaction(message: Message) -> str:
    """Returns the emoji that the partner put on one of the user's messages, or ""."""
    reactions = message.extra.get("reactions", ()) if message.mine else ()
    return next((r["emoji"] for r in reactions if r.get("emoji") and r.get("by") != [message.sender]), "")


def learn_style(messages: Sequence[Message], user_name: str) -> Style:
    """Measures a stretch of the real chat. It needs the user's side too, to show what is particular to them."""
    messages = [m for m in messages if not m.simulated and m.type != "service"]
    theirs = [m.text for m in messages if m.mine is False and m.own_words]
    mine = [m.text for m in messages if m.mine and m.own_words]
    if not theirs:
        return Style(languages=languages_of(mine))
    all_turns = turns(messages)
    their_turns = [turn for turn in all_turns if turn[0].mine is False]
    bursts = [count for turn in their_turns if (count := sum(m.own_words for m in turn))]
    lengths = sorted(map(len, theirs))
    everything = "\n".join(theirs)
    endings = Counter(map(ending_of, theirs))
    laughs = habits.laughter(theirs)
    return Style(
        messages=len(theirs),
        languages=languages_of(theirs),
        script=script_of(everything),
        typical_length=lengths[len(lengths) // 2],
        long_length=lengths[len(lengths) * 9 // 10],
        burst=round(sum(bursts) / len(bursts), 2),
        lower_case=_share(small for small in map(starts_small, theirs) if small is not None),
        endings={name: round(count / len(theirs), 3) for name, count in endings.most_common()},
        apostrophe=max("'’", key=everything.count),
        emoji_share=_share(bool(habits.EMOJI.search(text)) for text in theirs),
        emoji=[emoji for emoji, _ in Counter(habits.EMOJI.findall(everything)).most_common(8)],
        laughter_share=round(min(1.0, laughs.total() / len(theirs)), 3),
        laughter=[laugh for laugh, _ in laughs.most_common(3)],
        pet_names=habits.pet_names(theirs, mine, user_name),
        spellings=habits.spellings(theirs, mine),
        phrases=habits.favourite_phrases(theirs, mine),
        reply_seconds=_reply_seconds(messages),
        typing_speed=_typing_speed(their_turns),
        sticker_share=_share(any(m.type in ("sticker", "gif") for m in turn) for turn in their_turns),
        reaction_share=_share(any(map(their_reaction, turn)) for turn in all_turns if turn[0].mine),
        opening_hours=_opening_hours(messages),
    )


def _share(flags: Iterable[bool]) -> float:
    values = list(flags)
    return round(sum(values) / len(values), 3) if values else 0.0


def _reply_seconds(messages: Sequence[Message]) -> float | None:
    gaps = (seconds_between(exchange.asked[-1], exchange.answer[0]) for exchange in exchanges(messages))
    known = [gap for gap in gaps if gap is not None and 0 <= gap < LONG_SILENCE]
    return median(known) if known else None


def _typing_speed(their_turns: Sequence[Sequence[Message]]) -> float:
    """Measures the gaps inside their bursts, where they did nothing but type."""
    pairs = ((seconds_between(a, b), b) for turn in their_turns for a, b in pairwise(turn) if b.own_words)
    speeds = [len(message.text) / gap for gap, message in pairs if gap and 0 < gap < 60]
    return max(1.0, round(median(speeds), 1)) if len(speeds) >= 5 else Style.typing_speed


def _opening_hours(messages: Sequence[Message]) -> list[int]:
    hours = Counter(at.hour for at in map(moment, openers(messages)) if at)
    return [hour for hour, _ in hours.most_common(5)]
