"""Shows the open self-play: its header and messages, why it stopped, and the controls to play, step and join in."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame

from agent.operations.selfplay import CLOSE, GOODBYE, LOOP
from agent.storage.messages import Stored
from ingest.common.errors import UserError
from ui.window.avatar import AvatarWidget, display_name
from ui.window.conversation.editor import Editor
from ui.window.conversation.notices import HelpCard
from ui.window.look import dates, plain
from ui.window.look.theme import Theme
from ui.window.messages.view import MessageView
from ui.window.models.selfplay import SelfPlayModel
from ui.window.models.services import Services
from ui.window.phrases import said
from ui.window.selfplay.menu import SelfPlayMenu
from ui.window.widgets import IconButton, Menu, column, frame, row, toast
from ui.window.widgets.bars import ElidedLabel, NoticeBar


class SelfPlayPane(QFrame):
    def __init__(self, services: Services, open_settings: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self._services, theme = services, services.theme
        self.current: SelfPlayModel | None = None
        self.menu = SelfPlayMenu(services, self)
        self.header = Header(theme)
        self.view = MessageView(theme)
        self.help_card = HelpCard(services)
        self.ending_bar = NoticeBar(theme, "info", rule_above=True)
        self.ending_bar.add_button(self.tr("Go on"), self._toggle, "primary")
        self.failure_bar = NoticeBar(theme, "alert", danger=True, rule_above=True)
        self.failure_bar.add_button(self.tr("Settings"), open_settings)
        self.failure_bar.add_button(self.tr("Retry"), self._toggle, "primary")
        self.editor = Editor(self.tr("Join in…"))
        self.play_button = IconButton(theme, "play", self.tr("Play"), self._toggle, 44)
        self.step_button = IconButton(theme, "right", self.tr("One more turn"), self._step, 44)
        send = IconButton(theme, "send", self.tr("Send"), self._send, 44)
        line = row(self.play_button, self.step_button, 4, column(self.editor, margins=(0, 10, 0, 10)), send, spacing=0)
        line.setContentsMargins(2, 1, 2, 1)
        for each in (self.play_button, self.step_button, send):
            line.setAlignment(each, Qt.AlignmentFlag.AlignBottom)
        bars = (self.help_card, self.ending_bar, self.failure_bar)
        layout = column(self.header, frame("rule"), self.view, *bars, frame("rule"), line, spacing=0)
        layout.setStretchFactor(self.view, 1)
        layout.setStretchFactor(line, 0)
        self.setLayout(layout)
        self.setFocusProxy(self.editor)
        self.header.menu_requested.connect(self._show_menu)
        self.editor.entered.connect(self._send)
        self.editor.paged.connect(self.view.scroll_page)
        self.view.typed.connect(self.insert)
        self.view.caught_up.connect(self.mark_read)
        self.view.menu_requested.connect(self._show_message_menu)
        services.selfplays.changed.connect(self._follow_status)

    def show_play(self, selfplay: SelfPlayModel | None) -> None:
        if self.current:
            self.current.changed.disconnect(self._follow_messages)
            self.current.keep_draft(self.editor.toPlainText())
        self.current = selfplay
        if selfplay is None:
            self.view.close_chat()
            return
        selfplay.changed.connect(self._follow_messages)
        self.editor.set_text(selfplay.draft)
        self.view.show_chat(selfplay.store.messages, selfplay.store.folder, named=True)
        selfplay.mark_read()
        self._follow_status()

    def insert(self, text: str) -> None:
        self.editor.setFocus()
        self.editor.insertPlainText(text)

    def go_back(self) -> bool:
        """Handles Esc inside the self-play. Returns False when only closing it is left."""
        if self.view.clear_selection():
            return True
        if self.current and self.current.typing:
            self.current.pause()
            return True
        return False

    def mark_read(self) -> None:
        """Marks the self-play as read, but only if the user can really see its end."""
        if self.current and self.isVisible() and self.isActiveWindow() and self.view.at_end:
            self.current.mark_read()

    def _toggle(self) -> None:
        if selfplay := self.current:
            (selfplay.pause if selfplay.typing else selfplay.resume)()

    def _step(self) -> None:
        if self.current:
            self.current.step()

    def _send(self) -> None:
        selfplay, text = self.current, self.editor.toPlainText()
        if not selfplay or not text.strip():
            return
        try:
            selfplay.interject(text)
        except UserError as error:
            toast(self, said(error.phrase))
            return
        self.editor.clear()
        selfplay.keep_draft("")
        self.view.scroll_to_end()

    def _follow_messages(self) -> None:
        self.view.refresh()
        self.mark_read()

    def _follow_status(self) -> None:
        if not (selfplay := self.current):
            return
        self.header.show_play(selfplay)
        self.help_card.show_chat(selfplay)
        if selfplay.typing:
            self.play_button.set_icon("pause", self.tr("Pause"), accent=True)
        else:
            self.play_button.set_icon("play", self.tr("Play"), accent=True)
        self.step_button.setEnabled(not selfplay.typing)
        self.failure_bar.show_text(said(selfplay.failure.reason) if selfplay.failure else "")
        reasons = {
            GOODBYE: self.tr("They said goodbye."),
            CLOSE: self.tr("It came to a natural close."),
            LOOP: self.tr("They began to repeat themselves."),
            None: self.tr("That was the last turn."),
        }
        self.ending_bar.show_text(reasons[selfplay.ended] if selfplay.finished else "")

    def _show_menu(self) -> None:
        if self.current:
            self.menu.build(self.current).popup_below_corner(self.header.more)

    def _show_message_menu(self, message: Stored, point: QPoint) -> None:
        if text := self.view.selected_text() or message.text:
            menu = Menu(self._services.theme, self)
            menu.add("copy", self.tr("Copy"), lambda: QGuiApplication.clipboard().setText(text))
            menu.popup(point)


class Header(QFrame):
    """Shows both animated avatars, who is typing, and always that this is AI."""

    back_requested = Signal()
    search_requested = Signal()
    menu_requested = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self.back = IconButton(theme, "back", self.tr("Back"), self.back_requested.emit)
        search = IconButton(theme, "search", self.tr("Search in this chat"), self.search_requested.emit)
        self.more = IconButton(theme, "more", self.tr("Self-play menu"), self.menu_requested.emit)
        self.avatars = AvatarWidget(42), AvatarWidget(42)
        self.title, self.status = ElidedLabel(role="strong"), ElidedLabel(role="hint")
        words = column(None, self.title, self.status, None, spacing=2)
        first, second = self.avatars
        parts = self.back, 6, first, 4, second, 12, words, search, self.more
        self.setLayout(row(*parts, spacing=0, margins=(6, 5, 6, 6)))
        self.back.hide()

    def show_play(self, selfplay: SelfPlayModel) -> None:
        for number, avatar in enumerate(self.avatars):
            chat, side, mood = selfplay.cast[number], selfplay.plan.sides[number], selfplay.moods[number]
            avatar.show_persona(chat, mood, typing=selfplay.typing and number == selfplay.next_side)
            avatar.setAccessibleName(side.name)
            avatar.setToolTip(plain.tooltip(f"{side.name}: {display_name(mood.emotion)}"))
        self.title.setText(selfplay.name)
        if selfplay.typing:
            doing = self.tr("{name} is typing…").format(name=selfplay.plan.sides[selfplay.next_side].name)
        else:
            doing = selfplay.plan.topic
        turns = {"done": dates.number(selfplay.turns), "all": dates.number(selfplay.plan.turns)}
        self.status.setText(self.tr("AI, turn {done} of {all} · {doing}").format(doing=doing, **turns))
