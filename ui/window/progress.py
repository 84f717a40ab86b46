"""Shows a background job's progress in one quiet row: what, how far, how long yet, and a pause button."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from ui.window.look import dates
from ui.window.look.theme import Theme
from ui.window.models.job_queues import BackgroundJob
from ui.window.phrases import said
from ui.window.widgets import IconButton, Label, ProgressBar, column, frame, row
from ui.window.widgets.bars import ElidedLabel


class JobRow(QFrame):
    """Shows only once the work takes a while. With `asked_for` it shows at once, and can be cancelled."""

    def __init__(self, theme: Theme, job: BackgroundJob, asked_for: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self._job, self._asked_for = job, asked_for
        self.stage, self.left = ElidedLabel(role="small"), Label("", "hint", wrap=False)
        self._line = ProgressBar(theme)
        self.pause = IconButton(theme, "pause", self.tr("Pause"), job.toggle_pause, 32)
        words = row(self.stage, self.left)
        words.setStretch(0, 1)
        inner = row(column(words, self._line, spacing=4), 8, self.pause, spacing=0, margins=(14, 7, 8, 8))
        if asked_for:
            inner.addWidget(IconButton(theme, "close", self.tr("Cancel"), job.cancel, 32))
        layout = column(inner, spacing=0)
        layout.insertWidget(1 if asked_for else 0, frame("rule"))
        self.setLayout(layout)
        job.changed.connect(self._follow)
        self.hide()
        QTimer.singleShot(0, self, self._follow)  # the job may be under way already

    def _follow(self) -> None:
        job, progress = self._job, self._job.progress
        self.setVisible(bool(job.running) if self._asked_for else job.worth_showing)
        self.stage.setText(said(progress.stage) if progress else self.tr("Starting…"))
        self._line.set_progress(*((progress.done, progress.total) if progress else (0, 0)))
        self.left.setText(self.tr("Paused") if job.paused else self._time_left(job.seconds_left))
        self.pause.set_icon(*(("play", self.tr("Resume")) if job.paused else ("pause", self.tr("Pause"))))

    def _time_left(self, seconds: float | None) -> str:
        if seconds is None:
            return ""
        if seconds < 55:
            return self.tr("{seconds} s left").format(seconds=dates.number(5 * (int(seconds) // 5 + 1)))
        return self.tr("{minutes} min left").format(minutes=dates.number(round(seconds / 60)))
