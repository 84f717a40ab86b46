"""Writes and reads the pinned, hashed lists of what each installer holds."""

import hashlib
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.installers import conda
from tools.installers.systems import PROJECT, PYTHON, WINDOWS, BuildError, System, run

LOCKS = Path(__file__).with_name("locks")
COMMAND = "python tools/package.py lock"
# Chroma asks for these for its server, and rapidocr for a second OpenCV.
_NEVER_IMPORTED = ("kubernetes", "uvicorn", "opencv-python")


def requirements() -> tuple[list[str], list[str]]:
    """Returns the requirements that the installers carry, and those that the app fetches for training."""
    above, _, below = (PROJECT / "requirements.txt").read_text(encoding="utf-8").partition("\n# Training")
    training = below.partition("\n")[2].partition("\n\n")[0]
    return _without_comments(above), _without_comments(training)


def _without_comments(text: str) -> list[str]:
    return [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]


def bundled(system: System) -> list[str]:
    lines, _ = requirements()
    return sorted([*lines, "distlib"] if system is WINDOWS else lines)  # distlib has the stub of imissyou.exe


def wheel_options(system: System) -> tuple[str, ...]:
    return "--no-config", "--only-binary=:all:", "--python-version", PYTHON, "--python-platform", system.wheel_platform


def write(system: System, tools: Path) -> None:
    with TemporaryDirectory() as scratch:
        (excluded := Path(scratch, "excluded.txt")).write_text("\n".join(_NEVER_IMPORTED), encoding="utf-8")
        options = (*wheel_options(system), "--python", tools / "python", "--excludes", excluded, "--format=pylock.toml")
        solved = run(tools / "uv", "pip", "compile", "-", *options, given="\n".join(bundled(system)))
    wheels = [
        f"{package['name']}=={package['version']}"
        + "".join(sorted(f" --hash=sha256:{wheel['hashes']['sha256']}" for wheel in package["wheels"]))
        for package in tomllib.loads(solved)["packages"]
    ]
    for kind, lines in {"wheels": wheels, "python": conda.resolve(system)}.items():
        (LOCKS / f"{system.name}-{kind}.txt").write_text("\n".join([_heading(system), *lines, ""]), encoding="utf-8")


def read(system: System, kind: str) -> list[str]:
    heading, *lines = (LOCKS / f"{system.name}-{kind}.txt").read_text(encoding="utf-8").splitlines()
    if heading != _heading(system):
        raise BuildError(f"The pinned lists no longer match requirements.txt; run: {COMMAND}")
    return lines


def _heading(system: System) -> str:
    asked = "\n".join([*bundled(system), *_NEVER_IMPORTED, *wheel_options(system)])
    return f"# Made by `{COMMAND}` from requirements {hashlib.sha256(asked.encode()).hexdigest()[:16]}"
