"""How often a recording or photo that is offered fits: python -m tests.benchmarks.keepsakes

The thresholds were set on the "tune" half of keepsakes.txt. The baseline offers the best hit of the search, whenever
that is a recording or photo.
"""

import argparse
import json
import time
from collections import Counter
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from threading import Event
from unittest.mock import patch

from agent.importing.importer import import_files
from agent.replies.context import Situation
from agent.replies.recall.keepsakes import KeepsakeFinder, is_keepsake
from agent.session import Session
from agent.storage.data_dir import DataDir
from ingest.message import Message
from tests.benchmarks.measuring import figure, remark, scratch_folder


def chats():
    for block in Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n= ")[1:]:
        language, *lines = block.splitlines()
        rows = [[*line.split("|")[0].strip().split(" ", 1), *map(str.strip, line.split("|")[1:])] for line in lines]
        yield language, [row for row in rows if len(row) == 4], [row for row in rows if len(row) == 3]


def export(folder, language, items):
    messages = []

    def add(day, sender, text, **media):
        date = (datetime(2022, 1, 1) + timedelta(days=9 * day, minutes=len(messages))).isoformat()
        author = {"from": sender, "from_id": f"user{len(sender)}"}
        messages.append({"id": len(messages) + 1, "type": "message", "date": date, **author, "text": text, **media})

    folder.mkdir()
    for day, (kind, name, asked, words) in enumerate(items):
        (folder / name).write_text(name)
        if asked:
            add(day, "Me", asked)
        if kind == "voice":
            add(day, f"Mum {language}", "", file=name, media_type="voice_message", transcript=words)
        else:
            add(day, f"Mum {language}", "" if words[0] == ">" else words, photo=name)
            if words[0] == ">":
                add(day, f"Mum {language}", words[1:])
    chat = {"name": f"Mum {language}", "type": "personal_chat", "id": 6, "messages": messages}
    (folder / "result.json").write_text(json.dumps(chat))
    return folder / "result.json"


def measure(session, persona_id, cases, words, sheet):
    ours, plain = Counter(), Counter()
    responder = session.responder(persona_id)
    for text, fitting in cases:
        reply = responder.reply(
            [Message("", "", True, text)], Event(), situation=Situation(summary="", shows_media=True)
        )
        best = [m for m in responder.recaller.search_real(text, 1, datetime.now().date()) if "file" in m.extra]
        for counts, sent in ((ours, [*filter(is_keepsake, reply.messages)]), (plain, best)):
            name = sent[0].extra["file"] if sent else None
            counts.update(offered=bool(name), right=name in fitting.split(), possible=bool(fitting), cases=1)
            if counts is ours and name:
                sheet.append((text, words[name]))
    return ours, plain


def summary(counts):
    return "{right} of {offered} offers fit; offered for {right} of {possible} that one fits, in {cases}".format(
        **counts
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=("tune", "test"), default="test")
    parser.add_argument("--words-only", action="store_true", help="as before the memory model is there")
    parser.add_argument("--pairs", action="store_true", help="list what was offered for what, without labels")
    given = parser.parse_args()
    ours, plain, sheet, seconds, offer = Counter(), Counter(), [], [], KeepsakeFinder.offer

    def timed(finder):
        started = time.process_time()
        found = offer(finder)
        seconds.append(time.process_time() - started)
        return found

    with (
        scratch_folder() as folder,
        closing(Session.open(DataDir(folder / "data"), owner=True)) as session,
        patch.dict("os.environ", IMISSYOU_PROVIDER="quotes"),
        patch.object(KeepsakeFinder, "offer", timed),
        patch.object(Session, "embedder", (lambda _: None) if given.words_only else Session.embedder),
    ):
        if not given.words_only:
            session.fetch_embedder()
        for language, items, cases in chats():
            [persona] = import_files(session.personas, [export(folder / language, language, items)])
            if not given.words_only:
                session.index(persona.id)
            words = {name: f"{kind}: {said.lstrip('>')}" for kind, name, _, said in items}
            half = [case[1:] for case in cases if case[0] == given.half]
            own, baseline = measure(session, persona.id, half, words, sheet)
            figure(f"Keepsakes, {language}", summary(own), summary(baseline))
            ours.update(own)
            plain.update(baseline)
    figure("Keepsakes, all", summary(ours), summary(plain))
    figure("Choosing one", f"median {1000 * median(seconds):.0f} ms of processor time")
    for number, (text, offered) in enumerate(sheet if given.pairs else [], 1):
        remark(f"{number}. The user said: {text}\n   Offered, {offered}")


if __name__ == "__main__":
    main()
