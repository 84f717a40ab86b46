"""Orders text that runs both ways, by Unicode's bidirectional algorithm without its explicit embeddings."""

import re
from collections.abc import Sequence
from unicodedata import bidirectional

# Each class is one letter, so that each rule can be a substitution. All others are neutral, "n".
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "e", "AN": "a", "ES": "+", "ET": "%", "CS": ",", "NSM": "m", "BN": "m"}
_PAIRS = {"(": ")", "[": "]", "{": "}"}
_DEEPEST = 63  # brackets


def levels_of(text: str, right_to_left: bool = False) -> tuple[int, list[int]]:
    """Returns a paragraph's level and each character's; odd ones run right to left.

    `right_to_left` decides for a paragraph that has no letter.
    """
    kinds = "".join(_CLASSES.get(bidirectional(character), "n") for character in text)
    first = re.search("[LRA]", kinds)
    base = int(first[0] != "L" if first else right_to_left)
    if not base and not re.search("[RAa]", kinds):
        return 0, [0] * len(text)
    edge = "LR"[base]
    kinds = re.sub("([^m])m+", lambda found: found[1] * len(found[0]), edge + kinds)
    kinds = re.sub("A[^LR]*", lambda found: found[0].replace("e", "a"), kinds).replace("A", "R")
    kinds = re.sub("(?<=a),(?=a)", "a", re.sub("(?<=e)[+,](?=e)", "e", kinds))
    kinds = re.sub("[%e]+", lambda found: "e" * len(found[0]) if "e" in found[0] else found[0], kinds)
    kinds = re.sub("L[^R]*", lambda found: found[0].replace("e", "L"), re.sub("[+%,]", "n", kinds))
    kinds = _with_brackets(f" {text}", kinds, edge) + edge

    def between(found: re.Match[str]) -> str:
        before, after = _side(kinds[found.start() - 1]), _side(kinds[found.end()])
        return (before if before == after else edge) * len(found[0])

    return base, [1 if kind == "R" else 2 * base if kind == "L" else 2 for kind in re.sub("n+", between, kinds)[1:-1]]


def visual_order(levels: Sequence[int]) -> list[int]:
    """Returns the places of one line's pieces, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        for run in re.finditer("1+", "".join("01"[each >= level] for each in levels)):
            order[run.start() : run.end()] = order[run.start() : run.end()][::-1]
    return order


def _side(kind: str) -> str:
    return "L" if kind == "L" else "R"


def _with_brackets(text: str, kinds: str, edge: str) -> str:
    """Gives both brackets of a pair one direction."""
    opened: list[int] = []
    pairs = []
    for place, character in enumerate(text):
        if character in _PAIRS and len(opened) < _DEEPEST:
            opened.append(place)
        elif opened and character == _PAIRS[text[opened[-1]]]:
            pairs.append((opened.pop(), place))
    resolved = list(kinds)
    for start, end in sorted(pairs):
        if inside := {_side(kind) for kind in resolved[start:end] if kind != "n"}:
            before = next(resolved[place] for place in range(start, -1, -1) if resolved[place] != "n")
            resolved[start] = resolved[end] = edge if edge in inside else _side(before)
    return "".join(resolved)
