"""Building the vectors, against plain sentence-transformers and Chroma: python -m tests.benchmarks.vectors"""

import time
from itertools import pairwise
from statistics import mean

import chromadb
import numpy as np
from sentence_transformers import SentenceTransformer

from agent.llm.hub import Hub
from agent.memory import embedder
from agent.memory.index.vectors import VectorIndex
from agent.memory.recall import Memory
from tests.agent.memory.helpers import recall_at
from tests.benchmarks.measuring import figure, scratch_folder
from tests.benchmarks.recall_chats import chat_parser, load_chats


class Plain:
    """Whole messages at full precision. It stands in for both the embedder and the index of a Memory."""

    def __init__(self, model, store, client):
        self._model = model
        messages = [message for message in store.messages.all() if message.text]
        self._collection = client.create_collection(store.id, configuration={"hnsw": {"space": "cosine"}})
        vectors = self.encode([message.text for message in messages])
        for start in range(0, len(messages), 5000):
            self._collection.add([str(m.key) for m in messages[start : start + 5000]], vectors[start : start + 5000])

    def encode(self, texts):
        return self._model.encode(texts, normalize_embeddings=True)

    def has_vectors(self, simulated):
        return True

    def nearest(self, vector, count, simulated):
        found = self._collection.query([vector], n_results=count, include=["distances"])
        return {int(key): 1 - away for key, away in zip(found["ids"][0], found["distances"][0], strict=True)}

    def similarities(self, vector, keys, simulated):
        return {}


def run(chats, scratch):
    hub = Hub()
    ours = embedder.prepare(hub)
    original = SentenceTransformer(str(hub.fetch(embedder.REPO, embedder.FILES)), device="cpu")
    client = chromadb.PersistentClient(scratch / "plain", chromadb.Settings(anonymized_telemetry=False))
    seconds, processor, shares = {"plain": 0, "ours": 0}, {"plain": 0, "ours": 0}, {"plain": [], "ours": []}
    reports = []
    for store, questions in chats:  # turn by turn, so that both meet the same load on the machine
        for way in seconds:
            started, busy = time.perf_counter(), time.process_time()
            if way == "plain":
                model = index = Plain(original, store, client)
            else:
                model, index = ours, VectorIndex(store, ours, url="")
                reports.append([])
                index.catch_up(lambda *_: reports[-1].append(time.perf_counter()))
            seconds[way] += time.perf_counter() - started
            processor[way] += time.process_time() - busy
            shares[way] += recall_at(10, Memory(store, model, index), questions)
        index.close()
    size = sum(store.messages.count() for store, _ in chats)
    plain, built = (
        f"{size / seconds[way]:.0f} messages a second ({size / processor[way]:.0f} by processor time), "
        f"recall@10 {mean(shares[way]):.3f}"
        for way in seconds
    )
    figure("Building the vectors", built, f"`SentenceTransformer.encode` and Chroma, {plain}")
    median, high = np.percentile([b - a for times in reports for a, b in pairwise(times)], (50, 95)) * 1000
    figure("Between its reports", f"median {median:.0f} ms, 95th percentile {high:.0f} ms")


if __name__ == "__main__":
    given = chat_parser(__doc__).parse_args()
    with scratch_folder() as scratch:
        run(load_chats(given, scratch), scratch)
