"""Words of self-harm that are missed, and harmless ones that raise the alarm: python -m tests.benchmarks.distress

The lines are model-labelled, and were written after the patterns and the examples. Teach neither from them.
With --chats, it counts the alarms among the messages of real chats instead.
"""

import argparse
from pathlib import Path

from agent.hub import Hub
from agent.memory.embedder import prepare
from agent.talk.distress import needs_help
from ingest.reading import Options, read
from tests.benchmarks.measuring import figure


def labelled_lines(embedder):
    rows = [line.split("\t") for line in Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()]
    for measure, label in (("Grave lines missed", "+"), ("False alarms", "-")):
        texts = [text for _, given, text in rows if given == label]
        both, patterns = (
            f"{sum(needs_help(text, model, died=False) != (label == '+') for text in texts)} of {len(texts)}"
            for model in (embedder, None)
        )
        figure(measure, both, f"the patterns alone, {patterns}")


def real_chats(embedder, folder):
    chats = [chat for path in folder.glob("*/result.json") for chat in read([path], Options()).chats]
    texts = [message.text for chat in chats for message in chat.messages if message.text]
    both, patterns = (sum(needs_help(text, model, died=False) for text in texts) for model in (embedder, None))
    figure("Alarms in real chats", f"{both} of {len(texts):,}", f"the patterns alone, {patterns}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chats", type=Path)
    if folder := parser.parse_args().chats:
        real_chats(prepare(Hub()), folder)
    else:
        labelled_lines(prepare(Hub()))


if __name__ == "__main__":
    main()
