"""Removes stage directions, such as "(smiles warmly)", and leaves ordinary brackets and smileys."""

import re

import regex

from agent.language.words import normalise
from agent.replies.phrases import PHRASES, phrase

# Between asterisks in the middle of a sentence stands emphasis, not an action.
_STARS = r"\*\p{L}[\p{L}\p{M}\u200c ,،，']*\*"
_STARRED = regex.compile(rf"(?<=(?:^|[.!?…؟。！？]) *){_STARS}(?![\w*])|(?<= ){_STARS} *$")
_BRACKETED = re.compile(
    r"[*_]*(?:[(（]([^()（）\n]{1,90})(?:[)）]|\Z)|\[([^\[\]\n]{1,90})\])[*_]*|(?<!\w)_([^_\n]{2,60})_(?!\w)"
)
_SCENE_SETTING = PHRASES.pattern(r"(?!<not_scene_setting>\b)<scene_setting>")


def without_directions(line: str, name: str) -> str:
    """Returns the line without them. `name` is the speaker's, with which a direction may begin."""

    def unless_direction(found: re.Match[str]) -> str:
        inside = normalise(found[1] or found[2] or found[3]).strip(" .*_").removeprefix(f"{normalise(name)} ")
        opens = not line[: found.start()].strip() and any(map(str.isalpha, line[found.end() :]))
        sets_scene = opens and _SCENE_SETTING().match(inside)
        return "" if sets_scene or re.match(phrase("stage_direction"), inside) else found[0]

    return _STARRED.sub("", _BRACKETED.sub(unless_direction, line))
