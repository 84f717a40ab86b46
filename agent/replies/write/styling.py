"""Gives a model's sentences the person's own surface, which changes no meaning: bubbles, spelling, case and marks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from itertools import chain

import regex

from agent.language.habits import EMOJI, LINK
from agent.language.sentences import ending_of, is_question
from agent.profile.style import Style
from agent.replies.corpus import StyleCorpus
from agent.replies.phrases import phrase
from ingest.common.languages import language_tables, main_languages

_SENTENCE_START = regex.compile(r"(^[^\p{L}\p{N}]*|[.!?…]\s+)(\p{Lu})(?!\p{Lu})")
_FIRST_LETTER = regex.compile(r"^([^\p{L}\p{N}]*)(\p{Ll})")
_DANGLING = regex.compile(r"(?<=[\p{L}\p{N}])[\s,;:،，–—-]+$")
_APOSTROPHE = regex.compile(r"(?<=\p{L})['’](?=\p{L})")
_HABIT = 0.7  # a share from which something is simply how they write
_RARE = 0.05
_SEEN = 3  # times, before a spelling counts as theirs
_BURSTS = 1.4  # messages a turn, from which they send a sentence at a time


@dataclass(frozen=True)
class _Spellings:
    forms: list[list[str]] = field(default_factory=list)
    contractions: list[list[str]] = field(default_factory=list)


def bubbles(sentences: Iterable[str], style: Style) -> Iterator[str]:
    """Joins sentences into messages of about their length, each as soon as it is full."""
    text = ""
    for sentence in sentences:
        if text:
            text += "\n" if ending_of(text) == "bare" else "" if text[-1] in "。！？" else " "
        text += sentence
        if style.burst >= _BURSTS and (_leaves_stops_out(style) or 2 * len(text) >= style.typical_length):
            yield text
            text = ""
    if text:
        yield text


def restyle(text: str, corpus: StyleCorpus, suits: Callable[[str], bool]) -> str:
    """Returns the text in their spelling, case and punctuation. `suits` says whether an emoji fits the moment."""
    style = corpus.style
    if not style.messages:
        return text.strip()
    plain = EMOJI.sub(lambda found: found[0] if found[0] in style.emoji and suits(found[0]) else "", text)
    text = _APOSTROPHE.sub("'", regex.sub(" {2,}", " ", plain).strip() or text.strip())
    spellings, drops_apostrophes = _spellings(corpus)
    for pattern, theirs, written_out in spellings:
        if not (written_out and is_question(text) and "not" in theirs):  # "do not you?" is no English
            text = pattern.sub(partial(_cased_like, theirs), text)
    text = _APOSTROPHE.sub("" if drops_apostrophes else style.apostrophe, text)
    return _ended(_cased(_DANGLING.sub("", text), style), style)


@lru_cache(maxsize=4)
def _spellings(corpus: StyleCorpus) -> tuple[list[tuple[regex.Pattern[str], str, bool]], bool]:
    """Returns what to replace, by what and whether that writes a contraction out; and if they drop apostrophes."""
    written = _APOSTROPHE.sub("'", "\n".join(message.text for message in corpus.theirs).lower())

    def count(form: str) -> int:
        return len(_whole(form).findall(written))

    # A few messages in another script count as its main language. Any other language's "k" is not their "k".
    spoken = {*corpus.style.languages, *main_languages().values()}
    files = [each for code, each in language_tables("spellings.toml", _Spellings).items() if code in spoken]
    found = []
    for written_out in (False, True):
        then = rf"(?= \w)(?! {phrase('participle')})" if written_out else ""
        for standard, *others in chain(*(each.contractions if written_out else each.forms for each in files)):
            theirs = max(others, key=count)
            usual = count(standard) + count(standard.replace("'", "")) * ("'" in standard)
            if count(theirs) >= max(_SEEN, _HABIT * (count(theirs) + usual)):
                found.append((_whole(standard, then), theirs, written_out))
    bare, marked = (len(regex.findall(phrase(name), written)) for name in ("without_apostrophe", "with_apostrophe"))
    # The longest first, so that "you are" is not taken for "you".
    return sorted(found, key=lambda each: -len(each[0].pattern)), bare >= max(_SEEN, _HABIT * (bare + marked))


@cache
def _whole(form: str, then: str = "") -> regex.Pattern[str]:
    return regex.compile(rf"(?<![\w'\u200c/.-]){regex.escape(form)}(?![\w'\u200c/-]){then}", regex.IGNORECASE)


def _cased_like(new: str, old: regex.Match[str]) -> str:
    return new[0].upper() + new[1:] if old[0][0].isupper() else new


def _cased(text: str, style: Style) -> str:
    if LINK.match(text):
        return text
    if style.lower_case >= _HABIT:
        text = _SENTENCE_START.sub(lambda found: found[1] + found[2].lower(), text)
        return regex.sub(r"\bI(?=m?\b|ve\b|ll\b)", "i", text)
    if style.lower_case <= 1 - _HABIT:
        return _FIRST_LETTER.sub(lambda found: found[1] + found[2].upper(), text)
    return text


def _ended(text: str, style: Style) -> str:
    stop = "。" if style.script in ("Han", "Hiragana") else "."
    if style.endings.get("exclamation", 0) < _RARE:
        text = regex.sub(r"(?<=[\p{L}\p{N}])[!！]+(?![?？])", stop, text)
    if _leaves_stops_out(style):
        return text.removesuffix(stop) if ending_of(text) == "stop" and text != stop else text
    return text + stop if regex.search(r"\p{L}{2}$", text) and style.endings.get("stop", 0) > 0.5 else text


def _leaves_stops_out(style: Style) -> bool:
    return style.endings.get("stop", 0) < style.endings.get("bare", 0)
