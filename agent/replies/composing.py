"""Decides what one reply says: a set line, their own old words, or a model's."""

import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from threading import Event

from agent.llm.provider import ProviderError
from agent.memory.facts import Fact
from agent.replies.brief import Brief, wording_of
from agent.replies.finishing import bubbles, finish
from agent.replies.gestures import Gestures
from agent.replies.guard import Guard
from agent.replies.lines import Lines
from agent.replies.quotes import Quoter
from agent.replies.reactions import Reaction
from agent.replies.recalling import Recollection, telling_part
from agent.replies.touches import Touches
from agent.replies.writer import Writer
from agent.safety import signals, topics
from agent.storage.messages import Stored
from agent.talk import tense
from agent.talk.chat import resent, timestamp
from ingest.message import Message

_SPACED_LETTER = r"[^\W\u3000-\u9fff]"
_CITED = 240  # characters
_LISTED = 12  # sources kept with a message, for "Why this reply"


@dataclass
class Composer:
    """Lasts for one reply. `sources` fills as it goes."""

    brief: Brief
    recollection: Recollection
    guard: Guard
    writer: Writer | None
    quoter: Quoter
    lines: Lines
    gestures: Gestures
    touches: Touches
    needs_help: bool = False  # the user spoke of self-harm
    sources: list[Stored] = field(default_factory=list)
    playful: bool = False  # an ordinary turn, which may carry a sticker or a reaction

    def compose(self, stop: Event) -> Iterator[Message]:
        """At least one message."""
        if kind := self._delicate():
            yield self._set_line(kind)
        elif self.writer is None and not self.brief.voice.theirs:
            raise ProviderError(
                "{name} has no real messages to quote; download the built-in model or choose a provider in Settings.",
                name=self.brief.name,
            )
        elif self.brief.from_memory:
            yield from self._remembered(stop)
        else:
            self.playful = True
            if not (yield from self._written(stop)):
                yield from self._quoted()
            if sticker := self.gestures.sticker():
                message = resent(sticker, self.brief.name, mine=False)
                message.extra |= {"generated": True, "simulated": True, "sources": [sticker.id]}
                yield message

    @property
    def source_ids(self) -> list[str]:
        return _ids(self.sources)

    def _delicate(self) -> str:
        if self.needs_help:
            return "worried"
        # "Is this really Anna?" is the same question.
        text = self.brief.reading.text
        names = "|".join(map(re.escape, [self.brief.name, *self.brief.name.split()[:1]]))
        whole_name = rf"(?<!{_SPACED_LETTER})(?:{names})(?!{_SPACED_LETTER})"
        asked = (re.sub(whole_name, you, text, flags=re.IGNORECASE) for you in ("you", "ты", "تویی", "你"))
        if any(map(signals.asks_if_real, (text, *asked))):
            return "not_real"
        return "other_topic" if topics.touches(text, self.brief.avoid) else ""

    def _remembered(self, stop: Event) -> Iterator[Message]:
        """With nothing to go by, a model would make the answer up, so it is not asked."""
        found, question = self.recollection, self.brief.reading.past
        assert question
        if self.writer and (found.messages or found.facts):
            # Nothing is shown until it is clear that the answer is there: "of course I remember" is a claim too.
            written = list(self.writer.write(self.brief, self.guard, stop))
            if any(map(self.guard.answers, written)):
                yield from self._messages(self.writer, (s for s in written if not tense.forgets(s)))
                return
        elif question.aside:
            yield from self._quoted()
        parts = [part for part in (found.answer, found.sequel) if part]
        texts = (part.text if isinstance(part, Fact) else wording_of(part) for part in parts)
        cited = " … ".join(telling_part(text, question.text, _CITED) for text in texts)
        if not cited or not self.guard.harmless(cited):
            yield self._set_line("forgot")
            return
        self.sources = [part for part in parts if isinstance(part, Stored)]
        text = self.lines.citing(next(iter(self.sources), None), cited, self.brief.voice.style.lower_case > 0.5)
        yield self._message(text, **({"reply_to": found.answer.id} if isinstance(found.answer, Stored) else {}))

    def _written(self, stop: Event) -> Generator[Message, None, bool]:
        if self.writer is None:
            return False
        wrote = False
        for message in self._messages(self.writer, self.writer.write(self.brief, self.guard, stop)):
            wrote = True
            yield message
        return wrote

    def _messages(self, writer: Writer, sentences: Iterator[str]) -> Iterator[Message]:
        brief = self.brief
        self.sources = [*brief.recalled, *(m for example in writer.shown(brief) for m in example.messages)]
        for text in bubbles(self.touches.applied(sentences), brief.voice.style):
            yield self._message(finish(text, brief.voice, self.gestures.suits))

    def _quoted(self) -> Iterator[Message]:
        for line in (lines := self.quoter.answer(self.recollection.messages)):
            if isinstance(line, Reaction):
                self.sources = [line.message]
                yield self._message(line.text, quote=line.message.id)
            else:
                self.sources = []
                yield self._message(finish(line, self.brief.voice, bool), set_line=True)
        self.sources = [line.message for line in lines if isinstance(line, Reaction)]
        if not lines:
            kind = self.brief.reading.kind.name
            yield self._set_line({"greeting": "hello", "goodbye": "farewell"}.get(kind, "listening"))

    def _set_line(self, kind: str) -> Message:
        self.sources = []
        return self._message(finish(self.lines.say(kind, name=self.brief.name), self.brief.voice, bool), set_line=True)

    def _message(self, text: str, **extra: object) -> Message:
        marks: dict[str, object] = {"generated": True, "simulated": True, **extra}
        if drawn_on := _ids(self.sources)[:_LISTED]:
            marks["sources"] = drawn_on
        return Message("", self.brief.name, False, text, timestamp(self.brief.now), extra=marks)


def _ids(messages: Sequence[Stored]) -> list[str]:
    return list(dict.fromkeys(message.id for message in messages if not message.simulated))
