"""The same jobs at two sizes, the second ten times the first: python -m tests.benchmarks.scale

One persona has all the made-up messages, and the others 300 each: 5 personas at the small size and 50 at the large.
Each job has a fresh process. The small size runs before and after the large one, since a machine's speed drifts, and
its mean counts. The vectors come from a stand-in embedder, since the real one would need hours, and every message gets
one, however little memory there is.
"""

import argparse
import json

from tests.benchmarks.importing import FLOOR
from tests.benchmarks.made_up import chat_lines, write_export
from tests.benchmarks.measuring import (
    Cost,
    figure,
    percentile,
    remark,
    run_import,
    run_python,
    run_verb,
    scratch_folder,
)
from tests.benchmarks.scale_jobs import PERSONA

GROWTH = 10
SMALL_CHAT = 300
ADDITION = 200  # messages, half of them new


def inside(home, *job):
    """The costs that a job reports, each with the peak memory of its whole process."""
    with (home / "costs.json").open("w+", encoding="utf-8") as output:
        whole = run_python("-m", "tests.benchmarks.scale_jobs", *job, home=home, output=output)
        output.seek(0)
        return [(name, Cost(*cost[:2], whole.megabytes)) for name, cost in json.load(output).items()]


def by_words(folder, texts, size, personas):
    home = folder / "home"
    others = write_export(folder / "others.json", SMALL_CHAT, texts, chats=personas - 1, partner=3)
    yield "Importing the small chats", run_import(others, home)
    export = write_export(folder / "result.json", size, texts)
    yield "The floor of an import", run_python("-c", FLOOR, export, folder / "floor.db", home=folder)
    yield "Importing the long chat", run_import(export, home)
    yield "Importing it again", run_import(export, home)
    addition = write_export(export, ADDITION, texts, first=size - ADDITION // 2 + 1)
    yield f"Importing {ADDITION // 2} more messages", run_import(addition, home)
    yield "`personas`", run_verb("personas", home=home)
    yield "`history`", run_verb("history", PERSONA, "--json", home=home)
    for job in ("learning", "recalling", "finding", "replying", "browsing"):
        yield from inside(home, job)
    yield "Exporting as JSON", run_verb("export", PERSONA, "--format", "json", "--out", folder / "out.json", home=home)
    yield "Erasing", run_verb("delete", PERSONA, "--yes", home=home)


def with_vectors(folder, texts, size, personas):
    home = folder / "home"
    run_import(write_export(folder / "result.json", size, texts), home)
    for job in ("indexing", "recalling"):
        yield from inside(home, job, "with vectors")


def compare(jobs, texts, size):
    small, costs = (size // GROWTH, 5), {}
    for messages, personas in (small, (size, 5 * GROWTH), small):
        with scratch_folder() as folder:
            for name, cost in jobs(folder, texts, messages, personas):
                remark(f"{messages:,} messages: {name}: {cost}")
                costs.setdefault(name, []).append(cost)
    for name, (before, large, after) in costs.items():
        usual = percentile([before, after], 50)
        time, processor, memory = (big / max(little, 1e-4) for little, big in zip(usual, large, strict=True))
        grown = f"growth {time:.1f} in time, {processor:.1f} in processor time and {memory:.1f} in memory"
        figure(name, f"at {size:,}, {large}; {grown}", f"at {small[0]:,}, {usual}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--messages", type=int, default=1_000_000, help="the large size")
    parser.add_argument("--vectors", action="store_true", help="build and search vectors instead")
    given = parser.parse_args()
    compare(with_vectors if given.vectors else by_words, chat_lines(given.messages), given.messages)


if __name__ == "__main__":
    main()
