"""Does the work around the data folder's conversion, when a passcode is set or removed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from agent.backups import trash
from agent.importing.originals import encrypt_originals
from agent.memory.index.moving import erase_served
from agent.operations import Caller, Workspace
from agent.passcode.conversion import decrypt_folder, encrypt_folder
from agent.passcode.remains import forget_emoji, left_readable
from ingest.common.cipher import Key
from ingest.common.errors import Cancelled, UserError
from ingest.common.faults import explain
from ingest.common.keyslots import Slots
from ingest.common.phrases import Phrase


def encrypt(workspace: Workspace, key: Key, slots: Slots, caller: Caller) -> None:
    home, url = workspace.home, workspace.settings.load().chroma_url
    with _alone(workspace):
        forget_emoji(home)
        encrypt_folder(home, key, slots, url, caller.report, lambda: caller.tell(None))

    # The passcode is set by now, so what follows can neither fail nor be cancelled.
    def report(stage: Phrase, done: int, total: int) -> None:
        with suppress(Cancelled):
            caller.report(stage, done, total)

    caller.warn_all([*encrypt_originals(home, report), *left_readable(home)])
    try:
        for folder in workspace.personas.folders():
            erase_served(folder, url)
    except (UserError, OSError) as error:
        caller.warn(explain(error)[0])


def decrypt(workspace: Workspace, caller: Caller) -> None:
    with _alone(workspace):
        try:
            decrypt_folder(workspace.home, workspace.settings.load().chroma_url, caller.report)
        finally:
            caller.warn_all(encrypt_originals(workspace.home))  # the passcode stays, so they must be encrypted again


@contextmanager
def _alone(workspace: Workspace) -> Iterator[None]:
    """Closes what is open, and keeps out a training."""
    workspace.close()
    with workspace.home.without_training():
        workspace.sweep()
        trash.sweep(workspace.home, starting=True)
        yield
