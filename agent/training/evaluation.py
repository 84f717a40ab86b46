"""Evaluates a trained adapter in the engine that would run it."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from statistics import fmean
from threading import Event

from agent.language.words import is_unspaced, words
from agent.llm.adapters.outcome import Sample, Verdict
from agent.llm.builtin import BuiltinProvider
from agent.persona.turns import text_of
from agent.replies.check.sentences import SentenceCheck
from agent.replies.write.styling import bubbles, restyle
from agent.replies.write.writer import NoMessage, Writer
from agent.training.dataset import Piece
from agent.training.examples import MIN_HELD_OUT, ExampleSet, TrainingExample
from agent.training.protocol import Probe, Tokens
from ingest.common.languages import language_tables
from ingest.message import Message

_SCORED = 2200  # bytes of their messages
_SCORED_PER_PIECE = 450  # so that several conversations count
_SAMPLES = 3
_GAIN = 0.01  # of the loss
_RECITED_WORDS = 8
_RECITING = 0.1  # of their longer messages; the few that are checked can't show less
_DISAGREEING = 0.25  # a four-bit model differs this much from its own source at worst
_DISTANCE_NOISE = 0.02
_SENSE_NOISE = 0.05  # a smaller loss of sense is none


@dataclass(frozen=True)
class _SenseFile:
    probes: list[tuple[str, str, str, str]]


@dataclass(frozen=True)
class ModelScores:
    """How one model did on the held-out conversations."""

    surprise: list[float]  # nats, for each of their turns
    tokens: list[int]  # of each
    replies: list[list[str]]
    sense: float = 0.0

    def truncated_to(self, other: "ModelScores") -> "ModelScores":
        scored = len(other.surprise)
        return ModelScores(self.surprise[:scored], self.tokens[:scored], self.replies[: len(other.replies)], self.sense)


class Evaluation:
    def __init__(self, examples: ExampleSet, stop: Event) -> None:
        self._examples, self._stop = examples, stop
        self._texts = list(_turns_to_score([examples.test_example(piece) for piece in reversed(examples.held_out)]))
        answered = [piece for piece in examples.held_out if len(piece.turns) > 1]
        self._shown = sorted(answered, key=lambda piece: len(text_of(piece.turns[-2] + piece.turns[-1])))[:_SAMPLES]

    @property
    def rounds(self) -> int:
        """Returns how often `score` calls `advance`, at most."""
        return sum(count for _, count in self._texts) + len(self._shown)

    def score(
        self,
        model: BuiltinProvider,
        advance: Callable[[], None],
        in_time: Callable[[], bool],
        like: ModelScores | None = None,
    ) -> ModelScores:
        """Scores its sense, one reply and a few turns; then more while it is in time, and no more than `like` holds."""
        result = ModelScores([], [], [], sense_of(model, self._examples, self._stop))

        def add_reply(piece: Piece) -> None:
            result.replies.append(self._reply(model, piece))
            advance()

        for piece in self._shown[:1]:
            add_reply(piece)
        for surprise, tokens in islice(self._scores(model), len(like.surprise) if like else None):
            result.surprise.append(surprise)
            result.tokens.append(tokens)
            advance()
            if len(result.surprise) >= MIN_HELD_OUT and not in_time():
                break
        for piece in self._shown[1 : len(like.replies) if like else None]:
            if in_time():
                add_reply(piece)
        return result

    def samples(self, before: ModelScores, after: ModelScores) -> list[Sample]:
        return [
            Sample([m.text for m in piece.turns[-2]], [m.text for m in piece.turns[-1]], old, new)
            for piece, old, new in zip(self._shown, before.replies, after.replies, strict=False)
        ]

    def _scores(self, model: BuiltinProvider) -> Iterator[tuple[float, int]]:
        for text, count in self._texts:
            tokens, spans = text.tokens(model.engine)
            for span in spans[:count]:
                yield model.surprise(tokens, span, self._stop), len(span)

    def _reply(self, model: BuiltinProvider, piece: Piece) -> list[str]:
        context = self._examples.before_last_answer(piece)
        try:
            written = list(
                Writer(model).write(context, SentenceCheck(context, self._examples.builder.filter.check), self._stop)
            )
        except NoMessage:  # a voice that falls silent is shown as such
            return []
        return [restyle(text, context.corpus, bool) for text in bubbles(written, context.corpus.style)]


def verdict(before: ModelScores, after: ModelScores, recited: float, faithful: bool, may_write: bool = True) -> Verdict:
    """Decides whether to adopt. `may_write` is false for a base too small to make sense, unless the user chose one."""
    if not faithful:
        return "unfaithful"
    if recited > _RECITING:
        return "recites"
    # Most messages must gain too, or one long one could decide.
    gains = [old - new for old, new in zip(before.surprise, after.surprise, strict=True)]
    better = sum(gains) > _GAIN * sum(before.surprise) and 2 * sum(gain > 0 for gain in gains) > len(gains)
    if not better:
        return "no better"
    return "better" if may_write and after.sense >= before.sense - _SENSE_NOISE else "less sense"


def sense_of(model: BuiltinProvider, examples: ExampleSet, stop: Event) -> float:
    """Returns the mean chance that the model picks the sensible word of two, where 0.5 is guessing.

    Training can teach a manner at the cost of sense. Both words follow the same start, so the manner favours neither.
    """
    files = language_tables("sense.toml", _SenseFile)
    shares = []
    for message, start, *choices in files.get(examples.context.corpus.style.language, files["en"]).probes:
        # Without an aim, which would give the answer away.
        context = replace(examples.answering([Message("", "", True, message)], message), aim="")
        prompt = model.engine.prepare(Writer(model).prompt(context), stop)[0] + model.engine.tokenize(start)
        texts = (prompt + model.engine.tokenize(f" {word}") for word in choices)
        right, wrong = (model.surprise(text, range(len(prompt), len(text)), stop) for text in texts)
        shares.append(1 / (1 + math.exp(min(right - wrong, 50))))
    return fmean(shares)


def memorised_share(texts: Sequence[TrainingExample], tokens: Sequence[Tokens], runs: Mapping[int, list[int]]) -> float:
    """Returns the share of their longer messages in which the model's first choices make eight words in a row."""
    long = []
    for index, lengths in runs.items():
        said = [_content_word_count(turn) for turn in texts[index].targets]
        for count, span, run in zip(said, tokens[index][1], lengths, strict=True):
            if count > _RECITED_WORDS:
                long.append(count * run / len(span) >= _RECITED_WORDS)
    return fmean(long) if sum(long) > 1 else 0.0  # one may be chance


