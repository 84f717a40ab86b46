"""For tests of what happens to a line after its check."""

from agent.chat.checked import _SEAL, Checked


def checked(message):
    return Checked(message, _SEAL)
