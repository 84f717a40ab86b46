"""Times deleting from a long chat, and the rewriting that follows it, beside a plain copy of the file.

python -m tests.benchmarks.deleting [MESSAGES]
"""

import shutil
import sys
from contextlib import closing

from agent.storage.personas import Personas
from agent.storage.purging import purge
from ingest.message import Message
from tests.benchmarks.made_up import made_up_texts, write_export
from tests.benchmarks.measuring import figure, percentile, run_import, scratch_folder, timed


def main(size=100_000):
    texts = made_up_texts(min(size, 100_000))
    with scratch_folder() as folder, closing(Personas(folder / "home" / "personas")) as personas:
        run_import(write_export(folder / "result.json", size, texts), folder / "home")
        copying = timed(shutil.copy, next(folder.rglob("chat.db")), folder / "copy.db")
        (store,) = personas.all()
        keys = [m.key for m in store.messages.append_simulated([Message("", "Me", True, t) for t in texts[:1020]])]
        figure("Deleting a message", percentile([timed(store.messages.delete, [key]) for key in keys[:20]], 50))
        figure("Clearing 1,000", timed(store.messages.delete, keys[20:]))
        figure(f"Rewriting {size:,} messages", timed(purge, store.database), f"copying the file, {copying}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
