"""Sets, changes and removes the passcode. Keys belong to a process, so these run in the owner, never in a worker."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from agent.operations import Caller, SecretOperation, Workspace
from ingest.common import vault
from ingest.common.cipher import Key
from ingest.common.errors import UserError
from ingest.common.keyslots import Slots, WrongPasscode, read_slots, unlock, write_slots
from ingest.common.vault import has_passcode, is_locked, lock


class SetPasscode(SecretOperation[None], frozen=True):
    """Encrypts the data folder, on which no other workspace may be open. It tells None just before that counts."""

    passcode: str
    recovery_key: str
    needs_lock = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.operations.steps.converting import encrypt

        require_no_passcode(workspace.home.folder)
        key = Key.new()
        encrypt(workspace, key, Slots.wrap(key, self.passcode, self.recovery_key), caller)


class RemovePasscode(SecretOperation[None], frozen=True):
    """Decrypts the data folder. Every other workspace on it must be closed."""

    passcode: str
    needs_lock = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.operations.steps.converting import decrypt

        require_passcode(workspace.home.folder)
        unlock(workspace.home.folder, self.passcode)
        decrypt(workspace, caller)


class ChangePasscode(SecretOperation[None], frozen=True):
    """Wraps the same key anew, so no data is rewritten. It tells None just before that counts."""

    passcode: str
    new: str
    new_recovery_key: str = ""  # without one, the old one stays
    needs_lock = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        folder = workspace.home.folder
        require_passcode(folder)
        before = read_slots(folder)
        key = before.open(self.passcode)
        after = Slots.wrap(key, self.new, self.new_recovery_key)
        caller.tell(None)
        write_slots(folder, Slots(after.passcode, after.recovery or before.recovery))
        vault.hold(folder, key)


class RecoverPasscode(SecretOperation[None], frozen=True):
    """Replaces a forgotten passcode. The recovery key goes on working."""

    recovery_key: str
    new: str
    needs_lock = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        try:
            ChangePasscode(self.recovery_key, self.new).run(workspace, caller)
        except WrongPasscode:
            raise WrongPasscode("That recovery key is wrong; compare it with the one that you saved.") from None


def require_passcode(folder: Path) -> None:
    if not has_passcode(folder):
        raise UserError("{folder} has no passcode; set one first.", folder=folder)


def require_no_passcode(folder: Path) -> None:
    if has_passcode(folder):
        raise UserError("{folder} has a passcode already; change that one instead.", folder=folder)


@contextmanager
def unlocked(folder: Path, ask: Callable[[], str] | None) -> Iterator[None]:
    """Holds the key for a block. `ask` gives the passcode if one is needed; without it the folder stays as it is."""
    held = has_passcode(folder) and not is_locked(folder)
    if ask and is_locked(folder):
        if passcode := ask():
            unlock(folder, passcode)
        vault.key_of(folder)  # raises Locked
    try:
        yield
    finally:
        if not held:
            lock(folder)
