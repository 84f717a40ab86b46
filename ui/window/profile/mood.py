"""Shows their mood: a ring for each of the six emotions, their course over time, and trust."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QLocale, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from agent.persona.avatar import EMOTION_TINTS
from agent.persona.look import Look
from agent.persona.mood import EMOTIONS, NEUTRAL, STANDS_OUT, Mood
from ui.window.avatar import display_name, emotion_pixmap
from ui.window.look import dates
from ui.window.look.drawing import smooth_painter
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.profile.section import EDGE, Host, Section
from ui.window.widgets import Label, ProgressBar, row
from ui.window.widgets.buttons import PaintedButton
from ui.window.widgets.layouts import grid

_STEPS = 30
TINTS = {emotion: QColor(tint) for emotion, tint in EMOTION_TINTS.items()}
_RING = 56
_FLAT = 0.08  # an emotion that never rose above this gets no line


class MoodSection(Section[tuple[Look, Mood, list[Mood]]]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("Feelings"))
        self.rings = [EmotionRing(self.theme, emotion) for emotion in EMOTIONS]
        rings = grid(self.rings, 3, spacing=2)
        rings.setContentsMargins(EDGE - 6, 0, EDGE - 6, 6)
        self.body.addLayout(rings)
        for ring in self.rings:
            ring.clicked.connect(partial(self._pick, ring))
        self.course = MoodChart(self.theme)
        self._no_course = Label(self.tr("As you talk, the course of their feelings will be drawn here."), "hint")
        self.trust, self._trust_line = Label("", "hint", wrap=False), ProgressBar(self.theme)
        self._trust_line.setAccessibleName(self.tr("Trust"))
        inset = self.add_inset(self.course, self._no_course)
        inset.addLayout(row(Label(self.tr("Trust")), self.trust))
        inset.addWidget(self._trust_line)
        inset.addSpacing(4)

    def read(self, chat: Conversation) -> tuple[Look, Mood, list[Mood]]:
        return chat.look, chat.mood, chat.persona.mood_course(_STEPS)

    def fill(self, value: tuple[Look, Mood, list[Mood]]) -> None:
        look, mood, course = value
        for ring in self.rings:
            ring.set_level(look, mood.intensities[ring.emotion])
        # A short course starts from where their mood rests.
        start = [self.chat.persona.baseline.updated({"moved_at": course[0].moved_at})] if course else []
        self.course.set_course([*start[: len(course) < _STEPS], *course, mood], self.course.picked)
        self._no_course.setVisible(not course)
        self.trust.setText(self.tr("{level} of 10").format(level=QLocale().toString(float(mood.trust), "f", 1)))
        self._trust_line.set_progress(round(mood.trust * 10), 100)

    def _pick(self, picked: "EmotionRing", checked: bool = False) -> None:
        for ring in self.rings:
            ring.setChecked(ring is picked and picked.isChecked())
        self.course.set_course(self.course.moods, picked.emotion if picked.isChecked() else "")


class EmotionRing(PaintedButton):
    """Shows one emotion, on their drawn face or as its sign, inside a ring as full as the feeling is strong."""

    def __init__(self, theme: Theme, emotion: str) -> None:
        super().__init__(theme, display_name(emotion))
        self.emotion = emotion
        self._look, self._level = Look(), 0.0
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_level(self, look: Look, level: float) -> None:
        self._look, self._level = look, level
        self.setAccessibleDescription(_percent(level))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(80, _RING + 12 + self.theme.scaled(32))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, tint, line = self.theme.colors, TINTS[self.emotion], self.theme.scaled(16)
        ring = QRect((self.width() - _RING) // 2, 5, _RING, _RING)
        # Nothing beams beside someone who feels no joy.
        shown = NEUTRAL if self.emotion == "joy" and self._level < STANDS_OUT else self.emotion
        face = emotion_pixmap(self._look, shown, _RING - 12, self.devicePixelRatioF())
        with smooth_painter(self) as painter:
            if self.highlighted or self.isChecked():
                painter.setPen(colors.accent if self.hasFocus() else faded(tint, 0))
                painter.setBrush(faded(tint, 0.14) if self.isChecked() else colors.hover)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for color, share in ((faded(tint, 0.2), 1.0), (tint, round(self._level, 2))):
                painter.setPen(QPen(color, 3.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                painter.drawArc(QRectF(ring).adjusted(2, 2, -2, -2), 90 * 16, round(-360 * 16 * share))
            painter.setOpacity(min(1.0, 0.55 + 1.5 * self._level))
            painter.drawPixmap(ring.x() + 6, ring.y() + 6, face)
            painter.setOpacity(1.0)
            painter.setFont(self.theme.font(12))
            box = QRect(0, ring.bottom() + 4, self.width(), line)
            for text, color in (
                (self.accessibleName(), colors.text),
                (_percent(self._level), faded(colors.text, 0.58)),
            ):
                painter.setPen(color)
                shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, shown)
                box.translate(0, line)


class MoodChart(QWidget):
    """Draws one step for each time the mood moved, so that a week of silence takes no room."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.moods: Sequence[Mood] = ()
        self.picked = ""  # the emotion that is shown alone
        self.setAccessibleName(self.tr("Emotions over time"))
        self.setFixedHeight(104)

    def set_course(self, moods: Sequence[Mood], picked: str) -> None:
        self.moods, self.picked = moods, picked
        felt = [display_name(mood.emotion) for mood in moods[-8:]]
        self.setAccessibleDescription(", ".join(b for a, b in pairwise(["", *felt]) if a != b))
        self.setVisible(len(moods) > 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, caption = self._theme.colors, self._theme.scaled(18)
        plot = QRectF(4, 5, self.width() - 8, self.height() - caption - 7)
        with QPainter(self) as painter:
            painter.setPen(faded(colors.text, 0.08))
            for height in (plot.top(), plot.center().y(), plot.bottom()):
                painter.drawLine(0, round(height), self.width(), round(height))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for emotion in reversed(EMOTIONS):
                levels = [mood.intensities[emotion] for mood in self.moods]
                if emotion == self.picked or (not self.picked and max(levels) > _FLAT):
                    _paint_curve(painter, plot, levels, TINTS[emotion])
            painter.setFont(self._theme.font(11))
            painter.setPen(faded(colors.text, 0.58))
            below = QRect(0, self.height() - caption, self.width(), caption)
            since = dates.brief(datetime.fromtimestamp(at)) if (at := self.moods[0].moved_at) else ""
            level = Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(below, Qt.AlignmentFlag.AlignLeft | level, since)
            painter.drawText(below, Qt.AlignmentFlag.AlignRight | level, self.tr("now"))


def _paint_curve(painter: QPainter, plot: QRectF, levels: Sequence[float], tint: QColor) -> None:
    step = plot.width() / (len(levels) - 1)
    points = [QPointF(plot.left() + step * n, plot.bottom() - plot.height() * level) for n, level in enumerate(levels)]
    curve = QPainterPath(points[0])
    for start, end in pairwise(points):
        curve.cubicTo(start + QPointF(step / 2, 0), end - QPointF(step / 2, 0), end)
    area = QPainterPath(curve)
    area.lineTo(plot.bottomRight())
    area.lineTo(plot.bottomLeft())
    wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
    wash.setColorAt(0, faded(tint, 0.3))
    wash.setColorAt(1, faded(tint, 0.02))
    painter.fillPath(area, wash)
    painter.strokePath(curve, QPen(tint, 1.8, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint)
    painter.drawEllipse(points[-1], 3, 3)


def _percent(share: float) -> str:
    return dates.number(round(share * 100)) + QLocale().percent()
