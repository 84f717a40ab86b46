"""Writes replies in the simulated chat, and changes its messages."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from agent.chat.attachments import PICTURES as PICTURES
from agent.chat.attachments import check_files as check_files
from agent.chat.attachments import send_files
from agent.chat.reply import Bubble as Bubble
from agent.chat.reply import Reply
from agent.operations import Caller, Change, PersonaOperation, Workspace
from agent.persona.turns import said_in as said_in
from agent.storage import hurts
from agent.storage.messages import Stored
from agent.storage.state import Key
from agent.storage.store import PersonaStore
from ingest.message import Message

if TYPE_CHECKING:
    from agent.safety.helplines import Help

MARKED_UNREAD = Key[bool | None]("marked_unread", None)


class Say(PersonaOperation[Reply], frozen=True):
    """Takes a whole turn: it stores the user's message, writes the reply, stores it, and reflects."""

    text: str  # with `files` it is their caption, and may be empty
    files: Sequence[Path] = ()
    changes = Change.DETAILS
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> Reply:
        from agent.operations.steps.turn import take_turn

        return take_turn(workspace.session, self.persona_id, self.text, caller, self.files)


class SendFiles(PersonaOperation[None], frozen=True):
    """Copies photos, voice notes and files into the persona's folder, and stores them as the user's messages."""

    files: Sequence[Path]
    caption: str = ""
    reply_to: str | None = None
    changes = Change.DETAILS
    worker = "chat"  # the only one that is always running

    def run(self, workspace: Workspace, caller: Caller) -> None:
        send_files(workspace.chat(self.persona_id), self.files, self.caption, self.reply_to)


class Listen(PersonaOperation[int], frozen=True):
    """Transcribes the user's latest voice notes. Without leave to `download`, it returns the bytes that are missing."""

    download: bool = False
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> int:
        from agent.importing.transcription import download_size, fetch_model
        from agent.operations.steps.turn import listen

        session = workspace.session
        if self.download:
            fetch_model(session.hub, caller.report)
        if not (missing := download_size(session.hub)):
            listen(session, self.persona_id, caller)
        return missing


class ReplyToEach(PersonaOperation[list[Reply]], frozen=True):
    """Answers conversations that are given whole, and stores nothing."""

    histories: Sequence[list[Message]]
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> list[Reply]:
        from agent.operations.steps.turn import fetch_writer
        from agent.replies.context import Situation

        session, alone = workspace.session, Situation(summary="", shows_media=True)
        caller.warn_all(session.ready_checks(caller.report) + fetch_writer(session, self.persona_id, caller.report))
        replies = [session.responder(self.persona_id).reply(h, caller.stop, situation=alone) for h in self.histories]
        for number, message in enumerate((message for reply in replies for message in reply.messages), 1):
            message.id = f"batch_{number}"
        return replies


class WriteReply(PersonaOperation[Reply], frozen=True):
    """Answers the chat as it stands, or with `again` as it stood before the last reply.

    It tells each `Bubble` as soon as it is written, and stores nothing: the window hands each message to
    `LiveChat.deliver` when it is due, and the result to `LiveChat.conclude`.
    """

    again: bool = False
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> Reply:
        responder = replace(workspace.session.answerer(self.persona_id), hurry=True)
        rejected = workspace.chat(self.persona_id).last_reply() if self.again else []
        return responder.reply(responder.history(self.again), caller.stop, caller.tell, rejected=rejected)


class WarmUp(PersonaOperation[None], frozen=True):
    """Loads the models and reads the prompt as far as it is typed, so that the next reply has little left to do."""

    draft: str = ""
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        responder = workspace.session.responder(self.persona_id)
        typed = [Message("", "", True, self.draft.strip())] if self.draft.strip() else []
        responder.warm([*responder.history(), *typed], caller.stop)


class EditMessage(PersonaOperation[None], frozen=True):
    message_id: str
    text: str
    changes = Change.MESSAGES

    def run(self, workspace: Workspace, caller: Caller) -> None:
        workspace.chat(self.persona_id).edit(self.message_id, self.text)


class CorrectReply(PersonaOperation[None], frozen=True):
    """Rewrites a reply as the person would have said it. Later replies learn from that."""

    message_id: str
    text: str
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        workspace.chat(self.persona_id).correct(self.message_id, self.text)


class React(PersonaOperation[None], frozen=True):
    """Sets the user's reaction, or takes it off if it is the same one."""

    message_id: str
    emoji: str
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        workspace.chat(self.persona_id).react(self.message_id, self.emoji)


class HideMessage(PersonaOperation[None], frozen=True):
    """Hides a message that hurt. Replies keep away from words like its own."""

    message: Stored
    changes = Change.MESSAGES

    def run(self, workspace: Workspace, caller: Caller) -> None:
        hurts.hide(workspace.personas.get(self.persona_id), self.message)


class ShowHidden(PersonaOperation[None], frozen=True):
    """Undoes `HideMessage` for one message, or for all."""

    message_id: str | None = None
    changes = Change.MESSAGES

    def run(self, workspace: Workspace, caller: Caller) -> None:
        hurts.show_again(workspace.personas.get(self.persona_id), self.message_id)


class DeleteMessages(PersonaOperation[Path | None], frozen=True):
    """Deletes simulated messages, and returns the safety copy."""

    message_ids: Sequence[str]
    changes = Change.MESSAGES

    def run(self, workspace: Workspace, caller: Caller) -> Path | None:
        from agent.operations.steps.deleting import delete_messages

        return delete_messages(workspace.home, workspace.personas.get(self.persona_id), self.message_ids)


class ClearChat(PersonaOperation[Path | None], frozen=True):
    """Deletes the whole simulated part and all that was learned from it, and returns the safety copy."""

    changes = Change.MESSAGES | Change.PROMPT

    def run(self, workspace: Workspace, caller: Caller) -> Path | None:
        from agent.operations.steps.deleting import clear_simulated

        return clear_simulated(workspace.home, workspace.personas.get(self.persona_id))


class MarkChat(PersonaOperation[None], frozen=True):
    """Sets a chat's place in the list. None leaves a mark as it is."""

    pinned: bool | None = None
    archived: bool | None = None
    unread: bool | None = None
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        chat = workspace.chat(self.persona_id)
        if self.pinned is not None:
            chat.pinned = self.pinned
        if self.archived is not None:
            chat.archived = self.archived
        if self.unread is not None:
            chat.store.state[MARKED_UNREAD] = self.unread or None


def help_after(workspace: Workspace, persona_id: str, replies: Sequence[Reply], asked: str) -> "Help | None":
    """Returns the helplines, if any of the replies calls for them."""
    return workspace.session.help(persona_id, asked) if any(reply.needs_help for reply in replies) else None


def has_hidden(store: PersonaStore) -> bool:
    return bool(hurts.hurts_in(store))
