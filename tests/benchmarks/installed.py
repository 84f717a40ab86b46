"""From an installed icon to the window: `xvfb-run python -m tests.benchmarks.installed [COMMAND...]`. Needs xdotool.

COMMAND is what the icon runs, by default the .deb's. The baseline is the same start from source.
"""

import os
import statistics
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from tests.benchmarks.measuring import PROJECT, duration, figure, run_import, scratch_folder

RUNS = 7


def shown():
    search = ["xdotool", "search", "--onlyvisible", "--name", "I Miss You"]
    return subprocess.run(search, capture_output=True).returncode == 0


def seconds_to_window(command, home):
    environment = os.environ | {"IMISSYOU_HOME": str(home), "IMISSYOU_PROVIDER": "quotes", "QT_QPA_PLATFORM": ""}
    started = time.perf_counter()
    with psutil.Popen(command, env=environment) as app:
        try:
            while not shown():
                if app.poll() is not None or time.perf_counter() - started > 120:
                    raise SystemExit(f"No window came from {command}")
                time.sleep(0.02)
            return time.perf_counter() - started
        finally:
            with suppress(psutil.Error):
                for process in [*app.children(recursive=True), app]:
                    process.kill()


def main():
    commands = [sys.argv[1:] or ["/opt/i-miss-you/imissyou"], [sys.executable, PROJECT / "main.py"]]
    with scratch_folder() as home:
        run_import(PROJECT / "assets" / "demo", home)
        times = [[], []]
        for _ in range(RUNS):
            for command, taken in zip(commands, times, strict=True):
                while shown():
                    time.sleep(0.1)
                taken.append(seconds_to_window(command, home))
    installed, source = (duration(statistics.median(taken)) for taken in times)
    figure(f"Installed icon to window, median of {RUNS}", installed, f"from source: {source}")


if __name__ == "__main__":
    main()
