"""Reads the loosely typed values that files hold. A value of the wrong type gives an empty one."""

import math
import re
from datetime import UTC, datetime
from typing import Any

_ISO = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]+(\d\d?):(\d\d)(?::(\d\d))?(?:[.,]\d+)?)?\s*(Z|[+-][\d:]+)?")
_LATEST = 4e9  # the year 2096, in seconds


def string(value: Any) -> str:
    return value if isinstance(value, str) else ""


def number(value: Any) -> int | float | None:
    """Returns a finite number of sane size, also from its digits."""
    if isinstance(value, str):
        try:
            value = float(value)
        except ValueError:
            return None
        value = int(value) if value.is_integer() else value
    if type(value) not in (int, float) or abs(value) >= 2**63 or not math.isfinite(value):
        return None
    return value


def items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def present(**values: Any) -> dict[str, Any]:
    """Returns the keys that have a value, as the record wants them."""
    return {key: value for key, value in values.items() if value is not None and value != "" and value != []}


def wall_clock(value: Any) -> str | None:
    """Returns an ISO date and time in the record's form. A zone is dropped, not applied."""
    if not isinstance(value, str):
        return None
    try:
        if len(value) == 19 and value[4] == value[7] == "-" and value[13] == value[16] == ":":
            datetime.fromisoformat(value)
            return f"{value[:10]} {value[11:]}"
        if found := _ISO.fullmatch(value.strip()):
            year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
            return datetime(year, month, day, hour, minute, second).isoformat(" ")
    except ValueError:
        pass
    return None


def identifier(value: object) -> str:
    """Returns an id as text, whether it was saved as text or as a number."""
    if isinstance(value, float) and value.is_integer():  # as pandas saves a column with gaps
        return str(int(value))
    return str(value) if type(value) is int else string(value)


def plain_code(value: object) -> str:
    """Returns a type code in the form in which codes are compared."""
    return identifier(value).strip(" .").lower()


def unix_time(value: object) -> float | None:
    """Returns the seconds in a Unix time of any unit, or in an ISO time, which is in UTC unless it names a zone."""
    seconds: float | None
    if isinstance(value, str) and "-" in value:
        try:
            moment = datetime.fromisoformat(value.strip())
        except ValueError:
            return None
        seconds = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    else:
        seconds = number(value)
        while seconds and seconds > 1e11:
            seconds /= 1000
    return seconds if seconds and 0 < seconds < _LATEST else None
