"""Defines the Memories sheet. It opens only when asked for, and everything in it leads to its place in the chat."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from agent.operations.memories import Topic
from agent.storage.messages import Stored
from ui.window.look import dates, icons, plain
from ui.window.memories.anniversaries import month_name
from ui.window.memories.gallery import Gallery
from ui.window.memories.starring import add_starring
from ui.window.messages import describe
from ui.window.messages.row import day_of
from ui.window.messages.view import MessageView
from ui.window.models.conversation import Conversation
from ui.window.models.memories import Memories, Place
from ui.window.models.services import Services
from ui.window.widgets import Button, DropDown, IconButton, Label, Menu, Sheet, column, frame, row
from ui.window.widgets.calendar import DaySheet

_YEAR = timedelta(366)
_EDGE, _TAB_PADDING = 14, 22
_ICONS = {"days": "calendar", "first": "chat", "favourites": "star", "photos": "image", "voice": "voice"}


class _Bubbles(MessageView):
    """Shows an excerpt, in which a jump leads out into the chat."""

    def __init__(self, services: Services, leave: Callable[[str], object]) -> None:
        super().__init__(services.theme)
        self._leave = leave
        self.reply_requested.connect(lambda message: leave(message.id))

    def jump_to(self, message_id: str) -> bool:
        self._leave(message_id)
        return True

    def scroll_to(self, message: Stored, centred: bool = False) -> None:
        self._go_to(message, centred)


class MemoriesSheet(Sheet):
    left = Signal(str, object)  # for a message of the chat, by its id, and the Place to come back to

    def __init__(self, services: Services, owner: QWidget, chat: Conversation, place: Place | None = None) -> None:
        super().__init__(services.theme, owner, self.tr("Memories"), 640)
        self.fixed_height = 860
        self._services, self._owner, self._chat = services, owner, chat
        self._place = 0  # the position to show once the messages are read
        self.model = Memories(services.runner, chat, self)
        self.bubbles = _Bubbles(services, self._leave)
        self.gallery = Gallery(self.theme, chat.store.folder)
        self._build_header()
        self._build_pages()
        if chat.store.messages.real(1):
            self.add_button(self.tr("Make a book…"), self._offer_book)
        self.add_button(self.tr("Close"))
        self.model.loaded.connect(self._fill)
        self.model.starred.connect(self._show_stars)
        self.bubbles.menu_requested.connect(self._show_menu)
        self.bubbles.date_clicked.connect(self._leave_at_day)
        self.bubbles.moved.connect(self._follow_bubbles)
        self.gallery.chosen.connect(lambda photo: self._leave(photo.id))
        self.gallery.enlarged.connect(self.bubbles.view_media)
        self.gallery.menu_requested.connect(self._show_menu)
        self.gallery.scrolled.connect(self._months.set_value)
        services.chats.opened.connect(self.dismiss)
        self.closed.connect(self.model.close)
        self.closed.connect(self.bubbles.close_chat)
        self.show_topic(*place or Place("days", date.today(), 0))

    def show_topic(self, topic: Topic, day: date | None = None, place: int = 0, nearest: bool = False) -> None:
        self._place = place
        self.model.show(topic, day, nearest)
        for each, tab in self._tabs.items():
            tab.setChecked(each == topic)
        self._name_tabs()

    def place(self) -> None:
        super().place()
        self._name_tabs()

    def _name_tabs(self) -> None:
        """Where the names don't fit side by side, only the chosen tab has its own, and the others have icons."""
        tabs = self._tabs.values()
        needed = sum(tab.fontMetrics().horizontalAdvance(tab.accessibleName()) + _TAB_PADDING for tab in tabs)
        crowded = needed > self.card.width() - 2 * _EDGE
        for topic, tab in self._tabs.items():
            name = tab.accessibleName()
            text = "" if crowded and not tab.isChecked() else name
            if text != tab.text():  # setting the icon again would ask for a new layout, without end
                tab.setText(text)
                tab.setIcon(QIcon() if text else icons.icon(_ICONS[topic], self.theme.colors.icon, 18))
                tab.setToolTip("" if text else plain.tooltip(name))

    def _build_header(self) -> None:
        names: dict[Topic, str] = {
            "days": self.tr("This day"),
            "first": self.tr("First"),
            "favourites": self.tr("Favourites"),
            "photos": self.tr("Photos"),
            "voice": self.tr("Voice"),
        }
        self._tabs = {topic: Button(name, partial(self.show_topic, topic), "tab") for topic, name in names.items()}
        for topic, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.setAccessibleName(names[topic])
        self._day = Button("", self._ask_day)
        earlier = IconButton(self.theme, "left", self.tr("Previous day"), partial(self._step, -1), 32)
        later = IconButton(self.theme, "right", self.tr("Next day"), partial(self._step, 1), 32)
        self._days = frame("content", row(None, earlier, self._day, later, None, spacing=2))
        self._months = DropDown(self.theme, self.tr("Month"), [])
        self._months.chosen.connect(self._scroll_to_month)
        self._days.hide()
        self._months.hide()
        self.title.setIndent(8)
        self.header.setContentsMargins(_EDGE, 18, _EDGE, 8)
        self.header.addLayout(row(*self._tabs.values(), None, spacing=0))
        self.header.addWidget(self._days)
        self.header.addWidget(self._months)

    def _build_pages(self) -> None:
        self._hint = Label("", "hint")
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._nearest = Button(
            self.tr("Show the nearest day with messages"), partial(self.show_topic, "days", nearest=True)
        )
        self._nearest.hide()
        self._empty = frame("content", column(None, self._hint, row(None, self._nearest, None), None))
        self._empty.setContentsMargins(24, 0, 24, 0)
        self._pages = QStackedWidget()
        self._pages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for page in (self._empty, self.bubbles, self.gallery):
            self._pages.addWidget(page)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.add(self._pages)

    def _fill(self) -> None:
        topic, store, excerpt = self.model.topic, self._chat.store, self.model.excerpt()
        groups = self.model.groups if topic in ("photos", "voice") else {}
        months = dict(sorted(groups.items(), key=lambda pair: pair[1][0].timestamp or "", reverse=True))
        self._day.setText(dates.day(self.model.day, today=self.model.day))
        self._days.setVisible(topic == "days")
        self._months.set_options([(name, name) for name in months], next(iter(months), None))
        self._months.setVisible(bool(months))
        self._hint.setText(self._why_empty())
        self._nearest.setVisible(topic == "days" and bool(self._chat.real_span()))
        page = self._empty if not excerpt.listed else self.gallery if topic == "photos" else self.bubbles
        self._pages.setCurrentWidget(page)
        self.gallery.stars = excerpt.favourites()
        self.gallery.show_months(months if topic == "photos" else {})
        self.bubbles.show_chat(excerpt, store.folder, user_name=store.user_name)  # the viewer steps through it too
        if excerpt.listed:
            wanted = excerpt.after(self._place - 1, 1) if self._place else []
            newest = self._place or topic in ("photos", "voice")
            message = next(iter(wanted), excerpt.listed[-1 if newest else 0])
            if topic != "photos":
                self.bubbles.scroll_to(message, centred=bool(wanted))
            elif wanted:
                self.gallery.reveal(self.gallery.photos.index(message))
        if self.hasFocus():
            page.setFocus()

    def _why_empty(self) -> str:
        return {
            "days": self.tr("No messages from this day in other years."),
            "first": self.tr("There are no real messages to show here."),
            "favourites": self.tr("No favourites yet. Right-click a real message and choose “Add to favourites”."),
            "photos": self.tr("No photos to show. They come with a chat that was exported with its media."),
            "voice": self.tr("No voice messages to show."),
        }[self.model.topic]

    def _step(self, days: int) -> None:
        self.show_topic("days", self.model.day + timedelta(days))

    def _ask_day(self) -> None:
        day, title = self.model.day, self.tr("Choose a day")
        DaySheet(self.theme, self, title, (day - _YEAR, day + _YEAR), day, partial(self.show_topic, "days")).open()

    def _offer_book(self) -> None:
        from ui.window.reports.book_sheet import BookSheet

        starred = self.model.topic == "favourites" and bool(self.model.groups)
        self.dismiss()
        BookSheet(self._services, self._owner, self._chat, favourites=starred).open()

    def _scroll_to_month(self, name: str) -> None:
        if self.gallery.photos:
            self.gallery.scroll_to_month(name)
        else:
            self.bubbles.scroll_to(self.model.groups[name][0])
        self._months.set_value(name)

    def _follow_bubbles(self) -> None:
        whole = (placed.row for placed in self.bubbles.visible if placed.top + placed.row.box.top() >= 0)
        if self.model.topic == "voice" and (first := next(whole, None)):
            self._months.set_value(month_name(first.day))

    def _show_stars(self) -> None:
        self.bubbles.refresh()
        self.gallery.stars = self._chat.store.messages.favourites()
        self.gallery.viewport().update()

    def _show_menu(self, message: Stored, point: QPoint) -> None:
        self._place = message.position  # for when unstarring it has the list read again
        menu = Menu(self.theme, self)
        menu.add("chat", self.tr("Show in the chat"), partial(self._leave, message.id))
        if message.type == "image":
            menu.add("image", self.tr("View the photo"), partial(self.bubbles.view_media, message))
        if message.text or "transcript" in message.extra:
            text = self.bubbles.selected_text() or message.text or describe.body(message)
            menu.add("copy", self.tr("Copy text"), partial(QGuiApplication.clipboard().setText, text))
        add_starring(menu, self._services.runner, self._owner, self._chat, [message])
        menu.popup(point)

    def _leave_at_day(self, day: date) -> None:
        messages = (message for group in self.model.groups.values() for message in group)
        if first := next((message for message in messages if day_of(message) == day), None):
            self._leave(first.id)

    def _leave(self, message_id: str) -> None:
        message = self._chat.store.messages.by_id(message_id)
        place = Place(self.model.topic, self.model.day, message.position if message else 0)
        self.dismiss_and(self.left.emit, message_id, place)
