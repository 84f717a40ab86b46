"""Finds passwords and codes by the words around them, in English, Russian and Persian.

It reads text in lower case, with ASCII digits and one form of each letter. In doubt, a word counts as a secret.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from agent.language.stopwords import STOP_WORDS
from agent.language.words import normalise

_CUE = re.compile(
    r"""(?<![^\W\d])(?:
    (?P<password>pas+\ ?w[ordt]{1,4}|pass\ ?(?:phrase|code)|p/?wd?|pswd?|(?:code|secret)\ ?word|parol\w*
      |(?<!bus\ )(?<!ding\ )pass(?=\ is\b|\ *[:=?])|(?<=s\ the\ )wi-?fi(?=\?|$)|ramz[a-z]*
      |(?:seed|recovery)\ (?:phrase|words)|п[ао]рол[а-я]{1,3}|пасс?ворд|кодовое\ слово|сид.?фраз[а-я]
      |رمز(?!.?(?:ارز|گشا|نگار|موفق|و\ راز))[ا-ی]{0,4}|پسو+ر?د[ا-ی]{0,4}|گذر.?واژه|کلمه\ عبور|عبارت\ بازیابی)
    |(?P<code>(?<!zip\ )(?<!area\ )(?<!post\ )(?<!dress\ )(?<!error\ )codes?|pin(?:code|s)?|puk|cv[vc]2?|otp|2fa|kod
      |comb(?:o|ination)|verification|exp(?:iry|ires)?|(?:digits|numbers?)\ on\ the\ back
      |lock.?box|keypad|(?:pad)?lock|the\ safe|alarm|unlocks?|buzzer|разблок[а-я]+
      |пин(?:.?код)?[а-я]{0,2}|код(?:ик)?(?:[ауеы]|ом)?(?!\ города)|смс[а-я]{0,3}|домофон[а-я]{0,2}
      |сейф[а-я]{0,2}|цвв|свв|(?:три|3)\ цифры|на\ обороте|срок\ действия
      |کد(?!\ پستی)(?:[شمتو]|[شمت]و|ی)?|پین(?:.?کد)?[شمت]?|سی.?وی.?وی|انقضا[ا-ی]{0,2}|پیامک)
    |(?P<account>log.?in|логин[а-я]{0,2})
    |(?P<hint>pass|passwords|wi-?fi|пасс?|вай.?фа[а-я]{1,2}|وای.?فای|پس(?=\ ?:))
    |(?P<key>key|token|secret|ключ|токен|کلید|توکن)
    )(?![^\W\d])""",
    re.VERBOSE,
)
_KINDS = {"password": "password", "account": "password", "hint": "password", "code": "code", "key": "key"}
# What people say of a password, and what it opens. None of these is taken for the password itself.
_ORDINARY = re.compile(
    r"""wrong|(?:in)?correct|right|long|short|weak|strong|easy|hard|simple|different|new|old|still|also|expired?|lol
    |(?:chang|reset|sav|requir|protect|work|need|writ|check|look|manag|stor|us)(?:e|e?[sd]|ing|ers?|ten)?|(?:ha)+h?
    |please|pl[sz]|thanks?|thx|ty|sorry|sure|wait|hold|hang|one|sec|let|idk|dunno|got|great|cool|nice|yep|nope|hm+
    |try|ask|send|sent|tell|text|know|think|remember|forgot|case|lowercase|caps|like|always|never|today|later
    |wi-?fi|e?mail|gmail|netflix|phone|laptop|computer|account|bank|router|link
    |(?:не)?(?:верн|правильн|стар|нов|прост|сложн|длинн|прежн|друг)[а-я]{2}|теперь|сейчас|щас|опять|снова|вроде|тогда
    |(?:по|с|из)?мен[яи][а-я]*|(?:с?кин|скаж|напиш|напомн|помн|зна|подход|подош|работа|посмотр|попроб|введ|ввод|сброс
    |постав|пришл|спрос|подожд|погод|запис|получ|приду)[а-я]*|дай|нужен|надо|спасибо|спс|пожалуйста|плиз|ок|ага|сек
    |фа[йяю]|латиниц[а-я]+|хорошо|ладно|везде|один|обычн[а-я]+|всегда
    |секунду|минуту|держи|лови|а?(?:ха)+х?|вай.?фа[а-я]+|почт[а-я]|телефон[а-я]*|ноут[а-я]*|комп[а-я]*
    |(?:وای|فای|مودم|گوشی|کارت|ایمیل|جیمیل|اینستا|تلگرام|لپ|تاپ|اکانت|حساب|بانک|خونه|عبور|ورود|اول|دوم|پویا|جدید|قبلی
    |اشتباه|غلط|درست|عوض|بفرست|فرستاد|گذاشت|بگو|بده|بزن|زدم|یاد|میدون|نمیدون|ندار|صبر|وایسا|ببین|همون|کن|نکن)[ا-ی]{0,5}
    |مرسی|ممنون|لطفا|چشم|الان|اینه|شد|کار|نمیکنه|لحظه|اشکال|chie|chande""",
    re.VERBOSE,
)
_NO_VALUE = re.compile(r"\b(?:what|forg[eo]t|lost|how|why|не|забыл|как|где|چی|چند|فراموش|یادم)")
_IS = re.compile(
    r"(?:(?<=word)'?s|\b(?:is|(?<!\bi )was|be|это|будет|такой|اینه)|[:=]|\s[-–—]+)(?:\s+|(?<=[:=]))|\bto\s(?=\S+$)"
)
_IS_THE = re.compile(r"(\S*[\w!]) (?:is (?:the|my|our)|[-–—] это|это) (?:\S+ )?$")
_LEADS = re.compile(
    r"it'?s|it|is|was|try|use|ok|oh|yeah|yes|sure|still|now|just|i|think|maybe|probably|should|be"
    r"|это|вот|да|ну|там|был|теперь|попробуй|вроде|кажется|лови|держи|بزن|اره|آره|همون"
)
_OWNERS = ("for", "of", "on", "in", "at", "my", "the", "your", "от", "для", "к", "в", "у")
_WHEN = ("in", "since", "on", "until", "of", "в", "с", "до", "سال")
_CLAUSE_END = re.compile(r"[,.?;](?!\w)|[(،؟]")
_QUOTED = re.compile(r"(?<!\w)[\"'«“]([^\"'«»“”]{3,60})[\"'»”](?!\w)")
_SPEAKER = re.compile(r"[^:]{1,80}: ")
_LINE = re.compile(r"(?:(?! / ).)+")  # a prompt joins a burst's messages with slashes
_DIGIT = (
    r"zero|oh|one|two|three|four|five|six|seven|eight|nine|ten|double|[a-z]{3,5}teen|(?:twen|thir|for|fif|six|seven"
    r"|eigh|nine)ty|ноль|один|дв[ае]|три|четыре|пять|шесть|семь|восемь|девять|[а-я]+дцать|[а-я]*десят?ь?|сорок|девяносто"
    r"|сто|двести|триста|[а-я]+сот|тысяч[аи]?|صفر|یک|دو|سه|چهار|پنج|شش|شیش|هفت|هشت|نه|[ا-ی]*ده|بیست|سی|چهل|پنجاه|شصت"
    r"|هفتاد|هشتاد|نود|[ا-ی]*صد|هزار"
)
_SPELLED = re.compile(rf"(?:(?:{_DIGIT}),?(?: و)?[ -]){{2,}}(?:{_DIGIT})\b")
_TOKEN = re.compile(rf"""{_SPELLED.pattern}|\d+(?:[ -]\d+)+(?![^\s,.!?)"])|[\w#*@$!](?:\S*[\w#*@$%&!])?""")
_MEASURE = re.compile(
    r"\d+(?:[.:]\d+)?(?:[$%]|-[^\W\d]+|[ap]m|th|st|[nr]d|[kcm]?[mg]|[mg]b|ml|lbs?|mins?|hr?s?|ish|[sk]|р|руб|г|ч|мин|го)"
    r"|\$.*|\d+[.,]\d+|\d\d?:\d\d\S*|\d+ ?000|2fa|cv[vc]2|[^@]+@[^@]+\.[^\W\d]+"
)
_DATE = re.compile(r"(?:1[349]|20)\d\d|\d+[-./]\d+[-./]\d+")
_MIXED = re.compile(r"(?=.*\d)(?=.*[^\W\d]).{4,}|(?=.*[^\W\d]).+[@#$%&*_].{2,}")
_UNMISTAKABLE = re.compile(
    r"(?P<code>\d{3,}[#*]\d*)|(?=.{8})[a-z](?=.*[a-z]{3})(?=(?:.*\d){2}|.*\d.*[a-z!@#$%&*]|.*[!@#$%&*]\d)[a-z\d!@#$%&*_]+"
)
_ALONE = re.compile(r"(?P<code>\d{4,6}(?<!00)|\d{3}[ -]\d{3})|(?P<password>(?=.*\d)(?=.*[^\W\d])[\w!@#$%&*]{6,})")
_AFTER_EMAIL = re.compile(r'@[\w.-]+\.[a-z]+[\s/,|:-]+([^\s"?]{5,})"?$')
_NOT_WORDS = re.compile(r"[\d@#$%&*_]")
_SEED = re.compile(r"\b(?:[a-z]{3,8},? ){11,}[a-z]{3,8}\b")
PATIENCE = 3  # messages after "what's the password?" in which it may still come
_SHORT = 10  # words of such an answer
_REACH = 120  # characters from the word that announces a secret

