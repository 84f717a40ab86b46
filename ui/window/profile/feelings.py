"""Shows the six emotions, their course, and trust."""

from functools import partial

from PySide6.QtCore import QLocale

from agent.persona.look import Look
from agent.persona.mood import EMOTIONS, Mood
from ui.window.models.conversation import Conversation
from ui.window.profile.charts import Course, EmotionRing
from ui.window.profile.section import EDGE, Host, Section
from ui.window.widgets import Label, ProgressBar, row
from ui.window.widgets.layouts import grid

_STEPS = 30


class Feelings(Section[tuple[Look, Mood, list[Mood]]]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("Feelings"))
        self.rings = [EmotionRing(self.theme, emotion) for emotion in EMOTIONS]
        rings = grid(self.rings, 3, spacing=2)
        rings.setContentsMargins(EDGE - 6, 0, EDGE - 6, 6)
        self.body.addLayout(rings)
        for ring in self.rings:
            ring.clicked.connect(partial(self._pick, ring))
        self.course = Course(self.theme)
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

    def _pick(self, picked: EmotionRing, checked: bool = False) -> None:
        for ring in self.rings:
            ring.setChecked(ring is picked and picked.isChecked())
        self.course.set_course(self.course.moods, picked.emotion if picked.isChecked() else "")
