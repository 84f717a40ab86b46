"""The initials that stand for someone who has no photo."""

import re
import unicodedata

# Keeps two Persian initials from forming a word.
APART = "\u200c"

_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_EMOJI_FORM = re.compile(".[\ufe0f\u20e3]+")  # a letter or a digit that is written as an emoji
_BLANKS = "\u115f\u1160"  # Unicode counts these as letters, and people use them for an empty name
_LONGEST = 200


def initials(name: str) -> str:
    """Of the first and the last word. Empty for a name without letters: an emoji would show a feeling of its own."""
    name = name[:_LONGEST]
    letters = _first_letters(_ASIDE.sub(" ", name)) or _first_letters(name)
    # One Chinese, Japanese or Korean character fills the disc, and two would read as another name.
    if any(unicodedata.east_asian_width(letter) == "W" for letter in letters[:1] + letters[-1:]):
        return letters[0]
    return APART.join(letters[:1] + letters[1:][-1:])


def _first_letters(name: str) -> list[str]:
    # Symbols go first, since normalising turns some of them into letters.
    plain = "".join(" " if unicodedata.category(each) == "So" else each for each in _EMOJI_FORM.sub(" ", name))
    firsts = (next(filter(_is_letter, word), "") for word in unicodedata.normalize("NFKC", plain).split())
    return [letter.title()[0] for letter in firsts if letter]


def _is_letter(character: str) -> bool:
    return unicodedata.category(character) in ("Lu", "Ll", "Lt", "Lo") and character not in _BLANKS
