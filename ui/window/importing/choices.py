"""Defines the import sheet's main step: which chats, who is who, how dates are read, and where it all goes."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from agent.operations.importing import DateDoubt, Survey
from ingest.sides import one_person
from ui.window.importing.sides import GroupSides, ListedChat, TwoSides
from ui.window.look import dates
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.models.import_plan import Plan
from ui.window.paged_list import PagedList
from ui.window.phrases import said
from ui.window.widgets import CheckBox, DropDown, Label, TextField, clear_layout, column, frame, row

_PAGE = 20
_FEW = 5  # up to this many chats are ticked at the start; of a whole account the user wants only some
_NEW = "new"


class Choices(QWidget):
    ready = Signal(bool)
    date_order_chosen = Signal(str)

    def __init__(
        self, theme: Theme, survey: Survey, personas: list[Conversation], into: str | None, earlier: list[Plan]
    ) -> None:
        """Starts from `earlier`, which holds what the user chose before the files were read again."""
        super().__init__()
        self._theme = theme
        few = sum(chat.suggested for chat in survey.chats) <= (1 if into else _FEW)
        self.plans = [Plan(chat, chat.suggested and few) for chat in survey.chats]
        for plan, before in zip(self.plans, earlier, strict=False):
            plan.adopt(before)
        self._layout = column(spacing=10)
        self.setLayout(self._layout)
        if len(self.plans) == 1:
            self._add_one(self.plans[0])
        else:
            self._add_many()
        if survey.dates:
            self._add_dates(survey.dates)
        self._add_destination(personas, into)
        self._has_personas = bool(personas)
        for warning in [*survey.warnings, *(survey.chats[0].warnings if len(self.plans) == 1 else ())]:
            self._layout.addWidget(Label(said(warning), "note"))
        self._follow()

    @property
    def into(self) -> str | None:
        return self.destination.value if self._one_person and not self.separate else None

    @property
    def separate(self) -> bool:
        return self._one_person and self.destination.value == _NEW

    def chosen(self) -> list[Plan]:
        return [plan for plan in self.plans if plan.partners]

    @property
    def _one_person(self) -> bool:
        partners = [partner for plan in self.plans for partner in plan.partners]
        return bool(partners) and one_person(partners)

    def _follow(self) -> None:
        self._destination_row.setVisible(self._has_personas and self._one_person)
        self._ask_if_here()
        self.ready.emit(bool(self.chosen()))

    def _add_destination(self, personas: list[Conversation], into: str | None) -> None:
        self._is_new = len(self.plans) == 1 and not self.plans[0].chat.recognised and not into
        options = [(None, self.tr("Decide automatically")), (_NEW, self.tr("A new persona"))]
        options = [(None, self.tr("A new persona"))] if self._is_new else options
        options += [(chat.id, chat.name) for chat in personas]
        self.destination = DropDown(self._theme, self.tr("Add to"), options, into)
        self.destination.chosen.connect(self._ask_if_here)
        self._question, self._same = Label("", "strong"), column(spacing=0)
        where = row(Label(self.tr("Add to"), wrap=False), self.destination, spacing=12)
        parts = column(self._question, self._same, where, spacing=6, margins=(0, 4, 0, 0))
        self._destination_row = frame("content", parts)
        self._layout.addWidget(self._destination_row)

    def _ask_if_here(self) -> None:
        """Asks about a name that no persona was recognised by. A like name is offered, and never ticked unasked."""
        plan = self.plans[0]
        partner = plan.partners[0] if self._is_new and self._one_person else None
        question = self.tr("Is {name} someone who is already here?")
        self._question.show_text(question.format(name=plan.name_of(partner)) if partner else "")
        clear_layout(self._same)
        if like := plan.like_name(partner):
            same = CheckBox(self._theme, self.tr("Yes, this is {name}").format(name=like.name), self.into == like.id)
            same.toggled.connect(lambda ticked: self.destination.set_value(like.id if ticked else None))
            self._same.addWidget(same)

    def _add_one(self, plan: Plan) -> None:
        sides = TwoSides(self._theme, plan) if plan.chat.two_sided else GroupSides(self._theme, plan)
        sides.changed.connect(self._follow)
        if not plan.chat.two_sided:
            self._layout.addWidget(Label(plan.chat.name, "strong"))
        self._layout.addWidget(sides)

    def _add_many(self) -> None:
        search = TextField(self.tr("Find a chat or a person"), placeholder=self.tr("Find a chat or a person"))
        self._list = PagedList(self._make_row, _PAGE, spacing=2, gap=10)
        self._layout.addWidget(search)
        self._layout.addWidget(self._list)
        search.setVisible(len(self.plans) > _FEW)
        search.textChanged.connect(self._list_matches)
        self._list_matches("")

    def _list_matches(self, text: str) -> None:
        found = (plan for plan in self.plans if plan.mentions(text))
        self._list.show_items(sorted(found, key=lambda plan: (not plan.chat.suggested, -plan.chat.count)))

    def _make_row(self, plan: Plan) -> QWidget:
        listed = ListedChat(self._theme, plan)
        listed.changed.connect(self._follow)
        return listed

    def _add_dates(self, doubt: DateDoubt) -> None:
        options = [
            ("dmy", self.tr("Day, month, year")),
            ("mdy", self.tr("Month, day, year")),
            ("ymd", self.tr("Year, month, day")),
        ]
        order = DropDown(self._theme, self.tr("Dates"), options, doubt.order)
        order.chosen.connect(partial(self._choose_order, doubt.order))
        self._layout.addLayout(row(Label(self.tr("Dates"), wrap=False), order, spacing=12))
        first, last = dates.parse(doubt.first), dates.parse(doubt.last)
        if first and last:
            text = self.tr(
                "The dates can be read in more than one order. In this one the chat runs from {first} to {last}."
            )
            self._layout.addWidget(Label(text.format(first=dates.day(first), last=dates.day(last)), "note"))

    def _choose_order(self, current: str, order: str) -> None:
        if order != current:
            self.date_order_chosen.emit(order)
