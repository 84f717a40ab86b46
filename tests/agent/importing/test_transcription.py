import shutil

import numpy as np
import pytest

from agent.importing import transcription
from agent.importing.audio import RATE, UndecodableAudio, audio_segments, may_hold_speech
from agent.importing.media import MediaCopier
from agent.importing.transcription import SpeechModel, download_size, transcribe_voice, untranscribed, voice_warnings
from agent.llm.hub import Hub
from agent.memory.literal_search import find
from agent.memory.recall import Memory
from agent.storage.store import PersonaStore
from ingest.common.errors import Cancelled
from ingest.message import Message
from ingest.sources.files import Folder
from tests.agent.importing.sound import SOUNDS, record, silence, speech

TINY = SpeechModel("openai/whisper-tiny", 154_000_000)


@pytest.fixture
def store(tmp_path):
    (tmp_path / "persona" / "media").mkdir(parents=True)
    with PersonaStore("ilse", tmp_path / "persona") as store:
        yield store


def add(store, name, sound=None, kind="voice", text="", **extra):
    path = store.folder / "media" / name
    if isinstance(sound, str):
        shutil.copy(SOUNDS / f"{sound}.ogg", path)
    elif isinstance(sound, bytes):
        path.write_bytes(sound)
    elif sound is not None:
        record(path, sound)
    message = Message(name, "Ilse", False, text, None, kind, {"path": f"media/{name}", "file": name, **extra})
    store.messages.insert([message], [store.messages.count()])


def transcript(store, name):
    return store.messages.by_id(name).extra.get("transcript", "").lower()


@pytest.mark.models
def test_voice_and_round_video_are_found_by_what_they_say(store):
    add(store, "voice.ogg", "market")
    add(store, "round.mp4", speech("birthday"), "video", round=True)
    add(store, "film.mp4", speech("market"), "video")
    assert transcribe_voice(store, Hub(), model=TINY) == 2
    memory = Memory(store)
    assert memory.search("who went to the market?")[0].message.id == "voice.ogg"
    assert [message.id for message in find(store, "birthday")] == ["round.mp4"]
    assert download_size(Hub(), TINY) == 0


@pytest.mark.models
def test_russian_stays_russian(store):
    add(store, "voice.ogg", "russian", text="послушай")
    transcribe_voice(store, Hub(), model=TINY)
    assert "как" in transcript(store, "voice.ogg")


@pytest.mark.models
def test_a_long_recording_is_heard_to_its_end(store):
    add(store, "long.m4a", np.concatenate([speech("market"), silence(55), speech("birthday")]))
    transcribe_voice(store, Hub(), model=TINY)
    text = transcript(store, "long.m4a")
    assert text.index("market") < text.index("tomorrow")
    assert len(text.split()) < 24


@pytest.mark.models
def test_silence_noise_and_damage_get_no_text_and_no_second_try(store):
    rustle = np.random.default_rng(0).normal(0, 0.05, 4 * RATE) * (np.sin(np.arange(4 * RATE) * 7 / RATE) > 0.3)
    add(store, "good.ogg", "market")
    add(store, "silent.ogg", silence(3))
    add(store, "rustle.ogg", rustle)
    add(store, "torn.ogg", b"OggS" + bytes(200))
    assert transcribe_voice(store, Hub(), model=TINY) == 1
    assert [message.id for message in store.messages.all() if "transcript" in message.extra] == ["good.ogg"]
    assert [warning.values["names"] for warning in voice_warnings(store)] == ["torn.ogg"]
    assert untranscribed(store) == []


@pytest.mark.models
def test_the_newest_comes_first_and_a_cancelled_run_resumes(store):
    def cancel_after_one(stage, done, total):
        if (done, total) == (1, 2):
            raise Cancelled

    add(store, "old.ogg", "market")
    add(store, "new.ogg", "birthday")
    with pytest.raises(Cancelled):
        transcribe_voice(store, Hub(), cancel_after_one, TINY)
    assert [message.id for message in untranscribed(store)] == ["old.ogg"]
    assert transcribe_voice(store, Hub(), model=TINY) == 1
    assert "market" in transcript(store, "old.ogg")


