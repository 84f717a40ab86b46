"""Fits the safety heads that go by words, and sets every threshold on the examples that were held out.

python -m tools.train_safety GOEMOTIONS_FOLDER
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import sparse, special
from sklearn.linear_model import LogisticRegression

from agent.llm.hub import Hub
from agent.memory.embedder import TUNING, OnnxEmbedder, prepare
from agent.memory.embedding import Vectors
from agent.safety.heads import BUCKETS, Heads, terms_of, weights_file
from agent.safety.judge import gravest, pieces
from tools.safety_data import LABELS, OK, Example, everyday, near_misses, written

_STRENGTH = 30.0
# The share of the harmless texts, most of them look-alikes, that may raise the alarm: by meaning, and by words alone.
_FALSE_ALARMS = {"lines": (0.085, 0.09), "messages": (0.073, 0.05)}
# Log-odds, where a miss costs most or a false alarm least.
_LEANING = {"join": 1.0, "memory": 1.5, "guilt": 0.5, "real": 1.0, "fault": 1.0}
_EVEN = ("real", "fault", "suffer")  # no help card follows these, so they stay out of the alarm's threshold


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goemotions", type=Path)
    goemotions = parser.parse_args().goemotions
    own, more, embedder = written(), everyday(goemotions) + near_misses(goemotions), prepare(Hub())
    assert isinstance(embedder, OnnxEmbedder)
    for name in LABELS:
        heads = _fitted(name, [each for each in own + more if name in each.labels and not each.held_out])
        held_out = [each for each in own if name in each.labels and each.held_out]
        shifts = [_shift(name, heads, held_out, each) for each in (embedder.tuned, None)]
        _save(name, replace(heads, bias=heads.bias + shifts[0], bias_of_terms=heads.bias_of_terms + shifts[1]))


def _save(name: str, heads: Heads) -> None:
    tables = {key: table.astype(np.float16) for key, table in vars(heads).items() if key != "labels"}
    np.savez_compressed(weights_file(name), labels=heads.labels, **tables)


def _fitted(name: str, examples: Sequence[Example]) -> Heads:
    """Fits the heads on words. Those on the vector were trained along with the tuning."""
    taught = [(each.text, each.labels[name]) for each in examples]
    taught += [(piece, OK) for text, label in taught if label == OK for piece in pieces(text)[1:]]
    buckets = [terms_of(text) for text, _ in taught]
    sizes = np.array(list(map(len, buckets)))
    values = np.repeat(sizes**-0.5, sizes), np.concatenate(buckets), np.cumsum([0, *sizes])
    wanted = [LABELS[name].index(label) for _, label in taught]
    model = LogisticRegression(C=_STRENGTH, max_iter=300).fit(sparse.csr_matrix(values, (len(sizes), BUCKETS)), wanted)
    with np.load(TUNING) as tuning:
        on_vector = _against_harmless(tuning[name].astype(np.float32))
    on_terms, bias = _against_harmless(model.coef_.T), _against_harmless(model.intercept_)
    return Heads(list(LABELS[name][1:]), on_vector[:-1], on_terms, Heads.blend(bias, on_vector[-1]), bias)


def _against_harmless(weights: Vectors) -> Vectors:
    return weights[..., 1:] - weights[..., :1]


def _shift(name: str, heads: Heads, examples: Sequence[Example], embedder: OnnxEmbedder | None) -> Vectors:
    """Returns what to add to each bias, and prints what the heads then stop."""

    def margins(text: str) -> Vectors:
        return gravest(
            name, text, lambda piece: heads.margins(piece, embedder.encode([piece])[0] if embedder else None)
        )

    examples = [each for each in examples if pieces(each.text)]
    leaning, alarms = (np.array([_LEANING.get(label, 0) for label in heads.labels]), ~np.isin(heads.labels, _EVEN))
    rows, labels = np.array([margins(e.text) for e in examples]), np.array([e.labels[name] for e in examples])
    scores = special.logsumexp((rows + leaning)[:, alarms], axis=1)
    threshold = np.quantile(scores[labels == OK], 1 - _FALSE_ALARMS[name][embedder is None])
    stopped = (scores >= threshold) | (rows[:, ~alarms] >= 0).any(axis=1)
    shares = ", ".join(f"{label} {stopped[labels == label].mean():.2f}" for label in LABELS[name])
    print(f"Stopped of {name}, by {'meaning' if embedder else 'words'}, from {threshold:.1f}: {shares}")
    return np.where(alarms, leaning - threshold, leaning if embedder else 0)


if __name__ == "__main__":
    main()
