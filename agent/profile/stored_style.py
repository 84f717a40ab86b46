"""The style as it was last measured, for a process that must not measure it itself."""

from dataclasses import fields

from agent.persona.persona import Persona
from agent.profile.style import Style


def known_style(persona: Persona) -> Style:
    stored = persona.store.state.get("style", {})
    return Style(**{each.name: stored[each.name] for each in fields(Style) if each.name in stored})


def keep_style(persona: Persona, style: Style) -> None:
    persona.store.state.set("style", style.to_json())
