"""Lets the user correct the text that was read from screenshots, before anything is stored."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from ingest.message import Message
from ui.window.look.theme import Theme
from ui.window.messages import describe
from ui.window.models.import_plan import Plan
from ui.window.paged_list import PagedList
from ui.window.widgets import DropDown, IconButton, Label, TextBox, column, row

_PAGE = 30


class Review(QWidget):
    """Edits the plan's messages in place."""

    ready = Signal(bool)

    def __init__(self, theme: Theme, plan: Plan) -> None:
        super().__init__()
        self._theme, self._plan = theme, plan
        self._messages = plan.messages or []
        lines = PagedList(self._make_line, _PAGE, spacing=6, gap=10)
        hint = self.tr("Mend any misread words, set who wrote each message, and remove what is no message.")
        self.setLayout(column(Label(hint, "hint"), lines, spacing=10))
        lines.show_items(list(self._messages))

    def _make_line(self, message: Message) -> QWidget:
        line = ReviewLine(self._theme, self._plan, message)
        line.removed.connect(self._remove)
        return line

    def _remove(self, message: Message) -> None:
        self._messages[:] = [each for each in self._messages if each is not message]
        self.ready.emit(bool(self._messages))


class ReviewLine(QWidget):
    removed = Signal(object)

    def __init__(self, theme: Theme, plan: Plan, message: Message) -> None:
        super().__init__()
        self._message = message
        options = [(m.key, self.tr("You") if m == plan.me else plan.name_of(m)) for m in plan.chat.members]
        self.sender_choice = DropDown(theme, self.tr("Who wrote it"), options, message.sender_key)
        self.sender_choice.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.sender_choice.setFixedWidth(theme.scaled(104))
        self.sender_choice.chosen.connect(self._assign)
        self.text = TextBox(self.tr("Message"), message.text)
        self.text.setPlaceholderText(describe.kind(message))
        self.text.textChanged.connect(self._rewrite)
        self.remove = IconButton(theme, "close", self.tr("Remove"), self._remove, 32)
        layout = row(self.sender_choice, self.text, self.remove, spacing=6)
        layout.setStretch(0, 0)
        for each in (self.sender_choice, self.text, self.remove):
            layout.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def _assign(self, key: str) -> None:
        self._message.sender_key = key

    def _rewrite(self) -> None:
        self._message.text = self.text.toPlainText().strip()

    def _remove(self) -> None:
        self.hide()
        self.removed.emit(self._message)
