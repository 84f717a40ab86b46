"""Runs a function in a process of its own, which may be killed or crash."""

import ctypes
import multiprocessing
import os
import sys
import traceback
from pathlib import Path

import pytest

if sys.platform == "linux":  # a fork of a process that has imported everything starts at once
    _PROCESSES = multiprocessing.get_context("forkserver")
    _PROCESSES.set_forkserver_preload(["tests.faults.loaded"])
else:
    _PROCESSES = multiprocessing.get_context("spawn")

MOUNTS, NETWORK, _USERS = 0x20000, 0x40000000, 0x10000000


class Unsupported(Exception):
    """This computer can't stage the fault."""


def apart(function, *arguments):
    """Its result, or the process's exit code in a `Died` if it gave none."""
    near, far = _PROCESSES.Pipe()
    process = _PROCESSES.Process(target=_run, args=(far, dict(os.environ), function, arguments))
    process.start()
    far.close()
    try:
        assert near.poll(600), "it hangs"
        kind, value = near.recv()
    except EOFError:
        process.join()
        return Died(process.exitcode)
    finally:
        process.kill()
        process.join()
        near.close()
    if kind == "unsupported":
        pytest.skip(value)
    assert kind == "result", value
    return value


class Died(int):
    pass


def isolate(what):
    """Gives this process, which must run apart, mounts or a network of its own."""
    if sys.platform != "linux":
        raise Unsupported("it needs Linux")
    maps = {"setgroups": "deny", "uid_map": f"0 {os.getuid()} 1", "gid_map": f"0 {os.getgid()} 1"}
    checked("unshare", _USERS | what)
    try:
        for name, text in maps.items():
            Path("/proc/self", name).write_text(text)
    except OSError as error:
        raise Unsupported(f"namespaces are not allowed here: {error}") from error


def checked(name, *arguments):
    if getattr(ctypes.CDLL(None, use_errno=True), name)(*arguments):
        raise Unsupported(f"{name} is not allowed here: {os.strerror(ctypes.get_errno())}")


def _run(pipe, environment, function, arguments):
    os.environ.clear()
    os.environ.update(environment)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        outcome = "result", function(*arguments)
    except Unsupported as reason:
        outcome = "unsupported", str(reason)
    except BaseException:
        outcome = "failure", traceback.format_exc()
    pipe.send(outcome)
