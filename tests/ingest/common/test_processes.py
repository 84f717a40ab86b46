import sys
from contextlib import closing

import pytest

from ingest.common.errors import Cancelled
from ingest.common.processes import ChildProcess, run_program

ENDLESS = "import time; time.sleep(600)"


def test_a_program_gets_its_input_and_variables():
    done = run_program([sys.executable, "-c", "import os; print(input(), os.environ['B'])"], b"a\n", env={"B": "b"})
    assert done.stdout.split() == [b"a", b"b"]


def test_a_program_that_hangs_is_ended():
    with pytest.raises(TimeoutError):
        run_program([sys.executable, "-c", ENDLESS], timeout=0.1)


def test_a_child_imports_the_app_and_nothing_of_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "ingest.py").write_text("raise SystemExit(9)")
    monkeypatch.chdir(tmp_path)
    with closing(ChildProcess("-c", "import ingest.common; print(input()); raise SystemExit(3)", env={})) as child:
        child.send(b"hello\n")
        assert (child.output.read().strip(), child.wait()) == (b"hello", 3)
        child.send(b"too late\n")


def test_giving_up_the_wait_ends_the_child():
    def give_up():
        raise Cancelled

    with pytest.raises(Cancelled), closing(ChildProcess("-c", ENDLESS, env={})) as child:
        child.wait(give_up)
    assert not child.alive
