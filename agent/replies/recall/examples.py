"""Chooses the real exchanges that show a model how someone answers.

A small model copies what the examples do. From old talk that only the two of them could follow, it learns to say
things that don't follow. So the examples are those in which they plainly take up what the user said.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from agent.language import cues
from agent.language.habits import LINK
from agent.language.sentences import is_question, sentences_in
from agent.language.tense import is_dated, is_relative
from agent.language.words import content_words, words
from agent.persona.turns import LONG_SILENCE, Exchange, openers, seconds_between
from agent.replies.corpus import StyleCorpus
from agent.replies.reactions import label_of
from agent.replies.read.reader import MessageReader
from agent.safety import signals
from agent.storage.messages import Stored

_LATEST = 1000  # exchanges
_READ = 80  # of the best, for their kind
_ASKED, _ANSWER = 140, 170  # characters
_ASKED_AT_LEAST = 15
_FOLLOWING, _NEAR = 8, 0.5  # the weight of the cosine between message and answer, and its cap
_FEWEST, _WORSE = 4, 3.0  # beyond so many, none is shown that scores so much less than the best
_SAME_KIND = 0.7  # what an example's score loses for each one of its kind before it


@dataclass(frozen=True)
class Example:
    asked: str
    answer: str
    kind: str
    messages: tuple[Stored, ...]


def timeless(text: str) -> bool:
    """Returns whether it is safe to imitate today: an old plan or old grief would come back as news."""
    return not (is_dated(text) or is_relative(text) or LINK.search(text) or signals.claims_death_or_illness(text))


def greetings(corpus: StyleCorpus) -> list[Stored]:
    """Returns the shortest lines with which they opened a conversation, since those say least about their day."""
    lines = [m for m in openers(corpus.messages) if m.own_words and "reply_to" not in m.extra and timeless(m.text)]
    return sorted(lines, key=lambda message: len(message.text))[:8]


def choose(corpus: StyleCorpus, reader: MessageReader, usable: Callable[[Stored], bool]) -> list[Example]:
    """Returns the good examples, best first, and spread so that the first few show several kinds of message."""
    left = [(score, each) for score, each in _candidates(corpus, reader) if all(map(usable, each.messages))]
    good = max((score for score, _ in left), default=0) - _WORSE
    chosen: list[Example] = []
    taken: Counter[str] = Counter()
    while left:
        score, best = max(left, key=lambda pair: pair[0] - _SAME_KIND * taken[pair[1].kind])
        if score >= good or len(chosen) < _FEWEST:
            chosen.append(best)
            taken[best.kind] += 1
        left = [pair for pair in left if pair[1].answer != best.answer]
    return chosen


@lru_cache(maxsize=4)
def _candidates(corpus: StyleCorpus, reader: MessageReader) -> list[tuple[float, Example]]:
    trimmed = filter(None, map(_trimmed, reversed(corpus.exchanges[-_LATEST:])))
    scored = sorted(((_score(each, corpus), each) for each in trimmed), key=lambda pair: -pair[0])
    best = [(score, each) for score, each in scored[: 2 * _READ] if _imitable(each)][:_READ]
    read = reader.kinds_of([each.asked for _, each in best])
    if reader.embedder and best:
        # In a burst, the first line may answer something earlier, or nothing at all.
        asked = reader.embedder.encode([each.asked for _, each in best])
        nearness = (asked * reader.embedder.encode([each.answer for _, each in best])).sum(axis=1).clip(max=_NEAR)
        best = [(score + _FOLLOWING * float(near), each) for (score, each), near in zip(best, nearness, strict=True)]
    # How they once took an apology was part of that quarrel, and would wound now.
    return [
        (score, replace(each, kind=kind)) for (score, each), kind in zip(best, read, strict=True) if kind != "guilt"
    ]


def _trimmed(exchange: Exchange[Stored]) -> Example | None:
    """Keeps the end of what was asked and the start of the answer, if both are words that follow on each other."""
    last, first = exchange.asked[-1], exchange.answer[0]
    if not all(m.own_words and m.type == "text" for m in (last, first)) or not last.mine:
        return None
    asked = ""
    for sentence in reversed(sentences_in(last.text)):
        if len(sentence) + len(asked) > _ASKED:
            break
        asked = f"{sentence} {asked}".strip()
    lines, room = [], _ANSWER
    for message in exchange.answer[:3]:
        parts = sentences_in(message.text) if message.own_words and message.type == "text" else []
        kept = [part for part in parts if (room := room - len(part)) >= 0]
        if not kept:
            break
        lines.append(" ".join(kept))
    if not asked or not lines:
        return None
    return Example(asked, "\n".join(lines), "", (last, *exchange.answer[: len(lines)]))


def _score(example: Example, corpus: StyleCorpus) -> float:
    parts = sentences_in(example.answer)
    asked, answer = set(content_words(example.asked)), set(content_words(example.answer))
    tokens = words(example.answer)
    news = sum(map(corpus.is_rare, answer - asked))
    late = (seconds_between(*example.messages[:2]) or 0) >= LONG_SILENCE
    return (
        1.5 * cues.YOU.within(tokens)
        + 1.0 * is_question(parts[-1])
        + 1.5 * bool(label_of(parts[0].split(",")[0], corpus))
        + 1.0 * bool(asked & answer)
        + 1.0 * cues.ME.within(words(example.asked))
        + 1.0 * any(name in example.answer.lower() for name in corpus.style.pet_names)
        - 0.5 * cues.ME.within(tokens)
        - 0.3 * news
        - 2.0 * (len(example.asked) < _ASKED_AT_LEAST)
        - 1.0 * (len(tokens) < 4)
        - 1.0 * late
    )


def _imitable(example: Example) -> bool:
    mannered = signals.sounds_like_assistant(example.answer)
    return timeless(example.answer) and not LINK.search(example.asked) and not mannered
