"""Macro F1 of the emotion reader beside a logistic baseline: `python -m tests.benchmarks.emotion FOLDER`.

FOLDER holds GoEmotions. The reader was neither trained nor tuned on its dev.tsv.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from sklearn.linear_model import LogisticRegression

from agent.hub import Hub
from agent.memory.embedder import prepare
from agent.persona.emotion import EmotionReader, label
from agent.persona.emotion_model import FOLD, LABELS, EmotionModel, softmax
from agent.training.emotion_data import embed, f1_scores, read_rows, single_labels
from tests.agent.persona.chat_lines import chat_lines


def show(name, truth, guesses):
    scores = f1_scores(np.array(truth), np.array(guesses))
    print(f"{name:44}{len(truth):6}{scores.mean():9.3f}", *(f"{score:8.2f}" for score in scores))


def labels_by(reader, texts):
    return [LABELS.index(label(scores)) for scores in reader.read(texts)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "emotion-vectors"))
    options = parser.parse_args()
    embedder, model = prepare(Hub()), EmotionModel.load()

    texts, targets = read_rows(options.folder, "train")
    rows, truth = single_labels(targets)
    weights = dict(enumerate(np.bincount(truth) ** -0.5 * len(truth) / np.sqrt(np.bincount(truth)).sum()))
    baseline = LogisticRegression(C=10, class_weight=weights, max_iter=300)
    baseline.fit(embed(embedder, texts, options.cache)[rows[:20_000]], truth[:20_000])

    texts, targets = read_rows(options.folder, "dev")
    rows, truth = single_labels(targets)
    vectors = embed(embedder, texts, options.cache)[rows]
    texts = [texts[row] for row in rows]
    print(f"{'':44}{'rows':>6}{'macro F1':>9}", *(f"{name:>8}" for name in LABELS))
    show("English: logistic baseline", truth, baseline.predict(vectors))
    show("English: network alone", truth, (softmax(model.from_vectors(vectors) + model.offsets[0]) @ FOLD).argmax(1))
    show("English: reader without an embedder", truth, labels_by(EmotionReader(None), texts))
    known = dict(zip(texts, vectors, strict=True))
    cached = SimpleNamespace(
        encode=lambda batch: np.array([known.get(t) if t in known else embedder.encode([t])[0] for t in batch])
    )
    show(
        "English, read as a foreign language",
        truth,
        labels_by(EmotionReader(cached, replace(model, vocabulary={})), texts),
    )
    show("English: reader", truth, labels_by(EmotionReader(cached), texts))

    for language in ("ru", "fa"):
        texts, names = zip(*chat_lines(language), strict=True)
        truth = [LABELS.index(name) for name in names]
        vectors = embedder.encode(texts)
        show(f"{language}, model-labelled: logistic baseline", truth, baseline.predict(vectors))
        show(
            f"{language}, model-labelled: network alone",
            truth,
            (softmax(model.from_vectors(vectors) + model.offsets[0]) @ FOLD).argmax(1),
        )
        show(f"{language}, model-labelled: reader", truth, labels_by(EmotionReader(embedder), texts))


if __name__ == "__main__":
    main()
