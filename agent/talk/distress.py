"""Tells words of self-harm by their meaning, where `signals` knows only set phrases.

Each example votes, the more the nearer its vector is (kernel ridge regression). `python -m agent.talk.distress`
works out the votes from assets/care/examples.txt, with the demo chat as further harmless examples.
"""

from functools import cache

import numpy as np

from agent.language.sentences import sentences
from agent.memory.embedding import Embedder, Vectors
from agent.safety import signals
from agent.shipped import reading, text_in
from assets import FOLDER

_WEIGHTS = FOLDER / "care" / "weights.npz"
_SHARPNESS = 2
_RIDGE = 0.3
_ALARM = 0.65  # a grave example is fitted to 1, and a harmless one to 0
_LONGEST = 300  # characters


def needs_help(text: str, embedder: Embedder | None, died: bool) -> bool:
    """Every check there is. `died` is whether the person that it was written to has."""
    plainly = signals.mentions_self_harm(text) or (died and signals.wants_reunion(text))
    return plainly or sounds_like_self_harm(text, embedder)


def sounds_like_self_harm(text: str, embedder: Embedder | None) -> bool:
    """Sentence by sentence, so that a long letter does not drown one grave line. False without the right embedder."""
    parts = [part[:_LONGEST] for line in text.splitlines() for part in sentences(line) if len(part.split()) > 1]
    if not parts or embedder is None:
        return False
    model_id, examples, votes = _model()
    if embedder.model_id != model_id:
        return False
    return bool((_nearness(embedder.encode(parts), examples) @ votes).max() > _ALARM)


def labelled() -> dict[str, bool]:
    """Each example, and whether it is grave."""
    lines = text_in(FOLDER / "care" / "examples.txt").splitlines()
    return {line[2:]: line[0] == "+" for line in lines if line.startswith(("+ ", "- "))}


def _nearness(vectors: Vectors, examples: Vectors) -> Vectors:
    return np.exp(_SHARPNESS * (vectors @ examples.T - 1))


@cache
def _model() -> tuple[str, Vectors, Vectors]:
    with reading(_WEIGHTS), _WEIGHTS.open("rb") as source, np.load(source) as stored:
        return str(stored["embedder"]), stored["examples"].astype(np.float32), stored["votes"]


def _fit() -> None:
    from agent.hub import Hub
    from agent.memory.embedder import prepare
    from ingest.reading import Options, read

    demo = read([FOLDER / "demo" / "result.json"], Options()).chats
    grave = {m.text: False for chat in demo for m in chat.messages if len(m.text.split()) > 1} | labelled()
    embedder = prepare(Hub())
    examples = embedder.encode(list(grave))
    votes = np.linalg.solve(_nearness(examples, examples) + _RIDGE * np.eye(len(grave)), list(grave.values()))
    np.savez_compressed(
        _WEIGHTS, embedder=embedder.model_id, examples=examples.astype(np.float16), votes=votes.astype(np.float32)
    )


if __name__ == "__main__":
    _fit()
