"""Keeps what the model has read on disk, so that the first reply of a run need not wait for the whole prompt.

The files hold the chat's words, and llama.cpp writes them itself, in the clear. So a folder with a passcode gets
none, and whatever deletes words empties the folder.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from agent.llm.provider import Prompt, ProviderError
from agent.llm.server import Server
from ingest.common import vault

_FILES = 3  # of 50 to 200 MB each
_WORTH_SAVING = 120  # tokens that the file lacks

log = logging.getLogger(__name__)


class KeptPrompts:
    """One file for each start of a prompt. Any failure only means that the prompt is read again."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._saved: dict[Path, Sequence[int]] = {}

    def file_for(self, prompt: Prompt, adapter: Path | None) -> Path | None:
        folder = self._server.prompts
        if not folder or vault.root_of(folder):
            return None
        try:
            weights = [(str(path), path.stat().st_mtime_ns) for path in (self._server.path, adapter) if path]
        except OSError:
            return None
        start = ascii((weights, prompt.system, list(prompt.turns[:1])))
        return folder / f"{sha256(start.encode()).hexdigest()[:16]}.prompt"

    def restore(self, file: Path, slot: int, adapter: Path | None) -> None:
        # llama.cpp empties a slot whose adapter changes, so that is done first.
        self._server.ask("/completion", {"prompt": [0], "n_predict": 0, "id_slot": slot}, adapter)
        self._ask("restore", file, slot)

    def save(self, file: Path, slot: int, tokens: Sequence[int]) -> None:
        """Saves the slot, which has just read these tokens, unless the file has nearly all of them."""
        saved = self._saved.get(file, ()) if file.is_file() else ()
        shared = next((at for at, (old, new) in enumerate(zip(saved, tokens, strict=False)) if old != new), len(saved))
        if len(tokens) - shared < _WORTH_SAVING:
            return
        self._saved[file] = tokens
        with suppress(OSError):
            file.parent.mkdir(mode=0o700, exist_ok=True)
            self._ask("save", file, slot)
            for old in sorted(file.parent.glob("*.prompt"), key=lambda path: path.stat().st_mtime)[:-_FILES]:
                old.unlink()

    def _ask(self, action: str, file: Path, slot: int) -> None:
        try:
            self._server.ask(f"/slots/{slot}?action={action}", {"filename": file.name})
        except ProviderError:
            log.info("could not %s a prompt", action)
            with suppress(OSError):
                file.unlink()
