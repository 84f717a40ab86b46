"""Decodes a recording into the segments of sound that Whisper can take."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ingest.common import vault

if TYPE_CHECKING:
    from av import AudioFrame
    from av.container import InputContainer

RATE = 16_000
_LONGEST, _SHORTEST_CUT = 30 * RATE, 20 * RATE
_FRAME = RATE // 20
_MOST_FAILURES = 1000  # in a row, with no packet between them: the file has ended
# Playlists are left out: one would make FFmpeg open other files and addresses.
_CONTAINERS = "ogg,mov,mp3,wav,flac,matroska,aac,amr"


class UndecodableAudio(Exception):
    """No sound could be decoded from the file."""


def audio_segments(path: Path) -> Generator[np.ndarray, None, None]:
    """Yields mono samples, at most 30 seconds at a time, cut in a pause so that no word is halved."""
    held: list[np.ndarray] = []
    size = 0
    for samples in _decoded(path):
        held.append(samples)
        size += len(samples)
        while size > _LONGEST:
            sound = np.concatenate(held)
            pauses = np.convolve(_loudness(sound[_SHORTEST_CUT:_LONGEST]), np.ones(6), "valid")
            cut = _SHORTEST_CUT + (int(pauses.argmin()) + 3) * _FRAME
            yield sound[:cut]
            held, size = [sound[cut:]], size - cut
    if size:
        yield np.concatenate(held)


def may_hold_speech(sound: np.ndarray) -> bool:
    """Tells whether the sound rises and falls. Silence, hiss and hum don't, and Whisper would invent words for them."""
    loudness = _loudness(sound)
    if len(loudness) < 5:
        return False
    loud, quiet = np.sort(loudness)[-3], np.percentile(loudness, 15)
    return bool(loud > 0.002 and loud > 1.6 * quiet)


def _loudness(sound: np.ndarray) -> np.ndarray:
    return sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1)


def _decoded(path: Path) -> Iterator[np.ndarray]:
    """Yields the samples. A file that breaks off gives what it holds up to there."""
    import av

    heard = False
    try:
        with (
            vault.open_read(path) as file,
            av.open(file, "r", options={"format_whitelist": _CONTAINERS}, metadata_errors="ignore") as container,
        ):
            if not container.streams.audio and container.streams.video:
                return  # a mute video is whole
            # A resampler takes one kind of frame, and a bad packet or a joined file can bring another.
            for _, frames in groupby(_frames(container), lambda f: (f.format.name, f.layout.name, f.sample_rate)):
                resampler = av.AudioResampler("flt", "mono", RATE)
                with suppress(av.FFmpegError, ValueError):
                    for part in chain.from_iterable(map(resampler.resample, chain(frames, [None]))):
                        heard = True
                        # One wild sample would make a whole segment pass for silence.
                        yield np.nan_to_num(part.to_ndarray()[0]).clip(-1, 1)
    except (av.FFmpegError, OSError, ValueError, IndexError) as error:
        raise UndecodableAudio from error
    if not heard:
        raise UndecodableAudio


def _frames(container: "InputContainer") -> Iterator["AudioFrame"]:
    """Yields the frames, and passes over what can't be unpacked or decoded, as a player does."""
    import av

    stream, failures = container.streams.audio[0], 0
    while failures < _MOST_FAILURES:
        try:
            for packet in container.demux(stream):
                failures = 0 if packet.size else failures
                with suppress(av.FFmpegError):
                    yield from packet.decode()
        except (av.FFmpegError, ValueError, IndexError):
            failures += 1
        else:
            return
