"""Defines one line of the doctor's report."""

from collections.abc import Callable
from dataclasses import dataclass

from ingest.common.faults import explain


@dataclass(frozen=True)
class Finding:
    check: str
    ok: bool
    detail: str


def run_check(check: str, inspect: Callable[[], str]) -> Finding:
    """Runs `inspect`, which describes what it found or raises. Whatever goes wrong, the other checks still run."""
    try:
        return Finding(check, True, inspect())
    except Exception as error:
        return Finding(check, False, explain(error)[0])
