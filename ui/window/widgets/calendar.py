"""Defines a sheet for picking a day, in the language's own calendar."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QSizeF, Qt
from PySide6.QtGui import QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QWidget

from ui.window.look import dates
from ui.window.look.drawing import box_around, fill_ellipse
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.widgets.buttons import IconButton
from ui.window.widgets.fields import DropDown, Label
from ui.window.widgets.layouts import row
from ui.window.widgets.sheet import Sheet


class _Month(QCalendarWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.setLocale(QLocale())
        self.setFirstDayOfWeek(QLocale().firstDayOfWeek())
        self.setCalendar(dates.calendar())
        self.setNavigationBarVisible(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        if self.isRightToLeft():
            self.setHorizontalHeaderFormat(QCalendarWidget.HorizontalHeaderFormat.SingleLetterDayNames)
        self.setFixedHeight(theme.scaled(250))
        heading = QTextCharFormat()
        heading.setForeground(theme.colors.secondary)
        heading.setBackground(theme.colors.window)
        heading.setFont(theme.font(12))
        self.setHeaderTextFormat(heading)
        for weekday in (Qt.DayOfWeek(number) for number in range(1, 8)):
            self.setWeekdayTextFormat(weekday, heading)

    def paintCell(self, painter: QPainter, box: QRect, day: QDate) -> None:
        colors, chosen = self._theme.colors, day == self.selectedDate()
        painter.save()
        painter.fillRect(box, colors.window)
        if day.month(self.calendar()) == self.monthShown():
            if chosen:
                side = min(box.width(), box.height()) - 2
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                fill_ellipse(painter, box_around(box.toRectF().center(), QSizeF(side, side)), colors.accent)
            allowed = self.minimumDate() <= day <= self.maximumDate()
            painter.setPen(colors.on_accent if chosen else faded(colors.text, 1 if allowed else 0.25))
            painter.setFont(self._theme.font())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, dates.number(day.day(self.calendar())))
        painter.restore()


class DaySheet(Sheet):
    """Asks for a day. `span` holds the first and the last that can be picked."""

    def __init__(
        self,
        theme: Theme,
        owner: QWidget,
        title: str,
        span: tuple[date, date],
        start: date,
        then: Callable[[date], object],
        hint: str = "",
    ) -> None:
        super().__init__(theme, owner, title, 350)
        self._then = then
        first, last, shown = map(QDate, (*span, start))
        self.month = _Month(theme)
        self.month.setAccessibleName(title)
        self.month.setDateRange(first, last)
        self.month.setSelectedDate(shown)
        system, locale = dates.calendar(), QLocale()
        locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
        names = [(number, system.standaloneMonthName(locale, number)) for number in range(1, 13)]
        years = [(year, locale.toString(year)) for year in range(last.year(system), first.year(system) - 1, -1)]
        self._months, self._years = DropDown(theme, self.tr("Month"), names), DropDown(theme, self.tr("Year"), years)
        earlier = IconButton(theme, "left", self.tr("Previous month"), self.month.showPreviousMonth, 32)
        later = IconButton(theme, "right", self.tr("Next month"), self.month.showNextMonth, 32)
        if hint:
            self.add(Label(hint, "hint"))
        heading = row(earlier, self._months, self._years, later, spacing=4)
        heading.setStretch(1, 3)
        heading.setStretch(2, 2)
        self.body.addLayout(heading)
        self.add(self.month)
        self._months.chosen.connect(self._turn)
        self._years.chosen.connect(self._turn)
        self.month.currentPageChanged.connect(self._name_page)
        self.month.clicked.connect(self.pick)
        self.month.activated.connect(self.pick)
        self._name_page()

    def open(self) -> None:
        self.add_button(self.tr("Cancel"))
        super().open()
        self.month.setFocus()

    def pick(self, day: QDate) -> None:
        if not self.isHidden():
            self.dismiss_and(self._then, day.toPython())

    def _turn(self) -> None:
        self.month.setCurrentPage(self._years.value, self._months.value)

    def _name_page(self) -> None:
        self._months.set_value(self.month.monthShown())
        self._years.set_value(self.month.yearShown())