def test_a_message_deleted_meanwhile_stays_deleted(store, monkeypatch):
    class Deleting:
        def __init__(self, folder):
            pass

        def transcribe(self, *_):
            store.messages.delete([store.messages.last().key])
            return "words"

    monkeypatch.setattr(transcription, "Whisper", Deleting)
    monkeypatch.setattr(Hub, "fetch", lambda *_: None)
    add(store, "voice.ogg", "market")
    assert transcribe_voice(store, Hub()) == 0
    assert find(store, "words") == []


def test_a_damaged_copy_is_tried_again_once_an_import_has_mended_it(store, monkeypatch):
    def copied():
        message = Message("a", "Ilse", False, "", None, "voice", {"path": "market.ogg"})
        MediaCopier(Folder(SOUNDS), store.folder, lambda: None).copy_for(message)
        return message

    monkeypatch.setattr(transcription, "Whisper", lambda folder: None)
    monkeypatch.setattr(Hub, "fetch", lambda *_: None)
    store.messages.insert([message := copied()], [0])
    (store.folder / message.extra["path"]).write_bytes(b"")
    assert (transcribe_voice(store, Hub()), untranscribed(store), len(voice_warnings(store))) == (0, [], 1)
    copied()
    assert [message.id for message in untranscribed(store)] == ["a"]


def test_with_nothing_to_do_nothing_is_downloaded(store, tmp_path):
    add(store, "missing.ogg")
    add(store, "done.ogg", "market", transcript="already here")
    add(store, "../../outside.ogg", "market")
    hub = Hub(cache=tmp_path / "cache")
    assert transcribe_voice(store, hub) == 0
    assert download_size(hub) == transcription.SMALL.size


def test_a_long_recording_is_cut_in_its_pauses_and_loses_nothing(tmp_path):
    tone = 0.3 * np.sin(np.arange(23 * RATE) / 9)
    parts = list(audio_segments(record(tmp_path / "long.ogg", np.concatenate([tone, silence(1)] * 3))))
    ends = np.cumsum([len(part) for part in parts]) / RATE
    assert ends == pytest.approx([23.5, 47.5, 72], abs=0.5)


def test_a_recording_that_breaks_off_gives_what_it_holds(tmp_path):
    whole = (SOUNDS / "market.ogg").read_bytes()
    (tmp_path / "cut.ogg").write_bytes(whole[: len(whole) * 3 // 4])
    assert RATE < sum(map(len, audio_segments(tmp_path / "cut.ogg"))) < len(speech("market"))


@pytest.mark.parametrize("kind", ["m4a", "aac", "mp3", "ogg", "webm", "wav"])
def test_a_recording_is_heard_to_its_end_past_bad_packets(tmp_path, kind):
    ending = 0.3 * np.sin(np.arange(2 * RATE) / 9)
    path = record(tmp_path / f"voice.{kind}", np.concatenate([np.tile(speech("market"), 4), silence(1), ending]))
    whole, chance = path.read_bytes(), np.random.default_rng(0)
    for start in chance.integers(len(whole) // 5, len(whole) // 2, 8):
        path.write_bytes(whole[:start] + chance.bytes(300) + whole[start + 300 :])
        heard = np.concatenate(list(audio_segments(path)))
        assert may_hold_speech(heard)
        assert np.corrcoef(np.abs(np.fft.rfft([heard[-RATE:], ending[-RATE:]])))[0, 1] > 0.9


def test_a_recording_that_changes_its_rate_is_heard_whole(tmp_path):
    halves = [record(tmp_path / "half.aac", speech("market"), rate).read_bytes() for rate in (48_000, 16_000)]
    (tmp_path / "joined.aac").write_bytes(b"".join(halves))
    assert sum(map(len, audio_segments(tmp_path / "joined.aac"))) == pytest.approx(2 * len(speech("market")), rel=0.05)


@pytest.mark.parametrize("content", [b"", b"plain words", b"ffconcat version 1.0\nfile other.ogg\n"])
def test_what_is_no_recording_is_damaged(tmp_path, monkeypatch, content):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SOUNDS / "market.ogg", tmp_path / "other.ogg")
    (tmp_path / "voice.ogg").write_bytes(content)
    with pytest.raises(UndecodableAudio):
        list(audio_segments(tmp_path / "voice.ogg"))


def test_quiet_speech_counts_but_steady_hiss_does_not():
    hiss = np.random.default_rng(0).normal(0, 0.02, 3 * RATE)
    assert may_hold_speech(speech("market") * 0.05)
    assert may_hold_speech(speech("market")[: len(hiss)] + hiss)
    assert not may_hold_speech(hiss)
