"""Defines the view of a chat's messages. It only reads, and asks for every change by a signal."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QUrl, Signal
from PySide6.QtGui import QContextMenuEvent, QDesktopServices, QGuiApplication, QKeyEvent, QKeySequence

from agent.storage.messages import MessageTable, Stored
from agent.storage.views import Fold
from ui.window.look.theme import Theme
from ui.window.messages import describe, opening
from ui.window.messages.accessibility import announce
from ui.window.messages.canvas import Canvas
from ui.window.messages.keyboard import KeyboardHandler
from ui.window.messages.media.pictures import PictureCache
from ui.window.messages.media.player import Player, is_playable
from ui.window.messages.media.waveforms import Waveforms
from ui.window.messages.mouse import MouseHandler
from ui.window.messages.scene import Action, Delivery, Scene, Target
from ui.window.messages.timeline import Anchor, Timeline
from ui.window.models.unread import UnreadMessages
from ui.window.widgets.overlay import Overlay


class MessageView(Canvas):
    """Opens and closes a chat on the canvas, and carries out what the mouse and the keys ask for."""

    menu_requested = Signal(object, QPoint)  # Stored, and a point on the screen; see also `menu_link`
    reaction_toggled = Signal(object, str)  # a simulated Stored, and the emoji
    retry_requested = Signal()
    date_clicked = Signal(object)  # date
    fold_clicked = Signal(object)  # the Days that are put away
    typed = Signal(str)  # text meant for the composer, typed while the messages had the focus
    caught_up = Signal()  # the last unread message came into view
    _closing = Signal()

    _mouse: MouseHandler | None = None  # viewport events start before __init__ ends

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.menu_link: QUrl | None = None  # the link that the last menu was requested on
        self.pictures = PictureCache(self)
        self.player = Player(self)
        self.waveforms = Waveforms(self)
        self._mouse = MouseHandler(self)
        self._keyboard = KeyboardHandler(self)
        self._anchors: dict[Path, Anchor | None] = {}
        self._counts: dict[Path, dict[object, int]] = {}
        self._unread = UnreadMessages(self)
        self._jump_origins: list[str] = []
        self.pictures.arrived.connect(self.redraw)
        self.waveforms.arrived.connect(self.redraw)
        self.player.changed.connect(self._redraw_sound)
        self.activated.connect(self._activate)
        self.down_button.clicked.connect(self._go_down)
        self.moved.connect(self._count_unseen)
        self._unread.caught_up.connect(self.caught_up)

    @property
    def at_end(self) -> bool:
        return self.timeline is None or self.timeline.at_end

    def show_chat(
        self, messages: MessageTable, folder: Path, *, user_name: str = "", unread: int = 0, named: bool = False
    ) -> None:
        """Opens at the first of the `unread` last messages, else where this chat was left, else at its end.

        `user_name` tells which reactions are the user's own. `named` puts each sender's name on their bubbles.
        """
        self.close_chat()
        media = self.pictures, self.animations, self.player, self.waveforms
        scene = Scene(self.theme, messages, folder, user_name, *media, mirrored=self.isRightToLeft(), named=named)
        scene.read_marks()
        counts = self._counts.setdefault(folder, {})
        self.timeline = Timeline(scene, self.viewport().width(), self.viewport().height(), counts)
        self._unread.open(messages, unread)
        first = next(iter(self._unread.unseen), None)
        scene.unanswered, scene.first_unread = self._unread.unanswered, first.key if first else None
        self.timeline.load_at(self._anchors.get(folder))
        if first:
            self.timeline.show(first, centred=False)
        self.follow_timeline()

    def close_chat(self) -> None:
        """Lets go of the chat's table and files. Call it before closing or erasing the persona."""
        if self.timeline:
            self._anchors[self.timeline.scene.folder] = self.timeline.anchor()
        self._closing.emit()
        self.timeline = self.hovered = self.flashed = self.focused = None
        self._unread.unseen, self._jump_origins = [], []
        self.stop_wheel_scroll()
        self.selection.clear()
        self.player.stop()
        self.waveforms.stop()
        self.pictures.clear()
        self.follow_timeline()

    def refresh(self) -> None:
        """Follows a change to the table. The view stays put, unless it was at the end or the user has just written."""
        if self.timeline is None:
            return
        scene = self.timeline.scene
        scene.read_marks()
        new = self._unread.refresh(scene.messages)
        scene.unanswered = self._unread.unanswered
        self.selection.drop_if_changed(scene.messages)
        for message in new:
            if not message.mine:
                announce(self, message)
        if any(message.mine and not message.generated for message in new):
            scene.first_unread = None
            self.wallpaper.rotate()
            self.scroll_to_end()
        else:
            self.timeline.reload()
            self.follow_timeline()

    def set_delivery(self, delivery: Delivery) -> None:
        """Sets the ticks of the user's unanswered messages. A chat opens with READ."""
        if self.timeline:
            self.timeline.scene.delivery = delivery
            self.redraw()

    def scroll_to_end(self) -> None:
        if self.timeline:
            self._jump_origins.clear()
            self.stop_wheel_scroll()
            self.timeline.load_at(None)
            self.follow_timeline()

    def jump_to(self, message_id: str) -> bool:
        """Centres the message and flashes it. Returns False if there is no such message."""
        message = self.timeline.scene.messages.by_id(message_id) if self.timeline else None
        if message:
            self._go_to(message, centred=True)
            self.flashed = message.key
            self.flash.restart()
        return message is not None

    def jump_to_date(self, day: date) -> None:
        """Scrolls to that day, or to the next that has messages, or else to the end."""
        if message := self.timeline.scene.messages.first_on(day) if self.timeline else None:
            self._go_to(message, centred=False)
        else:
            self.scroll_to_end()

    def copy(self) -> None:
        """Copies the selection, or else the message that the keyboard is on."""
        current = self._keyboard.current()
        if text := self.selected_text() or (describe.body(current.row.message) if current else ""):
            QGuiApplication.clipboard().setText(text)

    def view_media(self, message: Stored) -> None:
        """Opens a photo, GIF or film of this chat in the viewer."""
        from ui.window.messages.viewer import Viewer

        if self.timeline is None:
            return
        path = self.timeline.scene.file(message)
        if path and message.type == "video" and not is_playable(path):
            self._open_outside(message, path)
        else:
            self.player.stop()
            self._open_overlay(Viewer(self.timeline.scene, message, self))

    def _open_outside(self, message: Stored, path: Path) -> None:
        from ui.window.messages.saving import open_or_save

        open_or_save(self.theme, self, message, path)

    def viewportEvent(self, event: QEvent) -> bool:
        return (self._mouse is not None and self._mouse.handle(event)) or super().viewportEvent(event)

    def event(self, event: QEvent) -> bool:
        escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if escape and event.type() == QEvent.Type.ShortcutOverride and (self.selection or self.focused):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.key() == Qt.Key.Key_Escape:
            event.setAccepted(self.clear_selection())
        elif self._keyboard.handle(event):
            event.accept()
        elif event.text() and event.text().isprintable():
            self.typed.emit(event.text())
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            placed = self._keyboard.current() or next(reversed(self.visible), None)
            if placed is None:
                return
            row, target = placed.row, self._keyboard.chosen(placed)
            shown = row.box.translated(0, placed.top).toRect().intersected(self.viewport().rect())
            point = self.viewport().mapToGlobal(shown.center())
        elif self._mouse and (hit := self._mouse.hit(QPointF(event.pos()))):
            row, target, point = hit.row, hit.target, event.globalPos()
        else:
            return
        if isinstance(row.message, Fold):
            self.fold_clicked.emit(row.message.days)
            return
        if not self.selection.covers(row.message) and not self.selection.span_in(row.message):
            self.selection.clear()
            self.redraw()
        self.menu_link = target.value[1] if target and target.action is Action.LINK else None
        self.menu_requested.emit(row.message, point)

    def _open_overlay(self, overlay: Overlay) -> None:
        self._closing.connect(overlay.dismiss)
        overlay.open()

    def _count_unseen(self) -> None:
        if self.visible:
            self._unread.mark_seen(self.visible[-1].row.message.position)
        self.down_button.badge = len(self._unread.unseen)

    def _go_to(self, message: Stored, centred: bool) -> None:
        if self.timeline:
            self.stop_wheel_scroll()
            self.timeline.show(message, centred=centred)
            self.focused = (message.key, None) if self.focused else None
            self.follow_timeline()

    def _go_down(self) -> None:
        """Scrolls back to the reply whose quote led here, or else to the end."""
        timeline = self.timeline
        origin = timeline.scene.messages.by_id(self._jump_origins.pop()) if timeline and self._jump_origins else None
        if origin and self.visible and origin.position > self.visible[-1].row.message.position:
            self.jump_to(origin.id)
        else:
            self.scroll_to_end()

    def _redraw_sound(self) -> None:
        self.redraw_message(self.timeline.scene.playing_key if self.timeline else None)

    def _select_sound(self, message: Stored) -> None:
        if self.timeline and self.timeline.scene.playing_key != message.key:
            self.player.stop()
            self.timeline.scene.playing_key = message.key

    def _activate(self, message: Stored, target: Target, along: float) -> None:
        from ui.window.messages.link_prompt import LinkPrompt

        match target.action:
            case Action.LINK if opening.is_misleading(*target.value):
                self._open_overlay(LinkPrompt(self.theme, target.value[1], self))
            case Action.LINK:
                QDesktopServices.openUrl(target.value[1])
            case Action.REVEAL if self.timeline:
                self.timeline.scene.revealed.add(message.key)
                self.restyle()
            case Action.JUMP:
                self._jump_origins.append(message.id)
                self.jump_to(target.value)
            case Action.VIEW:
                self.view_media(message)
            case Action.REPLAY:
                self.animations.replay(message.key)
            case Action.PLAY if is_playable(target.value):
                self._select_sound(message)
                self.player.toggle(target.value)
            case Action.SEEK if is_playable(target.value):
                self._select_sound(message)
                self.player.play(target.value, along)
            case Action.OPEN | Action.PLAY | Action.SEEK:
                self._open_outside(message, target.value)
            case Action.REACT:
                self.reaction_toggled.emit(message, target.value)
            case Action.DATE:
                self.date_clicked.emit(target.value)
            case Action.FOLD:
                self.fold_clicked.emit(target.value)
            case Action.RETRY:
                self.retry_requested.emit()
        self.redraw()
