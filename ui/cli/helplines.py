"""The app's own words for someone who has written of self-harm."""

from typing import TYPE_CHECKING

from ui.cli.console import Console

if TYPE_CHECKING:
    from agent.safety.helplines import Help


def offer_help(console: Console, found: "Help") -> None:
    console.warn(
        "From the app, not the persona: you don't have to carry this alone. Someone can talk with you now.",
        *(f"  {line}" for line in found.lines),
        f"  Other countries: {found.directory}",
        f"  In danger right now: {found.emergency}",
    )
