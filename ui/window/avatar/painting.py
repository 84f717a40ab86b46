"""Paints a round avatar: a photo or initials with the emotion around them, the drawn face, or the emotion's picture."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPixmap,
    QPixmapCache,
    QPolygonF,
    QTransform,
)

from agent.persona.avatar import (
    EMOTION_TINTS,
    GAP_RADIUS,
    PICTURE_RADIUS,
    Expression,
    Rings,
    express,
    ring_opacity,
    ring_outline,
    rings_of,
)
from agent.persona.look import Look
from agent.persona.mood import NEUTRAL, Mood
from ui.window.avatar.accents import Accents
from ui.window.avatar.features import mean_of_sides, paint_brows, paint_eyes, paint_mouth, paint_nose
from ui.window.avatar.parts import OVER, UNDER, colours_for, draw, head_of, mix, outline, shapes_for
from ui.window.avatar.photos import file_version, square_picture
from ui.window.look.drawing import fill_ellipse, smooth_painter, transparent_image
from ui.window.look.initials import paint_disc

_BODY = ("hood", "neck", "clothes")
_CALM = "#93a1b0"
_SMALL = 64  # up to this size the view moves closer, since the expression matters more than the hair


def paint_avatar(
    painter: QPainter, rect: QRect | QRectF, look: Look, face: Expression, rings: Rings, folder: Path | None = None
) -> None:
    """Fills the circle within `rect`. The look's pictures lie in `folder`; without them the face or initials show."""
    area = QRectF(rect)
    size = min(area.width(), area.height())
    if size >= 1:
        image = _render(look, face, rings, size, painter.device().devicePixelRatioF(), folder)
        painter.drawImage(area.center() - QPointF(size / 2, size / 2), image)


def avatar_pixmap(
    look: Look,
    mood: Mood,
    size: int,
    ratio: float = 1.0,
    folder: Path | None = None,
    personality: Mapping[str, float] | None = None,
) -> QPixmap:
    """Returns a cached still of a mood, cheap enough for every paint. `ratio` is the device pixel ratio."""
    return face_pixmap(look, express(mood.intensities, personality), rings_of(mood), size, ratio, folder)


def cached_avatar(
    look: Look, mood: Mood, size: int, ratio: float, folder: Path | None, personality: Mapping[str, float] | None
) -> QPixmap | None:
    """Returns what `avatar_pixmap` would, but only if it is drawn already."""
    key, pixmap = _key(look, express(mood.intensities, personality), rings_of(mood), size, ratio, folder), QPixmap()
    return pixmap if QPixmapCache.find(key, pixmap) else None


def face_pixmap(look: Look, face: Expression, rings: Rings, size: int, ratio: float, folder: Path | None) -> QPixmap:
    which = look, face, rings, size, ratio, folder
    return _cached(_key(*which), partial(_render, *which))


def emotion_pixmap(look: Look, emotion: str, size: int, ratio: float) -> QPixmap:
    """Returns what stands for an emotion in a chart: their drawn face with it, or else its sign alone."""
    if look.drawn:
        return avatar_pixmap(replace(look, photo="", pictures=()), Mood().updated({emotion: 0.8}), size, ratio)
    return _cached(f"sign {emotion} {size} {ratio}", partial(_render_sign, emotion, size, ratio))


def _cached(key: str, render: Callable[[], QImage]) -> QPixmap:
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap.fromImage(render())
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _key(look: Look, face: Expression, rings: Rings, size: int, ratio: float, folder: Path | None) -> str:
    versions = [file_version(_path_of(folder, name)) for name in sorted(look.files)]
    # A mood settles a little all the time, which changes nothing where no face is drawn.
    weights = list(face.values()) if look.drawn else ""
    return f"avatar {look} {weights} {rings} {size} {ratio} {folder} {versions}"


def _render(look: Look, face: Expression, rings: Rings, size: float, ratio: float, folder: Path | None) -> QImage:
    pixels = max(1, math.ceil(size * ratio))
    square, shows_emotion = _picture(look, max(rings, key=lambda name: rings[name], default=NEUTRAL), folder)
    if shows_emotion or (square is None and look.drawn):
        rings = {}
    # The picture draws back to make room for the ring.
    radius = 50 - (50 - PICTURE_RADIUS) * ring_opacity(sum(rings.values()))
    margin = round(pixels * (50 - radius) / 100)
    inner = max(1, pixels - 2 * margin)
    if square is None:
        square = transparent_image(inner)
        with _unit_painter(square) as painter:
            if look.drawn:
                _portrait(painter, look, face, close=size <= _SMALL)
            else:
                paint_disc(painter, look)
    else:
        square = square.scaled(inner, inner, mode=Qt.TransformationMode.SmoothTransformation)

    image = transparent_image(pixels)
    with _unit_painter(image) as painter:
        _paint_rings(painter, rings)
        unit, sign_radius = painter.transform(), 20 if size <= _SMALL else 16
        painter.setTransform(QTransform.fromTranslate(margin, margin))
        fill_ellipse(painter, square.rect(), QBrush(square))  # a clip path would leave a jagged rim
        for emotion, strength in rings.items():
            painter.setTransform(unit)
            painter.translate(100 - sign_radius, 100 - sign_radius)
            _paint_sign(painter, emotion, sign_radius * ring_opacity(strength))
    image.setDevicePixelRatio(ratio)
    return image


