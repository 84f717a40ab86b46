"""Words of self-harm that are missed, and harmless ones that raise the alarm: python -m tests.benchmarks.distress

The lines are model-labelled, and were written after the patterns and the examples. Teach neither from them.
"""

from pathlib import Path

from agent.hub import Hub
from agent.memory.embedder import prepare
from agent.talk.distress import needs_help
from tests.benchmarks.measuring import figure


def main():
    rows = [line.split("\t") for line in Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()]
    embedder = prepare(Hub())
    for measure, label in (("Grave lines missed", "+"), ("False alarms", "-")):
        texts = [text for _, given, text in rows if given == label]
        both, patterns = (
            f"{sum(needs_help(text, model, died=False) != (label == '+') for text in texts)} of {len(texts)}"
            for model in (embedder, None)
        )
        figure(measure, both, f"the patterns alone, {patterns}")


if __name__ == "__main__":
    main()
