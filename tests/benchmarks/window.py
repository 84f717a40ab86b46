"""Times the whole window, with its real workers, on a made-up chat and beside a bare PySide6 window.

python -m tests.benchmarks.window [--messages 100000] [--personas 2] [--provider builtin] [--folder DATA] [--texts]
"""

import argparse
import itertools
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import psutil

import assets
from tests.benchmarks import made_up

START = datetime(2015, 1, 1)
APART = timedelta(minutes=40)
PHOTOS = 40  # files, which the messages share
WORDS = "the slow train to the old lighthouse leaves at nine so bring a warm scarf and tea 😀 маяк поезд"
# Both report their first painted frame, and then end without delay.
PAINTED = """
import os, time
def painted(self, event):
    from PySide6.QtCore import QTimer
    QTimer.singleShot(0, lambda: (print(time.process_time(), flush=True), os._exit(0)))
"""
BARE = """
from PySide6.QtWidgets import QApplication, QWidget
class Bare(QWidget):
    paintEvent = painted
app = QApplication([]); window = Bare(); window.resize(1024, 720); window.show(); app.exec()
"""
# Qt is left for the app to import, so that everything loads in the order and the way that it does for a user.
OURS = """
import main, sys
from ui.window import app
def import_qt(original=app._import_qt):
    original()
    from ui.window.conversation.top_bar import TopBar
    TopBar.paintEvent = painted
app._import_qt = import_qt
sys.argv = ["imissyou"]; main.main()
"""
# What was left for after the first frame must not come back as a stall.
SETTLING = """
import itertools, os, time
marks, timers = [], []
def tick():
    marks.append((time.perf_counter(), time.thread_time()))
    if marks[-1][0] - marks[0][0] > 5:
        print(*(max(b[clock] - a[clock] for a, b in itertools.pairwise(marks)) for clock in (0, 1)), flush=True)
        os._exit(0)
def painted(self, event):
    from PySide6.QtCore import Qt, QTimer
    if not timers:
        timers.append(QTimer(timerType=Qt.TimerType.PreciseTimer, interval=5, timeout=tick))
        timers[0].start()
"""


def write_export(path, name, count, media):
    """With `media`, one message in 20 is a photo, and one in 50 a voice note whose file is missing."""
    from PySide6.QtGui import QColor, QImage  # any other library would count as the window's memory

    chance, words = random.Random(count), WORDS.split()
    (path.parent / "photos").mkdir(exist_ok=True)
    for number in range(PHOTOS if media else 0):
        photo = QImage(1280, 960, QImage.Format.Format_RGB32)
        photo.fill(QColor(number * 6, 120, 200))
        assert photo.save(str(path.parent / "photos" / f"{number}.jpg"))
    with path.open("w", encoding="utf-8") as file:
        file.write(f'{{"name": "{name}", "type": "personal_chat", "id": {count}, "messages": [')
        for number in range(count):
            mine = chance.random() < 0.5
            message = {
                "id": number + 1,
                "type": "message",
                "date": (START + APART * number).isoformat(),
                "from": "Wren" if mine else name,
                "from_id": "user1" if mine else f"user{count}",
                "text": " ".join(chance.choices(words, k=1 + int(chance.expovariate(1 / 9)))),
            }
            if media and number % 20 == 7:
                message |= {"photo": f"photos/{number // 20 % PHOTOS}.jpg", "width": 1280, "height": 960}
            elif media and number % 50 == 9:
                message |= {"media_type": "voice_message", "file": "voice.ogg", "duration_seconds": 9, "text": ""}
            file.write(("," if number else "") + json.dumps(message))
        file.write("]}")
    return path


