"""Tells which languages and script someone writes in."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import regex

from agent.language.habits import LINK
from ingest.common.languages import languages, main_languages

_SCRIPTS = ("Latin", "Cyrillic", "Arabic", "Han", "Hiragana", "Hangul", "Hebrew", "Greek", "Thai", "Devanagari")
_PIECE = 400  # characters; single chat messages are too short to tell a language by
_SAMPLE = 600  # messages


@cache
def _letters() -> dict[str, regex.Pattern[str]]:
    scripts = (*_SCRIPTS, *(language.script for language in languages().values()))
    return {script: regex.compile(rf"\p{{{script}}}") for script in scripts}


def script_of(text: str) -> str:
    """Returns the script of most of the letters, or "" if none is of a known script."""
    text = LINK.sub("", text)
    counts = {script: len(letters.findall(text)) for script, letters in _letters().items()}
    script = max(counts, key=counts.__getitem__)
    return script if counts[script] else ""


def languages_of(texts: Sequence[str]) -> list[str]:
    """Returns ISO codes: the main language first, then any other that fills a fifth of the text."""
    import py3langid

    by_script: dict[str, str] = {}
    for text in texts[-_SAMPLE:]:
        script = script_of(text)
        by_script[script] = f"{by_script.get(script, '')} {LINK.sub('', text)}"
    by_script.pop("", None)
    shares: Counter[str] = Counter()
    usual = main_languages()
    for script, text in by_script.items():
        if len(text) < _PIECE / 4 and script in usual:
            shares[usual[script]] += len(text)
            continue
        for start in range(0, len(text), _PIECE):
            piece = text[start : start + _PIECE]
            shares[py3langid.classify(piece.lower())[0]] += len(piece)
    ranked = shares.most_common()
    return [code for place, (code, size) in enumerate(ranked) if not place or size * 5 >= shares.total()] or ["en"]


def language_of(text: str, script: str, language: str) -> str:
    """Returns the chat's `language`, unless the message is in another script. It is too short to tell more."""
    return language if script_of(text) in ("", script) else languages_of([text])[0]
