"""Crashed workers, and the window beside the command line."""

import subprocess
import sys
from contextlib import closing, nullcontext
from queue import Queue

import psutil

from agent.storage.data_dir import DataDir
from agent.workers.protocol import Failed
from agent.workers.worker import Worker
from ingest.common.folders import PROJECT
from tests.agent.workers.jobs import Call
from tests.faults import tasks
from tests.faults.folders import HER, IRINA, content, long_export
from tests.ui.window.conftest import real_desk  # noqa: F401

OWNER = """
import os, sys
from functools import partial
from agent.storage.data_dir import DataDir
from agent.operations import open_in_worker
from agent.workers.worker import Worker
from tests.agent.workers.jobs import Call
from tests.faults.tasks import write_late

home = DataDir()
home.own()
late = Call(write_late, (home.folder / "late",))
Worker(partial(open_in_worker, home.folder, "jobs"), lambda event: os._exit(9)).submit(late)
sys.stdin.read()
"""


def test_the_next_owner_waits_for_the_worker_of_a_killed_one(folder):
    with subprocess.Popen([sys.executable, "-c", OWNER], cwd=PROJECT, stdin=subprocess.PIPE) as owner:
        assert owner.wait() == 9
    home = DataDir(folder)
    home.own()
    home.release()
    assert ((folder / "late").read_text(), list(folder.glob("worker-*"))) == ("done", [])


def test_a_task_that_ends_strangely_is_not_waited_for_in_vain():
    events = Queue()
    with closing(Worker(nullcontext, events.put)) as worker:
        for task, words in ((tasks.panic, "PanicException"), (tasks.babble, "stopped unexpectedly")):
            ticket, event = worker.submit(Call(task)), events.get(timeout=120)
            assert (type(event), event.ticket, words in event.reason) == (Failed, ticket, True)


def test_the_window_outlives_its_worker_and_shares_the_folder_with_readers(folder, real_desk, shell, tmp_path):  # noqa: F811
    desk, before = real_desk, content(folder)[HER[0]][0]
    (folder / "window.json").write_text('{"notice_seen": true}')
    desk.launch()
    desk.open(HER[0])
    desk.editor.clear()
    desk.send("how is your cat?")
    desk.until(lambda: desk.current.typing)
    psutil.Process(desk.services.runner.chat_worker._worker.pid).kill()
    desk.until(lambda: not desk.current.busy)
    assert desk.said()[-1] == "how is your cat?"
    desk.current.answer()
    desk.until(lambda: not desk.current.busy and not desk.current.last.mine)

    history = shell.json("history", IRINA)
    assert history[: len(before)] == before
    assert [record["text"] for record in history[len(before) :] if record["mine"]] == ["how is your cat?"]
    assert shell.json("search", IRINA, "Biscuit")[0]["id"] == "msg_7"
    shell.json("export", IRINA, "--format", "txt", "--out", tmp_path / "a.txt")
    assert "how is your cat?" in (tmp_path / "a.txt").read_text("utf-8-sig")
    export = long_export(tmp_path / "export", count=4)
    for words in (
        ("say", IRINA, "hi"),
        ("import", export),
        ("undo", IRINA),
        ("delete", IRINA, "--yes"),
        ("data", export),
    ):
        assert "already using" in shell.failure(*words)
    assert shell.json("history", IRINA) == history
