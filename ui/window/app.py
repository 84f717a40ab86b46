"""Starts the window. Qt is imported only after the check that it can load."""

import builtins
import gc
import importlib
from collections.abc import Sequence
from pathlib import Path

from ingest.common import faults
from ui import preflight


def run(files: Sequence[Path] = ()) -> int:
    """Opens the window, and in it `files`. Returns the exit code. Raises UserError where no window can open at all."""
    faults.replace_missing_streams()
    preflight.check()
    gc.disable()  # starting makes many objects and no garbage; afterwards the window collects on a timer
    _import_qt()
    from ui.window.launch import launch

    return launch(files)


def _import_qt() -> None:
    """Imports Qt and undoes its hook, which reads each later import's source for a `__feature__` that we never use."""
    plain_import = builtins.__import__
    importlib.import_module("PySide6.QtWidgets")
    builtins.__import__ = plain_import
