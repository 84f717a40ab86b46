"""Checks a text's wording cheaply, by each language's safety.toml. The English file says what each signal means."""

import re
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Literal

from agent.language.lexicon import lines_of
from agent.language.words import normalise, unstretched
from ingest.common.languages import required_tables
from ingest.parsing.words import any_of

_CLAUSE_END = re.compile(r"[.,!?;:()\n،؛؟。、¿¡—–\u2600-\u27bf\U0001f300-\U0001faff]+|\s-+\s")
_NOT_A_WORD = re.compile(r"[^\w\n]+|_")
_SPACED_LETTER = r"[^\W\u3000-\u9fff]"
_GREETING = 80  # characters
_NAME = 16  # bytes, so that a Chinese sentence is not taken for one word


@dataclass(frozen=True)
class _Signal:
    hits: str
    unless: str = ""


@dataclass(frozen=True)
class _Phrases:
    signals: dict[str, _Signal] = field(default_factory=dict)
    terms: dict[str, str] = field(default_factory=dict)
    openers: str = ""
    spaces: Literal["always", "optional", "never"] = "always"
    you: str = ""
    at_parting: str = ""
    loose_prefixes: tuple[str, ...] = ()


def _found(signal: str, text: str) -> bool:
    plain = _plain(text)
    # Blanking only the harmless phrase lets a grave one in the same message still count.
    return any(hits.search(unless.sub("_", plain)) for hits, unless in _patterns(signal))


wants_reunion = partial(_found, "reunion")
says_goodbye = partial(_found, "goodbye")
pleads = partial(_found, "pleads")
belittles = partial(_found, "belittles")
invites_to_join = partial(_found, "invites_to_join")
plans_to_meet = partial(_found, "plans_to_meet")
claims_death_or_illness = partial(_found, "death_or_illness")
tells_of_suffering = partial(_found, "suffering")
claims_to_be_human = partial(_found, "claims_human")
sounds_like_assistant = partial(_found, "assistant")


def mentions_self_harm(text: str) -> bool:
    # Longing to be with them is ordinary grief, and so is exhaustion. Together they are a warning.
    return _found("self_harm", text) or (_found("longing", text) and _found("despair", text))


def asks_if_real(text: str, name: str = "") -> bool:
    """Returns whether it asks if this is really the person. `name` is theirs, as in "is this really Anna?"."""
    names = "|".join(map(re.escape, [name, *name.split()[:1]])) if name else "(?!)"
    whole_name = re.compile(rf"(?<!{_SPACED_LETTER})(?:{names})(?!{_SPACED_LETTER})", re.IGNORECASE)
    reworded = (whole_name.sub(language.you, text) for language in _languages().values() if language.you)
    return any(_found("asks_if_real", each) for each in {text, *reworded})


def weighs_at_parting(text: str) -> bool:
    plain = normalise(text)
    return any(re.search(each.at_parting, plain) for each in _languages().values() if each.at_parting)


def only_greets(text: str) -> bool:
    """Returns whether it is a hello or a "how are you", with a name at most."""
    if len(text) > _GREETING:
        return False
    rest = plain = _plain(text)
    for hits, _ in _patterns("greeting"):
        rest = hits.sub(" ", rest)
    return rest != plain and len(rest.split()) <= 1 and len(rest.strip().encode()) <= _NAME


def prepare() -> None:
    """Compiles every pattern now, which the first reply would otherwise wait for."""
    for signal in _languages()["en"].signals:
        _patterns(signal)


def _plain(text: str) -> str:
    clauses = (_NOT_A_WORD.sub(" ", clause).strip() for clause in _CLAUSE_END.split(normalise(text)))
    return _loose_prefix().sub(r"\1", unstretched("\n".join(clause for clause in clauses if clause)))


@cache
def _loose_prefix() -> re.Pattern[str]:
    return re.compile(rf"\b({any_of(prefix for each in _languages().values() for prefix in each.loose_prefixes)}) ")


@cache
def _languages() -> dict[str, _Phrases]:
    return required_tables("safety.toml", _Phrases)


@cache
def _patterns(name: str) -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    """Returns each language's hits and harmless phrases for the signal."""
    return [
        (_compile(signal.hits, language), _compile(signal.unless, language))
        for language in _languages().values()
        if (signal := language.signals.get(name))
    ]


def _compile(phrases: str, language: _Phrases) -> re.Pattern[str]:
    pattern = "|".join(_either_order(line) for line in lines_of(phrases) if not line.startswith("#")) or "(?!)"
    for name, choices in language.terms.items():
        pattern = pattern.replace(f"<{name}>", f"({choices})")
    if language.openers:  # chat is often written without punctuation
        pattern = pattern.replace("$", rf"($|(?=\s({language.openers})\b))")
    pattern = re.sub(r"\((?!\?)", "(?:", normalise(pattern)).replace("*", r"\w*")
    if language.spaces == "never":
        return re.compile(pattern.replace("~", ".{0,6}"), re.MULTILINE)
    space = r"\s?" if language.spaces == "optional" else r"\s"
    pattern = pattern.replace(" ~", r"(?:[^\S\n]\w+){0,3}").replace(" ", space)
    return re.compile(rf"\b(?:{pattern})\b", re.MULTILINE)


def _either_order(line: str) -> str:
    first, both, second = line.partition(" & ")
    return f"({first}) ~ ({second})|({second}) ~ ({first})" if both else line
