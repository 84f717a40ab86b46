"""What the history holds for one reply, and whether it answers a question about the past."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from agent.memory.facts import Fact, relevant_facts
from agent.memory.recall import Hit, Memory
from agent.memory.statements import topics_raised
from agent.memory.words import content_words
from agent.persona.persona import Persona
from agent.persona.style import ending_of
from agent.persona.turns import text_of, turns
from agent.replies.brief import unanswered, wording_of
from agent.replies.examples import timeless
from agent.replies.finishing import sentences
from agent.replies.questions import PastQuestion, past_question
from agent.storage.messages import Stored
from agent.talk.topics import touches
from ingest.message import Message

_HITS = 8
_FACTS = 4


@dataclass(frozen=True)
class Recollection:
    messages: list[Stored]  # worth showing to a model, best first
    related: str  # their own words near the subject
    facts: list[Fact]
    question: PastQuestion | None = None
    answer: Stored | Fact | None = None  # what answers it best
    sequel: Stored | None = None  # the rest of that answer
    follows_up: bool = False  # the question is about what was just said, so the history is not its only answer


class Recaller:
    def __init__(self, persona: Persona, memory: Memory) -> None:
        self._persona = persona
        self._messages = persona.store.messages
        self._memory = memory

    def warm(self) -> None:
        self._memory.warm()

    def search(self, query: str, history: Sequence[Message], today: date, simulated: bool = False) -> list[Hit]:
        context = [message.text for message in history[: len(history) - len(unanswered(history))][-4:]]
        until = None if simulated else self._persona.until
        hits = self._memory.search(
            query,
            _HITS * 2 if simulated else _HITS,
            context=context,
            simulated=simulated,
            until=until,
            asked_by_user=True,
            today=(not simulated and self._persona.as_of) or today,
        )
        avoid = self._persona.care.avoid
        return [hit for hit in hits if hit.message.type != "service" and not touches(wording_of(hit.message), avoid)]

    def recollect(self, history: Sequence[Message], today: date, with_user: bool) -> Recollection:
        """`with_user` is false when someone else is talking, who shares no past with the persona."""
        asked = text_of(unanswered(history))
        question = past_question(asked) if with_user else None
        query = question.text if question else asked
        hits = self.search(query, history, today) if query else []
        # The persona's own generated words are no evidence: an invention would become a memory.
        in_view = {message.id for message in [*history[-8:], *unanswered(history)]}
        told = self.search(query, history, today, simulated=True) if query and with_user else []
        told = [hit for hit in told if hit.message.id not in in_view and _user_told(hit, query)][:2]
        related = " ".join(hit.message.text for hit in hits[:4] if hit.message.own_words and timeless(hit.message.text))
        facts = relevant_facts(self._persona, query, _FACTS)
        if question is None or _about_this_talk(question, history):
            near = [h.message for h in hits + told if _relevant(h) and timeless(h.message.text)]
            facts = [fact for fact in facts if timeless(fact.text)]
            return Recollection(near, related, facts, question, follows_up=question is not None)
        # The search's own order counts too, as it knows who spoke and when.
        ranked = told + sorted(hits, key=lambda hit: 0.1 * hits.index(hit) - _strength(hit))
        answers = [found for hit in ranked if _answers(hit, query) and (found := self._telling(hit.message, query))]
        near = list({m.key: m for m in answers + [hit.message for hit in hits if _relevant(hit)]}.values())
        # A fact goes first: it is the newest word on its topic, or the user's own correction.
        fact = next((fact for fact in facts if _settles(fact, query)), None)
        source = self._messages.by_id(fact.sources[0]) if fact and fact.sources else None
        answer = source or fact or next(iter(answers), None)
        sequel = self._sequel(answer, query) if isinstance(answer, Stored) else None
        return Recollection(near, related, facts, question, answer, sequel)

    def _telling(self, message: Stored, query: str) -> Stored | None:
        """The message itself, or where it only raises the subject, the other side's answer."""
        if not _asks(message, query):
            return message
        return next((m for m in self._following(message) if m.mine is not message.mine), None)

    def _sequel(self, answer: Stored, query: str) -> Stored | None:
        """A later message of the same burst with words of the question that the answer lacks."""
        missing = set(content_words(query)) - set(content_words(wording_of(answer)))
        burst = turns([answer, *self._following(answer)])[0][1:]
        return next((m for m in burst if missing.intersection(content_words(wording_of(m)))), None)

    def _following(self, message: Stored) -> list[Stored]:
        until, avoid = self._persona.until or "9", self._persona.care.avoid
        later = (m for m in self._messages.after(message.position, 3) if not m.simulated and wording_of(m))
        return [m for m in later if (m.timestamp or "") <= until and not touches(wording_of(m), avoid)]


def _asks(message: Message, query: str = "") -> bool:
    """Its sentence nearest to the query is a question."""
    parts, wanted = sentences(message.text), set(content_words(query))
    nearest = max(parts, key=lambda part: len(wanted.intersection(content_words(part))), default="")
    return ending_of(nearest) == "question"


def _user_told(hit: Hit, query: str) -> bool:
    """Not a question, and not found merely for the generated words around it."""
    on_subject = (
        not set(content_words(query)).isdisjoint(content_words(hit.message.text)) or (hit.similarity or 0) >= 0.5
    )
    return (
        bool(hit.message.mine) and on_subject and not _asks(hit.message, query) and not past_question(hit.message.text)
    )


def _relevant(hit: Hit) -> bool:
    return hit.coverage >= 0.4 or (hit.similarity or 0) >= 0.5


def _answers(hit: Hit, query: str) -> bool:
    """Nearly all of the question's rare words stand there, or some of them and its meaning too."""
    if hit.similarity is None:
        return hit.coverage >= 0.7
    if len(set(content_words(query))) < 2 and hit.similarity < 0.3:
        return False  # one shared word may be chance: "how old are you?" and "the old flat"
    return _strength(hit) >= (1.2 if hit.similarity < 0.55 else 1.1)


def _settles(fact: Fact, query: str) -> bool:
    """The question is about this fact and nothing more, but for the one word that names its topic."""
    missing = set(content_words(query)) - set(content_words(fact.text))
    return len(missing) <= (fact.topic in topics_raised(query))


def _strength(hit: Hit) -> float:
    return hit.coverage + (hit.similarity or 0)


def _about_this_talk(question: PastQuestion, history: Sequence[Message]) -> bool:
    """It follows up on what was just said, so the answer is in view."""
    wanted = set(content_words(question.text))
    lines = [wording_of(message) for message in history[-8:] if not (message.mine and _asks(message))]
    said = set(content_words(" ".join(lines).replace(question.text, "")))
    return not question.shared and 2 * len(wanted & said) >= len(wanted) > 0
