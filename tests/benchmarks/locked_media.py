"""Times scrolling and pictures in the same made-up chat with and without a passcode, taking turns.

python -m tests.benchmarks.locked_media [--messages 20000]
"""

import argparse
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from agent.storage.store import PersonaStore
from ingest.common import vault
from tests.benchmarks.scrolling import PHOTOS, SIZE, build, wait
from tests.locking import lock_empty
from tests.ui.window.messages.samples import lock_media
from ui.window.look.theme import Theme
from ui.window.messages.media.pictures import decode
from ui.window.messages.view import MessageView


def compare(name, action, sides, times):
    """In this thread's processor time, until the paint is done."""
    took = [[], []]
    for turn in range(times):
        for side in (turn % 2, 1 - turn % 2):  # the second finds the glyphs cached
            started = time.thread_time()
            action(sides[side], turn)
            QApplication.processEvents()
            took[side].append(1000 * (time.thread_time() - started))
            wait(3)
    for label, figure in (("mean", statistics.mean), ("95th", lambda each: sorted(each)[int(0.95 * times)])):
        plain, locked = map(figure, took)
        print(f"{name}, {label}: {locked:.1f} ms ({locked / plain - 1:+.0%}); baseline: no passcode: {plain:.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=20_000)
    count = parser.parse_args().messages
    _app, views = QApplication([]), []
    with tempfile.TemporaryDirectory() as temporary, ExitStack() as opened:
        folders = [Path(temporary, name, "personas", "a") for name in ("plain", "locked")]
        lock_empty(folders[1].parents[1])
        for folder in folders:
            build(folder, count)
        lock_media(folders[1])
        for folder in folders:
            store, view = opened.enter_context(PersonaStore("a", folder)), MessageView(Theme("day"))
            opened.callback(view.close_chat)
            view.resize(*SIZE)
            view.show()
            view.show_chat(store.messages, folder)
            views.append(view)
        wait(200)
        compare("scroll 40 px", lambda view, _: view.scroll_by(-40), views, 600)
        compare("scroll 300 px", lambda view, _: view.scroll_by(-300), views, 600)
        compare("drag the scrollbar far", lambda view, turn: view.scrollbar.dragged.emit(turn * 0.618 % 1), views, 150)
        size = QSize(430, 320)
        compare("decode a photo", lambda at, n: decode(vault.stored(at / f"media/{n}.jpg"), size), folders, PHOTOS)


if __name__ == "__main__":
    main()
