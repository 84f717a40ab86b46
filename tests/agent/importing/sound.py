"""Makes recordings for tests. The speech in sounds/ was spoken by eSpeak NG."""

from pathlib import Path

import av
import numpy as np

from agent.importing.audio import RATE, audio_segments

SOUNDS = Path(__file__).parent / "sounds"
CODECS = {".ogg": "libopus", ".webm": "libopus", ".mp3": "libmp3lame", ".wav": "pcm_f32le"}


def speech(name):
    return np.concatenate(list(audio_segments(SOUNDS / f"{name}.ogg")))


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def record(path, sound, rate=48_000):
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w") as container:
        stream = container.add_stream(CODECS.get(path.suffix, "aac"), rate=rate, layout="mono")
        stream.bit_rate = 24_000
        frame = av.AudioFrame.from_ndarray(sound.astype(np.float32)[None], format="flt", layout="mono")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return path
