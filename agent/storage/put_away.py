"""Defines the ranges of days in the real chat that the user has put away."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple, Self

from ingest.common.errors import UserError

_DAY = timedelta(1)


class Days(NamedTuple):
    """A range of days that includes both ends."""

    first: date
    last: date

    @classmethod
    def parse(cls, text: str) -> Self:
        """Parses 2024-03-01..2024-03-31, or a single day."""
        first, dots, last = text.partition("..")
        try:
            days = cls(date.fromisoformat(first.strip()), date.fromisoformat((last if dots else first).strip()))
        except ValueError:
            raise UserError(
                "“{text}” is not a day or a range of days; write it like 2024-03-01..2024-03-31.", text=text
            ) from None
        if days.last < days.first:
            raise UserError("“{text}” ends before it begins; put the earlier day first.", text=text)
        return days

    @property
    def bounds(self) -> tuple[str, str]:
        """Returns two strings between which every timestamp of these days sorts."""
        return self.first.isoformat(), f"{self.last}~"

    def holds(self, timestamp: str | None) -> bool:
        start, end = self.bounds
        return start <= (timestamp or "") <= end


@dataclass(frozen=True)
class PutAway:
    """Ranges in order, no two of which overlap or touch."""

    ranges: tuple[Days, ...] = ()

    def __iter__(self) -> Iterator[Days]:
        return iter(self.ranges)

    def __len__(self) -> int:
        return len(self.ranges)

    def adding(self, *more: Days) -> "PutAway":
        merged: list[Days] = []
        for days in sorted([*self, *more]):
            if merged and days.first - merged[-1].last <= _DAY:
                merged[-1] = Days(merged[-1].first, max(merged[-1].last, days.last))
            else:
                merged.append(days)
        return PutAway(tuple(merged))

    def without(self, *others: Days) -> "PutAway":
        left = self.ranges
        for other in others:
            before = [Days(d.first, min(d.last, other.first - _DAY)) for d in left if d.first < other.first]
            after = [Days(max(d.first, other.last + _DAY), d.last) for d in left if d.last > other.last]
            left = (*before, *after)
        return PutAway(left)

    def around(self, timestamp: str | None) -> Days | None:
        """Returns the range that holds a moment. What has no date is in none."""
        return next((days for days in self if days.holds(timestamp)), None)

    def parts(self, earlier: str | None, later: str | None) -> bool:
        """Tells whether a range lies between two moments."""
        return bool(earlier and later and any(earlier < days.bounds[0] < later for days in self))

    def to_json(self) -> list[list[str]]:
        return [[days.first.isoformat(), days.last.isoformat()] for days in self]
