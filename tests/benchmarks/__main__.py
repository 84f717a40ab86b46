"""Runs the benchmarks one after another, each in a fresh process, and prints one Markdown table.

python -m tests.benchmarks [NAME...] [--small] [--chats FOLDER] [--goemotions FOLDER] > table.md

Each line "Measure: result" or "Measure: result; baseline: result" that a benchmark prints becomes a row.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.measuring import BASELINE, PROJECT, SHARED, remark


class Benchmark(NamedTuple):
    command: str  # a module and its arguments, where {chats}, {export} and {goemotions} stand for the data
    small: str = ""  # further arguments for --small
    display: bool = False


BENCHMARKS = {
    "importing": Benchmark("importing", "--messages 2000"),
    "importing_huge": Benchmark("importing --huge", "--messages 2000"),
    "sources": Benchmark("sources", "--messages 200"),
    "recall_quality": Benchmark("recall_quality {chats}", "--most 1"),
    "recall_speed": Benchmark("recall_speed {chats}", "--most 1 --messages 2000"),
    "vectors": Benchmark("vectors {chats}", "--most 1"),
    "inner_life": Benchmark("inner_life {chats}", "--most 1 --messages 2000"),
    "emotion": Benchmark("emotion {goemotions}", "--rows 300"),
    "safety": Benchmark("safety"),
    "safety_in_chats": Benchmark("safety --chats {chats}"),
    "keepsakes": Benchmark("keepsakes"),
    "masking": Benchmark("masking {chats}"),
    "screenshots": Benchmark("screenshots", "--cases 1"),
    "builtin_model": Benchmark("builtin_model", "--lines 2"),
    "engine": Benchmark("engine {export}", "--turns 1 --tokens 32 --rounds 1"),
    "truthfulness": Benchmark("truthfulness", "--questions 3"),
    "talking": Benchmark("talking {chats}", "--turns 1"),
    "replying": Benchmark("replying {export}", "--messages 1000 --turns 1"),
    "long_message": Benchmark("long_message", "--messages 200 --kilobytes 10"),
    "book": Benchmark("book", "--messages 500"),
    "first_reply": Benchmark("first_reply {export}", display=True),
    "training": Benchmark("training {export}", "--minutes 1"),
    "scrolling": Benchmark("scrolling", "--messages 2000", display=True),
    "window": Benchmark("window", "--messages 2000", display=True),
    "window_texts": Benchmark("window --texts", "--messages 2000", display=True),
    "window_large": Benchmark("window --messages 1000000 --personas 50", "--messages 2000", display=True),
    "passcode": Benchmark("passcode", "--messages 2000", display=True),
    "locked_media": Benchmark("locked_media", "--messages 2000", display=True),
    "locked_memory": Benchmark("locked_memory", "--messages 2000"),
    "lock_screen": Benchmark("lock_screen", "--messages 2000", display=True),
    "leaks": Benchmark("leaks", display=True),
    "speech": Benchmark("speech", "openai/whisper-tiny"),
    "scale": Benchmark("scale", "--messages 5000"),
    "scale_vectors": Benchmark("scale --vectors", "--messages 3000"),
}
_MISSING = {
    "chats": "it needs real chats; name their folder with --chats",
    "export": "it needs a real chat; name it with --export, or a folder with --chats",
    "goemotions": "it needs GoEmotions; name its folder with --goemotions",
}


class SkippedError(Exception):
    """Says why."""


def available(given):
    """The data that is there, by the names that the commands use."""
    exports = [path.with_name("result.json") for path in sorted(given.chats.glob("*/questions.json"))]
    found = {
        "chats": given.chats if exports else None,
        "export": given.export or next(iter(exports), None),
        "goemotions": given.goemotions if (given.goemotions / "dev.tsv").is_file() else None,
    }
    return {name: path.absolute() for name, path in found.items() if path and path.exists()}


@contextmanager
def display():
    """The environment of a process that opens windows."""
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        yield os.environ
        return
    if not shutil.which("Xvfb"):
        raise SkippedError("it needs a display; install Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (number := server.stdout.readline().strip()):
                raise SkippedError("Xvfb did not start")
            yield os.environ | {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def run(benchmark, data, small):
    """Yields the lines that it prints."""
    try:
        words = [word.format(**data) for word in f"{benchmark.command} {benchmark.small * small}".split()]
    except KeyError as error:
        raise SkippedError(_MISSING[error.args[0]]) from None
    command = [sys.executable, "-u", "-m", f"tests.benchmarks.{words[0]}", *words[1:]]
    with ExitStack() as stack:
        environment = {**(stack.enter_context(display()) if benchmark.display else os.environ), "PYTHONUTF8": "1"}
        child = subprocess.Popen(command, cwd=PROJECT, env=environment, stdout=subprocess.PIPE, encoding="utf-8")
        with child:
            yield from filter(None, map(str.strip, child.stdout))
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)


def cells(line):
    """Measure, result and baseline. The measure ends where the figures are set apart, else at the first colon."""
    measure, *result = re.split(r"\s+(?=median \s)|\s{2,}" if "  " in line else ": ", line, maxsplit=1)
    ours, _, baseline = " ".join("".join(result).split()).partition(BASELINE)
    return measure.removesuffix(":"), ours, baseline


def table(benchmarks, data, small):
    """Returns the rows, and whether any benchmark failed."""
    rows, failed = [], False
    for name, benchmark in benchmarks.items():
        remark(f"== {name}")
        try:
            for line in run(benchmark, data, small):
                remark(line)
                rows.append((name, *cells(line)))
        except SkippedError as reason:
            rows.append((name, "Skipped", str(reason), ""))
        except subprocess.CalledProcessError as error:
            rows.append((name, "Failed", f"it ended with status {error.returncode}", ""))
            failed = True
    return rows, failed


def markdown(rows):
    lines = [("Benchmark", "Measure", "Result", "Baseline"), ("---",) * 4, *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(BENCHMARKS)}")
    parser.add_argument("--small", action="store_true", help="only see that each runs; the figures mean little")
    parser.add_argument("--chats", type=Path, default=SHARED / "chats", help="folders with result.json, questions.json")
    parser.add_argument("--export", type=Path, help="one real chat's result.json (default: the first of the chats)")
    parser.add_argument("--goemotions", type=Path, default=SHARED / "emotions", help="holds train.tsv and dev.tsv")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(BENCHMARKS)}")
    rows, failed = table({name: BENCHMARKS[name] for name in given.names or BENCHMARKS}, available(given), given.small)
    sys.stdout.reconfigure(encoding="utf-8")
    print(markdown(rows))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
