import gzip
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageWriter
from PySide6.QtWidgets import QApplication

import assets
from ingest.common.vault import file_inside
from tests.agent.importing.sound import record, speech
from tests.ui.window.messages.samples import chatter, draw_photo, said, write_lottie
from ui.window.messages.media import pictures, player
from ui.window.messages.media.lottie import Lottie
from ui.window.messages.scene import Action
from ui.window.messages.viewer import Viewer

SUN = "#fff3c4"


@pytest.fixture
def multimedia(qapp):
    if not player.multimedia_loads():
        pytest.skip("QtMultimedia lacks a system library here")


def test_a_photo_is_decoded_off_the_gui_thread_and_then_shown(chat, monkeypatch):
    threads, decode = [], pictures.decode
    monkeypatch.setattr(pictures, "decode", lambda *wish: threads.append(threading.current_thread()) or decode(*wish))
    chat.show([said(1, kind="image", path="media/tall.png")])
    assert chat.box(1).size().toSize() == QSize(200, 420)
    chat.until(lambda: chat.color_at(chat.box(1).topLeft() + QPointF(150, 190)) == SUN)
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()


def test_the_picture_cache_keeps_to_its_budget(chat):
    cache = pictures.PictureCache(chat.view, budget=500_000)
    for side in range(200, 206):
        chat.until(lambda side=side: cache.get(chat.folder / "media/photo.jpg", QSize(side, side)) is not None)
        assert 0 < cache.cost <= 500_000


def test_a_photo_taken_sideways_is_upright(qapp, tmp_path):
    writer = QImageWriter(str(tmp_path / "side.tiff"))
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    draw_photo(tmp_path / "flat.png", 400, 200)
    writer.write(QImage(str(tmp_path / "flat.png")))
    writer.device().close()
    assert pictures.picture_size(tmp_path / "side.tiff") == QSize(200, 400)
    assert pictures.decode(tmp_path / "side.tiff", QSize(100, 200)).size() == QSize(100, 200)


@pytest.mark.parametrize("name", ["broken.jpg", "broken.tgs", "drawing.jpg"])
def test_a_damaged_or_disguised_picture_decodes_to_nothing(qapp, tmp_path, name):
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    (tmp_path / name).write_bytes(drawing if "drawing" in name else b"\x1f\x8b junk")
    assert pictures.decode(tmp_path / name, QSize(50, 50)).isNull()


def test_media_that_was_not_exported_says_so(chat):
    kinds = ["image", "video", "gif", "voice", "music", "file", "sticker"]
    chat.show([said(n, kind=kind, path="media/gone") for n, kind in enumerate(kinds)])
    assert {chat.row(n).bubble.parts[0].detail.text for n in range(len(kinds))} == {"Not in the export"}


def test_paths_never_leave_the_personas_folder(chat, tmp_path):
    outside = tmp_path / "outside.jpg"
    draw_photo(outside)
    names = [str(outside), "../outside.jpg", "media/../../outside.jpg", "media", "a\x00b", "x" * 5000]
    if sys.platform != "win32":
        (chat.folder / "link.jpg").symlink_to(outside)
        names.append("link.jpg")
    assert [file_inside(chat.folder, name) for name in names] == [None] * len(names)
    assert file_inside(chat.folder, "media/photo.jpg").name == "photo.jpg"


@pytest.mark.parametrize(
    ("name", "content", "launched"),
    [
        ("plan.PDF", b"%PDF", True),
        ("plan.pdf", b"MZ\x90", False),
        ("plan.pdf.exe", b"x", False),
        ("run.sh", b"x", False),
        ("page.html", b"x", False),
        ("nothing", b"x", False),
    ],
)
def test_a_file_that_could_be_a_program_is_only_shown_in_its_folder(chat, opened, name, content, launched):
    path = (chat.folder / "media" / name).resolve()
    path.write_bytes(content)
    chat.show([said(1, kind="file", path=f"media/{name}", file="harmless.txt")])
    chat.click(1, Action.OPEN)
    assert [Path(url.toLocalFile()) for url in opened] == [path if launched else path.parent]


