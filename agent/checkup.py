"""Checks the installation and the data folder, and names the fix for what is wrong. It changes nothing."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from agent.session import Session
from agent.settings import SettingsStore
from ingest.errors import UserError
from ingest.phrase import Phrase

# Those with native code, which is what fails on a user's computer.
_LIBRARIES = ("chromadb", "onnxruntime", "xllamacpp", "torch", "cv2", "av")
_LEAST_FREE = 500_000_000


@dataclass(frozen=True)
class Finding:
    check: str
    ok: bool
    detail: str


def check_up(session: Session) -> Iterator[Finding]:
    yield from map(_library, _LIBRARIES)
    yield _folder(session)
    for warning in SettingsStore(session.home.folder).warnings():
        yield Finding("settings", False, warning)
    yield from _personas(session)
    yield _replies(session)
    missing = Phrase("not downloaded yet, so search goes by words; an import fetches it")
    yield Finding("memory model", True, Phrase("ready") if session.embedder() else missing)


def _library(name: str) -> Finding:
    # In a child, because a library that is wrong for the processor crashes and raises nothing.
    done = subprocess.run([sys.executable, "-c", f"import {name}"], capture_output=True, check=False)
    if not done.returncode:
        return Finding(name, True, Phrase("loads"))
    cause = (done.stderr.decode(errors="replace").strip().splitlines() or [str(done.returncode)])[-1]
    fix = Phrase(
        "does not load ({cause}); install the Visual C++ Redistributable on Windows, or the library named here on "
        "Linux, or else delete .venv and start again",
        cause=cause,
    )
    return Finding(name, False, fix)


def _folder(session: Session) -> Finding:
    folder = session.home.folder
    existing = next(path for path in (folder, *folder.parents) if path.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        fix = Phrase("{path} can't be written to; mend that, or set IMISSYOU_HOME to another folder", path=existing)
        return Finding("data folder", False, fix)
    if shutil.disk_usage(existing).free < _LEAST_FREE:
        return Finding("data folder", False, Phrase("the disk of {path} is nearly full; free some space", path=folder))
    return Finding("data folder", True, str(folder))


def _personas(session: Session) -> Iterator[Finding]:
    for persona_id in session.personas.ids():
        try:
            store = session.personas.get(persona_id)
            store.database.verify()
            yield Finding(f"persona {persona_id}", True, store.name)
        except UserError as error:
            yield Finding(f"persona {persona_id}", False, error.phrase)


def _replies(session: Session) -> Finding:
    try:
        provider = session.models.provider("")
    except UserError as error:
        return Finding("replies", False, error.phrase)
    return Finding(
        "replies", True, f"{provider.name}: {provider.model}" if provider else Phrase("quotes, with no model")
    )
