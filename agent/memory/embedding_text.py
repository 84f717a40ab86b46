"""Chooses what of a message is embedded, and embeds it in steps short enough to yield to a reply."""

import time
from collections.abc import Callable, Sequence

from agent.language.words import content_words
from agent.memory.embedding import Embedder, Vectors
from ingest.message import Message

TEXT_VERSION = 1  # an index built under another is rebuilt

_DESCRIBING = ("transcript", "title", "performer", "address")
_STEP_SECONDS = 0.1
_SHORT = 24  # characters; longer texts hardly ever repeat
_CACHED = 10_000


def embedding_text(message: Message) -> str:
    """Returns the message without its stop words, which has two fifths fewer tokens and is as easily found."""
    names = (*_DESCRIBING, "file") if message.type == "file" else _DESCRIBING  # other media have made-up file names
    return without_stop_words(
        " ".join([message.text, *(str(message.extra[name]) for name in names if name in message.extra)])
    )


def without_stop_words(text: str) -> str:
    return " ".join(piece for piece in text.split() if content_words(piece))


class BatchEncoder:
    """Embeds each short text once, and learns how much this computer does in a step."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._known: dict[str, Vectors] = {}
        self._step_bytes = 600.0  # bytes follow tokens more evenly across scripts than characters do

    def encode(self, texts: Sequence[str], tick: Callable[[], None]) -> list[Vectors]:
        vectors = {text: self._known[text] for text in texts if text in self._known}
        waiting = sorted(set(texts) - set(vectors), key=lambda text: (len(text), text))
        while waiting:
            tick()
            step, size = [], 0
            while waiting and size < self._step_bytes:
                step.append(waiting.pop())
                size += len(step[-1].encode(errors="ignore")) + 8
            started = time.perf_counter()
            vectors.update(zip(step, self._embedder.encode(step), strict=True))
            fitting = size * _STEP_SECONDS / max(time.perf_counter() - started, 0.001)
            self._step_bytes = (self._step_bytes + fitting) / 2
        if len(self._known) < _CACHED:
            self._known |= {text: vector.copy() for text, vector in vectors.items() if len(text) <= _SHORT}
        return [vectors[text] for text in texts]
