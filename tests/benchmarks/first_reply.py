"""The first reply of a run in the real window, all our processes' memory, and learning a person after an import.

python -m tests.benchmarks.first_reply EXPORT.json [--baseline CHECKOUT]

The message is sent as soon as the window is up. The baseline is another checkout of this project, given the same
model file.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from agent.llm.hub import Hub
from agent.llm.local_models import LocalModelStore
from agent.settings import Settings
from tests.benchmarks.measuring import PROJECT, duration, figure, remark, scratch_folder

IMPORT = """
import sys
from agent.storage.data_dir import DataDir
from agent.importing.importer import import_files
from agent.session import Session
from pathlib import Path
session = Session.open(DataDir(), owner=True)
session.fetch_embedder()
session.index(import_files(session.personas, [Path(sys.argv[1])])[0].id)
session.close()
"""
LEARN = """
import time
from agent.operations.steps.profile_updates import update_profile
from agent.storage.data_dir import DataDir
from agent.session import Session
session = Session.open(DataDir(), owner=True)
[persona] = session.personas.ids()
update_profile(session, persona, with_model=False)
started = time.perf_counter()
update_profile(session, persona)
print(time.perf_counter() - started)
session.close()
"""
WINDOW = """
import json, main, sys, time
from ui.window import app
def import_qt(original=app._import_qt):
    original()
    from ui.window.main_window import MainWindow
    def get_ready(window, original=MainWindow.get_ready):
        original(window)
        [chat] = window.page.services.chats.ordered()
        window.page.services.chats.open(chat)
        shown, sent = [], time.perf_counter()
        chat.arrived.connect(lambda message: shown.append((time.perf_counter() - sent, message.text)))
        chat.replied.connect(lambda reply: (print(json.dumps(shown), flush=True), window.close()))
        chat.status_changed.connect(lambda: chat.failure and window.close())
        chat.send(text)
    MainWindow.get_ready = get_ready
app._import_qt = import_qt
text, sys.argv = sys.argv[1], ["imissyou"]; main.main()
"""
TEXTS = ("I spent the whole afternoon repotting my plants", "there was a fox in the garden just now")


def run(script, checkout, home, model, *arguments):
    """What the script printed, and the most megabytes that it and its children held together."""
    environment = os.environ | {"IMISSYOU_HOME": str(home), "IMISSYOU_MODEL": str(model)}
    command, peak = [sys.executable, "-c", script, *map(str, arguments)], 0
    with psutil.Popen(command, cwd=checkout, env=environment, stdout=subprocess.PIPE, text=True) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
            time.sleep(0.25)
        return process.stdout.read(), peak / 1e6


def measure(checkout, export, model):
    """Seconds to the first bubble just after an import, and on a later start; seconds of learning; megabytes."""
    with scratch_folder() as home:
        run(IMPORT, checkout, home, model, export)
        fresh, peak = run(WINDOW, checkout, home, model, TEXTS[0])
    with scratch_folder() as home:
        run(IMPORT, checkout, home, model, export)
        learning, _ = run(LEARN, checkout, home, model)
        later, second_peak = run(WINDOW, checkout, home, model, TEXTS[1])
    remark(fresh, later)
    times = [json.loads(fresh)[0][0], json.loads(later)[0][0], float(learning)]
    return [*map(duration, times), f"{max(peak, second_peak):.0f} MB"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    parser.add_argument("--baseline", type=Path)
    given = parser.parse_args()
    shelf = LocalModelStore(Hub())
    shelf.download(Settings(), "en", lambda *progress: None)
    model, export = shelf.best(Settings(), "en"), given.export.absolute()
    ours = measure(PROJECT, export, model.name)
    theirs = measure(given.baseline, export, shelf.gguf(model)) if given.baseline else [None] * len(ours)
    names = ("First bubble, just after an import", "First bubble of a later run", "Learning a person", "Peak memory")
    for row in zip(names, ours, theirs, strict=True):
        figure(*row)


if __name__ == "__main__":
    main()
