"""Counts, in one pass over a chat, all that its analysis needs."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from typing import NamedTuple

import regex

from agent.exports.charts import Point
from agent.language.habits import EMOJI, LINK
from agent.language.words import is_unspaced, stop_words
from agent.persona.turns import LONG_SILENCE, moment
from agent.storage.messages import Stored

EXAMPLES = 12  # messages kept behind each point
REPLY_STEPS = (60, 600, 3600, 6 * 3600)  # seconds
LENGTH_STEPS = (11, 31, 81, 201)  # characters
_LONGEST_REPLY = 24 * 3600  # what comes later answers nothing
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー"
_WORD = regex.compile(rf"(?V1)[{_UNSPACED}]+|\p{{L}}(?:[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]|['’\u200c](?=\p{{L}}))*")
_KATAKANA = regex.compile(r"[\p{Katakana}ー]{2,}")


class Side(NamedTuple):
    simulated: bool
    mine: bool | None
    generated: bool


class SideCounts:
    """Holds one side's counts. The points are keyed by the chart's step."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.sender = ""
        self.messages = 0
        self.days: dict[date, Point] = defaultdict(Point)
        self.stretches: dict[int, Point] = defaultdict(Point)
        self.starts: dict[int, Point] = defaultdict(Point)
        self.replies: dict[int, Point] = defaultdict(Point)
        self.lengths: dict[int, Point] = defaultdict(Point)
        self.words: dict[str, Point] = defaultdict(Point)
        self.emoji: dict[str, Point] = defaultdict(Point)
        self.stickers: dict[tuple[str, str], Point] = defaultdict(Point)  # by emoji and picture
        self.reply_seconds: list[float] = []
        self.characters: list[int] = []
        self.worded: list[int] = []  # the keys of the messages that they wrote themselves


class ChatCounts:
    def __init__(self, messages: Iterable[Stored], stretch: int) -> None:
        """Counts the messages. Without dates, time is told in stretches of so many messages."""
        sides: dict[Side, SideCounts] = {}
        self.hours: dict[bool, dict[tuple[int, int], Point]] = {False: defaultdict(Point), True: defaultdict(Point)}
        self.undated = 0
        before: tuple[Side, datetime | None] | None = None
        for number, message in enumerate(m for m in messages if m.type != "service"):
            side, at = Side(message.simulated, message.mine, message.generated), moment(message)
            counts = sides.get(side) or sides.setdefault(side, SideCounts(side))
            counts.sender = message.sender
            counts.messages += 1
            _count(counts.stretches[number // stretch], message)
            _count_content(counts, message)
            if at:
                _count(counts.days[at.date()], message)
                _count(self.hours[side.simulated][at.weekday(), at.hour], message)
                if not before or before[0].simulated != side.simulated:
                    _count(counts.starts[at.hour // 6], message)
                elif before[1]:
                    _count_gap(counts, message, at, (at - before[1]).total_seconds(), before[0] != side)
            else:
                self.undated += 1
            before = side, at
        self.sides = sorted(sides.values(), key=lambda c: (c.side.simulated, (False, True, None).index(c.side.mine)))


def _count(point: Point, message: Stored) -> None:
    point.value += 1
    if len(point.messages) < EXAMPLES:
        point.messages.append(message.id)


def _count_gap(counts: SideCounts, message: Stored, at: datetime, seconds: float, answers: bool) -> None:
    if seconds >= LONG_SILENCE:
        _count(counts.starts[at.hour // 6], message)
    if answers and 0 <= seconds <= _LONGEST_REPLY:
        counts.reply_seconds.append(seconds)
        _count(counts.replies[bisect_right(REPLY_STEPS, seconds)], message)


def _count_content(counts: SideCounts, message: Stored) -> None:
    extra, text = message.extra, message.text
    if "forwarded_from" in extra or "via_bot" in extra:
        return
    if message.type == "sticker":
        still = extra.get("path", "") if extra.get("path", "").endswith((".webp", ".png")) else ""
        sticker = extra.get("emoji", ""), still or extra.get("thumbnail", "")
        if any(sticker):
            _count(counts.stickers[sticker], message)
    if not text or message.type in ("call", "poll", "contact", "location"):
        return
    counts.worded.append(message.key)
    counts.characters.append(len(text))
    _count(counts.lengths[bisect_right(LENGTH_STEPS, len(text))], message)
    for word in dict.fromkeys(_words(text)):
        _count(counts.words[word], message)
    if not text.isascii():
        for emoji in dict.fromkeys(EMOJI.findall(text)):
            _count(counts.emoji[emoji], message)


def _words(text: str) -> Iterator[str]:
    """Yields the words in lower case. Where a script has no spaces, pairs of characters stand in for words."""
    for word in _WORD.findall(LINK.sub(" ", text).lower()):
        if word.isascii() or not is_unspaced(word[0]) or len(word) < 2 or "\u0e00" <= word[0] <= "\u0eff":
            yield word
        else:
            yield from _KATAKANA.findall(word)
            for run in _KATAKANA.split(word):
                pairs = (run[i : i + 2] for i in range(len(run) - 1))
                yield from (pair for pair in pairs if stop_words().isdisjoint(pair))
