"""Adds starring to a message's menu, in the chat and in Memories."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from agent.operations.memories import Keepsakes, StarMessages
from agent.storage.messages import Stored
from ui.window.models.conversation import Conversation
from ui.window.models.runner import Runner
from ui.window.widgets import Menu, toast


def add_starring(menu: Menu, runner: Runner, owner: QWidget, chat: Conversation, messages: Sequence[Stored]) -> None:
    """Offers to star the real ones among the messages, or to unstar them if all have a star."""
    real = [message for message in messages if not message.simulated and message.type != "service"]
    ids = [message.id for message in real]

    def star() -> None:
        runner.run(StarMessages(chat.id, ids))
        if all(map(Keepsakes(chat.store).fits, real)):
            told = QCoreApplication.translate("Memories", "Added to the favourites in Memories.")
        else:
            told = QCoreApplication.translate(
                "Memories", "Starred. Memories still leaves out avoided topics and times that are put away."
            )
        toast(owner, told)

    def unstar() -> None:
        runner.run(StarMessages(chat.id, ids, starred=False))
        told = QCoreApplication.translate("Memories", "Removed from the favourites.")
        undo = partial(runner.run, StarMessages(chat.id, ids))
        toast(owner, told, QCoreApplication.translate("Memories", "Undo"), undo)

    if ids and chat.store.messages.favourites().issuperset(ids):
        menu.add("star", QCoreApplication.translate("Memories", "Remove from favourites"), unstar)
    elif ids:
        menu.add("star", QCoreApplication.translate("Memories", "Add to favourites"), star)
