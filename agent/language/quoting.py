"""Makes users' text safe to stand inside a prompt."""

import re

QUOTED = re.compile('"[^"]*"')  # what `quoted` put into a prompt

_LONGEST_NAME = 60
_IN_QUOTES = str.maketrans('"“”', "'''")
_IN_NAME = str.maketrans('"“”[]{}<>:：', "'''()()()  ")


def one_line(text: str, limit: int = 0) -> str:
    """Joins the lines, so that the text can't pose as another speaker or as a part of the prompt."""
    text = " ".join(text.split())
    return text[: limit - 1].rsplit(" ", 1)[0] + "…" if 0 < limit < len(text) else text


def as_name(name: str) -> str:
    """Removes colons, quotation marks and brackets, since a name opens lines and stands in the instructions."""
    return one_line(name.translate(_IN_NAME), _LONGEST_NAME).lstrip("-#* ") or "Someone"


def called(name: str) -> str:
    """Returns a contact's name without the remark that the user added, as in "Anna (work)"."""
    return as_name(re.sub(r"(?<=\w) +\([^()]*\)$", "", name))


def quoted(text: str, limit: int = 0) -> str:
    return f'"{quotable(text, limit)}"'


def quotable(text: str, limit: int = 0) -> str:
    """Returns the text for a place between quotation marks, which it can't close."""
    return one_line(text, limit).translate(_IN_QUOTES)
