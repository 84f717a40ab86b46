"""Showing, playing, sending and saving media in a folder with a passcode."""

import pytest
import shiboken6
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QAbstractButton

from ingest.common import vault
from tests.agent.chat.test_attachments import hear
from tests.agent.importing.sound import record, speech
from tests.agent.importing.test_under_passcode import change_a_byte, leaks
from tests.locking import lock_empty
from tests.ui.window.conversation import test_attaching
from tests.ui.window.messages.samples import draw_photo, lock_media, said
from tests.ui.window.messages.test_saving import choosing
from ui.window.avatar import photos
from ui.window.conversation.recording import RecordingBar
from ui.window.messages.media import pictures, player
from ui.window.messages.scene import Action
from ui.window.messages.viewer import Viewer
from ui.window.widgets.overlay import Overlay
from ui.window.widgets.toast import Toast


@pytest.fixture(autouse=True)
def passcode(tmp_path):
    for name in ("home", "persona"):
        lock_empty(tmp_path / name)


@pytest.fixture
def place(chat):
    if not player.multimedia_loads():
        pytest.skip("QtMultimedia lacks a system library here")
    record(chat.folder / "media/long.wav", speech("market"))
    lock_media(chat.folder)
    return lambda name: vault.stored(chat.folder.resolve() / "media" / name)


def test_a_photo_is_shown_and_a_changed_one_is_not(chat, place):
    chat.show([said(1, kind="image", path="media/tall.png")])
    assert chat.box(1).size().toSize() == QSize(200, 420)
    chat.until(lambda: chat.color_at(chat.box(1).topLeft() + QPointF(150, 190)) == "#fff3c4")
    for name in ("photo.jpg", "still.webp", "moving.gif", "ball.tgs"):
        for at in (0, place(name).stat().st_size // 2, -1):
            assert not pictures.decode(place(name), QSize(50, 50)).isNull()
            content = place(name).read_bytes()
            change_a_byte(place(name), at)
            assert pictures.decode(place(name), QSize(50, 50)).isNull()
            place(name).write_bytes(content)


@pytest.mark.parametrize("name", ["ball.tgs", "moving.gif", "sticker.webm"])
def test_an_animation_moves(chat, place, name):
    chat.show([said(1, kind="sticker", path=f"media/{name}")])
    frames = []
    chat.view.animations.advanced.connect(lambda key: frames.append(chat.view.animations.frame(key, None, None)))
    chat.until(lambda: len([frame for frame in frames if frame is not None]) > 1)


def test_a_voice_message_has_its_waveform_and_seeks(chat, place):
    chat.show([said(1, kind="voice", path="media/voice.ogg", duration=3)])
    chat.until(lambda: chat.view.waveforms.get(place("voice.ogg")))
    chat.click(1, Action.SEEK)
    chat.until(lambda: chat.view.player.progress > 0)
    assert chat.view.player.progress > 0.4


@pytest.mark.parametrize("at", [0, 200_000])
def test_a_changed_recording_is_called_damaged(chat, place, at):
    change_a_byte(place("long.wav"), at)
    chat.view.player.play(place("long.wav"))
    chat.until(lambda: chat.view.player.damaged)
    assert not chat.view.player.playing


def test_a_recording_that_cannot_be_opened_says_why(chat, place):
    change_a_byte(place("voice.ogg"), 200)
    chat.show([said(1, kind="voice", path="media/voice.ogg", duration=3)])
    chat.click(1, Action.SEEK)
    assert "was changed or damaged" in chat.view.findChild(Toast).accessibleName()


def test_a_film_plays_in_the_viewer_which_can_be_deleted_meanwhile(chat, place):
    chat.show([said(1, kind="video", path="media/film.mp4", thumbnail="media/photo.jpg")])
    chat.click(1, Action.VIEW)
    viewer = chat.view.findChild(Viewer)
    chat.until(lambda: viewer.image() is not None)
    assert not viewer.image().isNull()
    file = viewer.player._stream._file
    shiboken6.delete(viewer)
    assert file.closed


def test_a_file_is_saved_plain_only_when_and_where_the_user_says(chat, place, opened, tmp_path, monkeypatch):
    chat.show([said(1, kind="file", path="media/notes.pdf")])
    for folder in (chat.folder, tmp_path):
        offered = choosing(monkeypatch, folder / "kept.pdf")
        chat.click(1, Action.OPEN)
        assert not offered
        next(each for each in Overlay.top(chat.view).findChildren(QAbstractButton) if each.text() == "Save as…").click()
    chat.until((tmp_path / "kept.pdf").exists)
    assert (tmp_path / "kept.pdf").read_bytes() == b"%PDF-1.4"
    assert (offered[0].endswith("notes.pdf"), opened, (chat.folder / "kept.pdf").exists()) == (True, [], False)


def test_locking_forgets_the_avatars(qapp, tmp_path):
    draw_photo(tmp_path / "face.png")
    vault.copy(tmp_path / "face.png", path := tmp_path / "home" / "avatar-1.png")
    assert photos.square_picture(path)
    vault.lock(tmp_path / "home")
    photos.forget_pictures()
    with pytest.raises(vault.Locked):
        photos.square_picture(path)


def test_what_is_pasted_or_recorded_is_never_on_the_disk_in_the_clear(talk, monkeypatch):
    hear(monkeypatch, "the lighthouse")
    picture = QImage(64, 48, QImage.Format.Format_RGB32)
    picture.fill("teal")
    QGuiApplication.clipboard().setImage(picture)
    talk.press("Ctrl+V")
    assert [vault.read_bytes(path)[:2] for path in talk.home.personas.glob(".*/*") if vault.is_encrypted(path)] == [
        b"BM"
    ]
    talk.click("Send")
    talk.until(lambda: not talk.sheet)
    test_attaching.record(talk)
    talk.pane.composer.findChild(RecordingBar).send()
    assert not leaks(talk.home.folder, b"WAVEfmt")
    talk.until(lambda: [kind for kind, _ in test_attaching.stored(talk)] == ["image", "voice"])

    QGuiApplication.clipboard().setText("Mira, [05.03.2023 14:00]\nthe lighthouse\n\nNoor, [05.03.2023 14:01]\nyes\n")
    talk.page.launcher.paste()
    QGuiApplication.clipboard().clear()
    talk.until(lambda: talk.button("Import"))
    assert list(talk.home.personas.glob(".*/pasted.txt"))
    assert not leaks(talk.home.folder, b"WAVEfmt")
