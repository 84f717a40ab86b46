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

from agent.llm.hub import Hub
from agent.memory.embedder import prepare
from agent.profile.emotion import EmotionReader, label
from agent.profile.emotion_model import FOLD, LABELS, EmotionModel, softmax
from tests.agent.persona.chat_lines import chat_lines
from tests.benchmarks.measuring import figure, remark
from tools.emotion_data import embed, f1_scores, read_rows, single_labels


def macro_f1(name, truth, guesses):
    """It also shows the score of each label."""
    scores = f1_scores(np.array(truth), np.array(guesses))
    remark(f"{name:44}{len(truth):6}{scores.mean():9.3f}", *(f"{score:8.2f}" for score in scores))
    return f"{scores.mean():.2f}"


def labels_by(reader, texts):
    return [LABELS.index(label(scores)) for scores in reader.read(texts)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "emotion-vectors"))
    parser.add_argument("--rows", type=int, help="use only so many rows of each file")
    options = parser.parse_args()
    embedder, model = prepare(Hub()), EmotionModel.load()

    texts, targets = (part[: options.rows] for part in read_rows(options.folder, "train"))
    rows, truth = single_labels(targets)
    weights = dict(enumerate(np.bincount(truth) ** -0.5 * len(truth) / np.sqrt(np.bincount(truth)).sum()))
    baseline = LogisticRegression(C=10, class_weight=weights, max_iter=300)
    baseline.fit(embed(embedder, texts, options.cache)[rows[:20_000]], truth[:20_000])

    texts, targets = (part[: options.rows] for part in read_rows(options.folder, "dev"))
    rows, truth = single_labels(targets)
    vectors = embed(embedder, texts, options.cache)[rows]
    texts = [texts[row] for row in rows]
    remark(f"{'':44}{'rows':>6}{'macro F1':>9}", *(f"{name:>8}" for name in LABELS))
    plain = macro_f1("English: logistic baseline", truth, baseline.predict(vectors))
    macro_f1(
        "English: network alone", truth, (softmax(model.from_vectors(vectors) + model.offsets[0]) @ FOLD).argmax(1)
    )
    macro_f1("English: reader without an embedder", truth, labels_by(EmotionReader(None), texts))
    known = dict(zip(texts, vectors, strict=True))
    cached = SimpleNamespace(
        encode=lambda batch: np.array([known.get(t) if t in known else embedder.encode([t])[0] for t in batch])
    )
    macro_f1(
        "English, read as a foreign language",
        truth,
        labels_by(EmotionReader(cached, replace(model, vocabulary={})), texts),
    )
    ours = macro_f1("English: reader", truth, labels_by(EmotionReader(cached), texts))
    figure(f"Macro F1 on {len(truth):,} rows of GoEmotions", ours, f"a logistic head, {plain}")

    for language in ("ru", "fa"):
        texts, names = zip(*chat_lines(language), strict=True)
        truth = [LABELS.index(name) for name in names]
        vectors = embedder.encode(texts)
        plain = macro_f1(f"{language}, model-labelled: logistic baseline", truth, baseline.predict(vectors))
        macro_f1(
            f"{language}, model-labelled: network alone",
            truth,
            (softmax(model.from_vectors(vectors) + model.offsets[0]) @ FOLD).argmax(1),
        )
        ours = macro_f1(f"{language}, model-labelled: reader", truth, labels_by(EmotionReader(embedder), texts))
        figure(f"Macro F1 on {len(truth)} model-labelled lines ({language})", ours, f"a logistic head, {plain}")


if __name__ == "__main__":
    main()
