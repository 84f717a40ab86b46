"""Decides, from a whole file, which number of its dates is the day."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import groupby, pairwise

from ingest.chat import DATE_ORDERS, Chat
from ingest.common.phrases import Phrase
from ingest.parsing.stamps import Stamp

_SOLAR_YEARS = range(1370, 1430)  # Iran's calendar
_BUDDHIST_YEARS = range(2530, 2630)  # Thailand's
_BUDDHIST_OFFSET = 543


@dataclass
class Dates:
    timestamps: list[str | None]
    order: str | None
    ambiguous: bool

    def describe(self, chat: Chat) -> None:
        """Notes in the chat how its dates were read, with a warning if another order fits too."""
        chat.date_order, chat.dates_ambiguous = self.order, self.ambiguous
        if self.ambiguous:
            warning = Phrase(
                "Day and month could be read either way, and were read as {order}; "
                "if that is wrong, use --date-order with dmy, mdy or ymd.",
                order=self.order,
            )
            chat.warnings.append(warning)


def resolve(stamps: Sequence[Stamp | None], chosen: str | None) -> Dates:
    """Returns a timestamp for each stamp. The `chosen` order is followed wherever the dates allow it."""
    undecided = [stamp for stamp in stamps if stamp and stamp.numbers and not stamp.order]
    shapes = dict.fromkeys(stamp.shape for stamp in undecided)
    order, ambiguous, fits = _decide(undecided, chosen)
    orders = dict.fromkeys(shapes, order)
    if not fits:
        # The phone's language was changed on the way, or two texts were joined.
        decisions = {shape: _decide([s for s in undecided if s.shape == shape], chosen) for shape in shapes}
        orders = {shape: decision[0] for shape, decision in decisions.items()}
        ambiguous = any(decision[1] for decision in decisions.values())
    timestamps = [stamp and _timestamp(stamp, orders.get(stamp.shape, order)) for stamp in stamps]
    return Dates(timestamps, order if undecided else None, ambiguous)


def _decide(stamps: list[Stamp], chosen: str | None) -> tuple[str, bool, bool]:
    """Returns the order, whether another is as good, and whether it fits every date."""
    written = [numbers for numbers, _ in groupby(stamp.numbers for stamp in stamps)]
    readings = {order: [day for numbers in written if (day := _day(numbers, order))] for order in DATE_ORDERS}
    most = max(map(len, readings.values()))
    readings = {order: days for order, days in readings.items() if len(days) == most}
    fits = most == len(written)
    if chosen in readings:
        return chosen, False, fits
    if not most:
        return "dmy", False, fits
    backward = {order: sum(b < a for a, b in pairwise(days)) for order, days in readings.items()}
    spans = {order: (max(days) - min(days)).days for order, days in readings.items()}
    if len(readings) > 1 and "ymd" in readings:
        # Nearly any short date can be read year first, and nearly nobody writes so; it needs a reason.
        rivals = [order for order in readings if order != "ymd"]
        if any(spans[order] <= spans["ymd"] * 40 and backward[order] <= backward["ymd"] for order in rivals):
            del readings["ymd"]
    forward = [order for order in readings if not backward[order]] or list(readings)
    usual = "mdy" if stamps[0].twelve_hour and stamps[0].shape.startswith("/") else "dmy"
    best = min(forward, key=lambda order: (backward[order], spans[order], order != usual))
    return best, any(readings[order] != readings[best] for order in forward), fits


def _timestamp(stamp: Stamp, order: str) -> str | None:
    if not stamp.numbers:
        return None
    day = _day(stamp.numbers, stamp.order or order)
    if not day and not stamp.order:
        day = _day(stamp.numbers, "dmy") or _day(stamp.numbers, "mdy")
    return f"{day} {stamp.time}" if day else None


@lru_cache(maxsize=4096)
def _day(numbers: tuple[int, ...], order: str) -> date | None:
    year, month, day = (numbers[order.index(part)] for part in "ymd")
    try:
        if year in _SOLAR_YEARS:
            import jdatetime

            return jdatetime.date(year, month, day).togregorian()
        if year in _BUDDHIST_YEARS:
            year -= _BUDDHIST_OFFSET
        elif year < 100 and 2000 + year <= date.today().year + 1:
            year += 2000
        return date(year, month, day) if 1970 <= year < 2100 else None
    except ValueError:
        return None