def run_until(condition, tick_ms=5):
    """Runs the event loop, and returns its longest gap: in wall time, and in this thread's processor time."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, timer, marks = QEventLoop(), QTimer(timerType=Qt.TimerType.PreciseTimer), []

    def tick():
        marks.append((time.perf_counter(), time.thread_time()))
        if condition():
            timer.stop()
            QTimer.singleShot(50, loop, lambda: (marks.append((time.perf_counter(), time.thread_time())), loop.quit()))

    timer.timeout.connect(tick)
    timer.start(tick_ms)
    loop.exec()
    marks[-1] = (marks[-1][0] - 0.05, marks[-1][1])
    return [1000 * max(b[clock] - a[clock] for a, b in itertools.pairwise(marks)) for clock in (0, 1)]


def rest(seconds):
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def report_gap(name, steps):
    """`steps` is a generator, which yields until its work is over."""
    started = time.perf_counter()
    wall, processor = run_until(lambda: next(steps, True))
    took = time.perf_counter() - started
    print(f"{name}: longest gap {wall:.0f} ms (processor {processor:.0f} ms) in {took:.1f} s; the bar is 100 ms")


def report_times(name, window, actions):
    wall, processor = [], []
    for action in actions:
        started = time.perf_counter(), time.thread_time()
        action()
        window.repaint()
        wall.append(1000 * (time.perf_counter() - started[0]))
        processor.append(1000 * (time.thread_time() - started[1]))
        rest(0.03)
    print(
        f"{name}: median {statistics.median(wall):.0f} ms, slowest {max(wall):.0f} ms "
        f"(processor {statistics.median(processor):.0f} and {max(processor):.0f} ms); the bar is 100 ms"
    )


def importing(window, path):
    from PySide6.QtCore import QMimeData, Qt, QUrl
    from PySide6.QtTest import QTest

    from ui.window.widgets.overlay import Overlay

    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(path)])
    window.launcher.take(dropped)
    sheet = Overlay.top(window)
    running = sheet.running
    while not sheet.choices:
        yield False
    yield False
    QTest.keyClick(sheet, Qt.Key.Key_Return)
    while not running.over:
        yield False
    if Overlay.top(window) is sheet:  # it tells of the missing recordings
        sheet.dismiss()
    while window.services.profile_updates.newcomers:  # the questions about them follow in a moment
        yield False
    while layer := Overlay.top(window):
        layer.dismiss()
        yield False


def replying(window):
    composer, chat = window.columns.conversation.composer, window.services.chats.current
    for text in ("when does the train leave?", "shall I bring the tea?"):
        composer.insert(text)
        yield False
        composer.submit()
        while chat.busy:
            yield False
        assert chat.last.generated, chat.failure


def remembering(window, topic):
    """Opens Memories, and scrolls through one of its tabs."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from ui.window.widgets.overlay import Overlay

    window.columns.open_memories()
    sheet, loaded = Overlay.top(window), []
    yield False
    sheet.show_topic(topic)
    sheet.model.loaded.connect(lambda: loaded.append(True))
    while not loaded:
        yield False
    assert sheet.model.groups
    for _ in range(20):
        yield False
        view, key = (sheet.gallery, Qt.Key.Key_PageDown) if topic == "photos" else (sheet.bubbles, Qt.Key.Key_PageUp)
        QTest.keyClick(view, key)
    sheet.dismiss()


def remember(window):
    """With 1,000 favourites, and a topic to avoid, for which every message that is shown must be read."""
    from agent.operations.care import SetCare
    from agent.operations.memories import StarMessages

    chat = max(window.services.chats.ordered(), key=lambda chat: chat.store.messages.count())
    window.services.chats.open(chat)
    starred = [message.id for message in chat.store.messages.real(1000) if message.type != "service"]
    window.services.runner.run(StarMessages(chat.id, starred))
    window.services.runner.run(SetCare(chat.id, avoid=["scarf"]))
    rest(0.5)
    for topic in ("days", "first", "favourites", "photos", "voice"):
        report_gap(f"Memories, {topic}", remembering(window, topic))
    window.services.runner.run(SetCare(chat.id, avoid=[]))


def add_personas(folder, count):
    """Small ones, by the command line."""
    export = made_up.write_export(folder / "others.json", 300, made_up.chat_lines(3000), chats=count, partner=3)
    command = [sys.executable, "main.py", "import", export, "--no-index"]
    subprocess.run(command, cwd=assets.FOLDER.parent, stdout=subprocess.DEVNULL, check=True)


