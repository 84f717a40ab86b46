"""Imported once by the process that the others are forked from, so that none of them starts cold."""

import gc
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.memory.index.chroma import _import_chromadb
from tests.agent.loopback import dead_address
from tests.faults import apart, killing  # noqa: F401
from tests.faults.scenes import Reply

_import_chromadb()
# With a memory model this would start Chroma's threads, which a fork would wait for in vain.
with TemporaryDirectory() as scratch, dead_address() as nowhere:
    # Each fork gets its test's own settings instead.
    os.environ.update(IMISSYOU_CACHE=scratch, IMISSYOU_MIRROR=nowhere, IMISSYOU_PROVIDER="quotes")
    scene = Reply(Path(scratch))
    scene.work(scene.before)
gc.freeze()  # or each fork's first collection would copy all of this memory
