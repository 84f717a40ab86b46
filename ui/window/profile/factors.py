"""Shows the five personality factors. Each can be dragged, and opens to the real messages behind it."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSlider, QWidget

from agent.operations.profile import SetFactor
from agent.profile.personality import DESCRIPTION, HABITS, MODEL, Personality, personality_of
from ui.window.conversation.sources import Source
from ui.window.look.drawing import fill_rounded, smooth_painter
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.profile.section import Host, Section
from ui.window.widgets import IconButton, Label, clear_layout, column, row

_KNOB = 7


class Factors(Section[Personality]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("Personality, as an impression"))
        words = {
            "openness": (self.tr("Openness"), self.tr("down-to-earth"), self.tr("curious")),
            "conscientiousness": (self.tr("Conscientiousness"), self.tr("easy-going"), self.tr("organised")),
            "extraversion": (self.tr("Extraversion"), self.tr("reserved"), self.tr("outgoing")),
            "agreeableness": (self.tr("Agreeableness"), self.tr("blunt"), self.tr("warm")),
            "neuroticism": (self.tr("Sensitivity"), self.tr("calm"), self.tr("quick to worry")),
        }
        self.rows = {factor: FactorRow(host, factor, *each) for factor, each in words.items()}
        self.method = Label("", "hint")
        self.add_inset(*self.rows.values(), spacing=2)
        self.add_inset(self.method)

    def read(self, chat: Conversation) -> Personality:
        return personality_of(chat.persona)

    def fill(self, value: Personality) -> None:
        for each in self.rows.values():
            each.fill(self.chat, value)
        methods = {
            MODEL: self.tr("Judged by the language model from their messages."),
            HABITS: self.tr("Counted from their writing habits, not judged by a model."),
            DESCRIPTION: self.tr("Judged by the language model from your description."),
        }
        doubt = self.tr("Such estimates agree only loosely with how people see themselves. Drag any that feels wrong.")
        nothing = self.tr("There is nothing to go by yet. Drag each to where you would put them.")
        self.method.setText(f"{methods[value.method]} {doubt}" if value.method else nothing)


class FactorRow(QWidget):
    def __init__(self, host: Host, factor: str, name: str, low: str, high: str) -> None:
        super().__init__()
        self._host, self._factor, self._ends = host, factor, (low, high)
        theme = host.services.theme
        self._chat: Conversation | None = None
        self._ids: list[str] = []
        self.slider = Slider(theme, name)
        self._word = Label("", "hint", wrap=False)
        undo = self.tr("Return {factor} to the estimate").format(factor=name)
        self.reset = IconButton(theme, "undo", undo, partial(self._set, None), 28)
        self.why = IconButton(theme, "quote", self.tr("Messages behind {factor}").format(factor=name), size=28)
        self.why.setCheckable(True)
        self._evidence = column(spacing=4)
        title = Label(name)
        title.setMinimumHeight(28)
        heading = row(title, self._word, 2, self.reset, self.why, spacing=0)
        self.setLayout(column(heading, self.slider, self._evidence, spacing=0))
        self.why.toggled.connect(self._show_evidence)
        self.slider.valueChanged.connect(lambda value: self._set(value / 100))
        self.slider.sliderMoved.connect(self._describe)

    def fill(self, chat: Conversation, personality: Personality) -> None:
        ids = list(personality.evidence.get(self._factor, ()))
        if chat is not self._chat or ids != self._ids:
            self.why.setChecked(False)
        self._chat, self._ids = chat, ids
        if not self.slider.isSliderDown():
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(personality.scores[self._factor] * 100))
            self._describe(self.slider.value())
        self.reset.setVisible(self._factor in personality.edited)
        self.why.setVisible(bool(ids))

    def _set(self, score: float | None) -> None:
        if self._chat:
            self._host.services.runner.run(SetFactor(self._chat.id, self._factor, score))

    def _describe(self, value: int) -> None:
        self._word.setText(self._ends[value > 50] if abs(value - 50) >= 12 else self.tr("in between"))
        self.slider.setAccessibleDescription(self._word.text())

    def _show_evidence(self, shown: bool) -> None:
        clear_layout(self._evidence)
        self._evidence.setContentsMargins(0, 4 * shown, 0, 6 * shown)
        self.why.set_icon("up" if shown else "quote", self.why.accessibleName())
        for message in map(self._chat.store.visible.by_id, self._ids) if shown and self._chat else ():
            if message:
                theme, jump = self._host.services.theme, partial(self._host.jump, message.id)
                self._evidence.addWidget(Source(theme, message, jump))


class Slider(QSlider):
    """Reports its value when it is let go, and leaves the wheel to the list around it."""

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._theme = theme
        self.setRange(0, 100)
        self.setSingleStep(5)
        self.setTracking(False)
        self.setAccessibleName(name)
        self.setFixedHeight(2 * _KNOB + 4)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - _KNOB) / (self.width() - 2 * _KNOB)
            self.setSliderPosition(round(100 * (1 - share if self.isRightToLeft() else share)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, top, share = self._theme.colors, self.height() // 2 - 2, self.sliderPosition() / 100
        knob = round(_KNOB + 1 + (self.width() - 2 * _KNOB - 2) * (1 - share if self.isRightToLeft() else share))
        middle = self.width() // 2
        with smooth_painter(self) as painter:
            fill_rounded(painter, QRect(0, top, self.width(), 4), faded(colors.accent, 0.2))
            fill_rounded(painter, QRect(min(knob, middle), top, abs(knob - middle), 4), colors.accent)
            painter.setPen(QPen(colors.text if self.hasFocus() else colors.window, 2))
            painter.drawEllipse(QPointF(knob, self.height() / 2), _KNOB, _KNOB)
