"""Defines what an analysis found, for the window or the report to draw. Names are plain `str`, our words `Phrase`s."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from ingest.common.phrases import Phrase


@dataclass(slots=True)
class Point:
    value: float = 0
    messages: list[str] = field(default_factory=list)  # the ids of the first few behind it


@dataclass(frozen=True)
class Series:
    name: str
    tint: str  # "#rrggbb", chosen to show by day and by night
    points: list[Point]  # one for each of the chart's labels


@dataclass(frozen=True)
class Chart:
    key: str
    kind: str  # "stacked" or "grouped" bars, or a "heat" map with one series a weekday
    title: Phrase
    note: Phrase
    labels: Sequence[str | date]
    series: list[Series]
    shares: bool = False  # the values are percentages

    def ticks(self, most: int) -> range:
        """Returns evenly spaced indexes that end on the last label, for an axis with room for only so many."""
        last = len(self.labels) - 1
        step = 1 if self.kind == "grouped" else last // most + 1
        return range(last % step, last + 1, step)


@dataclass(frozen=True)
class Favourite:
    text: str
    point: Point
    picture: str = ""  # a sticker's still, inside the chat's folder


@dataclass(frozen=True)
class Speaker:
    """One side of the real chat, or of the simulated one."""

    name: str
    tint: str
    messages: int
    starts: int | None  # None without timestamps
    reply_seconds: float | None  # the median
    length: int | None  # the median, in characters
    words: list[Favourite]
    emoji: list[Favourite]
    stickers: list[Favourite]


@dataclass(frozen=True)
class Analysis:
    speakers: list[Speaker]
    charts: list[Chart]
    notes: list[Phrase]


def span(seconds: float) -> Phrase:
    if seconds < 90:
        return Phrase("{count} s", count=round(seconds))
    if seconds < 5400:
        return Phrase("{count} min", count=round(seconds / 60))
    return Phrase("{count} h", count=round(seconds / 3600))


def figures(speaker: Speaker) -> list[tuple[Phrase, str | int | None]]:
    """Returns the rows of the table that sets the speakers side by side."""
    return [
        (Phrase("Messages"), speaker.messages),
        (Phrase("Conversations started"), speaker.starts),
        (Phrase("Usual time to reply"), None if speaker.reply_seconds is None else span(speaker.reply_seconds)),
        (Phrase("Usual length, in characters"), speaker.length),
    ]


def favourites(speaker: Speaker) -> list[tuple[Phrase, list[Favourite]]]:
    return [
        (Phrase("Favourite words"), speaker.words),
        (Phrase("Favourite emoji"), speaker.emoji),
        (Phrase("Favourite stickers"), speaker.stickers),
    ]
