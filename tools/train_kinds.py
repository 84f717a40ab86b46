"""Trains the classifier of message kinds on tools/kinds/, and prints how it does on lines that it has not seen.

python -m tools.train_kinds
"""

from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from agent.llm.hub import Hub
from agent.memory.embedder import prepare
from agent.profile.emotion import EmotionReader
from agent.replies.read.kinds import WEIGHTS, features, terms_of
from ingest.common.resources import labelled_lines

DATA = Path(__file__).with_name("kinds")


def main() -> None:
    files = {file.stem: labelled_lines(file) for file in sorted(DATA.glob("*.txt"))}
    rows = [(text, kind, name[:2]) for name, lines in files.items() for kind in lines for text in lines[kind]]
    texts, kinds, languages = (list(column) for column in zip(*rows, strict=True))
    counts = Counter(term for text in texts for term in terms_of(text))
    vocabulary = {term: row for row, term in enumerate(sorted(term for term in counts if counts[term] > 1))}
    embedder, feelings = prepare(Hub()), EmotionReader(None).read(texts)
    heads = {}
    for name, vectors in (("words", None), ("meaning", embedder.encode(texts))):
        table, model = features(vocabulary, texts, feelings, vectors), LogisticRegression(C=4, max_iter=1000)
        right = cross_val_predict(model, table, kinds, cv=StratifiedKFold(5, shuffle=True, random_state=0)) == kinds
        shares = (f"{code} {right[np.array(languages) == code].mean():.2f}" for code in sorted(set(languages)))
        print(f"By {name}, right: {', '.join(shares)}")
        model.fit(table, kinds)
        heads[f"by_{name}"] = np.vstack([model.coef_.T, model.intercept_]).astype(np.float16)
    classes = model.classes_.tolist()
    np.savez_compressed(WEIGHTS, kinds=classes, embedder=embedder.model_id, vocabulary=list(vocabulary), **heads)


if __name__ == "__main__":
    main()
