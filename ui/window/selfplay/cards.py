"""Imports dropped or picked character cards and templates, which need no import sheet."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from agent.operations.selfplay import ImportCard, is_card
from ingest.common.errors import UserError
from ui.window.models.services import Services
from ui.window.phrases import explained
from ui.window.selfplay.templates import TemplatesSheet
from ui.window.widgets import show_message


def import_cards_and_templates(services: Services, owner: QWidget, paths: Sequence[Path]) -> list[Path]:
    """Takes the cards and templates, and returns the other files."""
    cards = [path for path in paths if is_card(path)]
    templates = [path for path in paths if path.suffix.lower() == ".toml"]
    import_cards(services, owner, cards)
    if templates:
        sheet = TemplatesSheet(services, owner)
        sheet.open()
        for path in templates:
            sheet.take(path)
    return [path for path in paths if path not in cards and path not in templates]


def import_cards(services: Services, owner: QWidget, paths: Sequence[Path]) -> bool:
    """Makes a persona of each and opens the last. Says whether any was made."""
    chats, made, problems = services.chats, [], []
    for path in paths:
        try:
            made.append(services.runner.run(ImportCard(path))["id"])
        except (UserError, OSError) as error:
            problems.append(explained(error))
    if made:
        chats.open(chats.get(made[-1]))
    if problems:
        title = QCoreApplication.translate("SelfPlay", "A character card could not be read")
        show_message(services.theme, owner, title, "\n\n".join(problems))
    return bool(made)
