"""Analyses a chat: who writes when, how fast, how much, with which words and feelings, real beside simulated."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from itertools import islice, pairwise
from statistics import median
from typing import TypeVar

from agent.exports.charts import Analysis, Chart, Favourite, Point, Series, Speaker
from agent.exports.counting import EXAMPLES, ChatCounts, SideCounts
from agent.exports.selection import Selection
from agent.language.words import normalise, stop_words
from agent.persona.avatar import EMOTION_TINTS
from agent.persona.turns import moment
from agent.profile.emotion import EmotionReader, label, readable
from ingest.common.phrases import Phrase

K = TypeVar("K")

_STRETCHES = 20
_MOST_BARS = 100
_REAL_BARS, _GENERATED_BARS = 12, 4  # of emotions
_FEWEST, _SAMPLE = 8, 40  # messages to such a bar
_HEAT = "#3d9be0"
# By (simulated, mine).
_TINTS = {(False, False): "#3d9be0", (False, True): "#5fbe67", (False, None): "#9aa5b1"}
_TINTS |= {(True, False): "#9a6ee8", (True, True): "#f0a23b", (True, None): "#e0719c"}


def analyse(selection: Selection, reader: Callable[[], EmotionReader] | None = None) -> Analysis:
    """Returns the figures and the charts. It reads every message, so the window runs it in a worker."""
    stretch = max(1, math.ceil(len(selection) / _STRETCHES))
    counted = ChatCounts(selection, stretch)
    if not (sides := counted.sides):
        return Analysis([], [], [Phrase("There are no messages to analyse yet.")])
    total, undated = sum(counts.messages for counts in sides), counted.undated
    charts, notes = [_over_time(sides) if undated * 2 <= total else _in_order(sides, stretch)], []
    if undated == total:
        notes.append(Phrase("This chat has no dates, so hours, beginnings and reply times can't be shown."))
    else:
        charts += [_heat_map(counted), _starts(sides), _replies(sides)]
        if undated:
            notes.append(Phrase("Messages with no date, which the charts of time leave out: {count}.", count=undated))
    charts += [_lengths(sides), _emotions(selection, sides, reader() if reader else EmotionReader(None))]
    drawn = [chart for chart in charts if any(point.value for series in chart.series for point in series.points)]
    return Analysis(list(map(_speaker, sides)), drawn, notes)


def _name(counts: SideCounts) -> str:
    if counts.side.generated:
        return Phrase("{name} (AI)", name=counts.sender)
    if counts.side.simulated:
        return Phrase("{name}, to the AI", name=counts.sender)
    return Phrase("Others") if counts.side.mine is None else counts.sender


def _speaker(counts: SideCounts) -> Speaker:
    repeated = [Favourite(word, point) for word, point in _ranked(counts.words) if point.value > 1]
    common = stop_words([normalise(each.text) for each in repeated[:100]])  # the commonest tell the language
    words = (each for each in repeated if 1 < len(each.text) <= 30 and normalise(each.text) not in common)
    return Speaker(
        _name(counts),
        _TINTS[counts.side[:2]],
        counts.messages,
        starts=round(sum(point.value for point in counts.starts.values())) if counts.days else None,
        reply_seconds=median(counts.reply_seconds) if counts.reply_seconds else None,
        length=round(median(counts.characters)) if counts.characters else None,
        words=list(islice(words, 12)),
        emoji=[Favourite(emoji, point) for emoji, point in _ranked(counts.emoji)[:8]],
        stickers=[Favourite(emoji, point, picture) for (emoji, picture), point in _ranked(counts.stickers)[:4]],
    )


def _ranked(points: Mapping[K, Point]) -> list[tuple[K, Point]]:
    return sorted(points.items(), key=lambda item: -item[1].value)


def _series(
    sides: list[SideCounts], pick: Callable[[SideCounts], Mapping[K, Point]], steps: Sequence[K], shares: bool = False
) -> list[Series]:
    """Returns a series for each side that has points: as counts, or with `shares` as percentages of that side's."""
    made = []
    for counts in sides:
        if points := pick(counts):
            scale = 100 / sum(point.value for point in points.values()) if shares else 1
            found = (points.get(step, Point()) for step in steps)
            scaled = [Point(point.value * scale, point.messages) for point in found]
            made.append(Series(_name(counts), _TINTS[counts.side[:2]], scaled))
    return made


def _over_time(sides: list[SideCounts]) -> Chart:
    days = sorted({day for counts in sides for day in counts.days})
    units: list[tuple[Phrase, int, Callable[[date], date]]] = [
        (Phrase("Each bar is a day."), 1, lambda day: day),
        (Phrase("Each bar is a week."), 7, lambda day: day - timedelta(day.weekday())),
        (Phrase("Each bar is a month."), 30, lambda day: day.replace(day=1)),
        (Phrase("Each bar is a year."), 365, lambda day: date(day.year, 1, 1)),
    ]
    length = (days[-1] - days[0]).days
    fitting = next((unit for unit in units if length < unit[1] * _MOST_BARS), None)
    note, _, start_of = fitting or units[-1]
    # Silences are part of the story, but one wrong date must not bring centuries of them.
    every = (days[0] + timedelta(n) for n in range(length + 1)) if fitting else days
    steps = list(dict.fromkeys(map(start_of, every)))

    def gathered(counts: SideCounts) -> dict[date, Point]:
        points: dict[date, Point] = defaultdict(Point)
        for day in sorted(counts.days):
            point = points[start_of(day)]
            point.value += counts.days[day].value
            point.messages += counts.days[day].messages[: EXAMPLES - len(point.messages)]
        return points

    return Chart("time", "stacked", Phrase("Messages over time"), note, steps, _series(sides, gathered, steps))


