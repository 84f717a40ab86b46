import os
import sys
from contextlib import closing

import pytest

from ingest.common.errors import Cancelled
from ingest.common.processes import PASSCODE_VARIABLE, ChildProcess, run_program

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
    code = "import ingest.common; print(input()); raise SystemExit(3)"
    with closing(ChildProcess.python("-c", code, env={})) as child:
        child.send(b"hello\n")
        assert child.output.read().strip() == b"hello"
        child.send(b"too late\n")
        assert child.close(grace=60) == 3


def test_giving_up_ends_the_child():
    with pytest.raises(Cancelled), closing(ChildProcess.python("-c", ENDLESS, env={})) as child:
        assert child.alive
        raise Cancelled
    assert not child.alive


def test_a_child_is_never_given_the_passcode():
    command = [sys.executable, "-c", f"import os; print(os.environ['B'], {PASSCODE_VARIABLE!r} in os.environ)"]
    with closing(ChildProcess(command, {**os.environ, "B": "b", PASSCODE_VARIABLE: "secret"})) as child:
        assert child.output.read().split() == [b"b", b"False"]
