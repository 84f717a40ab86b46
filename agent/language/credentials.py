"""Finds passwords and codes by the words around them, which each language lists in its secrets.toml.

It reads text in lower case, with ASCII digits and one form of each letter. In doubt, a word counts as a secret.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from agent.language.lexicon import Lexicon
from agent.language.words import normalise, stop_words

_pattern = Lexicon("secrets.toml", as_typed=True).pattern
_KINDS = {"password": "password", "code": "code", "account": "password", "hint": "password", "key": "key"}
_CUE = _pattern(rf"(?<![^\W\d])(?:{'|'.join(f'(?P<{cue}><{cue}>)' for cue in _KINDS)})(?![^\W\d])")
_ORDINARY, _LEADS, _OWNERS, _WHEN = map(_pattern, ("<ordinary>", "<leads>", "<owners>", "<when>"))
_NO_VALUE = _pattern(r"\b<no_value>")
_IS = _pattern(r"(?:<is>|[:=]|\s[-–—]+)(?:\s+|(?<=[:=]))")
_IS_THE = _pattern(r"(\S*[\w!]) <is_the> (?:\S+ )?$")
_CLAUSE_END = re.compile(r"[,.?;](?!\w)|[(،؟]")
_QUOTED = re.compile(r"(?<!\w)[\"'«“]([^\"'«»“”]{3,60})[\"'»”](?!\w)")
_SPEAKER = re.compile(r"[^:]{1,80}: ")
_LINE = re.compile(r"(?:(?! / ).)+")  # a prompt joins a burst's messages with slashes
_SPELLED_NUMBER = r"(?:<digits>,?(?: <and>)?[ -]){2,}<digits>\b"
_SPELLED = _pattern(_SPELLED_NUMBER)
_TOKEN = _pattern(_SPELLED_NUMBER + r"""|\d+(?:[ -]\d+)+(?![^\s,.!?)"])|[\w#*@$!](?:\S*[\w#*@$%&!])?""")
_MEASURE = _pattern(
    r"\d+(?:[.:]\d+)?(?:[$%]|-[^\W\d]+|<units>)"
    r"|\$.*|\d+[.,]\d+|\d\d?:\d\d\S*|\d+ ?000|2fa|cv[vc]2|[^@]+@[^@]+\.[^\W\d]+"
)
_DATE = re.compile(r"(?:1[349]|20)\d\d|\d+[-./]\d+[-./]\d+")
_MIXED = re.compile(r"(?=.*\d)(?=.*[^\W\d]).{4,}|(?=.*[^\W\d]).+[@#$%&*_].{2,}")
_UNMISTAKABLE = re.compile(
    r"(?P<code>\d{3,}[#*]\d*)|(?=.{8})[a-z](?=.*[a-z]{3})(?=(?:.*\d){2}|.*\d.*[a-z!@#$%&*]|.*[!@#$%&*]\d)[a-z\d!@#$%&*_]+"
)
_ALONE = re.compile(r"(?P<code>\d{4,6}(?<!00)|\d{3}[ -]\d{3})|(?P<password>(?=.*\d)(?=.*[^\W\d])[\w!@#$%&*]{6,})")
_AFTER_EMAIL = re.compile(r'@[\w.-]+\.[a-z]+[\s/,|:-]+([^\s"?]{5,})"?$')
_NOT_WORDS = re.compile(r"[\d@#$%&*_]")
_SEED = re.compile(r"\b(?:[a-z]{3,8},? ){11,}[a-z]{3,8}\b")
PATIENCE = 3  # messages after "what's the password?" in which it may still come
_SHORT = 10  # words of such an answer
_REACH = 120  # characters from the word that announces a secret

Token = re.Match[str]
Place = tuple[int, int]


class Span(NamedTuple):
    start: int
    end: int
    kind: str


class CredentialFinder:
    """Finds secrets in a conversation's texts. Give them in order, since a secret often follows its question."""

    def __init__(self) -> None:
        self._expected = ""  # the kind that was last spoken of
        self._awaited = 0  # passwords and logins that are still to come, and may be plain words
        self._patience = 0
        self._known: dict[str, str] = {}

    def find(self, text: str, card_at: int | None = None) -> Iterator[Span]:
        """Yields the secrets. A card's date and code follow its number, at `card_at`, without being named."""
        self._patience -= 1
        # In a prompt, notes may stand between the question and its answer.
        lines_left = len(text) if self._patience >= 0 else 0
        for line in _LINE.finditer(text):
            found = self._answer(line) if lines_left > 0 else {}
            cues, lines_left = list(_CUE().finditer(text, *line.span())), lines_left - 1
            if cues:
                self._expected, self._awaited = _KINDS[str(cues[0].lastgroup)], 0
                self._patience = lines_left = PATIENCE
            for cue in cues:
                kind, values = _KINDS[str(cue.lastgroup)], _values_beside(cue, *line.span())
                found |= {each: kind for each in values if each not in found or each[0] >= cue.end()}
                self._awaited += bool(cue["password"] or cue["account"]) and not values
            if card_at is not None and card_at in range(*line.span()):
                found |= {
                    each.span(): "code" for each in _TOKEN().finditer(text, card_at, line.end()) if _is_code(each)
                }
                self._expected, self._awaited = "code", 0
                self._patience = lines_left = PATIENCE
            for (start, end), kind in (self._unannounced(line, near=bool(cues) or lines_left >= 0) | found).items():
                value = text[start:end].rstrip("!")
                if len(value) > 3 and not _DATE.fullmatch(value):
                    self._known.setdefault(value, kind)
                yield Span(start, end, kind)

    def _unannounced(self, line: Token, near: bool) -> dict[Place, str]:
        """Finds what looks like a secret or was one before. A plain word counts again only `near` talk of secrets."""
        if not near and not _NOT_WORDS.search(line[0]):
            return {}
        found, said = {}, _tokens(line)
        for token in _TOKEN().finditer(line.string, *line.span()):
            word = token[0].rstrip("!")
            if word in self._known and (near or not word.isalpha()):
                found[token.span()] = self._known[word]
            elif plainly := _UNMISTAKABLE.fullmatch(word):
                found[token.span()] = plainly.lastgroup or "password"
        if (pair := _AFTER_EMAIL.search(line.string, *line.span())) and len(said) <= 4 and not _is_ordinary(pair[1]):
            found[pair.span(1)] = "password"
        if len(said) == 1 and _is_code(said[0]) and (alone := _ALONE.fullmatch(said[0][0])):
            found.setdefault(said[0].span(), str(alone.lastgroup))
        return found

    def _answer(self, line: Token) -> dict[Place, str]:
        said = _tokens(line)
        if not said or (len(said) > _SHORT and not _SEED.match(line.string, said[0].start())):
            return {}
        places = [each.span() for each in said if _is_code(each, dates=len(said) <= 3)]
        if self._awaited:
            self._awaited -= bool(places)
            if not line[0].rstrip('" ').endswith(("?", "؟")):
                places += _phrase(line.string, said[0].start(), line.end())
        return dict.fromkeys(places, self._expected)


