"""The labelled chats that the search benchmarks run on."""

import argparse
import json
from datetime import datetime, timedelta
from itertools import count, islice
from pathlib import Path

from agent.importing.importer import import_files
from agent.storage.personas import Personas
from ingest.message import Message
from tests.agent.memory.helpers import add, new_store
from tests.benchmarks.measuring import SHARED


def chat_parser(description, lengthened=False):
    parser = argparse.ArgumentParser(description=description)
    holds = "a folder of folders with result.json and questions.json"
    parser.add_argument("chats", nargs="?", type=Path, default=SHARED / "chats", help=holds)
    parser.add_argument("--most", type=int, help="use only so many of the chats")
    if lengthened:
        parser.add_argument("--messages", type=int, default=100_000, help="the chats are repeated up to this size")
    return parser


def load_chats(given, scratch):
    """Each chat's store, and its questions with the ids of the messages that answer them."""
    chats = []
    for number, path in enumerate(sorted(given.chats.glob("*/questions.json"))[: given.most]):
        personas = Personas(scratch / f"personas{number}")
        [imported] = import_files(personas, [path.with_name("result.json")])
        questions = [(item["question"], set(item["evidence"])) for item in json.loads(path.read_text("utf-8"))]
        chats.append((personas.get(imported.id), questions))
    if not chats:
        raise SystemExit(f"{given.chats} holds no chats with questions.")
    return chats


def long_chat(chats, size, folder):
    """The chats one after another, again and again, a message every twenty minutes."""
    source = [message for store, _ in chats for message in store.messages.all()]
    start = datetime(2024, 2, 1) - timedelta(minutes=20 * size)
    originals = islice((message for _ in count() for message in source), size)
    messages = [
        Message("", m.sender, m.mine, m.text, str(start + timedelta(minutes=20 * number)))
        for number, m in enumerate(originals)
    ]
    store = new_store(folder, chats[0][0].name, chats[0][0].user_name)
    add(store, *messages)
    return store
