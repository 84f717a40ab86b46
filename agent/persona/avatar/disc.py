"""What the window and the exported pictures share of the disc behind initials."""

from functools import cache

from agent.persona.look import Look
from assets import FOLDER
from ingest.common.resources import table_in

# A head and shoulders with no face, for a name without letters: ellipses as x, y and two radii, out of 100.
FIGURE = ((50, 36, 15, 15), (50, 68, 25, 13))


@cache
def swatches() -> dict[str, dict[str, str]]:
    """For the disc and for each feature that is a colour, the colour of each value."""
    return table_in(FOLDER / "avatar" / "colours.toml")


def disc_colours(look: Look) -> tuple[str, str]:
    """At the top and at the bottom."""
    bottom = swatches()["disc"][look.background]
    return "#" + bytes(part + (255 - part) // 5 for part in bytes.fromhex(bottom[1:])).hex(), bottom
