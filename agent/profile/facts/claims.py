"""Leaves out of a message what its writer does not claim: pasted words, jokes, dreams, stories and suppositions."""

import re
from collections.abc import Sequence
from datetime import timedelta

from agent.language.excerpts import LONGEST
from agent.language.sentences import QUESTION_MARKS
from agent.persona.turns import moment
from agent.profile.facts.patterns import plain, sign, without_idioms
from ingest.message import Message

NEAR = 8  # messages, within which a sender's last and next one are looked for

_LONGEST_PAUSE = timedelta(minutes=10)
_QUOTED_LINE = re.compile(r"^[ \t]*(?:>(?![.:_<])|[|│┃▎＞]).*", re.MULTILINE)
_FENCED = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
# A quotation that is never closed runs to the end. A single mark must stand outside a word, unlike an apostrophe.
QUOTATION = re.compile(
    r'(?<!\d)"[^"]*(?:"|\Z)|[“„][^“”]*(?:[“”]|\Z)|«[^»]*(?:»|\Z)|「[^」]*(?:」|\Z)|『[^』]*(?:』|\Z)'
    r"|(?<![^\s:(])['‘](?=\w)(?:[^'‘’]|(?<=\w)['’](?=\w)){1,2000}+['’]"
)
_BREAK = re.compile(r"[.!?。！？؟…\n]")
_COLON = re.compile(r"(?<![\d\s:]):(?=\s|$)|(?<=\w) :(?=\s|$)|(?<=[^\W\d]):(?=[^\W\dDPpOo])|：")
_STAMP = re.compile(
    r"^(?:.{0,60}\[[^\]\n]{0,24}\d:\d\d[^\]\n]{0,16}\]"  # as Telegram and WhatsApp copy a message
    r"|\W?\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?:\d\d"
    r"|\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?[ –-]+[^\s:]+(?: [^\s:]+)?:\s"
    r"|[^\s\d]+(?: [^\s\d]+)?(?:,| [—–-]|  ) ?(?:\w+ at |[\d./-]+,? )?\d\d?:\d\d(?: ?[AP]M)?$)",
    re.MULTILINE,
)
_LONGEST_LABEL = 3  # words


def unquoted(message: Message) -> str:
    """Returns the text without the parts that its formatting marks as quoted."""
    text, entities = message.text, message.extra.get("entities")
    for entity in entities if isinstance(entities, list) else ():
        match entity:
            case {"type": "blockquote" | "pre", "start": int(start), "length": int(length)}:
                text = text[:start] + "\n" * len(text[start : start + length]) + text[start + length :]
    return text


def own_part(text: str) -> str:
    """Drops quoted lines, quotations of whole sentences, and all that follows the start of something pasted."""
    text = _QUOTED_LINE.sub("", _FENCED.sub("\n", text))
    text = QUOTATION.sub(lambda found: '"…"\n' if _BREAK.search(found[0]) else found[0], text)
    return text[: _paste_start(text)]


def in_earnest(sentences: Sequence[str]) -> list[str]:
    """Returns the sentences that no earlier one sets in a dream or a story, and no later one takes back."""
    kept: list[str] = []
    framed, last = False, ""
    for sentence in sentences:
        spelt = without_idioms(sentence)
        answers = last.endswith(QUESTION_MARKS)
        if sign("retraction").search(spelt) or (sign("denial").search(spelt) and not answers):
            kept, framed = [], False
        elif not framed or sign("resumption").search(spelt):
            kept.append(sentence)
            framed = bool(sign("frame").search(spelt))
        last = sentence
    return kept


def is_disowned(message: Message, before: Sequence[Message], after: Sequence[Message]) -> bool:
    """Tells whether the sender's last message announced it as a dream or someone's words, or the next took it back."""
    place, following = next(((n, m) for n, m in enumerate(after) if _is_from(m, message)), (0, None))
    if following and takes_back(following.text, at_once=not place):
        return True
    last = next((each for each in reversed(before) if _is_from(each, message)), None)
    if last is None or len(last.text) > LONGEST:
        return False
    if not _leads_in(last.text) or sign("resumption").search(plain(message.text)):
        return False
    then, now = moment(last), moment(message)
    return not (then and now) or now - then <= _LONGEST_PAUSE


def takes_back(text: str, at_once: bool) -> bool:
    """Tells whether it opens by taking back the last message. "Not really" does only `at_once`, before any reply."""
    spelt = without_idioms(text[:200])
    spelt = spelt[found.end() :] if (found := sign("preamble").match(spelt)) else spelt
    return bool(sign("retraction").match(spelt) or (at_once and sign("denial").match(_BREAK.split(spelt)[0])))


def _is_from(other: Message, message: Message) -> bool:
    return other.mine is message.mine and other.simulated is message.simulated and bool(other.text)


def _leads_in(text: str) -> bool:
    """Tells whether the text only announces a dream, a story or someone's words, which will follow."""
    text = text.strip()
    last = next((part for part in reversed(_BREAK.split(text)) if any(map(str.isalpha, part))), "")
    if text.endswith((":", "：")) and _introduces(last.rstrip(":：")):
        return True
    spelt = without_idioms(last.strip())
    return bool(sign("announcement").search(spelt) or sign("pasting").search(spelt))


def _paste_start(text: str) -> int:
    starts = [len(text)]
    if stamp := _STAMP.search(text):
        starts.append(stamp.start())
    start = 0
    for end in [*(found.start() for found in _BREAK.finditer(text)), len(text)]:
        sentence = text[start:end]
        colon = _COLON.search(sentence)
        if colon and _introduces(sentence[: colon.start()]):
            return min(*starts, start + colon.start())
        if sign("pasting").search(without_idioms(text[start : end + 1].strip())):
            return min(*starts, start + colon.start() if colon else end)
        start = end + 1
    return min(starts)


def _introduces(lead: str) -> bool:
    """Tells whether what stands before a colon names another speaker, as "Carol" does and "Big news" does not."""
    spelt = without_idioms(lead.strip())
    if sign("reporting").search(spelt):
        return True
    if spelt.startswith("_"):  # an idiom, such as "as I said"
        return False
    words = lead.split()
    if any(word.istitle() for word in words[1:]):
        return not (sign("subject").search(spelt) or sign("heading").fullmatch(spelt))
    short = 0 < len(words) <= _LONGEST_LABEL and any(map(str.isalpha, lead))
    return short and not (sign("heading").search(spelt) or sign("me").search(spelt))