def test_the_viewer_steps_zooms_copies_and_closes(chat):
    photos = ["media/tall.png", "media/gone.jpg", "media/still.webp"]
    chat.show([said(n, kind="image", path=path) for n, path in enumerate(photos)])
    chat.click(2, Action.VIEW)
    viewer = chat.view.findChild(Viewer)
    assert (viewer.earlier.isVisible(), viewer.later.isVisible()) == (True, False)
    chat.press("Left")
    chat.until(lambda: chat.color_at(QPointF(310, 280)) == SUN)
    chat.press("C", holding=Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().image().size() == QSize(200, 420)
    QApplication.clipboard().clear()
    chat.press("Plus")
    assert (viewer.message.id, viewer.zoom) == ("msg_0", 1.25)
    chat.press("Escape")
    assert not viewer.isVisible()


def test_two_animated_stickers_keep_their_own_pictures(tmp_path):
    write_lottie(tmp_path / "red.tgs", (1, 0, 0))
    write_lottie(tmp_path / "blue.tgs", (0, 0, 1))
    stickers = [Lottie(tmp_path / name) for name in ("red.tgs", "blue.tgs", "red.tgs")]
    colors = [each.frame(0, QSize(64, 64)).pixelColor(24, 32).name() for each in stickers]
    assert colors == ["#ff0000", "#0000ff", "#ff0000"]


def test_a_sticker_of_endless_length_counts_as_damaged(qapp, tmp_path):
    (tmp_path / "endless.tgs").write_bytes(gzip.compress(b'{"ip": 0, "op": 1e999, "fr": 60}'))
    assert pictures.decode(tmp_path / "endless.tgs", QSize(50, 50)).isNull()


def test_a_sticker_cannot_show_another_file(qapp, tmp_path):
    draw_photo(tmp_path / "private.png", 512, 512)
    asset = {"id": "a", "w": 512, "h": 512, "u": f"{tmp_path}/", "p": "private.png", "e": 0}
    write_lottie(tmp_path / "prying.tgs", assets=[asset])
    assert Lottie(tmp_path / "prying.tgs").frame(0, QSize(64, 64)).pixelColor(62, 2) == QColor(0, 0, 0, 0)


@pytest.mark.parametrize(
    ("kind", "name"), [("sticker", "ball.tgs"), ("gif", "moving.gif"), ("sticker", "sticker.webm")]
)
def test_an_animation_plays_a_few_times_and_rests(chat, request, kind, name):
    if name.endswith("webm"):
        request.getfixturevalue("multimedia")
    chat.show([said(1, kind=kind, path=f"media/{name}")])
    frames = []
    chat.view.animations.advanced.connect(frames.append)
    chat.until(lambda: len(frames) > 1 and not chat.view.animations.playing())
    if kind == "sticker":
        chat.click(1, Action.REPLAY)
        chat.until(chat.view.animations.playing)


def test_an_animation_stops_when_scrolled_away_or_hidden(chat, multimedia):
    chat.show([*chatter(40), said(40, kind="gif", path="media/film.mp4")])
    for leave in (lambda: chat.view.scroll_by(-1500), chat.view.hide):
        chat.view.scroll_to_end()
        chat.until(chat.view.animations.playing)
        leave()
        assert not chat.view.animations.playing()


def test_a_voice_message_has_its_waveform_and_transcript_and_plays(chat, multimedia):
    chat.show([said(1, kind="voice", path="media/voice.ogg", duration=3, transcript="call me")])
    path, sound = (chat.folder / "media/voice.ogg").resolve(), chat.view.player
    chat.until(lambda: chat.view.waveforms.get(path))
    assert min(chat.view.waveforms.get(path)) < 0.2 < max(chat.view.waveforms.get(path)) == 1
    assert chat.row(1).bubble.body.text.text == "call me"
    button = chat.box(1).topLeft() + QPointF(30, 30)
    chat.click_at(button)
    chat.until(lambda: sound.seconds > 0)
    chat.click_at(button)
    assert (sound.playing, sound.path) == (False, path)
    chat.click(1, Action.SEEK)
    assert sound.playing
    assert sound.progress == pytest.approx(0.5, abs=0.1)
    chat.view.close_chat()
    assert sound.path is None


def test_an_mp3_has_its_waveform_too(chat, multimedia):
    path = record(chat.folder / "media/note.mp3", speech("market"), 44_100)
    chat.until(lambda: chat.view.waveforms.get(path))
    assert min(chat.view.waveforms.get(path)) < 0.2


@pytest.fixture
def devices(multimedia, monkeypatch):
    """The system's sound outputs, of which the first is the default. `used` is where the app sends its sound."""
    from ui.window.messages.media import speaker

    class Devices(QObject):
        audioOutputsChanged = Signal()
        names = ("room",)

        def audioOutputs(self):
            return [SimpleNamespace(id=lambda name=name: name) for name in self.names]

        def defaultAudioOutput(self):
            return self.audioOutputs()[0]

        def become(self, names):
            self.names = names.split()
            self.audioOutputsChanged.emit()

    devices = Devices()
    monkeypatch.setattr(speaker, "QMediaDevices", lambda parent: devices)
    monkeypatch.setattr(speaker.Speaker, "setDevice", lambda _, device: setattr(devices, "used", device))
    monkeypatch.setattr(speaker.Speaker, "device", lambda _: devices.used)
    return devices


def test_sound_moves_to_headphones_that_are_connected(chat, devices):
    chat.view.player.play(chat.folder / "media/voice.ogg")
    for names in ("room phones", "phones room"):
        devices.become(names)
    assert (devices.used.id(), chat.view.player.playing) == ("phones", True)


@pytest.mark.parametrize("unplugged", ["room", "room phones", "another"])
@pytest.mark.parametrize("at_start", ["room", "phones room"])
@pytest.mark.parametrize(
    ("kind", "name", "action"), [("music", "voice.ogg", Action.PLAY), ("video", "film.mp4", Action.VIEW)]
)
def test_sound_pauses_when_headphones_are_unplugged(chat, devices, kind, name, action, at_start, unplugged):
    devices.become(at_start)
    chat.show([said(1, kind=kind, path=f"media/{name}")])
    chat.click(1, action)
    sound = (chat.view.findChild(Viewer) or chat.view).player
    devices.become("phones room")
    assert sound.playing
    devices.become(unplugged)
    assert (sound.playing, sound.path.name) == (False, name)
    sound.toggle(sound.path)
    assert (sound.playing, devices.used.id()) == (True, unplugged.split()[0])


def test_of_two_messages_with_one_file_only_the_clicked_one_plays(chat, multimedia):
    chat.show([said(number, kind="music", path="media/voice.ogg") for number in (1, 2)])
    for number, icons in ((1, ["pause", "play"]), (2, ["play", "pause"])):
        chat.click(number, Action.PLAY)
        chat.view.grab()
        assert [chat.row(each).bubble.parts[0].icon for each in (1, 2)] == icons


def test_a_damaged_sound_says_so_and_holds_up_no_other(chat, multimedia):
    chat.show([said(1, kind="voice", path="media/voice.ogg"), said(2, kind="voice", path="media/broken.ogg")])
    chat.click(2, Action.SEEK)
    chat.until(lambda: chat.row(2).bubble.parts[0].detail.text == "Damaged file")
    chat.until(lambda: chat.view.waveforms.get((chat.folder / "media/voice.ogg").resolve()))


def test_a_film_plays_in_the_viewer(chat, multimedia):
    chat.show([said(1, kind="video", path="media/film.mp4")])
    chat.click(1, Action.VIEW)
    viewer = chat.view.findChild(Viewer)
    chat.until(lambda: viewer.image() is not None)
    assert viewer.image().size() == QSize(160, 90)
    playing = viewer.player.playing
    chat.press("Space")
    assert viewer.player.playing != playing


def test_without_multimedia_the_systems_player_is_asked(chat, opened, monkeypatch):
    monkeypatch.setattr(player, "multimedia_loads", lambda: False)
    chat.show([said(1, kind="music", path="media/voice.ogg"), said(2, kind="video", path="media/film.mp4")])
    chat.click(1, Action.PLAY)
    chat.click(2, Action.VIEW)
    assert [url.fileName() for url in opened] == ["voice.ogg", "film.mp4"]


def test_a_place_opens_a_map_only_after_asking(chat, opened):
    chat.show([said(1, kind="location", latitude=64.1, longitude=-21.9)])
    chat.click(1, Action.LINK)
    assert opened == []
    chat.press("Return")
    assert "mlat=64.100000&mlon=-21.900000" in opened[0].query()


def test_the_view_starts_without_its_heavy_libraries():
    code = "import sys, ui.window.messages.view; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=assets.FOLDER.parent, text=True).split()
    assert not {"PySide6.QtMultimedia", "rlottie_python"} & set(loaded)


def test_closing_the_chat_closes_its_viewer(chat):
    chat.show([said(1, kind="image", path="media/tall.png")])
    chat.click(1, Action.VIEW)
    viewer = chat.view.findChild(Viewer)
    chat.view.close_chat()
    assert not viewer.isVisible()


def test_the_viewers_buttons_work_by_keyboard(chat):
    chat.show([said(1, kind="image", path="media/tall.png")])
    chat.click(1, Action.VIEW)
    viewer = chat.view.findChild(Viewer)
    chat.view.activateWindow()
    chat.until(viewer.hasFocus)
    chat.press("Tab")
    assert chat.view.focusWidget().accessibleName() == "Close"
    chat.press("Return")
    assert not viewer.isVisible()