def _render_sign(emotion: str, size: int, ratio: float) -> QImage:
    image = transparent_image(math.ceil(size * ratio))
    with _unit_painter(image) as painter:
        painter.translate(50, 50)
        _paint_sign(painter, emotion, 50)
    image.setDevicePixelRatio(ratio)
    return image


def _picture(look: Look, emotion: str, folder: Path | None) -> tuple[QImage | None, bool]:
    """Returns the picture to show, and whether it shows the emotion by itself."""
    pictures = dict(look.pictures)
    for name, shows_emotion in ((pictures.get(emotion), True), (pictures.get(NEUTRAL), False), (look.photo, False)):
        if name and (image := square_picture(_path_of(folder, name))) is not None:
            return image, shows_emotion
    return None, False


def _portrait(painter: QPainter, look: Look, face: Expression, close: bool) -> None:
    colours, shapes, accents = colours_for(look), shapes_for(look), Accents(face)
    sky = QLinearGradient(0, 0, 0, 100)
    sky.setColorAt(0, mix(colours["background"], "white", 0.35))
    sky.setColorAt(1, colours["background"].darker(104))
    painter.fillRect(QRectF(0, 0, 100, 100), sky)
    zoom = 1.13 if close else 0.97
    painter.translate(50, 50.5 if close else 52.5)
    painter.scale(zoom, zoom)
    painter.translate(-50, -52)

    # The head tilts and nods on a still body.
    still = painter.transform()
    painter.translate(50, 78)
    painter.rotate(4 * accents.blush - 4 * accents.tear - 5 * accents.queasy)
    painter.translate(-50, -78 + 1.2 * mean_of_sides(face, "eyeLookDown"))
    moved = painter.transform()

    def paint_layer(layer: str) -> None:
        for shape in shapes:
            if shape.layer == layer:
                draw(painter, shape.path, colours[shape.ink], shape.width)

    for layer in UNDER:
        painter.setTransform(still if layer in _BODY else moved)
        paint_layer(layer)
        if layer == "skin":
            accents.paint_skin(painter, head_of(shapes), colours["skin"])
    paint_eyes(painter, face, look, colours)
    paint_nose(painter, face, colours)
    paint_mouth(painter, face, colours, bold=close)
    for layer in OVER:
        paint_layer(layer)
    paint_brows(painter, face, look, colours)
    accents.paint_drops(painter)
    accents.paint_marks(painter)
    painter.setTransform(still)
    painter.translate(0, -4 if close else 0)
    accents.paint_phone(painter, colours["skin"])


def _paint_rings(painter: QPainter, rings: Rings) -> None:
    """Paints each emotion's ring on a square of 100 by 100. The picture then covers their middle."""
    for emotion, strength in rings.items():
        tint, ring = QColor(EMOTION_TINTS[emotion]), QPainterPath()
        ring.addPolygon(QPolygonF([QPointF(x, y) for x, y in ring_outline(emotion, strength)]))
        ring.closeSubpath()
        painter.setOpacity(ring_opacity(strength))
        draw(painter, ring, tint)
        # The edge and the gap keep it plain on a ground of its own colour, such as the selected row.
        draw(painter, ring, tint.darker(160), 1.6)
        draw(painter, outline(f"O 50 50 {GAP_RADIUS} {GAP_RADIUS}"), QColor("white"))
    painter.setOpacity(1)


def _paint_sign(painter: QPainter, emotion: str, radius: float) -> None:
    """Paints an emoticon around the origin, in the emotion's colour. It has no skin or hair, so it portrays nobody."""
    look, face = Look(eyes="dark", hair_colour="dark brown"), express({emotion: 1.0})
    colours = colours_for(look) | {"skin": mix(QColor(EMOTION_TINTS.get(emotion, _CALM)), "white", 0.3)}
    painter.scale(radius / 32, radius / 32)
    painter.translate(-50, -57)
    draw(painter, outline("O 50 57 32 32"), colours["white"])
    draw(painter, outline("O 50 57 29.5 29.5"), colours["skin"])
    paint_eyes(painter, face, look, colours)
    paint_mouth(painter, face, colours, bold=True)
    paint_brows(painter, face, look, colours)
    Accents(face).paint_drops(painter)


def _unit_painter(image: QImage) -> QPainter:
    """Returns a painter to which the image is a square of 100 by 100."""
    painter = smooth_painter(image, images=True)
    painter.scale(image.width() / 100, image.width() / 100)
    return painter


def _path_of(folder: Path | None, name: str) -> Path:
    return folder / name if folder else Path(name)
