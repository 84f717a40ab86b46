"""An impression of the five factors from habits that can be counted, for when no model can judge."""

import math
import re
from collections.abc import Callable, Sequence

from agent.language.habits import EMOJI, LINK, laughter
from agent.language.sentences import ending_of
from agent.language.words import normalise
from agent.profile.style import starts_small
from ingest.message import Message

Habit = tuple[Callable[[str], object], float, float]  # its test, the share of messages taken as usual, its weight

_HALF_SURE = 40  # messages; with fewer, a score stays near the middle
_EVIDENCE = 3


def _says(spaced: str, unspaced: str) -> Callable[[str], object]:
    pattern = re.compile(rf"\b(?:{normalise(spaced).replace('*', '[^ ]*')})\b|{unspaced}")
    return lambda text: pattern.search(normalise(text))


_CURIOUS = _says(
    "books?|reading|novel|poem*|poetry|art|museum|music|film|idea*|wonder*|imagine|curious|interesting|learn*|travel*"
    "|книг*|читаю|стих*|музе*|музык*|фильм*|иде[яию]|интересн*|представь|путешеств*"
    "|کتاب*|شعر*|موزه|فیلم*|ایده|جالب*|سفر*",
    "书|诗|音乐|电影|有意思|有趣|旅行",
)
_ORDERLY = _says(
    "plan|planned|planning|schedule*|list|finished|deadline|remember to|dont forget|make sure|on time|booked|prepar*"
    "|план*|спис[ок]*|закончил*|не забудь|вовремя|заранее|проверь|برنامه*|یادت نره|تموم کردم|سر وقت|آماده",
    "计划|别忘|记得|完成|准时|准备",
)
_CARELESS = _says(
    "i forgot|overslept|running late|im late|procrastinat*|lazy|забыла?|проспала?|опаздываю|лень|یادم رفت|خواب موندم",
    "忘了|迟到|懒",
)
_SOCIAL = _says(
    "party|friends|together|lets|hang out|everyone|come over|вечеринк*|друз*|вместе|давай|гости"
    "|مهمونی|دوستام|با هم|بریم",
    "朋友|一起|聚会",
)
_WARM = _says(
    "thanks?|please|sorry|love you|proud of|take care|dear|darling|hugs?|glad|hope you|miss you|well done"
    "|спасибо|пожалуйста|прости|извини|люблю|береги|обнимаю|целую|молодец|умница|родн[оа][йя]"
    "|مرسی|ممنون|لطفا|ببخشید|عزیزم|قربونت|دوستت دارم|مراقب|آفرین",
    "谢谢|对不起|爱你|抱抱|辛苦|亲爱",
)
_HARSH = _says(
    "stupid|idiot*|shut up|hate|fuck*|whatever|annoying|дура*|идиот*|заткнись|бесит|ненавижу|отстань"
    "|احمق|خفه شو|متنفرم",
    "笨蛋|闭嘴|讨厌|滚",
)
_UNEASY = _says(
    "worr(?:ied|ying)|i worry|anxi*|stress*|nervous|afraid|scared|panic*|upset|overwhelm*|cant sleep|lonely"
    "|волнуюсь|переживаю|боюсь|страшно|тревож*|нервнича*|паник*|грустно|نگرانم|استرس|میترسم|ناراحتم|اضطراب|دلم گرفته",
    "担心|紧张|害怕|焦虑|压力|难过",
)
_CALM = _says(
    "no worries|dont worry|its fine|no rush|relax*|не волнуйся|не переживай|ничего страшного|نگران نباش|عیبی نداره",
    "别担心|没关系|没事",
)

_HABITS: dict[str, list[Habit]] = {
    "openness": [(_CURIOUS, 0.05, 1.0), (LINK.search, 0.01, 0.2), (lambda text: len(text) > 120, 0.08, 0.3)],
    "conscientiousness": [
        (_ORDERLY, 0.025, 0.8),
        (lambda text: not starts_small(text) and ending_of(text) != "bare", 0.45, 0.5),
        (_CARELESS, 0.006, -0.5),
    ],
    "extraversion": [
        (_SOCIAL, 0.03, 0.5),
        (lambda text: "!" in text or "！" in text, 0.15, 0.5),
        (lambda text: EMOJI.search(text) or laughter([text]), 0.15, 0.4),
    ],
    "agreeableness": [(_WARM, 0.05, 1.0), (_HARSH, 0.008, -0.6)],
    "neuroticism": [(_UNEASY, 0.02, 1.0), (_CALM, 0.006, -0.4)],
}


def measure(theirs: Sequence[Message]) -> tuple[dict[str, float], dict[str, list[str]]]:
    """Each factor's score, and the ids of the messages that show it best."""
    scores, evidence = {}, {}
    for factor, habits in _HABITS.items():
        lean, shown = 0.0, [0.0] * len(theirs)
        for test, usual, weight in habits:
            found = [index for index, message in enumerate(theirs) if test(message.text)]
            share = (len(found) + usual * _HALF_SURE) / (len(theirs) + _HALF_SURE)
            # An absence says less than a presence: the lists of words are short, and in four languages only.
            lean += weight * min(max(math.log(share / usual), -0.6 if found else -0.2), 1.5)
            for index in found:
                shown[index] += weight
        scores[factor] = round(0.5 + 0.4 * math.tanh(lean / 1.5), 2)
        # A low score often rests on what is absent, and then its few exceptions are all there is to show.
        sign = -1 if lean < 0 and min(shown, default=0) < 0 else 1
        ranked = sorted(range(len(theirs)), key=lambda i: (-sign * shown[i], abs(len(theirs[i].text) - 70)))
        best = {theirs[index].text: theirs[index].id for index in ranked if sign * shown[index] > 0}
        evidence[factor] = list(best.values())[:_EVIDENCE]
    return scores, evidence
