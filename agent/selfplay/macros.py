"""Fills in the macros of a character card's texts, such as {{user}} and {{random:a,b}}."""

import random
import re

_INNERMOST = re.compile(r"\{\{\s*(//|\w++)\s*+(:{0,2})((?:(?!\{\{|\}\}).)*)\}\}|<(bot|char|user)>", re.I | re.S)
_DICE = re.compile(r"(?:(\d{0,2})d)?([1-9]\d{0,8})([+-]\d{1,9})?", re.I)
_UNSEEN = ("//", "comment", "hidden_key", "original", "trim", "noop")
_DEPTH = 5


def filled(text: str, char: str, user: str) -> str:
    """Returns the text with its macros replaced. It is stored, so chance is drawn once, and the same for one text."""
    chance, names = random.Random(text), {"char": char, "bot": char, "user": user}
    for _ in range(_DEPTH):
        text = _INNERMOST.sub(lambda macro: _value(macro, names, chance), text)
    return text


def _value(macro: re.Match[str], names: dict[str, str], chance: random.Random) -> str:
    name, argument = (macro[1] or macro[4]).lower(), (macro[3] or "").strip()
    if name in names and not argument:
        return names[name]
    if name in ("random", "pick") and argument:
        choices = argument.split("::") if macro[2] == "::" else re.split(r"(?<!\\),", argument)
        return chance.choice(choices).replace("\\,", ",").strip()
    if name == "roll" and (dice := _DICE.fullmatch(argument)):
        return str(sum(chance.randint(1, int(dice[2])) for _ in range(int(dice[1] or 1))) + int(dice[3] or 0))
    if name == "reverse":
        return argument[::-1]
    return "" if name in _UNSEEN else macro[0]
