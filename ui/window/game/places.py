"""Shows the places that a persona knows, as a section of the profile and as a sheet that changes them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from agent.game.scene import SECTOR, WORLD
from agent.operations import Operation
from agent.operations.game import AddPlace, EventTable, ForgetEvents, Place, Places, RemovePlace, RenamePlace
from ingest.common.errors import UserError
from ui.window.backups.trash import offer_undo
from ui.window.game.visit import VisitSheet
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.paged_list import PagedList
from ui.window.phrases import explained
from ui.window.profile.section import Host, Section, detail
from ui.window.widgets import Button, IconButton, Label, Menu, Sheet, ask_text, confirm, frame, toast
from ui.window.widgets.layouts import clear_layout, column, row

_PAGE = 60
_INDENT = 18
_EVENTS_SHOWN = 5


class KnownPlaces(Section[int]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("Places"))
        self._known = self.add_action("location", self.tr("Places they know"), self.opener(PlacesSheet))
        self.add_action("play", self.tr("Meet in a scene"), self.opener(VisitSheet))

    def read(self, chat: Conversation) -> int:
        return Places(chat.store).count()

    def fill(self, value: int) -> None:
        self._known.set_count(value)


class PlacesSheet(Sheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation) -> None:
        super().__init__(services.theme, owner, self.tr("Places they know"), 440)
        self._services, self._chat = services, chat
        self._places, self._events = Places(chat.store), EventTable(chat.store.database)
        self._shown: object = None
        self._listed = PagedList(self._make_row, _PAGE, spacing=4, gap=4)
        empty = self.tr("None yet. They learn a game's scene when they enter it, or you can add places yourself.")
        self._empty, self._seen = Label(empty, "hint"), column(spacing=4)
        self.body.addLayout(column(self._listed, self._empty, self._seen, None, spacing=4))
        self.add_button(self.tr("Add a world"), self._add_world)
        self.add_button(self.tr("Close"))
        chat.changed.connect(self._list)
        self._list()

    def _list(self) -> None:
        worlds, events = self._places.worlds(), self._events.latest(_EVENTS_SHOWN)
        if (worlds, events) == self._shown:
            return
        self._shown = worlds, events
        self._listed.show_items([place for world in worlds for place in world.walk()])
        self._empty.setVisible(not worlds)
        clear_layout(self._seen)
        if events:
            forget = Button(self.tr("Forget all"), partial(self._delete, ForgetEvents(self._chat.id)))
            self._seen.addLayout(row(Label(self.tr("What they saw lately"), "section"), forget))
        for event in reversed(events):
            self._seen.addLayout(detail(event.text, event.place))

    def _make_row(self, place: Place) -> QWidget:
        button = IconButton(self.theme, "more", self.tr("Options for: {place}").format(place=place.name), size=28)
        button.clicked.connect(partial(self._pop_up, place, button))
        title = Label(place.name, "text" if place.is_object else "strong")
        return frame("content", row(_INDENT * (len(place.path) - 1), title, button, spacing=2))

    def _pop_up(self, place: Place, button: QWidget) -> None:
        menu, persona_id, path = Menu(self.theme, self.window()), self._chat.id, place.path
        if place.row.kind in (WORLD, SECTOR):
            title = self.tr("Add a place inside")
            menu.add("location", title, partial(self._ask, title, "", lambda name: AddPlace(persona_id, [*path, name])))
        if not place.is_object:
            title = self.tr("Add an object")
            menu.add("pin", title, partial(self._ask, title, "", lambda name: AddPlace(persona_id, path, [name])))
        rename = partial(RenamePlace, persona_id, path)
        menu.add("edit", self.tr("Rename"), partial(self._ask, self.tr("Rename"), place.name, rename))
        menu.add("delete", self.tr("Remove"), partial(self._remove, place), danger=True)
        menu.popup_below_corner(button)

    def _add_world(self) -> None:
        self._ask(self.tr("Add a world"), "", lambda name: AddPlace(self._chat.id, [name]))

    def _ask(self, title: str, name: str, change: Callable[[str], Operation[None]]) -> None:
        ask_text(self.theme, self, title, name, lambda text: self._run(change(text)))

    def _remove(self, place: Place) -> None:
        remove = partial(self._delete, RemovePlace(self._chat.id, place.path))
        if not place.children:
            remove()
            return
        title = self.tr("Remove “{place}”?").format(place=place.name)
        confirm(self.theme, self, title, self.tr("Everything in it goes too."), self.tr("Remove"), remove, danger=True)

    def _delete(self, deletion: Operation[Path | None]) -> None:
        if copy := self._run(deletion):
            offer_undo(self._services, self, self.tr("Deleted."), copy)

    def _run(self, operation: Operation[Path | None]) -> Path | None:
        try:
            return self._services.runner.run(operation)
        except UserError as error:
            toast(self, explained(error))
            return None
