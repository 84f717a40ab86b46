"""Checks for the loosely typed values that files hold."""

import math
import re
from datetime import datetime
from typing import Any

_ISO = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]+(\d\d?):(\d\d)(?::(\d\d))?(?:[.,]\d+)?)?\s*(Z|[+-][\d:]+)?")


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
