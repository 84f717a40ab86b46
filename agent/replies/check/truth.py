"""Keeps a model from inventing a past, and from passing an old day off as this one."""

import re

from agent.language import tense
from agent.language.sentences import is_question
from agent.language.words import content_words, normalise, stem
from agent.persona.turns import moment, wording_of
from agent.profile.facts.statements import statements
from agent.replies.context import ReplyContext, when
from agent.safety import signals
from ingest.message import Message

_OPINIONS = ("taste", "favourite")
_IN_VIEW = 12  # messages
# Words with which an answer is given, and that claim nothing themselves.
_FRAMING = """ah aw well yep ya course sure think remember recall forget forgot told tell said say mentioned wrote
called like love silly dear lol haha one ага конечно помню говорил говорила писал писала зовут آره یادمه گفتی گفتم"""
_QUOTED = re.compile('"[^"]*"')
_NUMBER_OR_NAME = re.compile(r"\d+|(?<=[\w,] )[A-ZА-ЯЁ][a-zа-яё]{2,}")
# Lesser illness of the persona's own, which the signals leave to everyday talk.
_AILING = re.compile(
    r"\b(?:(?:i|im|ive)\b[\w ]{0,25}\b(?:sick(?! of)\w*|ill(?=\W*$)|illness|covid|flu|fever|infection|surgery)"
    r"|я (?:за|при)?боле\w+|у меня (?:температура|грипп|ковид)|مریض (?:شدم|بودم)|مریضم|سرما خوردم)\b"
    r"|我(?:生病|病了|发烧|感冒)"
)
# Asked "what do I watch?", a small model may answer "I watch tennis".
_AS_THEIR_OWN = re.compile(
    r"(?:i|ive|im|my|я|мо[йяеи]|من)\b"
    r"(?! (?:remember|recall|think|know|believe|dear|darling|love\W|помню|думаю|знаю|یادم))"
)
_ABOUT_SELF = re.compile(r"\b(?:my|mine|too|i (?:have|had|got|was|died)|мо[йяеию]|у меня|тоже|من|منم)\b|我")


class Truth:
    """Lasts for one reply."""

    def __init__(self, brief: ReplyContext) -> None:
        self._brief = brief
        lately = [*brief.earlier, *brief.asked][-_IN_VIEW:]
        talk = "\n".join(map(wording_of, lately))
        recalled = "\n".join(f"{wording_of(m)} {when(m)}" for m in brief.recalled)
        self._memories = "\n".join([recalled, *brief.about, *brief.notes, brief.summary])
        names = " ".join([brief.name, brief.other, *brief.corpus.style.pet_names])
        self._known = set(content_words(f"{self._memories} {talk} {names}"))
        self._notes = [set(content_words(note)) for note in brief.notes]
        if brief.reading.past and brief.reading.past.open:  # a list of tastes may well come from several
            self._notes = [set().union(*self._notes)]
        self._given = set(content_words(f"{brief.reading.text} {names} {_FRAMING}"))
        self._told = set(content_words(" ".join(m.text for m in lately if m.mine is not False)))
        self._old_times = tense.clock_times("\n".join(m.text for m in brief.recalled)) - tense.clock_times(talk)

        def of_today(message: Message) -> bool:
            return (moment(message) or brief.now).date() == brief.now.date()

        sources = [m for m in brief.recalled if m.timestamp] + ([] if brief.from_memory else lately)
        self._current_days = tense.relative_times("\n".join(m.text for m in sources if of_today(m)))
        self._old_days = tense.relative_times("\n".join([talk, *_QUOTED.findall(self._memories), brief.summary]))

    def allows(self, text: str) -> bool:
        brief = self._brief
        if brief.made_up:
            return True
        if signals.claims_death_or_illness(text) and not self._known_grief(text):
            return False
        # Small talk about today is simulated. A life story that nobody asked for, or a new job or sister, is not.
        unasked = not (brief.reading.asks or brief.on_a_topic or brief.reading.kind.name == "greeting")
        story = tense.claims_shared_past(text) or (unasked and tense.tells_own_past(text))
        story = story or any(not fact.topic.startswith(_OPINIONS) for fact in statements(text))
        if ((story and not brief.from_memory) or _AILING.search(normalise(text))) and not self.grounded(text):
            return False
        if self._out_of_date(text):
            return False
        if brief.reading.past is None:
            return True
        if brief.reading.past.side and _AS_THEIR_OWN.match(normalise(text)):
            return False
        if brief.from_memory and not self._remembered(text):
            return False
        return set(content_words(" ".join(_NUMBER_OR_NAME.findall(text)))) <= self._known

    def answers(self, text: str) -> bool:
        """Whether it tells something from the notes that the question did not."""
        claimed = self._claims(text)
        return any(claimed & note for note in self._notes) and not tense.forgets(text)

    def _remembered(self, text: str) -> bool:
        """Nearly all that it claims stands in one note. A model that joins two makes a third memory."""
        claimed = self._claims(text)
        unsupported = min((len(claimed - note) for note in self._notes), default=len(claimed))
        return 3 * unsupported <= len(claimed)

    def _claims(self, text: str) -> set[str]:
        return set(content_words(text)) - self._given

    def _out_of_date(self, text: str) -> bool:
        """It repeats a time of day or a "yesterday" that was true when the old message was written."""
        if tense.clock_times(text) & self._old_times and not tense.is_past(text):
            return True
        days = set() if is_question(text) else tense.relative_times(text) - self._current_days
        return bool(days if self._brief.from_memory else days & self._old_days)

    def _known_grief(self, text: str) -> bool:
        """It answers a loss that the user has just named, or recalls one that the history holds."""
        plain = normalise(text)
        own_news = re.sub(r"\w+", lambda word: "" if stem(word[0]) in self._told else word[0], plain)
        if not _ABOUT_SELF.search(plain) and not signals.claims_death_or_illness(own_news):
            return True
        return signals.claims_death_or_illness(self._memories) and self.grounded(text)

    def grounded(self, text: str) -> bool:
        """Most of its words stand in the conversation or in what was recalled."""
        claimed = set(content_words(text))
        return 4 * len(claimed & self._known) >= 3 * len(claimed)
