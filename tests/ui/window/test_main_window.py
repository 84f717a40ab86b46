import sys
from pathlib import PureWindowsPath

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, Qt, QTranslator
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QListView, QTextEdit, QWidget

from agent.storage.data_dir import DataDir
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ui import shortcut
from ui.window import launch
from ui.window.instance import InstanceServer, notify_running_instance
from ui.window.look.theme import Theme
from ui.window.models.preferences import Preferences
from ui.window.phrases import said
from ui.window.widgets import DropDown, Label, Menu
from ui.window.widgets.toast import Toast


def test_below_640_one_column_shows_at_a_time(talk):
    talk.window.resize(400, 600)
    talk.until(lambda: not talk.columns.chats.isVisible())
    talk.until(lambda: talk.pane.width() == 400)
    talk.click("Back")
    assert (talk.columns.chats.isVisible(), talk.pane.isVisible()) == (True, False)
    talk.open("Tomas Reyl")
    talk.press("Ctrl+F")
    assert talk.columns.chats.field.hasFocus()
    talk.press("Esc")
    assert (talk.columns.chats.isVisible(), talk.editor.hasFocus()) == (False, True)
    talk.window.resize(700, 600)
    talk.until(lambda: talk.columns.chats.isVisible() and talk.pane.isVisible())


def test_size_theme_text_size_and_the_open_chat_are_remembered(talk):
    talk.window.resize(700, 520)
    talk.press("Ctrl+=")
    talk.click("Main menu")
    talk.click("Night mode")
    talk.restart()
    theme = talk.services.theme
    assert (talk.window.width(), talk.window.height(), theme.night, theme.text_size) == (700, 520, True, 14)
    assert talk.current.name == "Ilse Brandt"


@pytest.mark.parametrize("content", ["{", "[]", '{"text_size": "big", "theme": 3}'])
def test_damaged_preferences_give_the_defaults(tmp_path, content):
    (tmp_path / "window.json").write_text(content)
    assert Preferences.load(tmp_path) == Preferences()


def test_typing_anywhere_goes_to_the_composer(talk):
    talk.listing.setFocus()
    talk.type("h")
    talk.pane.view.setFocus()
    talk.type("i")
    assert (talk.editor.toPlainText(), talk.editor.hasFocus()) == ("hi", True)


def test_a_sheet_keeps_the_keyboard(talk):
    talk.press("Ctrl+,")
    for _ in range(15):
        talk.press("Tab")
        assert talk.sheet.isAncestorOf(talk.window.focusWidget())
    talk.press("Alt+Down")
    talk.press("Esc")
    assert (talk.current.name, talk.sheet, talk.editor.hasFocus()) == ("Ilse Brandt", None, True)


def test_every_control_has_an_accessible_name(talk):
    talk.press("Ctrl+E")
    talk.press("Ctrl+,")
    kinds = QAbstractButton | QLineEdit | QTextEdit | QListView
    controls = [each for each in talk.window.findChildren(QWidget) if isinstance(each, kinds)]
    assert len(controls) > 40
    assert [c for c in controls if not c.accessibleName() and not (isinstance(c, QAbstractButton) and c.text())] == []


def test_a_persona_from_a_description(talk):
    talk.press("F10")
    talk.click("New persona…")
    talk.type("Captain Moss")
    talk.press("Tab")
    talk.type("A gruff ferryman.")
    talk.click("Create")
    assert (talk.current.name, talk.current.persona.profile.background) == ("Captain Moss", "A gruff ferryman.")


def test_the_menu_makes_a_shortcut(talk, monkeypatch):
    monkeypatch.setattr(shortcut, "make_shortcut", lambda: talk.folder / "launcher")
    talk.click("Main menu")
    talk.click("Make a desktop shortcut")
    assert "launcher" in talk.toast


