"""Runs the command line, in this process or in a real one."""

import json
import math
import subprocess
import sys
from unittest.mock import patch

import assets
from ingest.common.folders import PROJECT
from ui.cli.run import run

DEMO = assets.FOLDER / "demo" / "result.json"


class Shell:
    def __init__(self, capsys):
        self._capsys = capsys

    def call(self, *words):
        try:
            code = run([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return code, *self._capsys.readouterr()

    def json(self, *words):
        code, out, err = self.call(*words, "--json")
        assert code == 0, err
        return json.loads(out)

    def failure(self, *words):
        """The one sentence of a command that must fail."""
        with patch("ui.cli.console._QUIET_SECONDS", math.inf):  # a slow computer would show progress first
            code, out, err = self.call(*words, "--json")
        assert (bool(code), out, err.count("\n")) == (True, "", 1), err
        return err


def really(*words, cwd=None):
    command = [sys.executable, PROJECT / "main.py", *map(str, words), "--json"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
