"""Times the reading of each messenger's export at two sizes, beside a Telegram export of as many messages.

python -m tests.benchmarks.sources [NAME...]     10,000 and 100,000 messages

To add a source, write a function that saves the lines in a folder and returns the path to import, and list it in
`WRITERS`.
"""

import argparse
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from tests.benchmarks.made_up import made_up_texts, write_export
from tests.benchmarks.measuring import figure, run_python, scratch_folder

ME, PARTNER = "Theo Park", "Mira Voss"
START = datetime(2019, 3, 19, 9, 0, 7, tzinfo=UTC)
READ = """
import sys
from pathlib import Path
from ingest.reading import read
found = sum(1 for chat in read([Path(sys.argv[1])]).chats for message in chat.sided() if message.timestamp)
assert found == int(sys.argv[2]), found
"""


class Line(NamedTuple):
    number: int
    mine: bool
    sender: str
    text: str
    moment: datetime


def made_up_lines(texts):
    """Returns a chat of two, oldest first."""
    return [
        Line(number, not number % 2, (ME, PARTNER)[number % 2], text, START + timedelta(seconds=607 * number))
        for number, text in enumerate(texts, 1)
    ]


WRITERS = {}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(WRITERS)}")
    parser.add_argument("--messages", type=int, default=10_000, help="the usual size; ten times as many follow")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in WRITERS]:
        parser.error(f"there is no source {unknown[0]}; choose from {', '.join(WRITERS)}")
    for size in (given.messages, 10 * given.messages):
        texts = made_up_texts(size)
        lines = made_up_lines(texts)
        with scratch_folder() as folder:
            telegram = run_python("-c", READ, write_export(folder / "result.json", size, texts), size, home=folder)
        for name in given.names or WRITERS:
            with scratch_folder() as folder:
                cost = run_python("-c", READ, WRITERS[name](folder, lines), size, home=folder)
            figure(f"Reading {size:,} messages from {name}", cost, f"Telegram's JSON, {telegram}")


if __name__ == "__main__":
    main()
