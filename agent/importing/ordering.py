"""Decides where in a persona's order each new message goes."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from agent.importing.entries import DONE, TELEGRAM_RANK, Entry
from agent.importing.matching import Matches
from agent.importing.time_matching import ZONE_SPAN, shift_between, stated_shift
from agent.storage.real_messages import Bounds

# Positions begin high and lie far apart, so that older and missing messages fit without moving any.
FIRST = 1 << 44
STEP = 1 << 20
_SQUEEZED_STEP = 64
_CLOCK_SET_BACK = 3600
_NEAR_NUMBERS = 2000  # further apart within a day, they are two accounts' numbers


@dataclass
class Placement:
    positions: dict[int, int]  # by incoming index: new messages, and stored ones whose true place is now known
    moves: list[tuple[int, int]]  # (position, key) of stored messages that must move up first, the last one first

    def lie_within(self, bounds: Bounds) -> bool:
        positions = [*self.positions.values(), *(position for position, _ in self.moves)]
        return all(bounds.after < position < bounds.before for position in positions)


def place(new: list[Entry], old: list[Entry], matches: Matches) -> Placement:
    anchors = _anchors(new, old, matches)
    slots = _slots(new, old, matches, anchors)
    wanted = Counter(slots.values())
    positions = [entry.position for entry in old]
    for j in range(1, len(old)):
        if positions[j] - positions[j - 1] <= wanted[j]:
            positions[j] = positions[j - 1] + (wanted[j] + 1) * _SQUEEZED_STEP
    moves = [(position, e.key) for position, e in zip(positions, old, strict=True) if position != e.position]
    used: Counter[int] = Counter()
    placed = {}
    for i, slot in slots.items():
        span = (wanted[slot] + 1) * STEP
        low = positions[slot - 1] if slot else max(0, positions[0] - span) if old else FIRST
        high = positions[slot] if slot < len(old) else low + span
        used[slot] += 1
        placed[i] = low + (high - low) * used[slot] // (wanted[slot] + 1)
    return Placement(placed, moves[::-1])


def _anchors(new: list[Entry], old: list[Entry], matches: Matches) -> dict[int, int]:
    """Returns the longest series of matches that both sides have in the same order."""
    floors, ceilings = _carried(old), _carried(old[::-1])[::-1]

    def in_place(entry: Entry, j: int) -> bool:
        if entry.time is None or old[j].time is not None:
            return True
        time, floor, ceiling = entry.time + matches.shift, floors[j], ceilings[j]
        return (floor is None or floor <= time + 60) and (ceiling is None or time <= ceiling + 60)

    ends: list[int] = []  # of the best series of each length: its last stored index
    tips: list[int] = []  # and its last incoming index
    previous: dict[int, int] = {}
    for i in sorted(matches.pairs):
        j = matches.pairs[i]
        if in_place(new[i], j):
            length = bisect_left(ends, j)
            previous[i] = tips[length - 1] if length else -1
            ends[length : length + 1], tips[length : length + 1] = [j], [i]
    series = {}
    i = tips[-1] if tips else -1
    while i >= 0:
        series[i] = matches.pairs[i]
        i = previous[i]
    return dict(reversed(series.items()))


def _slots(new: list[Entry], old: list[Entry], matches: Matches, anchors: dict[int, int]) -> dict[int, int]:
    """Returns, for each message to place, the index of the stored one that it goes before."""
    times = _carried(old)
    limits = iter(anchors.values())
    limit = next(limits, len(old))
    anchored = set(anchors.values())
    slots: dict[int, int] = {}
    leading: list[int] = []  # undated, with nothing before them to go by
    done = max((j + 1 for j, entry in enumerate(old) if entry.words == DONE), default=0)
    slot, started = min(done, limit), False
    shifts = {i: shift_between(new[i], old[j]) for i, j in sorted(matches.pairs.items())}
    shift = next((found for found in shifts.values() if found is not None), matches.shift)
    movable = _movable(new, old, matches, len(set(shifts.values()) - {None}) > 1) - anchored
    for i, entry in enumerate(new):
        j = matches.pairs.get(i)
        shift = shift if (own := shifts.get(i)) is None else own
        if i in anchors:
            slots |= dict.fromkeys(leading, limit)
            leading, started = [], True
            slot, limit = limit + 1, next(limits, len(old))
        elif j is not None and j not in movable:
            continue
        elif entry.time is not None:
            while slot < limit:
                # Within a minute the order is unknown, and neither source's own messages are parted.
                joined = slot > 0 and not old[slot].source.imports.isdisjoint(old[slot - 1].source.imports)
                first = joined or not started
                if slot not in movable and not _precedes(old[slot], times[slot], entry, shift, matches.numbered, first):
                    break
                slot += 1
            slots |= dict.fromkeys([*leading, i], slot)
            leading, started = [], True
        elif started:
            slots[i] = slot
        else:
            leading.append(i)
    return slots | dict.fromkeys(leading, len(old))


def _movable(new: list[Entry], old: list[Entry], matches: Matches, zones_differ: bool) -> set[int]:
    """Returns the stored messages whose place this chat may know better: without an overlap it was a guess."""
    times = [entry.time for entry in new if entry.time is not None]
    forward = all(later >= earlier - _CLOCK_SET_BACK for earlier, later in pairwise(times))
    return {
        j
        for i, j in matches.pairs.items()
        if new[i].time is not None
        and (
            old[j].time is None
            or (forward and (zones_differ or new[i].rank >= old[j].rank or old[j].rank < TELEGRAM_RANK))
        )
    }


def _precedes(known: Entry, time: int | None, entry: Entry, shift: int, numbered: bool, in_doubt: bool) -> bool:
    """Tells whether `known`, at `time`, comes first. Within a day two clocks may mislead, and numbers do not."""
    if time is None or entry.time is None:
        return True
    if (known.source.same_account or (numbered and known.source.same_side)) and abs(time - entry.time) <= ZONE_SPAN:
        ours, theirs = entry.number, known.number
        if ours is not None and theirs is not None and 0 < abs(ours - theirs) <= _NEAR_NUMBERS:
            return theirs < ours
    incoming = entry.time + stated_shift(entry, known, shift)
    # A time that ends in :00 may only lack its seconds.
    return in_doubt if time // 60 == incoming // 60 and 0 in (time % 60, incoming % 60) else time <= incoming


def _carried(entries: list[Entry]) -> list[int | None]:
    """Returns each entry's time, or else that of the last one before it that has a time."""
    last = None
    return [last := last if entry.time is None else entry.time for entry in entries]
