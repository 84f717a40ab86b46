"""Progress that is counted in bytes."""

from ingest.common.phrases import Phrase
from ingest.common.progress import Report


class Meter:
    def __init__(self, report: Report, stage: Phrase, total: int) -> None:
        self._report, self._stage, self._total = report, stage, total
        self._done = 0

    def advance(self, count: int = 0) -> None:
        """With no count it only gives the user a chance to cancel."""
        self._done = min(self._done + count, self._total)
        self._report(self._stage, self._done, self._total)
