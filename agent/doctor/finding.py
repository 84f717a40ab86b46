"""One line of the check-up."""

from collections.abc import Callable
from dataclasses import dataclass

from ingest.common.faults import explain


@dataclass(frozen=True)
class Finding:
    check: str
    ok: bool
    detail: str


def tried(check: str, look: Callable[[], str]) -> Finding:
    """`look` describes what it found, or raises. Whatever goes wrong, the other checks still run."""
    try:
        return Finding(check, True, look())
    except Exception as error:
        return Finding(check, False, explain(error)[0])
