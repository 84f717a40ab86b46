"""Times the window's longest stall while a passcode is set, locked, entered and removed, with real workers.

python -m tests.benchmarks.lock_screen [--messages 100000]
"""

import argparse
import os
import tempfile
from contextlib import closing
from pathlib import Path

from tests.benchmarks.window import report_gap, rest, write_export
from tests.locking import PASSCODE, RECOVERY_KEY


def waiting(action, done):
    yield False
    action()
    while not done():
        yield False


def measure(folder, count):
    from agent.importing.importer import import_files
    from agent.operations.passcode import RemovePasscode, SetPasscode
    from agent.storage.data_dir import DataDir
    from agent.storage.personas import Personas
    from ui.window import launch
    from ui.window.main_window import MainWindow
    from ui.window.models.preferences import Preferences

    app, home = launch.make_application(), DataDir(folder / "home")
    home.own()
    with closing(Personas(home.personas)) as personas:
        import_files(personas, [write_export(folder / "result.json", "Ilse", count, media=True)])
        window = MainWindow(home, Preferences(open_chat=personas.ids()[0]))
    window.show()
    launch.collect_on_this_thread(app)
    window.get_ready()
    lock_controller = window.lock_controller
    steps = {
        "Setting": (lambda: lock_controller.convert("", SetPasscode(PASSCODE, RECOVERY_KEY)), lambda: window.shown),
        "Locking": (lock_controller.lock, lambda: not window.page and not window.executor.busy),
        "Unlocking": (lambda: lock_controller.screen.entered.emit(PASSCODE), lambda: window.shown),
        "Locking again": (lock_controller.lock, lambda: not window.page and not window.executor.busy),
        "Unlocking again": (lambda: lock_controller.screen.entered.emit(PASSCODE), lambda: window.shown),
        "Removing": (lambda: lock_controller.convert("", RemovePasscode(PASSCODE)), lambda: window.shown),
    }
    rest(8)
    report_gap("Nothing under way, for comparison", (False for _ in range(400)))
    for name, step in steps.items():
        report_gap(name, waiting(*step))
        rest(4)
    window.quit()
    window.shut_down()
    home.release()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    os.environ["IMISSYOU_PROVIDER"] = "quotes"
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder), parser.parse_args().messages)


if __name__ == "__main__":
    main()
