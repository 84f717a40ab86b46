"""Defines the sheet that sets up a self-play."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from agent.operations.selfplay import LONGEST_TOPIC, CreateSelfPlay, ready_providers
from agent.selfplay.templates import Templates
from agent.settings import PRESETS
from ui.window.look import dates
from ui.window.models.services import Services
from ui.window.phrases import builtin_text, said
from ui.window.selfplay.templates import TemplatesSheet
from ui.window.sheets import FormSheet
from ui.window.widgets import Button, DropDown, Label, Switch, TextField, row, toast

_TURNS = (4, 6, 10, 20, 50, 100, 200)


def provider_choice(services: Services, name: str, value: str = "") -> DropDown:
    """Offers only providers that were set up, and agreed to, in Settings."""
    ready = dict.fromkeys([*ready_providers(services.home.folder), *filter(None, [value])])
    options = [("", QCoreApplication.translate("SelfPlay", "The usual model"))]
    return DropDown(services.theme, name, options + [(each, said(PRESETS[each].title)) for each in ready], value)


def offer_selfplay(services: Services, owner: QWidget) -> None:
    if len(services.chats):
        StartSheet(services, owner).open()
    else:
        toast(owner, QCoreApplication.translate("SelfPlay", "Import a chat or make a persona first."))


class StartSheet(FormSheet):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services, owner, self.tr("Self-play"), 440)
        theme = services.theme
        self._templates = Templates(services.home.folder)
        chats = sorted(services.chats.ordered(), key=lambda chat: chat is not services.chats.current)
        people = [(chat.id, chat.name) for chat in chats]
        self.first = DropDown(theme, self.tr("Who begins"), people, people[0][0])
        self.second = DropDown(theme, self.tr("Who answers"), people, people[:2][-1][0])
        self.providers = [
            provider_choice(services, self.tr("Who writes for the first")),
            provider_choice(services, self.tr("Who writes for the second")),
        ]
        self._parts = Label("", "section"), Label("", "section")
        self.topic = TextField(self.tr("Topic"), placeholder=self.tr("What they talk about"))
        self.topic.setMaxLength(LONGEST_TOPIC)
        self.template = DropDown(theme, self.tr("Roles"), [])
        self._about = Label("", "hint")
        counts = [(count, self.tr("Turns: {count}").format(count=dates.number(count))) for count in _TURNS]
        self.turns = DropDown(theme, self.tr("Turns"), counts, 10)
        self.auto_end = Switch(theme, self.tr("Stop at a goodbye or a loop"), True)
        self.add(Label(self.tr("Two personas talk, or one with itself. Your own chats are not changed."), "hint"))
        for part, person, provider in zip(self._parts, (self.first, self.second), self.providers, strict=True):
            self.add(part)
            self.body.addLayout(row(person, provider))
        self.add(Label(self.tr("Topic"), "section"), self.topic, Label(self.tr("Roles"), "section"))
        self.body.addLayout(row(self.template, Button(self.tr("Templates…"), self._manage)))
        self.add(self._about, self.turns, self.auto_end, self.problem_label())
        self.add_button(self.tr("Cancel"))
        self._start = self.add_action(self.tr("Start"), self._begin)
        self.topic.textChanged.connect(self._follow)
        self.template.chosen.connect(self._follow)
        self._list_templates()

    def _manage(self) -> None:
        sheet = TemplatesSheet(self.services, self, self.template.value)
        sheet.closed.connect(lambda: self._list_templates(sheet.choice.value))
        sheet.open()

    def _list_templates(self, chosen: str = "") -> None:
        self._known = {template.name: template for template in self._templates.all()}
        options = [("", self.tr("None: they are themselves"))]
        options += [(name, builtin_text(template.title)) for name, template in self._known.items()]
        self.template.set_options(options, chosen if chosen in self._known else "")
        self._follow()

    def _follow(self) -> None:
        template = self._known.get(self.template.value)
        fields = template.fields if template else {}
        titles = (self.tr("Who begins"), "first.role"), (self.tr("Who answers"), "second.role")
        for label, (title, field) in zip(self._parts, titles, strict=True):
            label.setText(f"{title}: {builtin_text(fields[field])}" if fields else title)
        self._about.show_text(builtin_text(fields.get("about", "")))
        self._start.setEnabled(bool(self.topic.text().strip()))

    def _begin(self) -> None:
        selfplays, personas = self.services.selfplays, [self.first.value, self.second.value]
        template, providers = self._known.get(self.template.value), [each.value for each in self.providers]
        topic, turns, auto_end = self.topic.text(), self.turns.value, self.auto_end.isChecked()
        play_id = self.services.runner.run(CreateSelfPlay(personas, topic, turns, template, providers, auto_end))
        self.dismiss()
        if selfplay := selfplays.get(play_id):
            selfplays.open(selfplay)
            selfplay.resume()
