"""Computes the avatar's face, emotion ring, initials and colours, for the window, exports and games to share."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from agent.persona.look import Look
from agent.persona.mood import EMOTIONS, NEUTRAL, STANDS_OUT, Mood
from assets import FOLDER
from ingest.common.resources import table_in

Expression = dict[str, float]  # every name in BLENDSHAPES, from 0 to 1

_PLAIN = 0.65  # how much of its pose an emotion has as soon as it stands out
_CONTENT = 0.15  # the joy at which a temperament has all of its smile

FACTORS = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")

_PAIRED = (
    *("browDown", "browOuterUp", "eyeBlink", "eyeWide", "eyeSquint", "eyeLookDown", "cheekSquint", "noseSneer"),
    *("mouthSmile", "mouthFrown", "mouthStretch", "mouthUpperUp", "mouthLowerDown"),
)
_SINGLE = ("browInnerUp", "jawOpen", "mouthFunnel", "tongueOut")
BLENDSHAPES = (*(name + side for name in _PAIRED for side in ("Left", "Right")), *_SINGLE)

# The ring around a photo or initials. Its shape tells the emotion too, for those who mix up colours.
Rings = dict[str, float]  # how strongly each ring shows; two only while one fades into the other

# Radii on a square of 100 by 100: the picture, the gap around it, and the ring's furthest reach.
PICTURE_RADIUS, GAP_RADIUS, _OUTER_RADIUS = 37.0, 39.5, 49.2
_RING_POINTS = 360
EMOTION_TINTS = dict(zip(EMOTIONS, ("#f2b01e", "#4f9be8", "#ec5f57", "#a07be6", "#2fbfc4", "#74b842"), strict=True))

# The ring's width from 0 to 1, by the share of a turn from the top.
_RING_SHAPES: dict[str, Callable[[float], float]] = {
    "joy": lambda turn: 0.45 + 0.55 * abs(math.cos(turn * 12 * math.pi)),
    "sadness": lambda turn: 1 - 0.65 * _waves(turn, 1),
    # An even pattern would look like a prize rosette, so only joy has one.
    "anger": lambda turn: 0.4 + 0.6 * _teeth(turn, 17) * _waves(turn, 1) ** 0.7 * (0.7 + 0.3 * _waves(turn, 7)),
    "fear": lambda turn: 0.4 + 0.25 * _waves(turn, 31) + 0.25 * _waves(turn + 0.2, 19),
    "surprise": lambda turn: 1.0 if _teeth(turn, 14) > 0.6 and _waves(turn, 1) > 0.75 else 0.4,
    "disgust": lambda turn: 0.35 + 0.45 * _waves(turn, 7) + 0.2 * _waves(turn + 0.1, 3),
}

# Keeps two Persian initials from forming a word.
NON_JOINER = "\u200c"
# A head and shoulders with no face, for a name without letters: ellipses as x, y and two radii, out of 100.
FIGURE = ((50, 36, 15, 15), (50, 68, 25, 13))

_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_EMOJI_FORM = re.compile(".[\ufe0f\u20e3]+")  # a letter or a digit that is written as an emoji
_BLANKS = "\u115f\u1160"  # Unicode counts these as letters, and people use them for an empty name
_LONGEST_NAME = 200


def express(intensities: Mapping[str, float], personality: Mapping[str, float] | None = None) -> Expression:
    """Returns the face for six intensities. The five factors (0 to 1, or 0.5 if missing) shape it at rest."""
    levels = {name: _clamp(intensities.get(name, 0.0)) for name in EMOTIONS}
    strongest = max(levels.values())
    shown = shown_strength(strongest)
    # An even mix of opposite poses reads as nothing, so the strongest feeling leads and the others tint it.
    shares = {name: (level / strongest) ** 4 if strongest else 0.0 for name, level in levels.items()}
    total = sum(shares.values()) or 1.0

    face = dict.fromkeys(BLENDSHAPES, 0.0)
    # A temperament smiles only as far as there is joy, and no other feeling outweighs it.
    cheer = min(1.0, levels["joy"] / _CONTENT) * shares["joy"]
    _add(face, _resting(personality or {}, cheer), 1.0 - shown)
    for name, share in shares.items():
        _add(face, _poses()[name], shown * share / total)
    return {name: round(_clamp(weight), 3) for name, weight in face.items()}


def blend(start: Mapping[str, float], end: Mapping[str, float], progress: float) -> Expression:
    return {name: start[name] + (end[name] - start[name]) * progress for name in BLENDSHAPES}


def looking_down(face: Expression) -> Expression:
    """Returns the same face with its eyes on a phone."""
    return _raised(face, "eyeLookDown", 1.0)


def blinking(face: Expression, closed: float) -> Expression:
    return _raised(face, "eyeBlink", closed)


def rings_of(mood: Mood) -> Rings:
    """Returns the ring of the leading emotion, or none while no emotion stands out."""
    return {} if mood.emotion == NEUTRAL else {mood.emotion: round(shown_strength(mood.intensities[mood.emotion]), 2)}


def blend_rings(start: Rings, end: Rings, progress: float) -> Rings:
    return {name: start.get(name, 0.0) * (1 - progress) + end.get(name, 0.0) * progress for name in start | end}


def ring_opacity(strength: float) -> float:
    """Returns a ring's opacity, which is below 1 only while it fades in or out."""
    return min(1.0, strength / _PLAIN)


