"""Times the message view on a made-up chat, beside a bare window and a stock QListView of the same texts.

python -m tests.benchmarks.scrolling [--messages 100000]
"""

import argparse
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

import psutil
from PySide6.QtCore import QEventLoop, QStringListModel, QTimer
from PySide6.QtWidgets import QApplication, QListView

import assets
from agent.storage.store import PersonaStore
from tests.ui.window.messages.samples import START, draw_photo, every_kind, said, write_media
from ui.window.look.theme import Theme
from ui.window.messages.view import MessageView

SIZE = (760, 800)
PHOTOS = 300
LANGUAGES = [
    "the slow train to the old lighthouse leaves at nine so bring a warm scarf and tea 😀 ❤",
    "поезд до старого маяка уходит в девять так что возьми тёплый шарф и чай",
    "قطار فانوس دریایی ساعت نه حرکت می‌کند پس شال گرم و چای بیاور",
]
BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([]); view = QWidget()
"""
OURS = """
import pathlib, sys
from PySide6.QtWidgets import QApplication
from agent.storage.store import PersonaStore
from ui.window.look.theme import Theme
from ui.window.messages.view import MessageView
app = QApplication([]); view = MessageView(Theme("day")); store = PersonaStore("a", pathlib.Path(sys.argv[1]))
view.show_chat(store.messages, store.folder)
"""
SHOWN = f"view.resize{SIZE}; view.show(); app.processEvents(); view.grab(); print(flush=True)"


def build(folder, count):
    """Mostly text in three scripts; 5% are large photos, and 3% other media."""
    write_media(folder)
    draw_photo(folder / "media" / "0.jpg", 1280, 960)
    for number in range(1, PHOTOS):
        shutil.copy(folder / "media" / "0.jpg", folder / "media" / f"{number}.jpg")
    chance, kinds = random.Random(0), every_kind()
    with PersonaStore("a", folder) as store:
        for start in range(0, count, 5000):
            batch = []
            for number in range(start, min(count, start + 5000)):
                length = 1 + int(chance.expovariate(1 / 9))
                text = " ".join(chance.choices(chance.choice(LANGUAGES).split(), k=length))
                message, roll = said(number, text, chance.random() < 0.5, minutes=number * 10), chance.random()
                if roll < 0.05:
                    message.type = "image"
                    message.extra = {"path": f"media/{number % PHOTOS}.jpg", "width": 1280, "height": 960}
                elif roll < 0.08:
                    sample = chance.choice(kinds)
                    message.type, message.text, message.extra = sample.type, sample.text, sample.extra
                elif roll < 0.18:
                    message.extra = {"reply_to": f"msg_{max(0, number - 3)}"}
                batch.append(message)
            store.messages.insert(batch, range(start * 16, (start + len(batch)) * 16, 16))


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def report(name, action, times, pause=0):
    """From the action until its paint is done: by the clock, and in this thread's own processor time."""
    wall, work = [], []
    for turn in range(times):
        started, worked = time.perf_counter(), time.thread_time()
        action(turn)
        QApplication.processEvents()
        wall.append(1000 * (time.perf_counter() - started))
        work.append(1000 * (time.thread_time() - worked))
        wait(pause)
    figures = [f"{sorted(took)[int(share * times)]:7.1f}" for took in (wall, work) for share in (0.5, 0.95)]
    print("{:38} median {}, 95th {} ms; processor {}, {} ms".format(name, *figures))


def start_up(code, folder):
    start = time.perf_counter()
    command = [sys.executable, "-c", code + SHOWN, str(folder)]
    with subprocess.Popen(command, cwd=assets.FOLDER.parent, stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        return 1000 * (time.perf_counter() - start)


def measure_view(stores, count):
    view, chance, me = MessageView(Theme("day")), random.Random(1), psutil.Process()
    view.resize(*SIZE)
    view.show()
    wait(200)
    days = count * 10 // (24 * 60)
    report("switch chat", lambda turn: view.show_chat(stores[turn % 2].messages, stores[turn % 2].folder), 40, 20)
    report("jump to a date", lambda _: view.jump_to_date(START.date() + timedelta(chance.randrange(days))), 100, 20)
    report("drag the scrollbar far", lambda _: view.scrollbar.dragged.emit(chance.random()), 100, 5)
    report("scroll 40 px", lambda _: view.scroll_by(-40), 1500, 5)
    report("scroll 300 px", lambda _: view.scroll_by(-300), 1000, 5)
    view.scroll_to_end()
    report(
        "append one", lambda turn: (stores[1].messages.append_simulated([said(count + turn, "hi")]), view.refresh()), 20
    )
    view.jump_to(stores[1].messages.of_types(["gif"], 1)[0].id)
    wait(8000)
    me.cpu_percent()
    wait(5000)
    print(f"idle, with a GIF in view: {me.cpu_percent():.1f}% of a core; memory {me.memory_info().rss / 1e6:.0f} MB")
    view.close_chat()
    view.close()


def measure_list(store):
    model = QStringListModel([message.text for message in store.messages.all()])
    view = QListView()
    view.setWordWrap(True)
    view.resize(*SIZE)
    view.show()
    report("QListView, texts only: open", lambda _: (view.setModel(model), view.scrollToBottom()), 1)
    bar = view.verticalScrollBar()
    report("QListView, texts only: scroll a row", lambda _: bar.setValue(bar.value() - 1), 200, 5)
    report("QListView, texts only: append one", lambda _: (model.insertRow(model.rowCount()), view.scrollToBottom()), 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    count = parser.parse_args().messages
    app = QApplication([])
    with tempfile.TemporaryDirectory() as temporary:
        folders = [Path(temporary) / name for name in "ab"]
        build(folders[0], count)
        shutil.copytree(*folders)
        print(f"{count} messages, {SIZE[0]}x{SIZE[1]} at {app.devicePixelRatio()}x on {app.platformName()}")
        pairs = [(start_up(BARE, folders[0]), start_up(OURS, folders[0])) for _ in range(5)]
        bare, ours = (statistics.median(each) for each in zip(*pairs, strict=True))
        print(f"start: {ours:.0f} ms, against {bare:.0f} ms for a bare window ({ours / bare:.1f} times)")
        with PersonaStore("a", folders[0]) as first, PersonaStore("b", folders[1]) as second:
            measure_view([first, second], count)
            measure_list(first)


if __name__ == "__main__":
    main()
