"""start.py and the double-click scripts, run for real on a tiny project with no network."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Stands in for pytest as well, so that `start.py test` has something to run.
WHEEL = {
    "tiny.py": "",
    "pytest.py": "import sys; print('tests', sys.argv[1:])",
    "tiny-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n",
    "tiny-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "tiny-1.dist-info/RECORD": "",
}
MAIN = """import os, pathlib, sys, tiny
pathlib.Path(__file__).with_name("passcode").write_text(os.getenv("IMISSYOU_PASSCODE", ""))
print(sys.argv[1:])
sys.exit(7 if "fail" in sys.argv else 0)
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "Мои файлы (1) [old]"
    (folder / "ui").mkdir(parents=True)
    for name in ("start.py", "Start.command", "Start.bat"):
        shutil.copy(ROOT / name, folder)
    (folder / "requirements.txt").write_text("tiny\n")
    (folder / "ui" / "preflight.py").write_text("import os, sys; sys.exit(os.environ.get('LACKS'))")
    (folder / "main.py").write_text(MAIN)
    with zipfile.ZipFile(tmp_path / "tiny-1-py3-none-any.whl", "w") as wheel:
        for name, text in WHEEL.items():
            wheel.writestr(name, text)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    return folder


def run(*command, **settings):
    return subprocess.run(
        command, capture_output=True, input="", text=True, errors="replace", env=os.environ | settings, check=False
    )


def test_the_life_of_an_installation(project):
    engine = project / "agent" / "llm" / "runtime"
    engine.mkdir(parents=True)
    (engine / "builds.json").write_text("{}")
    (engine / "builds.py").write_text("import os, sys; sys.exit(f'no engine, {os.getenv(\"IMISSYOU_PASSCODE\")}')")
    first = run(sys.executable, project / "start.py", "say", "two words", IMISSYOU_PASSCODE="secret")
    assert "no engine, None" in first.stderr and (project / "passcode").read_text() == "secret"
    assert (first.returncode, first.stdout) == (0, "['say', 'two words']\n"), first.stderr
    assert "Installing" in first.stderr
    assert "a minute or two more" in first.stderr.splitlines()[-1]  # compiling prints nothing

    project = project.rename(project.with_name("moved (2)"))
    start = (sys.executable, project / "start.py")
    later = run(*start, "fail")
    assert (later.returncode, later.stderr) == (7, "")
    assert run(*start, "test", "-k", "x").stdout == "tests ['-k', 'x']\n"
    assert run(project / ("Start.bat" if os.name == "nt" else "Start.command"), "fail").returncode == 7

    lacking = run(*start, LACKS="no Qt")
    assert (lacking.returncode, lacking.stdout, lacking.stderr) == (1, "", "no Qt\n")
    assert run(*start, "personas", LACKS="no Qt").returncode == 0

    # An update, whose installation is then cut off halfway through a package.
    (project / "requirements.txt").write_text("tiny>=1\n")
    info = next((project / ".venv").rglob("tiny-1.dist-info"))
    (info / "INSTALLER").unlink()
    (info.parent / "tiny.py").unlink()
    leftover = project / ".venv" / "tmp" / "half.whl"
    leftover.touch()
    mended = run(*start)
    assert not leftover.exists()
    assert (mended.returncode, mended.stdout) == (0, "[]\n"), mended.stderr
    assert "Leave this terminal open" in mended.stderr


def test_half_a_download_gets_a_sentence(project):
    (project / "requirements.txt").unlink()
    result = run(sys.executable, project / "start.py")
    assert result.returncode == 1
    assert "unpack all of it" in result.stderr
    assert "Traceback" not in result.stderr


def test_line_endings_suit_each_shell():
    batch = (ROOT / "Start.bat").read_bytes()
    assert batch.isascii()
    assert batch.count(b"\n") == batch.count(b"\r\n")
    for name in ("Start.command", ".ci/run", ".ci/system-packages"):
        assert b"\r" not in (ROOT / name).read_bytes()
        assert os.access(ROOT / name, os.X_OK)
