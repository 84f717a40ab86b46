"""Tells a damaged copy of a text from an edit of it."""

import re

_LOST = "?\ufffd"  # what programs write for a letter that they can't keep
_FOREIGN = re.compile(r"[^\x00-\x7f\ufffd]")
_MISREAD_AS = ("cp1252", "cp1251", "cp1256", "latin-1")


def garbles(text: str, sound: str) -> bool:
    """Whether `text` is `sound` emptied, with letters lost, or read in the wrong code page."""
    if not text:
        return bool(sound)
    if text == sound or sound.isascii():
        return False
    if any(sound.encode(errors="replace").decode(page, "replace") == text for page in _MISREAD_AS):
        return True
    (rest, kept), (whole, had) = _FOREIGN.subn("", text), _FOREIGN.subn("", sound)
    marks = dict.fromkeys(map(ord, _LOST))
    return kept < had and len(rest) > len(whole) and rest.translate(marks) == whole.translate(marks)
