"""Reads the speakers' labels in a model's answer, to keep one person's lines and stop where the other's begin."""

import re
from collections.abc import Iterator, Sequence

import regex

from agent.replies.phrases import PHRASES

_STAMP = r"(?:\[[\d\s:./,apmAPM-]+\]\s*)?"
_ORNAMENTS = r"(?: ?[^\w\s:：(),.!?，。！？؟،]){0,12}"  # emoji beside a name, and markup
_COLON = r"[:：](?![)(D]+(?:\s|$))[*_]*"
_OTHER_ROLES = ("User", "Human", "System", "Instruction")
# Instruction-tuned models open the next exercise with these.
_NEXT_TASK = re.compile(
    r"#{2,} *(?:instructions?|input|human|user|question|system)\b|Below is an instruction that", re.IGNORECASE
)
_ADDRESSING = PHRASES.pattern(r"(?i)(?:[,،，]|\b<addressing>)\s*$")


def first_name(name: str) -> str:
    return next(iter(_spellings(name)[-1:]), "")


def own_lines(text: str, name: str, other: str, roles: Sequence[str]) -> Iterator[str]:
    """Yields the lines of `name` without their labels, for which one of `roles` may stand too."""
    own, others = _label(*_spellings(name), *roles), _label(*_spellings(other), *_OTHER_ROLES)
    own_heading, others_heading = _heading(*_spellings(name), "Assistant"), _heading(*_spellings(other), *_OTHER_ROLES)
    within = re.compile(rf"(?<!\w){_STAMP}[*\[]*{_any_of(*_spellings(other), 'User', 'Human')}{_ORNAMENTS}{_COLON}")
    lines = [line for line in text.splitlines() if line.strip()]
    # An answer may open by repeating the other's turn.
    if lines and (others_heading.match(lines[0]) or _NEXT_TASK.match(lines[0])):
        start = next((n for n, line in enumerate(lines[1:-1], 1) if own_heading.match(line)), None)
        lines = lines[start or next((n for n, line in enumerate(lines) if own.match(line)), 0) :]
    begun = False
    for number, line in enumerate(lines, 1):
        if begun and others_heading.match(line):
            return
        if own_heading.match(line) and not begun and number < len(lines):
            continue
        if not own.match(line) and others.match(line):
            if begun:
                return
            continue
        line = own.sub("", line)
        turns = [found for found in within.finditer(line) if not _ADDRESSING().search(line[: found.start()])]
        if ends := [found.start() for found in (*turns, *_NEXT_TASK.finditer(line))]:
            yield line[: min(ends)]
            return
        begun = begun or any(letter not in "{}[],\"'`-_=* " for letter in line)
        yield line


def _spellings(name: str) -> list[str]:
    """Returns the name as it is saved, without its emoji, and as its first word."""
    bare = " ".join(regex.findall(r"[\p{L}\p{N}](?:(?!\ufe0f)[\p{L}\p{M}\p{N}\u200c'’-])*", name))
    return [each for each in (name.strip(), bare, *bare.split()[:1]) if each]


def _any_of(*names: str) -> str:
    return f"(?:{'|'.join(map(re.escape, names))})"


def _label(*names: str) -> re.Pattern[str]:
    start = rf"^\s*{_STAMP}{_ORNAMENTS} ?"
    return re.compile(rf"{start}{_any_of(*names)}(?: ?\d)?{_ORNAMENTS}(?:\s*\([^()]*\))?\s*{_COLON}", re.IGNORECASE)


def _heading(*names: str) -> re.Pattern[str]:
    """Matches a name on a line of its own, in its saved case: "ROBIN", "Robin!" and "Robin ❤️" call out to them."""
    time = r"(?:,? *[\[(]?[\d ./,-]*\d:\d\d[\d :apmAPM]*[\])]?)?"
    return re.compile(rf"\s*{_STAMP}[#*_\[< ]*{_any_of(*names)}[*_\]>]*{time}\s*$")
