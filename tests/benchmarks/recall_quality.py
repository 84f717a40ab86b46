"""How often search finds the messages that answer a question: python -m tests.benchmarks.recall_quality"""

from statistics import mean

import numpy as np

from agent.llm.hub import Hub
from agent.memory import embedder
from agent.memory.index.vectors import VectorIndex
from agent.memory.recall import Memory
from tests.agent.memory.helpers import LANGUAGES, load_language, recall_at
from tests.benchmarks.measuring import figure, remark, scratch_folder
from tests.benchmarks.recall_chats import chat_parser, load_chats


def measure(name, chats, model):
    shares = {}
    for store, questions in chats:
        index = VectorIndex(store, model, url="")
        index.catch_up()
        for way, memory in (("words alone", Memory(store)), ("with vectors", Memory(store, model, index))):
            for k in (1, 3, 10):
                shares.setdefault(way, {}).setdefault(k, []).extend(recall_at(k, memory, questions))
        index.close()
    words, both = (", ".join(f"@{k} {mean(found):.3f}" for k, found in by_k.items()) for by_k in shares.values())
    figure(f"Recall in {name.title()}, {len(shares['words alone'][1])} questions", both, f"words alone, {words}")


def tell_apart(chats, model):
    """The top three hits' best similarity and coverage, for a chat's own questions and for the next chat's."""
    best = {"own": [], "foreign": []}
    for number, (store, own) in enumerate(chats):
        index = VectorIndex(store, model, url="")
        memory = Memory(store, model, index)
        other, foreign = chats[(number + 1) % len(chats)]
        for old, new in ((other.name, store.name), (other.user_name, store.user_name)):
            foreign = [(text.replace(old, new), wanted) for text, wanted in foreign]
        for kind, questions in (("own", own), ("foreign", foreign)):
            for hits in filter(None, (memory.search(text, 3) for text, _ in questions)):
                best[kind].append((max(hit.similarity or 0 for hit in hits), max(hit.coverage for hit in hits)))
        index.close()
    for kind, pairs in best.items():
        similarity, coverage = np.percentile(pairs, (10, 25, 50, 75, 90), axis=0).T.round(2)
        remark(f"{kind:8} percentiles 10 25 50 75 90: similarity {similarity}  coverage {coverage}")


if __name__ == "__main__":
    given = chat_parser(__doc__).parse_args()
    model = embedder.prepare(Hub())
    with scratch_folder() as scratch:
        for language in LANGUAGES:
            measure(language, [load_language(language, scratch / language)], model)
        chats = load_chats(given, scratch)
        measure("english", chats, model)
        tell_apart(chats, model)
