import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ingest.common import platform
from ingest.common.folders import PROJECT


@pytest.mark.parametrize(("refusals", "moved"), [(2, True), (3, False)])
def test_a_move_outlasts_a_scanner_but_not_a_lasting_lock(tmp_path, monkeypatch, refusals, moved):
    replace, left = Path.replace, iter(range(refusals))

    def held(source, target):
        if next(left, None) is not None:
            raise PermissionError(13, "The process cannot access the file")
        return replace(source, target)

    monkeypatch.setattr(platform, "_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", held)
    (tmp_path / "new").touch()
    if moved:
        platform.move(tmp_path / "new", tmp_path / "kept")
    else:
        with pytest.raises(PermissionError):
            platform.move(tmp_path / "new", tmp_path / "kept")
    assert [path.name for path in tmp_path.iterdir()] == ["kept" if moved else "new"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_many_chats_open_under_a_low_limit_of_open_files():
    code = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (32, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
personas = Personas(DataDir().personas)
for number in range(12):
    with personas.creating("Ann", "Me"):
        pass
problems = []
assert (len(personas.all(problems)), problems) == (12, [])
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=False).returncode == 0


def test_the_short_name_leads_to_the_same_folder(tmp_path):
    (folder := tmp_path / "Данные").mkdir()
    assert platform.ascii_path(folder).samefile(folder)


@pytest.mark.parametrize(
    ("folder", "length", "expected"),
    [
        (r"C:\chats", 20, r"C:\chats"),
        (r"C:\chats", 251, r"\\?\C:\chats"),
        (r"\\nas\chats", 251, r"\\?\UNC\nas\chats"),
        (r"\\?\C:\chats", 251, r"\\?\C:\chats"),
    ],
)
def test_a_long_path_is_spelled_so_that_windows_opens_it(monkeypatch, folder, length, expected):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        found = platform.long_path(folder, "a" * length)
    assert found == expected


def test_every_file_is_flushed_once_and_a_drive_that_cannot_is_no_failure(tmp_path, monkeypatch):
    def fsync(handle):
        flushed.append(os.fstat(handle).st_size)
        raise OSError(errno.EINVAL, "Invalid argument")

    flushed, paths = [], [tmp_path / str(size) for size in range(300)]
    for size, path in enumerate(paths):
        path.write_bytes(bytes(size))
    monkeypatch.setattr(os, "fsync", fsync)
    platform.flush(paths)
    assert sorted(flushed) == list(range(300))
