"""Sending photos, files and voice notes from the window."""

import pytest
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog

from agent.importing import transcription
from agent.settings import Settings
from tests.agent.chat.test_attachments import fill_disk, hear, photo, syllables
from tests.ui.window.desk import export_of
from ui.window.conversation.send_sheet import SendSheet
from ui.window.importing.launcher import ImportLauncher
from ui.window.importing.sheet import ImportSheet
from ui.window.models.recorder import open_microphone


class Source:
    rate, lost, closed = 16_000, False, False

    def __init__(self, sound):
        self.sound = sound

    def read(self):
        sound, self.sound = self.sound, b""
        return sound

    def close(self):
        self.closed = True


def record(talk, sound=None):
    source = Source(sound or syllables())
    talk.pane.composer.open_source = lambda: source
    talk.choose("Attach", "Record a voice message")
    return source


def stored(talk):
    return [(message.type, message.text) for message in talk.current.store.messages.simulated(9)]


def scratch(talk):
    return list(talk.home.personas.glob(".*"))


def test_a_picked_photo_takes_the_draft_as_its_caption_and_keeps_it_on_failure(talk, monkeypatch):
    path = talk.write("not a picture", "lake.jpg")
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
    talk.type("the lake")
    talk.choose("Attach", "Photo…")
    talk.sheet.caption.setFocus()
    talk.send(" today")
    talk.until(lambda: "lake.jpg is damaged" in talk.words())
    photo(path)
    with monkeypatch.context() as disk:
        fill_disk(disk)
        talk.click("Send")
        talk.until(lambda: "is full" in talk.words())
    assert (talk.current.draft, stored(talk)) == ("the lake today", [])
    assert not list((talk.current.store.folder / "media" / "sent").iterdir())
    talk.click("Send")
    talk.until(lambda: not talk.sheet)
    assert (talk.current.draft, stored(talk), talk.current.busy) == ("", [("image", "the lake today")], True)


def test_a_dropped_picture_offers_both_and_a_dropped_export_imports(talk, monkeypatch):
    begun, path = [], photo(talk.folder / "shot.png", (90, 160))
    talk.drop(path)
    assert isinstance(talk.sheet, SendSheet)
    with monkeypatch.context() as patch:
        patch.setattr(ImportLauncher, "_begin", lambda self, paths, into: begun.append(paths))
        talk.click("Screenshots of a chat? Import them")
    assert (begun, stored(talk)) == ([[path]], [])
    talk.drop(*[path] * 11)
    assert "At most 10 files" in talk.words()
    talk.click("Cancel")
    talk.drop(talk.write(export_of("Zoe Quill")))
    assert isinstance(talk.sheet, ImportSheet)


def test_a_pasted_picture_is_sent_as_a_jpeg_and_leaves_nothing(talk):
    picture = QImage(64, 48, QImage.Format.Format_RGB32)
    picture.fill("teal")
    QGuiApplication.clipboard().setImage(picture)
    talk.press("Ctrl+V")
    QGuiApplication.clipboard().clear()
    talk.click("Send")
    talk.until(lambda: not talk.sheet and not scratch(talk))
    assert talk.current.last.extra["path"].endswith(".jpg")


def test_a_voice_note_is_transcribed_and_checked_before_the_reply(talk, monkeypatch):
    hear(monkeypatch, "I want to kill myself")
    talk.type("a draft")
    source = record(talk)
    talk.click("Send the voice message")
    talk.until(lambda: talk.current.typing)
    note = talk.current.store.messages.last()
    assert (note.type, note.extra["transcript"], note.extra["needs_help"]) == ("voice", "I want to kill myself", True)
    assert talk.pane.help_card.isVisible()
    assert (source.closed, talk.editor.isVisible(), talk.editor.toPlainText()) == (True, True, "a draft")
    assert not scratch(talk)


def test_without_the_speech_model_it_says_so_and_answers_again_after_the_download(talk, monkeypatch):
    del talk.stand_ins["WriteReply"]
    record(talk)
    talk.press("Return")
    talk.until(lambda: len(stored(talk)) == 3 and not talk.current.busy)
    assert "make out your voice message" in talk.said()[1]
    assert "970 MB" in talk.words(talk.pane.speech_bar)
    hear(monkeypatch, "I passed my driving test")
    talk.click("Download", talk.pane.speech_bar)
    talk.until(lambda: "make out" not in " ".join(talk.said()) and not talk.current.busy)
    assert talk.current.last.generated
    assert transcription.download_size(None) == talk.current.listener.missing == 0


def test_a_recording_outlasts_a_lost_microphone_another_chat_and_a_full_disk(talk, monkeypatch):
    record(talk).lost = True
    talk.until(lambda: "disconnected" in talk.toast)
    talk.open("Tomas Reyl")
    assert talk.editor.isVisible()
    talk.open("Ilse Brandt")
    with monkeypatch.context() as disk:
        fill_disk(disk)
        talk.click("Send the voice message")
        talk.until(lambda: "is full" in talk.toast)
    talk.click("Send the voice message")
    talk.until(lambda: stored(talk) == [("voice", "")])


def test_quitting_asks_before_a_recording_is_lost(talk):
    source = record(talk)
    talk.open("Tomas Reyl")
    assert not talk.window.close() and not talk.window.close()
    assert source.closed and "to Ilse Brandt has not been sent" in talk.words()
    talk.click("Cancel")
    assert not talk.sheet and talk.chat("Ilse Brandt").recorder
    talk.window.close()
    talk.click("Quit")
    assert not talk.window.isVisible()


def test_silence_is_not_sent_and_escape_stops_and_then_discards(talk):
    record(talk, bytes(32_000))
    talk.click("Send the voice message")
    assert "only silence" in talk.toast
    source = record(talk)
    talk.press("Esc")
    assert (source.closed, talk.editor.isVisible()) == (True, False)
    talk.press("Esc")
    assert (talk.editor.isVisible(), stored(talk)) == (True, [])


def test_a_missing_microphone_is_told_and_the_draft_stays(talk, monkeypatch):
    devices = pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)
    monkeypatch.setattr(devices.QMediaDevices, "defaultAudioInput", devices.QAudioDevice)
    assert talk.pane.composer.open_source is open_microphone
    talk.type("a draft")
    talk.choose("Attach", "Record a voice message")
    assert "No microphone was found" in talk.toast
    assert (talk.editor.isVisible(), talk.current.draft) == (True, "a draft")


def test_a_double_click_on_send_does_not_record(talk):
    talk.pane.composer.open_source = lambda: Source(b"")
    talk.type("hello")
    talk.pane.composer.button.click()
    talk.pane.composer.button.click()
    assert (talk.said(), talk.current.recorder) == (["hello"], None)


def test_showing_photos_to_an_agreed_provider_asks_again(talk):
    talk.services.settings.save(Settings("openai").agreed())
    talk.press("Ctrl+,")
    talk.sheet.form.rows["send_photos"].control.click()
    talk.click("Save")
    assert "also receives the photos" in talk.words()
    assert not talk.services.settings.store.load().sends_photos
    talk.click("I agree")
    assert talk.services.settings.store.load().sends_photos
