"""What one very long message in a chat costs a reply, beside the same chat without it.

python -m tests.benchmarks.long_message [--messages 2000] [--kilobytes 300]

Replies are quotes, and times are processor time. The long message is the partner's, the user's, or part of an
imported simulated chat. Half of the questions ask about words that it holds, so that it is recalled.
"""

import argparse
import os
import statistics
from contextlib import closing
from datetime import datetime, timedelta
from threading import Event

from agent.chat.live_chat import LiveChat
from agent.importing.importer import Importer
from agent.llm.provider import Completion
from agent.operations.steps.profile_updates import reflect, update_profile
from agent.session import Session
from agent.storage.data_dir import DataDir
from ingest.chat import Chat, Member
from ingest.message import Message
from tests.benchmarks.made_up import chat_lines
from tests.benchmarks.measuring import duration, figure, scratch_folder, timed

SUBJECT = "The lighthouse keeper painted the harbour gate green."
SENT = (
    "hi, how are you?",
    "do you remember who painted the harbour gate?",
    "I had a long day at work",
    "what colour did the lighthouse keeper paint the gate?",
    "I miss you",
    "I saw the lighthouse keeper at the harbour",
)
CASES = {"theirs": (False, {}), "mine": (True, {}), "simulated": (True, {"simulated": True})}


class PromptMeter:
    """A model that only notes the size of what it is sent."""

    name, model, context_tokens, remote, capable = "meter", "meter", 128_000, True, False
    largest = 0

    def chat(self, prompt, stop):
        self.largest = max(self.largest, len("".join([prompt.system, *(t.text for t in prompt.turns)]).encode()))
        return Completion("That sounds nice.")


def chat_with(count, kilobytes, mine, extra):
    lines, start = chat_lines(count + 20 * kilobytes), datetime(2020, 1, 1)
    filler = " ".join(lines[count:]).encode()[: kilobytes * 1000].decode(errors="ignore")
    middle = filler.find(". ", len(filler) // 2) + 2
    said = [(number % 2 == 0, line, {}) for number, line in enumerate(lines[:count])]
    said.insert(count if extra else count - 20, (mine, f"{filler[:middle]}{SUBJECT} {filler[middle:]}", extra))
    me, partner = Member("me", "Wren", count), Member("partner", "Ilse", count)
    messages = []
    for number, (own, text, more) in enumerate(said):
        sender, at = me if own else partner, str(start + timedelta(minutes=number))
        messages.append(Message(f"msg_{number}", sender.name, own, text, at, "text", dict(more), sender.key))
    return Chat("Ilse", messages, [me, partner], me, partner, format="records")


def turn(session, persona_id, text):
    """As `say` takes it, but with nothing downloaded."""
    chat = LiveChat(session.personas.get(persona_id))
    chat.send(text)
    update_profile(session, persona_id, with_model=False)
    responder = session.answerer(persona_id)
    chat.store_reply(responder.reply(responder.history(), Event()))
    reflect(session, persona_id, Event())


def measure(chat):
    """Returns the times of the first reply and of each later one, and the largest prompt."""
    with scratch_folder() as folder, closing(Session.open(DataDir(folder), owner=False)) as session:
        persona_id, meter = Importer(session.personas).add(chat).id, PromptMeter()
        first, *later = (timed(turn, session, persona_id, text).processor for text in (SENT[0], *SENT, *SENT))
        for text in SENT:
            LiveChat(session.personas.get(persona_id)).send(text)
            responder = session.responder_with(persona_id, meter)
            LiveChat(responder.persona.store).store_reply(responder.reply(responder.history(), Event()))
        return first, later, meter.largest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=2000)
    parser.add_argument("--kilobytes", type=int, default=300)
    given = parser.parse_args()
    os.environ["IMISSYOU_PROVIDER"] = "quotes"
    measure(chat_with(100, 0, False, {}))  # imports the modules and compiles the patterns
    for name, (mine, extra) in CASES.items():
        usual, long = (measure(chat_with(given.messages, size, mine, extra)) for size in (0, given.kilobytes))
        shown = [
            f"first {duration(first)}, then median {duration(statistics.median(later))} and at most "
            f"{duration(max(later))}; prompt at most {prompt} bytes"
            for first, later, prompt in (long, usual)
        ]
        figure(f"A reply with one message of {given.kilobytes} kB, {name}", shown[0], f"without it, {shown[1]}")


if __name__ == "__main__":
    main()
