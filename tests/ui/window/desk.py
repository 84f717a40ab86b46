"""Drives the whole window as a user would, and makes the exports to feed it."""

import json
from contextlib import closing
from datetime import datetime, timedelta

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu

from agent.importing.importer import import_files
from agent.operations.models import Needs
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from tests.ui.window.threads import Script
from ui.window.main_window import MainWindow
from ui.window.models.preferences import Preferences
from ui.window.profile.care import CareSheet
from ui.window.widgets.overlay import Overlay
from ui.window.widgets.toast import Toast

ME = "Wren Okafor"
LINES = [
    "are you coming to the lake on sunday?",
    "of course, I'll bring the green canoe",
    "how is the old plum tree doing?",
    "the plum tree gave nine kilos this year",
    "good night, sleep well",
    "night night, little heron",
]
PATIENCE = 60_000  # milliseconds; only a failing test waits this long


def account(name):
    return sum(map(ord, name))


def export_of(name, count=12, members=(), kind="personal_chat"):
    """One message a week from January 2021, the user's first."""
    people = [ME, *(members or [name])]
    messages = [
        {
            "id": number + 1,
            "type": "message",
            "date": (datetime(2021, 1, 4, 9) + timedelta(weeks=number // 2, minutes=number)).isoformat(),
            "from": people[number % len(people)],
            "from_id": f"user{account(people[number % len(people)])}",
            "text": LINES[number % len(LINES)],
        }
        for number in range(count)
    ]
    return {"name": name, "type": kind, "id": account(name), "messages": messages}


class Desk:
    def __init__(self, qtbot, folder):
        self.qtbot, self.folder = qtbot, folder
        self.home = DataDir(folder / "home")
        self.home.own()
        self.window = None
        self.stand_ins = {}
        self.script = Script()

    @staticmethod
    def no_needs(session, job, persona_id):
        return Needs("en", None, 0)

    def write(self, export, name="result.json"):
        path = self.folder / name
        path.write_text(export if isinstance(export, str) else json.dumps(export), "utf-8")
        return path

    def seed(self, *names):
        with closing(Personas(self.home.personas)) as personas:
            for name in names:
                import_files(personas, [self.write(export_of(name))])

    def launch(self, start=True):
        self.home.own()
        self.window = MainWindow(self.home, Preferences.load(self.home.folder))
        self.window.show()
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        if start and self.page:
            self.services.start()
            self.services.finish_starting()

    def quit(self):
        if self.window:
            self.window.quit()
            self.window.shut_down()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = None
        self.home.release()

    def restart(self):
        self.quit()
        self.launch()

    @property
    def page(self):
        return self.window.page

    @property
    def services(self):
        return self.page.services

    @property
    def columns(self):
        return self.page.columns

    @property
    def pane(self):
        return self.columns.conversation

    @property
    def editor(self):
        return self.pane.composer.editor

    @property
    def listing(self):
        return self.columns.chats.listing

    @property
    def current(self):
        return self.services.chats.current

    @property
    def sheet(self):
        return Overlay.top(self.window)

    @property
    def toast(self):
        return next((each.accessibleName() for each in self.window.findChildren(Toast) if each.isVisible()), "")

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def chat(self, name):
        return next((chat for chat in self.services.chats.ordered() if chat.name == name), None)

    def names(self):
        return [chat.name for chat in self.services.chats.ordered()]

    def said(self, chat=None):
        return [message.text for message in (chat or self.current).store.messages.simulated(50)]

    def words(self, within=None):
        """All the text in sight, in the top sheet if there is one."""
        labels = (within or self.sheet or self.window).findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    def button(self, name, within=None):
        buttons = (within or self.sheet or self.window).findChildren(QAbstractButton)
        return next((b for b in buttons if name in (b.text(), b.accessibleName()) and b.isVisible()), None)

    def click(self, name, within=None):
        self.until(lambda: self.button(name, within))
        QTest.mouseClick(self.button(name, within), Qt.MouseButton.LeftButton)

    def click_row(self, row):
        QTest.mouseClick(self.listing.viewport(), Qt.MouseButton.LeftButton, pos=self.listing.box_of(row).center())

    def open(self, name):
        self.click_row(self.chat(name))

    def press(self, keys):
        QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(keys))

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)

    def send(self, text):
        self.type(text)
        self.press("Return")

    def exchange(self, text, *reply, **extra):
        self.send(text)
        self.script.say(*reply, **extra)
        self.until(lambda: not self.current.busy)

    def drop(self, *paths):
        data, action = QMimeData(), Qt.DropAction.CopyAction
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        keys = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(50, 50), action, data, *keys))
        assert self.window.drop_card.isVisible()
        QApplication.sendEvent(self.window, QDropEvent(QPointF(50, 50), action, data, *keys))

    def finish_import(self):
        self.click("Import")
        self.until(lambda: not self.sheet or isinstance(self.sheet, CareSheet))
        self.skip_care()

    def skip_care(self):
        self.services.profile_updates.newcomers.clear()
        if isinstance(self.sheet, CareSheet):
            self.click("Not now")

    @property
    def menu(self):
        return next((menu for menu in self.window.findChildren(QMenu) if menu.isVisible()), None)

    def menu_items(self):
        return [action.text() for action in self.menu.actions() if action.text()]

    def pick(self, text):
        self.until(lambda: self.menu)
        menu = self.menu
        action = next(action for action in menu.actions() if action.text() == text)
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def choose(self, name, text):
        self.click(name)
        self.pick(text)

    def message_menu(self, text):
        message = next(each for each in self.current.store.messages.before(None, 50)[::-1] if each.text == text)
        self.pane.view.menu_requested.emit(message, QPoint(100, 100))
