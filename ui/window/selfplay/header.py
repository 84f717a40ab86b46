"""Defines the bar above a self-play: both animated avatars, who is typing, and always that this is AI."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ui.window.avatar import AvatarWidget, display_name
from ui.window.look import dates, plain
from ui.window.look.theme import Theme
from ui.window.models.selfplay import SelfPlayModel
from ui.window.widgets import IconButton, column, row
from ui.window.widgets.bars import ElidedLabel


class Header(QFrame):
    back_requested = Signal()
    search_requested = Signal()
    menu_requested = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self._shown: SelfPlayModel | None = None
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
            avatar.set_look(chat.look, chat.store.folder)
            avatar.set_personality(chat.personality)
            avatar.set_typing(selfplay.typing and number == selfplay.next_side)
            avatar.set_mood(mood, animate=selfplay is self._shown)
            avatar.setAccessibleName(side.name)
            avatar.setToolTip(plain.tooltip(f"{side.name}: {display_name(mood.emotion)}"))
        self._shown = selfplay
        self.title.setText(selfplay.name)
        if selfplay.typing:
            doing = self.tr("{name} is typing…").format(name=selfplay.plan.sides[selfplay.next_side].name)
        else:
            doing = selfplay.plan.topic
        turns = {"done": dates.number(selfplay.turns), "all": dates.number(selfplay.plan.turns)}
        self.status.setText(self.tr("AI, turn {done} of {all} · {doing}").format(doing=doing, **turns))