@lru_cache(maxsize=32)
def ring_outline(emotion: str, strength: float) -> tuple[tuple[float, float], ...]:
    """Returns the ring's outer edge. A stronger feeling makes it wider."""
    width = (_OUTER_RADIUS - GAP_RADIUS) * (0.4 + 0.6 * strength)
    turns = (step / _RING_POINTS for step in range(_RING_POINTS))
    polar = ((GAP_RADIUS + width * _RING_SHAPES[emotion](turn), turn * math.tau) for turn in turns)
    return tuple((50 + radius * math.sin(angle), 50 - radius * math.cos(angle)) for radius, angle in polar)


def shown_strength(level: float) -> float:
    """Returns how much of its pose an emotion shows: a hint at first, and plainly once it stands out."""
    if level < STANDS_OUT:
        return 0.2 * level / STANDS_OUT
    return min(1.0, _PLAIN + (1 - _PLAIN) * (level - STANDS_OUT) / 0.45)


def initials(name: str) -> str:
    """Returns the first and last word's initials. An emoji gives none, since it would show a feeling of its own."""
    name = name[:_LONGEST_NAME]
    letters = _first_letters(_ASIDE.sub(" ", name)) or _first_letters(name)
    # One Chinese, Japanese or Korean character fills the disc, and two would read as another name.
    if any(unicodedata.east_asian_width(letter) == "W" for letter in letters[:1] + letters[-1:]):
        return letters[0]
    return NON_JOINER.join(letters[:1] + letters[1:][-1:])


@cache
def swatches() -> dict[str, dict[str, str]]:
    """Returns the colour of each value, for the disc and for each feature that is a colour."""
    return table_in(FOLDER / "avatar" / "colours.toml")


def disc_colours(look: Look) -> tuple[str, str]:
    """Returns the top and the bottom colour of the disc behind initials."""
    bottom = swatches()["disc"][look.background]
    return "#" + bytes(part + (255 - part) // 5 for part in bytes.fromhex(bottom[1:])).hex(), bottom


@cache
def _poses() -> dict[str, dict[str, float]]:
    return table_in(FOLDER / "avatar" / "poses.toml")


def _resting(personality: Mapping[str, float], cheer: float) -> dict[str, float]:
    curious, orderly, outgoing, warm, anxious = (2 * _clamp(personality.get(name, 0.5)) - 1 for name in FACTORS)
    smile = max(0.0, 0.24 + 0.1 * outgoing + 0.1 * warm - 0.06 * anxious)
    return {
        "mouthSmileLeft": cheer * (smile + 0.12 * max(0.0, -orderly)),
        "mouthSmileRight": cheer * smile,
        "cheekSquint": cheer * 0.2 * max(0.0, warm),
        "browOuterUp": 0.22 * max(0.0, curious),
        "browInnerUp": 0.22 * max(0.0, anxious),
        "browDown": 0.18 * max(0.0, -warm),
        "eyeWide": 0.12 * max(0.0, curious),
        "eyeBlink": 0.14 * max(0.0, -outgoing),
    }


def _add(face: Expression, pose: Mapping[str, float], amount: float) -> None:
    for name, weight in pose.items():
        for shape in (name + "Left", name + "Right") if name in _PAIRED else (name,):
            face[shape] += weight * amount


def _raised(face: Expression, pair: str, floor: float) -> Expression:
    return face | {pair + side: max(face[pair + side], floor) for side in ("Left", "Right")}


def _clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def _teeth(turn: float, count: int) -> float:
    return abs(2 * (turn * count % 1) - 1)


def _waves(turn: float, count: int) -> float:
    return 0.5 + 0.5 * math.cos(turn * count * math.tau)


def _first_letters(name: str) -> list[str]:
    # Symbols go first, since normalising turns some of them into letters.
    plain = "".join(" " if unicodedata.category(each) == "So" else each for each in _EMOJI_FORM.sub(" ", name))
    firsts = (next(filter(_is_letter, word), "") for word in unicodedata.normalize("NFKC", plain).split())
    return [letter.title()[0] for letter in firsts if letter]


def _is_letter(character: str) -> bool:
    return unicodedata.category(character) in ("Lu", "Ll", "Lt", "Lo") and character not in _BLANKS
