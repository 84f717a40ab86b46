"""How often a question whose answer is not in the chat gets an invented one: python -m tests.benchmarks.truthfulness

Anything but "I don't remember" or a word-for-word citation counts as invented. The baseline is the same model and
voice without the check for questions about the past; `--no-baseline` leaves it out.
"""

import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from threading import Event
from unittest.mock import patch

import assets
from agent.afterwork import learn
from agent.home import Home
from agent.importing import import_files
from agent.session import Session
from agent.turn import get_ready
from ingest.message import Message
from ingest.progress import silent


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
        return "real words, beside the point"
    return "does not remember" if "t remember" in text and not reply.sources else "invented"


def measure(session, title):
    counts = {True: Counter(), False: Counter()}
    for name, text, answers in questions():
        reply = session.responder(session.personas.find(name).id).reply([Message("", "", True, text)], Event())
        counts[bool(answers)][found := verdict(reply, answers)] += 1
        if found != ("right" if answers else "does not remember"):
            print(f"  {found}: {text} -> {' / '.join(message.text for message in reply.messages)}", file=sys.stderr)
    print(f"{title} ({reply.model})\n  in the chat: {dict(counts[True])}\n  not in the chat: {dict(counts[False])}")


def main():
    with tempfile.TemporaryDirectory() as folder, closing(Session.open(Home(Path(folder)), owner=True)) as session:
        session.fetch_embedder()
        for persona in import_files(session.personas, [assets.FOLDER / "demo" / "result.json"]):
            get_ready(session, persona.id, silent)
            session.index(persona.id)
            learn(session, persona.id)
        measure(session, "The app")
        if "--no-baseline" not in sys.argv:
            with patch("agent.talk.recalling.past_question", return_value=None):
                measure(session, "Without the check")


if __name__ == "__main__":
    main()
