"""Whisper's neural network, in numpy. Nearly all of its time goes into matrix products, as it would in torch."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ingest.common.progress import CancelCheck

Floats = NDArray[np.float32]
Cache = dict[str, tuple[Floats, Floats]]  # the keys and values of each attention, for one recording

# numpy has no erf. tanh of this odd polynomial, fitted by least squares, gives GELU within 4e-6.
# The usual two terms are 5e-4 off, which is enough to change words.
_GELU = np.array([1.1223054e-6, -3.0614298e-5, -1.2486415e-4, 3.6469340e-2, 0.79782734], np.float32)


class Network:
    def __init__(self, folder: Path) -> None:
        from safetensors.numpy import load_file

        self._config = json.loads((folder / "config.json").read_bytes())
        self._audio = json.loads((folder / "preprocessor_config.json").read_bytes())
        self._mel_filters = np.array(self._audio["mel_filters"])
        self._weights: dict[str, Floats] = {
            name.removeprefix("model."): weights.astype(np.float32, copy=False)
            for name, weights in load_file(folder / "model.safetensors").items()
        }

    def encode(self, sound: np.ndarray, check_cancel: CancelCheck) -> Cache:
        """Returns what the decoder starts from."""
        hidden = self._convolution(self._convolution(self._spectrogram(sound), "conv1", 1), "conv2", 2)
        hidden += self._weights["encoder.embed_positions.weight"]
        for layer in self._layers("encoder"):
            check_cancel()
            normed = self._norm(hidden, f"{layer}.self_attn_layer_norm")
            hidden += self._attention(normed, f"{layer}.self_attn", *self._keys_values(normed, f"{layer}.self_attn"))
            hidden += self._feed_forward(hidden, layer)
        heard, cache = self._norm(hidden, "encoder.layer_norm"), {}
        for layer in self._layers("decoder"):
            cache[f"{layer}.encoder_attn"] = self._keys_values(heard, f"{layer}.encoder_attn")
            cache[f"{layer}.self_attn"] = self._keys_values(heard[:0], f"{layer}.self_attn")
        return cache

    def decode(self, tokens: Sequence[int], cache: Cache) -> Floats:
        """Adds the tokens to the cache, and returns the logits of the next one."""
        table = self._weights["decoder.embed_tokens.weight"]
        for token in tokens:  # one at a time, so that none can see a later one
            position = cache["decoder.layers.0.self_attn"][0].shape[1]
            hidden = table[[token]] + self._weights["decoder.embed_positions.weight"][position]
            for layer in self._layers("decoder"):
                own, across = f"{layer}.self_attn", f"{layer}.encoder_attn"
                normed = self._norm(hidden, f"{own}_layer_norm")
                (keys, values), (key, value) = cache[own], self._keys_values(normed, own)
                cache[own] = np.hstack([keys, key]), np.hstack([values, value])
                hidden += self._attention(normed, own, *cache[own])
                hidden += self._attention(self._norm(hidden, f"{across}_layer_norm"), across, *cache[across])
                hidden += self._feed_forward(hidden, layer)
        return table @ self._norm(hidden, "decoder.layer_norm")[0]

    def _layers(self, half: str) -> list[str]:
        return [f"{half}.layers.{number}" for number in range(self._config[f"{half}_layers"])]

    def _spectrogram(self, sound: np.ndarray) -> Floats:
        """Returns a row of log-mel powers for each hundredth of 30 seconds."""
        length, width, hop = (self._audio[key] for key in ("n_samples", "n_fft", "hop_length"))
        padded = np.pad(np.pad(sound[:length], (0, max(0, length - len(sound)))), width // 2, "reflect")
        frames = np.lib.stride_tricks.sliding_window_view(padded, width)[:length:hop]
        power = np.abs(np.fft.rfft(frames * np.hanning(width + 1)[:-1])) ** 2
        levels = np.log10(np.maximum(power @ self._mel_filters.T, 1e-10))
        return ((np.maximum(levels, levels.max() - 8) + 4) / 4).astype(np.float32)

    def _convolution(self, rows: Floats, name: str, stride: int) -> Floats:
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(rows, ((1, 1), (0, 0))), 3, axis=0)[::stride]
        return _gelu(self._linear(windows.reshape(len(windows), -1), f"encoder.{name}"))

    def _keys_values(self, rows: Floats, name: str) -> tuple[Floats, Floats]:
        return self._heads(self._linear(rows, f"{name}.k_proj")), self._heads(self._linear(rows, f"{name}.v_proj"))

    def _heads(self, rows: Floats) -> Floats:
        heads = self._config["encoder_attention_heads"]
        return np.ascontiguousarray(rows.reshape(len(rows), heads, rows.shape[1] // heads).swapaxes(0, 1))

    def _attention(self, rows: Floats, name: str, keys: Floats, values: Floats) -> Floats:
        queries = self._heads(self._linear(rows, f"{name}.q_proj") * keys.shape[2] ** -0.5)
        mixed = []
        for query, key, value in zip(queries, keys, values, strict=True):  # one head's scores fit the processor's cache
            scores = query @ key.T
            scores -= scores.max(axis=1, keepdims=True)
            # Without a floor, the smallest shares are subnormal numbers, on which processors are very slow.
            np.exp(np.maximum(scores, -50, out=scores), out=scores)
            mixed.append(scores @ value / scores.sum(axis=1, keepdims=True))
        return self._linear(np.hstack(mixed), f"{name}.out_proj")

    def _feed_forward(self, rows: Floats, layer: str) -> Floats:
        wide = self._linear(self._norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self._linear(_gelu(wide), f"{layer}.fc2")

    def _linear(self, rows: Floats, name: str) -> Floats:
        weights = self._weights[f"{name}.weight"]
        product = rows @ weights.reshape(len(weights), -1).T
        product += self._weights.get(f"{name}.bias", 0)
        return product

    def _norm(self, rows: Floats, name: str) -> Floats:
        centred = rows - rows.mean(axis=1, keepdims=True)
        centred /= np.sqrt(np.square(centred).mean(axis=1, keepdims=True) + 1e-5)
        return centred * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


def _gelu(rows: Floats) -> Floats:
    """Applies the activation in place, and returns the rows."""
    for start in range(0, len(rows), 32):  # a few rows stay in the processor's cache through all the passes
        some = rows[start : start + 32]
        some *= 0.5 + 0.5 * np.tanh(some * np.polyval(_GELU, some * some))
    return rows
