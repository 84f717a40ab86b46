"""Defines where the game link listens, and keeps the token that opens it."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path

from agent.settings.files import read_text, write_private

HOST = "127.0.0.1"
_FILE = "link-token"
_SHORTEST = 16


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    token: str = field(repr=False)


def token_of(folder: Path, renew: bool = False) -> str:
    """Returns the token, which stays the same between runs so that it is pasted into a game once."""
    token = read_text(folder / _FILE).strip()
    if renew or len(token) < _SHORTEST:
        token = secrets.token_hex(16)
        write_private(folder / _FILE, token)
    return token
