"""Which tokens a person tends to write next: a trigram model of their own messages."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

_DISCOUNT = 0.85  # what each seen continuation gives up to the unseen ones
_UNSEEN = 20_000  # about how many tokens share the weight of those never written
_COPIED_RUN = 7  # tokens


T = TypeVar("T")


def runs(tokens: Sequence[T], size: int) -> Iterator[tuple[T, ...]]:
    return zip(*(tokens[start:] for start in range(size)), strict=False)


class Wording:
    """Each side's text is one stream of tokens, with a line end after every message."""

    def __init__(self, theirs: Sequence[int], mine: Iterable[int]) -> None:
        self._theirs, self._mine = Counter(theirs), Counter(mine)
        self.size, self._my_size = len(theirs), self._mine.total()
        self._following: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        for size in (2, 3):
            for run in runs(theirs, size):
                self._following[run[:-1]][run[-1]] += 1
        self._written = set(map(hash, runs(theirs, _COPIED_RUN)))

    def usual(self, token: int) -> float:
        """The token's share of all that they write."""
        spare = len(self._theirs) * _DISCOUNT + 1
        return (max(self._theirs[token] - _DISCOUNT, 0) + spare / _UNSEEN) / (self.size + 1)

    def chances(self, before: Sequence[int], tokens: Sequence[int]) -> list[float]:
        """How likely they are to write each of `tokens` after `before`."""
        chances = [self.usual(token) for token in tokens]
        for size in (1, 2):
            if seen := self._following.get(tuple(before[-size:])) if len(before) >= size else None:
                total, spare = seen.total(), len(seen) * _DISCOUNT
                chances = [
                    (max(seen[token] - _DISCOUNT, 0) + spare * chance) / total
                    for token, chance in zip(tokens, chances, strict=True)
                ]
        return chances

    def lean(self, token: int) -> float:
        """The log of how much more they use the token than the user does."""
        usual = (self._theirs[token] + self._mine[token] + 1) / (self.size + self._my_size + 1)
        # Both rates start from the shared one, so a rare token leans little.
        theirs = (self._theirs[token] + 1) / (self.size + 1 / usual)
        mine = (self._mine[token] + 1) / (self._my_size + 1 / usual)
        return min(max(math.log(theirs / mine), -2.5), 1.5)

    def recites(self, before: Sequence[int], token: int) -> bool:
        """Whether the token would complete a long run from one of their messages."""
        return hash((*before[1 - _COPIED_RUN :], token)) in self._written
