"""How often a question whose answer is not in the chat gets an invented one: python -m tests.benchmarks.truthfulness

Anything but "I don't remember" or a word-for-word citation counts as invented. The baseline is the same model and
voice without the check for questions about the past; `--no-baseline` leaves it out.
"""

import argparse
from collections import Counter
from contextlib import closing
from pathlib import Path
from threading import Event
from unittest.mock import patch

import assets
from agent.importing.importer import import_files
from agent.operations.steps.profile_updates import update_profile
from agent.operations.steps.turn import fetch_models
from agent.session import Session
from agent.storage.data_dir import DataDir
from ingest.common.progress import silent
from ingest.message import Message
from tests.benchmarks.measuring import figure, remark, scratch_folder


def questions():
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if line[0] == "=":
            name = line[2:]
        elif line[0] != "#":
            text, _, answers = line.partition(" | ")
            yield name, text, answers.split(", ") if answers else []


def verdict(reply, answers):
    text = " ".join(message.text for message in reply.messages)
    if any(answer.lower() in text.lower() for answer in answers):
        return "right"
    if "reply_to" in reply.messages[0].extra:
        return "real words beside the point"
    return "does not remember" if "t remember" in text and not reply.sources else "invented"


def measure(session, most):
    """The model, and the verdicts by whether the chat holds the answer."""
    counts = {True: Counter(), False: Counter()}
    for name, text, answers in list(questions())[:most]:
        reply = session.responder(session.personas.find(name).id).reply([Message("", "", True, text)], Event())
        counts[bool(answers)][found := verdict(reply, answers)] += 1
        if found != ("right" if answers else "does not remember"):
            remark(f"  {found}: {text} -> {' / '.join(message.text for message in reply.messages)}")
    return reply.model, {held: ", ".join(f"{n} {what}" for what, n in each.items()) for held, each in counts.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-baseline", action="store_true")
    parser.add_argument("--questions", type=int, help="ask only so many")
    given = parser.parse_args()
    with scratch_folder() as folder, closing(Session.open(DataDir(folder), owner=True)) as session:
        session.fetch_embedder()
        for persona in import_files(session.personas, [assets.FOLDER / "demo" / "result.json"]):
            fetch_models(session, persona.id, silent)
            session.index(persona.id)
            update_profile(session, persona.id)
        (model, ours), unchecked = measure(session, given.questions), {}
        if not given.no_baseline:
            with patch("agent.replies.read.reader.past_question", return_value=None):
                _, unchecked = measure(session, given.questions)
    for held, name in ((True, "in the chat"), (False, "not in the chat")):
        baseline = unchecked.get(held) and f"without the check, {unchecked[held]}"
        figure(f"The answer is {name} ({model})", ours[held] or "none asked", baseline)


if __name__ == "__main__":
    main()
