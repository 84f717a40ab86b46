"""Defines the profile's section that unfolds into a chat's analysis, which a worker computes, as a column of charts."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from agent.exports.charts import Analysis, Chart, Favourite, Point, Series, Speaker, favourites, figures
from agent.operations.reports import Analyse
from agent.storage.store import PersonaStore
from agent.workers.protocol import Failed
from ui.window.look import dates, plain
from ui.window.look.drawing import fill_ellipse, smooth_painter
from ui.window.messages.extras import file_inside
from ui.window.messages.media.pictures import decode, picture_size
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle
from ui.window.phrases import said
from ui.window.profile.section import Host, Section
from ui.window.reports.export_sheet import ExportSheet
from ui.window.widgets import Button, Label, ProgressBar, clear_layout, column, row
from ui.window.widgets.bars import ElidedLabel
from ui.window.widgets.layouts import grid

_STICKER = QSize(32, 32)


class AnalysisSection(Section[object]):
    """Starts folded, since unfolding reads the whole chat and loads the plotting library."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("Analysis"))
        self._show = self.add_action("down", self.tr("Show the charts"), lambda: self._unfold(True))
        self._hide = self.add_action("up", self.tr("Hide the charts"), lambda: self._unfold(False))
        self.view = AnalysisView(host.services)
        self.view.message_chosen.connect(host.jump)
        self.add_inset(self.view)
        self.add_action("download", self.tr("Save as a report…"), self._save)

    def read(self, chat: Conversation) -> object:
        return chat.store.messages.real_version()

    def fill(self, value: object) -> None:
        self._unfold(False)

    def _unfold(self, unfolded: bool) -> None:
        leaving, coming = (self._show, self._hide) if unfolded else (self._hide, self._show)
        coming.show()
        if leaving.hasFocus():
            coming.setFocus()
        leaving.hide()
        self.view.setVisible(unfolded)
        if unfolded:
            self.view.load(self.chat.store)
        else:
            self.view.unload()

    def _save(self) -> None:
        ExportSheet(self.host.services, self, self.chat.store, "analysis").open()


class AnalysisView(QWidget):
    """Shows nothing until `load`. Clicking the same bar again goes on to the next message behind it."""

    message_chosen = Signal(str)  # its id

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._theme = services, services.theme
        self.setAccessibleName(self.tr("Analysis"))
        self.analysis: Analysis | None = None
        self._folder = Path()
        self._running: JobHandle | None = None
        self._last: tuple[Point | None, int] = (None, 0)
        self._body = column(spacing=4)
        self.setLayout(self._body)
        self._theme.changed.connect(self._draw)

    def load(self, store: PersonaStore) -> None:
        """Starts analysing a persona's or a self-play's store."""
        self.unload()
        self._folder = store.folder
        line = ProgressBar(self._theme)
        self._body.addLayout(column(Label(self.tr("Reading the messages…"), "hint"), line))
        self._running = self._services.runner.submit(Analyse(store.id), self._take, self._fail)
        self._running.progressed.connect(lambda progress: line.set_progress(progress.done, progress.total))

    def unload(self) -> None:
        if self._running and not self._running.over:
            self._running.cancel()
        self._running = self.analysis = None
        clear_layout(self._body)

    def _fail(self, failure: Failed) -> None:
        clear_layout(self._body)
        self._body.addWidget(Label(said(failure.reason), "danger"))

    def _take(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self._draw()

    def _draw(self) -> None:
        if not (analysis := self.analysis):
            return
        clear_layout(self._body)
        for note in analysis.notes:
            self._body.addWidget(Label(said(note), "note"))
        if analysis.charts:
            self._body.addWidget(Label(self.tr("Click a chart to go to its messages, and again for the next."), "hint"))
        for chart in analysis.charts:
            self._add_chart(chart)
        for first in range(0, len(analysis.speakers), 2):  # more than two columns would not fit
            self._add_figures(analysis.speakers[first : first + 2])
        for kind in zip(*map(favourites, analysis.speakers), strict=True):
            if any(found for _, found in kind):
                self._add_title(kind[0][0])
            for speaker, (_, found) in zip(analysis.speakers, kind, strict=True):
                if found:
                    self._body.addLayout(_legend_entry(speaker))
                    self._body.addLayout(self._chips(found, 2 if found is speaker.words else 4))

    def _add_title(self, title: str) -> None:
        self._body.addSpacing(12)
        self._body.addWidget(Label(said(title), "strong"))

    def _add_chart(self, chart: Chart) -> None:
        from ui.window.reports.plots import Plot

        self._add_title(chart.title)
        self._body.addWidget(Label(said(chart.note), "hint"))
        plot = Plot(self._theme, chart)
        plot.picked.connect(self._pick)
        self._body.addWidget(plot)
        if chart.kind != "heat":
            self._body.addLayout(
                grid(list(map(_legend_entry, chart.series)), 3 if len(chart.series) > 5 else 2, spacing=3)
            )

    def _add_figures(self, speakers: list[Speaker]) -> None:
        self._body.addSpacing(12)
        self._body.addLayout(grid(list(map(_legend_entry, speakers)), 2, spacing=3))
        for line in zip(*map(figures, speakers), strict=True):
            values = (dates.number(value) if isinstance(value, int) else said(value or "–") for _, value in line)
            self._body.addWidget(Label(said(line[0][0]), "hint"))
            self._body.addLayout(grid([row(Label(value, "strong")) for value in values], 2, spacing=3))

    def _chips(self, found: list[Favourite], columns: int) -> QGridLayout:
        chips = []
        for favourite in found[:8]:
            count, picture = dates.number(round(favourite.point.value)), self._sticker(favourite)
            text = count if picture else f"{favourite.text}  {count}"
            chip = Button(text, partial(self._pick, favourite.point), "tab")
            chip.setAccessibleName(f"{favourite.text} {count}")
            chip.setToolTip(plain.tooltip(chip.accessibleName()))
            chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            if picture:
                chip.setIcon(QIcon(picture))
                chip.setIconSize(_STICKER)
            chips.append(row(chip))
        return grid(chips, columns, spacing=3)

    def _sticker(self, favourite: Favourite) -> QPixmap | None:
        path = file_inside(self._folder, favourite.picture)
        if not path or (size := picture_size(path)).isEmpty():
            return None
        return QPixmap.fromImage(decode(path, size.scaled(_STICKER * 2, Qt.AspectRatioMode.KeepAspectRatio)))

    def _pick(self, point: Point) -> None:
        place = (self._last[1] + 1) % len(point.messages) if self._last[0] is point else 0
        self._last = point, place
        self.message_chosen.emit(point.messages[place])


class _Dot(QWidget):
    def __init__(self, tint: str) -> None:
        super().__init__()
        self._tint = QColor(tint)
        self.setFixedSize(9, 9)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            fill_ellipse(painter, self.rect(), self._tint)


def _legend_entry(named: Series | Speaker) -> QLayout:
    name = ElidedLabel(said(named.name), "small")
    name.setToolTip(plain.tooltip(name.text()))
    key = row(_Dot(named.tint), name, spacing=6)
    key.setStretch(1, 1)
    return key
