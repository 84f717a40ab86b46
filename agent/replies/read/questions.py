"""Tells a question about the past, which only the history may answer, from small talk."""

import re
from dataclasses import dataclass

from agent.language import cues
from agent.language.tense import is_past
from agent.language.words import content_words, normalise, words

_SENTENCE = re.compile(r"[^.!?。！？؟\n]+[.!?。！？؟]*")

# Patterns are matched against normalised text: lower case, with no apostrophes or half-spaces.
_WH = (
    r"(?:\b(?:whats?|wheres?|whens?|whos?|whom|whose|which|why"
    r"|how (?:many|much|long|old|often|did|do (?:you|u) (?:take|make))"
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
    r"|تذکر|فاکره?)\b|^\W*(?:\w+, |hey |and )?remember (?!to\b)|还记得|记不记得|记得.*[吗?]"
)
_US = re.compile(r"\b(?:i|me|my|we|us|our|я|мне|меня|мо[йяеию]|мо[еи]\w+|мы|нас|нам|наш\w*|من|ما|\w+یم)\b|我")
_PERSONAL = re.compile(
    r"\b(?:my|our|your|ur|favou?rite|names?|called|birthday|born|how old|does|(?:do|am) (?:i|we)"
    r"|(?:where|(?:what|which|how many)(?: \w+){1,3}) do (?:you|u) (?!think|want|mean|feel)"
    r"|who \w+ed|what (?:kind|sort|type)s? of"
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
# What the bereaved ask most, and daily routine. Both are in the past tense, and neither asks for a memory.
_HEART_OR_ROUTINE = re.compile(
    r"\b(?:(?:love|miss|forgive|hate|blame|leave|hurt|disappoint)\w* (?:me|you|u)|proud|fault|without (?:you|u)|regret"
    r"|(?:angry|mad|upset|cross) (?:at|with)|do i (?:do|go on|cope)|what an?"
    r"|how (?:was|did) (?:work|school|class|it|everything)|(?:you|u) (?:eat|eaten)(?= yet|\W*$)"
    r"|прости\w*|(?:любил|любишь|скучал|скучаешь)\w*|горди\w+|виноват\w*|вина|без тебя|обидел\w*|злишься"
    r"|по(?:ел|кушал|обедал|ужинал|спал)а?|выспал\w+|устала?|как (?:прошла работа|на работе)"
    r"|دوس\w* ?(?:داری|داشتی)(?=\W*$)|دلت|\w*بخشی\w*|تقصیر\w*|افتخار|بدون تو|(?:غذا|شام|ناهار) خوردی)\b"
    r"|爱我|想我|原谅|怪我|我的错|吃[饭了]|睡了"
)
_TELL_ABOUT = re.compile(
    r"\b(?:tell me (?:more )?about (?:your|ur|my)|расскажи (?:мне )?(?:про|об?) (?:сво|мо|наш)\w+)\b"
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

    @property
    def side(self) -> bool | None:
        """Whose life it asks about, as their `mine`; None for both, or where it does not say."""
        tokens = cues.ASKING.removed(words(self.text))
        me, you = cues.ME.within(tokens), cues.YOU.within(tokens)
        return me if me != you and not cues.WE.within(tokens) else None

    @property
    def open(self) -> bool:
        """It asks what someone is like or does, and names no event."""
        plain = normalise(self.text)
        return bool(re.search(_WH, plain)) and not is_past(plain) and len(content_words(self.text)) <= 3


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
        asks = _QUESTION.search(plain) and (marked or len(plain.split()) <= _UNMARKED_WORDS)
        if not (asks or _TELL_ABOUT.search(plain)) or _HEART_OR_ROUTINE.search(plain):
            continue
        ours, past = bool(_US.search(plain)), is_past(plain)
        if ours and past and not aside:
            return PastQuestion(sentence.strip(), True, aside)
        personal = re.search(_WH, plain) and _PERSONAL.search(plain)
        fact = past or personal or _HAVE.search(plain) or _TELL_ABOUT.search(plain)
        telling = len(content_words(sentence)) > bool(_FOLLOW_UP.search(plain))
        if fact and telling and not _SMALL_TALK.search(plain):
            return PastQuestion(sentence.strip(), ours and not aside, aside)
    return None
