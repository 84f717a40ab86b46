"""Puts what the app knows about a persona into sentences for a prompt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from agent.memory.facts import MODEL, Fact
from agent.memory.summary import summary_of
from agent.persona.look import Look
from agent.persona.mood import NEUTRAL, Mood
from agent.persona.persona import Persona
from agent.persona.personality import personality_of
from agent.persona.profile import Profile
from agent.replies.brief import Brief, Situation, as_name, long_date, one_line, quotable, quoted
from agent.replies.voice import Voice
from ingest.message import Message

_FEELS = {
    "joy": "happy",
    "sadness": "sad",
    "anger": "annoyed",
    "fear": "worried",
    "surprise": "surprised",
    "disgust": "put off",
}
_BACKGROUND = 2000  # characters


def user_of(persona: Persona, user: Profile) -> Profile:
    """The name in the export is the one that this person knows the user by."""
    return replace(user, name=persona.store.state.get("user_name") or user.name or persona.store.user_name)


def standing_brief(
    persona: Persona, user: Profile, voice: Voice, now: datetime, capable: bool, situation: Situation
) -> Brief:
    """What holds for a whole talk: it has no history yet, and nothing recalled."""
    name, user = as_name(persona.store.name), replace(user, name=as_name(user.name))
    sentences = [*about(persona, name, None if situation.other else user, capable), *situation.setting]
    return Brief(
        name,
        as_name(situation.other or user.name),
        now,
        voice,
        (),
        about=[sentence for sentence in sentences if sentence],
        summary=summary_of(persona) if situation.summary is None else situation.summary,
        avoid=persona.care.avoid,
        made_up=not persona.store.messages.real(1),
    )


def about(persona: Persona, name: str, user: Profile | None, capable: bool) -> Iterator[str]:
    """`user` is None when someone else is talking. A small model is told no don'ts: it would do them."""
    profile, care = persona.profile, persona.care
    # With no real messages to show, the description may take their room.
    yield one_line(profile.background, _BACKGROUND if persona.store.messages.real(1) else 2 * _BACKGROUND)
    yield personality_of(persona).sentence(name)
    if profile.look != Look.default(persona.id) and (looks := profile.look.describe()):
        yield f"{name} has this look: {looks}."
    if user and care.relation:
        yield f"To {user.name}, {name} is: {one_line(care.relation, 100)}."
    if user and user.background:
        yield f"About {user.name}: {one_line(user.background, _BACKGROUND // 4)}"
    if not capable:
        return
    if user and care.status == "died":
        yield f"In real life {name} has died. {name} does not bring that up, and makes no plans to meet or call."
    if user and care.status == "out of touch":
        yield f"In real life the two are out of touch. {name} makes no promises about getting back together."
    if care.avoid:
        yield f"{name} never speaks of: {', '.join(care.avoid)}."
    if persona.as_of:
        yield f"{name} knows nothing that happened after {long_date(persona.as_of)}."


def opening(name: str, other: str, greetings: Sequence[Message]) -> Iterator[str]:
    yield f"After a while, {name} writes first, to greet {other} and ask how things are."
    if greetings:
        yield f"{name} used to begin like this: " + " ".join(quoted(m.text, 60) for m in greetings[:3])


def known(fact: Fact, name: str, user_name: str) -> str:
    """What a model drew from a chat is the chat's words too, so it is quoted like them."""
    text = quoted(fact.text) if fact.origin == MODEL else quotable(fact.text)
    return replace(fact, text=text).sentence(name, as_name(user_name))


def feeling(mood: Mood, name: str, other: str) -> Iterator[str]:
    if mood.emotion != NEUTRAL:
        yield f"{name} feels {_FEELS[mood.emotion]}."
    if mood.trust < 3.5:
        yield f"{name} is guarded with {other}."
    elif mood.trust > 8.5:
        yield f"{name} trusts {other} completely."
