"""Clears the simulated part of a chat. The window calls it itself, so that no reply or message can slip in between."""

from contextlib import suppress
from pathlib import Path

from agent.persona.personality import set_drift
from agent.storage.outline import Outline
from agent.storage.removal import remove
from agent.talk.chat import LiveChat


def clear_simulated(chat: LiveChat, dialogues: Path) -> None:
    """With all that grew from it. The facts go with their messages, and the vectors at the next indexing.

    A reflection that is under way stores no mood once "unreflected" is gone, and the next one takes back its files.
    """
    store, persona = chat.store, chat.persona
    with store.database.transaction():
        store.messages.delete(Outline(store.database).simulated_after(0))
        chat.mark_read()
        store.state.set("summary", None)
        store.state.set("unreflected", None)
        set_drift(persona, {})
        store.moods.clear()
    with suppress(OSError):  # the next reflection tries again, and tells what is wrong
        remove(dialogues / store.id)
