"""Tells a question about the past, which only the history may answer, from small talk."""

import re
from dataclasses import dataclass

from agent.memory.words import content_words, normalise

_SENTENCE = re.compile(r"[^.!?。！？؟\n]+[.!?。！？؟]*")

# Patterns are matched against normalised text: lower case, with no apostrophes or half-spaces.
_WH = (
    r"(?:\b(?:whats?|wheres?|whens?|whos?|whom|whose|which|why|how (?:many|much|long|old|often|did)"
    r"|что|чем|где|куда|откуда|когда|кто|ком[уа]|кого|кем|как(?:ой|ая|ое|ие|ую|ом|ого|им)|сколько|почему|зачем"
    r"|как (?:зовут|звали|называ\w+|мы)|چی|چیه|چیا|چه|کجا\w*|کی|کیه|کدوم|کدام|چند\w*|چرا|چقدر)\b"
    r"|什么|哪|谁|几|多少|多久)"
)
_QUESTION = re.compile(
    rf"[?？؟]|[吗呢]\W*$|什么|哪|谁|^\W*(?:(?:and|so|hey|btw|ok|а|и|راستی)\W+)*(?:{_WH}|(?:did|do|have"
    r"|were) (?:you|u|we|i)\b)"
)
_REMEMBER = re.compile(
    r"\b(?:(?:you|u) (?:still |even )?(?:remember|recall)|remind me (?:wh|how|of|about)\w*"
    r"|tell me (?:again )?(?:about )?(?:the (?:time|day|night)|that (?:time|day)|when we|how we|our)"
    r"|помнишь|помните|напомни\w*|вспомни|расскажи,? как мы|памятаешь?|یادته|یادت (?:میاد|هست|مونده)|یادتونه"
    r"|te acuerdas|recuerdas|te souviens|te rappelles|erinnerst du|weisst du noch|ti ricordi|lembra|hatirliyor musun"
    r"|تذکر|فاکره?)\b|^\W*(?:\w+, |hey |and )?remember (?!to\b)|记得|记不记得"
)
_US = re.compile(r"\b(?:i|me|my|we|us|our|я|мне|меня|мо[йяеию]|мо[еи]\w+|мы|нас|нам|наш\w*|من|ما|\w+یم)\b|我")
_PAST = re.compile(
    r"\b(?:did|didnt|was|wasnt|were|had|used to|ever|happened|died|gave|told|said|went|came|bought|won|taught"
    r"|[а-я]+[аеиыяу]л(?:[аио]|ся|ась|ись|ось)?|умер\w*|звали"
    r"|\w*(?:بود|رفت|گفت|کرد|خرید|دید|خورد|داد|شد|گرفت|اومد|داشت)(?:م|ی|یم|ین|ن|ه)?)\b|[了过]|那次|上次"
    r"|去年|以前|那天|当时"
)
_PERSONAL = re.compile(
    r"\b(?:my|our|your|ur|favou?rite|names?|called|birthday|born|how old|does|(?:do|am) (?:i|we)"
    r"|(?:where|(?:what|which|how many)(?: \w+){1,2}) do (?:you|u) (?!think|want|mean|feel)"
    r"|мо[йяеию]|мо[еи]\w+|тво\w+|наш\w*|у (?:тебя|меня|нас)|зовут|называется|любим\w+"
    r"|день рождения|лет|жив[еу]\w*|работа[ею]\w*"
    r"|اسم\w*|تولد\w*|علاقه\w*|سال\w*|زندگی|کار)\b|叫|名字|生日|最喜欢|的|住|岁"
)
_HAVE = re.compile(
    r"\b(?:do (?:you|u|i|we) (?:still )?(?:have|own|know (?:my|wh))|does \w+|have (?:you|u|we"
    r"|i) (?:ever )?(?:been to|met)"
    r"|у (?:тебя|меня|нас) есть|есть у тебя|داری|دارم)\b|你有|有没有"
)
# The persona's present is simulated in any case, and so are its opinions.
_SMALL_TALK = re.compile(
    r"\b(?:today|tonight|tomorrow|yesterday|last night|this (?:morning|evening|week\w*)|(?:your|ur"
    r"|the) (?:day|night|week\w*"
    r"|morning|evening|thoughts?|opinion|take)|plans?|going (?:to|on)|gonna|had (?:dinner|lunch|breakfast)"
    r"|right now|lately|sleep|(?:you|u) (?:think"
    r"|mean|feel|up to)|would|should"
    r"|(?:what|how) about|whats (?:up|new|wrong)|(?:have|got) (?:a (?:min\w*|sec\w*|moment)|time)|does (?:it|that|this)"
    r"|сегодня|вчера|завтра|сейчас|дела|день прошел|планы|думаешь|спала?|спалось|нового|случилось"
    r"|امروز|دیروز|دیشب|امشب|فردا|الان|خبر|نظرت|چیکار|چی کار)\b|今天|昨天|明天|现在|觉得|怎么了|干什么|做什么"
)
# These point at something that was just said.
_FOLLOW_UP = re.compile(r"\b(?:he|she|they|it|them|он|она|они)\b")
_ASIDE_WORDS = 15
_UNMARKED_WORDS = 12  # a longer sentence with no question mark is a statement, whatever it starts with


@dataclass(frozen=True)
class PastQuestion:
    text: str
    shared: bool  # about what the two did or said together, not only about the persona
    aside: bool  # the turn says so much else that the rest deserves an answer of its own


def past_question(text: str) -> PastQuestion | None:
    """The last sentence that asks for something remembered."""
    for sentence in reversed(_SENTENCE.findall(text)):
        plain = normalise(sentence)
        aside = len(text.split()) - len(sentence.split()) >= _ASIDE_WORDS
        if _REMEMBER.search(plain):
            # "Remember? The boat in Odesa" spreads one question over two sentences.
            whole = aside or len(content_words(sentence)) > 1
            return PastQuestion(sentence.strip() if whole else text, True, aside)
        marked = re.search("[?？؟]", plain)
        if not _QUESTION.search(plain) or (not marked and len(plain.split()) > _UNMARKED_WORDS):
            continue
        ours, past = bool(_US.search(plain)), bool(_PAST.search(plain))
        if ours and past and not aside:
            return PastQuestion(sentence.strip(), True, aside)
        fact = past or _HAVE.search(plain) or (re.search(_WH, plain) and _PERSONAL.search(plain))
        telling = len(content_words(sentence)) > bool(_FOLLOW_UP.search(plain))
        if fact and telling and not _SMALL_TALK.search(plain):
            return PastQuestion(sentence.strip(), ours and not aside, aside)
    return None
