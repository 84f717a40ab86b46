"""Keeps the keys typed into Settings: in the system keyring, else in the data folder's .env."""

import hashlib
import logging
import secrets
from pathlib import Path

from agent.settings.files import read_env, read_text, write_private

_SERVICE = "I Miss You"
_IN_FILE = "file"

log = logging.getLogger(__name__)


class Keys:
    """A key belongs to one address. Saving gives a receipt, which settings.json holds in its place."""

    def __init__(self, env_file: Path) -> None:
        self._env_file = env_file
        self._known: dict[str, str] = {}  # a keyring can be slow, or ask for a password at every reading

    def save(self, address: str, key: str) -> str:
        import keyring

        try:
            keyring.set_password(_SERVICE, self._account(address), key)
            kept = keyring.get_password(_SERVICE, self._account(address)) == key
        except Exception as error:  # each system's backend has errors of its own
            log.info("No keyring: %s", type(error).__name__)
            kept = False
        self._write_line(address, "" if kept else key)
        # A fresh receipt tells the app's other processes that the key they know is stale.
        return f"keyring {secrets.token_hex(4)}" if kept else _IN_FILE

    def read(self, address: str, receipt: str) -> str:
        try:
            if receipt == _IN_FILE:
                return read_env(self._env_file).get(_variable(address), "")
            if receipt and receipt not in self._known:
                import keyring

                self._known[receipt] = keyring.get_password(_SERVICE, self._account(address)) or ""
        except Exception as error:
            log.warning("A saved key can't be read: %s", type(error).__name__)
        return self._known.get(receipt, "")

    def forget(self, address: str, receipt: str) -> None:
        self._write_line(address, "")
        if receipt != _IN_FILE:
            import keyring

            try:
                keyring.delete_password(_SERVICE, self._account(address))
            except Exception as error:
                log.warning("A saved key can't be removed: %s", type(error).__name__)

    def _account(self, address: str) -> str:
        """Two data folders don't share keys."""
        return f"{address} ({_digest(str(self._env_file))})"

    def _write_line(self, address: str, key: str) -> None:
        name = _variable(address)
        before = read_text(self._env_file).splitlines()
        lines = [line for line in before if not line.startswith(f"{name}=")]
        if key:
            quoted = key.replace("\\", "\\\\").replace("'", "\\'")
            lines.append(f"{name}='{quoted}'")
        if lines != before:
            write_private(self._env_file, "".join(f"{line}\n" for line in lines))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _variable(address: str) -> str:
    return f"IMISSYOU_SAVED_KEY_{_digest(address).upper()}"
