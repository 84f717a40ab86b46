"""Lays out what every installer holds: python/ with its libraries, app/ and licences/."""

import hashlib
import shutil
import sys
from pathlib import Path

from tools.installers import conda, licences, pins, trimming
from tools.installers.systems import FILES, PROJECT, System, place, remove, run

_APP = ("ui", "agent", "ingest", "assets", "docs/guide", "docs/reference", "docs/images")
_APP_FILES = ("main.py", "README.md", "CHANGELOG.md")


def assemble(system: System, root: Path, cache: Path) -> None:
    wanted = pins.read(system, "python"), pins.read(system, "wheels")
    tools = conda.build_tools(cache)
    shutil.copytree(_runtime(system, *wanted, tools, cache), root, symlinks=True)
    copy_app(root / "app")
    _compile(root / "app", tools)


def copy_app(folder: Path) -> None:
    """Leaves out start.py, by whose absence the app knows that it was installed, and a checkout's data and .env."""
    for name in _APP:
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in _APP_FILES:
        place(PROJECT / name, folder / name)
    carried, _ = pins.requirements()  # `doctor` holds the installed packages to this file
    (folder / "requirements.txt").write_text("\n".join([*carried, ""]), encoding="utf-8")
    place(FILES / "entry.py", folder / "__main__.py")
    place(FILES / "setup_steps.py", folder / "setup_steps.py")


def _runtime(system: System, python: list[str], wheels: list[str], tools: Path, cache: Path) -> Path:
    """Returns the interpreter and its libraries, which are kept until their pins or their recipe change."""
    recipe = [Path(str(module.__file__)).read_text(encoding="utf-8") for module in (conda, licences, trimming)]
    key = hashlib.sha256(repr([system, python, wheels, recipe, trimming.qt_modules()]).encode()).hexdigest()[:16]
    if (finished := cache / f"{system.name}-{key}").exists():
        return finished
    for earlier in cache.glob(f"{system.name}-*"):
        remove(earlier)
    print("Fetching Python and the libraries.", file=sys.stderr)
    folder = cache / f"{system.name}-unfinished"
    records = conda.install(python, system, folder / "python")
    packages = folder / "python" / system.library / "site-packages"
    options = (*pins.wheel_options(system), "--no-deps", "--require-hashes", "--python", tools / "python")
    run(tools / "uv", "pip", "install", *options, "--target", packages, "-r", "-", given="\n".join(wheels))
    licences.collect(records, packages, folder / "licences")
    trimming.trim(folder / "python", system)
    print("Compiling them.", file=sys.stderr)
    _compile(packages.parent, tools)
    return folder.rename(finished)


def _compile(folder: Path, tools: Path) -> None:
    """An installed folder may be read-only, and installers change files' times, so the bytecode is taken on trust."""
    options = ("-q", "-f", "-j0", "--invalidation-mode=unchecked-hash", "-s", folder.parent)
    run(tools / "python", "-I", "-W", "ignore", "-m", "compileall", *options, folder)