def _in_order(sides: list[SideCounts], stretch: int) -> Chart:
    steps = range(1 + max(step for counts in sides for step in counts.stretches))
    note = Phrase("In the order of the chat. Messages to a bar: {count}.", count=stretch)
    series = _series(sides, lambda counts: counts.stretches, steps)
    return Chart("time", "stacked", Phrase("Messages over time"), note, [f"#{n * stretch + 1}" for n in steps], series)


def _heat_map(counted: ChatCounts) -> Chart:
    real = counted.hours[False]
    hours = real or counted.hours[True]
    weekdays = (Phrase("Mon"), Phrase("Tue"), Phrase("Wed"), Phrase("Thu"), Phrase("Fri"), Phrase("Sat"), Phrase("Sun"))
    series = [Series(name, _HEAT, [hours[day, hour] for hour in range(24)]) for day, name in enumerate(weekdays)]
    note = Phrase("Messages of the real chat.") if real else Phrase("Messages of the simulated chat.")
    return Chart("hours", "heat", Phrase("Weekdays and hours"), note, [f"{hour:02}:00" for hour in range(24)], series)


def _starts(sides: list[SideCounts]) -> Chart:
    labels = [Phrase("Night"), Phrase("Morning"), Phrase("Afternoon"), Phrase("Evening")]
    note = Phrase("First messages after three hours of silence.")
    return Chart("starts", "grouped", Phrase("Who starts"), note, labels, _series(sides, lambda c: c.starts, range(4)))


def _replies(sides: list[SideCounts]) -> Chart:
    labels = [Phrase("{count} min", count=1), Phrase("{count} min", count=10)]
    labels += [Phrase("{count} h", count=hours) for hours in (1, 6, 24)]
    series = _series(sides, lambda counts: counts.replies, range(5), shares=True)
    note = Phrase("The share of replies that took up to this long.")
    return Chart("replies", "grouped", Phrase("Reply times"), note, labels, series, shares=True)


def _lengths(sides: list[SideCounts]) -> Chart:
    labels = ["1–10", "11–30", "31–80", "81–200", "201+"]
    series = _series(sides, lambda counts: counts.lengths, range(5), shares=True)
    note = Phrase("The share of messages with so many characters.")
    return Chart("lengths", "grouped", Phrase("Message lengths"), note, labels, series, shares=True)


def _emotions(selection: Selection, sides: Sequence[SideCounts], reader: EmotionReader) -> Chart:
    """Charts a sample of their messages in equal runs, not periods, so that a quiet month is not judged by one line."""
    real = [key for each in sides if each.side.mine is False and not each.side.generated for key in each.worded]
    made = sorted(key for each in sides if each.side.generated for key in each.worded)
    samples = _samples(real, _REAL_BARS) + _samples(made, _GENERATED_BARS if real else _REAL_BARS)
    points = {emotion: [Point() for _ in samples] for emotion in EMOTION_TINTS}
    labels: list[str | date] = []
    for bar, keys in enumerate(samples):
        selection.report(Phrase("Reading feelings"), bar, len(samples))
        messages = selection.store.messages.by_keys(keys)
        at = moment(messages[0]) if messages else None
        if real and messages and messages[0].generated:
            labels.append(Phrase("AI"))
        else:
            labels.append(at.date() if at else f"{bar + 1}/{len(samples)}")
        read = zip(messages, reader.read([readable(message) for message in messages]), strict=True)
        for message, scores in sorted(read, key=lambda pair: -max(pair[1].values())):
            if (emotion := label(scores)) in points:
                point = points[emotion][bar]
                point.value += 100 / len(messages)
                point.messages += [message.id][: EXAMPLES - len(point.messages)]
    names = {"joy": Phrase("Joy"), "sadness": Phrase("Sadness"), "anger": Phrase("Anger"), "fear": Phrase("Fear")}
    names |= {"surprise": Phrase("Surprise"), "disgust": Phrase("Disgust")}
    series = [Series(names[emotion], tint, points[emotion]) for emotion, tint in EMOTION_TINTS.items()]
    note = Phrase(
        "A program's guess from {count} of their messages: the share with each emotion. The rest are neutral.",
        count=sum(map(len, samples)),
    )
    return Chart("emotions", "stacked", Phrase("Emotion over time"), note, labels, series, shares=True)


def _samples(keys: list[int], most: int) -> list[list[int]]:
    bars = max(1, min(most, len(keys) // _FEWEST))
    runs = (keys[start:end] for start, end in pairwise(len(keys) * bar // bars for bar in range(bars + 1)))
    return [[run[len(run) * n // size] for n in range(size)] for run in runs if (size := min(_SAMPLE, len(run)))]
