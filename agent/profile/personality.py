"""Estimates the five factors from the real chat. Talk may slowly shift them, and the user may overrule them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING, TypedDict

from agent.persona.avatar import FACTORS
from agent.persona.persona import Persona
from agent.storage.state import Key
from ingest.common.errors import UserError
from ingest.message import Message

# The window only reads the scores, so what estimates them is imported where it is used.
if TYPE_CHECKING:
    from agent.llm.provider import Provider

MODEL, HABITS, DESCRIPTION = "model", "habits", "description"

_SAMPLE = 3000  # messages
_STEP = 0.03  # of the way towards what one conversation showed
_FARTHEST = 0.15  # from the real chat's estimate
_ADJECTIVES = {
    "openness": ("down-to-earth", "curious"),
    "conscientiousness": ("easy-going", "organised"),
    "extraversion": ("reserved", "outgoing"),
    "agreeableness": ("blunt", "warm"),
    "neuroticism": ("calm", "quick to worry"),
}


class _Estimate(TypedDict, total=False):
    scores: dict[str, float]
    method: str
    evidence: dict[str, list[str]]
    basis: str  # what it was estimated from
    asked: bool  # a model has had its chance


ESTIMATE = Key[_Estimate]("personality", {})
DRIFT = Key[dict[str, float]]("personality_drift", {})
EDITS = Key[dict[str, float]]("personality_edits", {}, strict=True)


@dataclass(frozen=True)
class Personality:
    scores: Mapping[str, float]  # every factor, from 0 to 1
    method: str  # MODEL, HABITS, DESCRIPTION, or "" while there is nothing to go by
    evidence: Mapping[str, Sequence[str]]  # ids of real messages
    edited: frozenset[str]  # the factors that the user set

    def sentence(self, name: str) -> str:
        """Describes the person for a prompt, or returns "" if nothing stands out."""
        marked = sorted((f for f in FACTORS if abs(self.scores[f] - 0.5) >= 0.12), key=self._plainness)
        words = [_ADJECTIVES[factor][self.scores[factor] > 0.5] for factor in marked]
        if not words:
            return ""
        return f"{name} is {' and '.join(filter(None, [', '.join(words[:-1]), words[-1]]))}."

    def _plainness(self, factor: str) -> float:
        return -abs(self.scores[factor] - 0.5)


def personality_of(persona: Persona) -> Personality:
    state = persona.store.state
    found, drift, edits = state[ESTIMATE], state[DRIFT], state[EDITS]
    estimate = {f: _clamped(found.get("scores", {}).get(f, 0.5) + drift.get(f, 0.0)) for f in FACTORS}
    return Personality(estimate | edits, found.get("method", ""), found.get("evidence", {}), frozenset(edits))


def set_factor(persona: Persona, factor: str, score: float | None) -> None:
    """Overrules one factor. None returns it to the estimate."""
    if factor not in FACTORS or not (score is None or 0 <= score <= 1):
        raise UserError("Name one of {factors}, with a number from 0 to 1.", factors=", ".join(FACTORS))
    edits = persona.store.state[EDITS] | {factor: score}
    persona.store.state[EDITS] = {name: value for name, value in edits.items() if value is not None}


def revise_personality(persona: Persona, provider: "Provider | None", stop: Event) -> None:
    """Estimates anew if the real chat or its cut-off has changed, or a capable model is here for the first time."""
    from agent.language.topics import touches
    from agent.profile.traits import measure

    store = persona.store
    judge = provider if provider and provider.capable else None
    latest = persona.known_messages(1)
    background = "" if latest else persona.profile.background
    basis = repr((store.messages.real_version(), persona.until, [m.mine for m in latest], background))
    known = store.state[ESTIMATE]
    if known.get("basis") == basis and (judge is None or known.get("asked")):
        return
    avoid = persona.care.avoid
    messages = persona.known_messages(_SAMPLE)
    theirs = [m for m in messages if m.mine is False and m.own_words and not touches(m.text, avoid)]
    scores, evidence = measure(theirs)
    method = HABITS if theirs else ""
    described = [Message("", store.name, False, background)] if background else []
    if judge and (judged := _judge(store.name, theirs or described, judge, stop)):
        scores, method = judged[0], MODEL if theirs else DESCRIPTION
        evidence = {factor: judged[1][factor] or evidence[factor] for factor in FACTORS}
    store.state[ESTIMATE] = _Estimate(scores=scores, method=method, evidence=evidence, basis=basis, asked=bool(judge))


def drift_after(
    persona: Persona, conversation: Sequence[Message], provider: "Provider | None", stop: Event
) -> dict[str, float]:
    """Returns the drift for `set_drift`, moved a small step towards how they came across in this conversation."""
    from agent.profile.traits import measure

    state = persona.store.state
    drift = state[DRIFT]
    theirs = [message for message in conversation if not message.mine and message.text]
    if len(theirs) < 3:
        return drift
    judged = _judge(persona.store.name, theirs, provider, stop) if provider and provider.capable else None
    seen = (judged or measure(theirs))[0]
    estimate = state[ESTIMATE].get("scores", {})
    moved = {f: drift.get(f, 0.0) + _STEP * (seen[f] - estimate.get(f, 0.5) - drift.get(f, 0.0)) for f in FACTORS}
    return {factor: min(max(shift, -_FARTHEST), _FARTHEST) for factor, shift in moved.items()}


def set_drift(persona: Persona, drift: Mapping[str, float]) -> None:
    persona.store.state[DRIFT] = dict(drift)


def _judge(
    name: str, theirs: Sequence[Message], provider: "Provider", stop: Event
) -> tuple[dict[str, float], dict[str, list[str]]] | None:
    from agent.language.quoting import one_line
    from agent.llm.auxiliary_prompts import ask, fitting, json_objects, room_for

    telling = [message for message in theirs if len(message.text) >= 25] or list(theirs)
    sample = telling[:: -max(1, len(telling) // 50)]
    room = room_for(provider)
    lines = fitting(
        (f"{n}. {one_line(m.text, max(200, room // 4 // len(sample)))}" for n, m in enumerate(sample, 1)), room
    )
    if not lines:
        return None
    ids = {str(number): message.id for number, message in enumerate(sample[: len(lines)], 1) if message.id}
    for answer in json_objects(ask(provider, "personality", "\n".join(lines), stop, 260, name=one_line(name, 60))):
        rated = {factor: _rating(answer.get(factor)) for factor in FACTORS}
        if all(0 <= score <= 1 for score, _ in rated.values()):
            evidence = {f: [ids[str(n)] for n in numbers if str(n) in ids][:3] for f, (_, numbers) in rated.items()}
            return {factor: score for factor, (score, _) in rated.items()}, evidence
    return None


def _rating(value: object) -> tuple[float, list[object]]:
    score, numbers = (value.get("score"), value.get("lines")) if isinstance(value, dict) else (value, [])
    return score if isinstance(score, int | float) else math.nan, numbers if isinstance(numbers, list) else []


def _clamped(score: float) -> float:
    return round(min(max(score, 0.0), 1.0), 3)
