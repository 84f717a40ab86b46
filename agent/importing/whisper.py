"""Turns up to 30 seconds of speech into text with a Whisper model."""

import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from agent.importing.audio import RATE
from ingest.common.errors import UserError

_MOST_TOKENS = 440  # the model holds 448, with the prompt
_TOKENS_A_SECOND = 20  # more than fast Persian needs; beyond it the model is going round in circles
_KNOWN_LANGUAGE = 6.0  # added to a logit: a short note in Russian is easily taken for Ukrainian
_NO_SPEECH, _SURE, _GUESSED = 0.6, -0.3, -1.5  # a probability, and two mean log probabilities
_REPETITIVE = 2.4  # how far zlib shrinks a text


class Whisper:
    def __init__(self, folder: Path) -> None:
        import torch
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self._model = transformers.WhisperForConditionalGeneration.from_pretrained(
                folder, local_files_only=True, dtype=torch.float32
            )
            self._features = transformers.WhisperFeatureExtractor.from_pretrained(folder, local_files_only=True)
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, local_files_only=True)
        except MemoryError:
            raise
        except Exception as error:  # each file format fails with a type of its own
            raise UserError(
                "The speech model in {folder} is damaged; delete that folder and try again.", folder=str(folder)
            ) from error
        self._config = self._model.generation_config

    def transcribe(self, sound: np.ndarray, languages: Sequence[str], check_cancel: Callable[[], None]) -> str:
        """Returns the words, or "" if nobody speaks. It favours `languages`, and calls `check_cancel` at each token."""
        import torch

        with torch.inference_mode():
            features = self._features(sound, sampling_rate=RATE, return_tensors="pt").input_features
            heard = self._model.get_encoder()(features)
            first = self._model(encoder_outputs=heard, decoder_input_ids=torch.tensor([[self._start]]))
            logits = first.logits[0, -1]
            # The token for "no speech" has two names, and always comes just before this one.
            no_speech = float(logits.softmax(-1)[self._config.no_timestamps_token_id - 1])
            prompt = [
                self._language(logits, languages),
                self._config.task_to_id["transcribe"],
                self._config.no_timestamps_token_id,
            ]
            limit = min(_MOST_TOKENS, 10 + _TOKENS_A_SECOND * len(sound) // RATE)
            tokens, likelihood = self._decode(heard, first.cache, prompt, limit, check_cancel)
        text = self._tokenizer.decode(tokens, skip_special_tokens=True).replace("\ufffd", "").strip()
        caption = text.isupper() and no_speech > _NO_SPEECH / 2  # it learnt "DRAMATIC MUSIC" from subtitles
        invented = likelihood < (_SURE if no_speech > _NO_SPEECH else _GUESSED) or caption or _is_repetitive(text)
        return "" if invented or not any(map(str.isalnum, text)) else str(text)

    @property
    def _start(self) -> int:
        return int(self._config.decoder_start_token_id)

    def _language(self, logits: Any, favoured: Sequence[str]) -> int:
        tokens: dict[str, int] = self._config.lang_to_id
        bonus = {f"<|{code}|>": _KNOWN_LANGUAGE for code in favoured}
        return tokens[max(tokens, key=lambda name: float(logits[tokens[name]]) + bonus.get(name, 0))]

    def _decode(
        self, heard: Any, cache: Any, prompt: list[int], limit: int, check_cancel: Callable[[], None]
    ) -> tuple[list[int], float]:
        """Returns the likeliest token at each step, and their mean log probability."""
        import torch

        end = self._config.eos_token_id
        tokens: list[int] = []
        scores: list[float] = []
        while len(tokens) < limit:
            check_cancel()
            fed = torch.tensor([tokens[-1:] or prompt])
            step = self._model(encoder_outputs=heard, decoder_input_ids=fed, cache=cache)
            cache, logits = step.cache, step.logits[0, -1]
            logits[end + 1 :] = logits[self._config.suppress_tokens] = -torch.inf
            if not tokens:
                logits[self._config.begin_suppress_tokens] = -torch.inf
            token = int(logits.argmax())
            scores.append(float(logits.log_softmax(-1)[token]))
            if token == end:
                break
            tokens.append(token)
            if (kept := _before_loop(tokens)) is not None:
                return tokens[:kept], float(np.mean(scores[:kept]))
        return tokens, float(np.mean(scores))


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
