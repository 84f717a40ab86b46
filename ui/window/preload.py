"""What the first frame can do without. It is imported afterwards, a little at a time, so that no click waits for it."""

from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

# Each stands after those that it builds on, so that no single step holds up the window.
FOR_SERVICES = (
    "agent.language.words",
    "agent.safety.signals",
    "agent.operations.importing",
    "ui.window.game.link",
    "agent.backups.trash",
)
MODULES = (
    "ui.window.backups.trash",
    "ui.window.conversation.message_menu",
    "ui.window.conversation.emoji",
    "ui.window.messages.viewer",
    "ui.window.welcome",
    "ui.window.drawer",
    "regex",
    "agent.language.habits",
    "agent.safety.concerns",
    "agent.safety.helplines",
    "ui.window.widgets.calendar",
    "ui.window.profile.put_away",
    "ui.window.profile.care",
    "ui.window.importing.sheet",
    "ui.window.backups.restoring",
    "ui.window.chats.menu",
    "ui.window.chats.unopened",
    "ui.window.profile.editing",
    "agent.replies.opening",
    "agent.replies.ending",
    "agent.profile.facts.known",
    "agent.operations.deleting",
    "ui.window.selfplay.cards",
    "ui.window.selfplay.pane",
    "ui.window.new_persona",
    "ui.window.settings.sheet",
    "ui.window.reports.section",
    "agent.replies.read.questions",
    "ui.window.profile.game",
    "ui.window.game.places",
    "ui.window.profile.sections",
)
_PAUSE_MS = 15


Step = Callable[[], object]


def loading(modules: Iterable[str]) -> list[Step]:
    return [partial(import_module, name) for name in modules]


def one_by_one(owner: QObject, steps: Iterable[Step]) -> None:
    """With a pause before each, in which the window answers the user. One that fails does not stop the others."""
    waiting, timer = list(steps), QTimer(owner, singleShot=True, interval=_PAUSE_MS)

    def step() -> None:
        try:
            waiting.pop(0)()
        finally:
            if waiting:
                timer.start()

    timer.timeout.connect(step)
    timer.start()
