"""Chats and a fake embedder for the memory tests and benchmarks."""

import zlib
from pathlib import Path

import numpy as np

from agent.language.words import content_words
from agent.storage.keys import NAME, USER_NAME
from agent.storage.store import PersonaStore
from ingest.message import Message

CHATS = Path(__file__).with_name("chats")
LANGUAGES = ("russian", "persian", "chinese")


class FakeEmbedder:
    """Texts are close when they share stems, or words that it knows to mean the same."""

    def __init__(self, model_id="fake", synonyms=None):
        self.model_id = model_id
        self.seen = []
        self._synonyms = synonyms or {}

    def encode(self, texts):
        self.seen += texts
        vectors = np.zeros((len(texts), 64), np.float32)
        for row, text in enumerate(texts):
            for word in content_words(text) or [""]:
                seed = zlib.crc32(self._synonyms.get(word, word).encode())
                vectors[row] += np.random.default_rng(seed).normal(size=64)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def nearest(index, text, count=1, simulated=False):
    return list(index.nearest(FakeEmbedder().encode([text])[0], count, simulated))


def new_store(folder, name="Nora Vale", user_name="Tom"):
    folder.mkdir(parents=True, exist_ok=True)
    store = PersonaStore(folder.name, folder)
    store.state[NAME] = name
    store.state[USER_NAME] = user_name
    return store


def said(text, mine=False, at="2023-06-01 12:00:00", kind="text", **extra):
    return Message("", "Tom" if mine else "Nora Vale", mine, text, at, kind, extra)


def add(store, *messages, position=None):
    """Adds real messages, given as such or as text, at the end or from a position on."""
    messages = [said(message) if isinstance(message, str) else message for message in messages]
    count = store.outline.version().key
    for number, message in enumerate(messages, count):
        message.id = message.id or f"msg_{number}"
    start = count * 10 if position is None else position
    return store.messages.by_keys(store.messages.insert(messages, range(start, start + len(messages))))


def small_talk(count, at="2023-06-01 12:00:00"):
    return [said(f"chatter {number}", mine=number % 2 == 0, at=at) for number in range(count)]


def load_language(language, folder):
    """The store of one of the chats, and its questions, each with the ids of the messages that answer it."""
    messages, questions, names, at = [], [], [], None
    for line in (CHATS / f"{language}.txt").read_text("utf-8").splitlines():
        text, _, label = line[2:].partition(" | ")
        if line[0] == "=":
            names = [text, label]
        elif line[0] == "@":
            at = f"{text}:00"
        elif line[0] in "<>":
            messages.append(Message(label, names[line[0] == ">"], line[0] == ">", text, at))
        elif line[0] == "?":
            questions.append((text, set(label.split())))
    store = new_store(folder, *names)
    add(store, *messages)
    return store, questions


def recall_at(k, memory, questions):
    """Each question's share of its answers among the first `k` hits."""
    return [
        len(wanted & {hit.message.id for hit in memory.search(text, k)}) / len(wanted) for text, wanted in questions
    ]