Token = re.Match[str]
Place = tuple[int, int]


class Span(NamedTuple):
    start: int
    end: int
    kind: str


class CredentialFinder:
    """Give it a conversation's texts in order, since a secret often comes alone, after the question."""

    def __init__(self) -> None:
        self._expected = ""  # the kind that was last spoken of
        self._awaited = 0  # passwords and logins that are still to come, and may be plain words
        self._patience = 0
        self._known: dict[str, str] = {}

    def find(self, text: str, card_at: int | None = None) -> Iterator[Span]:
        """`card_at` is where a card's number stands, since its date and code follow without being named."""
        self._patience -= 1
        # In a prompt, notes may stand between the question and its answer.
        lines_left = len(text) if self._patience >= 0 else 0
        for line in _LINE.finditer(text):
            found = self._answer(line) if lines_left > 0 else {}
            cues, lines_left = list(_CUE.finditer(text, *line.span())), lines_left - 1
            if cues:
                self._expected, self._awaited = _KINDS[str(cues[0].lastgroup)], 0
                self._patience = lines_left = PATIENCE
            for cue in cues:
                kind, values = _KINDS[str(cue.lastgroup)], _beside(cue, *line.span())
                found |= {each: kind for each in values if each not in found or each[0] >= cue.end()}
                self._awaited += bool(cue["password"] or cue["account"]) and not values
            if card_at is not None and card_at in range(*line.span()):
                found |= {each.span(): "code" for each in _TOKEN.finditer(text, card_at, line.end()) if _is_odd(each)}
                self._expected, self._awaited = "code", 0
                self._patience = lines_left = PATIENCE
            for (start, end), kind in (self._unannounced(line, near=bool(cues) or lines_left >= 0) | found).items():
                value = text[start:end].rstrip("!")
                if len(value) > 3 and not _DATE.fullmatch(value):
                    self._known.setdefault(value, kind)
                yield Span(start, end, kind)

    def _unannounced(self, line: Token, near: bool) -> dict[Place, str]:
        """Secrets that look like one, or were seen before. A plain word counts again only `near` talk of secrets."""
        if not near and not _NOT_WORDS.search(line[0]):
            return {}
        found, said = {}, _said(line)
        for token in _TOKEN.finditer(line.string, *line.span()):
            word = token[0].rstrip("!")
            if word in self._known and (near or not word.isalpha()):
                found[token.span()] = self._known[word]
            elif plainly := _UNMISTAKABLE.fullmatch(word):
                found[token.span()] = plainly.lastgroup or "password"
        if (pair := _AFTER_EMAIL.search(line.string, *line.span())) and len(said) <= 4 and not _is_ordinary(pair[1]):
            found[pair.span(1)] = "password"
        if len(said) == 1 and _is_odd(said[0]) and (alone := _ALONE.fullmatch(said[0][0])):
            found.setdefault(said[0].span(), str(alone.lastgroup))
        return found

    def _answer(self, line: Token) -> dict[Place, str]:
        said = _said(line)
        if not said or (len(said) > _SHORT and not _SEED.match(line.string, said[0].start())):
            return {}
        places = [each.span() for each in said if _is_odd(each, dates=len(said) <= 3)]
        if self._awaited:
            self._awaited -= bool(places)
            if not line[0].rstrip('" ').endswith(("?", "؟")):
                places += _phrase(line.string, said[0].start(), line.end())
        return dict.fromkeys(places, self._expected)


