"""The app's own words for someone who has written of self-harm."""

import locale
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ui.cli.console import Console

if TYPE_CHECKING:
    from agent.session import Session


def offer_help(console: Console, session: "Session", persona_id: str, texts: Iterable[str]) -> None:
    """If any of the user's `texts` calls for it. The lines are chosen by the language of this persona's chat."""
    from agent.safety.signals import help_lines
    from agent.talk.distress import needs_help

    died = session.persona(persona_id).care.status == "died"
    if not any(needs_help(text, session.embedder(), died) for text in texts):
        return
    found = help_lines(session.voice(persona_id).style.language, (locale.getlocale()[0] or "").partition("_")[2])
    console.warn(
        "From the app, not the persona: you don't have to carry this alone. Someone can talk with you now.",
        *(f"  {line.name} ({line.country}): {line.number}" for line in found.lines),
        f"  Other countries: {found.directory}",
        f"  In danger right now: {found.emergency}",
    )
