"""Defines the controls that say who is who in a chat of two, in a group, and in a row of a longer list."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ingest.chat import Member
from ui.window.look import dates
from ui.window.look.initials import paint_initials
from ui.window.look.theme import Theme
from ui.window.models.import_plan import Plan
from ui.window.paged_list import PagedList
from ui.window.widgets import CheckBox, DropDown, IconButton, Label, TextField, clear_layout, column, row

_PAGE = 12


class _Person(QWidget):
    """Shows initials, a role and a name. The name can be typed where the files don't tell it."""

    def __init__(self, plan: Plan, role: str) -> None:
        super().__init__()
        self._plan = plan
        self._member: Member | None = None
        self._name = Label("", "strong") if plan.messages is None else TextField(role)
        self._count = Label("", "hint")
        parts = (Label(role, "section"), self._name, self._count)
        for part in parts:
            part.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(column(64, *parts, None, spacing=2))
        if isinstance(self._name, TextField):
            self._name.textEdited.connect(self._rename)

    def show_member(self, member: Member | None) -> None:
        self._member = member
        self._name.setText(self._plan.name_of(member) if member else self.tr("Not in this file"))
        self._count.setText(self.tr("Messages: {count}").format(count=dates.number(member.messages if member else 0)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        name, key = (self._plan.name_of(self._member), self._member.key) if self._member else ("", "")
        with QPainter(self) as painter:
            paint_initials(painter, QRectF(self.width() / 2 - 28, 2, 56, 56), name, key)

    def _rename(self, name: str) -> None:
        if self._member:
            self._plan.names[self._member.key] = name.strip()
            self.update()


class TwoSides(QWidget):
    changed = Signal()

    def __init__(self, theme: Theme, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        self._me, self._other = _Person(plan, self.tr("You")), _Person(plan, self.tr("The one you'll talk to"))
        swap = IconButton(theme, "swap", self.tr("Swap"), self._swap, 44)
        swap.setEnabled(plan.me is not None)
        people = row(self._me, swap, self._other)
        people.setStretch(0, 1)
        people.setStretch(2, 1)
        layout = column(people, spacing=10)
        self.setLayout(layout)
        if plan.chat.sides_guessed:
            layout.addWidget(Label(self.tr("The file does not say who is who; swap the two if this is wrong."), "note"))
        if plan.me:
            myself = CheckBox(theme, self.tr("Also make a persona of me"), plan.me in plan.partners)
            myself.toggled.connect(self._want_myself)
            layout.addWidget(myself)
        self._show()

    def _swap(self) -> None:
        self._plan.swap()
        self._show()
        self.changed.emit()

    def _want_myself(self, wanted: bool) -> None:
        self._plan.want(self._plan.me, wanted)
        self.changed.emit()

    def _show(self) -> None:
        self._me.show_member(self._plan.me)
        self._other.show_member(self._plan.other)


class GroupSides(QWidget):
    changed = Signal()

    def __init__(self, theme: Theme, plan: Plan) -> None:
        super().__init__()
        self._theme, self._plan = theme, plan
        options = [(None, self.tr("None of them")), *((member, member.name) for member in plan.chat.members[:200])]
        if plan.me and plan.me not in plan.chat.members[:200]:
            options.append((plan.me, plan.me.name))
        self.me = DropDown(theme, self.tr("You are"), options, plan.me)
        self.me.chosen.connect(self._set_me)
        ticks = PagedList(self._make_tick, _PAGE, spacing=0, gap=8, growing=True)
        hint = Label(self.tr("Tick everyone who should become a persona. You may tick yourself."), "hint")
        who = row(Label(self.tr("You are"), wrap=False), self.me, spacing=12)
        self.setLayout(column(who, hint, ticks))
        ticks.show_items([member for member in plan.chat.members if member.messages])

    def _set_me(self, member: Member | None) -> None:
        self._plan.me = member

    def _want(self, member: Member, wanted: bool) -> None:
        self._plan.want(member, wanted)
        self.changed.emit()

    def _make_tick(self, member: Member) -> QWidget:
        tick = CheckBox(self._theme, member.name, member in self._plan.partners, dates.number(member.messages))
        tick.toggled.connect(partial(self._want, member))
        return tick


class ListedChat(QWidget):
    """Shows one chat of a list, and unfolds its sides when it is ticked."""

    changed = Signal()

    def __init__(self, theme: Theme, plan: Plan) -> None:
        super().__init__()
        self._theme, self._plan = theme, plan
        count = self.tr("Messages: {count}").format(count=dates.number(plan.chat.count))
        self.tick = CheckBox(theme, plan.chat.name, bool(plan.partners), count)
        self._details = column(margins=(32, 0, 0, 0))
        self.setLayout(column(self.tick, self._details, spacing=0))
        self.tick.toggled.connect(self._toggle)
        self._unfold()

    def _toggle(self, wanted: bool) -> None:
        self._plan.partners = []
        self._plan.want(self._plan.other, wanted)
        self._unfold()
        self.changed.emit()

    def _swap(self) -> None:
        self._plan.swap()
        self._unfold()
        self.changed.emit()

    def _unfold(self) -> None:
        clear_layout(self._details)
        if self.tick.isChecked() and not self._plan.chat.two_sided:
            group = GroupSides(self._theme, self._plan)
            group.changed.connect(self.changed)
            self._details.addWidget(group)
        elif self.tick.isChecked() and self._plan.me:
            sides = Label(self.tr("You are {me}").format(me=self._plan.me.name), "hint")
            self._details.addLayout(row(sides, IconButton(self._theme, "swap", self.tr("Swap"), self._swap, 32)))
            self._ask_if_same()

    def _ask_if_same(self) -> None:
        plan, member = self._plan, self._plan.other
        if member and (like := plan.like_name(member)):
            text = self.tr("This is {name}, who is already here").format(name=like.name)
            same = CheckBox(self._theme, text, member in plan.same)
            same.toggled.connect(lambda ticked: (plan.same.add if ticked else plan.same.discard)(member))
            self._details.addWidget(same)
