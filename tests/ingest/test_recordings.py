from ingest import recordings
from tests.ingest.exports import chat_in, entry, export, save


def test_recordings_that_are_left_out_or_absent_are_counted(tmp_path):
    save(tmp_path / "voice_messages" / "1.ogg", b"OggS")
    files = ["voice_messages/1.ogg", "voice_messages/2.ogg", "(File not included. Change the settings.)"]
    voices = [entry(n, "", media_type="voice_message", file=file) for n, file in enumerate(files)]
    videos = [entry(n, "", media_type=kind, file=files[2]) for n, kind in ((4, "video_message"), (5, "video_file"))]
    chat = chat_in(tmp_path, export(*voices, *videos))
    (warning,) = recordings.warnings(chat)
    assert (chat.missing_recordings, warning.values) == (3, {"count": 3})
    assert "Telegram Desktop" in warning


def test_the_advice_is_for_the_chats_own_messenger(tmp_path):
    (warning,) = recordings.warnings(chat_in(tmp_path, "[19.03.25, 14:05:33] Mira: \u200eaudio omitted", "_chat.txt"))
    assert "WhatsApp" in warning and "Telegram" not in warning


def test_a_chat_without_recordings_has_no_warning(tmp_path):
    assert recordings.warnings(chat_in(tmp_path, export(entry(1)))) == []
