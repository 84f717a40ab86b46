"""Text to search tokens, in any script: one spelling a word, one stem for its forms.

A token holds no ASCII punctuation, so FTS5's `ascii` tokenizer keeps it whole. Each emoji is a token, and so is each
character of a script written without spaces: search puts those together again as phrases.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from operator import itemgetter

import Stemmer

from agent.language.stopwords import STOP_WORDS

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
    """Accents, Hebrew and Arabic vowel marks, emoji variation selectors and skin tones."""
    marks = 0x300 <= code <= 0x6FF and unicodedata.category(chr(code)) == "Mn"
    return marks or 0xFE00 <= code <= 0xFE0F or 0x1F3FB <= code <= 0x1F3FF


_SPELLING = _Spelling(
    {ord(old): new for old, new in zip("ёيىئكةۀأإآؤı", "еیییکههاااوi", strict=True)}
    | {ord(dropped): "" for dropped in "'’`ʼـ"}
    | {0x200B: " "}
)


class _Simplified(dict[int, str]):
    """One character at a time, so that a word is spelt the same in any company."""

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

# Plural, then possessive endings, written and spoken; the longest match goes.
_PERSIAN_ENDING = re.compile(
    r"(?<=..)(?:ها(?:یی|ی?(?:[متش](?:[وا]ن)?)?)و?|[متش]ون)$|(?<=...)(?:ترین|ا?[متش][وا]ن|ا[متشی]|یم|[متشیو])$"
)
_FLEETING_VOWEL = re.compile(r"(?<=..)[оеь](?=[кц]$)")  # щенок, щенка
_PERSIAN_PREFIX = re.compile(r"^ن?می(?=...)")

_IRREGULAR = """begin began, break broke, bring brought, build built, buy bought, catch caught, choose chose, come came,
drink drank, drive drove, eat ate, fall fell, find found, fly flew, give gave, go went, grow grew, hear heard,
leave left, lose lost, make made, meet met, pay paid, ride rode, run ran, see saw, sell sold, send sent, sing sang,
spend spent, steal stole, swim swam, take took, teach taught, throw threw, wear wore, win won, write wrote"""

# With its cache off a stemmer keeps no state between calls, and it never lets go of the GIL.
_ENGLISH = Stemmer.Stemmer("english", 0)
_RUSSIAN = Stemmer.Stemmer("russian", 0)
_PAST = {_ENGLISH.stemWord(pair.split()[0]): pair.split()[1] for pair in _IRREGULAR.split(",")}


def normalise(text: str) -> str:
    """Lower case, ASCII digits, one form of each letter, and no accents, apostrophes or half-spaces."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_SPELLING)


def words(text: str) -> list[str]:
    """The normalised, unstemmed tokens, with Chinese in its simplified characters."""
    return _compiled(_TOKEN).findall(simplified(normalise(text)))


def simplified(text: str) -> str:
    return text.translate(_SIMPLIFIED) if _HAN.search(text) else text


def plain_words(text: str) -> list[str]:
    """Like `words`, without the English possessive."""
    return words(_POSSESSIVE.sub("", text))


def is_unspaced(token: str) -> bool:
    """Whether the token is one character of a script that does not mark its words."""
    return _compiled(_UNSPACED_LETTER).match(token) is not None


@lru_cache(maxsize=_REMEMBERED)
def stem(word: str) -> str:
    """The part that the forms of a normalised word share. The script picks the rules."""
    if len(word) < 3:
        return word
    word = _STRETCHED.sub(itemgetter(1), word)
    if word[0] <= "z":
        return _ENGLISH.stemWord(word)
    if "а" <= word[0] <= "я":
        return _FLEETING_VOWEL.sub("", _RUSSIAN.stemWord(word))
    if "\u0620" <= word[0] <= "\u06ff":
        return _persian_stem(word)
    return word


def _persian_stem(word: str) -> str:
    # Until nothing more goes: a bare noun may itself end like a suffix, and must meet its longer forms.
    word = _PERSIAN_PREFIX.sub("", word)
    while (shorter := _PERSIAN_ENDING.sub("", word, count=1)) != word:
        word = shorter
    word = word[0] + word[1:].replace("ون", "ان")  # speech says خونه for خانه
    return word[:-1] if len(word) > 3 and word.endswith("ه") else word


def kin(word_stem: str) -> tuple[list[str], list[str]]:
    """The stems, and the starts of stems, that may be forms of the same word which `stem` did not join."""
    if "\u0620" <= word_stem[0] <= "\u06ff" and len(word_stem) < 5:
        # Too short to tell a suffix from a last letter, or followed by the spoken "is".
        base = word_stem[:-1] if len(word_stem) > 2 and word_stem[-1] in "متشیوه" else word_stem
        return [base + ending for ending in ("", *"متشیوه")], [word_stem] if len(word_stem) == 4 else []
    if len(word_stem) < 4 or not word_stem.isalpha():
        return [], []
    shortest = 5 if word_stem.isascii() else 4
    start = word_stem[: max(shortest, len(word_stem) - 2)]
    return [], [start] if len(start) >= shortest else []


def undoubled_words(text: str) -> list[str]:
    """With no letter twice running, so that "soo" and "sooo" are "so"."""
    return [_DOUBLED.sub(r"\1", word) for word in words(text)]


def past_forms(word_stem: str) -> list[str]:
    """The stems of an irregular English verb's past: "when did I buy it?" is answered by "I bought it"."""
    return [stem(_PAST[word_stem])] if word_stem in _PAST else []


def content_words(text: str) -> list[str]:
    """The stems of the words that are not stop words, in order."""
    return [stem(word) for word in plain_words(text) if word not in STOP_WORDS]


class _Pieces(dict[str, str]):
    """The tokens of what stands between two spaces. People repeat themselves, so nearly every look-up is a hit."""

    def __missing__(self, piece: str) -> str:
        if len(piece) > 1 and _compiled(_UNSPACED_LETTER).search(
            piece
        ):  # a whole sentence, which will hardly come again
            parts = _UNSPACED_PARTS.findall(unicodedata.normalize("NFKC", piece))
            if len(parts) > 1:
                return " ".join(filter(None, map(self.__getitem__, parts)))
        if len(self) > _REMEMBERED:
            self.clear()
        tokens = self[piece] = " ".join(map(stem, plain_words(piece)))
        return tokens


_index_piece = _Pieces().__getitem__


def index_text(text: str) -> str:
    """Every token's stem, joined by spaces."""
    return " ".join(filter(None, map(_index_piece, text.split())))
