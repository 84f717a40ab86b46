"""From feelings and personality to a face, as ARKit blendshape weights that the avatar and a game can share."""

from collections.abc import Mapping

from agent.persona.mood import EMOTIONS, STANDS_OUT

Expression = dict[str, float]  # every name in BLENDSHAPES, from 0 to 1

PLAIN = 0.65  # how much of its pose an emotion has as soon as it stands out
_CONTENT = 0.15  # the joy at which a temperament has all of its smile

FACTORS = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")

_PAIRED = (
    *("browDown", "browOuterUp", "eyeBlink", "eyeWide", "eyeSquint", "eyeLookDown", "cheekSquint", "noseSneer"),
    *("mouthSmile", "mouthFrown", "mouthStretch", "mouthUpperUp", "mouthLowerDown"),
)
_SINGLE = ("browInnerUp", "jawOpen", "mouthFunnel", "tongueOut")
BLENDSHAPES = (*(name + side for name in _PAIRED for side in ("Left", "Right")), *_SINGLE)

# A name without a side moves both.
_POSES: dict[str, dict[str, float]] = {
    "joy": {"mouthSmile": 1, "cheekSquint": 1, "jawOpen": 0.55, "browOuterUp": 0.35, "browInnerUp": 0.25},
    "sadness": {"browInnerUp": 1, "mouthFrown": 1, "eyeBlink": 0.22, "eyeLookDown": 0.3},
    "anger": {"browDown": 1, "eyeSquint": 0.3, "mouthFrown": 0.65, "mouthLowerDown": 0.8, "mouthUpperUp": 0.4},
    "fear": {"browInnerUp": 1, "eyeWide": 1, "mouthStretch": 1, "jawOpen": 0.3, "mouthFrown": 0.45},
    "surprise": {"browInnerUp": 0.7, "browOuterUp": 1, "eyeWide": 0.85, "jawOpen": 0.9, "mouthFunnel": 1},
    "disgust": {
        "noseSneer": 1,
        "browDownLeft": 0.75,
        "browDownRight": 0.2,
        "browOuterUpRight": 0.35,
        "eyeSquintLeft": 1,
        "eyeSquintRight": 0.55,
        "eyeBlink": 0.2,
        "mouthUpperUpLeft": 0.9,
        "mouthFrown": 0.7,
        "jawOpen": 0.15,
        "tongueOut": 1,
    },
}


def express(intensities: Mapping[str, float], personality: Mapping[str, float] | None = None) -> Expression:
    """The face for six intensities. The five factors (0 to 1, a missing one counts as 0.5) set it at rest."""
    levels = {name: _clamp(intensities.get(name, 0.0)) for name in EMOTIONS}
    strongest = max(levels.values())
    shown = visible(strongest)
    # An even mix of opposite poses reads as nothing, so the strongest feeling leads and the others tint it.
    shares = {name: (level / strongest) ** 4 if strongest else 0.0 for name, level in levels.items()}
    total = sum(shares.values()) or 1.0

    face = dict.fromkeys(BLENDSHAPES, 0.0)
    # A temperament smiles only as far as there is joy, and no other feeling outweighs it.
    cheer = min(1.0, levels["joy"] / _CONTENT) * shares["joy"]
    _add(face, _resting(personality or {}, cheer), 1.0 - shown)
    for name, share in shares.items():
        _add(face, _POSES[name], shown * share / total)
    return {name: round(_clamp(weight), 3) for name, weight in face.items()}


def blend(start: Mapping[str, float], end: Mapping[str, float], progress: float) -> Expression:
    return {name: start[name] + (end[name] - start[name]) * progress for name in BLENDSHAPES}


def looking_down(face: Expression) -> Expression:
    """The same face with its eyes on a phone."""
    return _raised(face, "eyeLookDown", 1.0)


def blinking(face: Expression, closed: float) -> Expression:
    return _raised(face, "eyeBlink", closed)


def visible(level: float) -> float:
    """A temperament is a hint; an emotion that stands out is plain even on a small face."""
    if level < STANDS_OUT:
        return 0.2 * level / STANDS_OUT
    return min(1.0, PLAIN + (1 - PLAIN) * (level - STANDS_OUT) / 0.45)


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
