"""Defines the likeness check, a blind game of real against simulated replies."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from agent.operations.profile import CheckLikeness, Round
from agent.workers.protocol import Failed
from ui.window.look import dates
from ui.window.look.drawing import smooth_painter
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.phrases import said
from ui.window.widgets import Label, ProgressBar, Sheet, column, row
from ui.window.widgets.buttons import PaintedButton


class GameSheet(Sheet):
    """Plays the rounds, which arrive one by one meanwhile."""

    def __init__(self, services: Services, owner: QWidget, chat: Conversation) -> None:
        super().__init__(services.theme, owner, "", 440)
        self.dismiss_on_veil = False
        self.rounds: list[Round] = []
        self.right: list[bool] = []
        self.cards: list[ReplyCard] = []
        self._failure: Failed | None = None
        self._waiting = True
        self._writing = services.runner.submit(CheckLikeness(chat.id), failed=self._fail)
        self._writing.told.connect(self._add_round)
        self.closed.connect(self._writing.cancel)
        self._advance()

    def _add_round(self, new: Round) -> None:
        self.rounds.append(new)
        if self._waiting:
            self._advance()

    def _fail(self, failure: Failed) -> None:
        self._failure = failure
        if self._waiting:
            self._advance()

    def _advance(self) -> None:
        played = len(self.right)
        self._waiting = False
        self.reset(self.tr("Which one is really them?"))
        if not played and not self._failure:
            rules = self.tr(
                "One reply is theirs. The other is from the simulation, which was not shown this part of the chat. "
                "Nothing from this game is kept."
            )
            self.add(Label(rules, "note"))
        if played < len(self.rounds):
            self._ask(self.rounds[played])
        elif played and (self._failure or played == self.rounds[0].total):
            self._show_score()
        elif self._failure:
            self.add(Label(said(self._failure.reason)))
            self.add_button(self.tr("Close"), role="primary")
        else:
            self._waiting = True
            self.add(Label(self.tr("Writing a reply…"), "hint"))
            self.add_button(self.tr("Cancel"))

    def _ask(self, current: Round) -> None:
        progress = ProgressBar(self.theme)
        progress.set_progress(len(self.right) + 1, current.total)
        self.add(progress, Label(self.tr("You wrote"), "hint"))
        self.body.addLayout(row(48, _UserBubble(self.theme, "\n".join(current.asked))))
        self.cards = [ReplyCard(self.theme, "\n".join(texts)) for texts in current.replies]
        self._verdict = Label(self.tr("Pick the reply that they really sent"), "hint")
        self.add(self._verdict, *self.cards)
        for place, card in enumerate(self.cards):
            card.clicked.connect(partial(self._guess, current, place))
        self.add_button(self.tr("Close"))
        self._next = self.add_button(self.tr("Next"), self._advance, "primary")
        self._next.setEnabled(False)

    def _guess(self, current: Round, guessed: int, checked: bool = False) -> None:
        if self._next.isEnabled():
            return
        self.right.append(right := guessed == current.real)
        verdict = self.tr("Yes, that was them.") if right else self.tr("That was the simulation.")
        self._verdict.show_text(verdict, "strong")
        made = self.tr("Simulated, by quoting an older message") if current.quoted else self.tr("Simulated")
        for place, card in enumerate(self.cards):
            real = place == current.real
            card.reveal(self.tr("Their real reply") if real else made, real)
        self._next.setEnabled(True)
        self._next.setFocus()

    def _show_score(self) -> None:
        right, played = sum(self.right), len(self.right)
        self.reset(self.tr("Likeness check"))
        score = self.tr("You knew them in {right} of {total}")
        self.score = Label(score.format(right=dates.number(right), total=dates.number(played)), "title")
        if right >= 0.8 * played:
            meaning = self.tr("You know their voice well. More of the chat, or a larger model, brings it closer.")
        else:
            meaning = self.tr("Guessing blindly would get half, so this time the two were hard to tell apart.")
        line = ProgressBar(self.theme)
        line.set_progress(right, played)
        self.add(self.score, line, Label(meaning, "hint"))
        self.add_button(self.tr("Close"), role="primary")


class _UserBubble(QWidget):
    def __init__(self, theme: Theme, text: str) -> None:
        super().__init__()
        self._theme = theme
        self.setLayout(column(Label(text), margins=(12, 8, 12, 9)))

    def paintEvent(self, event: QPaintEvent) -> None:
        bubble = self._theme.colors.outgoing
        with smooth_painter(self) as painter:
            painter.setPen(bubble.shadow)
            painter.setBrush(bubble.fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)


class ReplyCard(PaintedButton):
    """Shows a reply that can be picked."""

    def __init__(self, theme: Theme, text: str) -> None:
        super().__init__(theme, text)
        self._real: bool | None = None
        self._tag = Label("", "hint")
        self.setLayout(column(self._tag, Label(text), spacing=2, margins=(13, 10, 13, 11)))
        self._tag.hide()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def reveal(self, tag: str, real: bool) -> None:
        self._real = real
        self._tag.show_text(tag, "section" if real else "hint")
        self.setAccessibleDescription(tag)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = self.theme.colors
        marked = self.highlighted if self._real is None else self._real
        with smooth_painter(self) as painter:
            painter.setPen(QPen(colors.accent if marked else faded(colors.text, 0.08), 1.5))
            painter.setBrush(faded(colors.accent, 0.1) if marked else colors.search_field)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