def _said(line: Token) -> list[Token]:
    """Its tokens, without the speaker's name that a prompt puts first."""
    speaker = _SPEAKER.match(line.string, *line.span())
    return list(_TOKEN.finditer(line.string, speaker.end() if speaker else line.start(), line.end()))


def _beside(cue: Token, start: int, end: int) -> list[Place]:
    """The values in the line that holds a cue."""
    text, start, end = cue.string, max(start, cue.start() - _REACH), min(end, cue.end() + _REACH)
    before, after = list(_TOKEN.finditer(text, start, cue.start())), list(_TOKEN.finditer(text, cue.end(), end))
    pairs, near = list(pairwise([cue, *after])), 0 if cue["key"] else 6
    odd = [each for n, (last, each) in enumerate(pairs) if _is_odd(each, dates=n < near and last[0] not in _WHEN)]
    places = [each.span() for each in (*filter(_is_odd, before), *odd)]
    if not cue["password"]:
        return places
    if seed := _SEED.search(text, cue.end(), cue.end() + 2 * _REACH):
        return [seed.span()]
    if quoted := _QUOTED.search(text, cue.end(), end):
        return [*places, quoted.span(1)]
    if (named := _IS_THE.search(text, start, cue.start())) and not _is_ordinary(named[1]):
        return [*places, named.span(1)]
    stop = _clause_end(text, cue.end(), end)
    if verb := _IS.search(text, cue.end(), stop):
        return places + _phrase(text, verb.end(), stop)
    if odd or _NO_VALUE.search(text, start, stop):
        return places
    free = [each for last, each in pairs if each.end() <= stop and not _is_ordinary(each[0]) and last[0] not in _OWNERS]
    if not free and sum(each.start() > stop for each in after) == 1:
        return places + _phrase(text, stop, end)  # "the password's the same, cactus"
    return places + [each.span() for each in free if len(free) <= 3]


