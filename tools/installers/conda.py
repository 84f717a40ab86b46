"""Takes interpreters and the build's own tools from conda-forge, through micromamba."""

import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import NamedTemporaryFile

from tools.installers.systems import PYTHON, BuildError, System, remove, run

CREATE = ("micromamba", "create", "--yes", "--no-pyc", "--override-channels", "--channel", "conda-forge")
# Python's own dependencies that the app has no use for. Windows 10 has its own ucrt.
_UNUSED = {"pip", "setuptools", "wheel", "packaging", "tk", "readline", "ncurses", "ld_impl_linux-64", "zstd", "ucrt"}


def build_tools(cache: Path) -> Path:
    """Returns a folder with uv, and a Python whose bytecode suits the bundled one. Neither is shipped."""
    folder = cache / f"tools-{PYTHON}"
    if not (done := folder / "done").exists():
        remove(folder)
        run(*CREATE, "--prefix", folder, f"python={PYTHON}", "uv>=0.12")
        done.touch()
    return folder / "bin"


def resolve(system: System) -> list[str]:
    """Returns the interpreter's packages, each as `name=version=build sha256`."""
    return sorted(map(_pin, _plan(system, f"python={PYTHON}")))


def install(pins: list[str], system: System, folder: Path) -> list[dict[str, str]]:
    """Unpacks exactly these packages, and returns their records."""
    plan = _plan(system, *(pin.split()[0] for pin in pins))
    check(pins, plan)
    where = ("--prefix", str(folder), "--relocate-prefix", system.prefix, "--platform", system.conda_platform)
    # Asked by name, micromamba would add pip.
    with NamedTemporaryFile("w", suffix=".txt") as listing:
        print(
            "@EXPLICIT", *(f"{record['url']}#{record['sha256']}" for record in plan), sep="\n", file=listing, flush=True
        )
        run(*CREATE, *where, "--always-copy", "--file", listing.name)
    records = [json.loads(path.read_bytes()) for path in sorted(folder.glob("conda-meta/*.json"))]
    check(pins, records)
    return records


def _plan(system: System, *asked: str) -> list[dict[str, str]]:
    plan = json.loads(run(*CREATE, "--name=plan", "--dry-run", "--json", "--platform", system.conda_platform, *asked))
    return [record for record in plan["actions"]["LINK"] if record["name"] not in _UNUSED]


def check(pins: list[str], records: Iterable[dict[str, str]]) -> None:
    """micromamba holds each download to the hash in its record, and this holds the records to ours."""
    if differing := set(pins) ^ set(map(_pin, records)):
        names = sorted({pin.partition("=")[0] for pin in differing})
        raise BuildError(f"These packages are not the ones that were pinned: {', '.join(names)}.")


def _pin(record: dict[str, str]) -> str:
    return f"{record['name']}={record['version']}={record['build']} {record['sha256']}"
