"""Matches dated messages, though each export shows them by the clock of the place where it was made.

The difference is not one number: summer time starts on different days, and a stored chat may be pieced together.
So it is found for each run of messages that both sides have in a row.
"""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from statistics import mode

from agent.importing.entries import DONE, Entry

ZONE_STEP = 15 * 60  # every time zone is a whole number of these from every other
ZONE_SPAN = 26 * 3600
_SHORT_OF_A_DAY = 22 * 3600  # the same words a day later are a habit, not another zone
_HALF_A_DAY = 12 * 3600  # and so, mostly, are those of morning and evening
_CHARS_A_POINT = 12
_SAME_SECOND = 7  # how many times more a message weighs if even its second agrees
_LIKELY = 4  # the weight that shows another zone where nothing speaks against it
_SURE = 20  # and that shows it in any case
_SEEDS = 6  # tried for one message; a run needs only one, which its rarest words give
_SENT_AT_ONCE = 100  # the most messages that Telegram forwards in one go


def shift_between(entry: Entry, known: Entry) -> int | None:
    """Returns the seconds to add to the incoming time, if the two are one moment in two zones."""
    if entry.time is None or known.time is None:
        return None
    shift = (known.time // 60 - entry.time // 60) * 60
    return shift if shift % ZONE_STEP == 0 and abs(shift) <= ZONE_SPAN else None


def stated_shift(entry: Entry, known: Entry, otherwise: int) -> int:
    """Returns the shift that the files' own zones give, if both state one."""
    ours, theirs = entry.zone, known.zone
    return otherwise if ours is None or theirs is None else theirs - ours


def _told_apart(entry: Entry, known: Entry, shift: int) -> bool:
    """Tells whether two like messages of one minute differ: by one account's numbers, or by their seconds."""
    assert entry.time is not None and known.time is not None
    exact = entry.time % 60 and known.time % 60
    if (ours := entry.number) is not None and (theirs := known.number) is not None:
        # Numbers far apart are two accounts' after all: the import that gave the stored one may have been undone.
        if known.source.same_account and abs(ours - theirs) <= _SENT_AT_ONCE:
            return True
        exact = True
    return bool(exact) and entry.time + shift != known.time


def clashes(new: list[Entry], old: list[Entry], i: int, j: int, step: int) -> bool:
    """Tells whether each side goes on with a message of its own, where the stored ones were exported in a row."""
    if not (0 <= i + step < len(new) and 0 <= j + step < len(old)) or old[j + step].words == DONE:
        return False
    return not old[j].source.imports.isdisjoint(old[j + step].source.imports)


@dataclass
class _Run:
    pairs: list[tuple[int, int]]
    shift: int  # that of most of them
    expected: bool  # it is the one that is taken without evidence
    denied: bool  # the files' own zones or numbers speak against it
    weight: int


class TimeMatcher:
    def __init__(self, new: list[Entry], old: list[Entry], pairs: dict[int, int], usual: int) -> None:
        """`pairs` maps incoming indexes to stored ones, and is added to. `usual` is the shift met so far."""
        self._new, self._old, self._pairs, self._usual = new, old, pairs, usual
        self._taken = set(pairs.values())
        self._paired = sorted(pairs)
        self._waiting: dict[tuple[bool | str, str, int], list[tuple[int, int]]] = defaultdict(list)
        for j, known in enumerate(old):
            if known.time is not None and j not in self._taken:
                self._waiting[known.side, known.words, known.time // 60 % 15].append((known.time, j))
        for times in self._waiting.values():
            times.sort()
        self._repeats = [Counter(entry.words for entry in side) for side in (new, old)]

    def match(self) -> None:
        runs = sorted(self._runs(), key=lambda run: -run.weight * (3 if run.expected else 1))
        sure = [run for run in runs if run.weight >= _SURE or (run.expected and run.weight > 1)]
        # A run may go a step too far by chance, into one that has the better claim.
        for run in sure:
            self._accept([(i, j) for i, j in run.pairs if shift_between(self._new[i], self._old[j]) == run.shift])
        for run in sure:
            if any(self._pairs.get(i) == j for i, j in run.pairs):
                for pair in run.pairs:
                    self._accept([pair])
        runs = [replace(run, pairs=self._free(run.pairs)) for run in runs]
        runs = [run for run in runs if run.pairs and (not run.denied or self._adjoins(run))]
        # A copy of only some messages has many short runs, which support each other.
        ours = {(i, run.shift) for run in runs for i, _ in run.pairs}
        theirs = {(j, run.shift) for run in runs for _, j in run.pairs}
        support: Counter[int] = Counter()
        plausible = [run for run in runs if run.expected or not self._contradicted(run, ours, theirs)]
        for run in plausible:
            support[run.shift] += run.weight if self._in_order(run) or run.weight > 1 else 0
        for run in plausible:
            habit = abs(run.shift) == _HALF_A_DAY and len(run.pairs) < _LIKELY
            likely = run.expected or (support[run.shift] >= _LIKELY and not habit)
            if self._adjoins(run) or (likely and (run.weight > 1 or self._in_order(run))):
                self._accept(run.pairs)
        self._match_the_rest()

    def _runs(self) -> list[_Run]:
        runs: list[_Run] = []
        seen: set[tuple[int, int]] = set()
        settled = 0
        for i in range(len(self._new)):
            for j in self._candidates(i, -_SHORT_OF_A_DAY, _SHORT_OF_A_DAY, _SEEDS) if i >= settled else ():
                if (i, j) not in seen and self._fit(i, j):
                    runs.append(run := self._run_through(i, j))
                    seen.update(run.pairs)
                    if run.weight >= _SURE:
                        settled = max(settled, run.pairs[-1][0] + 1)
        return runs

    def _candidates(self, i: int, least: int, most: int, limit: int) -> list[int]:
        """Returns the stored messages with the same words and a shift in this range; of very many, the middle ones."""
        entry = self._new[i]
        if entry.time is None or i in self._pairs:
            return []
        times, minute = self._waiting.get((entry.side, entry.words, entry.time // 60 % 15), []), entry.time // 60 * 60
        start, middle, end = (bisect_left(times, (minute + x,)) for x in (least, (least + most) // 2, most + 60))
        return [j for _, j in times[max(start, middle - limit) : min(end, middle + limit)]]

    def _fit(self, i: int, j: int) -> bool:
        if not (0 <= i < len(self._new) and 0 <= j < len(self._old)) or i in self._pairs or j in self._taken:
            return False
        entry, known = self._new[i], self._old[j]
        if entry.words != known.words or entry.side != known.side:
            return False
        return (shift := shift_between(entry, known)) is not None and not _told_apart(entry, known, shift)

    def _run_through(self, i: int, j: int) -> _Run:
        while self._fit(i - 1, j - 1):
            i, j = i - 1, j - 1
        pairs = [(i, j)]
        while self._fit(i + len(pairs), j + len(pairs)):
            pairs.append((i + len(pairs), j + len(pairs)))
        shifts = [shift_between(self._new[a], self._old[b]) or 0 for a, b in pairs]
        shift = mode(shifts)
        i, j = pairs[shifts.index(shift)]
        entry, known = self._new[i], self._old[j]
        expected = shift in (stated_shift(entry, known, usual) for usual in (0, self._usual))
        renumbered = known.source.same_side and entry.id != known.id
        denied = not expected and (renumbered or stated_shift(entry, known, shift) != shift)
        return _Run(pairs, shift, expected, denied, sum(self._weight(*pair, shift) for pair in pairs))

    def _weight(self, i: int, j: int, shift: int) -> int:
        entry, known = self._new[i], self._old[j]
        rare = self._repeats[0][entry.words] == self._repeats[1][entry.words] == 1
        weight = 1 + rare * min(3, len(entry.words) // _CHARS_A_POINT)
        timed = (entry.time or 0) % 60 and (known.time or 0) % 60 and abs(shift) != _HALF_A_DAY
        return weight * _SAME_SECOND if timed else weight

    def _contradicted(self, run: _Run, ours: set[tuple[int, int]], theirs: set[tuple[int, int]]) -> bool:
        for (i, j), step in ((run.pairs[0], -1), (run.pairs[-1], 1)):
            explained = i + step in self._pairs or j + step in self._taken
            explained = explained or (i + step, run.shift) in ours or (j + step, run.shift) in theirs
            if not explained and clashes(self._new, self._old, i, j, step):
                return True
        return False

    def _adjoins(self, run: _Run) -> bool:
        (first, start), (last, end) = run.pairs[0], run.pairs[-1]
        return self._in_a_row(self._pairs.get(first - 1), start) or self._in_a_row(end, self._pairs.get(last + 1))

    def _in_a_row(self, first: int | None, second: int | None) -> bool:
        """Tells whether two stored messages follow each other, here or in an import that another's clock has parted."""
        if first is None or second is None or second <= first:
            return False
        common = self._old[first].source.imports & self._old[second].source.imports
        return all(common and common.isdisjoint(self._old[j].source.imports) for j in range(first + 1, second))

    def _in_order(self, run: _Run) -> bool:
        i, j = run.pairs[0]
        return all((near < i) == (self._pairs[near] < j) for near in self._neighbours(i))

    def _neighbours(self, i: int) -> list[int]:
        """Returns the matched messages just before and after."""
        place = bisect_left(self._paired, i)
        return self._paired[max(0, place - 1) : place + 1]

    def _free(self, pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """Returns what is left of a run, or nothing if most of it has gone to others."""
        free = [(i, j) for i, j in pairs if i not in self._pairs and j not in self._taken]
        return free if 2 * len(free) > len(pairs) else []

    def _accept(self, pairs: list[tuple[int, int]]) -> None:
        for i, j in self._free(pairs):
            self._pairs[i] = j
            self._taken.add(j)
            insort(self._paired, i)

    def _match_the_rest(self) -> None:
        """Matches by the neighbours' shifts. A stored message is used once, so two "ok"s in a minute stay two."""
        for i, entry in enumerate(self._new):
            if entry.time is None or i in self._pairs:
                continue
            shifts = [shift_between(self._new[near], self._old[self._pairs[near]]) for near in self._neighbours(i)]
            for shift in [shift for shift in shifts if shift is not None] or [self._usual]:
                for j in self._candidates(i, shift, shift, 2 * _SENT_AT_ONCE):
                    if self._fit(i, j):
                        self._accept([(i, j)])
