"""Defines the main menu, which slides in over the chat list."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QRect, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

import assets
from ui import NAME
from ui.window.look import icons
from ui.window.look.drawing import mirrored
from ui.window.look.theme import Theme
from ui.window.widgets import Label, Switch, column, frame, row
from ui.window.widgets.layouts import scroll_area
from ui.window.widgets.overlay import Overlay


class Drawer(Overlay):
    def __init__(self, theme: Theme, owner: QWidget) -> None:
        super().__init__(theme, owner)
        self.setAccessibleName(self.tr("Main menu"))
        logo = QLabel()
        logo.setPixmap(QIcon(str(assets.FOLDER / "icons" / "app.png")).pixmap(48, 48))
        head = row(logo, Label(NAME, "title"), spacing=12, margins=(18, 16, 16, 14))
        self._items = column(spacing=0, margins=(0, 6, 0, 0))
        foot = column(Label(self.tr("Every reply here is written by AI."), "hint"), margins=(22, 4, 16, 14))
        # A low window has no room for every item.
        self._scroller = scroller = scroll_area(frame("content", column(self._items, None, foot, spacing=0)))
        self._panel = frame("pane", column(head, frame("rule"), scroller, spacing=0))
        self._panel.setParent(self)
        self._slide = QVariantAnimation(self, duration=180, startValue=0.0, endValue=1.0)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.valueChanged.connect(self.place)

    def add(self, icon: str, text: str, action: Callable[[], object]) -> None:
        item = DrawerItem(self.theme, icon, text)
        item.setCheckable(False)
        item.clicked.connect(lambda: self.dismiss_and(action))
        self._items.addWidget(item)

    def add_switch(self, icon: str, text: str, on: bool, action: Callable[[bool], object]) -> None:
        item = DrawerItem(self.theme, icon, text)
        item.setChecked(on)
        item.toggled.connect(action)
        self._items.addWidget(item)

    def add_rule(self) -> None:
        self._items.addLayout(column(frame("rule"), margins=(0, 5, 0, 5)))

    def open(self) -> None:
        self._slide.start()
        super().open()

    def place(self) -> None:
        width = min(self.theme.scaled(274), self.width() - 40)
        box = QRect(round(width * (self._slide.currentValue() - 1)), 0, width, self.height())
        self._panel.setGeometry(mirrored(self, box))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        super().focusNextPrevChild(forward)
        if focused := self.focusWidget():
            self._scroller.ensureWidgetVisible(focused)
        return True


class DrawerItem(Switch):
    def __init__(self, theme: Theme, icon: str, text: str) -> None:
        super().__init__(theme, text)
        self._icon = icon

    def sizeHint(self) -> QSize:
        return QSize(200, self.theme.scaled(20) + 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = self.theme.colors
        with QPainter(self) as painter:
            if self.highlighted:
                painter.fillRect(self.rect(), colors.hover)
            icons.paint_icon(painter, self._icon, self.mirrored(QRect(20, 0, 24, self.height())), colors.icon, 22)
            box = self.rect().adjusted(62, 0, -60 if self.isCheckable() else -8, 0)
            self.paint_text(painter, box, self.accessibleName(), self.theme.font(bold=True), colors.text)
            if self.isCheckable():
                self.paint_switch(painter, self.width() - 54)
