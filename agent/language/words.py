"""Turns text in any script into search tokens, with one spelling for a word and one stem for its forms.

A token holds no ASCII punctuation, so FTS5's `ascii` tokenizer keeps it whole. Each emoji is a token, and so is each
character of a script written without spaces: search puts those together again as phrases.
"""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import itemgetter

import Stemmer

from ingest.common.languages import languages, main_languages, required_tables

# Thai and Lao, Myanmar, Khmer, kana, Han, and Hangul, whose particles are glued to its words.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003134f"
_EMOJI = "\u2600-\u27bf\u2b50\u2b55\U0001f300-\U0001faff"
_INDIC = "\u0900-\u0963\u0966-\u0dff"  # their vowel signs are not letters to `re`
_TOKEN = f"[{_UNSPACED}{_EMOJI}]|[{_INDIC}]+|[0-9]+|[^\\W_0-9{_UNSPACED}{_EMOJI}{_INDIC}]+"
_UNSPACED_LETTER = f"[{_UNSPACED}]"
_compiled = lru_cache(re.compile)  # at first use: such wide ranges would delay the window
_UNSPACED_PARTS = re.compile(f"[{_UNSPACED}]|[^{_UNSPACED}]+")
_HAN = re.compile("[\u3400-\u9fff]")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_DOUBLED = re.compile(r"(\w)\1+")
_POSSESSIVE = re.compile(r"['’`]s\b")
_REMEMBERED = 1 << 17


class _Spelling(dict[int, str]):
    """A table for `str.translate` that learns each character when it first meets it."""

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        if letter.isdecimal():
            plain = str(int(letter))
        elif unicodedata.category(letter) == "Cf" or _is_ornament(code):
            plain = ""
        elif 0xC0 <= code <= 0x3FF or 0x1E00 <= code <= 0x1FFF:
            plain = unicodedata.normalize("NFD", letter)[0]  # Latin and Greek lose their accents
        else:
            plain = letter
        self[code] = plain
        return plain


def _is_ornament(code: int) -> bool:
    """Tells accents, Hebrew and Arabic vowel marks, emoji variation selectors and skin tones."""
    marks = 0x300 <= code <= 0x6FF and unicodedata.category(chr(code)) == "Mn"
    return marks or 0xFE00 <= code <= 0xFE0F or 0x1F3FB <= code <= 0x1F3FF


# Every keyword index holds these spellings, so they belong to the stored format and not to a language folder.
_SPELLING = _Spelling(
    {ord(old): new for old, new in zip("ёيىئكةۀأإآؤı", "еیییکههاااوi", strict=True)}
    | {ord(dropped): "" for dropped in "'’`ʼـ"}
    | {0x200B: " "}
)


class _Simplified(dict[int, str]):
    """Converts one character at a time, so that a word is spelt the same in any company."""

    def __missing__(self, code: int) -> str:
        letter = self[code] = _simplifier()(chr(code)) if _HAN.match(chr(code)) else chr(code)
        return letter


@cache
def _simplifier() -> Callable[[str], str]:
    try:
        from opencc import OpenCC

        return OpenCC("t2s").convert
    except (ImportError, RuntimeError):  # native code and its tables; a chat must import even where they don't load
        return str


_SIMPLIFIED = _Simplified()


@dataclass(frozen=True)
class _Stemming:
    letters: str
    prefix: str = ""
    ending: str = ""
    respellings: tuple[tuple[str, str], ...] = ()
    short_endings: str = ""


@dataclass(frozen=True)
class _WordLists:
    """A words.toml. The English one explains the fields."""

    stop_words: str = ""
    shared_stop_words: str = ""
    abbreviations: str = ""
    past_forms: str = ""
    stemming: _Stemming | None = None


def word_lists() -> dict[str, _WordLists]:
    return required_tables("words.toml", _WordLists)


