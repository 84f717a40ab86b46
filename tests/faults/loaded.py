"""Imported once by the process that the others are forked from, so that none of them starts cold."""

import gc
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.memory.index.chroma import _import_chromadb
from tests.faults import apart, killing  # noqa: F401
from tests.faults.scenes import Reply

_import_chromadb()
with TemporaryDirectory() as scratch:
    os.environ.update(IMISSYOU_CACHE=scratch, IMISSYOU_PROVIDER="quotes")  # each fork gets its test's own instead
    scene = Reply(Path(scratch))
    scene.work(scene.before)
gc.freeze()  # or each fork's first collection would copy all of this memory
