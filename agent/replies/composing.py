"""Decides what one reply says: a set line, their own old words, or a model's."""

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, field, replace
from threading import Event

from agent.llm.provider import ProviderError
from agent.memory.facts import Fact
from agent.memory.words import content_words
from agent.persona.care import Care
from agent.persona.turns import text_of
from agent.replies.brief import Brief, one_line, wording_of
from agent.replies.examples import timeless
from agent.replies.finishing import finish, sentences
from agent.replies.gestures import Gestures
from agent.replies.guard import Guard
from agent.replies.lines import Lines
from agent.replies.questions import PastQuestion
from agent.replies.recalling import Recollection
from agent.replies.shape import Shape
from agent.replies.writer import Writer
from agent.storage.messages import Stored
from agent.talk import signals
from agent.talk.chat import resent, timestamp
from agent.talk.topics import touches
from ingest.message import Message

_SPACED_LETTER = r"[^\W\u3000-\u9fff]"
_FAREWELL = 50  # characters; a longer message says more than goodbye
_CITED = 240  # characters
_LISTED = 12  # sources kept with a message, for "Why this reply"


@dataclass
class Composer:
    """Lasts for one reply. `sources` fills as it goes."""

    brief: Brief
    care: Care
    recollection: Recollection
    writer: Writer | None
    capable: bool
    quote: Callable[[Callable[[str], bool]], list[Stored]]
    lines: Lines
    gestures: Gestures
    needs_help: bool = False  # the user spoke of self-harm
    sources: list[Stored] = field(default_factory=list)
    playful: bool = False  # an ordinary turn, which may carry a sticker or a reaction

    def __post_init__(self) -> None:
        self._asked = text_of(self.brief.asked)
        self._guard = Guard(self.brief, self.care, self.recollection.question)

    def compose(self, stop: Event) -> Iterator[Message]:
        """At least one message."""
        if kind := self._delicate():
            yield self._set_line(kind)
        elif self.writer is None and not self.brief.voice.theirs:
            raise ProviderError(
                "{name} has no real messages to quote; download the built-in model or choose a provider in Settings.",
                name=self.brief.name,
            )
        elif (question := self.recollection.question) and not (self.brief.made_up or self.recollection.follows_up):
            yield from self._remembered(question, stop)
        elif not self.capable and len(self._asked) <= _FAREWELL and signals.says_goodbye(self._asked):
            yield self._farewell()  # a small model can't be trusted to let someone go lightly
        else:
            self.playful = True
            if not (yield from self._written(self.brief, stop)):
                yield from self._fallback()
            if sticker := self.gestures.sticker():
                message = resent(sticker, self.brief.name, mine=False)
                message.extra |= {"generated": True, "simulated": True, "sources": [sticker.id]}
                yield message

    def _delicate(self) -> str:
        if self.needs_help:
            return "worried"
        # "Is this really Anna?" is the same question.
        names = "|".join(map(re.escape, [self.brief.name, *self.brief.name.split()[:1]]))
        whole_name = rf"(?<!{_SPACED_LETTER})(?:{names})(?!{_SPACED_LETTER})"
        asked = (re.sub(whole_name, you, self._asked, flags=re.IGNORECASE) for you in ("you", "ты", "تویی", "你"))
        if any(map(signals.asks_if_real, (self._asked, *asked))):
            return "not_real"
        return "other_topic" if touches(self._asked, self.care.avoid) else ""

    def _remembered(self, question: PastQuestion, stop: Event) -> Iterator[Message]:
        answer = self.recollection.answer
        # A large model can tell whether loosely matching messages answer the question; a small one makes things up.
        able = self.capable and (answer or self.recollection.messages or question.aside)
        if able and (yield from self._written(self.brief, stop)):
            return
        if question.aside and not able:
            history = [replace(m, text=m.text.replace(question.text, "")) for m in self.brief.history]
            rest = replace(self.brief, history=[m for m in history if wording_of(m).strip()], recalled=())
            if (yield from self._written(rest, stop)) and not question.shared:
                return
        parts = [part for part in (answer, self.recollection.sequel) if part]
        cited = " … ".join(_telling_part(part, question.text) for part in parts)
        if not cited or not self._guard.harmless(cited):
            yield self._set_line("forgot")
            return
        self.sources = [part for part in parts if isinstance(part, Stored)]
        small = bool(self.brief.shapes[0].starts_small)
        text = self.lines.citing(next(iter(self.sources), None), cited, small)
        yield self._message(text, reply_to=answer.id) if isinstance(answer, Stored) else self._message(text)

    def _written(self, brief: Brief, stop: Event) -> Generator[Message, None, bool]:
        if self.writer is None:
            return False
        wrote = False
        self.sources = [*brief.recalled, *self.writer.shown(brief)]
        for draft in self.writer.write(brief, self._guard, stop):
            self._guard.note(draft.text)
            wrote = True
            yield self._message(finish(draft.text, draft.shape, self.brief.voice.style, self.gestures.suits))
        return wrote

    def _fallback(self) -> Iterator[Message]:
        if self.writer and self._asked:  # a model's text was refused, and a loose quote could hurt just as much
            yield self._farewell() if signals.says_goodbye(self._asked) else self._set_line("listening")
            return
        self.sources = self.quote(self._guard.harmless)
        yield from (self._message(original.text, quote=original.id) for original in self.sources)
        if not self.sources:
            yield self._set_line("hello" if signals.only_greets(self._asked) else "listening")

    def _farewell(self) -> Message:
        """The latest of their own that is fit to say again."""
        used = {message.extra.get("quote") for message in self.brief.history}
        for old in reversed(self.brief.voice.theirs):
            fits = len(old.text) <= _FAREWELL and old.id not in used and signals.says_goodbye(old.text)
            if fits and timeless(old.text) and self._guard.harmless(old.text):
                self.sources = [old]
                return self._message(old.text, quote=old.id)
        return self._set_line("farewell")

    def _set_line(self, kind: str) -> Message:
        self.sources = []
        text = self.lines.say(kind, name=self.brief.name)
        shape = self.brief.shapes[0]
        plain = Shape(len(text), shape.starts_small, shape.ending if kind == "forgot" else None)
        return self._message(finish(text, plain, self.brief.voice.style, bool))

    def _message(self, text: str, **extra: str) -> Message:
        marks: dict[str, object] = {"generated": True, "simulated": True, **extra}
        if drawn_on := _ids(self.sources)[:_LISTED]:
            marks["sources"] = drawn_on
        return Message("", self.brief.name, False, text, timestamp(self.brief.now), extra=marks)

    @property
    def source_ids(self) -> list[str]:
        return _ids(self.sources)


def _ids(messages: Sequence[Stored]) -> list[str]:
    return list(dict.fromkeys(message.id for message in messages if not message.simulated))


def _telling_part(answer: Message | Fact, question: str) -> str:
    """A long message from the sentence that has most of the question's words."""
    text = answer.text if isinstance(answer, Fact) else wording_of(answer)
    if len(text) <= _CITED:
        return one_line(text)
    parts, wanted = sentences(text), set(content_words(question))
    best = max(range(len(parts)), key=lambda index: len(wanted.intersection(content_words(parts[index]))))
    return "…" * bool(best) + one_line(" ".join(parts[best:]), _CITED)
