"""Paints a round avatar: the drawn face, a photo with a small face on it, or the picture for the emotion."""

import math
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPixmap, QPixmapCache

from agent.persona.expression import Expression, express, shown_emotion
from agent.persona.look import Look
from agent.persona.mood import NEUTRAL, Mood
from ui.window.avatar.accents import Accents
from ui.window.avatar.features import both, paint_brows, paint_eyes, paint_mouth, paint_nose
from ui.window.avatar.inks import inks_for, mix
from ui.window.avatar.parts import OVER, UNDER, draw, head_of, outline, paint_layers, shapes_for
from ui.window.avatar.photos import square_picture, stamp

_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_BODY = ("hood", "neck", "clothes")
_SMALL = 64  # up to this size the view moves closer, since the expression matters more than the hair


def paint_avatar(
    painter: QPainter, rect: QRect | QRectF, look: Look, expression: Expression, folder: Path | None = None
) -> None:
    """Fills the circle within `rect`. The look's pictures lie in `folder`; without them the drawn face shows."""
    area = QRectF(rect)
    size = min(area.width(), area.height())
    if size >= 1:
        image = _render(look, expression, size, painter.device().devicePixelRatioF(), folder)
        painter.drawImage(area.center() - QPointF(size / 2, size / 2), image)


def avatar_pixmap(
    look: Look,
    mood: Mood,
    size: int,
    ratio: float = 1.0,
    folder: Path | None = None,
    personality: Mapping[str, float] | None = None,
) -> QPixmap:
    """A cached still of a mood, cheap enough to ask for in every paint. `ratio` is the device pixel ratio."""
    return face_pixmap(look, express(mood.intensities, personality), size, ratio, folder)


def known_avatar(
    look: Look, mood: Mood, size: int, ratio: float, folder: Path | None, personality: Mapping[str, float] | None
) -> QPixmap | None:
    """What `avatar_pixmap` gives, if that is drawn already."""
    key, pixmap = _key(look, express(mood.intensities, personality), size, ratio, folder), QPixmap()
    return pixmap if QPixmapCache.find(key, pixmap) else None


def face_pixmap(look: Look, expression: Expression, size: int, ratio: float, folder: Path | None) -> QPixmap:
    key, pixmap = _key(look, expression, size, ratio, folder), QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap.fromImage(_render(look, expression, size, ratio, folder))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _key(look: Look, expression: Expression, size: int, ratio: float, folder: Path | None) -> str:
    stamps = [stamp(_place(folder, name)) for name in sorted(look.files)]
    return f"avatar {look} {list(expression.values())} {size} {ratio} {folder} {stamps}"


def _render(look: Look, face: Expression, size: float, ratio: float, folder: Path | None) -> QImage:
    pixels = max(1, math.ceil(size * ratio))
    square, needs_badge = _picture(look, shown_emotion(face), folder)
    if square is None:
        square, needs_badge = _canvas(pixels), False
        with QPainter(square) as painter:
            painter.setRenderHints(_SMOOTH)
            painter.scale(pixels / 100, pixels / 100)
            _portrait(painter, look, face, close=size <= _SMALL)
    else:
        square = square.scaled(pixels, pixels, mode=Qt.TransformationMode.SmoothTransformation)

    image = _canvas(pixels)
    with QPainter(image) as painter:
        painter.setRenderHints(_SMOOTH)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(square))  # a clip path would leave a jagged rim
        painter.drawEllipse(image.rect())
        if needs_badge:
            painter.scale(pixels / 100, pixels / 100)
            _badge(painter, face, radius=22 if size <= _SMALL else 16)
    image.setDevicePixelRatio(ratio)
    return image


def _picture(look: Look, emotion: str, folder: Path | None) -> tuple[QImage | None, bool]:
    """The picture to show, and whether it needs a small face to tell the emotion."""
    pictures = dict(look.pictures)
    choices = ((pictures.get(emotion), False), (pictures.get(NEUTRAL), True), (look.photo, True))
    for name, needs_badge in choices:
        if name and (image := square_picture(_place(folder, name))) is not None:
            return image, needs_badge
    return None, False


def _portrait(painter: QPainter, look: Look, face: Expression, close: bool) -> None:
    inks, shapes, accents = inks_for(look), shapes_for(look), Accents.of(face)
    sky = QLinearGradient(0, 0, 0, 100)
    sky.setColorAt(0, mix(inks["background"], "white", 0.35))
    sky.setColorAt(1, inks["background"].darker(104))
    painter.fillRect(QRectF(0, 0, 100, 100), sky)
    zoom = 1.13 if close else 0.97
    painter.translate(50, 50.5 if close else 52.5)
    painter.scale(zoom, zoom)
    painter.translate(-50, -52)

    # The head tilts and nods on a still body.
    still = painter.transform()
    painter.translate(50, 78)
    painter.rotate(4 * accents.blush - 4 * accents.tear - 5 * accents.queasy)
    painter.translate(-50, -78 + 1.2 * both(face, "eyeLookDown"))
    moved = painter.transform()
    for layer in UNDER:
        painter.setTransform(still if layer in _BODY else moved)
        paint_layers(painter, shapes, (layer,), inks)
        if layer == "skin":
            accents.paint_skin(painter, head_of(shapes), inks["skin"])
    paint_eyes(painter, face, look, inks)
    paint_nose(painter, face, inks)
    paint_mouth(painter, face, inks, bold=close)
    paint_layers(painter, shapes, OVER, inks)
    paint_brows(painter, face, look, inks)
    accents.paint_drops(painter)
    accents.paint_marks(painter)
    painter.setTransform(still)
    painter.translate(0, -4 if close else 0)
    accents.paint_phone(painter, inks["skin"])


def _badge(painter: QPainter, face: Expression, radius: float) -> None:
    look = Look(eyes="dark", hair_colour="dark brown")
    inks, accents = inks_for(look) | {"skin": QColor("#ffd45c")}, Accents.of(face)
    painter.translate(100 - radius, 100 - radius)
    painter.scale(radius / 32, radius / 32)
    painter.translate(-50, -57)
    head = outline("O 50 57 29.5 29.5")
    draw(painter, outline("O 50 57 32 32"), inks["white"])
    draw(painter, head, inks["skin"])
    accents.paint_skin(painter, head, inks["skin"])
    paint_eyes(painter, face, look, inks)
    paint_mouth(painter, face, inks, bold=True)
    paint_brows(painter, face, look, inks)
    accents.paint_drops(painter)


def _canvas(pixels: int) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _place(folder: Path | None, name: str) -> Path:
    return folder / name if folder else Path(name)
