"""The whole job runs in a network of its own that leads nowhere, where the system counts each try to get out."""

import os
import socket
import struct
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from agent.session import Session
from agent.storage.data_dir import DataDir
from ingest.common.folders import PROJECT
from tests.faults.apart import NETWORK, apart, isolate
from tests.faults.folders import long_export

JOB = """
import sys, agent
from ingest.common.progress import silent
from ingest.screenshots.engines import installed_engines

installed_engines(silent)
with agent.open_data(on_warning=lambda text: "too small" in text or sys.exit(text)) as data:
    [made] = data.import_chat(sys.argv[1])
    assert made["warnings"] == [], made
    assert data.search(made["id"], "прилив"), "only the vectors can find that"
    assert data.say(made["id"], "hello there")["provider"] == "builtin"
"""
TRIES = ("Ip OutNoRoutes", "Udp NoPorts", "Tcp AttemptFails", "Ip6OutNoRoutes", "Udp6NoPorts")


def tries():
    """Packets with no route, and those for a resolver or a proxy on loopback."""
    rows = [line.replace(":", "").split() for line in Path("/proc/net/snmp").read_text().splitlines()]
    pairs = zip(rows[::2], rows[1::2], strict=True)
    counts = {f"{names[0]} {name}": n for names, numbers in pairs for name, n in zip(names, numbers, strict=True)}
    if (newer := Path("/proc/net/snmp6")).exists():
        counts |= dict(line.split() for line in newer.read_text().splitlines())
    return {name: int(counts[name]) for name in TRIES if int(counts.get(name, 0))}


def run_cut_off(export):
    isolate(NETWORK)
    import fcntl

    with socket.socket() as own:
        fcntl.ioctl(own, 0x8914, struct.pack("16sH22x", b"lo", 1))  # switches loopback on
        done = subprocess.run([sys.executable, "-c", JOB, export], cwd=PROJECT, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        found = tries()
        own.bind(("127.0.0.1", 0))
        with socket.socket() as refused:
            refused.connect_ex(own.getsockname())
    assert tries() != found, "the system counts nothing"
    return found


@pytest.mark.models
def test_with_the_models_here_nothing_leaves_loopback_and_no_device_id_is_made(tmp_path, monkeypatch):
    monkeypatch.setenv("IMISSYOU_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
    with closing(Session.open(DataDir(), owner=False)) as session:
        assert session.fetch_embedder() + session.models.download("en") == []
        monkeypatch.setenv("IMISSYOU_CACHE", str(session.hub.cache))
    (user := tmp_path / "user").mkdir()
    monkeypatch.setenv("HOME", str(user))
    # The app must switch these off by itself. Some libraries keep quiet where they find a build machine's variables.
    kept = ("PATH", "HOME", "LANG", "LD_LIBRARY_PATH", "IMISSYOU_")
    for name in [name for name in os.environ if not name.startswith((*kept, "PYT"))]:
        monkeypatch.delenv(name)
    assert apart(run_cut_off, long_export(tmp_path / "export", count=12)) == {}
    assert list(user.rglob("*")) == []


def test_telemetry_is_off_before_any_library_loads():
    script = "import os, ingest; print(os.environ['ORT_DISABLE_TELEMETRY'], os.environ['HF_HUB_DISABLE_TELEMETRY'])"
    wished = os.environ | {"ORT_DISABLE_TELEMETRY": "0", "HF_HUB_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, env=wished).split() == [b"1", b"1"]
