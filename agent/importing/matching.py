"""Finds which incoming messages are already stored: by id, then by time and text, then by their neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from agent.importing.entries import DONE, NOTICE, TELEGRAM_RANK, Entry, is_garbled
from agent.importing.neighbour_matching import align
from agent.importing.time_matching import ZONE_SPAN, ZONE_STEP, TimeMatcher, shift_between, stated_shift

_OPENING = 4  # messages
_COPIED = 30  # characters of an exchange that no two messengers have at the same times by chance


@dataclass
class Matches:
    pairs: dict[int, int]  # incoming index -> stored index
    shift: int  # seconds to add to the last incoming times: the same chat exported in another time zone
    agreeing: int = 0  # how many were found by their ids, in this and the earlier parts of the chat
    numbered: bool = True  # no match has two numbers where one side exported both


def match(
    new: list[Entry], old: list[Entry], following: Sequence[Entry] = (), earlier: Matches | None = None
) -> Matches:
    """Matches `new` with `old`. For a part of a chat, what follows it and what was found `earlier` are evidence too.

    Each messenger's messages are matched among themselves, since the same "ok" in two of them is two messages.
    """
    earlier, coming = earlier or Matches({}, 0), {entry.source.messengers for entry in new}
    if len(coming | {entry.source.messengers for entry in old}) < 2:
        return _match(new, old, following, earlier)
    found = replace(earlier, pairs={})
    for own in (True, False):
        for messengers in sorted(coming, key=sorted, reverse=True):  # those of no known messenger take what is left
            taken = set(found.pairs.values())
            ours = [i for i, entry in enumerate(new) if entry.source.messengers == messengers and i not in found.pairs]
            theirs = [j for j, known in enumerate(old) if j not in taken and _may_be_in(known, messengers) == own]
            if not ours or not theirs:
                continue
            ahead = [entry for entry in following if entry.source.messengers == messengers]
            part = _match([new[i] for i in ours], [old[j] for j in theirs], ahead, found)
            pairs = {ours[i]: theirs[j] for i, j in part.pairs.items()}
            if own or (pairs := _copied(new, pairs, ours)):
                found = replace(part, pairs=found.pairs | pairs)
    return found


def _may_be_in(known: Entry, messengers: frozenset[str]) -> bool:
    return not (messengers and known.source.messengers) or not messengers.isdisjoint(known.source.messengers)


def _copied(new: list[Entry], pairs: dict[int, int], among: list[int]) -> dict[int, int]:
    """Keeps the matches that form a conversation, as where one messenger has taken over another's history."""
    kept: dict[int, int] = {}
    for run in (list(run) for paired, run in groupby(among, pairs.__contains__) if paired):
        both_wrote = len({new[i].side for i in run}) > 1
        if both_wrote and sum(map(len, {new[i].words for i in run})) >= _COPIED:
            kept |= {i: pairs[i] for i in run}
    return kept


def _match(new: list[Entry], old: list[Entry], following: Sequence[Entry], earlier: Matches) -> Matches:
    known = [*new, *following]
    found = _by_id(known, old, earlier.agreeing)
    agreeing = earlier.agreeing + sum(i < len(new) for i in found)
    if len(found) < min(len(known), len(old)):
        TimeMatcher(known, old, found, earlier.shift).match()
        _by_place(known, old, found)
    pairs = {i: j for i, j in found.items() if i < len(new)}
    shifts = (shift_between(known[i], old[found[i]]) for i in sorted(pairs, reverse=True) or sorted(found))
    shift = next((shift for shift in shifts if shift is not None), earlier.shift)
    align(new, old, pairs)
    numbered = all(known[i].id == old[j].id for i, j in found.items() if old[j].source.same_side)
    return Matches(pairs, shift, agreeing, numbered and earlier.numbered)


def _by_id(new: list[Entry], old: list[Entry], agreeing: int) -> dict[int, int]:
    """Matches by id and content, since an id alone proves nothing: every account and group counts from 1."""
    places = {entry.id: j for j, entry in enumerate(old)}
    # Where this account's numbers collided with another's, they were stored with a suffix.
    places |= {e.id.rpartition("_")[0]: j for j, e in enumerate(old) if e.source.same_account and e.id.count("_") == 2}
    pairs: dict[int, int] = {}
    doubtful: dict[int, int] = {}
    shifts: set[int | None] = {0}
    for i, entry in enumerate(new):
        j = places.pop(entry.id, None)
        if j is None or not _same_moment(entry, known := old[j]):
            continue
        undated = entry.time is None or known.time is None
        if entry.words == known.words == NOTICE:
            (doubtful if undated else pairs)[i] = j
        elif entry.side == known.side and entry.words == known.words:
            pairs[i] = j
            if entry.time != known.time and not undated:
                shifts.add(shift_between(entry, known))
        elif entry.side == known.side and not undated:
            doubtful[i] = j
    for i, j in list(doubtful.items()):
        shift = shift_between(new[i], old[j])
        if shift is not None and shift not in shifts and shift != stated_shift(new[i], old[j], 0):
            del doubtful[i]
        elif _garbled(new[i], old[j]):
            pairs[i] = doubtful.pop(i)
    if len(pairs) < min(len(new), _OPENING) and all(new[i].time is None and new[i].id[:5] == "text_" for i in pairs):
        pairs = {}  # ids made from the words alone: many a chat opens with the same greeting
    # Among ids that agree, one whose text differs is an edit.
    edits = sum(new[i].words != NOTICE for i in doubtful)
    if agreeing or pairs:  # the same number in the same second is no chance
        agreeing += sum(old[j].source.same_side and (new[i].time or 0) % 60 > 0 for i, j in doubtful.items())
    agreeing += 2 * any(old[j].source.same_account for j in doubtful.values())
    return pairs | doubtful if agreeing + len(pairs) > edits or (not edits and len(doubtful) == len(new)) else pairs


def _same_moment(a: Entry, b: Entry) -> bool:
    if a.time is None or b.time is None:
        return True
    return abs(a.time - b.time) <= ZONE_SPAN and (a.time - b.time) % ZONE_STEP == 0


def _garbled(a: Entry, b: Entry) -> bool:
    return is_garbled(a.words, b.words) or is_garbled(b.words, a.words)


def _by_place(new: list[Entry], old: list[Entry], pairs: dict[int, int]) -> None:
    """Matches the messages whose words have changed, by their place next to a match on both sides."""
    taken = set(pairs.values())
    for step in (1, -1):
        for i in range(len(new))[::step]:
            if i in pairs or i - step not in pairs:
                continue
            j = pairs[i - step] + step
            if 0 <= j < len(old) and j not in taken:
                shift = shift_between(new[i], old[j])
                in_step = shift is not None and shift == shift_between(new[i - step], old[j - step])
                if in_step and new[i].side == old[j].side and _rewritten(new[i], old[j]):
                    pairs[i] = j
                    taken.add(j)


def _rewritten(entry: Entry, known: Entry) -> bool:
    if known.words == DONE or known.source.same_account:
        return False
    if min(entry.rank, known.rank) >= TELEGRAM_RANK:  # the two people's exports share no numbers, but every second
        return not known.source.same_side and _same_moment(entry, known)
    marked = entry.time in entry.source.edited or known.time in known.source.edited
    return bool(entry.words and known.words) and (marked or _garbled(entry, known))
