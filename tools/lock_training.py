"""Pins what an installed copy fetches for training: python -m tools.lock_training WHEEL...

It needs uv. Each WHEEL is a torch from PyTorch's own index, for Python 3.11: the CPU build for Linux, and, to let
Windows train on an NVIDIA card, the CUDA build for Windows.
"""

import hashlib
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from agent.training.libraries import LOCK
from ingest.common.folders import PROJECT
from tools.installers import pins

Build = dict[str, tuple[int, str]]  # each wheel's path on its site, with its size and SHA-256

_SYSTEMS = {
    "linux-x86_64": ("x86_64-manylinux_2_34", "cuda"),
    "win-amd64": ("x86_64-pc-windows-msvc", "cpu"),
    "macosx-arm64": ("aarch64-apple-darwin", "cpu"),
}
_OF_TORCH = ("torch-", "nvidia_", "cuda_", "triton-")


def main(own_builds: list[Path]) -> None:
    builds = {(system, kind): _resolve(platform) for system, (platform, kind) in _SYSTEMS.items()}
    for wheel in own_builds:
        system = "win-amd64" if "win_amd64" in wheel.name else "linux-x86_64"
        variant = wheel.name.split("-")[1].partition("+")[2]
        usual = builds[system, _SYSTEMS[system][1]]
        build = {path: facts for path, facts in usual.items() if not Path(path).name.startswith(_OF_TORCH)}
        with wheel.open("rb") as file:
            build[f"{variant}/{wheel.name}"] = wheel.stat().st_size, hashlib.file_digest(file, "sha256").hexdigest()
        builds[system, "cpu" if variant == "cpu" else "cuda"] = build
    lines = ["# Written by tools/lock_training.py: each wheel's path on its site, its size and its SHA-256."]
    for (system, kind), build in sorted(builds.items()):
        lines += ["", f"[cpython-311-{system}.{kind}]"]
        lines += [f'"{path}" = [{size}, "{sha256}"]' for path, (size, sha256) in build.items()]
    LOCK.write_text("\n".join(lines) + "\n", "utf-8")


def _resolve(platform: str) -> Build:
    # In the trainer these replace the app's own libraries, so they must suit the app too.
    everything = PROJECT / "requirements.txt"
    wanted = "\n".join(pins.requirements()[1])
    command = ["uv", "pip", "compile", "-", "-c", everything, "--quiet", "--format", "pylock.toml", "--only-binary"]
    command += [":all:", "--python-version", "3.11", "--python-platform", platform]
    lock = tomllib.loads(subprocess.run(command, input=wanted, text=True, stdout=subprocess.PIPE, check=True).stdout)
    files = (package["wheels"][0] for package in lock["packages"])
    return {file["url"].partition("/packages/")[2]: (file["size"], file["hashes"]["sha256"]) for file in files}


if __name__ == "__main__":
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = "14.0"
    main([Path(name) for name in sys.argv[1:]])