def _content_word_count(text: str) -> float:
    """Counts distinct words, since laughter and emoji are easy to foresee. A Chinese character is half a word."""
    return sum(0.5 if is_unspaced(word) else word.isalnum() for word in set(words(text)))


def agreement(model: BuiltinProvider, probes: Sequence[Probe], stop: Event) -> tuple[float, bool]:
    """Returns how far the engine's chances are from the trained model's, and whether that is near enough.

    An adapter that had no effect could pass for near, so the engine must also be no nearer to the untrained model.
    """
    from_tuned, from_plain = [], []
    for probe in probes:
        chances = {token: math.exp(chance) for token, chance in model.likely_next(probe.prompt, stop).items()}
        from_tuned.append(_distance(probe.tuned, chances))
        from_plain.append(_distance(probe.plain, chances))
    distance = fmean(from_tuned)
    return distance, distance <= min(_DISAGREEING, fmean(from_plain) + _DISTANCE_NOISE)


def _distance(expected: Mapping[int, float], found: Mapping[int, float]) -> float:
    """Returns the total variation, with all the tokens that `expected` lacks counted as one."""
    differences = [found.get(token, 0.0) - chance for token, chance in expected.items()]
    return (sum(map(abs, differences)) + abs(sum(differences))) / 2


def _turns_to_score(texts: Sequence[TrainingExample]) -> Iterator[tuple[TrainingExample, int]]:
    """Yields each text with how many turns to score, until there are enough. Scoring takes one call a token."""
    left, each = _SCORED, max(_SCORED_PER_PIECE, _SCORED // len(texts))
    for text in texts:
        sizes = list(accumulate(len(turn.encode()) for turn in text.targets))
        count = min(bisect_left(sizes, each) + 1, len(sizes))
        yield text, count
        if (left := left - sizes[count - 1]) <= 0:
            return
