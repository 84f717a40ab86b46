"""Shows the attachments that are pictures: photos, films, GIFs, stickers and big emoji."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from agent.storage.messages import Stored
from ui.window.look import dates
from ui.window.look.drawing import box_around, fill_rounded, paint_covering
from ui.window.look.icons import paint_icon
from ui.window.look.palette import faded
from ui.window.messages import describe
from ui.window.messages.extras import get_number, get_str
from ui.window.messages.media.pictures import picture_size
from ui.window.messages.parts.part import Part
from ui.window.messages.scene import Action, Scene, Target
from ui.window.messages.text_line import TextLine, in_color, only_emoji, sized_font

_LONGEST_SIDE = {"image": 430, "video": 430, "gif": 320, "sticker": 224}
_ROUND = 240
_SHORTEST_SIDE = 100
_FILM = QColor("#1c252e")


def visual(scene: Scene, message: Stored, limit: float) -> Part | None:
    """Returns the part that shows the message's picture, or None if it has none."""
    if message.type == "text":
        emoji = only_emoji(message.text)
        formatted = any(key in message.extra for key in ("entities", "quote", "forwarded_from"))
        big = 0 < len(emoji) < 4 and not formatted
        return BigEmoji(scene, message, emoji, 64 if len(emoji) == 1 else 36) if big else None
    if message.type not in _LONGEST_SIDE:
        return None
    path, thumbnail = scene.file(message), scene.file(message, "thumbnail")
    if path or thumbnail:
        return (Sticker if message.type == "sticker" else Picture)(scene, message, limit, path, thumbnail)
    emoji = only_emoji(get_str(message.extra, "emoji"))
    return BigEmoji(scene, message, emoji[:1], 64) if emoji and message.type == "sticker" else None


class Visual(Part):
    """Serves as the base of parts that reach the bubble's edges. One that is `bare` has no bubble at all."""

    bare = False


class BigEmoji(Visual):
    bare = True

    def __init__(self, scene: Scene, message: Stored, emoji: list[str], pixels: int) -> None:
        super().__init__(scene, message)
        self.label = TextLine("".join(map(in_color, emoji)), sized_font(scene.theme.scaled(pixels)))
        self.width, self.height = self.label.width, self.label.height

    def paint(self, painter: QPainter) -> None:
        self.label.paint(painter, self.box.topLeft(), self.colors.text)

    def targets(self) -> list[Target]:
        tip = QCoreApplication.translate("Messages", "This sticker is not in the export, so its emoji stands in.")
        return [Target(self.box, Action.EXPLAIN, tip=tip)] if self.message.type == "sticker" else []


