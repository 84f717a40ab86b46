"""Times the reading of each messenger's export at two sizes, beside a Telegram export of as many messages.

python -m tests.benchmarks.sources [NAME...]     10,000 and 100,000 messages

To add a source, write a function that saves the lines in a folder and returns the path to import, and list it in
`WRITERS`.
"""

import argparse
import json
from datetime import UTC, datetime, timedelta
from html import escape
from itertools import groupby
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


def _saved(path, value, indent=2):
    path.write_text(json.dumps(value, indent=indent), encoding="utf-8")
    return path


def write_messenger(folder, lines):
    """Ten thousand messages a file, newest first."""
    entries = [
        {
            "sender_name": line.sender,
            "timestamp_ms": int(line.moment.timestamp() * 1000),
            "content": line.text.encode().decode("latin-1"),
        }
        for line in reversed(lines)
    ]
    for page, start in enumerate(range(0, len(entries), 10_000), 1):
        people, messages = [{"name": PARTNER}, {"name": ME}], entries[start : start + 10_000]
        _saved(folder / f"message_{page}.json", {"participants": people, "messages": messages, "title": PARTNER})
    return folder / "message_1.json"


def write_discord(folder, lines):
    entries = [
        {
            "id": str(10**17 + line.number),
            "type": "Default",
            "timestamp": line.moment.isoformat(),
            "content": line.text,
            "author": {"id": str(int(line.mine)), "name": line.sender, "nickname": line.sender, "isBot": False},
            "attachments": [],
            "reactions": [],
        }
        for line in lines
    ]
    channel = {"id": "9", "type": "DirectTextChat", "name": PARTNER}
    return _saved(folder / "chat.json", {"guild": {}, "channel": channel, "messages": entries})


def write_google_chat(folder, lines):
    entries = [
        {
            "creator": {"name": line.sender, "email": f"{line.mine}@example.com", "user_type": "Human"},
            "created_date": line.moment.strftime("%A, %B %d, %Y at %I:%M:%S\u202f%p UTC"),
            "text": line.text,
            "message_id": f"dm/t{line.number}/t{line.number}",
        }
        for line in lines
    ]
    return _saved(folder / "messages.json", {"messages": entries})


def write_skype(folder, lines):
    entries = [
        {
            "id": str(line.number),
            "displayName": line.sender,
            "originalarrivaltime": line.moment.isoformat(),
            "messagetype": "RichText",
            "content": line.text,
            "from": "8:theo" if line.mine else "8:mira",
        }
        for line in reversed(lines)
    ]
    conversation = {"id": "8:mira", "displayName": PARTNER, "MessageList": entries}
    return _saved(folder / "messages.json", {"userId": "8:theo", "conversations": [conversation]}, None)


def write_telethon(folder, lines):
    peer = {"_": "PeerUser", "user_id": 2}
    entries = [
        {"_": "Message", "id": number, "peer_id": peer, "date": str(moment), "message": text, "out": mine}
        for number, mine, _, text, moment in reversed(lines)
    ]
    return _saved(folder / "dump.json", entries)


def write_text(path, pieces, encoding="utf-8"):
    path.write_text("".join(pieces), encoding, "xmlcharrefreplace")
    return path


def exported_name(line):
    return "Me" if line.mine else line.sender


def write_signal(folder, lines):
    rest = {"quote": "", "sticker": "", "reactions": [], "attachments": []}
    rows = ({"date": f"{it.moment:%Y-%m-%dT%H:%M:%S}", "sender": exported_name(it), "body": it.text} for it in lines)
    return write_text(folder / "data.json", (json.dumps(row | rest, ensure_ascii=False) + "\n" for row in rows))


def write_signal_markdown(folder, lines):
    rows = (f"[{it.moment:%Y-%m-%d %H:%M:%S}] {exported_name(it)}: {it.text}  \n\n" for it in lines)
    return write_text(folder / "chat.md", rows)


def write_imessage(folder, lines):
    rows = (f"{it.moment:%b %d, %Y %I:%M:%S %p}\n{exported_name(it)}\n{it.text}\n\n" for it in lines)
    return write_text(folder / f"{PARTNER}.txt", rows)


def write_sms(folder, lines):
    rows = (
        f'<sms protocol="0" address="+15550100142" date="{it.moment.timestamp() * 1000:.0f}" type="{1 + it.mine}" '
        f'subject="null" body="{escape(it.text)}" toa="null" sc_toa="null" service_center="null" read="1" status="-1" '
        f'locked="0" readable_date="{it.moment:%b %d, %Y %I:%M:%S %p}" contact_name="{PARTNER}" />\n'
        for it in lines
    )
    return write_text(folder / "sms.xml", ["<smses>\n", *rows, "</smses>\n"])


def write_vk(folder, lines):
    (chat := folder / "41").mkdir()
    months = ["янв", "фев", "мар", "апр", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"]
    names = (f'<a href="https://vk.com/id41">{PARTNER}</a>', "Вы")
    blocks = [
        f'<div class="item"><div class="message" data-id="{it.number}"><div class="message__header">{names[it.mine]}, '
        f"{it.moment.day} {months[it.moment.month - 1]} {it.moment:%Y в %H:%M:%S}</div>\n"
        f'<div>{escape(it.text)}<div class="kludges"></div></div></div></div>\n'
        for it in reversed(lines)
    ]
    head = f'<html><head><meta charset="windows-1251"></head><body><div class="ui_crumb">{PARTNER}</div>'
    for first in range(0, len(blocks), 50):
        write_text(chat / f"messages{first}.html", [head, *blocks[first : first + 50], "</body></html>"], "cp1251")
    return chat


def write_line(folder, lines):
    pieces = [f"[LINE] Chat history with {PARTNER}\nSaved on: 2024/03/19 09:00\n"]
    for day, sent in groupby(lines, lambda it: it.moment.date()):
        pieces += [f"\n{day:%Y.%m.%d %A}\n", *(f"{it.moment:%H:%M}\t{it.sender}\t{it.text}\n" for it in sent)]
    return write_text(folder / "line.txt", pieces)


def write_viber(folder, lines):
    rows = (f"{it.moment:%d/%m/%Y,%H:%M:%S},{exported_name(it)},+1555010014{it.mine:d},{it.text}\n" for it in lines)
    return write_text(folder / f"{PARTNER}.csv", rows)


WRITERS = {
    "messenger": write_messenger,
    "discord": write_discord,
    "google_chat": write_google_chat,
    "skype": write_skype,
    "telethon": write_telethon,
    "signal": write_signal,
    "signal_markdown": write_signal_markdown,
    "imessage": write_imessage,
    "sms": write_sms,
    "vk": write_vk,
    "line": write_line,
    "viber": write_viber,
}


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
