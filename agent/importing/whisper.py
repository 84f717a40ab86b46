"""Turns up to 30 seconds of speech into text with a Whisper model."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from agent.importing.audio import RATE
from agent.importing.whisper_network import Cache, Floats, Network
from ingest.common.errors import UserError
from ingest.common.progress import CancelCheck

_MOST_TOKENS = 440  # the model holds 448, with the prompt
_TOKENS_A_SECOND = 20  # more than fast Persian needs; beyond it the model is going round in circles
_KNOWN_LANGUAGE = 6.0  # added to a logit: a short note in Russian is easily taken for Ukrainian
_NO_SPEECH, _SURE, _GUESSED = 0.6, -0.3, -1.5  # a probability, and two mean log probabilities
_REPETITIVE = 2.4  # how far zlib shrinks a text


class Whisper:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        try:
            self._network = Network(folder)
            self._tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
            self._config = json.loads((folder / "generation_config.json").read_bytes())
        except MemoryError:
            raise
        except Exception as error:  # each file format fails with a type of its own
            raise UserError(
                "The speech model in {folder} is damaged; delete that folder and try again.", folder=str(folder)
            ) from error

    def transcribe(self, sound: np.ndarray, languages: Sequence[str], check_cancel: CancelCheck) -> str:
        """Returns the words, or "" if nobody speaks. It favours `languages`, and calls `check_cancel` at each token."""
        cache = self._network.encode(sound, check_cancel)
        logits = self._network.decode([self._config["decoder_start_token_id"]], cache)
        untimed = self._config["no_timestamps_token_id"]
        # The token for "no speech" has two names, and always comes just before this one.
        no_speech = np.exp(_log_probability(logits, untimed - 1))
        prompt = [self._language(logits, languages), self._config["task_to_id"]["transcribe"], untimed]
        limit = min(_MOST_TOKENS, 10 + _TOKENS_A_SECOND * len(sound) // RATE)
        tokens, likelihood = self._decode(cache, prompt, limit, check_cancel)
        text = self._tokenizer.decode(tokens, skip_special_tokens=True).replace("\ufffd", "").strip()
        caption = text.isupper() and no_speech > _NO_SPEECH / 2  # it learnt "DRAMATIC MUSIC" from subtitles
        invented = likelihood < (_SURE if no_speech > _NO_SPEECH else _GUESSED) or caption or _is_repetitive(text)
        return "" if invented or not any(map(str.isalnum, text)) else str(text)

    def _language(self, logits: Floats, favoured: Sequence[str]) -> int:
        tokens: dict[str, int] = self._config["lang_to_id"]
        bonus = {f"<|{code}|>": _KNOWN_LANGUAGE for code in favoured}
        return tokens[max(tokens, key=lambda name: float(logits[tokens[name]]) + bonus.get(name, 0))]

    def _decode(
        self, cache: Cache, prompt: list[int], limit: int, check_cancel: CancelCheck
    ) -> tuple[list[int], float]:
        """Returns the likeliest token at each step, and their mean log probability."""
        end = self._config["eos_token_id"]
        tokens: list[int] = []
        scores: list[float] = []
        while len(tokens) < limit:
            check_cancel()
            logits = self._network.decode(tokens[-1:] or prompt, cache)
            logits[end + 1 :] = logits[self._config["suppress_tokens"]] = -np.inf
            if not tokens:
                logits[self._config["begin_suppress_tokens"]] = -np.inf
            token = int(logits.argmax())
            scores.append(_log_probability(logits, token))
            if token == end:
                break
            tokens.append(token)
            if (kept := _before_loop(tokens)) is not None:
                return tokens[:kept], float(np.mean(scores[:kept]))
        return tokens, float(np.mean(scores))


def _log_probability(logits: Floats, token: int) -> float:
    return float(logits[token] - logits.max() - np.log(np.exp(logits - logits.max()).sum()))


def _before_loop(tokens: list[int]) -> int | None:
    """Returns how many of the tokens say a thing once, if they end by saying it over and over."""
    for period in range(1, len(tokens) // 4 + 1):
        rounds = max(4, 16 // period)
        if tokens[-period * rounds :] == tokens[-period:] * rounds:
            return len(tokens) - period * (rounds - 1)
    return None


def _is_repetitive(text: str) -> bool:
    """Tells whether the text compresses too well. It counts letters, since two-byte alphabets halve in any case."""
    return len(text) > _REPETITIVE * len(zlib.compress(text.encode()))
