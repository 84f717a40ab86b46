"""Lays out the left column: the menu button and search field, the list, and the progress of background work."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from agent.operations.personas import Unopened
from ui.window.chats.listing import Listing
from ui.window.models.chat_list import Archive, ChatList, Result, Row
from ui.window.models.conversation import Conversation
from ui.window.models.selfplay import SelfPlayModel
from ui.window.models.services import Services
from ui.window.progress import JobRow
from ui.window.widgets import IconButton, Label, TextField, column, frame, row
from ui.window.widgets.bars import ElidedLabel


class ChatsPane(QFrame):
    drawer_requested = Signal()
    chosen = Signal(object, str)  # a Conversation or a SelfPlayModel, and the id of a message to jump to, or ""
    unopened_chosen = Signal(object)
    menu_requested = Signal(object, QPoint)
    date_requested = Signal()
    search_ended = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        theme, self.model = services.theme, ChatList(services, self)
        self.search = self.model.search
        self.menu_button = IconButton(theme, "menu", self.tr("Main menu"), self._press_corner)
        self.field = TextField(self.tr("Search"), placeholder=self.tr("Search"), role="search")
        self.field.installEventFilter(self)
        self._scope_name = ElidedLabel(role="section")
        self._calendar = IconButton(theme, "calendar", self.tr("Jump to date"), self.date_requested.emit, 32)
        self._widen = IconButton(theme, "close", self.tr("Search in all chats"), self.start_search, 32)
        scope = row(self._scope_name, self._calendar, self._widen, spacing=0, margins=(16, 0, 8, 2))
        scope.setStretch(0, 1)
        self._scope = frame("pane", scope)
        self._scope.setMinimumHeight(34)
        self.listing = Listing(theme)
        self._empty = Label("", "hint")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty.setMargin(24)
        line = row(self.menu_button, self.field, spacing=7, margins=(7, 0, 10, 0))
        if services.has_passcode:
            line.addWidget(IconButton(theme, "lock", self.tr("Lock now"), services.lock_requested.emit, 34))
        head = frame("pane", line)
        head.setMinimumHeight(54)
        background_jobs = [JobRow(theme, job) for job in services.background_jobs]
        layout = column(head, self._scope, self.listing, self._empty, *background_jobs, spacing=0)
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.field.textChanged.connect(self._look_for)
        self.listing.picked.connect(self._pick)
        self.listing.menu_requested.connect(self.menu_requested)
        self.model.changed.connect(self._fill)
        services.chats.opened.connect(self._follow)
        services.selfplays.opened.connect(self._follow)
        self._fill()

    def start_search(self, scope: Conversation | SelfPlayModel | None = None) -> None:
        self.search.look_for(self.field.text(), scope)
        self.field.setFocus()
        self.field.selectAll()

    def go_back(self) -> bool:
        """Leaves the search or the archive, and says whether there was one to leave."""
        if self.search.active or self.field.text():
            self.model.mark(None)
            self.field.clear()
            self.search.look_for("", None)
            self.search_ended.emit()
        elif self.model.in_archive:
            self.model.show_archive(False)
        else:
            return False
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            steps: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Return: 1, Qt.Key.Key_Enter: 1, Qt.Key.Key_Up: -1}
            if step := steps.get(event.key()):
                self.listing.pick_next(step)
                if self.search.active:
                    self.field.setFocus()
                return True
        return False

    def _press_corner(self) -> None:
        if not self.go_back():
            self.drawer_requested.emit()

    def _look_for(self, text: str) -> None:
        self.search.look_for(text, self.search.scope)

    def _pick(self, picked: Row) -> None:
        if isinstance(picked, Archive):
            self.model.show_archive(True)
        elif isinstance(picked, Unopened):
            self.unopened_chosen.emit(picked)
        elif isinstance(picked, Result):
            self.chosen.emit(picked.conversation, picked.message.id)
            self.model.mark(picked)
        elif isinstance(picked, Conversation | SelfPlayModel):
            if self.search.active:
                self.go_back()
            self.chosen.emit(picked, "")

    def _follow(self) -> None:
        current = self.model.current
        if self.search.scope not in (None, current):
            self.go_back()
        if current:
            self.listing.reveal(current)

    def _fill(self) -> None:
        search, shown = self.search, self.model.rows()
        self.listing.show_rows(shown, self.model.marked)
        self.listing.setVisible(bool(shown))
        hint = self.tr("Search by words or by meaning.") if search.active else self.tr("Your chats will appear here.")
        hint = self.tr("Search by words.") if isinstance(search.scope, SelfPlayModel) else hint
        self._empty.show_text("" if shown else hint)
        inside = search.active or self.model.in_archive
        self.menu_button.set_icon(*(("back", self.tr("Back")) if inside else ("menu", self.tr("Main menu"))))
        self._scope.setVisible(bool(search.scope) or (self.model.in_archive and not search.active))
        self._scope_name.setText(
            self.tr("Search in: {name}").format(name=search.scope.name) if search.scope else self.tr("Archived chats")
        )
        self._calendar.setVisible(isinstance(search.scope, Conversation))
        self._widen.setVisible(bool(search.scope))
