"""Finds the day from which someone else seems to have used the person's account."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from agent.language.detection import script_of
from agent.language.habits import EMOJI, laughter
from agent.language.sentences import ending_of
from agent.language.words import normalise, plain_words, simplified, stem
from agent.persona.persona import Persona
from agent.persona.turns import moment, seconds_between
from agent.profile.style import starts_small
from ingest.message import Message

Sign = Literal["announced", "third person", "style"]

_READ = 1500  # messages
_TAIL = 80  # of theirs; whoever takes over an account writes little
_BEFORE = 30  # of theirs, at least, to compare with
_GAP = 2 * 86400  # seconds
_NAME = "NAME"  # stands in for any form of their name; normalised text has no capitals

_KIN = "daughter|son|wife|husband|sister|brother|mother|father|mum|mom|dad|partner|niece|nephew|friend|grand[a-z]+"
_KIN_RU = "дочь|дочка|сын|жена|муж|сестра|брат|мама|мать|отец|папа|подруга|друг|внук|внучка|племянни[а-я]+"
_KIN_FA = "دختر|پسر|همسر|خواهر|برادر|مادر|پدر|نوه|دوست"
_DIED = normalise(
    "passed away|passed on|has passed|died|is dead|no longer with us|funeral|умерла?|скончал[а-я]+|погибла?|не стало"
    "|похороны|ушл?[еа]л? из жизни|فوت|درگذشت|از دنیا رفت|به رحمت خدا|خاکسپاری|مراسم ختم|去 世|过 世|离 世|葬 礼"
)
_DEATH = re.compile(rf"\b(?:{_DIED})\b")
_THEY_DIED = re.compile(
    rf"(?<!my )(?<!your )(?<!моя )(?<!мой )\b{_NAME} "
    rf"(?:(?:has|sadly|just|вчера|сегодня|больше|دیروز|دیشب|امروز|\w) ){{0,3}}"
    rf"(?:{_DIED})\b|\b(?:не стало|похороны|خاکسپاری|مراسم ختم) {_NAME}\b"
)
_INTRODUCED = re.compile(
    rf"\b(?:this is|its|it is|im|i am) (?:\w+ )?(?:{_NAME}|his|her) (?:{_KIN})\b"
    rf"|\b(?:writing|messaging|texting) (?:\w+ ){{0,2}}from (?:{_NAME}|his|her) (?:phone|account)\b"
    rf"|\b(?:это|пишет|я) (?:\w+ )?(?:(?:ее|его) (?:{_KIN_RU})|(?:{_KIN_RU}) {_NAME})\b"
    rf"|\bпишу с (?:ее|его) (?:телефона|аккаунта)\b"
    rf"|\b(?:{_KIN_FA})(?:ش|شون| {_NAME}| ایشون) هستم\b|\bمن (?:{_KIN_FA})(?:شم|شونم)\b"
    rf"|我 是 (?:{_NAME}|他|她) 的 (?:女 儿|儿 子|妻 子|丈 夫|姐|妹|哥|弟|妈|爸|家 人)"
)
_THIRD_PERSON = re.compile(
    rf"\b{_NAME} (?:was|loved|used to|would have|always|spoke|talked|wanted"
    r"|была?|любила?|всегда|очень|часто|همیشه|خیلی)\b"
    rf"|{_NAME} (?:生 前|以 前|一 直)"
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
    """`messages` end the real chat. Wrongly suggesting that someone died would hurt, so it wants plain signs."""
    theirs = [m for m in messages if m.mine is False and m.own_words and m.timestamp]
    start = max(1, len(theirs) - _TAIL)
    names = [plain_words(part)[:4] for each in {name, *(m.sender for m in theirs[-1:])} for part in each.split()[:1]]
    said = {index: _marked(theirs[index].text, names) for index in range(start, len(theirs))}
    for index, text in said.items():
        near = " ".join(said.get(index + step, "") for step in range(-2, 6))
        introduced = _INTRODUCED.search(text) and (_DEATH.search(near) or _changes_style(theirs, index, 1))
        if introduced or _THEY_DIED.search(text):
            return _from(theirs, index, "announced")
    spoken_of = [index for index, text in said.items() if _THIRD_PERSON.search(text)]
    # Some people do call themselves "Nana".
    habitual = len(spoken_of) > 1 and any(_THIRD_PERSON.search(_marked(m.text, names)) for m in theirs[:start])
    if len(spoken_of) > 1 and not habitual:
        first = _after_gap(theirs, spoken_of[0])
        if _changes_style(theirs, first, 1) or _DEATH.search(
            " ".join(said.get(i, "") for i in range(first, len(theirs)))
        ):
            return _from(theirs, spoken_of[0], "third person")
    for index in said:
        if _follows_gap(theirs, index) and len(theirs) - index >= 6 and _changes_style(theirs, index, 3):
            return _from(theirs, index, "style")
    return None


def _marked(text: str, names: Sequence[list[str]]) -> str:
    """Its words with spaces between, and their name as _NAME."""
    plain = " ".join(plain_words(simplified(text)))
    for name in filter(None, names):
        if len(name) > 1:
            plain = plain.replace(" ".join(name), _NAME)
        else:
            plain = " ".join(_NAME if stem(word) == stem(name[0]) else word for word in plain.split())
    return plain


def _follows_gap(theirs: Sequence[Message], index: int) -> bool:
    return (seconds_between(theirs[index - 1], theirs[index]) or 0) >= _GAP


def _after_gap(theirs: Sequence[Message], index: int) -> int:
    """Where the writer of this message began: after the last long silence, if that is near."""
    return next((each for each in range(index, max(0, index - 6), -1) if _follows_gap(theirs, each)), index)


def _changes_style(theirs: Sequence[Message], index: int, habits: int) -> bool:
    """At least so many habits turn around at this message, and stay so."""
    before, after = theirs[max(0, index - 200) : index], theirs[index:]

    def share(habit: Callable[[str], object], part: Sequence[Message]) -> float:
        return sum(bool(habit(message.text)) for message in part) / len(part)

    return len(before) >= _BEFORE and sum(abs(share(h, before) - share(h, after)) >= 0.6 for h in _HABITS) >= habits


def _from(theirs: Sequence[Message], index: int, sign: Sign) -> Handover | None:
    began = moment(theirs[_after_gap(theirs, index)])
    return Handover(began.date() - timedelta(days=1), theirs[index], sign) if began else None
