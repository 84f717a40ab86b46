"""Replaces secrets and contact details with labels, for a remote model and for files that are handed to others."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from agent.language.credentials import PATIENCE, CredentialFinder, Span
from agent.language.topics import touches
from ingest.message import Message

AVOIDED = "[topic left out]"  # stands for a whole message

_PLAIN = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩０１２３４５６７８９＋يكёЁİ’", "0123456789" * 3 + "+یکееi'")
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,24}")
_YEAR, _DAY = r"(?:1[349]|20)\d\d", r"[0-3]?\d"
# Not 12-12-34, which is how many local phone numbers are written.
_DATE = rf"{_YEAR}[-./]{_DAY}[-./]{_DAY}|{_DAY}[-./]{_DAY}[-./]{_YEAR}|{_DAY}[./]{_DAY}[./]\d\d"
_TIME = r"[0-2]?\d:[0-5]\d"
_NOT_A_NUMBER = re.compile(rf"(?<![\d+])(?<!\d[-./])(?:{_DATE}|{_TIME})(?![-./]?\d)")
_GAP = r"[ \u00a0\u202f\u200c\u200e\u200f.()\u2010-\u2015-]"
_NUMBER = re.compile(rf"(?:\+\(?|\((?=\d{{1,5}}\)))?\d(?:{_GAP}{{0,3}}\d){{6,}}")
_THOUSANDS = r"[ .\u00a0\u202f]"
_AMOUNT = re.compile(
    rf"\d{{1,3}}(?:{_THOUSANDS}\d{{3}})*{_THOUSANDS}000|\d+0{{5}}|[12]\d{{3}} ?[-\u2013] ?(?:19|20)\d\d"
)
# These are ASCII, since Chinese puts no space before a name or a link.
_URL_END = r"[!#-~]*[\w/=-]"
_LINK = re.compile(rf"(?<![\w.@-])(?:[a-z]{{2,12}}://|(?:[\w-]{{1,63}}\.){{1,8}}[a-z]{{2,12}}/){_URL_END}", re.ASCII)
_GRANTS_ACCESS = re.compile(
    r"://[^/]*@|[?&#;][\w-]{0,30}(?:token|key|code|pwd|pass|password|auth|sig|signature|secret|otp|session|hash)="
    r"|/(?:reset|invite|join|verify|confirm|magic|login|auth)[\w-]*[/?].|t\.me/\+|discord\.gg/|meet\.google\.com/"
    r"|chat\.whatsapp\.com/|(?:yadi\.sk|disk\.yandex\.\w+|cloud\.mail\.ru|1drv\.ms|we\.tl)/"
    r"|(?<![a-z\d])(?=[a-z]*\d+[a-z]+\d)[a-z\d]{14}|(?<![a-z\d])[a-z\d]{25}|[\da-f]{8}(?:-[\da-f]{4}){3}"
)
_KEY = re.compile(
    r"-----begin [a-z ]*private key-----[^-]*(?:-----end [a-z ]*-----)?"
    r"|(?<![\w+/.-])(?:(?:sk|pk|gh[pous]|hf|xox[abp]|glpat)[-_][\w-]{16,}|(?:akia|aiza)[\w-]{16,}"
    r"|(?=[a-z-]*\d)[a-z\d]{4,6}(?:-[a-z\d]{4,6}){3,}|(?=[\w+/.:-]{0,60}?[a-z]\d+[a-z]+\d)[\w+/.:-]{23,}\w=*)",
    re.ASCII,
)
_CHAT_SITES = r"(?:t|wa|m|telegram|signal|line)\.me|chat\.whatsapp\.com|discord\.gg|invite\.viber\.com"
_USERNAME = re.compile(rf"(?:https?://)?\b(?:{_CHAT_SITES})/[!-~]+|(?<![\w.])@[a-z]\w+(?:\.?\w){{2,}}", re.ASCII)
_LABEL = re.compile(rf"\[(password|code|key|link|card|phone|email|username) \d+\]|{re.escape(AVOIDED)}")

M = TypeVar("M", bound=Message)


class Mask:
    """One conversation's labels. A value always gets the same label, and is put back if a reply uses that label."""

    def __init__(self, usernames: bool = False) -> None:
        self._usernames = usernames
        self._labels: dict[str, str] = {}
        self._credentials = CredentialFinder()

    def hide(self, text: str) -> str:
        """Returns the text with labels for its secrets. Give the texts in the order in which they were said."""
        pieces, done = [], 0
        # Matching runs on a copy of equal length.
        for start, end, kind in _joined(self._find(text.translate(_PLAIN).lower())):
            pieces += [text[done:start], self._labels.setdefault(text[start:end], f"[{kind} {len(self._labels) + 1}]")]
            done = end
        return "".join(pieces) + text[done:]

    def hide_all(self, texts: Sequence[str]) -> list[str]:
        """Reads the texts twice, so that a secret is also hidden where it stands before the words that give it away."""
        return [*map(self.hide, [*texts, *[""] * PATIENCE, *texts])][-len(texts) :]

    def restore(self, text: str) -> str:
        values = {label: value for value, label in self._labels.items()}
        return _LABEL.sub(lambda match: values.get(match[0], match[0]), text)

    def _find(self, plain: str) -> list[Span]:
        spans = [Span(*each.span(), "username") for each in _USERNAME.finditer(plain) if self._usernames]
        if "/" in plain:
            spans += [Span(*each.span(), "link") for each in _LINK.finditer(plain) if _GRANTS_ACCESS.search(each[0])]
        if "@" in plain:
            spans += [Span(*each.span(), "email") for each in _EMAIL.finditer(plain)]
        numbers = [*filter(None, map(_number, _NUMBER.finditer(_NOT_A_NUMBER.sub(_blank, plain))))]
        plain = _LINK.sub(_blank, plain) if "/" in plain else plain  # the words of an ordinary link are no secrets
        spans += [Span(*each.span(), "key") for each in _KEY.finditer(plain) if re.search("[a-z]", each[0])]
        cards = [each for each in numbers if each.kind == "card"]
        found = self._credentials.find(plain, cards[0].start if cards else None)
        return [*spans, *cards, *found, *numbers]


def masked_messages(messages: Iterable[M], avoid: Sequence[str] = ()) -> Iterator[M]:
    """Yields a conversation as others may read it. A message on a topic in `avoid` becomes AVOIDED."""
    mask = Mask(usernames=True)
    for message in messages:
        text = mask.hide(message.text) if message.text else ""
        text = AVOIDED if touches(message.text, avoid) else text
        yield message if text == message.text else replace(message, text=text)


def labels_in(text: str) -> Counter[str]:
    """Counts the labels of each kind in a masked text."""
    return Counter(kind or "topic" for kind in _LABEL.findall(text))


def _blank(match: re.Match[str]) -> str:
    return "\0" * len(match[0])


def _number(match: re.Match[str]) -> Span | None:
    """Tells a phone or a card from an amount. In doubt it hides: a lost order number costs less than a leak."""
    digits = sum(map(str.isdecimal, match[0]))
    if digits < 10 and _AMOUNT.fullmatch(match[0]):
        return None
    return Span(*match.span(), "card" if digits >= 14 and not match[0].startswith("+") else "phone")


def _joined(spans: list[Span]) -> list[Span]:
    """Joins the spans that overlap. The one that starts first, or else was found first, gives the kind."""
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if joined and span.start < joined[-1].end:
            joined[-1] = joined[-1]._replace(end=max(span.end, joined[-1].end))
        else:
            joined.append(span)
    return joined
