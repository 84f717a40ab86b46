"""Removes the thoughts that reasoning models write before their answer."""

import re

_TAG = r"(?:think|thinking|thought|reasoning)"
# Some templates put the opening tag in the prompt, so the output has only the closing one.
_THOUGHTS = re.compile(rf"\A.*</{_TAG}>|<{_TAG}>.*\Z", re.DOTALL | re.IGNORECASE)


def without_thinking(text: str) -> str:
    return _THOUGHTS.sub("", text).strip()
