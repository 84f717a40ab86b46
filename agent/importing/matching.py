"""Finds which incoming messages are already stored: by id, then by time and text, then by their neighbours."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from agent.importing.aligning import align
from agent.importing.entries import NOTICE, Entry

_NUMBERED = re.compile(r"msg_-?\d{1,20}")
_ZONE_STEP = 15 * 60  # every time zone is a whole number of these from every other
ZONE_SPAN = 26 * 3600
_SHORT_OF_A_DAY = 22 * 3600  # the same words a day later are a habit, not another zone
_TELLING_CHARS = 12
_SENT_AT_ONCE = 100  # the most messages that Telegram forwards in one go


@dataclass
class Matches:
    pairs: dict[int, int]  # incoming index -> stored index
    shift: int  # seconds to add to incoming times: the same chat exported in another time zone
    agreeing: int = 0  # how many were found by their ids, in this and the earlier parts of the chat


def match(
    new: list[Entry], old: list[Entry], following: Sequence[Entry] = (), earlier: Matches | None = None
) -> Matches:
    """Where `new` is a part of a chat, what follows it and what was found `earlier` count as evidence too."""
    earlier = earlier or Matches({}, 0)
    pairs = {i: j for i, j in _by_id([*new, *following], old, earlier.agreeing).items() if i < len(new)}
    agreeing = earlier.agreeing + len(pairs)
    shifts = list(dict.fromkeys([*_shifts(new, old, pairs, following), earlier.shift, 0]))
    for shift in shifts:
        _by_time(new, old, pairs, shift)
    align(new, old, pairs)
    return Matches(pairs, shifts[0], agreeing)


def _by_id(new: list[Entry], old: list[Entry], agreeing: int) -> dict[int, int]:
    """An id alone proves nothing, since every account and every group counts its messages from 1."""
    places = {entry.id: j for j, entry in enumerate(old)}
    # Where this account's numbers collided with another's, they were stored with a suffix.
    places |= {e.id.rpartition("_")[0]: j for j, e in enumerate(old) if e.kin and e.id.count("_") == 2}
    pairs: dict[int, int] = {}
    doubtful: dict[int, int] = {}
    for i, entry in enumerate(new):
        j = places.pop(entry.id, None)
        if j is None:
            continue
        known = old[j]
        if entry.words == known.words == NOTICE:
            undated = entry.time is None or known.time is None
            if undated or _same_moment(entry, known):
                (doubtful if undated else pairs)[i] = j
        elif entry.side != known.side or not _same_moment(entry, known):
            continue
        elif entry.words == known.words:
            pairs[i] = j
        elif entry.time is not None and entry.time == known.time:
            doubtful[i] = j
    # Among ids that agree, one whose text differs is an edit.
    edits = sum(new[i].words != NOTICE for i in doubtful)
    agreeing += len(pairs) + 2 * any(old[j].kin for j in doubtful.values())
    return pairs | doubtful if agreeing > edits or (not edits and len(doubtful) == len(new)) else pairs


def _same_moment(a: Entry, b: Entry) -> bool:
    if a.time is None or b.time is None:
        return True
    return abs(a.time - b.time) <= ZONE_SPAN and (a.time - b.time) % _ZONE_STEP == 0


def _shifts(new: list[Entry], old: list[Entry], pairs: dict[int, int], following: Sequence[Entry]) -> list[int]:
    """The differences between the two sides' clocks that several messages agree on, the likeliest first.

    The stored chat may be pieced together from several zones, so a small share of the votes counts too.
    """
    if len(pairs) in (len(new), len(old)):
        twins, widest = [(new[i], old[j]) for i, j in pairs.items()], ZONE_SPAN
    else:
        theirs, widest = _unique(old), _SHORT_OF_A_DAY
        twins = [(entry, theirs[key]) for key, entry in _unique([*new, *following]).items() if key in theirs]
    gaps = ((b.time // 60 - a.time // 60) * 60 for a, b in twins if a.time is not None and b.time is not None)
    votes = Counter(gap for gap in gaps if gap % _ZONE_STEP == 0 and abs(gap) <= widest)
    return [gap for gap, count in votes.most_common(3) if count > 1]


def _unique(entries: list[Entry]) -> dict[str, Entry]:
    counts = Counter(entry.words for entry in entries)
    return {e.words: e for e in entries if len(e.words) >= _TELLING_CHARS and counts[e.words] == 1}


def _by_time(new: list[Entry], old: list[Entry], pairs: dict[int, int], shift: int) -> None:
    """Each stored message is used once, so two real "ok"s in a minute stay two."""
    minutes = {(e.time + shift) // 60 for i, e in enumerate(new) if e.time is not None and i not in pairs}
    taken = set(pairs.values())
    waiting: dict[tuple[int, bool | str, str], list[int]] = defaultdict(list)
    for j, entry in enumerate(old):
        if entry.time is not None and entry.time // 60 in minutes and j not in taken:
            waiting[entry.time // 60, entry.side, entry.words].append(j)
    for i, entry in enumerate(new):
        if entry.time is None or i in pairs:
            continue
        candidates = waiting.get(((entry.time + shift) // 60, entry.side, entry.words), [])
        for j in candidates[:50]:
            if not _told_apart(entry, old[j], shift):
                pairs[i] = j
                candidates.remove(j)
                break


def _told_apart(entry: Entry, known: Entry, shift: int) -> bool:
    """Two like messages in one minute differ if one account numbered them differently, or their seconds differ."""
    assert entry.time is not None and known.time is not None
    numbered = _NUMBERED.fullmatch(entry.id) and _NUMBERED.fullmatch(known.id)
    # Numbers far apart are two accounts' after all: the import that gave the stored one may have been undone.
    if numbered and known.kin and abs(int(entry.id[4:]) - int(known.id[4:])) <= _SENT_AT_ONCE:
        return True
    exact = numbered or (entry.time % 60 and known.time % 60)
    return bool(exact) and entry.time + shift != known.time