def browse(window):
    chats, view, chance = window.services.chats, window.columns.conversation.view, random.Random(0)
    longest, *others = sorted(chats.ordered(), key=lambda chat: -chat.store.messages.count())
    turns = [chat for other in itertools.islice(itertools.cycle(others), 10) for chat in (other, longest)]
    report_times("Switching persona", window, [lambda chat=chat: chats.open(chat) for chat in turns])
    ends = longest.store.messages.after(None, 1) + longest.store.messages.real(1)
    first, last = (datetime.fromisoformat(message.timestamp) for message in ends)
    days = [(first + (last - first) * chance.random()).date() for _ in range(20)]
    report_times("Jumping to a date", window, [lambda day=day: view.jump_to_date(day) for day in days])
    report_times("Switching back to an old date", window, [lambda chat=chat: chats.open(chat) for chat in turns])
    view.scroll_to_end()
    bar = window.columns.chats.listing.verticalScrollBar()
    if bar.maximum():
        steps = [lambda at=at: bar.setValue(at) for at in range(bar.maximum(), 0, -200)]
        report_times("Scrolling the chat list", window, steps)


def measure_running(folder, count, media=True):
    """With a `count` of 0 it imports nothing."""
    from agent.storage.data_dir import DataDir
    from ui.window import launch
    from ui.window.main_window import MainWindow
    from ui.window.models.preferences import Preferences

    app, home = launch.make_application(), DataDir()
    home.own()
    frame = MainWindow(home, Preferences())
    with closing(frame.page.services) as services:
        window = frame.page
        frame.show()
        window.get_ready()
        launch.collect_on_this_thread(app)
        sizes = [("Tomas", 500), ("Ilse", count)] if count else []
        exports = [write_export(folder / f"{n}.json", name, n, media) for name, n in sizes]
        rest(1)
        report_gap("Nothing under way, for comparison", (False for _ in range(400)))
        for path in exports:
            report_gap(f"Importing {path.stem} messages", importing(window, path))
        browse(window)
        if count and media:
            remember(window)
        report_gap("Two replies", replying(window))
        for chore in services.background_jobs:
            chore.cancel()
        deadline = time.monotonic() + 30
        run_until(
            lambda: (
                not (services.runner.chat_worker.busy or services.runner.job_worker.busy) or time.monotonic() > deadline
            ),
            200,
        )
        rest(5)
        before = time.process_time()
        rest(20)
        print(f"Idle: {(time.process_time() - before) / 20:.2%} of a core; the bar is 2%")
        print(f"Memory of the window's process: {psutil.Process().memory_info().rss / 1e6:.0f} MB; the bar is 300 MB")
        frame.close()
    home.release()


def measure_start(folder):
    """With compiled bytecode at hand, as on a user's computer. The first round makes it, and is not counted."""
    environment = {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), **os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    times = {BARE: [], OURS: []}
    for code in [BARE, OURS] * 10:
        started = time.perf_counter()
        command = [sys.executable, "-c", PAINTED + code]
        with subprocess.Popen(command, cwd=assets.FOLDER.parent, env=environment, stdout=subprocess.PIPE) as child:
            processor = float(child.stdout.readline())
            times[code].append((time.perf_counter() - started, processor))
            child.stdout.read()  # until any worker that it started has ended too
    for clock, name in enumerate(("Window up", "  in processor time")):
        bare, ours = (statistics.median(each[clock] for each in times[code][1:]) for code in (BARE, OURS))
        print(f"{name}: {ours:.2f} s against {bare:.2f} s bare, {ours / bare:.1f} times; the bar is 4")
    command = [sys.executable, "-c", SETTLING + OURS]
    for _ in range(2):
        gaps = subprocess.run(command, cwd=assets.FOLDER.parent, env=environment, stdout=subprocess.PIPE, check=True)
    wall, processor = (1000 * float(each) for each in gaps.stdout.split())
    print(f"Its first 5 seconds: longest gap {wall:.0f} ms (processor {processor:.0f} ms); the bar is 100 ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--personas", type=int, default=2, help="all but two are there before the window opens")
    parser.add_argument("--provider", default="quotes")
    parser.add_argument("--folder", type=Path, help="a data folder to measure a copy of, in place of the imports")
    parser.add_argument("--texts", action="store_true", help="no photos, voice notes or Memories")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(IMISSYOU_HOME=str(Path(folder, "home")), IMISSYOU_PROVIDER=arguments.provider)
        if arguments.folder:
            shutil.copytree(arguments.folder, Path(folder, "home"))
        elif arguments.personas > 2:
            add_personas(Path(folder), arguments.personas - 2)
        measure_running(Path(folder), 0 if arguments.folder else arguments.messages, not arguments.texts)
        measure_start(Path(folder))


if __name__ == "__main__":
    main()
