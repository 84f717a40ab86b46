"""Holds one part of a chat, real or simulated, as arrays with a row for each message."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from agent.language import cues
from agent.language.dates import Span
from agent.memory.prefixes import Spellings
from agent.storage.keywords import searched_text
from agent.storage.store import PersonaStore

Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]
Scores = NDArray[np.float32]

_EPOCH = datetime(1970, 1, 1)
_DAY = 86_400
_MAX_READ = 500  # messages, for one word


class Timeline:
    """A snapshot whose arrays never change. When the chat does, make another."""

    def __init__(self, store: PersonaStore, simulated: bool) -> None:
        self._keywords, self._messages, self._outline = store.keywords, store.messages, store.outline
        self._simulated = simulated
        self._version = self._outline.version()
        self._last_row = self._outline.last_row(simulated)
        table = np.fromiter(chain.from_iterable(self._outline.rows(simulated)), np.int64).reshape(-1, 6)
        kinds = np.int64, np.int8, np.int64, np.float32, bool  # the smaller, the quicker each search
        self.keys, self.sides, self._seconds, self.lengths, asks = map(np.array, table.T[1:], kinds)
        self.usual_length = float(self.lengths.sum(dtype=float)) / max(len(self), 1)
        self.answers = self.mask(np.flatnonzero(asks[:-1] & (self.sides[1:] != self.sides[:-1])) + 1)
        self._first_key = int(self.keys.min(initial=self._version.key))
        # With a place at either end for the keys beyond it.
        self._row_of_key = np.full(self.keys.max(initial=self._first_key) - self._first_key + 3, -1)
        self._row_of_key[self.keys - self._first_key + 1] = np.arange(len(self))
        self.about_self = self.mask(self.holding(cues.ME.stems + cues.WE.stems))
        self.news = self.mask(self.holding(cues.NEWS.stems))
        dated = self._seconds[self._seconds > 0]
        self.years = range(_year(dated.min()), _year(dated.max()) + 1) if len(dated) else range(2000, 2000)

    def __len__(self) -> int:
        return len(self.keys)

    def is_current(self) -> bool:
        """Returns False once this part has changed. Talking on does not outdate the real part."""
        version = self._outline.version()
        if self._outline.last_row(self._simulated) != self._last_row:
            return False
        if version != self._version:
            revised = [key for _, key in self._outline.revised(self._version.revision)]
            if (self.rows_of(revised) >= 0).any() or self._outline.grew(self._simulated, self._version):
                return False
            self._version = version
        return True

    def rows_of(self, keys: Sequence[int]) -> Rows:
        """Returns each key's row, or -1 where it is not in this part."""
        return self._row_of_key.take(np.array(keys, np.intp) - self._first_key + 1, mode="clip")

    def holding(self, phrases: Sequence[str] = (), prefixes: Sequence[str] = ()) -> Rows:
        """Returns the rows that hold any of the phrases or prefixes, in order."""
        rows = self.rows_of(self._keywords.holding(phrases, prefixes, self._first_key))
        return np.sort(rows[rows >= 0], kind="stable")  # which is quick on rows that are nearly in order

    def holding_spelt(self, spellings: Spellings, besides: str) -> Rows:
        """Returns the latest rows that hold a word with another prefix than the stem `besides` has."""
        rows = self.holding([each for each in spellings.stems if each != besides])[-_MAX_READ:]
        texts = self._messages.by_keys(self.keys[rows].tolist()) if len(rows) else []
        return self.rows_of([message.key for message in texts if spellings.are_in(searched_text(message))])

    def mask(self, rows: Rows) -> Mask:
        mask = np.zeros(len(self), bool)
        mask[rows] = True
        return mask

    def until(self, timestamp: str | None) -> Mask:
        """Marks the messages up to a time. Undated messages always count."""
        if timestamp is None:
            return np.ones(len(self), bool)
        return self._seconds <= (datetime.fromisoformat(timestamp) - _EPOCH).total_seconds()

    def during(self, spans: Sequence[Span], slack_days: int = 0) -> Mask:
        mask = np.zeros(len(self), bool)
        for first, last in spans:
            start = max(_start(first, -slack_days), 1)  # 0 stands for no date
            mask |= (self._seconds >= start) & (self._seconds < _start(last, 1 + slack_days))
        return mask


def _start(day: date, later: int) -> int:
    return ((day - _EPOCH.date()).days + later) * _DAY


def _year(seconds: int) -> int:
    return min(max((_EPOCH + timedelta(seconds=int(seconds))).year, 1970), 2100)
