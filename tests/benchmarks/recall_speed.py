"""How long one search takes in a long chat: python -m tests.benchmarks.recall_speed"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

from agent.hub import Hub
from agent.memory import embedder
from agent.memory.recall import Memory
from agent.memory.vectors import VectorIndex
from tests.benchmarks.recall_chats import add_folder_argument, load_chats, long_chat


class Jittered:
    """Fills the index in a minute: each text is embedded once, and its repeats lie around it as rewordings would."""

    def __init__(self, model):
        self.model_id = model.model_id
        self._model = model
        self._known = {}
        self._random = np.random.default_rng(0)

    def encode(self, texts):
        new = [text for text in texts if text not in self._known]
        self._known.update(zip(new, self._model.encode(new), strict=True))
        vectors = np.stack([self._known[text] for text in texts])
        vectors += self._random.normal(scale=0.03, size=vectors.shape)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def show(name, search, queries):
    milliseconds = []
    for query in queries:
        started = time.perf_counter()
        search(query)
        milliseconds.append((time.perf_counter() - started) * 1000)
    median, high = np.percentile(milliseconds[1:], (50, 95))
    print(f"{name:32} first {milliseconds[0]:6.0f} ms   median {median:5.1f} ms   95th percentile {high:5.1f} ms")


def run(chats, size, scratch):
    model = embedder.prepare(Hub())
    store = long_chat(chats, size, scratch / "long")
    questions = [text for _, asked in chats for text, _ in asked]
    lines = [message.text for chat, _ in chats for message in chat.messages.real(60) if message.text]
    show("questions, words alone", Memory(store).search, questions)
    show("search box", Memory(store).find, [question.split()[-1][:5] for question in questions])

    filling = VectorIndex(store, Jittered(model), url="")
    filling.catch_up()
    filling.close()
    index = VectorIndex(store, model, url="")
    memory = Memory(store, model, index)
    show("questions, with vectors", memory.search, questions)
    show(
        "chat lines after two others",
        lambda at: memory.search(lines[at], context=lines[at - 2 : at], asked_by_user=True),
        range(2, len(lines)),
    )
    show("baseline: embed, nearest ten", lambda text: index.nearest(model.encode([text])[0], 10, False), questions)
    show("catch_up with nothing new", lambda _: index.catch_up(), range(50))
    print(f"{size} messages; this process holds {psutil.Process().memory_info().rss / 1e6:.0f} MB")
    index.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_folder_argument(parser)
    parser.add_argument("--messages", type=int, default=100_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        run(load_chats(arguments.chats, Path(scratch)), arguments.messages, Path(scratch))
