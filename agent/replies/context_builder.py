"""Builds the context of one reply from the persona, the history and what was recalled."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import islice
from random import Random

from agent.language.prompt_dates import day_name, long_date
from agent.language.quoting import as_name, called, one_line, quotable, quoted
from agent.persona.look import Look
from agent.persona.mood import NEUTRAL, Mood
from agent.persona.persona import Persona
from agent.persona.profile import Profile
from agent.persona.risk import is_marked
from agent.persona.turns import LONG_SILENCE, exchanges, seconds_between, unanswered, wording_of
from agent.profile.emotion import readable
from agent.profile.facts.known import MODEL, Fact
from agent.profile.personality import HABITS, personality_of
from agent.profile.summary import summary_of
from agent.replies.context import ReplyContext, Situation, when_written
from agent.replies.corpus import StyleCorpus
from agent.replies.read.kinds import kinds
from agent.replies.read.questions import PastQuestion
from agent.replies.read.reader import MessageReader, Reading
from agent.replies.recall import examples
from agent.replies.recall.filtering import ContextFilter
from agent.replies.recall.recaller import Recaller, RecallResult, relevant_part
from agent.replies.write.planning import aim_for, aim_from_memory, length_for
from agent.storage.keys import USER_NAME
from ingest.message import Message

_FEELS = {
    "joy": "happy",
    "sadness": "sad",
    "anger": "annoyed",
    "fear": "worried",
    "surprise": "surprised",
    "disgust": "put off",
}
_BACKGROUND = 2000  # characters


@dataclass(frozen=True)
class ContextLimits:
    """Says how much a context holds."""

    examples: int
    history: int  # bytes
    memories: int  # beside an ordinary message
    evidence: int  # for a question about the past
    memory_length: int  # characters


# Every token that is read delays a reply on this computer.
LOCAL = ContextLimits(examples=6, history=1500, memories=1, evidence=5, memory_length=200)
REMOTE = ContextLimits(examples=16, history=4000, memories=4, evidence=8, memory_length=400)


def user_of(persona: Persona, user: Profile) -> Profile:
    """Returns the user's profile under the name in the export, which is the one that this person knows them by."""
    return replace(user, name=persona.store.state[USER_NAME] or user.name or persona.store.user_name)


@dataclass(frozen=True)
class ContextBuilder:
    persona: Persona
    user: Profile
    corpus: StyleCorpus
    recaller: Recaller
    reader: MessageReader
    filter: ContextFilter
    limits: ContextLimits

    @cached_property
    def _usable(self) -> Callable[[Message], bool]:
        return self.recaller.usable()

    @cached_property
    def _examples(self) -> list[examples.Example]:
        return examples.choose(self.corpus, self.reader, self._usable)

    def _safe(self, example: examples.Example) -> bool:
        return self.filter.example(example.asked, example.answer)

    def base(self, now: datetime, situation: Situation) -> ReplyContext:
        """Returns what holds for a whole conversation, with no history yet and nothing recalled."""
        persona = self.persona
        name, user = called(persona.store.name), replace(self.user, name=called(self.user.name))
        about = [*_about(persona, name, None if situation.other else user), *situation.setting]
        return ReplyContext(
            name,
            as_name(situation.other) if situation.other else user.name,
            now,
            self.corpus,
            self.reader.read(""),
            about=[sentence for sentence in about if sentence],
            examples=list(islice(filter(self._safe, self._examples), self.limits.examples)),
            summary=summary_of(persona) if situation.summary is None else situation.summary,
            history_room=self.limits.history,
            real_words=persona.care.real_words,
            with_user=not situation.other,
            made_up=not persona.store.messages.real(1),
        )

    def with_history(self, context: ReplyContext, history: Sequence[Message], rng: Random) -> ReplyContext:
        """Adds the history, the reading of its unanswered messages, and what the reply is to do."""
        waiting = unanswered(history)
        answered = list(filter(self._usable, history[: len(history) - len(waiting)]))
        # In a self-play, words of self-harm still stand among these after the other side has answered them.
        waiting = [message for message in waiting if context.concern == "danger" or not is_marked(message)]
        reading = self.reader.read(_words_of(waiting), context.with_user, _words_of(_turn_before(answered, waiting)))
        if context.with_user and reading.asks and not reading.past and self.recaller.asks_for_a_fact(reading.point):
            question = PastQuestion(reading.point, shared=False, aside=reading.point != reading.text)
            reading = replace(reading, past=question)
        reading = _with_care(reading, context)
        # The standing examples stay cached, so one for this kind of message is added only where they have none.
        of_kind = (each for each in self._examples if reading.kind.tone and each.kind == reading.kind.name)
        alike = next(filter(self._safe, of_kind), None)
        extra = None if alike in context.examples else alike
        context = replace(context, answered=answered, unanswered=waiting, reading=reading, extra_example=extra)
        return replace(context, aim=aim_for(context, rng), length=length_for(self.corpus, reading.text))

    def with_recall(self, context: ReplyContext, found: RecallResult, situation: Situation, mood: Mood) -> ReplyContext:
        """Adds what was recalled, and what else holds right now."""
        question, limits = found.question, self.limits
        from_memory = bool(question) and not (context.made_up or found.follows_up)
        most = limits.evidence if from_memory else limits.memories
        recalled = found.messages[:most]
        shown = {message.id for message in recalled}
        query = question.text if question else context.reading.point
        notes = [_known(fact, context.name, self.user.name) for fact in found.facts if shown.isdisjoint(fact.sources)]
        notes = notes[:most] + [
            f"{context.speaker(m)} wrote {when_written(m)}: "
            + quoted(relevant_part(wording_of(m), query, limits.memory_length))
            for m in recalled
        ]
        # Where it has no need of the date, a small model makes that its subject.
        if (notes or context.reading.kind.name == "asks_them") and not from_memory:
            notes.insert(0, f"Today is {day_name(context.now.date())}.")
        if self.persona.place and not situation.moment and not situation.aim:  # a scene or a self-play has its own
            notes.append(f"{context.name} is at: {one_line(self.persona.place, 200)}.")
        greetings = examples.greetings(self.corpus) if not context.unanswered and not situation.aim else []
        if openers := [each for each in greetings if self.filter.example("", each.text)]:
            notes.append(
                f"{context.name} used to begin like this: " + " ".join(quoted(m.text, 60) for m in openers[:3])
            )
        if not context.reading.kind.grave:  # whatever their mood, someone in trouble is met with warmth
            notes += _feeling(mood, self.persona.baseline, context.name, context.other)
        return replace(
            context,
            notes=[*situation.moment, *notes],
            recalled=recalled,
            from_memory=from_memory,
            on_a_topic=bool(situation.other and situation.aim),
            aim=(situation.aim if context.reading.kind.name != "goodbye" else "")
            or (aim_from_memory(context, question) if question and from_memory else context.aim),
        )


