"""Finds what the chat holds for one reply, and whether that answers a question about the past."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import takewhile

from agent.language import cues
from agent.language.excerpts import excerpt
from agent.language.sentences import is_question, sentences, sentences_in
from agent.language.topics import touches
from agent.language.words import content_words, words
from agent.memory.recall import Hit, Memory
from agent.persona.persona import Persona
from agent.persona.risk import is_marked
from agent.persona.turns import turns, unanswered, wording_of
from agent.profile.facts.claims import NEAR, is_disowned
from agent.profile.facts.known import Fact, outdated, relevant_facts, withdrawn
from agent.profile.facts.statements import statements, topics_raised
from agent.replies.read.questions import PastQuestion, past_question
from agent.replies.read.reader import Reading
from agent.replies.recall.examples import timeless
from agent.storage.hurts import hurts_in
from agent.storage.messages import Stored
from ingest.message import Message

_HITS = 10
_FACTS = 4
_SHORT = 100  # characters

_Test = Callable[[Stored], bool]


@dataclass(frozen=True)
class RecallResult:
    messages: list[Stored] = field(default_factory=list)  # worth showing to a model, best first
    facts: list[Fact] = field(default_factory=list)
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

    def usable(self) -> Callable[[Message], bool]:
        """Returns a test for what a reply may know of.

        That is nothing put away, on an avoided topic, with a deleted fact or words of self-harm, or that has hurt.
        """
        store, avoid, deleted = self._persona.store, self._persona.care.avoid, withdrawn(self._persona)
        put_away, hurts = self._persona.put_away, hurts_in(store)

        def usable(message: Message) -> bool:
            hidden = store.visible.hides(message, put_away) or any(hurt.is_of(message) for hurt in hurts)
            return not (hidden or is_marked(message) or touches(wording_of(message), avoid) or deleted(message))

        return usable

    def asks_for_a_fact(self, text: str) -> bool:
        """Returns whether a known fact settles the question, however it is worded."""
        facts = relevant_facts(self._persona, text, _FACTS)
        return any(_settles(fact, text) and set(content_words(text)) & set(content_words(fact.text)) for fact in facts)

    def search_real(self, query: str, most: int, today: date) -> list[Stored]:
        """Returns the real messages that bear most on the user's words, whether or not a reply may use them."""
        until, today = self._persona.until, self._persona.as_of or today
        return [hit.message for hit in self._memory.search(query, most, until=until, asked_by_user=True, today=today)]

    def recall(self, reading: Reading, history: Sequence[Message], today: date, with_user: bool) -> RecallResult:
        """Searches the chat and the facts. `with_user` is false for someone who shares no past with the persona."""
        question = reading.past
        query = question.text if question else reading.point
        if not query or (not question and (reading.kind.short or reading.kind.fond)):  # a hello has no subject
            return RecallResult()
        usable, superseded = self.usable(), outdated(self._persona)

        def citable(message: Stored) -> bool:
            return (
                message.type != "service" and usable(message) and not superseded(message) and self._is_serious(message)
            )

        hits = [hit for hit in self._search(query, history, today) if citable(hit.message)]
        # The persona's own generated words are no evidence: an invention would become a memory.
        in_view = {message.id for message in (unanswered(history) if question else history[-8:])}
        told = self._search(query, history, today, simulated=True) if with_user else []
        told = [h for h in told if h.message.id not in in_view and _user_told(h, query) and citable(h.message)][:2]
        facts = relevant_facts(self._persona, query, _FACTS)
        answered = any(_answers(hit, query) for hit in hits + told)
        settled = any(_settles(fact, query) for fact in facts)
        if question is None or (not settled and _is_follow_up(question, history, answered)):
            # A small model takes whatever it is shown for the subject, so only their own words on this very one go.
            own = [h.message for h in hits if h.message.mine is False and _answers(h, query)]
            near = [m for m in own + [h.message for h in told if _answers(h, query)] if timeless(m.text)]
            facts = [fact for fact in facts if timeless(fact.text) and (reading.asks or not with_user)]
            return RecallResult(near, facts, question, follows_up=question is not None)
        return self._evidence(question, told, hits, facts, citable)

    def _evidence(
        self, question: PastQuestion, told: list[Hit], hits: list[Hit], facts: list[Fact], citable: _Test
    ) -> RecallResult:
        """Returns what may answer a question about the past: nothing, where the chat does not know of the matter."""
        query, side = question.text, question.side
        # The search's own order counts too, as it knows who spoke and when.
        ranked = told + sorted(hits, key=lambda hit: 0.1 * hits.index(hit) - _strength(hit))
        telling = [(hit, found) for hit in ranked if (found := self._answering(hit.message, query, citable))]
        # What one of them did is told by that one. A small model would give it to whoever is asked about.
        telling = [(hit, found) for hit, found in telling if side in (None, found.mine)]
        answers = [found for hit, found in telling if _answers(hit, query)]
        facts = [fact for fact in facts if side in (None, fact.mine)]
        # A fact goes first: it is the newest word on its topic, or the user's own correction.
        fact = next((fact for fact in facts if _settles(fact, query)), None)
        source = self._messages.by_id(fact.sources[0]) if fact and fact.sources else None
        answer = (source and excerpt(source, query)) or fact or next(iter(answers), None)
        if not (answer or _is_discussed(ranked, question)):
            return RecallResult(question=question)
        sequel = self._sequel(answer, query, citable) if isinstance(answer, Stored) else None
        best = [part for part in (answer, sequel) if isinstance(part, Stored)]
        messages = {m.key: m for m in [*best, *answers, *(found for _, found in telling)]}
        whole = [self._with_burst(message, messages.keys(), citable) for message in messages.values()]
        return RecallResult(whole, facts, question, answer, sequel)

    def _with_burst(self, message: Stored, others: Collection[int], citable: _Test) -> Stored:
        """Joins a short message with the sender's next ones, in which the answer often stands."""
        if len(message.text) > _SHORT or message.simulated:
            return message
        burst = takewhile(lambda m: m.key not in others, turns([message, *self._following(message, citable)])[0][1:])
        return replace(message, text=" / ".join(filter(None, (m.text for m in [message, *burst]))))

    def _search(self, query: str, history: Sequence[Message], today: date, simulated: bool = False) -> list[Hit]:
        hits = self._memory.search(
            query,
            _HITS * 2 if simulated else _HITS,
            context=[message.text for message in history[: len(history) - len(unanswered(history))][-4:]],
            simulated=simulated,
            until=None if simulated else self._persona.until,
            asked_by_user=True,
            today=(not simulated and self._persona.as_of) or today,
        )
        return [replace(hit, message=excerpt(hit.message, query)) for hit in hits]

    def _is_serious(self, message: Stored) -> bool:
        """Returns false for a joke, a dream or pasted words that read like a fact of the sender's life."""
        if not any(any(statements(part)) for part in sentences_in(message.text)):
            return True
        near = self._messages.before(message.position, NEAR), self._messages.after(message.position, NEAR)
        own = "forwarded_from" not in message.extra
        return own and any(statements(message.text)) and not is_disowned(message, *near)

    def _answering(self, message: Stored, query: str, citable: _Test) -> Stored | None:
        """Returns the message itself, or where it only raises the subject, the other side's answer."""
        if not _asks(message, query):
            return message
        return next((m for m in self._following(message, citable) if m.mine is not message.mine), None)

    def _sequel(self, answer: Stored, query: str, citable: _Test) -> Stored | None:
        """Finds a later message of the same burst with words of the question that the answer lacks."""
        missing = set(content_words(query)) - set(content_words(wording_of(answer)))
        burst = turns([answer, *self._following(answer, citable)])[0][1:]
        return next((m for m in burst if missing.intersection(content_words(wording_of(m)))), None)

    def _following(self, message: Stored, citable: _Test) -> list[Stored]:
        until = self._persona.until or "9"
        later = (excerpt(m) for m in self._messages.after(message.position, 3) if not m.simulated and wording_of(m))
        return [m for m in later if (m.timestamp or "") <= until and citable(m)]


