"""Transcribes a persona's voice and round video messages on this computer, so that they are recalled like text."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from agent.importing.audio import UndecodableAudio, audio_segments, may_hold_speech
from agent.importing.media import is_intact
from agent.importing.whisper import Whisper
from agent.language.detection import languages_of
from agent.llm.hub import Hub
from agent.storage.messages import Stored
from agent.storage.state import Key
from agent.storage.store import PersonaStore
from ingest.chat import first_few
from ingest.common.phrases import Phrase
from ingest.common.progress import CancelCheck, Report, silent

_FILES = (
    "config.json",
    "generation_config.json",
    "preprocessor_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "model.safetensors",
)
# By path, which follows a file's content: a sound copy from a later import is tried afresh.
_GIVEN_UP = Key[dict[str, str]]("voice_given_up", {})
_SILENT, _DAMAGED = "silent", "damaged"
_TORN = "torn"  # the damage is in our copy, which a later import mends under the same path
_LANGUAGE_SAMPLE = 500  # messages


@dataclass(frozen=True)
class SpeechModel:
    repo: str
    size: int  # bytes to download


# The smaller ones get most words of Persian wrong and many of Russian; the larger are too slow without a GPU.
SMALL = SpeechModel("openai/whisper-small", 970_000_000)


def download_size(hub: Hub, model: SpeechModel = SMALL) -> int:
    """Returns the bytes that transcribing would download first, or 0 once the model is here. It uses no network."""
    return 0 if hub.local(model.repo, _FILES) else model.size


def fetch_model(hub: Hub, report: Report = silent, model: SpeechModel = SMALL) -> Path:
    return hub.fetch(model.repo, _FILES, report)


def untranscribed(store: PersonaStore) -> list[Stored]:
    """Returns the messages that `transcribe_voice` would work on, newest first."""
    given_up = store.state[_GIVEN_UP]

    def worth_trying(path: str) -> bool:
        return path not in given_up or (given_up[path] == _TORN and is_intact(store.place_of(path)))

    return [m for m in reversed(_waiting(store)) if store.file(m.extra["path"]) and worth_trying(m.extra["path"])]


def voice_warnings(store: PersonaStore) -> list[Phrase]:
    """Names the recordings that were skipped as damaged."""
    given_up = store.state[_GIVEN_UP]
    damaged = [m for m in _waiting(store) if given_up.get(m.extra["path"]) in (_DAMAGED, _TORN)]
    if not damaged:
        return []
    return [
        Phrase(
            "Damaged voice messages were not transcribed: {count} ({names}); export the chat again and import it.",
            count=len(damaged),
            names=first_few([str(message.extra.get("file") or message.timestamp or message.id) for message in damaged]),
        )
    ]


def transcribe_voice(store: PersonaStore, hub: Hub, report: Report = silent, model: SpeechModel = SMALL) -> int:
    """Transcribes the real chat's recordings, and returns how many got a transcript."""
    return transcribe(store, untranscribed(store), hub, report, model)


def transcribe(
    store: PersonaStore, messages: Sequence[Stored], hub: Hub, report: Report = silent, model: SpeechModel = SMALL
) -> int:
    """Returns how many messages got a transcript. Each is saved at once, so a stopped run goes on where it was."""
    if not (messages := [message for message in messages if store.file(message.extra["path"])]):
        return 0
    folder = fetch_model(hub, report, model)
    stage = Phrase("Transcribing voice messages")
    report(stage, 0, len(messages))
    whisper = Whisper(folder)
    languages = languages_of([message.text for message in store.messages.real(_LANGUAGE_SAMPLE) if message.own_words])
    written = 0
    for done, message in enumerate(messages):
        path = message.extra["path"]
        try:
            text = _listen(store.place_of(path), whisper, languages, partial(report, stage, done, len(messages)))
        except UndecodableAudio:
            if store.file(path):  # else its import was undone meanwhile
                _give_up(store, path, _DAMAGED if is_intact(store.place_of(path)) else _TORN)
            continue
        if text:
            written += _save(store, message.key, text)
        else:
            _give_up(store, path, _SILENT)
    report(stage, len(messages), len(messages))
    return written


def _waiting(store: PersonaStore) -> list[Stored]:
    return [
        message
        for message in store.messages.of_types(["voice", "video"])
        if (message.type == "voice" or message.extra.get("round"))
        and isinstance(message.extra.get("path"), str)
        and not message.extra.get("transcript")
    ]


def _listen(path: Path, whisper: Whisper, languages: Sequence[str], check_cancel: CancelCheck) -> str:
    texts = []
    with closing(audio_segments(path)) as sounds:  # on Windows an open file would block erasing the persona
        for sound in sounds:
            check_cancel()
            if may_hold_speech(sound):
                texts.append(whisper.transcribe(sound, languages, check_cancel))
    return " ".join(filter(None, texts))


def _save(store: PersonaStore, key: int, text: str) -> bool:
    """Saves a transcript into the message as it is now, since it may have changed while the model listened."""
    with store.database.transaction():
        current = store.messages.by_keys([key])
        for message in current:
            message.extra["transcript"] = text
            store.messages.update(message)
    return bool(current)


def _give_up(store: PersonaStore, path: str, reason: str) -> None:
    with store.database.transaction():
        store.state[_GIVEN_UP] |= {path: reason}
