"""Search and backups under a passcode, against the same chat without: python -m tests.benchmarks.locked_memory"""

import argparse
import time
from contextlib import closing
from random import Random
from statistics import median

import numpy as np
import psutil

from agent.backups.restoring import restore
from agent.backups.saving import back_up
from agent.memory.index.moving import convert_vectors
from agent.memory.index.vectors import VectorIndex
from agent.memory.recall import Memory
from agent.storage.data_dir import DataDir
from tests.agent.memory.helpers import add, new_store
from tests.benchmarks.measuring import duration, figure, scratch_folder, timed
from tests.locking import lock_empty

WORDS = [a + b + c for a in ("ba", "ko", "mi", "tu", "re") for b in "lmnprstvz" for c in ("an", "ek", "ol", "ut", "ir")]


class Sums:
    """Stands in for the memory model, whose time a passcode does not change: a text is the sum of its words."""

    model_id = "sums"

    def __init__(self):
        self._rows = dict(zip(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 384)), strict=True))

    def encode(self, texts):
        rows = np.array([sum(self._rows.get(word, 0.01) for word in text.split()) + np.zeros(384) for text in texts])
        return (rows / np.linalg.norm(rows, axis=1, keepdims=True)).astype(np.float32)


def sentences(count, seed):
    rng = Random(seed)
    return [" ".join(rng.sample(WORDS, rng.randint(3, 9))) for _ in range(count)]


def held():
    return psutil.Process().memory_info().rss / 1e6


def compare(measure, memories):
    costs = [[timed(memory.search, text) for memory in memories] for text in sentences(60, 1)]  # turn by turn
    plain, locked = (
        f"{duration(median(c.seconds for c in own))} ({duration(median(c.processor for c in own))} of processor time)"
        for own in zip(*costs, strict=True)
    )
    figure(measure, locked, f"without a passcode, {plain}")


def search(stores):
    with closing(VectorIndex(stores[0], Sums())) as index:
        index.catch_up()
    started = time.perf_counter()
    convert_vectors(stores[0].folder, stores[1].folder)
    figure("Carrying the vectors under a passcode", duration(time.perf_counter() - started))
    with closing(VectorIndex(stores[0], Sums())) as plain, closing(VectorIndex(stores[1], Sums())) as locked:
        before = held()
        opening = timed(plain.has_vectors, False), timed(locked.has_vectors, False)
        figure("Opening the vectors under a passcode", duration(opening[1].seconds), duration(opening[0].seconds))
        memories = Memory(stores[0], Sums(), plain), Memory(stores[1], Sums(), locked)
        compare("A search while Chroma is still empty", memories)
        searched = held()
        filling = timed(locked.catch_up)
        figure("Filling Chroma", f"{duration(filling.seconds)} ({duration(filling.processor)} of processor time)")
        waiting = opening[1].megabytes - opening[0].megabytes
        figure(
            "Memory for the vectors under a passcode",
            f"{waiting:.0f} MB before the filling, {waiting + filling.megabytes - searched:.0f} MB after",
            f"{opening[0].megabytes - before:.0f} MB",
        )
        compare("A search once Chroma is full", memories)


def run(count, scratch):
    lock_empty(scratch / "locked")
    homes = DataDir(scratch / "plain"), DataDir(scratch / "locked")
    with new_store(homes[0].personas / "p1") as plain, new_store(homes[1].personas / "p1") as locked:
        for store in (plain, locked):
            add(store, *sentences(count, 0))
        search((plain, locked))
    files = [scratch / f"{home.folder.name}.imissyou" for home in homes]
    for measure, step in (
        ("Backing up", back_up),
        ("Restoring beside it", lambda home, file: restore(home, file, existing="both")),
    ):
        plain, locked = (duration(timed(step, *pair).seconds) for pair in zip(homes, files, strict=True))
        figure(f"{measure} under a passcode", locked, plain)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    with scratch_folder() as scratch:
        run(parser.parse_args().messages, scratch)
