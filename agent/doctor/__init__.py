"""Checks the installation and the data folder, and names the fix for what is wrong. It sends nothing anywhere."""

from collections.abc import Iterator

from agent.doctor import folder, installation, models
from agent.doctor.finding import Finding
from agent.session import Session

__all__ = ["Finding", "run_checks"]


def run_checks(session: Session) -> Iterator[Finding]:
    yield from installation.findings()
    yield from folder.findings(session)
    yield from models.findings(session)
