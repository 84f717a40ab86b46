"""Hides phone numbers, email addresses and card numbers from a remote model."""

import re

_EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}@(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,24}"
_YEAR, _DAY = r"(?:1[349]|20)\d\d", r"[0-3]?\d"
# Not 12-12-34, which is how many local phone numbers are written.
_DATE = rf"{_YEAR}[-./]{_DAY}[-./]{_DAY}|{_DAY}[-./]{_DAY}[-./]{_YEAR}|{_DAY}[./]{_DAY}[./]\d\d"
_TIME = r"[0-2]?\d:[0-5]\d"
_NOT_A_NUMBER = re.compile(rf"(?<![\d+])(?<!\d[-./])(?:{_DATE}|{_TIME})(?![-./]?\d)")
_GAP = r"[ \u00a0\u202f\u200c\u200e\u200f.()\u2010-\u2015-]"
_PRIVATE = re.compile(rf"(?P<email>{_EMAIL})|(?:\+\(?|\((?=\d{{1,5}}\)))?\d(?:{_GAP}{{0,3}}\d){{6,}}")
_AMOUNT = re.compile(r"\d{1,3}(?:[ .\u00a0\u202f]\d{3})*[ .\u00a0\u202f]000|(?:19|20)\d\d ?[-\u2013] ?(?:19|20)\d\d")
_ASCII_DIGITS = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩０１２３４５６７８９＋", "0123456789" * 3 + "+")
_LABEL = re.compile(r"\[(?:email|phone|card) \d+\]")


class Mask:
    """One request's labels. A value always gets the same label, and is put back if the reply uses that label."""

    def __init__(self) -> None:
        self._labels: dict[str, str] = {}

    def hide(self, text: str) -> str:
        # Matching runs on a copy of equal length, with plain digits and with dates and times blanked out.
        plain = text.translate(_ASCII_DIGITS)
        plain = _NOT_A_NUMBER.sub(lambda match: "x" * len(match[0]), plain)
        pieces, done = [], 0
        for match in _PRIVATE.finditer(plain):
            if kind := _kind(match):
                value = text[match.start() : match.end()]
                label = self._labels.setdefault(value, f"[{kind} {len(self._labels) + 1}]")
                pieces += [text[done : match.start()], label]
                done = match.end()
        return "".join(pieces) + text[done:]

    def restore(self, text: str) -> str:
        values = {label: value for value, label in self._labels.items()}
        return _LABEL.sub(lambda match: values.get(match[0], match[0]), text)


def _kind(match: re.Match[str]) -> str | None:
    """In doubt a long number is hidden: a lost order number costs less than a leaked phone."""
    if match["email"]:
        return "email"
    digits = sum(character.isdecimal() for character in match[0])
    if digits < 10 and _AMOUNT.fullmatch(match[0]):
        return None
    return "card" if digits >= 14 and not match[0].startswith("+") else "phone"
