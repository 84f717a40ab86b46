"""Keeps a chat's text from passing for the marks with which a server frames a prompt's turns."""

import re

# llama.cpp and its kin read <|im_start|>, </s>, <start_of_turn> or [INST] as control tokens, wherever they stand.
_MARKER = re.compile(r"<(?:[|｜]|/?[A-Za-z])[^<>\s]*>|\[/?[A-Z_]{4,}\]")
_HARMLESS = str.maketrans("<>[]", "‹›()")


def defused(text: str) -> str:
    """Replaces the brackets of anything that looks like a control token."""
    return _MARKER.sub(lambda marker: marker[0].translate(_HARMLESS), text)
