"""Checks Python, the packages and the app's own files."""

import platform
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree
from zipfile import ZipFile

import assets
from agent.doctor.finding import Finding, run_check
from agent.llm.hub import Hub
from agent.storage.database import sqlite_version
from agent.training import libraries
from ingest.common import resources
from ingest.common.errors import UserError
from ingest.common.folders import PROJECT
from ingest.common.phrases import Phrase
from ingest.common.processes import run_program

# Those with native code, which is what fails on a user's computer.
LIBRARIES = {
    "chromadb": "chromadb.api.rust",
    "onnxruntime": "onnxruntime, onnx, sentencepiece, tokenizers, safetensors",
    "xllamacpp": "xllamacpp",
    "torch": "torch",
    "cv2": "cv2, PIL.Image, pi_heif",
    "av": "av",
    "text libraries": "lxml.html, ijson, rapidfuzz, opencc, Stemmer",
}
_SECONDS = 300  # an antivirus reads all of torch the first time
_FROM_INSTALLER = not (PROJECT / "start.py").is_file() and (PROJECT / "requirements.txt").is_file()
# Files under languages/ need no entry here.
_NEEDED = (
    *("wallpaper.svg", "demo/result.json", "unity/unity_info.json", "linux_packages.toml", "ocr_scripts.toml"),
    *("emotion/cues.toml", "emotion/weights.npz", "replies/kinds.toml", "replies/kinds.npz"),
    *(f"avatar/{table}.toml" for table in ("parts", "colours", "poses")),
    *(f"prompts/{task}.txt" for task in ("reply", "ending", "facts", "mood", "personality", "summary")),
    *("care/help_lines.toml", "care/tuning.npz", "care/lines.npz", "care/messages.npz"),
    *("templates/*.toml", "reports/*.css", "reports/*.html", "theme/colours.toml", "theme/controls.qss"),
    *("memory_proof.npy", "training_wheels.toml", "export_steps.toml"),
    *("emoji.toml", "fonts/*.ttf", "icons/*.svg", "languages/en/language.toml"),
)


def findings() -> Iterator[Finding]:
    yield Finding("python", True, f"{platform.python_version()} on {platform.system()} {platform.machine()}")
    yield run_check("sqlite", sqlite_version)
    yield run_check("packages", _packages)
    with ThreadPoolExecutor(3) as threads:
        yield from threads.map(lambda name: run_check(name, partial(_loads, LIBRARIES[name])), LIBRARIES)
    yield run_check("app's files", _assets)


def _packages() -> str:
    from packaging.requirements import Requirement

    wrong = []
    for wanted in map(Requirement, _requirements()):
        if wanted.marker and not wanted.marker.evaluate():
            continue
        with suppress(metadata.PackageNotFoundError):
            if wanted.specifier.contains(metadata.version(wanted.name), prereleases=True):
                continue
        wrong.append(f"{wanted.name}{wanted.specifier}")
    if wrong and _FROM_INSTALLER:
        raise _reinstall(", ".join(wrong))
    if wrong:
        raise UserError(
            "These packages are missing or of another version: {names}; delete .venv and start the app again.",
            names=", ".join(wrong),
        )
    return Phrase("as required")


def _requirements() -> list[str]:
    if not (path := PROJECT / "requirements.txt").is_file():
        with suppress(metadata.PackageNotFoundError):
            return metadata.requires("i-miss-you") or []
    return [line for line in map(str.strip, resources.text_in(path).splitlines()) if line and line[0] != "#"]


def _reinstall(cause: str) -> UserError:
    return UserError("A part of the app is missing or damaged ({cause}); install I Miss You again.", cause=cause)


def _loads(modules: str) -> str:
    """Imports the modules in a child, because a library that is wrong for the processor crashes and raises nothing."""
    training = libraries.Libraries(Hub())
    if modules == "torch" and training.missing:
        return Phrase(
            "only for learning a voice, which first downloads {megabytes} MB",
            megabytes=round(training.download_size() / 1e6),
        )
    fetched = training.folder if modules == "torch" else None
    try:
        with TemporaryDirectory() as empty:  # Chroma reads the current folder's .env
            command = sys.executable, "-c", f"import {modules}"
            done = run_program(command, timeout=_SECONDS, env=libraries.environment(fetched), cwd=empty)
    except TimeoutError:
        raise UserError("It takes minutes to load; let your antivirus pass over {path}.", path=sys.prefix) from None
    if not done.returncode:
        return Phrase("loads")
    cause = (done.stderr.decode(errors="replace").strip().splitlines() or [str(done.returncode)])[-1]
    if fetched:
        raise libraries.damaged(fetched)
    if _FROM_INSTALLER:
        raise _reinstall(cause)
    raise UserError(
        "It does not load ({cause}); install the Visual C++ Redistributable on Windows, or the library named here "
        "on Linux, or else delete .venv and start again.",
        cause=cause,
    )


def _assets() -> str:
    # English explains the fields of every file that another language has. Any other language may lack any file.
    topics = {path.name for path in assets.FOLDER.glob("languages/*/[!.]*") if path.suffix in (".toml", ".txt")}
    compiled = (f"languages/{path.parent.name}/window.qm" for path in assets.FOLDER.glob("languages/*/window.ts"))
    for pattern in (*_NEEDED, *compiled, *(f"languages/en/{topic}" for topic in sorted(topics))):
        if not any(assets.FOLDER.glob(pattern)):
            raise resources.damaged_asset(assets.FOLDER / pattern)
    for path in assets.FOLDER.rglob("*.*"):
        with resources.reading(path):
            if path.is_file() and not path.name.startswith(".") and not _is_intact(path):
                raise resources.damaged_asset(path)
    return Phrase("whole")


def _is_intact(path: Path) -> bool:
    match path.suffix:
        case ".toml" | ".json":
            return bool(resources.table_in(path))
        case ".txt" | ".css":
            return bool(resources.text_in(path))
        case ".svg":
            return ElementTree.parse(path).getroot() is not None
        case ".npz":
            with ZipFile(path) as archive:
                return archive.testzip() is None
    return path.stat().st_size > 0
