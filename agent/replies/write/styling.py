"""Gives a model's sentences the person's own surface, which changes no meaning: bubbles, spelling, case and marks."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial

import regex

from agent.language.habits import EMOJI, LINK
from agent.language.sentences import ending_of, is_question
from agent.profile.style import Style
from agent.replies.corpus import StyleCorpus
from assets import FOLDER
from ingest.common.resources import table_in

_SENTENCE_START = regex.compile(r"(^[^\p{L}\p{N}]*|[.!?…]\s+)(\p{Lu})(?!\p{Lu})")
_FIRST_LETTER = regex.compile(r"^([^\p{L}\p{N}]*)(\p{Ll})")
_DANGLING = regex.compile(r"(?<=[\p{L}\p{N}])[\s,;:،，–—-]+$")
_APOSTROPHE = regex.compile(r"(?<=\p{L})['’](?=\p{L})")
_BARE_FORMS = regex.compile(r"\b(?:dont|im|thats|didnt|cant|youre|ive|doesnt|isnt|theyre)\b")
_MARKED_FORMS = regex.compile(r"\b(?:don|didn|can|doesn|isn)'t\b|\b(?:i'm|that's|you're|i've|they're)\b")
_PERFECT = r"(?! (?:been|got|gone|\w+ed)\b)"  # "it's been" is no "it is"
_HABIT = 0.7  # a share from which something is simply how they write
_RARE = 0.05
_SEEN = 3  # times, before a spelling counts as theirs
_BURSTS = 1.4  # messages a turn, from which they send a sentence at a time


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
    """`suits` says whether an emoji fits the moment."""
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
    """What to replace, by what, and whether that writes a contraction out; and whether they drop apostrophes."""
    written = _APOSTROPHE.sub("'", "\n".join(message.text for message in corpus.theirs).lower())

    def count(form: str) -> int:
        return len(_whole(form).findall(written))

    found = []
    for name, groups in _forms().items():
        for standard, *others in groups:
            theirs, usual = (
                max(others, key=count),
                count(standard) + count(standard.replace("'", "")) * ("'" in standard),
            )
            if count(theirs) >= max(_SEEN, _HABIT * (count(theirs) + usual)):
                written_out = name == "contractions"
                found.append((_whole(standard, rf"(?= \w){_PERFECT}" * written_out), theirs, written_out))
    bare, marked = len(_BARE_FORMS.findall(written)), len(_MARKED_FORMS.findall(written))
    # The longest first, so that "you are" is not taken for "you".
    return sorted(found, key=lambda each: -len(each[0].pattern)), bare >= max(_SEEN, _HABIT * (bare + marked))


@cache
def _whole(form: str, then: str = "") -> regex.Pattern[str]:
    return regex.compile(rf"(?<![\w'\u200c/.-]){regex.escape(form)}(?![\w'\u200c/-]){then}", regex.IGNORECASE)


@cache
def _forms() -> dict[str, list[list[str]]]:
    return table_in(FOLDER / "replies" / "spellings.toml")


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
