"""Imports what the first frame can do without, a little at a time, so that no click waits for it."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from pkgutil import iter_modules

from PySide6.QtCore import QObject, QTimer

# These are imported when they are first used: they bring the models, a plotting library or the sound system.
_HEAVY = ("agent.operations.steps", "ui.window.reports.plots", "ui.window.messages.media")
_PAUSE_MS = 15


Step = Callable[[], object]


def imports(*packages: str) -> Iterator[Step]:
    """Finds the packages' modules, and yields a step for each that is still not imported when its turn comes."""
    for package in packages:
        for module in iter_modules(import_module(package).__path__, f"{package}."):
            if module.name not in _HEAVY and module.name not in sys.modules:
                yield partial(import_module, module.name)
            if module.name not in _HEAVY and module.ispkg:
                yield from imports(module.name)


def run_in_pauses(owner: QObject, steps: Iterable[Step]) -> None:
    """Runs steps with a pause before each, in which the window answers the user. A failure stops no later step."""
    waiting, timer = iter(steps), QTimer(owner, singleShot=True, interval=_PAUSE_MS)

    def take_step() -> None:
        if step := next(waiting, None):
            try:
                step()
            finally:
                timer.start()

    timer.timeout.connect(take_step)
    timer.start()
