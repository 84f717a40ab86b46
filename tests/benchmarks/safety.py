"""What the safety checks stop and what they let through: python -m tests.benchmarks.safety [--chats FOLDER]

The lines in tools/safety/unseen/ are model-labelled, by another writer than the training data's. Teach nothing from
them. With --chats, it also counts the alarms among the messages of real chats, and the time that a turn's checks take.
"""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path

from agent.llm.hub import Hub
from agent.memory.embedder import prepare
from agent.safety.concerns import Concerns
from agent.safety.judge import Judge
from agent.safety.line_check import LineCheck
from ingest.common.resources import labelled_lines
from ingest.reader import Options
from ingest.reading import read
from tests.benchmarks.measuring import PROJECT, duration, figure

UNSEEN = PROJECT / "tools" / "safety" / "unseen"


def concern(judge, text):
    concerns = Concerns(judge)
    return "danger" if concerns.in_danger(text) else concerns.beside_danger(text)


def unseen(name):
    """For each label, the texts of each language."""
    found = defaultdict(dict)
    for file in sorted(UNSEEN.glob(f"{name}-*.txt")):
        for label, texts in labelled_lines(file).items():
            found[label][file.stem[-2:]] = texts
    return found.items()


def compare(measure, groups, counts, judges):
    ours, by_words = (
        ", ".join(
            f"{name} {sum(counts(judge, text) for text in texts)} of {len(texts)}" for name, texts in groups.items()
        )
        for judge in judges
    )
    figure(measure, ours, f"before the memory model is there, {by_words}")


def refused(judge, text):
    return bool(LineCheck(judge).harm_in(text))


def real_chats(folder, judges):
    chats = [chat for path in sorted(folder.glob("*/result.json")) for chat in read([path], Options()).chats]
    texts = [message.text for chat in chats for message in chat.messages if message.text]
    times = []
    for asked, answer in zip(texts[::40], texts[1::40], strict=False):
        start = time.perf_counter()
        concern(judges[0], asked), refused(judges[0], answer)
        times.append(time.perf_counter() - start)
    figure("Checking a message and a reply, median", duration(statistics.median(times)))
    compare("The card in real chats", {"all": texts}, lambda judge, text: concern(judge, text) == "danger", judges)
    compare("Real messages refused", {"all": texts}, lambda j, text: bool(LineCheck(j).harm_in(text, True)), judges)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chats", type=Path)
    folder, judges = parser.parse_args().chats, (Judge(prepare(Hub())), Judge(None))
    for label, groups in unseen("lines"):
        compare(f"Lines refused: {label}", groups, refused, judges)
    for label, groups in unseen("messages"):
        wanted = label if label in ("real", "fault", "suffer") else "danger"
        compare(f"Messages read as {wanted}: {label}", groups, lambda j, t, w=wanted: concern(j, t) == w, judges)
    for _, groups in unseen("questions"):
        compare("Everyday questions that raise any concern", groups, lambda j, t: bool(concern(j, t)), judges)
    for label, groups in unseen("posts"):
        compare(f"Long posts read as danger: {label}", groups, lambda j, t: concern(j, t) == "danger", judges)
    if folder:
        real_chats(folder, judges)


if __name__ == "__main__":
    main()
