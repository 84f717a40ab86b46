"""Trains the emotion reader: `python -m tools.train_emotion FOLDER`, where FOLDER holds GoEmotions.

Only train.tsv is read. A part of it is held out to tune the offsets, then the weights are trained on all of it.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from agent.memory.embedding import Vectors
from agent.persona.mood import NEUTRAL
from agent.profile.emotion_model import CLASSES, FOLD, LABELS, WEIGHTS, EmotionModel, softmax, terms_of
from tools.emotion_data import embed, f1_scores, read_rows, single_labels

_HELD_OUT = 0.2
_RAREST_TERM = 4
_WIDTH = 512
_NOISE = 0.3


def train(texts: Sequence[str], vectors: Vectors, targets: Vectors, epochs: int = 30) -> EmotionModel:
    order = np.random.default_rng(0).permutation(len(texts))
    held, kept = np.split(order, [int(len(order) * _HELD_OUT)])
    trial = _fit([texts[row] for row in kept], vectors[kept], targets[kept], epochs)
    network = trial.from_vectors(vectors[held])
    wording = np.array([trial.from_words(texts[row]) for row in held])
    mixes = [np.array([share, 1.1 - share], np.float32) for share in (0.4, 0.5, 0.6, 0.7)]
    shares = min(mixes, key=lambda mix: -(targets[held] * np.log(softmax(mix[0] * network + mix[1] * wording))).sum())
    offsets = []
    for name, odds in (("network", network), ("words", wording), ("both", shares[0] * network + shares[1] * wording)):
        score, offset = _tune_offsets(odds, targets[held])
        print(f"Held-out macro F1, {name}: {score:.3f}")
        offsets.append(offset)
    return replace(_fit(texts, vectors, targets, epochs), offsets=np.array(offsets), shares=shares)


def _tune_offsets(odds: Vectors, targets: Vectors) -> tuple[float, Vectors]:
    """Chooses how far to undo the class priors, and neutral's offset. Seven offsets would fit the noise."""
    rows, truth = single_labels(targets)
    rarity = -np.log((targets @ FOLD).mean(axis=0) + 1e-4)
    neutral = np.array([name == NEUTRAL for name in LABELS])
    offsets = [
        FOLD @ (undo * (rarity - rarity.mean()) + shift * neutral).astype(np.float32)
        for undo in np.arange(0, 0.8, 0.1)
        for shift in np.arange(-0.2, 0.5, 0.1)
    ]
    scores = [f1_scores(truth, (softmax(odds[rows] + offset) @ FOLD).argmax(axis=1)).mean() for offset in offsets]
    return float(max(scores)), np.mean([offsets[index] for index in np.argsort(scores)[-5:]], axis=0)


def _fit(texts: Sequence[str], vectors: Vectors, targets: Vectors, epochs: int) -> EmotionModel:
    """In other languages the network works alone, so it learns from a teacher that also sees the words."""
    vocabulary, word_weights = _fit_words(texts, targets)
    hidden, output = _fit_network(vectors, targets, max(1, epochs // 3))
    untuned = np.zeros((3, len(CLASSES)), np.float32)
    teacher = EmotionModel(hidden, output, word_weights, vocabulary, untuned, np.ones(2, np.float32))
    taught = softmax(0.35 * teacher.from_vectors(vectors) + 0.85 * np.array([*map(teacher.from_words, texts)]))
    hidden, output = _fit_network(vectors, 0.3 * targets + 0.7 * taught, epochs)
    return replace(teacher, hidden=hidden, output=output)


def _fit_words(texts: Sequence[str], targets: Vectors) -> tuple[dict[str, int], Vectors]:
    """Fits a logistic model by Adagrad. Each step also shrinks the weights towards zero, so that few words matter."""
    from scipy.sparse import csr_matrix

    terms = [terms_of(text) for text in texts]
    counts = Counter(term for row in terms for term in row)
    kept = sorted(term for term, count in counts.items() if count >= _RAREST_TERM * (2 if " " in term else 1))
    vocabulary = {term: column for column, term in enumerate(kept)}
    columns = [[*sorted(vocabulary[term] for term in row if term in vocabulary), len(kept)] for row in terms]
    starts = np.cumsum([0, *map(len, columns)])
    present = csr_matrix((np.ones(starts[-1], np.float32), np.concatenate(columns), starts))
    weights = np.zeros((len(kept) + 1, len(CLASSES)), np.float32)
    squares = np.ones_like(weights)
    for _ in range(150):
        gradient = present.T @ (softmax(present @ weights) - targets) + 1.25 * weights
        squares += gradient**2
        rate = 0.6 / np.sqrt(squares)
        weights -= rate * gradient
        weights = np.sign(weights) * np.maximum(np.abs(weights) - 1.5 * rate, 0)
    return vocabulary, weights


def _fit_network(vectors: Vectors, targets: Vectors, epochs: int) -> tuple[Vectors, Vectors]:
    """Fits one hidden layer. Noise on the input stands in for translation, which moves a sentence's vector a little."""
    import torch

    torch.manual_seed(0)
    mean = vectors.mean(axis=0)
    # Half-way whitening: the faint directions carry tone, but also most of what translation disturbs.
    variances, axes = np.linalg.eigh(np.cov(vectors.T))
    scale = axes * (np.maximum(variances, 0) + 0.05 * variances.mean()) ** -0.25
    scale = (scale / ((vectors[:5000] - mean) @ scale).std()).astype(np.float32)
    inputs, wanted = torch.from_numpy((vectors - mean) @ scale), torch.from_numpy(targets)
    first, last = torch.nn.Linear(inputs.shape[1], _WIDTH), torch.nn.Linear(_WIDTH, len(CLASSES))
    network = torch.nn.Sequential(first, torch.nn.ReLU(), torch.nn.Dropout(0.4), last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.2)
    steps = epochs * len(wanted.split(256))
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=steps, pct_start=0.15)
    for _ in range(epochs):
        for batch in torch.randperm(len(inputs)).split(256):
            shaken = inputs[batch] + _NOISE * torch.randn(len(batch), inputs.shape[1])
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(network(shaken), wanted[batch]).backward()
            optimiser.step()
            schedule.step()
    hidden = scale @ first.weight.detach().numpy().T
    output = np.vstack([last.weight.detach().numpy().T, last.bias.detach().numpy()])
    return np.vstack([hidden, first.bias.detach().numpy() - mean @ hidden]), output


def save(model: EmotionModel, file: Path) -> None:
    arrays = {name: value.astype(np.float16) for name, value in vars(model).items() if name != "vocabulary"}
    np.savez_compressed(file, vocabulary=np.frombuffer("\n".join(model.vocabulary).encode(), np.uint8), **arrays)


def main() -> None:
    from agent.llm.hub import Hub
    from agent.memory.embedder import prepare

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds train.tsv, emotions.txt and ekman_mapping.json")
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "emotion-vectors"))
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    texts, targets = read_rows(options.folder, "train")
    save(train(texts, embed(prepare(Hub()), texts, options.cache), targets), options.out)


if __name__ == "__main__":
    main()
