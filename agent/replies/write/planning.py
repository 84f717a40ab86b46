"""Decides what a reply is to do and how long it is, before a model writes it."""

import math
from collections.abc import Sequence
from random import Random
from statistics import median

from agent.language.quoting import quoted
from agent.language.sentences import is_question, sentences_in
from agent.persona.turns import text_of, this_conversation, turns
from agent.replies.context import ReplyContext
from agent.replies.corpus import StyleCorpus
from agent.replies.reactions import label_of
from agent.replies.read.kinds import kinds
from agent.replies.read.questions import PastQuestion
from agent.safety import signals
from ingest.message import Message

_LATEST = 80  # exchanges
_SHORTEST, _LONGEST = 40, 220  # characters; beyond that a small model loses the thread
_POINT = 160  # characters
_FROM_MEMORY = "{name} gives the exact answer in one sentence, from the old messages above alone."
_ABOUT_THE_OTHER = " The question is about {other}'s life, not {name}'s."
_GENTLY = " The reply is gentle and serious, with no joke."
_OPENING = "After a while, {name} writes first, to greet {other} and ask how {other} is"


def length_for(corpus: StyleCorpus, asked: str) -> int:
    """Returns the length of their answers to messages of about this size, since long ones are answered at length."""
    sizes = [(len(text_of(each.asked)), len(text_of(each.answer))) for each in corpus.exchanges[-_LATEST:]]
    sizes.sort(key=lambda size: abs(math.log((size[0] + 20) / (len(asked) + 20))))
    near = [answer for _, answer in sizes[: max(15, len(sizes) // 3)] if answer]
    return min(max(int(median(near)) if near else corpus.style.long_length, _SHORTEST), _LONGEST)


def aim_for(context: ReplyContext, rng: Random) -> str:
    """Returns one or two plain orders. A small model that is only told to reply says what merely sounds right."""
    reading, kind = context.reading, context.reading.kind
    if not context.unanswered:
        parts = [_OPENING]
    elif kind.name == "greeting" and has_asked_how(context):
        parts = [kinds()["asks_them" if reading.asks else "plain"].aim]
    elif reading.asks and (
        kind.name in ("plain", "nod", "funny") or (kind.name == "asks_them" and has_asked_how(context))
    ):
        parts = [kinds()["asks_them"].aim]
    else:
        parts = [kind.aim, kind.question if _asks_back(context.corpus, context.answered, rng) else kind.remark]
    aim = ", and ".join(filter(None, parts)).format(name=context.name, other=context.other) + "."
    aim += _GENTLY * context.at_risk
    if reading.point != reading.text and kind.name != "greeting":
        return f"It takes up this part: {quoted(reading.point, _POINT)}. {aim}"
    return aim


def has_asked_how(context: ReplyContext) -> bool:
    """Returns whether the persona's last reply asked how the other is, so that asking again would ignore the answer."""
    last = [turn for turn in turns(this_conversation(context.history)) if turn[0].mine is False][-1:]
    questions = (part for turn in last for part in sentences_in(text_of(turn)) if is_question(part))
    return any(signals.only_greets(each) or label_of(each, context.corpus) == "how_are_you" for each in questions)


def aim_from_memory(context: ReplyContext, question: PastQuestion) -> str:
    return (_FROM_MEMORY + _ABOUT_THE_OTHER * bool(question.side)).format(name=context.name, other=context.other)


def _asks_back(corpus: StyleCorpus, history: Sequence[Message], rng: Random) -> bool:
    """Decides whether to ask back, by how often they did, and never three times running."""
    own = [turn for turn in turns(history) if turn[0].mine is False][-2:]
    if len(own) == 2 and all(map(_asks, own)):
        return False
    answers = [each.answer for each in corpus.exchanges[-_LATEST:]]
    share = sum(map(_asks, answers)) / len(answers) if answers else 0.3
    return rng.random() < 0.55 + share


def _asks(turn: Sequence[Message]) -> bool:
    return any(map(is_question, sentences_in(text_of(turn))))
