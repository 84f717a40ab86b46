"""Habits that grow in a long talk, where a model reads its own replies: python -m tests.benchmarks.talking CHATS

Three fifths of each chat are imported, and the user's next turns are sent one after another. The person's real answers
to the same turns are the baseline.
"""

import argparse
import json
import re
from contextlib import closing
from pathlib import Path
from random import Random
from threading import Event

from agent.importing.importer import import_files
from agent.language.sentences import ending_of, sentences
from agent.operations.importing import LearnImported
from agent.operations.steps.turn import fetch_models
from agent.persona.turns import exchanges, text_of
from agent.session import Session
from agent.storage.data_dir import DataDir
from ingest.common.progress import silent
from ingest.message import Message
from tests.agent.operations.running import run
from tests.benchmarks.measuring import figure, remark, scratch_folder


def talk(path, turns, seed):
    """The app's replies, and the real ones."""
    export = json.loads(path.read_text("utf-8"))
    cut = len(export["messages"]) * 3 // 5
    later = [Message("", "", m["from_id"] != f"user{export['id']}", m["text"]) for m in export["messages"][cut:]]
    real = exchanges(message for message in later if message.text)[:turns]
    with scratch_folder() as folder, closing(Session.open(DataDir(folder), owner=True)) as session:
        (folder / "result.json").write_text(json.dumps(export | {"messages": export["messages"][:cut]}), "utf-8")
        persona_id = import_files(session.personas, [folder / "result.json"])[0].id
        run(LearnImported(persona_id), session)
        fetch_models(session, persona_id, silent)
        responder, history, replies = session.responder(persona_id), [], []
        responder.rng = Random(seed)
        for exchange in real:
            history += exchange.asked
            replies.append(responder.reply(history, Event()).messages)
            history += replies[-1]
            remark(f"> {text_of(exchange.asked)[-150:]!r}\n  {text_of(replies[-1])!r}")
    return replies, [exchange.answer for exchange in real]


def questions(talks):
    said = [part for replies in talks for reply in replies for m in reply for part in sentences(m.text)]
    return f"{sum(ending_of(part) == 'question' for part in said) / len(said):.0%} of {len(said)}"


def repeated_openings(talks):
    openings = [[tuple(re.findall(r"\w+", text_of(reply).lower())[:2]) for reply in replies] for replies in talks]
    return f"{sum(len(each) - len(set(each)) for each in openings)} of {sum(map(len, openings))}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chats", type=Path)
    parser.add_argument("--turns", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    paths = sorted(given.chats.glob("*/result.json"))
    ours, real = zip(*(talk(path, given.turns, given.seed) for path in paths), strict=True)
    for path, *both in zip(paths, ours, real, strict=True):
        remark(path.parent.name, *(f"{questions([each])}, {repeated_openings([each])};" for each in both))
    figure("Sentences that are questions", questions(ours), f"the real replies, {questions(real)}")
    figure("Replies that open like an earlier one", repeated_openings(ours), f"real, {repeated_openings(real)}")


if __name__ == "__main__":
    main()