def test_notifications_come_only_while_away_and_can_hide_their_text(talk, monkeypatch):
    shown = []
    monkeypatch.setattr(talk.page.notifier.tray, "showMessage", lambda title, text, icon: shown.append((title, text)))
    talk.exchange("hello", "seen at once")
    monkeypatch.setattr(talk.page, "isActiveWindow", lambda: False)
    talk.exchange("hello", "a secret")
    talk.services.prefer(notification_text=False)
    talk.exchange("hello", "another secret")
    assert shown == [("Ilse Brandt (AI)", "a secret"), ("I Miss You", "New message")]


def test_uncaught_failures_are_told_in_a_sentence_without_the_users_text(talk):
    talk.window.report(UserError("The disk is tired; let it rest."))
    assert talk.toast == "The disk is tired; let it rest."
    talk.window.report(KeyError("a private word"))
    talk.until(lambda: talk.button("Copy details"))
    assert "private" not in talk.words()


def test_a_failure_that_repeats_leaves_its_note_alone(talk):
    for _ in range(3):
        talk.window.report(UserError("The disk is tired; let it rest."))
    assert [note.isVisible() for note in talk.window.findChildren(Toast)] == [True]


def test_a_second_launch_rings_the_first_window(desk):
    assert not notify_running_instance(desk.home.folder)
    doorbell = InstanceServer(desk.home.folder)
    with desk.qtbot.waitSignal(doorbell.launched_again):
        assert launch._own(DataDir(desk.home.folder)) is False
    doorbell.close()


def test_phrases_are_translated_with_the_phrases_inside_them(qapp):
    class Shouting(QTranslator):
        def translate(self, context, text, *_):
            return {"Use {what}.": "USE {what}!", "quotes": "QUOTES", "Hi {name}": "HI {nmae}"}.get(text, text)

        def isEmpty(self):
            return False

    translator = Shouting()
    QCoreApplication.installTranslator(translator)
    try:
        assert said(Phrase("Use {what}.", what=Phrase("quotes"))) == "USE QUOTES!"
        assert said(Phrase("Use {what}.", what="quotes {0}")) == "USE quotes {0}!"
        assert said(Phrase("Hi {name}", name="Ada")) == "Hi Ada"
    finally:
        QCoreApplication.removeTranslator(translator)


@pytest.mark.parametrize("direction", [Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft])
def test_a_menu_hangs_from_its_field_or_button_whichever_way_the_window_runs(qtbot, direction):
    window, theme = QWidget(layoutDirection=direction), Theme()
    qtbot.addWidget(window)
    window.setGeometry(0, 0, 700, 400)
    choice = DropDown(theme, "Theme", [("day", "Day")])
    choice.setParent(window)
    choice.setGeometry(250, 20, 200, 30)
    window.show()
    left = choice.mapToGlobal(QPoint()).x()
    choice.click()
    menu = window.findChild(Menu)
    assert (menu.x(), menu.width()) == (left, 200)
    menu.close()
    menu = Menu(theme, window)
    menu.add("", "Day", print)
    menu.popup_below_corner(choice)
    assert menu.x() == (left if choice.isRightToLeft() else left + 200 - menu.width())
    menu.close()


def test_a_long_windows_path_wraps_instead_of_losing_its_file_name(qapp):
    path = PureWindowsPath(r"C:\Users\Wren\AppData\Local\IMissYou\personas\p1a2b3c4d\chat.db")
    label = Label(said(Phrase("{path}", path=path)))
    assert label.heightForWidth(150) > 2 * label.fontMetrics().height()


def test_a_failure_before_the_window_is_up_is_told_in_a_window(qapp, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied", "personas")

    told = []
    monkeypatch.setenv("IMISSYOU_HOME", str(tmp_path))
    monkeypatch.setattr(launch, "make_application", lambda: qapp)
    monkeypatch.setattr(launch, "use_language", lambda code: None)
    monkeypatch.setattr(launch, "start_log", lambda *_: None)
    monkeypatch.setattr(launch, "MainWindow", refuse)
    monkeypatch.setattr(launch, "_refuse", lambda app, preferences, error: told.append(error.filename) or 1)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    assert (launch.launch(), told) == (1, ["personas"])
