from types import SimpleNamespace

import pytest
from PySide6.QtCore import QAbstractAnimation, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QVBoxLayout, QWidget

from agent.persona.avatar import express
from agent.persona.look import Look
from agent.persona.mood import Mood
from ui.window.avatar import AvatarWidget, avatar_pixmap
from ui.window.avatar.editor import LookEditor
from ui.window.look.theme import Theme


@pytest.fixture
def avatar(qtbot):
    window, avatar = QWidget(), AvatarWidget()
    QVBoxLayout(window).addWidget(avatar)
    qtbot.addWidget(window)
    with qtbot.waitExposed(window):
        window.show()
    yield avatar


@pytest.fixture
def editor(qtbot):
    editor = LookEditor(Theme("day"), Look())
    qtbot.addWidget(editor)
    editor.show()
    return editor


def busy(avatar):
    moving = avatar.findChild(QAbstractAnimation).state() == QAbstractAnimation.State.Running
    return moving or avatar.findChild(QTimer).isActive()


def button(editor, name):
    return next(each for each in editor.findChildren(QAbstractButton) if name in (each.accessibleName(), each.text()))


def test_a_new_mood_eases_in(avatar, qtbot):
    avatar.set_mood(Mood(joy=1))
    avatar.findChild(QAbstractAnimation).setCurrentTime(190)
    assert 0.4 < avatar.expression["mouthSmileLeft"] < 0.9
    qtbot.waitUntil(lambda: avatar.expression == express({"joy": 1}))
    assert avatar.accessibleDescription() == "Joy"


def test_it_looks_down_while_typing(avatar, qtbot):
    chat = SimpleNamespace(id="p1", personality={}, look=Look(), store=SimpleNamespace(folder=None))
    avatar.show_persona(chat, Mood(), typing=True)
    qtbot.waitUntil(lambda: avatar.expression["eyeLookDownLeft"] == 1)
    avatar.show_persona(chat, Mood(), typing=False)
    qtbot.waitUntil(lambda: avatar.expression["eyeLookDownLeft"] == 0)


def test_it_blinks_and_opens_its_eyes_again(avatar):
    lids = []
    for _ in range(5):
        avatar.findChild(QTimer).timeout.emit()
        lids.append(avatar.expression["eyeBlinkLeft"])
    assert (max(lids), lids[-1]) == (1, 0)


@pytest.mark.parametrize("leave", [QWidget.hide, QWidget.showMinimized])
def test_nothing_runs_out_of_sight(avatar, qtbot, leave):
    avatar.set_mood(Mood(joy=1))
    leave(avatar.window())
    qtbot.waitUntil(lambda: not busy(avatar))
    avatar.set_mood(Mood(fear=1))
    assert not busy(avatar)
    assert avatar.expression == express({"fear": 1})
    avatar.window().showNormal()
    qtbot.waitUntil(lambda: busy(avatar))


def test_swatches_and_choices_change_the_look(editor, qtbot):
    button(editor, "Beard").choose("full")
    with qtbot.waitSignal(editor.changed) as signal:
        button(editor, "Skin: Deep").click()
    assert signal.args == [Look(beard="full", skin="deep"), {}]
    assert not button(editor, "Skin: Light").isChecked()
    button(editor, "Shuffle").click()
    assert editor.look != signal.args[0]


def test_picked_files_are_handed_to_the_caller(editor, tmp_path):
    file = tmp_path / "Photo.PNG"
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(0)
    image.save(str(file))
    editor.use_picture(file)
    editor.use_picture(file, "joy")
    assert editor.files == {editor.look.photo: file, dict(editor.look.pictures)["joy"]: file}
    assert editor.preview.grab().toImage().pixelColor(70, 40).name() == "#000000"
    button(editor, "Back to the drawn face").click()
    assert (editor.look, editor.files) == (Look(), {})


def test_initials_ease_into_their_ring_and_then_rest(avatar, qtbot):
    look, mood = Look(drawn=False, initials="N"), Mood(sadness=0.8)
    avatar.set_look(look)
    assert not busy(avatar)
    avatar.set_mood(mood)
    avatar.findChild(QAbstractAnimation).setCurrentTime(150)
    midway = avatar.grab().toImage()
    qtbot.waitUntil(lambda: not busy(avatar))
    shown = avatar.grab().toImage()
    assert shown != midway
    assert shown.pixelColor(23, 43) == avatar_pixmap(look, mood, 46).toImage().pixelColor(23, 43)


def test_a_real_person_gets_a_face_only_when_picked_and_can_lose_it(qtbot, editor):
    assert not button(editor, "Back to initials").isVisible()
    editor = LookEditor(Theme("day"), Look(drawn=False, initials="N"))
    qtbot.addWidget(editor)
    editor.show()
    assert not any(button(editor, name).isVisible() for name in ("Shuffle", "Beard", "Back to initials"))
    button(editor, "Colour: Rose").click()
    editor.set_name("Ома")
    assert editor.look == Look(background="rose", drawn=False, initials="О")
    button(editor, "Pick a drawn face").click()
    button(editor, "Shuffle").click()
    picked = editor.look
    assert picked.drawn and picked.real and button(editor, "Beard").isVisible()
    button(editor, "Back to initials").click()
    assert (editor.look.drawn, editor.look.features) == (False, picked.features)


def test_a_file_that_is_no_picture_changes_nothing(editor, tmp_path, qtbot):
    (tmp_path / "notes.jpg").write_text("hello")
    with qtbot.assertNotEmitted(editor.changed):
        editor.use_picture(tmp_path / "notes.jpg")
    assert editor.look == Look()


def test_every_control_has_a_name(editor):
    assert all(each.accessibleName() or each.text() for each in editor.findChildren(QAbstractButton))
