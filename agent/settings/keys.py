"""Keeps the keys typed into Settings: in the system keyring, else in the data folder's .env."""

import hashlib
import logging
import os
import secrets
import threading
from contextlib import suppress
from pathlib import Path

from agent.settings.files import read_env, write_variable
from ingest.common.folders import earlier_folders

_SERVICE = "I Miss You"
_IN_FILE = "file"
# The tokens that the keyring would not give. It is a variable so that the workers inherit it, and don't ask either.
_DENIED = "IMISSYOU_KEYRING_DENIED"

# By token, for the whole process: a keyring can be slow, or ask for a password at every reading.
_known: dict[str, str] = {}
_asking = threading.Lock()

log = logging.getLogger(__name__)


class Keys:
    """Keeps one key for each address. Saving gives a receipt, which settings.json holds in the key's place.

    A receipt is `file` or `keyring TOKEN FOLDER`. The token names the entry, so the key follows a folder that moves,
    and a new token tells the app's other processes that the key they know is stale.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._env_file = folder, folder / ".env"

    def save(self, address: str, key: str) -> str:
        import keyring

        token = secrets.token_hex(8)
        try:
            keyring.set_password(_SERVICE, _account(address, token), key)
            if keyring.get_password(_SERVICE, _account(address, token)) == key:
                _known[token] = key
                return f"keyring {token} {self._folder.absolute()}"
        except Exception as error:  # each system's backend has errors of its own
            log.info("No keyring: %s", type(error).__name__)
        write_variable(self._env_file, _variable(address), key)
        return _IN_FILE

    def read(self, address: str, receipt: str) -> str:
        """Returns the key, or "" if it can't be read.

        A keyring that refused is not asked again until the next start.
        """
        if receipt == _IN_FILE:
            with suppress(OSError):  # the store warns of an unreadable file
                return read_env(self._env_file).get(_variable(address), "")
        token, saved_in = _parse(receipt)
        with _asking:
            denied = os.environ.get(_DENIED, "").split()
            if token and token not in _known and token not in denied:
                try:
                    _known[token] = self._ask(address, token, old=not saved_in)
                except Exception as error:
                    log.warning("A saved key can't be read: %s", type(error).__name__)
                    os.environ[_DENIED] = " ".join([*denied, token])
        return _known.get(token, "")

    def forget(self, address: str, receipt: str, successor: str) -> None:
        """Removes a key whose receipt has given way to `successor`, or to none."""
        token, saved_in = _parse(receipt)
        if successor == _IN_FILE:
            return  # its line is replaced already, or the keyring has just refused
        if receipt == _IN_FILE:
            write_variable(self._env_file, _variable(address), "")
        # A copied folder leaves the key to the original.
        elif token and not (saved_in and os.path.isdir(saved_in) and not self._folder.samefile(saved_in)):  # noqa: PTH112
            import keyring

            for name in [token] if saved_in else [token, *self._old_names()]:
                try:
                    keyring.delete_password(_SERVICE, _account(address, name))
                except Exception as error:
                    log.warning("A saved key can't be removed: %s", type(error).__name__)

    def _ask(self, address: str, token: str, old: bool) -> str:
        """Reads the keyring. An `old` receipt's entry is named after its folder, until it is copied to the token."""
        import keyring

        key = keyring.get_password(_SERVICE, _account(address, token))
        for name in self._old_names() if old else ():
            if not key and (key := keyring.get_password(_SERVICE, _account(address, name))):
                with suppress(Exception):
                    keyring.set_password(_SERVICE, _account(address, token), key)
        return key or ""

    def _old_names(self) -> list[str]:
        """Returns the old entry names of this folder, and of those that the app has moved its data out of."""
        left = (folder for folder in earlier_folders() if not (folder / "settings.json").exists())
        return [_digest(str(folder / ".env")) for folder in (self._folder, *left)]


def _parse(receipt: str) -> tuple[str, str]:
    """Returns the token, and the folder that the key was saved from. Older receipts name no folder."""
    token, _, folder = receipt.partition(" ")[2].partition(" ")
    return token if token.isalnum() else "", folder


def _account(address: str, name: str) -> str:
    return f"{address} ({name})"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _variable(address: str) -> str:
    return f"IMISSYOU_SAVED_KEY_{_digest(address).upper()}"
