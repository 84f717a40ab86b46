"""Decides what one reply says: a set line, their own old words or recording, or a model's words."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from random import Random
from threading import Event

from agent.chat.checked import Checked
from agent.chat.live_chat import copy_sticker, timestamp
from agent.language import tense
from agent.language.prompt_dates import MONTHS
from agent.llm.provider import LocalModel, Provider, ProviderError
from agent.persona.turns import moment, wording_of
from agent.profile.facts.known import Fact
from agent.replies.check.sentences import SentenceCheck
from agent.replies.context import ReplyContext
from agent.replies.reactions import Reaction
from agent.replies.read import attachments
from agent.replies.recall.keepsakes import Offer
from agent.replies.recall.recaller import RecallResult, relevant_part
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
_MEDIA = ("file", "path", "thumbnail", "size", "width", "height", "duration", "round", "transcript", "entities")
_FOR_CONCERN = {"danger": "worried", "real": "not_real", "suffer": "unknowable", "avoided": "other_topic"}
_NOTE_FOR_CONCERN = {"danger": "worried", "real": "only_real_words", "suffer": "unknowable"}

Lines = Generator[Checked, None, bool]  # returns whether it yielded any


class Composer:
    """Writes one reply. `usable` says whether it may draw on a message."""

    def __init__(
        self,
        context: ReplyContext,
        recalled: RecallResult,
        check: LineCheck,
        provider: Provider | None,
        usable: Callable[[Message], bool],
        rng: Random,
        offer: Offer,
    ) -> None:
        self.recalled, self.check, self.offer = recalled, check, offer
        self.quoter = Quoter(context, lambda text: not check.harm_in(text, true=True), usable, rng)
        self.context = replace(context, lead=self.quoter.lead()) if isinstance(provider, LocalModel) else context
        self.writer = Writer(provider) if provider and attachments.can_be_checked(context) else None
        self.lines = SetLines(context.language, rng)
        self.gestures = Gestures(context.corpus, context.reading, rng)
        self.mannerisms = Mannerisms(context, self.gestures.suits, rng)
        self.sources: list[Stored] = []  # of the line that is being written
        self.playful = False  # an ordinary turn, which may carry a sticker or a reaction

    def compose(self, stop: Event) -> Iterator[Checked]:
        """Yields the reply's messages, of which there is at least one."""
        context = self.context
        answers = not context.unopened or context.concern or attachments.has_own_point(context)
        if answers:
            yield from self._answer(stop)
        if context.unopened and context.real_words:
            yield self._note("unopened")
        elif context.unopened:
            sources = self.sources
            yield from map(self._set_line, [*context.unopened, *([] if answers else ["in_words"])])
            self.sources, self.playful = sources, False  # a reaction would pass for an opinion of the attachment

    def _answer(self, stop: Event) -> Iterator[Checked]:
        keepsake, context = self.offer.keepsake, self.context
        again = keepsake and self.check.passed(self._sent_again(keepsake.message), true=True)
        if not (keepsake and again):
            yield from self._words(stop)
            if self.offer.wished:
                yield self._note("no_recording")
            return
        # What the user asked for needs no words, unless they also asked something that must be answered.
        if context.concern or not (self.offer.wished or self._answers(keepsake.message)):
            for line in self._words(stop):
                if not self._is_needless(line, keepsake.message):
                    yield line
        drawn_on, self.playful = self.sources, False
        if keepsake.unchecked:
            yield self._note("unchecked_recording")
        self.sources = [keepsake.message, *drawn_on]
        yield again

    def _answers(self, original: Stored) -> bool:
        """Tells whether a recording or photo is the best answer that there is to a question about the past."""
        answer = self.recalled.answer
        return self.context.from_memory and (
            answer is None or (isinstance(answer, Stored) and answer.id == original.id)
        )

    def _is_needless(self, line: Message, original: Stored) -> bool:
        """Tells a line that has no place before a recording or photo: its caption, a sticker, or "nothing fits"."""
        return line.extra.get("quote") == original.id or (line.type != "text" and not self.context.concern)

    def _sent_again(self, original: Stored) -> Message:
        kept = {key: original.extra[key] for key in _MEDIA if key in original.extra}
        kept |= {"written": original.timestamp} if original.timestamp else {}
        message = self._message(original.text, **kept, quote=original.id, sources=[original.id])
        return replace(message, type=original.type)

    def _words(self, stop: Event) -> Iterator[Checked]:
        if self.context.real_words:
            yield from self._real_words()
        elif kind := _FOR_CONCERN.get(self.context.concern):
            yield self._set_line(kind)
        elif self.writer is None and not self.context.corpus.theirs:
            raise ProviderError(
                "{name} has no real messages to quote; download the built-in model or choose a provider in Settings.",
                name=self.context.name,
            )
        elif self.context.from_memory:
            yield from self._remembered(stop)
        else:
            self.playful = not self.context.at_risk
            if not (yield from self._written(stop)):
                yield from self._acknowledged()
            if sticker := self.gestures.sticker():
                message = copy_sticker(sticker, self.context.name, mine=False)
                message.extra |= {"generated": True, "simulated": True, "sources": [sticker.id]}
                yield from self._if_passed(message)

    @property
    def source_ids(self) -> list[str]:
        return list(dict.fromkeys(message.id for message in self.sources if not message.simulated))

    def _real_words(self) -> Iterator[Checked]:
        """Quotes the person. Where no line of theirs will do, the app says so in a note of its own."""
        if note := _NOTE_FOR_CONCERN.get(self.context.concern):
            yield self._note(note)
        elif not (yield from self._quoted_answer() if self.context.from_memory else self._quoted()):
            yield self._note("no_real_words")

    def _quoted_answer(self) -> Lines:
        """Quotes the stored answer alone, since what was recalled may be several messages run together."""
        answer = self.recalled.answer
        if isinstance(answer, Stored) and answer.mine is False and answer.own_words:
            return (yield from self._quote(Reaction(answer.text, answer)))
        return False

    def _remembered(self, stop: Event) -> Iterator[Checked]:
        """Answers a question about the past. With nothing to go by, a model would make it up, so it is not asked."""
        found, question = self.recalled, self.context.reading.past
        assert question
        if self.writer and (found.messages or found.facts):
            # Nothing is shown until it is clear that the answer is there: "of course I remember" is a claim too.
            sentence_check = SentenceCheck(self.context, self.check)
            written = list(self.writer.write(self.context, sentence_check, stop))
            told = (sentence for sentence in written if not tense.forgets(sentence))
            if any(map(sentence_check.answers, written)) and (yield from self._messages(self.writer, told)):
                return
        elif question.aside:
            yield from self._acknowledged()
        parts = [part for part in (found.answer, found.sequel) if part]
        texts = (part.text if isinstance(part, Fact) else wording_of(part) for part in parts)
        cited = " … ".join(relevant_part(text, question.text, _CITED) for text in texts)
        if cited and not self.check.harm_in(cited, true=True):
            self.sources = [part for part in parts if isinstance(part, Stored)]
            text = self._citation(cited)
            link = {"reply_to": found.answer.id} if isinstance(found.answer, Stored) else {}
            if (yield from self._if_passed(self._message(text, **link))):
                return
        yield self._set_line("forgot")

    def _citation(self, text: str) -> str:
        """Gives old words as old words, with their author and date where the source tells them."""
        source = next(iter(self.sources), None)
        at = moment(source) if source else None
        if source and at and source.mine is not None and (source.own_words or source.simulated):
            day = self.lines.say("date", day=at.day, month=at.month, month_name=MONTHS[at.month - 1], year=at.year)
            sentence = self.lines.say("you_wrote" if source.mine else "i_wrote", date=day, text=text)
        else:
            sentence = self.lines.say("remembered", text=text)
        return sentence[0].lower() + sentence[1:] if self.context.corpus.style.lower_case > 0.5 else sentence

    def _written(self, stop: Event) -> Lines:
        if self.writer is None:
            return False
        sentences = self.writer.write(self.context, SentenceCheck(self.context, self.check), stop)
        return (yield from self._messages(self.writer, sentences))

    def _messages(self, writer: Writer, sentences: Iterator[str]) -> Lines:
        context, said = self.context, False
        self.sources = [*context.recalled, *(m for example in writer.shown(context) for m in example.messages)]
        for text in bubbles(self.mannerisms.applied(sentences), context.corpus.style):
            said |= yield from self._if_passed(self._message(restyle(text, context.corpus, self.gestures.suits)))
        return said

    def _acknowledged(self) -> Iterator[Checked]:
        if not (yield from self._quoted()):
            kind = self.context.reading.kind.name
            yield self._set_line({"greeting": "hello", "goodbye": "farewell"}.get(kind, "listening"))

    def _quoted(self) -> Lines:
        said = False
        for line in (lines := self.quoter.answer(self.recalled.messages)):
            if isinstance(line, Reaction):
                said |= yield from self._quote(line)
            else:
                self.sources = []
                said |= yield from self._if_passed(self._in_their_spelling(line))
        self.sources = [line.message for line in lines if isinstance(line, Reaction)]
        return said

    def _quote(self, line: Reaction) -> Lines:
        self.sources = [line.message]
        written = {"written": line.message.timestamp} if line.message.timestamp else {}
        return (yield from self._if_passed(self._message(line.text, quote=line.message.id, **written)))

    def _if_passed(self, message: Message) -> Lines:
        """Yields the message if it is harmless. Its past is true by now: it is theirs, or was held against the chat."""
        if attachments.pretends(self.context, message.text):
            return False
        if checked := self.check.passed(message, true=True):
            yield checked
        return checked is not None

    def _set_line(self, kind: str) -> Checked:
        self.sources = []
        return self.check.set_line(self.lines, kind, self.context.name, self._in_their_spelling)

    def _in_their_spelling(self, text: str) -> Message:
        return self._message(restyle(text, self.context.corpus, bool), set_line=True)

    def _note(self, kind: str) -> Checked:
        self.sources = []
        note = self.check.set_line(self.lines, kind, self.context.name, lambda text: self._message(text, set_line=True))
        note.type = "service"
        return note

    def _message(self, text: str, **extra: object) -> Message:
        marks: dict[str, object] = {"generated": True, "simulated": True, **extra}
        if drawn_on := self.source_ids[:_LISTED]:
            marks["sources"] = drawn_on
        return Message("", self.context.name, False, text, timestamp(self.context.now), extra=marks)
