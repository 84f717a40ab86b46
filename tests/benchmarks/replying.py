"""Send to first bubble while indexing runs, beside the usual RAG on the same model; and our processes' memory.

python -m tests.benchmarks.replying EXPORT.json [--messages 100000] [--turns 12] [--pasted]

The export is repeated up to that size, and its last messages of the user's are held out and sent. The usual RAG
("You are X", five retrieved messages, the chat template) is timed afterwards, with nothing else running.
"""

import argparse
import json
import statistics
import time
from contextlib import closing
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from queue import Queue
from threading import Event

import psutil

from agent.chat.live_chat import LiveChat
from agent.importing.importer import import_files
from agent.llm.provider import Prompt, Turn
from agent.operations import open_in_worker
from agent.operations.chat import WarmUp, WriteReply
from agent.operations.steps.turn import fetch_models
from agent.operations.upkeep import BuildIndex
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.workers.protocol import Done, Failed, Partial, Progress
from agent.workers.worker import Worker
from ingest.common.progress import silent
from tests.benchmarks.measuring import figure, remark, scratch_folder


def grown(export, count, turns):
    """The export at the wanted size, and the held-out texts."""
    written = [m for m in export["messages"] if isinstance(m.get("text"), str) and m["text"]]
    cut = len(written) * 4 // 5
    later = [m["text"] for m in written[cut:] if m["from_id"] != f"user{export['id']}"]
    messages = []
    for number in range(count):
        # Older rounds get a word of their own, so that no vector can be reused.
        round_, at = divmod(count - 1 - number, cut)
        old, date = written[cut - 1 - at], datetime(2015, 1, 1) + timedelta(minutes=10 * number)
        text = old["text"] + f" r{round_}" * (round_ > 5)
        messages.append({"id": number + 1, "type": "message", "date": date.isoformat(), "text": text})
        messages[-1] |= {"from": old["from"], "from_id": old["from_id"]}
    return export | {"messages": messages}, later[:: max(1, len(later) // turns)][:turns]


def memory_megabytes():
    """Of the child processes: all that is resident, and the part that is the model's file."""
    children = psutil.Process().children(recursive=True)
    model = sum(part.rss for child in children for part in child.memory_maps() if part.path.endswith(".gguf"))
    return sum(child.memory_info().rss for child in children) / 1e6, model / 1e6


def drafts(text):
    """What the window has passed on while it was typed: half of it, then all but the last two words."""
    words = text.split()
    return [" ".join(words[: len(words) // 2]), " ".join(words[:-2])]


def ours(home, chat, texts, read_ahead):
    events, firsts, wholes, memory, indexing = Queue(), [], [], [], []

    def finish(ticket):
        while not (isinstance(event := events.get(), Done) and event.ticket == ticket):
            assert not isinstance(event, Failed), event
            if isinstance(event, Progress):
                indexing.append(event)
            if isinstance(event, Partial):
                yield event.value
        yield event.value

    with closing(Worker(partial(open_in_worker, home.folder, "chat"), events.put)) as worker:
        worker.submit(BuildIndex(chat.store.id))
        for text in texts:
            list(finish(worker.submit(WarmUp(chat.store.id))))
            for typed in drafts(text) if read_ahead else [""]:
                time.sleep(1.5)  # the user types, and indexing goes on
                list(finish(worker.submit(WarmUp(chat.store.id, typed))))
            time.sleep(0.5)
            start = time.perf_counter()
            chat.send(text)
            *bubbles, (reply, end) = (
                (told, time.perf_counter()) for told in finish(worker.submit(WriteReply(chat.store.id)))
            )
            firsts.append(bubbles[0][1] - start)
            wholes.append(end - start)
            remark(f"  {text}\n    {' / '.join(chat.deliver(bubble.message).text for bubble, _ in bubbles)}")
            chat.conclude(reply)
            memory.append(memory_megabytes())
    remark(f"indexed meanwhile: {indexing[-1].done} of {indexing[-1].total}")
    return firsts, wholes, max(memory)


def usual_rag(session, store, texts):
    model, times, turns = session.provider(store.id), [], []
    for text in [texts[-1], *texts]:
        start = time.perf_counter()
        found = "\n".join(f"- {message.text}" for message in session.search(store.id, text, 5))
        system = f"You are {store.name}. Reply in their style. Similar past messages:\n{found}"
        turns = [*turns[-2:], Turn("user", text)]
        turns.append(Turn("assistant", model.chat(Prompt(system, turns, max_tokens=80), Event()).text))
        times.append(time.perf_counter() - start)
    return times[1:]  # the first loads the model


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--turns", type=int, default=12)
    parser.add_argument("--pasted", action="store_true", help="the model sees no draft before Send")
    given = parser.parse_args()
    export, texts = grown(json.loads(given.export.read_text("utf-8")), given.messages, given.turns)
    with scratch_folder() as folder:
        home, path = DataDir(folder), folder / "result.json"
        path.write_text(json.dumps(export), "utf-8")
        with closing(Session.open(home, owner=True)) as session:
            store = session.personas.get(import_files(session.personas, [path])[0].id)
            session.fetch_embedder()
            fetch_models(session, store.id, silent)
            firsts, wholes, (resident, model) = ours(home, LiveChat(store), texts, not given.pasted)
            baseline = usual_rag(session, store, texts)
    first, whole, usual = (
        f"median {statistics.median(times):.2f} s, mean {statistics.mean(times):.2f} s"
        for times in (firsts, wholes, baseline)
    )
    figure("Send to first bubble, while indexing", first, f"the usual RAG's whole reply, {usual}")
    figure("Send to the whole reply", whole)
    figure("The chat worker and llama.cpp", f"{resident:.0f} MB at most, of which {model:.0f} MB is the model's file")


if __name__ == "__main__":
    main()
