"""Keeps the pictures of a look in the folder that the look belongs to."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from agent.persona.look import Look
from ingest.common.errors import UserError
from ingest.common.files import copy_private


def copy_pictures(picked: Mapping[str, Path], folder: Path) -> None:
    """Each picked file under its name in the look, so that moving the original loses nothing."""
    for name, source in picked.items():
        try:
            copy_private(source, folder / name)
        except OSError as error:
            raise UserError(
                "{name} can't be copied ({reason}); pick it again, or choose another picture.",
                name=source.name,
                reason=error.strerror,
            ) from error


def remove_unused_pictures(look: Look, folder: Path) -> None:
    for path in folder.glob("avatar-*"):
        if path.name not in look.files:
            with suppress(OSError):  # Windows refuses while it is open; the next change tries again
                path.unlink()
