"""What the benchmarks share: clocks, a scratch folder, and the lines from which the table is made."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil

PROJECT = Path(__file__).resolve().parents[2]
SHARED = PROJECT.parent / "shared" / "data"  # where data that is not ours to ship is looked for first
BASELINE = "; baseline: "


class Cost(NamedTuple):
    seconds: float
    processor: float  # seconds
    megabytes: float  # the process's peak, or where it is this process, what it holds at the end

    def __str__(self):
        return f"{duration(self.seconds)} ({duration(self.processor)} of processor time), {self.megabytes:.0f} MB"


def duration(seconds):
    return f"{seconds:.1f} s" if seconds >= 2 else f"{seconds * 1000:.{int(seconds < 0.01)}f} ms"


def figure(measure, result, baseline=None):
    """One row of the table. Whatever else a benchmark has to say is a `remark`."""
    print(f"{measure}: {result}{f'{BASELINE}{baseline}' if baseline else ''}", flush=True)


def remark(*words):
    print(*words, file=sys.stderr, flush=True)


@contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def timed(work, *arguments):
    started, busy = time.perf_counter(), time.process_time()
    work(*arguments)
    return Cost(time.perf_counter() - started, time.process_time() - busy, psutil.Process().memory_info().rss / 1e6)


def percentile(costs, share):
    return Cost(*np.percentile(costs, share, axis=0))


def run_python(*arguments, home, output=subprocess.DEVNULL):
    """The cost of a fresh process, with `home` as its data folder and quotes for replies."""
    environment = os.environ | {"IMISSYOU_HOME": str(home), "IMISSYOU_PROVIDER": "quotes", "IMISSYOU_CHROMA_URL": ""}
    started, peak, busy = time.perf_counter(), 0, 0
    process = psutil.Popen([sys.executable, *map(str, arguments)], cwd=PROJECT, env=environment, stdout=output)
    try:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak, busy = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
            time.sleep(0.01 + (time.perf_counter() - started) / 500)  # looking costs processor time too
    finally:
        with suppress(psutil.Error):
            process.kill()
    if process.wait():
        raise SystemExit(f"This failed: python {' '.join(map(str, arguments))}")
    return Cost(time.perf_counter() - started, busy, peak / 1e6)


def run_verb(*arguments, home):
    return run_python("main.py", *arguments, home=home)


def run_import(path, home):
    return run_verb("import", path, "--no-index", "--json", home=home)
