"""Defines the sheet that makes a book of the real chat, beside a preview of its first pages."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from agent.exports.formats import LONGEST_TITLE, PAPERS, BookOptions, BookPreview
from agent.operations.reports import ExportBook, PreviewBook
from agent.workers.protocol import Failed
from ingest.common.languages import language_files
from ui.window.folders import ask_where_to_save, documents, file_stem, open_on_desktop
from ui.window.language import own_name
from ui.window.look import dates
from ui.window.look.drawing import box_around, fill_rounded, smooth_painter
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle
from ui.window.phrases import said
from ui.window.sheets import WorkingSheet
from ui.window.widgets import Button, DropDown, IconButton, Label, TextBox, TextField, column, frame, row
from ui.window.widgets.calendar import DaySheet

if TYPE_CHECKING:
    from agent.operations.reports import Exported

_PAUSE_MS = 500  # after the last change, before the preview is made again
_SHAPE = QSizeF(148, 210)  # of A5 and of A4
_MARGIN = 12


class BookSheet(WorkingSheet):
    """Closing the sheet cancels the book, which leaves no file."""

    def __init__(self, services: Services, owner: QWidget, chat: Conversation, favourites: bool = False) -> None:
        super().__init__(services, owner, self.tr("Make a book"), 720)
        self._chat, self._span = chat, chat.real_span()
        self._days = self._span
        self._previewing: JobHandle | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.preview, self._count = PagePreview(self.theme), Label("", "hint")
        self._form = frame("content", column(*self._fields(favourites), self._count, None, spacing=6))
        sides = row(self._form, self.preview, spacing=18)
        sides.setStretch(0, 5)
        sides.setStretch(1, 6)
        self.body.addLayout(sides)
        self.add_button(self.tr("Cancel"))
        self._save = self.add_button(self.tr("Save as PDF…"), self._pick, "primary")
        for changed in (self.book_title.textChanged, self.dedication.textChanged):
            changed.connect(self._follow_words)
        for choice in (self.messages, self.paper, self.language):
            choice.chosen.connect(self._follow)
        self._pause.timeout.connect(self._ask_preview)
        self.closed.connect(self._stop_preview)
        self._follow()

    @property
    def options(self) -> BookOptions:
        chosen, words = self.messages.value, (self.book_title.text(), self.dedication.toPlainText())
        days = self._days if chosen == "days" else None
        return BookOptions(*words, self.paper.value, days, chosen == "favourites", self.language.value)

    def save(self, target: Path) -> None:
        """Makes the book. The file dialog has asked already whether to replace a file."""
        book = ExportBook(self._chat.id, target, self.options, target.exists())
        self.run(self.tr("Making the book…"), [self._form, self._save], book, self._finish)

    def _fields(self, favourites: bool) -> list[QWidget]:
        self.book_title = TextField(self.tr("Title"), placeholder=self.tr("Your two names"))
        self.book_title.setMaxLength(LONGEST_TITLE)
        self.dedication = TextBox(self.tr("Dedication"), tallest=100)
        self.dedication.setPlaceholderText(self.tr("A few words for the title page"))
        kinds = [("all", self.tr("All the real messages")), ("favourites", self.tr("Only the favourites"))]
        kinds += [("days", self.tr("A range of dates"))] if self._span else []
        self.messages = DropDown(self.theme, self.tr("Messages"), kinds, "favourites" if favourites else "all")
        self._range = Button(self.tr("Choose the days…"), self._ask_first)
        self.paper = DropDown(self.theme, self.tr("Paper"), [(each, each.upper()) for each in PAPERS], PAPERS[0])
        offered = [(code, own_name(code)) for code in language_files("book.toml")]
        ours = QLocale().name().partition("_")[0]
        self.language = DropDown(
            self.theme, self.tr("Language of headings and dates"), offered, ours if ours in dict(offered) else "en"
        )
        fields: list[QWidget] = []
        for field in (self.book_title, self.dedication, self.messages, self.paper, self.language):
            fields += [Label(field.accessibleName(), "section"), field]
        fields.insert(fields.index(self.messages) + 1, self._range)
        return fields

    def _ask_first(self) -> None:
        assert self._span and self._days
        DaySheet(self.theme, self, self.tr("The book's first day"), self._span, self._days[0], self._ask_last).open()

    def _ask_last(self, first: date) -> None:
        def take(last: date) -> None:
            self._days = (first, last)
            self._follow()

        assert self._span and self._days
        span, start = (first, self._span[1]), max(first, self._days[1])
        DaySheet(self.theme, self, self.tr("The book's last day"), span, start, take).open()

    def _follow_words(self) -> None:
        self.preview.turn(0)
        self._follow()

    def _follow(self) -> None:
        self._range.setVisible(self.messages.value == "days")
        if self._days:
            self._range.setText(dates.days(*self._days))
        self._stop_preview()
        self._save.setEnabled(True)
        self.preview.wait()
        self._pause.start()

    def _stop_preview(self) -> None:
        self._pause.stop()
        if self._previewing:
            self._previewing.cancel()
        self._previewing = None

    def _ask_preview(self) -> None:
        preview = PreviewBook(self._chat.id, self.options)
        self._previewing = self.services.runner.submit(preview, self._show_preview, self._show_problem)

    def _show_preview(self, preview: BookPreview) -> None:
        self._previewing = None
        self.preview.show_pages(preview.pages)
        about = self.tr(
            "Messages in the book: {count}. Days put away, avoided topics and hidden messages are left out."
        )
        self._count.setText(about.format(count=dates.number(preview.messages)))

    def _show_problem(self, failure: Failed) -> None:
        self._previewing = None
        self.preview.show_pages([], said(failure.reason))
        self._count.setText("")
        self._save.setEnabled(False)

    def _pick(self) -> None:
        suggested = documents() / f"{file_stem(self.book_title.text() or self._chat.store.name)}.pdf"
        ask_where_to_save(self, self.title.text(), str(suggested), "PDF", ".pdf", self.save)

    def _finish(self, exported: "Exported") -> None:
        saved = self.tr("Saved as {name}.").format(name=exported.path.name)
        self.finish(saved, exported.notes, self.tr("Open"), partial(open_on_desktop, exported.path))


class _Paper(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.image, self.note, self.stale = QImage(), "", False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(150, 260)

    def sizeHint(self) -> QSize:
        return QSize(self._theme.scaled(330), self._theme.scaled(450))

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, room = self._theme.colors, self.rect().toRectF().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        with smooth_painter(self) as painter:
            fill_rounded(painter, self.rect(), colors.search_field, 10)
            if self.image.isNull():
                painter.setPen(colors.secondary)
                painter.setFont(self._theme.font(13))
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.note)
                return
            box = box_around(room.center(), _SHAPE.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)).toRect()
            # The painter's own scaling would skip pixels, and break thin letters.
            scaled = self.image.scaled(
                box.size() * self.devicePixelRatio(), mode=Qt.TransformationMode.SmoothTransformation
            )
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(0.55 if self.stale else 1)
            painter.drawImage(box, scaled)


class PagePreview(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.pages: list[bytes] = []
        self.place = 0
        self.paper = _Paper(theme)
        self.paper.setAccessibleName(self.tr("Preview"))
        self._caption = Label("", "hint")
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._earlier = IconButton(theme, "left", self.tr("Previous page"), lambda: self.turn(self.place - 1), 32)
        self._later = IconButton(theme, "right", self.tr("Next page"), lambda: self.turn(self.place + 1), 32)
        self.setLayout(column(self.paper, row(self._earlier, self._caption, self._later), spacing=4))
        self.show_pages([])

    def wait(self) -> None:
        """Dims the page until new ones come."""
        self.paper.stale, self.paper.note = True, self.tr("Making the preview…")
        self.paper.update()

    def show_pages(self, pages: list[bytes], note: str = "") -> None:
        """Shows PNG files, or the note if there are none."""
        self.pages, self.paper.stale, self.paper.note = pages, False, note
        self.paper.setAccessibleDescription(note)
        self.turn(self.place)

    def turn(self, place: int) -> None:
        self.place = max(0, min(place, len(self.pages) - 1))
        self.paper.image = QImage.fromData(self.pages[self.place]) if self.pages else QImage()
        self.paper.update()
        caption = self.tr("Preview: page {page} of the first {count}")
        numbers = {"page": dates.number(self.place + 1), "count": dates.number(len(self.pages))}
        self._caption.setText(caption.format(**numbers) if self.pages else "")
        self._earlier.setEnabled(self.place > 0)
        self._later.setEnabled(self.place < len(self.pages) - 1)
