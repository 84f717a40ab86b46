"""Finds the day from which someone else seems to have used the person's account."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from agent.language.detection import script_of
from agent.language.habits import EMOJI, laughter
from agent.language.lexicon import Lexicon
from agent.language.sentences import ending_of
from agent.language.words import plain_words, stem
from agent.persona.persona import Persona
from agent.persona.turns import moment, seconds_between
from agent.profile.style import starts_small
from ingest.message import Message

Sign = Literal["announced", "third person", "style"]

_READ = 1500  # messages
_TAIL = 80  # of theirs; whoever takes over an account writes little
_BEFORE = 30  # of theirs, at least, to compare with
_GAP = 2 * 86400  # seconds
_NAME = "_name_"  # stands in for any form of their name; no token holds an underscore

_LEXICON = Lexicon("handover.toml")
_DEATH, _THEY_DIED, _INTRODUCED, _THIRD_PERSON = (
    _LEXICON.pattern(rf"\b<{key}>\b") for key in ("death", "they_died", "introduction", "third_person")
)
_HABITS: Sequence[Callable[[str], object]] = (
    starts_small,
    lambda text: ending_of(text) == "bare",
    lambda text: EMOJI.search(text) or laughter([text]),
    lambda text: len(text) > 60,
    lambda text: script_of(text) == "Latin",
)


@dataclass(frozen=True)
class Handover:
    last_day: date  # the last that is surely theirs, to use as `as_of`
    message: Message  # the one that raised the doubt
    sign: Sign


def suggested_cut_off(persona: Persona) -> Handover | None:
    return find_handover(persona.store.visible.real(_READ), persona.store.name)


def find_handover(messages: Sequence[Message], name: str) -> Handover | None:
    """Reads the real chat's last `messages`. Wrongly suggesting a death would hurt, so it wants plain signs."""
    theirs = [m for m in messages if m.mine is False and m.own_words and m.timestamp]
    start = max(1, len(theirs) - _TAIL)
    names = [plain_words(part)[:4] for each in {name, *(m.sender for m in theirs[-1:])} for part in each.split()[:1]]
    said = {index: _marked(theirs[index].text, names) for index in range(start, len(theirs))}
    for index, text in said.items():
        near = " ".join(said.get(index + step, "") for step in range(-2, 6))
        introduced = _INTRODUCED().search(text) and (_DEATH().search(near) or _changes_style(theirs, index, 1))
        if introduced or _THEY_DIED().search(text):
            return _from(theirs, index, "announced")
    spoken_of = [index for index, text in said.items() if _THIRD_PERSON().search(text)]
    # Some people do call themselves "Nana".
    habitual = len(spoken_of) > 1 and any(_THIRD_PERSON().search(_marked(m.text, names)) for m in theirs[:start])
    if len(spoken_of) > 1 and not habitual:
        first = _after_gap(theirs, spoken_of[0])
        rest = " ".join(said.get(index, "") for index in range(first, len(theirs)))
        if _changes_style(theirs, first, 1) or _DEATH().search(rest):
            return _from(theirs, spoken_of[0], "third person")
    for index in said:
        if _follows_gap(theirs, index) and len(theirs) - index >= 6 and _changes_style(theirs, index, 3):
            return _from(theirs, index, "style")
    return None


def _marked(text: str, names: Sequence[list[str]]) -> str:
    """Returns its words with spaces between, and their name as _NAME."""
    plain = " ".join(plain_words(text))
    for name in filter(None, names):
        if len(name) > 1:
            plain = plain.replace(" ".join(name), _NAME)
        else:
            plain = " ".join(_NAME if stem(word) == stem(name[0]) else word for word in plain.split())
    return plain


def _follows_gap(theirs: Sequence[Message], index: int) -> bool:
    return (seconds_between(theirs[index - 1], theirs[index]) or 0) >= _GAP


def _after_gap(theirs: Sequence[Message], index: int) -> int:
    """Returns where the writer of this message began: after the last long silence, if that is near."""
    return next((each for each in range(index, max(0, index - 6), -1) if _follows_gap(theirs, each)), index)


def _changes_style(theirs: Sequence[Message], index: int, habits: int) -> bool:
    """Tells whether at least so many habits turn around at this message, and stay so."""
    before, after = theirs[max(0, index - 200) : index], theirs[index:]

    def share(habit: Callable[[str], object], part: Sequence[Message]) -> float:
        return sum(bool(habit(message.text)) for message in part) / len(part)

    return len(before) >= _BEFORE and sum(abs(share(h, before) - share(h, after)) >= 0.6 for h in _HABITS) >= habits


def _from(theirs: Sequence[Message], index: int, sign: Sign) -> Handover | None:
    began = moment(theirs[_after_gap(theirs, index)])
    return Handover(began.date() - timedelta(days=1), theirs[index], sign) if began else None
