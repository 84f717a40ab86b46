"""Measures whether a model follows what was said. Training can teach a manner at the cost of that."""

import math
from dataclasses import dataclass, replace
from statistics import fmean
from threading import Event

from agent.llm.builtin import BuiltinProvider
from agent.replies.write.writer import Writer
from agent.training.examples import ExampleSet
from ingest.common.languages import language_tables
from ingest.message import Message

NOISE = 0.05  # a smaller loss of sense is none


@dataclass(frozen=True)
class _SenseFile:
    probes: list[tuple[str, str, str, str]]


def sense_of(model: BuiltinProvider, examples: ExampleSet, stop: Event) -> float:
    """Returns the mean chance that the model picks the sensible word of two, where 0.5 is guessing.

    Both words follow the same start, so the person's manner favours neither.
    """
    files = language_tables("sense.toml", _SenseFile)
    shares = []
    for message, start, *words in files.get(examples.context.corpus.style.language, files["en"]).probes:
        # Without an aim, which would give the answer away.
        context = replace(examples.answering([Message("", "", True, message)], message), aim="")
        prompt = model.engine.prepare(Writer(model).prompt(context), stop)[0] + model.engine.tokenize(start)
        texts = (prompt + model.engine.tokenize(f" {word}") for word in words)
        right, wrong = (model.surprise(text, range(len(prompt), len(text)), stop) for text in texts)
        shares.append(1 / (1 + math.exp(min(right - wrong, 50))))
    return fmean(shares)
