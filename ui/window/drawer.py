"""Defines the main menu, which slides in over the chat list."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QEasingCurve, QRect, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

import assets
from ui import NAME
from ui.window.backups.restoring import pick_backup
from ui.window.backups.saving import offer_backup
from ui.window.backups.trash import TrashSheet
from ui.window.importing.launcher import ImportLauncher
from ui.window.look import icons
from ui.window.look.drawing import mirrored
from ui.window.look.theme import Theme
from ui.window.models.services import Services
from ui.window.new_persona import NewPersonaSheet
from ui.window.passcode.sheets import open_passcode
from ui.window.profile.editing import ProfileSheet
from ui.window.selfplay.starting import offer_selfplay
from ui.window.widgets import Label, Switch, column, frame, row, toast
from ui.window.widgets.layouts import scroll_area
from ui.window.widgets.overlay import Overlay


class Drawer(Overlay):
    def __init__(
        self, services: Services, page: QWidget, launcher: ImportLauncher, open_settings: Callable[[], object]
    ) -> None:
        super().__init__(services.theme, page)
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
        self._fill(services, page, launcher, open_settings)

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

    def _fill(
        self, services: Services, page: QWidget, launcher: ImportLauncher, open_settings: Callable[[], object]
    ) -> None:
        self._add("import", self.tr("Import files…"), launcher.pick_files)
        self._add("folder", self.tr("Import a folder…"), launcher.pick_folder)
        self._add("copy", self.tr("Paste a chat or screenshot"), launcher.paste)
        self._add("help", self.tr("How do I get my chat?"), launcher.explain)
        self._add("add-person", self.tr("New persona…"), lambda: NewPersonaSheet(services, page).open())
        self._add("chat", self.tr("Self-play…"), partial(offer_selfplay, services, page))
        self._add("sparkles", self.tr("Try the demo"), launcher.demo)
        self._items.addLayout(column(frame("rule"), margins=(0, 5, 0, 5)))
        self._add("person", self.tr("My profile"), lambda: ProfileSheet(services, page).open())
        if services.has_passcode:
            self._add("lock", self.tr("Lock now"), services.lock_requested.emit)
        self._add("key", self.tr("Passcode…"), partial(open_passcode, services, page))
        self._add("archive", self.tr("Back up…"), partial(offer_backup, services, page))
        self._add("undo", self.tr("Restore a backup…"), partial(pick_backup, services, page))
        self._add("delete", self.tr("Recently deleted"), lambda: TrashSheet(services, page).open())
        self._add("settings", self.tr("Settings"), open_settings)
        self._add("link", self.tr("Make a desktop shortcut"), partial(_make_shortcut, page))
        night = DrawerItem(self.theme, "moon", self.tr("Night mode"))
        night.setChecked(self.theme.night)
        night.toggled.connect(lambda on: services.prefer(theme="night" if on else "day"))
        self._items.addWidget(night)

    def _add(self, icon: str, text: str, action: Callable[[], object]) -> None:
        item = DrawerItem(self.theme, icon, text)
        item.setCheckable(False)
        item.clicked.connect(lambda: self.dismiss_and(action))
        self._items.addWidget(item)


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


def _make_shortcut(page: QWidget) -> None:
    from ui.shortcut import make_shortcut

    toast(page, QCoreApplication.translate("Drawer", "The shortcut is at {path}").format(path=make_shortcut()))
