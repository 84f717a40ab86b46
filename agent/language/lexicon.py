"""Builds regular expressions from one file of every language folder, each at its first use."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, cached_property
from itertools import zip_longest

from agent.language.words import has_unspaced, normalise
from ingest.common.languages import required_tables

Entry = str | list[str]  # one alternative a line, or an item
LazyPattern = Callable[[], re.Pattern[str]]

_PLACEHOLDER = re.compile(r"(?<!\?P)<(\w+)>")
_CAPITAL_SYNTAX = re.compile(r"(\\[A-Z]|\(\?P)")


class Lexicon:
    """The entries of one TOML file over all languages, or over those in `codes`.

    Inside an entry, `<key>` stands for that key of the same file. Unless `as_typed`, the patterns are for normalised
    text, however the file spells them.
    """

    def __init__(self, name: str, codes: Collection[str] | None = None, as_typed: bool = False) -> None:
        self._name, self._codes, self._as_typed = name, codes, as_typed

    @cached_property
    def tables(self) -> dict[str, dict[str, Entry]]:
        tables = required_tables(self._name, dict[str, Entry])
        return {code: table for code, table in tables.items() if self._codes is None or code in self._codes}

    def lines(self, key: str) -> list[str]:
        return [line for table in self.tables.values() for line in self._lines(table, key)]

    def columns(self, key: str) -> list[str]:
        """Returns a pattern for each place of an ordered list, such as the months."""
        places = zip_longest(*(self._lines(table, key) for table in self.tables.values()))
        return [any_of(filter(None, place)) for place in places]

    def expand(self, template: str) -> str:
        """Returns the template with every language's alternatives in place of each `<key>`."""
        return _PLACEHOLDER.sub(lambda found: any_of(self.lines(found[1])), template)

    def pattern(self, template: str) -> LazyPattern:
        return cache(lambda: re.compile(self.expand(template)))

    def whole_words(self, key: str) -> LazyPattern:
        return cache(lambda: re.compile(self.expand(whole_words(self.lines(key)))))

    def _lines(self, table: Mapping[str, Entry], key: str) -> list[str]:
        written = [with_terms(line, table) for line in lines_of(table.get(key, ""))]
        return written if self._as_typed else [*map(normalised_pattern, written)]


def lines_of(entry: Entry) -> list[str]:
    return [line.strip() for line in entry.splitlines() if line.strip()] if isinstance(entry, str) else entry


def any_of(patterns: Iterable[str]) -> str:
    """Returns a group of alternatives. With none, it matches nothing."""
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def whole_words(patterns: Collection[str]) -> str:
    """Returns a pattern for any of these between word edges, which a script without spaces does not have."""
    spaced = any_of(each for each in patterns if not has_unspaced(each))
    return "|".join([rf"\b{spaced}\b", *filter(has_unspaced, patterns)])


def with_terms(pattern: str, terms: Mapping[str, Entry]) -> str:
    """Replaces each `<name>` that `terms` defines. A term may use others."""

    def expanded(found: re.Match[str]) -> str:
        return with_terms(any_of(lines_of(terms[found[1]])), terms) if found[1] in terms else found[0]

    return _PLACEHOLDER.sub(expanded, pattern)


def normalised_pattern(pattern: str) -> str:
    """Normalises a pattern's words, and leaves alone the syntax whose meaning depends on a capital."""
    return "".join(part if place % 2 else normalise(part) for place, part in enumerate(_CAPITAL_SYNTAX.split(pattern)))
