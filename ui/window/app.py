"""Starts the window. Qt is imported only after the check that it can load."""

from agent import faults
from ui import preflight


def run() -> int:
    """Returns the exit code. Raises UserError where no window can open at all."""
    faults.replace_missing_streams()
    preflight.check()
    from ui.window.launch import launch

    return launch()