class Picture(Visual):
    def __init__(self, scene: Scene, message: Stored, limit: float, path: Path | None, thumbnail: Path | None) -> None:
        super().__init__(scene, message)
        self.path = path
        self.still = (path or thumbnail) if message.type == "image" else thumbnail
        if self.still is None and path and path.suffix.lower() in (".gif", ".webp", ".png", ".tgs"):
            self.still = path
        self.moving = path if message.type == "gif" else None
        self.bare = bool(message.extra.get("round"))
        self.shape = QPainterPath()  # the bubble's outline, which it sets
        side = min(limit, _ROUND if self.bare else _LONGEST_SIDE[message.type])
        size = QSizeF(side, side) if self.bare else self._natural_size()
        if max(size.width(), size.height()) > side or message.type == "sticker":
            size.scale(side, side, Qt.AspectRatioMode.KeepAspectRatio)
        narrowest = min(side, 2 * _SHORTEST_SIDE if message.text or message.type == "video" else _SHORTEST_SIDE)
        self.width, self.height = round(max(narrowest, size.width())), round(max(_SHORTEST_SIDE, size.height()))
        self.gap = 6

    def paint(self, painter: QPainter) -> None:
        shape = QPainterPath()
        if self.bare:
            shape.addEllipse(self.box)
        else:
            shape.addRect(self.box)
            shape = shape.intersected(self.shape)
        image = self.image(painter)
        if image:
            paint_covering(painter, shape, self.box, image)
        elif self.message.type == "image":
            painter.fillPath(shape, faded(self.colors.time, 0.25))
            if image is not None:
                self.paint_damage(painter, self.colors.time)
        else:
            painter.fillPath(shape, _FILM)
        if self.message.type != "image":
            self._paint_film_marks(painter)

    def targets(self) -> list[Target]:
        if self.path or self.message.type == "image":
            return [Target(self.box, Action.VIEW)]
        return [Target(self.box, Action.EXPLAIN, tip=QCoreApplication.translate("Messages", "Not in the export"))]

    def image(self, painter: QPainter) -> QImage | None:
        """Returns the image to paint: None while it loads, and a null image if it is damaged."""
        size = QSize(int(self.box.width()), int(self.height)) * painter.device().devicePixelRatioF()
        frame = self.scene.animations.frame(self.message.key, self.moving, size) if self.moving else None
        return frame or (self.scene.pictures.get(self.still, size) if self.still else None)

    def paint_damage(self, painter: QPainter, color: QColor) -> None:
        paint_icon(painter, "image-off", self.box.translated(0, -14), color, 28)
        text = QCoreApplication.translate("Messages", "Damaged file")
        label = TextLine(text, self.scene.font(), self.box.width() - 8)
        label.paint_centred(painter, self.box.translated(0, 14), color)

    def _natural_size(self) -> QSizeF:
        size = QSizeF(get_number(self.message.extra, "width"), get_number(self.message.extra, "height"))
        if size.isEmpty() and self.still:
            size = QSizeF(picture_size(self.still))
        if size.isEmpty():
            return QSizeF(1, 1) if self.message.type == "sticker" else QSizeF(280, 180)
        return size

    def _paint_film_marks(self, painter: QPainter) -> None:
        colors = self.scene.theme.colors
        seconds = get_number(self.message.extra, "duration")
        text = dates.duration(seconds) if seconds and self.message.type == "video" else describe.kind(self.message)
        if not self.path:
            text += " · " + QCoreApplication.translate("Messages", "Not in the export")
        label = TextLine(text, self.scene.font(12), self.box.width() - 26)
        pill = self.rect_at(6, self.height - label.height - 8 if self.bare else 6, label.width + 14, label.height + 2)
        fill_rounded(painter, pill, colors.media_pill)
        label.paint_centred(painter, pill, colors.on_accent)
        if self.path and self.message.key not in self.scene.animations.playing():
            button = box_around(self.box.center(), QSizeF(44, 44))
            fill_rounded(painter, button, faded(colors.media_pill, 0.45))
            paint_icon(painter, "play", button, colors.on_accent, 18, filled=True)


class Sticker(Picture):
    def __init__(self, scene: Scene, message: Stored, limit: float, path: Path | None, thumbnail: Path | None) -> None:
        super().__init__(scene, message, limit, path, thumbnail)
        self.bare = True
        film = path is not None and path.suffix.lower() == ".webm"
        # Qt plays WebM without its transparency, so the thumbnail looks better.
        self.moving = None if film and thumbnail else path
        self.still = thumbnail if film else path or thumbnail

    def paint(self, painter: QPainter) -> None:
        image = self.image(painter)
        if image is None and self.still:
            return
        if image:
            size = QSizeF(image.size()).scaled(self.box.size(), Qt.AspectRatioMode.KeepAspectRatio)
            painter.drawImage(box_around(self.box.center(), size), image)
        elif emoji := only_emoji(get_str(self.message.extra, "emoji")):
            TextLine(in_color(emoji[0]), sized_font(96)).paint_centred(painter, self.box, self.colors.text)
        else:
            fill_rounded(painter, self.box, self.scene.theme.colors.pill, 16)
            if image is not None:
                self.paint_damage(painter, self.scene.theme.colors.on_accent)

    def targets(self) -> list[Target]:
        return [Target(self.box, Action.REPLAY)] if self.moving else []
