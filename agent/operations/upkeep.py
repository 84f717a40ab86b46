"""Indexes, learns, reflects and tidies up after a change, when nobody is waiting."""

from datetime import datetime
from typing import TYPE_CHECKING

from agent.operations import Caller, Change, Operation, PersonaOperation, Workspace
from agent.operations.base import WorkerName
from agent.storage.data_dir import DataDir
from ingest.common.phrases import Phrase

if TYPE_CHECKING:
    from agent.chat.live_chat import LiveChat


class BuildIndex(PersonaOperation[None], frozen=True):
    """Builds the vectors that are missing."""

    needs_models = background = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        workspace.session.index(self.persona_id, caller.report)


class UpdateProfile(PersonaOperation[bool], frozen=True):
    """Learns the person from their real messages, and returns whether anything had changed."""

    changes = Change.DETAILS
    needs_models = background = True

    def run(self, workspace: Workspace, caller: Caller) -> bool:
        from agent.operations.steps.profile_updates import update_profile

        return update_profile(workspace.session, self.persona_id, caller.report, caller.stop)


class Reflect(PersonaOperation[bool], frozen=True):
    """Learns from the simulated chat, and returns whether a conversation was over."""

    ended: bool = False
    after_turn: bool = False
    changes = Change.DETAILS
    needs_models = background = True

    def run(self, workspace: Workspace, caller: Caller) -> bool:
        from agent.operations.steps.profile_updates import reflect

        caller.report(Phrase("Thinking back"), 0, 0)  # waits while a reply is being written
        return reflect(workspace.session, self.persona_id, caller.stop, self.ended, self.after_turn)


class Transcribe(PersonaOperation[int], frozen=True):
    """Turns voice messages into text, and returns how many. It first tells the size of a download, if it needs one."""

    remind: bool = False  # of the damaged recordings, even if there is nothing new to try

    changes = Change.DETAILS
    background = True

    def run(self, workspace: Workspace, caller: Caller) -> int:
        from agent.importing import transcription
        from agent.operations.importing import try_saving_processed

        store = workspace.personas.get(self.persona_id)
        if not transcription.untranscribed(store):
            caller.warn_all(transcription.voice_warnings(store) if self.remind else [])
            return 0
        if size := transcription.download_size(workspace.hub):
            caller.tell(size)
        written = transcription.transcribe_voice(store, workspace.hub, caller.report)
        caller.warn_all(transcription.voice_warnings(store))
        caller.warn_all(try_saving_processed(workspace, caller, self.persona_id) if written else [])
        return written


class Recover(Operation[None], frozen=True):
    """Finishes what a kill left half done. The window runs it only after an unfinished import, to spare a process."""

    changes = Change.LIST

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.operations.importing import history_lock
        from agent.operations.steps.recovery import recover_chats

        with history_lock(workspace, caller):
            caller.warn_all(recover_chats(workspace))


class ReleaseChat(PersonaOperation[None], frozen=True):
    """Makes one worker close a chat whose files are about to be replaced or erased."""

    in_chat_worker: bool

    @property
    def worker(self) -> WorkerName:
        return "chat" if self.in_chat_worker else "jobs"

    def run(self, workspace: Workspace, caller: Caller) -> None:
        workspace.release(self.persona_id)


def acquire(home: DataDir, log_name: str) -> list[Phrase]:
    """Takes the data folder's lock, recovers from a kill, and returns the warnings. Raises FolderInUse."""
    from agent.operations.steps.recovery import acquire_and_recover

    return acquire_and_recover(home, log_name)


def finish_deletions(home: DataDir) -> None:
    """Removes the deleted words and files that still linger. That takes long for a long chat."""
    from agent.backups.purging import purge_all

    purge_all(home)


def claim_opening(chat: "LiveChat", now: datetime) -> bool:
    """Returns whether the persona would open a conversation now, and if so notes that they did."""
    from agent.replies.opening import note_opening, wants_to_open

    if wanted := wants_to_open(chat, now):
        note_opening(chat, now)
    return wanted