def _phrase(text: str, start: int, end: int) -> list[Place]:
    """The words with which an answer begins, if they could be a password."""
    if seed := _SEED.match(text, start, end):
        return [seed.span()]
    tokens = list(dropwhile(lambda each: _LEADS.fullmatch(each[0]), _TOKEN.finditer(text, start, end)))
    if not tokens or "@" in tokens[0][0] or (_is_odd(tokens[0]) and len(tokens) > 2):
        return []
    stop = _clause_end(text, tokens[0].start(), end)
    clause = [each for each in tokens if each.start() < stop]
    words = list(takewhile(lambda each: not _is_ordinary(each[0]), clause))
    telling = [each for each in clause if not _is_ordinary(each[0])]
    if words and len(clause) <= 4:
        words = telling  # "hedgehog in fog"
    elif len(telling) > 1 and telling == clause[1:]:
        words = clause  # "correct horse battery"
    return [(words[0].start(), words[-1].end())] if words else []


def _clause_end(text: str, start: int, end: int) -> int:
    mark = _CLAUSE_END.search(text, start, end)
    return mark.start() if mark else end


def _is_odd(token: Token, dates: bool = False) -> bool:
    """Whether it is no word and no amount. A year, a date or a round number counts only with `dates`."""
    word = token[0].rstrip("!")
    if _MEASURE.fullmatch(word) or _DATE.fullmatch(word):
        return dates and len(word) > 3 and not re.search(r"[^\d ./-]", word)
    return sum(map(str.isdecimal, word)) >= 3 or bool(_MIXED.fullmatch(word) or _SPELLED.fullmatch(word))


def _is_ordinary(word: str) -> bool:
    word = normalise(word).strip("!")
    return (len(word) < 3 and not word.isdecimal()) or word in STOP_WORDS or bool(_ORDINARY.fullmatch(word))
