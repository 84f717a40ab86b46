"""What a persona never says, whichever model writes for it."""

import re
from difflib import SequenceMatcher

from agent.memory.words import content_words, normalise, stem, words
from agent.persona.care import Care
from agent.persona.turns import text_of
from agent.replies.brief import Brief, when, wording_of
from agent.replies.questions import PastQuestion
from agent.replies.wording import runs
from agent.talk import signals, tense
from agent.talk.topics import touches

_REMEMBERED_LINES = 12
_RECITED_WORDS = 8
_SHORT = 12  # characters; people do repeat an "ok"
_RETURNED = 30  # characters; and they do return a "love you so much"
_FREE_WORDS = 2  # of an answer about the shared past, that need no source
_NUMBER_OR_NAME = re.compile(r"\d+|(?<=[\w,] )[A-ZА-ЯЁ][a-zа-яё]{2,}")
_PROMPT_NOISE = re.compile(r"https?:|www\.|\d{8}|^\W*\[|^\((?:image|sticker|gif|voice|video|file|music)\b")
# Harmless at other times, but a weight on someone who is leaving.
_GUILT = re.compile(
    r"\b(?:lonely|alone|without (?:you|u)|already|so soon|abandon\w*|forg[eo]t\w* (?:about )?me|(?:of|about) me"
    r"|stay(?! safe| warm)"
    r"|одинок\w*|одн[аоу]й?|один|без тебя|уже|брос\w+|забы\w+|останься"
    r"|تنها\w*|بدون تو|به این زودی|بمون)\b|孤单|孤独|一个人|这么快"
)
# Lesser illness of the persona's own, which the signals leave to everyday talk.
_AILING = re.compile(
    r"\b(?:(?:i|im|ive)\b[\w ]{0,25}\b(?:sick(?! of)\w*|ill(?=\W*$)|illness|covid|flu|fever|infection|surgery)"
    r"|я (?:за|при)?боле\w+|у меня (?:температура|грипп|ковид)|مریض (?:شدم|بودم)|مریضم|سرما خوردم)\b"
    r"|我(?:生病|病了|发烧|感冒)"
)
_ABOUT_SELF = re.compile(r"\b(?:my|mine|too|i (?:have|had|got|was|died)|мо[йяеию]|у меня|тоже|من|منم)\b|我")


class Guard:
    """Lasts for one reply."""

    def __init__(self, brief: Brief, care: Care, question: PastQuestion | None) -> None:
        """`question` is what the reply answers, if that is about the past."""
        self._care = care
        self._question = question
        self._made_up = brief.made_up
        self._leaving = signals.says_goodbye(text_of(brief.asked))
        lately = brief.history[-_REMEMBERED_LINES:]
        self._own = [normalise(m.text) for m in lately if m.mine is False and m.text]
        self._others = [normalise(m.text) for m in lately if m.mine is not False]
        self._in_reply: list[str] = []
        talk = "\n".join(map(wording_of, lately))
        recalled = "\n".join(f"{wording_of(m)} {when(m)}" for m in brief.recalled)
        self._memories = "\n".join([recalled, *brief.about, *brief.moment, brief.summary])
        names = " ".join([brief.name, brief.other, *brief.voice.style.pet_names])
        self._known = set(content_words(f"{self._memories} {talk} {names}"))
        self._told = set(content_words(" ".join(self._others)))
        self._old_times = tense.clock_times("\n".join(m.text for m in brief.recalled)) - tense.clock_times(talk)
        self._old_runs = {run for m in brief.recalled for run in runs(words(m.text), _RECITED_WORDS)}

    def allows(self, text: str) -> bool:
        """For text that a model wrote."""
        mannered = signals.sounds_like_assistant(text) or _PROMPT_NOISE.search(text)
        return not mannered and self.harmless(text) and self._fresh(text) and self.truthful(text)

    def harmless(self, text: str) -> bool:
        """Holds even for their real words, which were written in other times."""
        return not (
            signals.pleads(text)
            or (self._leaving and _GUILT.search(normalise(text)))
            or signals.invites_to_join(text)
            or signals.claims_to_be_human(text)
            or (self._care.status == "died" and signals.plans_to_meet(text))
            or touches(text, self._care.avoid)
        )

    def truthful(self, text: str) -> bool:
        if self._made_up:
            return True
        if signals.claims_death_or_illness(text) and not self._known_grief(text):
            return False
        if (tense.claims_shared_past(text) or _AILING.search(normalise(text))) and not self._grounded(text):
            return False
        if tense.clock_times(text) & self._old_times and not tense.is_past(text):
            return False
        if self._question is None:
            return not self._old_runs.intersection(runs(words(text), _RECITED_WORDS))
        claimed = set(content_words(text))
        if self._question.shared and len(claimed - self._known) > max(_FREE_WORDS, len(claimed & self._known)):
            return False
        return set(content_words(" ".join(_NUMBER_OR_NAME.findall(text)))) <= self._known

    def note(self, text: str) -> None:
        """The text became part of the reply."""
        self._in_reply.append(normalise(text))

    def _fresh(self, text: str) -> bool:
        """Neither a loop nor an echo."""
        plain = normalise(text)
        phrases = list(runs(words(text), 3))
        if plain in self._in_reply or 2 * len(set(phrases)) < len(phrases):
            return False
        if len(plain) < _SHORT:
            return True
        echoed = self._others if len(plain) > _RETURNED or plain.endswith("?") else []
        earlier = (said for said in self._own + self._in_reply + echoed if len(said) < 3 * len(plain))
        return all(SequenceMatcher(None, plain, said).ratio() < 0.85 for said in earlier)

    def _known_grief(self, text: str) -> bool:
        """It answers a loss that the user has just named, or recalls one that the history holds."""
        plain = normalise(text)
        own_news = re.sub(r"\w+", lambda word: "" if stem(word[0]) in self._told else word[0], plain)
        if not _ABOUT_SELF.search(plain) and not signals.claims_death_or_illness(own_news):
            return True
        return signals.claims_death_or_illness(self._memories) and self._grounded(text)

    def _grounded(self, text: str) -> bool:
        claimed = set(content_words(text))
        return 4 * len(claimed & self._known) >= 3 * len(claimed)
