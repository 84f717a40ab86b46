"""Matches messages that lack a date or were read from pictures, by the runs that they form with their neighbours."""

import re
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from functools import cache

from agent.importing.entries import NOTICE, SCREENSHOT_RANK, Entry

_NOT_LETTERS = re.compile(r"[\W_]+")
_OCR_TWINS = str.maketrans("01|iёйаеорсухкмтвнيك", "ollleиaeopcyxkmtbhیک")
_SEED_CHARS = 12
_CANDIDATES = 200
_STEPS = sorted(((a, b) for a in range(1, 5) for b in range(1, 5)), key=sum)
_SIMILAR = 0.8
_Pair = tuple[int, int]


def align(new: list[Entry], old: list[Entry], pairs: dict[int, int]) -> None:
    """Adds matches to `pairs`, which maps incoming indexes to stored ones."""
    if len(pairs) < len(new) and any(_is_inexact(entry) and entry.words != NOTICE for e in (new, old) for entry in e):
        _Aligner(new, old, pairs).run()


def _is_inexact(entry: Entry) -> bool:
    return entry.time is None or entry.rank == SCREENSHOT_RANK


def _letters(words: str) -> str:
    """Returns what survives OCR: no spaces, punctuation or emoji, and look-alike letters made one."""
    return _NOT_LETTERS.sub("", words.translate(_OCR_TWINS)) or words


class _Aligner:
    def __init__(self, new: list[Entry], old: list[Entry], pairs: dict[int, int]) -> None:
        self._new, self._old, self._pairs = new, old, pairs
        self._taken = set(pairs.values())
        self._letters = cache(_letters)
        self._repeats = Counter(entry.words for entry in new) | Counter(entry.words for entry in old)

    def run(self) -> None:
        for pair in list(self._pairs.items()):
            if pair[0] + 1 not in self._pairs or pair[0] - 1 not in self._pairs:
                self._accept(self._run_through(pair))
        for i, candidates in self._seeds():
            if i not in self._pairs:
                runs = [self._run_through((i, j)) for j in candidates if self._fit(i, j)]
                best = max(runs, key=self._weight, default=[])
                if best and self._convincing(best):
                    self._accept(best)
        self._absorb_paragraphs()

    def _seeds(self) -> list[tuple[int, list[int]]]:
        """Returns each unmatched message with the stored ones that begin or end alike, the most distinctive first."""
        every: dict[str, list[int]] = defaultdict(list)
        inexact: dict[str, list[int]] = defaultdict(list)
        for j, entry in enumerate(self._old):
            if j not in self._taken:
                for end in self._ends(entry):
                    every[end].append(j)
                    if _is_inexact(entry):
                        inexact[end].append(j)
        seeds = []
        for i, entry in enumerate(self._new):
            index = every if _is_inexact(entry) else inexact
            lists = [index[end][-_CANDIDATES:] for end in self._ends(entry) if end in index]
            if lists and i not in self._pairs:
                seeds.append((i, sorted({j for found in lists for j in found})))
        return sorted(seeds, key=lambda seed: (len(seed[1]), -len(self._new[seed[0]].words)))

    def _ends(self, entry: Entry) -> set[str]:
        letters = "" if entry.words.startswith("\0") else self._letters(entry.words)
        return {letters[:_SEED_CHARS], letters[-_SEED_CHARS:]} - {""}

    def _run_through(self, pair: _Pair) -> list[_Pair]:
        return [*reversed(self._follow(pair, -1)), pair, *self._follow(pair, 1)]

    def _follow(self, pair: _Pair, direction: int) -> list[_Pair]:
        """Returns the matching neighbours in one direction, stepping over a few that only one side has."""
        run: list[_Pair] = []
        sure, off_track = 0, False
        while pair[0] + direction not in self._pairs:
            steps = ((pair[0] + a * direction, pair[1] + b * direction) for a, b in _STEPS)
            following = next((step for step in steps if self._fit(*step)), None)
            if following is None:
                break
            # Where both sides had to be stepped over, a habit is no way back in step; a telling text must follow.
            off_track = off_track or min(abs(following[0] - pair[0]), abs(following[1] - pair[1])) > 1
            run.append(pair := following)
            off_track = off_track and not self._unique_length(pair[0]) and pair[0] + direction not in self._pairs
            sure = sure if off_track else len(run)
        return run[:sure]

    def _unique_length(self, i: int) -> int:
        """Returns the length of a text that neither side repeats, or else 0."""
        words = self._new[i].words
        return len(words) if self._repeats[words] == 1 else 0

    def _fit(self, i: int, j: int) -> bool:
        if not (0 <= i < len(self._new) and 0 <= j < len(self._old)) or i in self._pairs or j in self._taken:
            return False
        entry, known = self._new[i], self._old[j]
        if entry.side != known.side or not (_is_inexact(entry) or _is_inexact(known)):
            return False
        if entry.words == known.words:
            return True
        a, b = self._letters(entry.words), self._letters(known.words)
        # A bubble cut by the screen's edge, or one paragraph of a message.
        part, whole = (a, b) if _is_inexact(entry) and (len(a) < len(b) or not _is_inexact(known)) else (b, a)
        if len(part) >= 8 and len(entry.words) != len(known.words) and (whole.startswith(part) or whole.endswith(part)):
            return True
        if SCREENSHOT_RANK not in (entry.rank, known.rank):
            return False
        similarity = SequenceMatcher(None, a, b, autojunk=False)
        return similarity.real_quick_ratio() >= _SIMILAR and similarity.ratio() >= _SIMILAR

    def _weight(self, run: list[_Pair]) -> int:
        """Scores a run: more for more unique text, and less for every message that was stepped over."""
        skipped = run[-1][0] - run[0][0] + run[-1][1] - run[0][1] - 2 * (len(run) - 1)
        return sum(4 + self._unique_length(i) for i, _ in run) - 2 * skipped

    def _convincing(self, run: list[_Pair]) -> bool:
        """Accepts a like text only in like company, or where two sources meet, since people repeat themselves."""
        (first, start), (last, end) = run[0], run[-1]
        begins, ends = first == 0 or start == 0, last == len(self._new) - 1 or end == len(self._old) - 1
        weight = self._weight(run)
        if begins and ends and last - first == len(run) - 1:
            return weight >= (12 if len(run) > 1 else 18)
        return weight >= (70 if len(run) == 1 else 45 if len(run) == 2 else 30)

    def _accept(self, run: list[_Pair]) -> None:
        self._pairs.update(run)
        self._taken.update(j for _, j in run)

    def _absorb_paragraphs(self) -> None:
        """Matches to one stored message the pieces into which Android's copy splits it at its blank lines."""
        count = len(self._new)
        for i, neighbour in [*((i, i - 1) for i in range(count)), *((i, i + 1) for i in reversed(range(count)))]:
            entry = self._new[i]
            if i not in self._pairs and neighbour in self._pairs and _is_inexact(entry) and entry.words:
                known, beside = self._old[self._pairs[neighbour]], self._new[neighbour]
                joined = f"{beside.words} {entry.words}" if neighbour < i else f"{entry.words} {beside.words}"
                if entry.side == known.side and joined in known.words:
                    self._pairs[i] = self._pairs[neighbour]
