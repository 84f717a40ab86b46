"""Times an import beside the least that any importer must do, and measures its memory on a huge export.

python -m tests.benchmarks.importing           100,000 messages
python -m tests.benchmarks.importing --huge    1 GB, as an account and as one chat
python -m tests.benchmarks.importing --chats   an account of 300 small chats again, beside one of 30
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from agent.storage.personas import Personas
from ingest.message import Message
from tests.benchmarks.made_up import made_up_texts, write_export
from tests.benchmarks.measuring import duration, figure, percentile, run_import, run_python, scratch_folder, timed

FLOOR = """
import json, sqlite3, sys
with open(sys.argv[1], encoding="utf-8") as stream:
    messages = json.load(stream)["messages"]
db = sqlite3.connect(sys.argv[2])
db.execute("CREATE TABLE m (id INTEGER PRIMARY KEY, sender, date, text)")
db.executemany("INSERT INTO m VALUES (?, ?, ?, ?)", [(m["id"], m["from"], m["date"], m["text"]) for m in messages])
db.execute("CREATE VIRTUAL TABLE f USING fts5 (text, content = m, content_rowid = id)")
db.execute("INSERT INTO f (f) VALUES ('rebuild')")
db.commit()
"""


def measure_sending(export, home, texts):
    """How long storing a sent message takes while an import grows the same persona."""
    run_import(write_export(export.with_name("first.json"), 100, texts), home)
    with closing(Personas(home / "personas")) as personas, ThreadPoolExecutor() as pool:
        (store,), waits = personas.all(), []
        growing = pool.submit(run_import, export, home)
        while not growing.done():
            waits.append(timed(store.messages.append_simulated, [Message("", "Me", True, "hello")]))
            time.sleep(0.1)
    figure("Growing a short chat by it", growing.result())
    figure("Send meanwhile", f"median {duration(percentile(waits, 50).seconds)}, at worst {duration(max(waits)[0])}")


def measure_usual(size, texts):
    with scratch_folder() as folder:
        export = write_export(folder / "result.json", size, texts)
        ours = run_import(export, folder / "home")
        floor = run_python("-c", FLOOR, export, folder / "floor.db", home=folder)
        figure(f"Importing {size:,} messages", ours, f"`json.load`, a bulk insert and an FTS5 build, {floor}")
        figure("The same import again", run_import(export, folder / "home"))
        measure_sending(export, folder / "grown", texts)


def measure_huge(size, texts):
    for chats in (20, 1):
        with scratch_folder() as folder:
            export = write_export(folder / "result.json", size // chats, texts, chats)
            shape = f"an account of {chats} chats" if chats > 1 else "one chat"
            figure(f"Importing {export.stat().st_size / 1e6:.0f} MB as {shape}", run_import(export, folder / "home"))


def measure_many_chats(texts):
    again = {}
    for chats in (30, 300):
        with scratch_folder() as folder:
            export = write_export(folder / "result.json", 20, texts, chats)
            run_import(export, folder / "home")
            again[chats] = min(run_import(export, folder / "home") for _ in range(3))
    few, many = again.values()
    times = f"{many.seconds / few.seconds:.1f} times as long, {many.processor / few.processor:.1f} in processor time"
    figure("Importing an account of 300 small chats again", f"{many}: {times}", f"one of 30, {few}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--huge", action="store_true")
    parser.add_argument("--chats", action="store_true")
    parser.add_argument("--messages", type=int)
    given = parser.parse_args()
    if given.chats:
        measure_many_chats(made_up_texts(6000))
        return
    measure, usual = (measure_huge, 2_100_000) if given.huge else (measure_usual, 100_000)
    size = given.messages or usual
    measure(size, made_up_texts(min(size, 100_000)))


if __name__ == "__main__":
    main()
