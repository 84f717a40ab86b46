"""How long one search takes in a long chat: python -m tests.benchmarks.recall_speed"""

from functools import partial

import numpy as np
import psutil

from agent.llm.hub import Hub
from agent.memory import embedder
from agent.memory.index.vectors import VectorIndex
from agent.memory.literal_search import find
from agent.memory.recall import Memory
from tests.benchmarks.measuring import duration, figure, percentile, scratch_folder, timed
from tests.benchmarks.recall_chats import chat_parser, load_chats, long_chat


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


def times(search, queries):
    first, *later = (timed(search, query) for query in queries)
    median, high = (duration(percentile(later, share).seconds) for share in (50, 95))
    return f"first {duration(first.seconds)}, median {median}, 95th percentile {high}"


def run(chats, size, scratch):
    model = embedder.prepare(Hub())
    store = long_chat(chats, size, scratch / "long")
    questions = [text for _, asked in chats for text, _ in asked]
    lines = [message.text for chat, _ in chats for message in chat.messages.real(60) if message.text]
    figure(f"A question to {size:,} messages, by words", times(Memory(store).search, questions))
    figure("The search box", times(partial(find, store), [question.split()[-1][:5] for question in questions]))

    filling = VectorIndex(store, Jittered(model), url="")
    filling.catch_up()
    filling.close()
    index = VectorIndex(store, model, url="")
    memory = Memory(store, model, index)
    ours = times(memory.search, questions)
    nearest = times(lambda text: index.nearest(model.encode([text])[0], 10, False), questions)
    figure("A question, with vectors", ours, f"the nearest ten vectors, {nearest}")

    def in_context(at):
        memory.search(lines[at], context=lines[at - 2 : at], asked_by_user=True)

    figure("A chat line after two others", times(in_context, range(2, len(lines))))
    figure("Catching up with nothing new", times(lambda _: index.catch_up(), range(50)))
    figure("Memory of this process", f"{psutil.Process().memory_info().rss / 1e6:.0f} MB")
    index.close()


if __name__ == "__main__":
    given = chat_parser(__doc__, lengthened=True).parse_args()
    with scratch_folder() as scratch:
        run(load_chats(given, scratch), given.messages, scratch)