def _tokens(line: Token) -> list[Token]:
    """Returns the line's tokens, without the speaker's name that a prompt puts first."""
    speaker = _SPEAKER.match(line.string, *line.span())
    return list(_TOKEN().finditer(line.string, speaker.end() if speaker else line.start(), line.end()))


def _values_beside(cue: Token, start: int, end: int) -> list[Place]:
    """Returns the values in the line that holds a cue."""
    text, start, end = cue.string, max(start, cue.start() - _REACH), min(end, cue.end() + _REACH)
    before, after = list(_TOKEN().finditer(text, start, cue.start())), list(_TOKEN().finditer(text, cue.end(), end))
    pairs, near = list(pairwise([cue, *after])), 0 if cue["key"] else 6
    odd = [each for n, (last, each) in enumerate(pairs) if _is_code(each, n < near and not _WHEN().fullmatch(last[0]))]
    places = [each.span() for each in (*filter(_is_code, before), *odd)]
    if not cue["password"]:
        return places
    if seed := _SEED.search(text, cue.end(), cue.end() + 2 * _REACH):
        return [seed.span()]
    if quoted := _QUOTED.search(text, cue.end(), end):
        return [*places, quoted.span(1)]
    if (named := _IS_THE().search(text, start, cue.start())) and not _is_ordinary(named[1]):
        return [*places, named.span(1)]
    stop = _clause_end(text, cue.end(), end)
    if verb := _IS().search(text, cue.end(), stop):
        return places + _phrase(text, verb.end(), stop)
    if odd or _NO_VALUE().search(text, start, stop):
        return places
    unowned = (each for last, each in pairs if not _OWNERS().fullmatch(last[0]))
    free = [each for each in unowned if each.end() <= stop and not _is_ordinary(each[0])]
    if not free and sum(each.start() > stop for each in after) == 1:
        return places + _phrase(text, stop, end)  # "the password's the same, cactus"
    return places + [each.span() for each in free if len(free) <= 3]


def _phrase(text: str, start: int, end: int) -> list[Place]:
    """Returns the words with which an answer begins, if they could be a password."""
    if seed := _SEED.match(text, start, end):
        return [seed.span()]
    tokens = list(dropwhile(lambda each: _LEADS().fullmatch(each[0]), _TOKEN().finditer(text, start, end)))
    if not tokens or "@" in tokens[0][0] or (_is_code(tokens[0]) and len(tokens) > 2):
        return []
    stop = _clause_end(text, tokens[0].start(), end)
    clause = [each for each in tokens if each.start() < stop]
    words = list(takewhile(lambda each: not _is_ordinary(each[0]), clause))
    telling = [each for each in clause if not _is_ordinary(each[0])]
    if words and len(clause) <= 4:
        words = telling  # "hedgehog in fog"
    elif len(telling) > 1 and telling == clause[1:]:
        words = clause  # "correct horse battery"
    return [(words[0].start(), words[-1].end())] if words else []


def _clause_end(text: str, start: int, end: int) -> int:
    mark = _CLAUSE_END.search(text, start, end)
    return mark.start() if mark else end


def _is_code(token: Token, dates: bool = False) -> bool:
    """Tells whether it is no word and no amount. A year, a date or a round number counts only with `dates`."""
    word = token[0].rstrip("!")
    if _MEASURE().fullmatch(word) or _DATE.fullmatch(word):
        return dates and len(word) > 3 and not re.search(r"[^\d ./-]", word)
    return sum(map(str.isdecimal, word)) >= 3 or bool(_MIXED.fullmatch(word) or _SPELLED().fullmatch(word))


def _is_ordinary(word: str) -> bool:
    word = normalise(word).strip("!")
    return (len(word) < 3 and not word.isdecimal()) or word in stop_words() or bool(_ORDINARY().fullmatch(word))
