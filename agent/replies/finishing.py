"""Gives any model's text the person's own surface: bubbles, casing, punctuation and emoji."""

import re
from collections.abc import Callable, Sequence

import regex

from agent.persona.habits import EMOJI, LINK
from agent.persona.style import Style, ending_of
from agent.replies.shape import Shape

_SENTENCE_GAP = regex.compile(
    r"(?<=[.!?…؟]\p{Extended_Pictographic}*)(?<!\b(?:Mrs?|Ms|Dr|St)\.)\s+(?=\w)|(?<=[。！？])(?=\w)"
)
_SENTENCE_START = regex.compile(r"(^[^\p{L}\p{N}]*|[.!?…]\s+)(\p{Lu})(?!\p{Lu})")
_FIRST_LETTER = regex.compile(r"^([^\p{L}\p{N}]*)(\p{Ll})")
_DANGLING = regex.compile(r"(?<=[\p{L}\p{N}])[\s,;:،，–—-]+$")
_HABIT = 0.8  # a share from which something is simply how they write
_RARE = 0.03


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_GAP.split(text) if sentence.strip()]


def whole_sentences(text: str) -> str:
    """For text that a token limit ended: without its unfinished last sentence."""
    parts = sentences(text)
    if parts and ending_of(parts[-1]) == "bare":
        return text[: text.rindex(parts[-1])].rstrip()
    return text


def into_bubbles(lines: Sequence[str], shapes: Sequence[Shape], longest: int) -> list[str]:
    """Splits or joins the lines towards the burst's number of messages, and drops what runs far beyond its length."""
    room = max(longest, 2 * sum(shape.length for shape in shapes))
    pieces: list[tuple[bool, str]] = []
    for line in lines:
        for place, sentence in enumerate(sentences(line)):
            if pieces and len(sentence) > room:
                return _grouped(pieces, len(shapes))
            room -= len(sentence)
            pieces.append((place == 0, sentence))
    return _grouped(pieces, len(shapes))


def _grouped(pieces: list[tuple[bool, str]], count: int) -> list[str]:
    # The model's own line ends are the best places to part, then any sentence end.
    cuts = set(sorted(range(1, len(pieces)), key=lambda index: not pieces[index][0])[: count - 1])
    bubbles: list[str] = []
    for index, (new_line, sentence) in enumerate(pieces):
        if not index or index in cuts:
            bubbles.append(sentence)
        else:
            bare = new_line and ending_of(bubbles[-1]) == "bare"
            bubbles[-1] += ("\n" if bare else "" if bubbles[-1][-1] in "。！？" else " ") + sentence
    return bubbles


def finish(text: str, shape: Shape, style: Style, suits: Callable[[str], bool]) -> str:
    """`suits` says whether an emoji fits the moment."""
    if not style.messages:
        return text.strip()
    plain = EMOJI.sub(lambda found: found[0] if found[0] in style.emoji and shape.emoji else "", text)
    text = re.sub(" {2,}", " ", plain).strip() or text.strip()
    text = re.sub(r"(?<=\w)['’](?=\w)", style.apostrophe, text)
    text = _ended(_cased(_DANGLING.sub("", text), shape, style), shape, style)
    if shape.emoji and not EMOJI.search(text) and suits(shape.emoji):
        text = f"{text} {shape.emoji}"
    return text


def _cased(text: str, shape: Shape, style: Style) -> str:
    if LINK.match(text):
        return text
    if style.lower_case >= _HABIT:
        return re.sub(r"\bI\b", "i", _SENTENCE_START.sub(lambda found: found[1] + found[2].lower(), text))
    if shape.starts_small:
        return _SENTENCE_START.sub(lambda found: found[1] + found[2].lower(), text, count=1)
    if shape.starts_small is False:
        return _FIRST_LETTER.sub(lambda found: found[1] + found[2].upper(), text)
    return text


def _ended(text: str, shape: Shape, style: Style) -> str:
    stop = "。" if style.script in ("Han", "Hiragana") else "."
    if style.endings.get("exclamation", 0) < _RARE:
        text = regex.sub(r"(?<=[\p{L}\p{N}])[!！]+(?![?？])", stop, text)
    ending = ending_of(text)
    if shape.ending in (None, "question") or ending == "question":
        bare = style.endings.get("stop", 0) < style.endings.get("bare", 0)
        return text.removesuffix(stop) if bare and ending == "stop" and text != stop else text
    if shape.ending == "bare" and ending == "stop":
        return text.removesuffix(stop) or text
    if shape.ending == "ellipsis" and ending == "stop" and text.endswith(stop):
        return text.removesuffix(stop) + "..."
    if shape.ending == "stop" and ending == "bare" and text[-1:].isalnum():
        return text + stop
    return text
