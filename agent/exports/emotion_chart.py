"""Charts emotion over time, from a sample of the persona's messages."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from agent.exports.charts import Chart, Point, Series
from agent.exports.counting import EXAMPLES, SideCounts
from agent.exports.selection import Selection
from agent.persona.avatar import EMOTION_TINTS
from agent.persona.turns import moment
from agent.profile.emotion import EmotionReader, label, readable
from ingest.common.phrases import Phrase

_REAL_BARS, _GENERATED_BARS = 12, 4
_FEWEST, _SAMPLE = 8, 40  # messages to a bar


def emotion_chart(selection: Selection, sides: Sequence[SideCounts], reader: EmotionReader) -> Chart:
    """A bar stands for an equal run of messages, not a period, so that a quiet month is not judged by one line."""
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
