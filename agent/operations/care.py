"""Stores what keeps a persona gentle, such as the times that they must not know, and offers helplines."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import date
from typing import get_args

from msgspec import json

from agent.language.topics import split_topics as split_topics
from agent.operations import Caller, Change, PersonaOperation, Record, Workspace
from agent.persona.persona import Persona
from agent.persona.profile import Care as Care
from agent.persona.profile import Status
from agent.profile.handover import Handover as Handover
from agent.profile.handover import suggested_cut_off as suggested_cut_off
from agent.safety.concerns import Concerns
from agent.safety.danger import card_is_due
from agent.safety.helplines import Help as Help
from agent.safety.helplines import countries as countries
from agent.safety.helplines import help_for as help_for
from agent.safety.helplines import help_lines as help_lines
from agent.storage.put_away import PutAway
from agent.storage.store import PersonaStore
from ingest.common.encoding import storable
from ingest.common.errors import UserError


class SetCare(PersonaOperation[None], frozen=True):
    """Stores what the user tells about a person. None leaves an answer as it is."""

    relation: str | None = None
    status: Status | None = None
    avoid: Sequence[str] | None = None
    real_words: bool | None = None
    real_media: bool | None = None
    changes = Change.KNOWLEDGE

    def run(self, workspace: Workspace, caller: Caller) -> None:
        persona = workspace.persona(self.persona_id)
        care = persona.care
        if self.relation is not None:
            care = replace(care, relation=storable(self.relation).strip())
        if self.status is not None:
            if self.status not in get_args(Status):
                raise UserError("The status must be “in touch”, “out of touch”, “died” or empty; choose one of these.")
            care = replace(care, status=self.status)
        if self.avoid is not None:
            care = replace(care, avoid=split_topics(map(storable, self.avoid)))
        if self.real_words is not None:
            if self.real_words and not care.real_words and not persona.store.messages.real(1):
                raise UserError("{name} has no real words to reply with; import a chat first.", name=persona.store.name)
            care = replace(care, real_words=self.real_words)
        if self.real_media is not None:
            care = replace(care, real_media=self.real_media)
        persona.care = care


class SetCutOff(PersonaOperation[None], frozen=True):
    """Makes the persona know nothing after a day, or with None the whole chat."""

    last_day: date | None
    changes = Change.KNOWLEDGE

    def run(self, workspace: Workspace, caller: Caller) -> None:
        workspace.persona(self.persona_id).as_of = self.last_day


class SetPutAway(PersonaOperation[None], frozen=True):
    """Replaces the ranges of days that the persona knows nothing of."""

    put_away: PutAway
    changes = Change.KNOWLEDGE

    def run(self, workspace: Workspace, caller: Caller) -> None:
        workspace.persona(self.persona_id).put_away = self.put_away


def care_record(persona: Persona) -> Record:
    return json.decode(json.encode(asdict(persona.care) | {"put_away": persona.put_away.ranges}), type=dict)


def calls_for_help(store: PersonaStore, text: str, persona: Persona | None = None) -> bool:
    """Returns whether what the user has just written calls for the help card. A self-play has no `persona`.

    It goes by phrases alone, and so is quick enough for the window. A reply's `needs_help` also goes by meaning.
    """
    if persona is None:
        return card_is_due(store, Concerns(None))
    concerns = Concerns.about(persona, None)
    return card_is_due(store, concerns) or concerns.in_danger(text)  # an edited message may lie before the last reply


def compile_phrases() -> None:
    """Compiles the patterns of `calls_for_help` ahead of time, or they would make the first Send stutter."""
    from agent.safety import signals

    signals.mentions_self_harm("hello")
