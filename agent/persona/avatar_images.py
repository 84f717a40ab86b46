"""Draws the avatar without Qt, for exported pages and character cards. It loads Pillow, so import it late."""

import unicodedata

from PIL import Image, ImageDraw, ImageFont, ImageOps

from agent.persona.avatar import (
    EMOTION_TINTS,
    FIGURE,
    GAP_RADIUS,
    NON_JOINER,
    PICTURE_RADIUS,
    disc_colours,
    initials,
    ring_outline,
    rings_of,
)
from agent.persona.look import Look
from agent.persona.persona import Persona
from assets import FOLDER
from ingest.common import vault
from ingest.common.pictures import open_picture
from ingest.common.resources import reading

_SIDE = 800  # drawn large and then shrunk, which smooths the edges
_UNIT = _SIDE / 100
_FONTS = ("OpenSans-SemiBold.ttf", "Vazirmatn-SemiBold.ttf", "WenQuanYiMicroHei.ttc")
_SIGNS = {"joy": "😊", "sadness": "😢", "anger": "😠", "fear": "😨", "surprise": "😮", "disgust": "🤢"}
_SIGN_PIXELS = 109  # the one size that the emoji font has


def round_avatar(persona: Persona, side: int) -> Image.Image:
    """Returns their picture, or else their initials, ringed by the present emotion. Only the window draws faces."""
    look, rings = persona.look, rings_of(persona.mood)
    image = Image.new("RGBA", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(image)
    for emotion, strength in rings.items():
        pen.polygon([(x * _UNIT, y * _UNIT) for x, y in ring_outline(emotion, strength)], EMOTION_TINTS[emotion])
        pen.circle((_SIDE / 2, _SIDE / 2), GAP_RADIUS * _UNIT, "white")
    inner = round(2 * PICTURE_RADIUS * _UNIT) if rings else _SIDE
    picture = _picture(persona) or _disc(look, initials(persona.store.name))
    mask = Image.new("L", (inner, inner))
    ImageDraw.Draw(mask).ellipse((0, 0, inner - 1, inner - 1), 255)
    image.paste(ImageOps.fit(picture, mask.size, centering=(0.5, 0.25)), ((_SIDE - inner) // 2,) * 2, mask)
    for emotion in rings:
        sign = _sign(emotion).resize((_SIDE // 3,) * 2)
        image.alpha_composite(sign, (_SIDE - sign.width,) * 2)
    return image.resize((side, side), Image.Resampling.LANCZOS)


def card_image(persona: Persona) -> Image.Image:
    """Returns a card's picture. A photo stays bare: it may come back with the card, and would keep that day's mood."""
    if picture := _picture(persona):
        return picture
    card = Image.new("RGBA", (400, 600), "#222c38")
    card.alpha_composite(round_avatar(persona, 340), (30, 130))
    return card.convert("RGB")


def _picture(persona: Persona) -> Image.Image | None:
    """Returns their picture upright and without its metadata, or None."""
    look = persona.look
    for name in filter(None, (dict(look.pictures).get("neutral"), look.photo)):
        try:
            with vault.open_read(persona.store.folder / name) as file, open_picture(file) as picture:
                upright = ImageOps.exif_transpose(picture).convert("RGBA")
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            continue
        upright.thumbnail((1024, 1024))
        upright.info.clear()
        return upright
    return None


def _disc(look: Look, text: str) -> Image.Image:
    square = ImageOps.colorize(Image.linear_gradient("L").resize((_SIDE, _SIDE)), *disc_colours(look))
    pen = ImageDraw.Draw(square)
    wanted = list(filter(None, text.split(NON_JOINER)))
    letters = [(letter, font) for letter in wanted if (font := _font_with(letter))]
    if not letters or len(letters) < len(wanted):
        for x, y, across, down in FIGURE:
            pen.ellipse([at * _UNIT for at in (x - across, y - down, x + across, y + down)], "white")
        return square
    # Letter by letter, since each may need its own font, and not every Pillow lays out Persian.
    if unicodedata.bidirectional(text[0]) in ("R", "AL"):
        letters.reverse()
    left = (_SIDE - sum(font.getlength(letter) for letter, font in letters)) / 2
    boxes = [font.getbbox(letter, anchor="ls") for letter, font in letters]
    baseline = (_SIDE - min(box[1] for box in boxes) - max(box[3] for box in boxes)) / 2
    for letter, font in letters:
        pen.text((left, baseline), letter, "white", font, anchor="ls")
        left += font.getlength(letter)
    return square


def _font_with(letter: str) -> ImageFont.FreeTypeFont | None:
    """Returns the first bundled font that has the letter, or None."""
    for file in _FONTS:
        font = _font(file, round(40 * _UNIT))
        if bytes(font.getmask(letter)) != bytes(font.getmask("\U0010ffff")):
            return font
    return None


def _sign(emotion: str) -> Image.Image:
    sign = Image.new("RGBA", (128, 128))
    font = _font("NotoColorEmoji.ttf", _SIGN_PIXELS)
    ImageDraw.Draw(sign).text((64, 64), _SIGNS[emotion], font=font, anchor="mm", embedded_color=True)
    return sign


def _font(file: str, pixels: int) -> ImageFont.FreeTypeFont:
    with reading(path := FOLDER / "fonts" / file):
        return ImageFont.truetype(path, pixels)
