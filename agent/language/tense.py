"""Words that tie a message to its own day, or that claim a past together."""

import re

from agent.language.words import normalise

# Patterns are matched against normalised text: lower case, with no apostrophes or half-spaces.
_CLOCK = re.compile(
    r"\b\d{1,2}:\d\d\b|\b\d{1,2} ?[ap]\.?m\b|\b(?:at|by|around|until|till|в|к|до|около|ساعت|a las|um|alle) \d{1,2}\b"
    r"|[\d一二三四五六七八九十两]+点"
)
_SOON = re.compile(
    r"\b(?:tomorrow|tmrw?|tonight|next (?:week|month)|(?:on|this|next) (?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|on my way|omw|in \d+ min\w*|завтра|послезавтра|сегодня вечером|выезжаю|через \d+ мин\w*|на следующей неделе"
    r"|فردا|پسفردا|امشب|تو راهم|هفته بعد|manana|demain|morgen|domani|amanha|yarin)\b|明天|今晚|下周|后天"
)
_RELATIVE = re.compile(
    r"\b(?:yesterday|today|tonight|tomorrow|tmrw?|(?:last|this|next) (?:night|morning|afternoon|evening|week(?:end)?"
    r"|month|year|summer|winter|spring|autumn|fall|(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
    r"|(?:\w+ )?(?:hours?|days?|weeks?|months?|years?) ago|the other day|just now"
    r"|(?:поза)?вчера|сегодня|(?:после)?завтра|на днях|только что|(?:дн\w+|недел\w+|месяц\w*|года?|лет) назад"
    r"|(?:на|в) (?:прошл|эт|следующ)\w+ (?:неделе|выходных|месяце|году)"
    r"|دیروز|پریروز|دیشب|پریشب|امروز|امشب|(?:پس)?فردا|پارسال|امسال|(?:روز|هفته|ماه|سال)ی? (?:پیش|قبل|گذشته|بعد|دیگه)"
    r"|ayer|hoy|anoche|hier|aujourdhui|demain|gestern|heute|ieri|oggi|domani|ontem|hoje|amanha|bugun|yarin"
    r"|вчора|сьогодні|امس|الیوم|غدا)\b|[昨今明前后]天|[昨今]晚|[上下这]个?(?:周|星期|月)|[去今明]年"
)
_SHARED_PAST = re.compile(
    r"\b(?:remember (?:when|that time|the time|how)|(?:that|last|the) time (?:we|you)"
    r"|(?:you|u) (?:once |always )?(?:told|promised|used to)"
    r"|(?<!if )(?<!wish )(?<!hope )(?<!know )(?:you|u) (?:were|said|came|gave|left|forgot|took|brought|made me)"
    r"(?![^.!]*\?)"
    r"|we (?:both |all |once |first )?(?:used to|went|met|were|had|did|saw|spent|took|got|made|ate|\w{2,}[^e\W]ed)"
    r"|помнишь|мы с тобой (?:\w+ )?\w+ли(?:сь)?|ты (?:мне )?(?:обещала?|рассказывала?)|یادته|یادت میاد|با هم رفتیم)\b"
    r"|还记得|我们那次|上次我们"
)
_FORGETS = re.compile(
    r"\b(?:(?:dont|doesnt|do not|cant|cannot) (?:\w+ )?(?:remember|recall|know)|not sure|no idea|i forg[eo]t"
    r"|не (?:помню|знаю|уверена?)|یادم (?:نمیاد|نیست)|نمیدونم)\b|不记得|不知道"
)
_OWN_PAST = re.compile(
    r"\b(?:i (?:was|wasnt|had|did|didnt|never|forgot|went|saw|thought|used to|remember"
    r"|(?!missed|loved|need)\w{2,}[^e\W]ed)"
    r"|(?:ive|i have) been(?! thinking (?:of|about) (?:you|u))|я (?:\w+ )?(?!скучал|любил)[а-я]+[аеиыя]л(?:а|ся|ась)?"
    r"|\w*(?:بودم|رفتم|دیدم|خریدم))\b"
)
_PAST = re.compile(
    r"\b(?:did|didnt|was|wasnt|were|had|used to|ever|happened|died|gave|told|said|went|came|bought|won|taught"
    r"|[а-я]+[аеиыяу]л(?:[аио]|ся|ась|ись|ось)?|умер\w*|звали"
    r"|\w*(?:بود|رفت|گفت|کرد|خرید|دید|خورد|داد|شد|گرفت|اومد|داشت)(?:م|ی|یم|ین|ن|ه)?)\b|[了过]|那次|上次"
    r"|去年|以前|那天|当时"
)
# They look like memories, and only encourage or agree.
_IDIOM = re.compile(r"\b(?:we (?:got this|did it|made it)|(?:you|u) were right|(?:glad|happy) (?:that )?(?:you|u) \w+)")


def clock_times(text: str) -> set[str]:
    """The numbers of the times of day that it names."""
    return {re.sub(r"[^\d一二三四五六七八九十两]", "", time) for time in _CLOCK.findall(normalise(text))}


def is_dated(text: str) -> bool:
    """It names a time or a plan, which was true then and is not now."""
    return bool(clock_times(text) or _SOON.search(normalise(text)))


def relative_times(text: str) -> set[str]:
    """Its words such as "yesterday", which mean another day once they are old."""
    return set(_RELATIVE.findall(normalise(text)))


def is_relative(text: str) -> bool:
    return bool(relative_times(text))


def is_past(text: str) -> bool:
    return bool(_PAST.search(normalise(text)))


def forgets(text: str) -> bool:
    """It says that the writer does not remember or know."""
    return bool(_FORGETS.search(normalise(text)))


def tells_own_past(text: str) -> bool:
    return bool(_OWN_PAST.search(normalise(text)))


def claims_shared_past(text: str) -> bool:
    return bool(_SHARED_PAST.search(_IDIOM.sub("", normalise(text))))
