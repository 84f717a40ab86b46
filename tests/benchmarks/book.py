"""What a long book costs, beside one a tenth as long, and how soon it can be cancelled.

python -m tests.benchmarks.book [--messages 10000]

Three messages in a hundred are photos of 1280 by 960 pixels, and one in ten is in Russian, Persian or Chinese.
Time and peak memory are those of the verb, in a fresh process.
"""

import argparse
import time
from contextlib import closing, suppress
from datetime import datetime, timedelta
from itertools import pairwise

from PIL import Image

from agent.exports.exporting import export_book
from agent.exports.formats import BookOptions
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from ingest.common.errors import Cancelled
from ingest.message import Message
from tests.benchmarks.made_up import chat_lines
from tests.benchmarks.measuring import duration, figure, run_verb, scratch_folder

FOREIGN = (
    "Мы приедем в субботу, испеки пирог 🥧",
    "سلام عزیزم، حالا کجایی؟ دلم برات تنگ شده ❤️",
    "我今天到北京了，天气很好。",
)


def persona_with(personas, count):
    grain = Image.merge("RGB", [Image.effect_noise((320, 240), 50) for _ in range(3)]).resize((1280, 960))
    with personas.creating(f"Ilse {count}", "Wren") as store:
        messages = []
        for number, line in enumerate(chat_lines(count)):
            mine, at = number % 3 == 0, str(datetime(2020, 1, 1) + timedelta(hours=number))
            text = f"{FOREIGN[number % 3]} {number}" if number % 10 == 5 else line
            kind, extra = ("image", {"path": f"{number}.jpg"}) if number % 100 in (0, 33, 66) else ("text", {})
            messages.append(Message(f"msg_{number}", "Wren" if mine else "Ilse", mine, text, at, kind, extra))
        store.messages.insert(messages, range(count))
    store = personas.get(store.id)
    for number, name in enumerate(name for message in messages for name in message.files()):
        grain.rotate(number).save(store.folder / name)
    return store


def cancelled_halfway(home, store, out):
    """Returns when each report came, and then when the work had stopped."""
    times = [time.perf_counter()]

    def report(stage, done, total):
        times.append(time.perf_counter())
        if stage == "Making the pages" and done >= total / 2:
            raise Cancelled

    with suppress(Cancelled):
        export_book(home, store, out, BookOptions(language="en"), report)
    return [*times, time.perf_counter()]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--messages", type=int, default=10_000)
    count = parser.parse_args().messages
    with scratch_folder() as folder, closing(Personas(DataDir(folder / "home").personas)) as personas:
        home, costs, out = DataDir(folder / "home"), [], folder / "book.pdf"
        for size in (count // 10, count):
            store = persona_with(personas, size)
            costs.append(run_verb("export", store.id, "--format", "book", "--out", out, "--replace", home=home.folder))
        short, long = costs
        figure(f"A book of {count} messages", long, f"a tenth of them, {short}")
        figure("Ten times the length takes", f"{long.processor / short.processor:.1f} times the processor time")
        figure("Its file", f"{out.stat().st_size / 1e6:.0f} MB")
        *reports, stopped = cancelled_halfway(home, store, folder / "cancelled/book.pdf")
        gap = max(later - earlier for earlier, later in pairwise(reports))
        figure("Progress in its first half", f"{len(reports) - 1} reports, at most {duration(gap)} apart")
        left = len(list((folder / "cancelled").iterdir()))
        figure("Cancelling", f"{duration(stopped - reports[-1])} after the next report, with {left} files left")


if __name__ == "__main__":
    main()
