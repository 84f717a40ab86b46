"""Uses the real window, with its workers and the memory model, under a passcode, and searches all that it writes.

python -m tests.benchmarks.leaks

The data folder, a backup, the temporary folder and the user's home are searched every half second, and after each step.
"""

import os
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from tests.benchmarks.window import rest
from tests.locking import PASSCODE, RECOVERY_KEY


class Watch:
    """Stands where a test has `qtbot`, and searches while it waits."""

    def __init__(self):
        self.places, self.found, self.searches = [], set(), 0

    def search(self):
        from tests.faults.passcodes import leaks

        self.searches += 1
        self.found |= set(leaks(*self.places))
        for path, name in self._nameless():
            found = [] if name.endswith("-shm (deleted)") or _is_language_model(path) else leaks(path)
            if (path, name) in self._nameless():  # else the number has gone to another file
                self.found |= {(name, what) for _, what in found}

    def waitUntil(self, condition, timeout=60_000):
        deadline = time.monotonic() + timeout / 1000
        while not condition():
            assert time.monotonic() < deadline, "the step did not end"
            rest(0.5)
            self.search()
        self.search()

    def _nameless(self):
        """On Linux, the files that the app holds open and has deleted."""
        for process in (psutil.Process(), *psutil.Process().children(recursive=True)) if self.places else ():
            with suppress(OSError):
                yield from [
                    (path, name)
                    for path in Path(f"/proc/{process.pid}/fd").iterdir()
                    if path.is_file() and (name := str(path.readlink())).endswith("(deleted)")
                ]


def _is_language_model(path):
    """The library that tells languages apart unpacks its own model into a temporary file."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(37)[30:] in (b"ptc.npy", b"")
    return False


def keep_apart(folder):
    """Gives the app a home and a temporary folder in which nothing else writes. It still finds the models."""
    from agent.llm.hub import Hub

    for name in ("user", "temporary", "stick"):
        (folder / name).mkdir()
    models = Hub().cache
    (cache := folder / "user" / "cache").mkdir()
    for name in ("models", "converted"):
        (models / name).mkdir(parents=True, exist_ok=True)
        (cache / name).symlink_to(models / name)
    os.environ |= dict.fromkeys(("TMPDIR", "TEMP"), str(folder / "temporary"))
    os.environ |= dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder / "user"))
    os.environ |= {"IMISSYOU_CACHE": str(cache), "IMISSYOU_PROVIDER": "quotes", "IMISSYOU_INSTANT_REPLIES": "1"}
    tempfile.tempdir = None


def use(folder, closing):
    from agent.operations.backups import BackUp
    from agent.operations.passcode import SetPasscode
    from ingest.common.logs import start_log
    from tests.faults.folders import long_export
    from tests.faults.passcodes import furnish, leaks
    from tests.ui.window.desk import Desk
    from ui.window import launch

    app, watch = launch.make_application(), Watch()
    before = len(leaks(furnish(folder / "home", vectors=True)))
    desk = Desk(watch, folder)
    desk.launch(start=False)
    closing.callback(desk.quit)
    start_log(desk.home.logs, "window")
    launch.collect_on_this_thread(app)
    desk.window.get_ready()

    def settle():
        rest(2)
        desk.until(lambda: not desk.services.runner.jobs and not any(c.busy for c in desk.services.chats.ordered()))

    settle()
    desk.window.lock_controller.convert("", SetPasscode(PASSCODE, RECOVERY_KEY))
    desk.until(lambda: desk.window.shown)
    watch.places, watch.searches = [folder / name for name in ("home", "user", "temporary", "stick")], 0
    desk.drop(long_export(folder / "export", count=300))
    desk.finish_import()
    settle()
    while desk.sheet:
        desk.sheet.dismiss()
        rest(0.5)
    desk.editor.setFocus()
    earlier = len(desk.said())
    desk.send("the walnut tree, and Biscuit")
    desk.until(lambda: len(desk.said()) > earlier + 1)
    desk.type("a draft about the regatta")
    desk.services.runner.submit(BackUp(folder / "stick"))
    settle()
    desk.window.lock_controller.lock()
    desk.until(lambda: not desk.page and not desk.window.executor.busy)
    desk.window.lock_controller.screen.entered.emit(PASSCODE)
    desk.until(lambda: desk.window.shown)
    settle()
    desk.quit()
    watch.search()
    assert any(folder.glob("stick/*.imissyou")) and any(folder.glob("home/personas/*/vectors.db"))
    print(f"Readable traces in {watch.searches} searches: {len(watch.found)}; baseline: {before} without a passcode")
    return watch.found


def main():
    with tempfile.TemporaryDirectory() as name, ExitStack() as closing:
        keep_apart(folder := Path(name).resolve())
        found = use(folder, closing)
    sys.exit("\n".join(sorted(map(str, found))) or None)


if __name__ == "__main__":
    main()
