"""Finds the words that tie a message to its own day, or that claim a past together."""

from agent.language.lexicon import Lexicon
from agent.language.words import normalise

_LEXICON = Lexicon("tense.toml")
_CLOCK, _SOON, _RELATIVE = map(_LEXICON.whole_words, ("clock", "soon", "relative"))
_PAST, _OWN_PAST, _SHARED_PAST, _FORGETS = map(_LEXICON.whole_words, ("past", "own_past", "shared_past", "forgets"))
_IDIOM = _LEXICON.pattern(r"\b<idiom>")
_NUMERAL = _LEXICON.pattern(r"\d|<numerals>")


def clock_times(text: str) -> set[str]:
    """Returns the numbers of the times of day that the text names."""
    return {"".join(_NUMERAL().findall(time[0])) for time in _CLOCK().finditer(normalise(text))}


def is_dated(text: str) -> bool:
    """Tells whether the text names a time or a plan, which was true then and is not now."""
    return bool(clock_times(text) or _SOON().search(normalise(text)))


def relative_times(text: str) -> set[str]:
    """Returns the words such as "yesterday", which mean another day once they are old."""
    return {found[0] for found in _RELATIVE().finditer(normalise(text))}


def is_relative(text: str) -> bool:
    return bool(relative_times(text))


def is_past(text: str) -> bool:
    return bool(_PAST().search(normalise(text)))


def forgets(text: str) -> bool:
    """Tells whether the writer says that they do not remember or know."""
    return bool(_FORGETS().search(normalise(text)))


def tells_own_past(text: str) -> bool:
    return bool(_OWN_PAST().search(normalise(text)))


def claims_shared_past(text: str) -> bool:
    return bool(_SHARED_PAST().search(_IDIOM().sub("", normalise(text))))
