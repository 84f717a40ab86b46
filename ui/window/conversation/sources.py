"""Shows which real messages a reply drew on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from agent.storage.messages import Stored
from ui.window.look import dates, plain
from ui.window.look.drawing import fill_rounded, smooth_painter
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.messages import describe
from ui.window.models.conversation import Conversation
from ui.window.widgets import Label, Sheet
from ui.window.widgets.buttons import RowButton


class SourcesSheet(Sheet):
    def __init__(
        self, theme: Theme, owner: QWidget, chat: Conversation, reply: Stored, jump: Callable[[str], object]
    ) -> None:
        super().__init__(theme, owner, self.tr("Why this reply"), 460)
        sources = chat.chat.sources(reply)
        if "quote" in reply.extra and reply.type != "text":
            text = self.tr("They really sent this. The app chose it for what you wrote. Click to see where.")
        elif "quote" in reply.extra:
            text = self.tr("No model wrote this: it repeats something that they really said. Click to see where.")
        elif "set_line" in reply.extra:
            text = self.tr("Neither they nor a model wrote this: it is a stock line of the app's own.")
        elif sources:
            text = self.tr("A model wrote this after reading these real messages. Click one to see it in the chat.")
        else:
            text = self.tr("This reply drew on no particular message of the real chat.")
        self.add(Label(text, "hint"))
        self.add(*(Source(theme, source, partial(self.dismiss_and, jump, source.id)) for source in sources))
        self.add_button(self.tr("Close"))


class Source(RowButton):
    """Shows a real message in two lines: who wrote it and when, and how it begins."""

    text_height, padding = 38, 8

    def __init__(self, theme: Theme, message: Stored, action: Callable[[], object]) -> None:
        super().__init__(theme, describe.accessible_name(message), action)
        moment = dates.parse(message.timestamp)
        self._heading = " · ".join(filter(None, [message.sender, dates.day(moment.date()) if moment else ""]))
        self._text = describe.preview(message)
        self.setToolTip(plain.tooltip(self._text))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, line = self.theme.colors, self.theme.scaled(19)
        with smooth_painter(self) as painter:
            fill_rounded(painter, self.rect(), faded(colors.accent, 0.24 if self.highlighted else 0.12), 5)
            fill_rounded(painter, self.mirrored(QRect(0, 0, 3, self.height())), colors.accent, 1.5)
            upper = QRect(11, 4, self.width() - 18, line)
            self.paint_text(painter, upper, self._heading, self.theme.font(bold=True), colors.accent_text)
            self.paint_text(painter, upper.translated(0, line), self._text, self.theme.font(), colors.text)
