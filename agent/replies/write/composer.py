"""Decides what one reply says: a set line, their own old words, or a model's."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from threading import Event

from agent.chat.checked import Checked
from agent.chat.live_chat import copy_sticker, timestamp
from agent.language import tense
from agent.llm.provider import ProviderError
from agent.persona.turns import wording_of
from agent.profile.facts.known import Fact
from agent.replies.check.sentences import SentenceCheck
from agent.replies.citing import citing
from agent.replies.context import ReplyContext
from agent.replies.reactions import Reaction
from agent.replies.recall.recaller import RecallResult, telling_part
from agent.replies.write.gestures import Gestures
from agent.replies.write.mannerisms import Mannerisms
from agent.replies.write.quotes import Quoter
from agent.replies.write.styling import bubbles, restyle
from agent.replies.write.writer import Writer
from agent.safety.line_check import LineCheck
from agent.safety.set_lines import SetLines
from agent.storage.messages import Stored
from ingest.message import Message

_CITED = 240  # characters
_LISTED = 12  # sources kept with a message, for "Why this reply"
_FOR_CONCERN = {"danger": "worried", "real": "not_real", "suffer": "unknowable", "avoided": "other_topic"}
_NOTE_FOR_CONCERN = {"danger": "worried", "real": "only_real_words", "suffer": "unknowable"}

Said = Generator[Checked, None, bool]  # returns whether anything was


@dataclass
class Composer:
    """Lasts for one reply. `sources` fills as it goes."""

    brief: ReplyContext
    recollection: RecallResult
    check: LineCheck
    writer: Writer | None
    quoter: Quoter
    lines: SetLines
    gestures: Gestures
    touches: Mannerisms
    sources: list[Stored] = field(default_factory=list)
    playful: bool = False  # an ordinary turn, which may carry a sticker or a reaction

    def compose(self, stop: Event) -> Iterator[Checked]:
        """At least one message."""
        if self.brief.real_words:
            yield from self._real_words()
        elif kind := _FOR_CONCERN.get(self.brief.concern):
            yield self._set_line(kind)
        elif self.writer is None and not self.brief.corpus.theirs:
            raise ProviderError(
                "{name} has no real messages to quote; download the built-in model or choose a provider in Settings.",
                name=self.brief.name,
            )
        elif self.brief.from_memory:
            yield from self._remembered(stop)
        else:
            self.playful = not self.brief.at_risk
            if not (yield from self._written(stop)):
                yield from self._acknowledged()
            if sticker := self.gestures.sticker():
                message = copy_sticker(sticker, self.brief.name, mine=False)
                message.extra |= {"generated": True, "simulated": True, "sources": [sticker.id]}
                yield from self._if_passed(message)

    @property
    def source_ids(self) -> list[str]:
        return _ids(self.sources)

    def _real_words(self) -> Iterator[Checked]:
        """Where none of theirs will do, the app says so in a note of its own."""
        if note := _NOTE_FOR_CONCERN.get(self.brief.concern):
            yield self._note(note)
        elif not (yield from self._quoted_answer() if self.brief.from_memory else self._quoted()):
            yield self._note("no_real_words")

    def _quoted_answer(self) -> Said:
        """What was recalled may be several messages run together, so the stored answer alone is quoted."""
        answer = self.recollection.answer
        if isinstance(answer, Stored) and answer.mine is False and answer.own_words:
            return (yield from self._quote(Reaction(answer.text, answer)))
        return False

    def _remembered(self, stop: Event) -> Iterator[Checked]:
        """With nothing to go by, a model would make the answer up, so it is not asked."""
        found, question = self.recollection, self.brief.reading.past
        assert question
        if self.writer and (found.messages or found.facts):
            # Nothing is shown until it is clear that the answer is there: "of course I remember" is a claim too.
            guard = SentenceCheck(self.brief, self.check)
            written = list(self.writer.write(self.brief, guard, stop))
            told = (sentence for sentence in written if not tense.forgets(sentence))
            if any(map(guard.answers, written)) and (yield from self._messages(self.writer, told)):
                return
        elif question.aside:
            yield from self._acknowledged()
        parts = [part for part in (found.answer, found.sequel) if part]
        texts = (part.text if isinstance(part, Fact) else wording_of(part) for part in parts)
        cited = " … ".join(telling_part(text, question.text, _CITED) for text in texts)
        if cited and not self.check.harm_in(cited, true=True):
            self.sources = [part for part in parts if isinstance(part, Stored)]
            text = citing(self.lines, next(iter(self.sources), None), cited, self.brief.corpus.style.lower_case > 0.5)
            link = {"reply_to": found.answer.id} if isinstance(found.answer, Stored) else {}
            if (yield from self._if_passed(self._message(text, **link))):
                return
        yield self._set_line("forgot")

    def _written(self, stop: Event) -> Said:
        if self.writer is None:
            return False
        sentences = self.writer.write(self.brief, SentenceCheck(self.brief, self.check), stop)
        return (yield from self._messages(self.writer, sentences))

    def _messages(self, writer: Writer, sentences: Iterator[str]) -> Said:
        brief, said = self.brief, False
        self.sources = [*brief.recalled, *(m for example in writer.shown(brief) for m in example.messages)]
        for text in bubbles(self.touches.applied(sentences), brief.corpus.style):
            said |= yield from self._if_passed(self._message(restyle(text, brief.corpus, self.gestures.suits)))
        return said

    def _acknowledged(self) -> Iterator[Checked]:
        if not (yield from self._quoted()):
            kind = self.brief.reading.kind.name
            yield self._set_line({"greeting": "hello", "goodbye": "farewell"}.get(kind, "listening"))

    def _quoted(self) -> Said:
        said = False
        for line in (lines := self.quoter.answer(self.recollection.messages)):
            if isinstance(line, Reaction):
                said |= yield from self._quote(line)
            else:
                self.sources = []
                said |= yield from self._if_passed(self._message(restyle(line, self.brief.corpus, bool), set_line=True))
        self.sources = [line.message for line in lines if isinstance(line, Reaction)]
        return said

    def _quote(self, line: Reaction) -> Said:
        self.sources = [line.message]
        written = {"written": line.message.timestamp} if line.message.timestamp else {}
        return (yield from self._if_passed(self._message(line.text, quote=line.message.id, **written)))

    def _if_passed(self, message: Message) -> Said:
        """Its past is true by now: it is their own, or the guard has held it against the chat."""
        if checked := self.check.passed(message, true=True):
            yield checked
        return checked is not None

    def _set_line(self, kind: str) -> Checked:
        self.sources = []

        def typed(text: str) -> Message:
            return self._message(restyle(text, self.brief.corpus, bool), set_line=True)

        return self.check.set_line(self.lines, kind, self.brief.name, typed)

    def _note(self, kind: str) -> Checked:
        self.sources = []
        note = self.check.set_line(self.lines, kind, self.brief.name, lambda text: self._message(text, set_line=True))
        note.type = "service"
        return note

    def _message(self, text: str, **extra: object) -> Message:
        marks: dict[str, object] = {"generated": True, "simulated": True, **extra}
        if drawn_on := _ids(self.sources)[:_LISTED]:
            marks["sources"] = drawn_on
        return Message("", self.brief.name, False, text, timestamp(self.brief.now), extra=marks)


def _ids(messages: Sequence[Stored]) -> list[str]:
    return list(dict.fromkeys(message.id for message in messages if not message.simulated))
