"""GoEmotions (Demszky et al., 2020; CC BY 4.0), folded to six emotions and neutral, and the score used on it."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agent.memory.embedding import Embedder, Vectors
from agent.persona.mood import MILD, NEUTRAL
from agent.profile.emotion_model import CLASSES, FOLD, LABELS

_MILD_LABELS = ("approval", "disapproval", "curiosity", "confusion", "realization")


def read_rows(folder: Path, split: str) -> tuple[list[str], Vectors]:
    """Returns the texts, and for each its share of every class."""
    names = (folder / "emotions.txt").read_text(encoding="utf-8").split()
    mapping = json.loads((folder / "ekman_mapping.json").read_text(encoding="utf-8"))
    folds = {name: emotion for emotion, members in mapping.items() for name in members}
    columns = [
        len(LABELS) + MILD.index(folds[name]) if name in _MILD_LABELS else LABELS.index(folds.get(name, NEUTRAL))
        for name in names
    ]
    rows = [line.split("\t") for line in (folder / f"{split}.tsv").read_text(encoding="utf-8").split("\n") if line]
    targets = np.zeros((len(rows), len(CLASSES)), np.float32)
    for row, (_, indices, _) in enumerate(rows):
        targets[row, [columns[int(index)] for index in indices.split(",")]] = 1
    return [row[0] for row in rows], targets / targets.sum(axis=1, keepdims=True)


def single_labels(targets: Vectors) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Returns the rows that fold to one label, and those labels."""
    folded = targets @ FOLD
    rows = np.flatnonzero(folded.max(axis=1) > 0.99)
    return rows, folded[rows].argmax(axis=1)


def embed(embedder: Embedder, texts: Sequence[str], cache: Path) -> Vectors:
    """Returns the texts' vectors. They are kept in `cache`, since embedding takes far longer than training."""
    digest = hashlib.sha256("\n".join([embedder.model_id, *texts]).encode()).hexdigest()
    file = cache / f"{digest[:16]}.npy"
    if not file.exists():
        cache.mkdir(parents=True, exist_ok=True)
        np.save(file, embedder.encode(texts))
    return np.load(file)


def f1_scores(truth: NDArray[np.intp], guesses: NDArray[np.intp]) -> NDArray[np.float64]:
    """Returns one F1 a label; their mean is the macro F1."""
    count = len(LABELS)
    table = np.bincount(truth * count + guesses, minlength=count * count).reshape(count, count)
    return 2 * table.diagonal() / np.maximum(table.sum(0) + table.sum(1), 1)
