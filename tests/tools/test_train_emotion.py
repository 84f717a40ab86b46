import json

import numpy as np

from agent.profile.emotion_model import CLASSES, LABELS, EmotionModel
from tools.emotion_data import f1_scores, read_rows, single_labels
from tools.train_emotion import save, train


def test_labels_fold_and_mild_ones_keep_a_class_of_their_own(tmp_path):
    (tmp_path / "emotions.txt").write_text("love\napproval\ngrief\nneutral")
    (tmp_path / "ekman_mapping.json").write_text(json.dumps({"joy": ["love", "approval"], "sadness": ["grief"]}))
    (tmp_path / "dev.tsv").write_text('"yes, darling\t0,1\ta\nmixed\t0,2\tb\nplain\t3\tc\n')
    texts, targets = read_rows(tmp_path, "dev")
    rows, labels = single_labels(targets)
    assert texts[0] == '"yes, darling'
    assert targets[0, 0] == targets[0, len(LABELS)] == 0.5
    assert (rows.tolist(), [LABELS[index] for index in labels]) == ([0, 2], ["joy", "neutral"])


def test_f1_of_a_known_table():
    assert f1_scores(np.array([0, 0, 1, 1]), np.array([0, 1, 1, 1]))[:3].tolist() == [2 / 3, 0.8, 0]


def test_training_learns_both_vectors_and_words_and_survives_saving(tmp_path):
    truth = np.arange(1400) % len(LABELS)
    targets = np.eye(len(CLASSES), dtype=np.float32)[truth]
    vectors = targets + np.random.default_rng(0).normal(0, 0.1, targets.shape).astype(np.float32)
    save(train([f"such {LABELS[index]}" for index in truth], vectors, targets, epochs=6), tmp_path / "weights.npz")
    model = EmotionModel.load(tmp_path / "weights.npz")
    assert (model.from_vectors(vectors).argmax(axis=1) == truth).mean() > 0.95
    assert CLASSES[model.from_words("such fear").argmax()] == "fear"