def relevant_part(text: str, query: str, limit: int) -> str:
    """Cuts a long text to begin at the sentence that has most of the query's words."""
    parts = sentences(" ".join(text.split()))
    if len(text) <= limit or not parts:
        return " ".join(parts)
    best = _nearest(parts, query)
    rest = " ".join(parts[best:])
    return "…" * bool(best) + (rest if len(rest) <= limit else rest[: limit - 1].rsplit(" ", 1)[0] + "…")


def _nearest(parts: Sequence[str], query: str) -> int:
    wanted = set(content_words(query))
    return max(range(len(parts)), key=lambda index: len(wanted.intersection(content_words(parts[index]))))


def _asks(message: Message, query: str = "") -> bool:
    """Returns whether its sentence nearest to the query is a question."""
    parts = sentences(message.text)
    return bool(parts) and is_question(parts[_nearest(parts, query)])


def _user_told(hit: Hit, query: str) -> bool:
    """Returns whether the user stated it, and it was not found merely for the generated words around it."""
    message = hit.message
    on_subject = set(content_words(query)) & set(content_words(message.text)) or (hit.similarity or 0) >= 0.5
    return bool(message.mine and on_subject) and not _asks(message, query) and not past_question(message.text)


def _is_discussed(hits: Sequence[Hit], question: PastQuestion) -> bool:
    """Returns whether the chat speaks of it. A question about what never happened has words that the chat lacks."""
    coverage = max((hit.coverage for hit in hits), default=0)
    similarity = max((hit.similarity for hit in hits if hit.similarity is not None), default=None)
    if similarity is None:
        return coverage >= 0.6
    # "What are my hobbies?" takes nothing for granted, and its answer need not hold its words.
    return coverage + similarity >= 0.95 or (question.open and similarity >= 0.35)


def _answers(hit: Hit, query: str) -> bool:
    """Returns whether nearly all of the question's rare words stand there, or some of them and its meaning too."""
    if hit.similarity is None:
        return hit.coverage >= 0.7
    if len(set(content_words(query))) < 2 and hit.similarity < 0.3:
        return False  # one shared word may be chance: "how old are you?" and "the old flat"
    return _strength(hit) >= (1.2 if hit.similarity < 0.55 else 1.1)


def _settles(fact: Fact, query: str) -> bool:
    """Returns whether the question is about this fact alone, but for the one word that names its topic."""
    missing = set(content_words(query)) - set(content_words(fact.text))
    return len(missing) <= (fact.topic in topics_raised(query))


def _strength(hit: Hit) -> float:
    return hit.coverage + (hit.similarity or 0)


def _is_follow_up(question: PastQuestion, history: Sequence[Message], answered: bool) -> bool:
    """Returns whether it follows up on what was just said, or is only a polite aside in a long message."""
    if question.shared:
        return False
    wanted = set(content_words(question.text))
    lines = [wording_of(message) for message in history[-8:] if not (message.mine and _asks(message))]
    said = set(content_words(" ".join(lines).replace(question.text, "")))
    points_back = any(m.mine is False for m in history[-8:]) and cues.POINTING.within(words(question.text))
    return 2 * len(wanted & said) >= len(wanted) > 0 or question.aside or (points_back and not answered)