def normalise(text: str) -> str:
    """Folds the case, the digits and each letter's forms, and drops accents, apostrophes and half-spaces."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_SPELLING)


def words(text: str) -> list[str]:
    """Returns the normalised, unstemmed tokens, with Chinese in its simplified characters."""
    return _compiled(_TOKEN).findall(simplified(normalise(text)))


def simplified(text: str) -> str:
    return text.translate(_SIMPLIFIED) if _HAN.search(text) else text


def unstretched(text: str) -> str:
    return _STRETCHED.sub(itemgetter(1), text)


def plain_words(text: str) -> list[str]:
    """Works like `words`, but drops the English possessive."""
    return words(_POSSESSIVE.sub("", text))


def is_unspaced(token: str) -> bool:
    """Tells whether the token is one character of a script that does not mark its words."""
    return _compiled(_UNSPACED_LETTER).match(token) is not None


def has_unspaced(text: str) -> bool:
    return not text.isascii() and _compiled(_UNSPACED_LETTER).search(text) is not None


@cache
def _stemming(letter: str) -> tuple[_Stemming, Callable[[str], str]] | None:
    """Returns the rules and the Snowball stemmer for the words that start with this letter."""
    for code, lists in word_lists().items():
        if lists.stemming and re.match(lists.stemming.letters, letter):
            name = languages()[code].stemmer
            # With its cache off a stemmer keeps no state between calls, and it never lets go of the GIL.
            return lists.stemming, Stemmer.Stemmer(name, 0).stemWord if name else str
    return None


@lru_cache(maxsize=_REMEMBERED)
def stem(word: str) -> str:
    """Returns the part that the forms of a normalised word share. Its first letter picks the rules."""
    if len(word) < 3:
        return word
    word = unstretched(word)
    if not (stemming := _stemming(word[0])):
        return word
    rules, snowball = stemming
    word = _compiled(rules.prefix).sub("", snowball(word)) if rules.prefix else snowball(word)
    # A bare noun may itself end like a suffix, and must meet its longer forms.
    while rules.ending and (shorter := _compiled(rules.ending).sub("", word, count=1)) != word:
        word = shorter
    for pattern, replacement in rules.respellings:
        word = _compiled(pattern).sub(replacement, word)
    return word


def kin(word_stem: str) -> tuple[list[str], list[str]]:
    """Returns the stems, and the starts of stems, that may be forms of the same word which `stem` did not join."""
    stemming = _stemming(word_stem[0])
    if stemming and (endings := stemming[0].short_endings) and len(word_stem) < 5:
        base = word_stem[:-1] if len(word_stem) > 2 and word_stem[-1] in endings else word_stem
        return [base + ending for ending in ("", *endings)], [word_stem] if len(word_stem) == 4 else []
    if len(word_stem) < 4 or not word_stem.isalpha():
        return [], []
    shortest = 5 if word_stem.isascii() else 4
    start = word_stem[: max(shortest, len(word_stem) - 2)]
    return [], [start] if len(start) >= shortest else []


def undoubled_words(text: str) -> list[str]:
    """Returns the words with no letter twice running, so that "soo" and "sooo" are "so"."""
    return [_DOUBLED.sub(r"\1", word) for word in words(text)]


def past_forms(word_stem: str) -> list[str]:
    """Returns the stems of an irregular verb's past, such as "bought" for "buy"."""
    return [past for present, past in _past_forms() if present == word_stem]


@cache
def _past_forms() -> list[list[str]]:
    return [index_text(pair).split() for each in word_lists().values() for pair in each.past_forms.split(",") if pair]


def stop_words(tokens: Collection[str] = ()) -> frozenset[str]:
    """Returns the words that say nothing of a subject, with those that only the language of `tokens` has.

    Spanish "la" and "son" mean something in English, so they count only in a text where Spanish stop words outnumber
    the others.
    """
    for code, own, others in _telling_stop_words():
        if (count := len(own.intersection(tokens))) > 1 and count > len(others.intersection(tokens)):
            return _stop_words_for(code)
    return _stop_words_for("")


@cache
def main_stop_words() -> frozenset[str]:
    """Returns the stop words of each script's main language, which no further language in that script changes."""
    main = main_languages().values()
    return _word_set(*(lists.stop_words for code, lists in word_lists().items() if code in main))


@cache
def _stop_words_for(code: str) -> frozenset[str]:
    lists = word_lists()
    return _word_set(lists.get(code, _WordLists()).shared_stop_words, *(each.stop_words for each in lists.values()))


@cache
def _telling_stop_words() -> list[tuple[str, frozenset[str], frozenset[str]]]:
    """Returns each language that has shared stop words, with the words that speak for it and those against."""
    sharing = {code: each for code, each in word_lists().items() if each.shared_stop_words}
    own = {code: _word_set(each.stop_words, each.shared_stop_words) for code, each in sharing.items()}
    return [(code, listed - main_stop_words(), main_stop_words() - listed) for code, listed in own.items()]


def _word_set(*listed: str) -> frozenset[str]:
    return frozenset(normalise(" ".join(listed)).split())


def content_words(text: str, language: str = "") -> list[str]:
    """Returns the stems of the words that are not stop words, in order. Give the `language` where it is known."""
    tokens = plain_words(text)
    left_out = _stop_words_for(language) if language else stop_words(tokens)
    return [stem(word) for word in tokens if word not in left_out]


@lru_cache(maxsize=1 << 12)
def stems_in(text: str) -> frozenset[str]:
    """Returns the stems among which to look for another text's content words.

    It keeps words such as Spanish "el", which a text too short to show its language counts as content, and so does
    anything stored before that language had a folder.
    """
    return frozenset(stem(word) for word in plain_words(text) if word not in main_stop_words())


class _Pieces(dict[str, str]):
    """Remembers the tokens of what stands between two spaces. Nearly every look-up is a hit."""

    def __missing__(self, piece: str) -> str:
        if len(piece) > 1 and has_unspaced(piece):  # a whole sentence, which will hardly come again
            parts = _UNSPACED_PARTS.findall(unicodedata.normalize("NFKC", piece))
            if len(parts) > 1:
                return " ".join(filter(None, map(self.__getitem__, parts)))
        if len(self) > _REMEMBERED:
            self.clear()
        word = piece.rstrip(".,!?")
        plain = word.isascii() and word.isalpha()  # so that normalising would change only its case
        tokens = self[piece] = stem(word.lower()) if plain else " ".join(map(stem, plain_words(piece)))
        return tokens


_index_piece = _Pieces().__getitem__


def index_text(text: str) -> str:
    """Returns every token's stem, joined by spaces."""
    return " ".join(filter(None, map(_index_piece, text.split())))
