import subprocess
import sys

import pytest

from ingest.common.errors import Cancelled
from ingest.common.folders import PROJECT
from ingest.common.locking import Lock


def give_up():
    raise Cancelled


def test_holders_take_turns_and_a_waiter_can_give_up(tmp_path):
    first, second = Lock(tmp_path / "a.lock"), Lock(tmp_path / "a.lock")
    with first.held():
        assert not first.acquire() and not second.acquire()
        with pytest.raises(Cancelled), second.held(give_up):
            pass
        second.release()
        assert first.is_held and not second.is_held
    assert second.acquire()
    second.delete()
    assert not any(tmp_path.iterdir())


def test_a_killed_holder_leaves_no_lock(tmp_path):
    code = "import sys, pathlib\nfrom ingest.common.locking import Lock\n"
    code += "with Lock(pathlib.Path(sys.argv[1])).held(): input('!')"
    lock, command = Lock(tmp_path / "a.lock"), [sys.executable, "-c", code, tmp_path / "a.lock"]
    with subprocess.Popen(command, cwd=PROJECT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.read(1) == b"!"
        assert not lock.acquire()
        holder.kill()
    assert lock.acquire(5)
    lock.release()


def test_without_a_lock_file_only_a_best_effort_lock_is_taken(tmp_path):
    (tmp_path / "file").touch()
    strict, lenient = Lock(tmp_path / "file" / "a.lock"), Lock(tmp_path / "file" / "a.lock", best_effort=True)
    with pytest.raises(OSError):
        strict.acquire()
    assert not strict.is_held
    with lenient.held():
        assert not lenient.acquire()
