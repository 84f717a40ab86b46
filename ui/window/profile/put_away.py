"""Lets the user put a time away and bring it back, through a list of ranges and the sheets that hold it."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from agent.storage.put_away import Days, PutAway
from ui.window.look import dates
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.sheets import FormSheet
from ui.window.widgets import Button, Label, Sheet, clear_layout, column, row
from ui.window.widgets.calendar import DaySheet


class PutAwayList(QWidget):
    """Gathers `value` without storing it, so that its sheet can still be cancelled."""

    def __init__(self, theme: Theme, value: PutAway, span: tuple[date, date]) -> None:
        super().__init__()
        self._theme, self._span = theme, span
        self._rows = column(spacing=0)
        self._add = Button(self.tr("Choose the days…"), self._ask_first)
        about = self.tr("They will know nothing of those days, and the chat shows them folded. Nothing is deleted.")
        self.setLayout(column(Label(about, "hint"), self._rows, row(self._add, None), spacing=2))
        self._show(value)

    def _show(self, value: PutAway) -> None:
        self.value = value
        clear_layout(self._rows)
        for days in value:
            back = Button(self.tr("Bring back"), partial(self._bring_back, days))
            back.setAccessibleDescription(dates.days(*days))
            self._rows.addLayout(row(Label(dates.days(*days)), back))

    def _bring_back(self, days: Days) -> None:
        self._add.setFocus()
        self._show(self.value.without(days))

    def _ask_first(self) -> None:
        title = self.tr("The first day to put away")
        DaySheet(self._theme, self, title, self._span, self._span[1], self._ask_last).open()

    def _ask_last(self, first: date) -> None:
        def add(last: date) -> None:
            sheet.dismiss()
            self._show(self.value.adding(Days(first, last)))

        title, span = self.tr("The last day to put away"), (first, self._span[1])
        hint = self.tr("From {day}. For a single day, pick it again.").format(day=dates.day(first))
        sheet = DaySheet(self._theme, self, title, span, first, add, hint)
        sheet.add_button(self.tr("To the end"), partial(add, span[1]))
        sheet.open()


class PutAwaySheet(FormSheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation, span: tuple[date, date]) -> None:
        super().__init__(services, owner, self.tr("Put a time away"), 430)
        self._chat = chat
        self.times = PutAwayList(self.theme, chat.persona.put_away, span)
        self.add(self.times)
        self.add_button(self.tr("Cancel"))
        self.add_action(self.tr("Save"), self._save)

    def _save(self) -> None:
        self._chat.set_put_away(self.times.value)
        self.dismiss()


class FoldSheet(Sheet):
    """Offers what a click on a fold can do. `turn` opens the fold, or closes one that is open."""

    def __init__(
        self,
        services: Services,
        owner: QWidget,
        chat: Conversation,
        days: Days,
        opened: bool,
        turn: Callable[[], object],
    ) -> None:
        super().__init__(services.theme, owner, dates.days(*days), 430)
        self._chat, self._days = chat, days
        about = self.tr(
            "You put this time away. If you look inside, only you see it. If you bring it back, they remember it again."
        )
        self.add(Label(about))
        self.add_button(self.tr("Close"))
        self.add_button(self.tr("Bring back"), self._bring_back)
        self.add_button(self.tr("Fold again") if opened else self.tr("Look inside"), partial(self.dismiss_and, turn))

    def _bring_back(self) -> None:
        self._chat.set_put_away(self._chat.persona.put_away.without(self._days))
        self.dismiss()
