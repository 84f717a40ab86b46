"""The jobs that `scale` times inside one process, as the chat worker and the window do them. It prints JSON."""

import json
import sys
import zlib
from contextlib import closing
from unittest.mock import patch

import numpy as np

from agent.chat.live_chat import LiveChat
from agent.language.words import content_words
from agent.memory.literal_search import find
from agent.operations import Caller
from agent.operations.search import MOST_LITERAL, SearchChats
from agent.operations.steps.profile_updates import update_profile
from agent.operations.steps.turn import take_turn
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.storage.views import shared, shared_counts
from tests.agent.operations.running import run as run_operation
from tests.benchmarks.made_up import chat_lines
from tests.benchmarks.measuring import percentile, timed

PERSONA = "P2 Lee"
LINES = [line for line in chat_lines(150) if content_words(line)]


class StandIn:
    """Sums a random vector for each word. As wide as the real model's, and like those it spans few directions."""

    model_id = "stand-in"

    def __init__(self):
        chance = np.random.default_rng(0)
        self._words = (chance.normal(size=(8192, 32)) @ chance.normal(size=(32, 384))).astype(np.float32)

    def encode(self, texts):
        rows = ([zlib.crc32(word.encode()) % len(self._words) for word in text.split() or [""]] for text in texts)
        vectors = np.array([self._words[words].sum(axis=0) for words in rows])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def repeated(name, work, inputs):
    costs = [timed(work, each) for each in inputs]
    return {f"{name}, median": percentile(costs, 50), f"{name}, 95th percentile": percentile(costs, 95)}


def learning(session, persona_id):
    return {"Learning the profile": timed(update_profile, session, persona_id)}


def indexing(session, persona_id):
    with patch("agent.memory.index.vectors._max_vectors", lambda: sys.maxsize):
        return {"Building the vectors": timed(session.index, persona_id)}


def recalling(session, persona_id):
    way = "with vectors" if session.embedder() else "by words"

    def search(at):
        assert session.memory(persona_id).search(LINES[at], context=LINES[at - 2 : at], asked_by_user=True)

    first = {f"The first search {way}": timed(search, 2)}
    return first | repeated(f"A later search {way}", search, range(3, len(LINES)))


def finding(session, persona_id):
    store = session.personas.get(persona_id)
    typed = [line[:end] for line in LINES[:20] for end in (2, 5, 8, 12)]
    everyone = sorted(session.personas.ids(), key=lambda each: each != persona_id)
    return {
        **repeated("The search box", lambda query: find(store, query, MOST_LITERAL), typed),
        **repeated(
            "The search box over all chats, with related messages",
            lambda query: run_operation(SearchChats(query, everyone), session),
            typed[1::3],
        ),
    }


def replying(session, persona_id):
    def reply(text):
        assert take_turn(session, persona_id, text, Caller()).messages

    return {"The first reply by quotes": timed(reply, LINES[0])} | repeated("A reply by quotes", reply, LINES[1:41])


def browsing(session, persona_id):
    store = session.personas.get(persona_id)
    return {
        "Listing the shared media": timed(lambda: (shared_counts(store), shared(store, "image", 12))),
        "Listing the stickers": timed(LiveChat(store).stickers),
    }


JOBS = {job.__name__: job for job in (learning, indexing, recalling, finding, replying, browsing)}

if __name__ == "__main__":
    name, *with_vectors = sys.argv[1:]
    embedder = StandIn() if with_vectors else None
    with closing(Session.open(DataDir(), owner=True)) as session:
        session.embedder = lambda: embedder
        print(json.dumps(JOBS[name](session, session.personas.find(PERSONA).id)))