def _with_care(reading: Reading, context: ReplyContext) -> Reading:
    if context.concern == "fault":  # the chat can't answer that, and a model must not try
        return replace(reading, kind=kinds()["guilt"], point=reading.text, past=None, goes_on=False)
    if context.at_risk:
        kind = kinds()["plain"] if reading.kind.name == "funny" else reading.kind
        return replace(reading, kind=replace(kind, tone="grave"))
    return reading


def _words_of(turn: Sequence[Message]) -> str:
    return "\n".join(filter(None, map(readable, turn)))


def _turn_before(answered: Sequence[Message], waiting: Sequence[Message]) -> Sequence[Message]:
    """Returns what the persona's last reply answered, if that was in this conversation."""
    last = exchanges(answered)[-1:]
    recently = last and waiting and (seconds_between(last[0].asked[-1], waiting[0]) or 0) < LONG_SILENCE
    return last[0].asked if recently else []


def _about(persona: Persona, name: str, user: Profile | None) -> Iterator[str]:
    """Yields the sentences that describe the two. `user` is None when someone else is talking.

    What must not be said is left to the checks, since a model that is told would say it.
    """
    profile, care = persona.profile, persona.care
    # With no real messages to show, the description may take their room.
    yield one_line(profile.background, _BACKGROUND if persona.store.messages.real(1) else 2 * _BACKGROUND)
    # Counted habits are too rough a guide to tell a model that someone is "blunt"; the examples show it better.
    if (personality := personality_of(persona)).method != HABITS or personality.edited:
        yield personality.sentence(name)
    if profile.look != Look.default(persona.id) and (looks := profile.look.describe()):
        yield f"{name} has this look: {looks}."
    if user and care.relation:
        yield f"To {user.name}, {name} is: {one_line(care.relation, 100)}."
    if user and user.background:
        yield f"About {user.name}: {one_line(user.background, _BACKGROUND // 4)}"
    if user and care.status in ("died", "out of touch"):
        yield f"{name} only texts, and makes no plans or promises."
    if persona.as_of:
        yield f"{name} knows nothing that happened after {long_date(persona.as_of)}."


def _known(fact: Fact, name: str, user_name: str) -> str:
    """Words a fact for a prompt. What a model drew from a chat is the chat's words too, so it is quoted like them."""
    text = quoted(fact.text) if fact.origin == MODEL else quotable(fact.text)
    return replace(fact, text=text).sentence(name, called(user_name))


def _feeling(mood: Mood, usual: Mood, name: str, other: str) -> Iterator[str]:
    if mood.emotion not in (NEUTRAL, usual.emotion):
        yield f"{name} feels {_FEELS[mood.emotion]}."
    if mood.trust < 3.5:
        yield f"{name} is guarded with {other}."
    elif mood.trust > 8.5:
        yield f"{name} trusts {other} completely."
