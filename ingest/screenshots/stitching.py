"""Joins overlapping screenshots into one run of messages, in whatever order they came."""

from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import pairwise, permutations

from rapidfuzz import fuzz

from ingest.screenshots.messages import ShotMessage

_SAME_TEXT = 85  # per cent: two readings of one message differ by a letter here and there
_SHARED_LINE = 20  # letters
_ONE_SITTING = 90  # minutes


@dataclass(eq=False)
class _Run:
    messages: list[ShotMessage]
    rank: int


def stitch(shots: list[list[ShotMessage]]) -> list[ShotMessage]:
    """Returns each message once. Shots that share none keep their order, unless their times show another."""
    runs = [_Run(messages, rank) for rank, messages in enumerate(shots) if messages]
    fits = {(a, b): _best_fit(a.messages, b.messages) for a, b in permutations(runs, 2)}
    while fits:
        (first, second), (weight, offset) = max(fits.items(), key=lambda item: item[1][0])
        if weight <= 0:
            break
        joined = _Run(_merged(first.messages, second.messages, offset), min(first.rank, second.rank))
        runs = [run for run in runs if run not in (first, second)]
        fits = {pair: fit for pair, fit in fits.items() if first not in pair and second not in pair}
        for run in runs:
            fits[run, joined] = _best_fit(run.messages, joined.messages)
            fits[joined, run] = _best_fit(joined.messages, run.messages)
        runs.append(joined)
    return [message for run in _in_order(runs) for message in run.messages]


def _best_fit(first: list[ShotMessage], second: list[ShotMessage]) -> tuple[float, int]:
    """Returns the weight of the best overlap, and the index in the first at which the second begins."""
    return max((_overlap(first, second, offset), offset) for offset in range(len(first)))


def _overlap(first: list[ShotMessage], second: list[ShotMessage], offset: int) -> float:
    weight, misses = 0.0, 0
    for index, (a, b) in enumerate(zip(first[offset:], second, strict=False)):
        at_edge = index in (0, len(second) - 1) or offset + index == len(first) - 1
        if _same(a, b) or (at_edge and _same_but_cut(a, b)):
            timed = a.minute is not None and a.minute == b.minute
            weight += min(len(a.text), len(b.text), 30) + 1 + (10 if timed else 0)
        elif a.mine == b.mine and misses < 2:  # misread in one of the two, as is likely where the screen cuts it
            misses += 1
            weight -= 2 if at_edge and _agree_in_time(a, b) else 20
        else:
            return 0.0
    # A lone "ok" at the end of one shot and the start of another is one message only if the times agree.
    return weight if weight > 10 else 0.0


def _agree_in_time(a: ShotMessage, b: ShotMessage) -> bool:
    return a.minute is None or b.minute is None or a.minute == b.minute


def _agree(a: ShotMessage, b: ShotMessage) -> bool:
    kinds = {a.type, b.type}
    return a.mine == b.mine and _agree_in_time(a, b) and (len(kinds) == 1 or kinds == {"text", "image"})


def _same(a: ShotMessage, b: ShotMessage) -> bool:
    if not _agree(a, b):
        return False
    if not a.text and not b.text:
        durations = {a.extra.get("duration"), b.extra.get("duration")} - {None}
        return len(durations) <= 1
    digits_a, digits_b = ([letter for letter in seen.text if letter.isdigit()] for seen in (a, b))
    alike = fuzz.ratio(a.text.casefold(), b.text.casefold()) >= _SAME_TEXT
    return alike and (digits_a == digits_b or not digits_a or not digits_b)


def _same_but_cut(a: ShotMessage, b: ShotMessage) -> bool:
    """Says whether they match although the edge of a screen hides the first or last lines of one, or of each."""
    if not _agree(a, b) or not a.text or not b.text:
        return False
    part, whole = sorted((a, b), key=lambda seen: len(seen.text))
    size = len(part.text)
    if len(whole.text) - size >= 10:  # at least a line
        ends = [whole.text[-size:], *([whole.text[:size]] if part.minute is None else [])]
        if any(fuzz.ratio(part.text, end) >= _SAME_TEXT for end in ends):
            return True
    return _spliced(a, b) is not None


def _spliced(head: ShotMessage, tail: ShotMessage) -> str | None:
    """Joins a message so long that neither shot holds all of it. Its head has no time, which stands at the end."""
    if head.minute is not None:
        return None
    start, other, size = SequenceMatcher(None, head.text, tail.text, autojunk=False).find_longest_match()
    if size < _SHARED_LINE or start <= other:
        return None
    shared = head.text[start - other :]
    return head.text[:start] + tail.text[other:] if fuzz.ratio(shared, tail.text[: len(shared)]) >= _SAME_TEXT else None


def _merged(first: list[ShotMessage], second: list[ShotMessage], offset: int) -> list[ShotMessage]:
    shared = [_fuller(a, b) for a, b in zip(first[offset:], second, strict=False)]
    if offset and (first[offset].minute is not None or offset < len(first) - 1):
        shared[0] = first[offset]  # whole there, while the second may show the remains of a quote or a button
    return first[:offset] + shared + first[offset + len(shared) :] + second[len(shared) :]


def _fuller(a: ShotMessage, b: ShotMessage) -> ShotMessage:
    worse, better = sorted((b, a), key=lambda seen: (len(seen.text), seen.text.count("\n")))
    return replace(
        better,
        text=max(better.text, _spliced(a, b) or "", key=len),
        type=worse.type if better.type == "text" else better.type,
        minute=worse.minute if better.minute is None else better.minute,
        author=better.author or worse.author,
        extra=worse.extra | better.extra,
    )


def _in_order(runs: list[_Run]) -> list[_Run]:
    """Sorts the runs. Times have no dates, so they are trusted only where they make one sitting of all the runs."""
    runs = sorted(runs, key=lambda run: run.rank)
    times = {run: [seen.minute for seen in run.messages if seen.minute is not None] for run in runs}
    if not all(times.values()):
        return runs
    by_time = sorted(runs, key=lambda run: (times[run][0], times[run][-1]))
    one_sitting = all(0 <= times[later][0] - times[run][-1] <= _ONE_SITTING for run, later in pairwise(by_time))
    return by_time if one_sitting else runs
