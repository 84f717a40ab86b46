"""Shows files, sound, calls, contacts, places and missing media as a round button and two lines."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale, QRectF, QUrl
from PySide6.QtGui import QColor, QPainter

from agent.storage.messages import Stored
from ingest.common import vault
from ui.window.look import dates
from ui.window.look.drawing import fill_rounded
from ui.window.look.icons import paint_icon
from ui.window.look.palette import faded
from ui.window.messages import describe, opening
from ui.window.messages.extras import get_number, get_str
from ui.window.messages.media.waveforms import resampled
from ui.window.messages.parts.part import Part
from ui.window.messages.scene import Action, Scene, Target
from ui.window.messages.text_line import TextLine

_ICONS = {"image": "image", "video": "video", "gif": "video", "sticker": "sticker", "voice": "voice", "music": "music"}


def card(scene: Scene, message: Stored, limit: float) -> Part:
    """Returns the part for an attachment that has no picture to show."""
    extra = message.extra
    title = get_str(extra, "title") or describe.kind(message)
    if message.type == "call":
        missed = get_str(extra, "action") in ("missed", "busy")
        part = Card(scene, message, limit, "call-missed" if missed else "call", title, _length(message))
        part.fill = scene.theme.colors.danger if missed else part.fill
        return part
    if message.type == "contact":
        # The marks keep a number's groups in order in a right-to-left window.
        return Card(scene, message, limit, "person", title, f"\u202a{get_str(extra, 'phone')}\u202c")
    if message.type == "location":
        return _place(scene, message, limit, title)
    if message.type in ("file", "music"):
        # A direction override can make "gpj.exe" read as a picture.
        title = get_str(extra, "title") or "".join(filter(str.isprintable, get_str(extra, "file"))) or title
    path = scene.file(message)
    if path is None:
        absent = QCoreApplication.translate("Messages", "Not in the export")
        detail = _joined(get_str(extra, "performer"), _length(message), absent)
        part = Card(scene, message, limit, _ICONS.get(message.type, "file"), title, detail)
        part.fill, part.ink = faded(part.fill, 0.16), part.colors.reply_name
        tip = QCoreApplication.translate("Messages", "Export the chat again with media switched on, then import it.")
        part.action = (Action.EXPLAIN, None, tip)
        return part
    if message.type == "voice":
        return Voice(scene, message, limit, path)
    if message.type == "music":
        return Sound(scene, message, limit, path, title, _joined(get_str(extra, "performer"), _length(message)))
    size = QLocale().formattedDataSize(int(get_number(extra, "size")), 1, QLocale.DataSizeFormat.DataSizeSIFormat)
    part = Card(scene, message, limit, "file", title, size if get_number(extra, "size") else describe.kind(message))
    warning = QCoreApplication.translate("Messages", "This file could be a program, so a click only shows its folder.")
    part.action = (Action.OPEN, path, "" if vault.root_of(path) or opening.is_harmless(path) else warning)
    return part


class Card(Part):
    def __init__(self, scene: Scene, message: Stored, limit: float, icon: str, title: str, detail: str) -> None:
        super().__init__(scene, message)
        self.icon = icon
        self.fill: QColor = self.colors.circle
        self.ink: QColor = scene.theme.colors.on_accent
        self.height, self.gap = scene.theme.scaled(44), 6
        self.indent = self.height + 11
        self.room = min(limit, scene.theme.scaled(330)) - self.indent
        self.title = TextLine(title, scene.font(bold=True), self.room, keep_end=message.type == "file")
        self.detail = TextLine(detail, scene.font(), self.room)
        self.width = self.indent + max(self.title.width, self.detail.width)
        self.last_line_width = self.indent + self.detail.width
        self.action: tuple[Action, object, str] | None = None

    def paint(self, painter: QPainter) -> None:
        button = self.rect_at(0, 0, self.height, self.height)
        fill_rounded(painter, button, self.fill)
        solid = self.icon in ("play", "pause")
        paint_icon(painter, self.icon, button, self.ink, self.scene.theme.scaled(18 if solid else 21), filled=solid)
        middle = self.height / 2
        self.paint_line(painter, self.title, self.indent, middle - self.title.height - 1, self.colors.text)
        self.paint_line(painter, self.detail, self.indent, middle + 1, self.colors.time)

    def targets(self) -> list[Target]:
        return [Target(self.rect_at(0, 0, self.width, self.height), *self.action)] if self.action else []


class Sound(Card):
    def __init__(self, scene: Scene, message: Stored, limit: float, path: Path, title: str, detail: str) -> None:
        super().__init__(scene, message, limit, "play", title, detail)
        self.path = path
        self._resting = detail
        self.action = (Action.PLAY, path, "")
        # Room for the longest thing that the second line may come to say.
        self.last_line_width = self.indent + min(self.room, max(self.detail.width, scene.theme.scaled(100)))
        self.width = max(self.width, self.last_line_width)

    def paint(self, painter: QPainter) -> None:
        self.follow_player()
        super().paint(painter)

    def in_player(self) -> bool:
        return self.scene.playing_key == self.message.key and self.scene.player.path == self.path

    def follow_player(self) -> None:
        player = self.scene.player
        current = self.in_player()
        self.icon, detail = "pause" if current and player.playing else "play", self._resting
        if self.path in player.damaged:
            self.icon, detail = "alert", QCoreApplication.translate("Messages", "Damaged file")
        elif current:
            detail = f"{dates.duration(player.seconds)} / {dates.duration(player.length)}"
        self.detail = TextLine(detail, self.scene.font(), self.room)


class Voice(Sound):
    def __init__(self, scene: Scene, message: Stored, limit: float, path: Path) -> None:
        super().__init__(scene, message, limit, path, "", _length(message))
        self._bars = max(1, int(min(self.room, scene.theme.scaled(200)) // 3))
        self.width = self.indent + self._bars * 3

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        wave = self._wave()
        played = self.scene.player.progress * self._bars if self.in_player() else 0
        for index, level in enumerate(resampled(self.scene.waveforms.get(self.path), self._bars)):
            height = round(3 + level * (wave.height() - 3))
            color = self.colors.wave_played if index < played else self.colors.wave_rest
            painter.fillRect(QRectF(wave.left() + 3 * index, wave.bottom() - height, 2, height), color)

    def targets(self) -> list[Target]:
        return [Target(self._wave(), Action.SEEK, self.path), *super().targets()]

    def _wave(self) -> QRectF:
        return self.rect_at(self.indent, 3, self._bars * 3, self.scene.theme.scaled(17))


def _place(scene: Scene, message: Stored, limit: float, title: str) -> Card:
    latitude, longitude = get_number(message.extra, "latitude"), get_number(message.extra, "longitude")
    known = bool(latitude or longitude)
    detail = get_str(message.extra, "address") or (f"{latitude:.5f}, {longitude:.5f}" if known else "")
    part = Card(scene, message, limit, "location", title, detail)
    if known:
        url = QUrl(f"https://www.openstreetmap.org/?mlat={latitude:.6f}&mlon={longitude:.6f}&zoom=16")
        tip = QCoreApplication.translate("Messages", "Show on a map in the browser")
        part.action = (Action.LINK, (title, url), tip)
    return part


def _length(message: Stored) -> str:
    seconds = get_number(message.extra, "duration")
    return dates.duration(seconds) if seconds else ""


def _joined(*details: str) -> str:
    return " · ".join(filter(None, details))
