"""Defines what a running world tells the front end that started it."""

from dataclasses import dataclass

from agent.chat.reply import Reply


@dataclass(frozen=True)
class PersonaChanged:
    """The persona has learned a scene, or seen something happen."""

    persona_id: str


@dataclass(frozen=True)
class TurnStarted:
    """A turn starts. Each is followed by one `TurnEnded`."""

    persona_id: str


@dataclass(frozen=True)
class TurnEnded:
    persona_id: str
    asked: str  # empty for a greeting
    reply: Reply | None  # already stored; None after a failure


@dataclass(frozen=True)
class GreetingSkipped:
    """The user came near, and the persona chose not to speak first."""

    persona_id: str


Notification = PersonaChanged | TurnStarted | TurnEnded | GreetingSkipped
