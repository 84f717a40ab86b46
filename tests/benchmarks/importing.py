"""Times an import beside the least that any importer must do, and measures its memory on a huge export.

python -m tests.benchmarks.importing           100,000 messages
python -m tests.benchmarks.importing --huge    1 GB, as an account and as one chat
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path
from statistics import median

import psutil

from agent.storage.personas import Personas
from ingest.message import Message

PROJECT = Path(__file__).resolve().parents[2]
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


def made_up_texts(count):
    """Words as unevenly frequent as a language's."""
    chance = random.Random(1)
    words = ["".join(chance.choices("etaoinshrdlucmfwyp", k=chance.randint(2, 8))) for _ in range(20_000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    return [
        " ".join(chance.choices(words, cum_weights=weights, k=chance.randint(1, 35))).capitalize()
        + chance.choice(["", ".", "?", "!", " 🙂"])
        for _ in range(count)
    ]


def write_chat(stream, partner, numbers, texts):
    stream.write(f'{{\n "name": "P{partner}",\n "type": "personal_chat",\n "id": {partner},\n "messages": [\n')
    for number in numbers:
        sender, seconds = partner if number % 3 else 1, 1_500_000_000 + number * 90
        text = json.dumps(texts[number % len(texts)], ensure_ascii=False)
        date = datetime.fromtimestamp(seconds, UTC).isoformat()[:19]
        stream.write(
            f'  {{\n   "id": {number},\n   "type": "message",\n   "date": "{date}",\n'
            f'   "date_unixtime": "{seconds}",\n   "from": "P{sender} Lee",\n   "from_id": "user{sender}",\n'
            f'   "text": {text},\n   "text_entities": [\n    {{\n     "type": "plain",\n     "text": {text}\n'
            f"    }}\n   ]\n  }}{',' if number != numbers[-1] else ''}\n"
        )
    stream.write(" ]\n}")


def write_export(path, chats, each, texts):
    with path.open("w", encoding="utf-8") as stream:
        stream.write('{"personal_information": {"user_id": 1}, "chats": {"list": [' if chats > 1 else "")
        for chat in range(chats):
            stream.write(",\n" if chat else "")
            write_chat(stream, chat + 2, range(chat * each + 1, (chat + 1) * each + 1), texts)
        stream.write("]}}" if chats > 1 else "")
    print(f"{chats} chat(s) of {each:,} messages, {path.stat().st_size / 1e6:.0f} MB")


def measure(label, arguments, home):
    started, peak, busy = time.perf_counter(), 0, 0
    environment = os.environ | {"IMISSYOU_HOME": str(home)}
    process = psutil.Popen([sys.executable, *map(str, arguments)], env=environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            peak, busy = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
        except psutil.Error:
            break
        time.sleep(0.02)
    if process.wait():
        raise SystemExit(f"{label} failed")
    seconds = time.perf_counter() - started
    print(f"  {label}: {seconds:.2f} s, {busy:.2f} s of processor time, {peak / 1e6:.0f} MB at most")
    return seconds, busy


def measure_sending(export, home, texts):
    """How long storing a sent message takes while an import grows the same persona."""
    with tempfile.TemporaryDirectory() as scratch:
        first = Path(scratch) / "result.json"
        write_export(first, 1, 100, texts)
        measure("a first, short import", [PROJECT / "main.py", "import", first, "--no-index"], home)
    personas, waits = Personas(home / "personas"), []
    (store,) = personas.all()
    with ThreadPoolExecutor() as pool:
        growing = pool.submit(measure, "growing it", [PROJECT / "main.py", "import", export, "--no-index"], home)
        while not growing.done():
            started = time.perf_counter()
            store.messages.append_simulated([Message("", "Me", True, "hello")])
            waits.append(1000 * (time.perf_counter() - started))
            time.sleep(0.1)
        growing.result()
    personas.close()
    print(f"  Send meanwhile: {median(waits):.0f} ms in the middle, {max(waits):.0f} ms at worst")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--huge", action="store_true")
    huge = parser.parse_args().huge
    texts = made_up_texts(100_000)
    for chats, each in [(20, 105_000), (1, 2_100_000)] if huge else [(1, 100_000)]:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            export = folder / "result.json"
            write_export(export, chats, each, texts)
            command = [PROJECT / "main.py", "import", export, "--no-index", "--json"]
            ours = measure("import", command, folder / "home")
            if not huge:
                floor = measure("floor", ["-c", FLOOR, export, folder / "floor.db"], folder)
                print(f"  import / floor: {ours[0] / floor[0]:.1f}, in processor time {ours[1] / floor[1]:.1f}")
                measure("the same import again", command, folder / "home")
                measure_sending(export, folder / "grown", texts)


if __name__ == "__main__":
    main()
