"""Builds an installer: `python tools/package.py linux|windows|macos --out DIR`. See docs/contributing/releasing.md."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from tools import engine
from tools.installers import conda, contents, debian, macos, pins, windows
from tools.installers.systems import SYSTEMS, WINDOWS, WINDOWS_COMPILER, BuildError, require

FORMATS = {"linux": debian, "windows": windows, "macos": macos}


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(description="Builds an installer, or with `lock` pins anew what the installers hold.")
    parser.add_argument("system", choices=[*SYSTEMS, "lock"])
    parser.add_argument("--out", type=Path, default=Path("dist"), help="the folder for the installer (dist)")
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache" / "i-miss-you-build", metavar="DIR")
    parser.add_argument("--fast", action="store_true", help="compress little, for trying a change")
    parser.add_argument("--unpacked", action="store_true", help="write the installer's files, and no installer")
    parser.add_argument(
        "--engine",
        choices=["pinned", "makers", "wheel"],
        default="pinned",
        help="llama.cpp: pinned (for Windows it is compiled, once), its makers' release for Windows (untried), "
        "or only the slower one in the wheel",
    )
    given = parser.parse_args(arguments)
    try:
        print(lock(given.cache.resolve()) if given.system == "lock" else build(given))
    except (BuildError, OSError, CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def lock(cache: Path) -> Path:
    require("micromamba")
    tools = conda.build_tools(cache)
    for system in SYSTEMS.values():
        pins.write(system, tools)
    return pins.LOCKS


def build(given: Namespace) -> Path:
    system, kind, cache, out = SYSTEMS[given.system], FORMATS[given.system], given.cache.resolve(), given.out.resolve()
    compiler = WINDOWS_COMPILER if system is WINDOWS and given.engine == "pinned" else ()
    require("micromamba", *(() if given.unpacked else system.tools), *compiler)
    for folder in (out, cache):
        folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="building-", dir=cache) as scratch:
        tree = Path(scratch, "tree")
        contents.assemble(system, tree / kind.INSIDE, cache)
        if given.engine != "wheel":
            print("Adding llama.cpp.", file=sys.stderr)
            folder = tree / kind.INSIDE / "python" / "llama.cpp"
            engine.provide(system.name, folder, given.engine == "makers", cache / "llama.cpp")
        kind.complete(tree)
        if given.unpacked:
            return Path(shutil.copytree(tree, out / system.name, symlinks=True))
        print("Compressing.", file=sys.stderr)
        installer = kind.pack(tree, Path(scratch), given.fast)
        return Path(shutil.move(installer, out / installer.name))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
