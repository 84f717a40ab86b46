"""Keeps a model from inventing a past, and from passing an old day off as this one."""

import re
from collections.abc import Iterable
from functools import lru_cache

from agent.language import tense
from agent.language.quoting import QUOTED
from agent.language.sentences import is_question
from agent.language.words import content_words, normalise, stem
from agent.persona.turns import moment, wording_of
from agent.profile.facts.statements import statements
from agent.replies.context import ReplyContext, when_written
from agent.replies.corpus import StyleCorpus
from agent.replies.phrases import PHRASES, has, phrase
from agent.safety import signals
from ingest.message import Message

_OPINIONS = ("taste", "favourite")
_RECENT = 12  # messages
_NUMBER_OR_NAME = re.compile(r"\d+|(?<=[\w,] )[A-ZА-ЯЁ][a-zа-яё]{2,}")
# Asked "what do I watch?", a small model may answer "I watch tennis".
_AS_THEIR_OWN = PHRASES.pattern(r"<first_person>\b(?! <not_own_life>)")


class TruthCheck:
    """Holds the sentences of one reply against its context."""

    def __init__(self, context: ReplyContext) -> None:
        self._context = context
        recent = context.history[-_RECENT:]
        said = "\n".join(map(wording_of, recent))
        recalled = "\n".join(f"{wording_of(m)} {when_written(m)}" for m in context.recalled)
        self._memories = "\n".join([recalled, *context.about, *context.notes, context.summary])
        names = " ".join([context.name, context.other, *context.corpus.style.pet_names])
        self._known = set(content_words(f"{self._memories} {said} {names}"))
        self._notes = [set(content_words(note)) for note in context.notes]
        if context.reading.past and context.reading.past.open:  # a list of tastes may well come from several
            self._notes = [set().union(*self._notes)]
        self._given = set(content_words(f"{context.reading.text} {names} {PHRASES.expand('<framing>')}"))
        self._told = set(content_words(" ".join(m.text for m in recent if m.mine is not False)))
        self._old_times = tense.clock_times("\n".join(m.text for m in context.recalled)) - tense.clock_times(said)

        def of_today(message: Message) -> bool:
            return (moment(message) or context.now).date() == context.now.date()

        sources = [m for m in context.recalled if m.timestamp] + ([] if context.from_memory else recent)
        self._current_days = tense.relative_times("\n".join(m.text for m in sources if of_today(m)))
        self._old_days = tense.relative_times("\n".join([said, *QUOTED.findall(self._memories), context.summary]))

    def allows(self, text: str) -> bool:
        context = self._context
        if context.made_up:
            return True
        if signals.claims_death_or_illness(text) and not self._known_grief(text):
            return False
        # Small talk about today is simulated. A life story that nobody asked for, or a new job or sister, is not.
        unasked = not (context.reading.asks or context.on_a_topic or context.reading.kind.name == "greeting")
        story = tense.claims_shared_past(text) or (unasked and tense.tells_own_past(text))
        story = story or any(not fact.topic.startswith(_OPINIONS) for fact in statements(text))
        if ((story and not context.from_memory) or has("own_illness", normalise(text))) and not self.grounded(text):
            return False
        if self._out_of_date(text) or self._borrows_a_relative(text, unasked):
            return False
        if context.reading.past is None:
            return True
        if context.reading.past.side and _AS_THEIR_OWN().match(normalise(text)):
            return False
        if context.from_memory and not self._remembered(text):
            return False
        return set(content_words(" ".join(_NUMBER_OR_NAME.findall(text)))) <= self._known

    def answers(self, text: str) -> bool:
        """Returns whether it tells something from the notes that the question did not."""
        claimed = self._claims(text)
        return any(claimed & note for note in self._notes) and not tense.forgets(text)

    def _remembered(self, text: str) -> bool:
        """Returns whether nearly all that it claims stands in one note. A model that joins two makes a third memory."""
        claimed = self._claims(text)
        unsupported = min((len(claimed - note) for note in self._notes), default=len(claimed))
        return 3 * unsupported <= len(claimed)

    def _claims(self, text: str) -> set[str]:
        return set(content_words(text)) - self._given

    def _borrows_a_relative(self, text: str, unasked: bool) -> bool:
        """Returns whether it speaks of a "my sister" who is the other's, or whom the persona has never mentioned."""
        context = self._context
        if context.from_memory or not (named := _relatives([text])):
            return False
        if unasked and named & _relatives([context.reading.text]):
            return True
        recalled = _relatives(message.text for message in context.recalled if message.mine is False)
        return not named <= recalled | _known_relatives(context.corpus) | set(content_words(" ".join(context.about)))

    def _out_of_date(self, text: str) -> bool:
        """Returns whether it repeats a time of day or a "yesterday" that was true when the old message was written."""
        if tense.clock_times(text) & self._old_times and not tense.is_past(text):
            return True
        days = set() if is_question(text) else tense.relative_times(text) - self._current_days
        return bool(days if self._context.from_memory else days & self._old_days)

    def _known_grief(self, text: str) -> bool:
        """Returns whether it answers a loss that the user has just named, or recalls one that the chat holds."""
        plain = normalise(text)
        own_news = re.sub(r"\w+", lambda word: "" if stem(word[0]) in self._told else word[0], plain)
        if not has("own_loss", plain) and not signals.claims_death_or_illness(own_news):
            return True
        return signals.claims_death_or_illness(self._memories) and self.grounded(text)

    def grounded(self, text: str) -> bool:
        """Returns whether most of its words stand in the history or in what was recalled."""
        claimed = set(content_words(text))
        return 4 * len(claimed & self._known) >= 3 * len(claimed)


def _relatives(texts: Iterable[str]) -> set[str]:
    """Returns the stems that name the people and pets whom the writer calls their own."""
    found = re.finditer(phrase("own_relative"), normalise("\n".join(texts)))
    return {stem(each[0].split()[-1]) for each in found}


@lru_cache(maxsize=4)
def _known_relatives(corpus: StyleCorpus) -> set[str]:
    return _relatives(message.text for message in corpus.theirs)
