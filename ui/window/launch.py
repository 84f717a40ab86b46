"""Runs the window's process: the application, the data folder's lock, and a clean end."""

import gc
import itertools
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QWidget

import assets
from agent.operations.upkeep import finish_deletions
from agent.storage.data_dir import DataDir
from ingest.common import faults
from ingest.common.errors import UserError
from ingest.common.locking import FolderInUse
from ingest.common.logs import start_log
from ingest.common.vault import is_locked
from ui import APP_ID, NAME
from ui.window.language import use_language
from ui.window.look.theme import Theme
from ui.window.main_window import MainWindow
from ui.window.models.preferences import Preferences
from ui.window.phrases import said
from ui.window.widgets import show_message
from ui.window.widgets.style import apply_theme


def launch(files: Sequence[Path] = ()) -> int:
    app = make_application()
    home = DataDir()
    preferences = Preferences.load(home.folder)
    use_language(preferences.language)
    try:
        if not _own(home, files):
            return 0
    except UserError as error:
        return _refuse(app, preferences, error)
    try:
        start_log(home.logs, "window")
        with ExitStack() as opened:
            try:
                window = MainWindow(home, preferences)
            except Exception as error:  # a double-click gives no console to say it in
                return _refuse(app, preferences, error)
            opened.callback(window.shut_down)
            sys.excepthook = lambda kind, error, trace: window.report(error)
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: QTimer.singleShot(0, window, window.quit))  # not amid a paint
            window.show()
            QTimer.singleShot(200, window, lambda: _settle(window, opened, files))
            if sys.platform == "darwin":
                from ui.window.instance import FileOpenings

                FileOpenings(app).opened.connect(window.open_files)
            collect_on_this_thread(app)
            status = app.exec()
        if not is_locked(home.folder):  # locking has done it
            finish_deletions(home)  # only now, since rewriting a long chat would hold up Send
        return status
    finally:
        sys.excepthook = sys.__excepthook__
        home.release()


def make_application() -> QApplication:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)  # else the taskbar shows Python's icon
    QApplication.setStyle("Fusion")
    app = QApplication([NAME])
    app.setApplicationName(NAME)
    app.setDesktopFileName(APP_ID)
    app.setWindowIcon(QIcon(str(assets.FOLDER / "icons" / "app.png")))
    return app


def _settle(window: MainWindow, opened: ExitStack, files: Sequence[Path]) -> None:
    """Starts all that the first frame could do without."""
    from ui.window.instance import InstanceServer

    server = opened.enter_context(closing(InstanceServer(window.home.folder)))
    server.launched_again.connect(window.come_forward)
    server.opened.connect(window.open_files)
    window.get_ready()
    window.open_files(files)


def _own(home: DataDir, files: Sequence[Path] = ()) -> bool:
    """Takes the data folder's lock. Returns False if another window has it, and was raised and given the files."""
    # A window that is just opening or closing holds the lock and does not answer.
    deadline = time.monotonic() + 4
    while True:
        try:
            home.own()
        except FolderInUse:
            from ui.window.instance import notify_running_instance

            if notify_running_instance(home.folder, files):
                return False
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)
        else:
            return True


def _refuse(app: QApplication, preferences: Preferences, error: Exception) -> int:
    reason, details = faults.explain(error)
    print(reason, file=sys.stderr)
    window, theme = QWidget(), Theme(preferences.theme, preferences.text_size)
    window.resize(480, 300)
    apply_theme(window, theme)
    window.show()
    title = QCoreApplication.translate("Launch", "The app can't start")
    show_message(theme, window, title, said(reason), details).closed.connect(window.close)
    app.exec()
    return 1


def collect_on_this_thread(app: QApplication) -> None:
    """Collects garbage on a timer, or Python would free Qt objects on whichever thread triggers it."""
    gc.freeze()
    gc.disable()
    seconds = itertools.count(1)
    timer = QTimer(app, interval=1000)
    # Running Python each second also lets Ctrl+C be noticed while Qt sleeps.
    timer.timeout.connect(lambda: gc.collect(0 if next(seconds) % 60 else 2))
    timer.start()
