"""Defines the type of a line that may be shown and stored. Only `LineCheck` makes one."""

from dataclasses import fields

from ingest.message import Message

_SEAL = object()


class Checked(Message):
    __slots__ = ("_passed",)

    def __init__(self, message: Message, seal: object) -> None:
        if seal is not _SEAL:
            raise TypeError("Only a LineCheck makes a Checked line.")
        super().__init__(*(getattr(message, each.name) for each in fields(Message)))
        self._passed = message.text


def require_checked(line: Checked) -> Message:
    """Returns the line for storing, and raises TypeError unless these very words were checked."""
    if not isinstance(line, Checked) or line.text != line._passed:
        raise TypeError("A persona's line must pass a LineCheck first.")
    return line
