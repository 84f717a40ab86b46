"""Times a made-up chat under a passcode, beside the same chat without one. The two take turns at every step.

python -m tests.benchmarks.passcode [--messages 100000] [--vectors 10000]
"""

import argparse
import os
import random
import shutil
import statistics
from contextlib import ExitStack, closing
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from agent.memory.literal_search import find
from agent.operations import Caller, Workspace
from agent.operations.passcode import SetPasscode
from agent.operations.search import MOST_LITERAL
from agent.operations.steps.profile_updates import update_profile
from agent.operations.steps.turn import take_turn
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from ingest.common import keyslots, vault
from tests.benchmarks import scrolling
from tests.benchmarks.made_up import chat_lines, write_export
from tests.benchmarks.measuring import duration, figure, remark, run_import, scratch_folder, timed
from tests.benchmarks.scale_jobs import LINES, StandIn
from ui.window.look.theme import Theme
from ui.window.messages.view import MessageView

PASSCODE = "pear tree 1961"
SCROLLED = "scrolled"  # a second persona, with photos and other media


def compare(name, steps, inputs, pause=0):
    """`steps` holds the work without and with the passcode. Who goes first changes at each turn."""
    costs = [[], []]
    for turn, each in enumerate(inputs):
        for side in (turn % 2, 1 - turn % 2):
            costs[side].append(timed(steps[side], each))
            if pause:
                scrolling.wait(pause)
    plain, locked = (statistics.median(cost.seconds for cost in side) for side in costs)
    plain_work, locked_work = (sum(cost.processor for cost in side) for side in costs)
    ratios = f"{locked / plain - 1:+.0%}; all processor time {locked_work / plain_work - 1:+.0%}"
    figure(name, f"median {duration(locked)} ({ratios})", f"{duration(plain)} without a passcode")


def opened(folder, embedder):
    session = Session.open(DataDir(folder), owner=True)
    session.embedder = lambda: embedder
    return closing(session)


def prepare(scratch, messages, embedder):
    plain, locked = scratch / "plain", scratch / "locked"
    run_import(write_export(scratch / "result.json", messages, chat_lines(min(messages, 30_000))), plain)
    with opened(plain, embedder) as session:
        [persona_id] = session.personas.ids()
        session.index(persona_id)
        update_profile(session, persona_id)
    (plain / "personas" / SCROLLED).mkdir()
    scrolling.build(plain / "personas" / SCROLLED, messages)
    home = DataDir(shutil.copytree(plain, locked))
    size = sum(path.stat().st_size for path in locked.rglob("*") if path.is_file())
    home.own()
    with closing(Workspace(home)) as workspace:
        cost = timed(SetPasscode(PASSCODE, keyslots.new_recovery_key()).run, workspace, Caller())
    home.release()
    figure(f"Setting a passcode on {size / 1e6:.0f} MB", duration(cost.seconds))
    return (plain, locked), persona_id


def unlocking(folders):
    def derive():
        vault.lock(folders[1])
        keyslots.unlock(folders[1], PASSCODE)

    figure("Deriving the key", duration(statistics.median(timed(derive).seconds for _ in range(3))))

    def show(folder):
        with closing(Personas(folder / "personas")) as personas:
            assert len(personas.all()) == 2
            view = view_of(personas.get(SCROLLED))
            view.grab()
            view.close_chat()
            view.close()

    compare("From the key to a painted chat", [lambda _, folder=folder: show(folder) for folder in folders], range(6))


def view_of(store):
    view = MessageView(Theme("day"))
    view.resize(*scrolling.SIZE)
    view.show_chat(store.messages, store.folder)
    view.show()
    return view


def scroll(sessions):
    views, rng = [view_of(session.personas.get(SCROLLED)) for session in sessions], random.Random(1)
    scrolling.wait(200)

    def painted(action):
        return [lambda each, view=view: (action(view, each), view.repaint()) for view in views]

    compare("Scrolling 300 px", painted(MessageView.scroll_by), [-300] * 400, pause=5)
    places = [rng.random() for _ in range(100)]
    compare("Dragging the scrollbar far", painted(lambda view, at: view.scrollbar.dragged.emit(at)), places, pause=20)
    for view in views:
        view.close_chat()
        view.close()


def search_and_reply(sessions, persona_id):
    def each_side(action):
        return [lambda text, session=session: action(session, text) for session in sessions]

    def recall(session, text):
        assert session.memory(persona_id).search(text, asked_by_user=True)

    def reply(session, text):
        assert take_turn(session, persona_id, text, Caller()).messages

    typed = [line[:end] for line in LINES[:20] for end in (2, 5, 8, 12)]
    compare("The search box", each_side(lambda s, text: find(s.personas.get(persona_id), text, MOST_LITERAL)), typed)
    compare("The first search by meaning", each_side(recall), LINES[:1])
    compare("A later search by meaning", each_side(recall), LINES[1:81])
    for warm_up in each_side(reply):
        warm_up(LINES[0])
    compare("A reply by quotes", each_side(reply), LINES[81:111])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--vectors", type=int, default=10_000, help="how many of them are searched by meaning")
    given = parser.parse_args()
    os.environ.update(IMISSYOU_PROVIDER="quotes", IMISSYOU_CHROMA_URL="")
    app, embedder = QApplication([]), StandIn()
    remark(f"{given.messages} messages in each of two chats, at most {given.vectors} vectors, {app.platformName()}")
    with scratch_folder() as scratch, ExitStack() as stack:
        stack.enter_context(patch("agent.memory.index.vectors._max_vectors", lambda: given.vectors))
        folders, persona_id = prepare(scratch.resolve(), given.messages, embedder)
        unlocking(folders)
        sessions = [stack.enter_context(opened(folder, embedder)) for folder in folders]
        scroll(sessions)
        search_and_reply(sessions, persona_id)


if __name__ == "__main__":
    main()
