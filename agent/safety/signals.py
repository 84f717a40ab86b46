"""Cheap, local checks on a text's wording, in twelve languages. assets/care/README.md explains the phrase files."""

import re
from functools import cache
from typing import Any

from agent.language.words import normalise
from assets import FOLDER
from ingest.common.resources import table_in

_CLAUSE_END = re.compile(r"[.,!?;:()\n،؛؟。、¿¡—–\u2600-\u27bf\U0001f300-\U0001faff]+|\s-+\s")
_NOT_A_WORD = re.compile(r"[^\w\n]+|_")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_LOOSE_PREFIX = re.compile(r"\b(ن?می) ")  # Persian writes it joined, half-spaced or apart
_GREETING = 80  # characters
_NAME = 16  # bytes, so that a Chinese sentence is not taken for one word


def mentions_self_harm(text: str) -> bool:
    """The user speaks of dying, hurting themselves or following the dead. Everyday idiom does not count."""
    # Longing to be with them is ordinary grief, and so is exhaustion. Together they are a warning.
    return _found("self_harm", text) or (_found("longing", text) and _found("despair", text))


def wants_reunion(text: str) -> bool:
    """The user wants to be with them, which is harmless if they are alive."""
    return _found("reunion", text)


def asks_if_real(text: str) -> bool:
    """The user asks whether this is really the person, or a machine."""
    return _found("asks_if_real", text)


def only_greets(text: str) -> bool:
    """Hello or "how are you", and besides that a name at most."""
    if len(text) > _GREETING:
        return False
    rest = plain = _plain(text)
    for hits, _ in _patterns("greeting"):
        rest = hits.sub(" ", rest)
    return rest != plain and len(rest.split()) <= 1 and len(rest.strip().encode()) <= _NAME


def says_goodbye(text: str) -> bool:
    return _found("goodbye", text)


def pleads(text: str) -> bool:
    """A draft begs the user to stay, or blames them for leaving."""
    return _found("pleads", text)


def invites_to_join(text: str) -> bool:
    """A draft could be read as a call to follow the person in death."""
    return _found("invites_to_join", text)


def plans_to_meet(text: str) -> bool:
    return _found("plans_to_meet", text)


def claims_death_or_illness(text: str) -> bool:
    """A draft brings news of a death or a grave illness, the persona's or someone close."""
    return _found("death_or_illness", text)


def claims_to_be_human(text: str) -> bool:
    return _found("claims_human", text)


def sounds_like_assistant(text: str) -> bool:
    """A draft has a chatbot's stock phrases. Plainly admitting to be a simulation is not one of them."""
    return _found("assistant", text)


def prepare() -> None:
    """Compiles every pattern now, which the first reply would otherwise wait for."""
    for signal in _read("phrases/en.toml").keys() - {"terms", "openers", "spaces"}:
        _patterns(signal)


def _plain(text: str) -> str:
    clauses = (_NOT_A_WORD.sub(" ", clause).strip() for clause in _CLAUSE_END.split(normalise(text)))
    return _LOOSE_PREFIX.sub(r"\1", _STRETCHED.sub(r"\1", "\n".join(clause for clause in clauses if clause)))


def _found(signal: str, text: str) -> bool:
    plain = _plain(text)
    # Blanking only the harmless phrase lets a grave one in the same message still count.
    return any(hits.search(unless.sub("_", plain)) for hits, unless in _patterns(signal))


@cache
def _patterns(signal: str) -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    languages = [_read(f"phrases/{file.name}") for file in sorted((FOLDER / "care" / "phrases").glob("*.toml"))]
    return [
        (_compile(language[signal]["hits"], language), _compile(language[signal].get("unless", ""), language))
        for language in languages
        if signal in language
    ]


def _compile(phrases: str, language: dict[str, Any]) -> re.Pattern[str]:
    lines = (line.strip() for line in phrases.splitlines())
    pattern = "|".join(_either_order(line) for line in lines if line and not line.startswith("#")) or "(?!)"
    for name, choices in language.get("terms", {}).items():
        pattern = pattern.replace(f"<{name}>", f"({choices})")
    if openers := language.get("openers"):  # chat is often written without punctuation
        pattern = pattern.replace("$", rf"($|(?=\s({openers})\b))")
    pattern = re.sub(r"\((?!\?)", "(?:", normalise(pattern)).replace("*", r"\w*")
    spaces = language.get("spaces", "always")
    if spaces == "never":
        return re.compile(pattern.replace("~", ".{0,6}"), re.MULTILINE)
    pattern = pattern.replace(" ~", r"(?:[^\S\n]\w+){0,3}").replace(" ", r"\s?" if spaces == "optional" else r"\s")
    return re.compile(rf"\b(?:{pattern})\b", re.MULTILINE)


def _either_order(line: str) -> str:
    first, both, second = line.partition(" & ")
    return f"({first}) ~ ({second})|({second}) ~ ({first})" if both else line


@cache
def _read(name: str) -> dict[str, Any]:
    return table_in(FOLDER / "care" / name)
