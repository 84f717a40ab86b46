"""Shows the facts about both people: the latest in the panel, and all of them in a sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from agent.operations.profile import AddFact, CorrectFact, DeleteFacts, find_facts
from agent.profile.facts import known as facts
from agent.profile.facts.known import Fact
from ingest.common.errors import UserError
from ui.window.backups.trash import offer_undo
from ui.window.look import dates
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.paged_list import PagedList
from ui.window.phrases import explained
from ui.window.profile.section import Host, Section, detail
from ui.window.sheets import FormSheet
from ui.window.widgets import Button, DropDown, IconButton, Label, Menu, Sheet, TextField, toast
from ui.window.widgets.layouts import clear_layout, row

_IN_PANEL = 4
_PAGE = 40


class Facts(Section[tuple[str, list[Fact]]]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        add = Button(self.tr("Add"), self.opener(FactSheet))
        add.setAccessibleName(self.tr("Add a fact"))
        self.add_title(self.tr("What they remember"), add)
        self._rows = self.add_inset(spacing=10)
        self._all = self.add_action("search", self.tr("All facts"), lambda: AllFactsSheet(host, self, self.chat).open())

    def read(self, chat: Conversation) -> tuple[str, list[Fact]]:
        return chat.name, facts.facts_of(chat.persona)

    def fill(self, value: tuple[str, list[Fact]]) -> None:
        known = value[1]
        clear_layout(self._rows)
        for fact in known[:_IN_PANEL]:
            self._rows.addWidget(FactRow(self.host, self.chat, fact, self.host.jump))
        if not known:
            empty = self.tr("They can recall the whole chat. Facts about either of you gather here, or add your own.")
            self._rows.addWidget(Label(empty, "hint"))
        self._all.set_count(len(known))
        self._all.setVisible(len(known) > _IN_PANEL)


class FactRow(QWidget):
    def __init__(self, host: Host, chat: Conversation, fact: Fact, jump: Callable[[str], object]) -> None:
        super().__init__()
        self._host, self._chat, self.fact, self._jump = host, chat, fact, jump
        at = dates.parse(fact.timestamp)
        day = dates.day(at.date()) if at else ""
        origins = {facts.USER: self.tr("written by you"), facts.MODEL: self.tr("noted by the model")}
        about = [self.tr("You") if fact.mine else chat.name.partition(" ")[0], day, origins.get(fact.origin)]
        text = self.tr("“{words}”").format(words=fact.text) if fact.origin == facts.PATTERN else fact.text
        name = self.tr("Options for: {fact}").format(fact=fact.text)
        self._button = IconButton(host.services.theme, "more", name, self._pop_up, 28)
        self.setLayout(row(detail(text, " · ".join(filter(None, about))), self._button, spacing=2))

    def _pop_up(self) -> None:
        menu = Menu(self._host.services.theme, self.window())
        if self.fact.sources:
            menu.add("chat", self.tr("Show in the chat"), partial(self._jump, self.fact.sources[0]))
        menu.add("edit", self.tr("Correct…"), self._correct)
        menu.add("delete", self.tr("Delete"), self._delete, danger=True)
        menu.popup_below_corner(self._button)

    def _correct(self) -> None:
        FactSheet(self._host.services, self, self._chat, self.fact).open()

    def _delete(self) -> None:
        services, window = self._host.services, self.window()  # this row goes with its fact
        text = self.tr("The fact is deleted, and won't be learned again. The message stays in the chat.")
        try:
            offer_undo(services, window, text, services.runner.run(DeleteFacts(self._chat.id, [self.fact.key])))
        except UserError as error:
            toast(window, explained(error))
            self._chat.refresh()


class FactSheet(FormSheet):
    """Adds a fact, or with `fact` corrects one."""

    def __init__(self, services: Services, owner: QWidget, chat: Conversation, fact: Fact | None = None) -> None:
        super().__init__(services, owner, self.tr("Correct this fact") if fact else self.tr("Add a fact"))
        self._chat, self._fact = chat, fact
        self.field = TextField(self.tr("Fact"), fact.text if fact else "", self.tr("One short sentence"))
        self.field.setMaxLength(facts.LONGEST)
        sides = [(False, self.tr("About {name}").format(name=chat.name)), (True, self.tr("About me"))]
        self.about = DropDown(self.theme, self.tr("Whom it is about"), sides, False)
        self.add(self.about, self.field)
        self.about.setVisible(fact is None)
        self.add_button(self.tr("Cancel"))
        save = self.add_action(self.tr("Save"), self._save)
        save.setEnabled(fact is not None)
        self.field.textChanged.connect(lambda text: save.setEnabled(bool(text.strip())))

    def _save(self) -> None:
        if self._fact:
            self.services.runner.run(CorrectFact(self._chat.id, self._fact.key, self.field.text()))
        else:
            self.services.runner.run(AddFact(self._chat.id, self.field.text(), self.about.value))
        self.dismiss()


class AllFactsSheet(Sheet):
    def __init__(self, host: Host, owner: QWidget, chat: Conversation) -> None:
        super().__init__(host.services.theme, owner, self.tr("What they remember"), 460)
        self._chat, jump = chat, partial(self.dismiss_and, host.jump)
        self.fixed_height = 480  # so that the field stays put while the list shrinks
        self.search = TextField(self.tr("Search the facts"), placeholder=self.tr("Search"), role="search")
        self.header.addWidget(self.search)
        self._found = PagedList[Fact](partial(FactRow, host, chat, jump=jump), _PAGE, spacing=10, gap=10)
        self._nothing = Label(self.tr("Nothing found."), "hint")
        self.add(self._found, self._nothing)
        self.body.addStretch(1)
        self.add_button(self.tr("Add a fact"), lambda: FactSheet(host.services, self, chat).open())
        self.add_button(self.tr("Close"))
        self.search.textChanged.connect(self._list)
        chat.changed.connect(self._list)
        self._list()

    def _list(self) -> None:
        found = find_facts(self._chat.persona, self.search.text())
        self._found.show_items(found)
        self._nothing.setVisible(not found)
