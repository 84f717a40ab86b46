"""Swaps who is who in a chat that was imported the wrong way round."""

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from agent.operations.importing import SwapSides
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.widgets import confirm, toast


def ask_to_swap(services: Services, owner: QWidget, chat: Conversation) -> None:
    title = QCoreApplication.translate("Swapping", "Swap sides?")
    text = QCoreApplication.translate(
        "Swapping",
        "The real messages shown as yours become theirs, and theirs become yours. Their style, mood and facts are "
        "learned again from the other side. No message is deleted.",
    )
    swap = partial(_swap, services, owner.window(), chat.id)
    confirm(services.theme, owner, title, text, QCoreApplication.translate("Swapping", "Swap"), swap)


def _swap(services: Services, window: QWidget, persona_id: str) -> None:
    def finish(_: None) -> None:
        undo = QCoreApplication.translate("Swapping", "Undo")
        text = QCoreApplication.translate("Swapping", "The sides were swapped.")
        toast(window, text, undo, partial(_swap, services, window, persona_id))

    if chat := services.chats.get(persona_id):
        chat.stop()  # a reply under way is in the wrong person's words
        services.runner.submit(SwapSides(persona_id), finish)
