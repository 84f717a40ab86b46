"""Measures whether a model follows what was said. Training can teach a manner at the cost of that."""

import math
from dataclasses import replace
from statistics import fmean
from threading import Event

from agent.llm.builtin import BuiltinProvider
from agent.replies.write.writer import Writer
from agent.training.examples import ExampleSet
from assets import FOLDER
from ingest.common.resources import table_in
from ingest.message import Message

NOISE = 0.05  # a smaller loss of sense is none


def sense_of(model: BuiltinProvider, course: ExampleSet, stop: Event) -> float:
    """The chance that it picks the sensible word of two, averaged over the probes: 0.5 is guessing.

    Both words follow the same start, so the person's manner favours neither.
    """
    probes = table_in(FOLDER / "replies" / "sense.toml")
    shares = []
    for message, start, *words in probes.get(course.brief.corpus.style.language, probes["en"]):
        # Without an aim, which would give the answer away.
        brief = replace(course.answering([Message("", "", True, message)], message), aim="")
        prompt = model.engine.prepare(Writer(model).prompt(brief), stop)[0] + model.engine.tokenize(start)
        texts = (prompt + model.engine.tokenize(f" {word}") for word in words)
        right, wrong = (model.surprise(text, range(len(prompt), len(text)), stop) for text in texts)
        shares.append(1 / (1 + math.exp(min(right - wrong, 50))))
    return fmean(shares)
