"""Runs the steps of one reply: read, recall, write, check. It stores nothing of the reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random
from threading import Event

from agent.chat.live_chat import MAX_MESSAGE, LiveChat, timestamp
from agent.chat.reply import Bubble, Reply
from agent.language.detection import language_of
from agent.language.excerpts import excerpt
from agent.language.topics import touches
from agent.llm.provider import LocalModel, Provider
from agent.memory.embedding import Embedder
from agent.persona import risk
from agent.persona.mood import Mood, after_turn, subdued
from agent.persona.persona import Persona
from agent.persona.profile import Profile
from agent.persona.turns import said_in, unanswered
from agent.profile.emotion import EmotionReader, readable
from agent.replies.context import ReplyContext, Situation
from agent.replies.context_builder import LOCAL, REMOTE, ContextBuilder
from agent.replies.corpus import StyleCorpus
from agent.replies.ending import end_reason
from agent.replies.read.attachments import with_attachments
from agent.replies.read.reader import MessageReader
from agent.replies.recall.filtering import ContextFilter
from agent.replies.recall.keepsakes import KeepsakeFinder, Offer
from agent.replies.recall.recaller import Recaller, RecallResult
from agent.replies.write.composer import Composer
from agent.replies.write.writer import Writer
from agent.safety import danger, signals
from agent.safety.concerns import Concern, Concerns
from agent.safety.judge import Judge
from agent.safety.line_check import LineCheck
from agent.storage.messages import Stored
from ingest.common.errors import Cancelled
from ingest.common.phrases import Phrase
from ingest.message import Message

HISTORY = 60  # messages
_OWN_CHAT = Situation(shows_media=True)
_SLOWEST = 8  # characters a second
_LONGEST_PAUSE = 6.0  # seconds; nobody wants to wait as long as the real person took


@dataclass
class Responder:
    persona: Persona
    user: Profile
    corpus: StyleCorpus
    recaller: Recaller
    reader: EmotionReader
    provider: Provider | None  # None answers with quotes
    rng: Random = field(default_factory=Random)
    clock: Callable[[], datetime] = datetime.now
    embedder: Embedder | None = None
    hurry: bool = False  # someone is waiting, and a later `warm` will read what this reply leaves out

    @property
    def judge(self) -> Judge:
        return Judge(self.embedder)

    @property
    def _message_reader(self) -> MessageReader:
        return MessageReader(self.reader, self.embedder)

    def history(self, again: bool = False) -> list[Stored]:
        """Returns the end of the simulated chat; with `again`, as it stood before the last reply."""
        danger.scan_for_danger(self.persona.store, Concerns.about(self.persona, self.judge))
        # What was typed here is read whole. Only an import brings anything longer.
        history = [excerpt(m, longest=MAX_MESSAGE) for m in self.persona.store.messages.simulated(HISTORY)]
        dropped = len(LiveChat(self.persona.store).last_reply()) if again else 0
        return history[: max(0, len(history) - dropped)]

    def warm(self, history: Sequence[Message], stop: Event) -> None:
        """Does ahead what the next reply needs. The user's message at the end of `history` may be a draft."""
        if isinstance(self.provider, LocalModel):
            context = self._read_and_recall(history, _OWN_CHAT, self.persona.mood)[0]
            if context.concern != "danger":
                Writer(self.provider).warm(context, stop)
        self.recaller.warm()
        signals.prepare()

    def reply(
        self,
        history: Sequence[Message],
        stop: Event,
        tell: Callable[[Bubble], None] = lambda bubble: None,
        situation: Situation = _OWN_CHAT,
        mood: Mood | None = None,
        rejected: Sequence[Message] = (),
    ) -> Reply:
        """Answers the end of `history`, in which `mine` marks whoever the persona is talking to.

        `mood` stands in for the stored one. `rejected` is a reply in place of which the user wants another.
        """
        mood = mood or self.persona.mood
        context, found = self._read_and_recall(history, situation, mood)
        reading, local = context.reading, self.provider if isinstance(self.provider, LocalModel) else None
        language = language_of(reading.text, self.corpus.style.script, self.corpus.style.language)
        context = replace(context, rejected=rejected, language=language)
        unable = bool(local and self.corpus.theirs and not local.writes(language))
        provider = None if unable or context.real_words else self.provider
        context, notice = with_attachments(context, provider, self.persona.store.folder, stop)
        context = Writer(provider).hurried(context) if provider and self.hurry else context
        check = LineCheck.of(self.persona, self.judge, reading.text, context.at_risk, reading.kind.grave)
        finder = KeepsakeFinder(self.persona, context, self.recaller, self._message_reader, check)
        offer = finder.offer() if situation.shows_media else Offer()
        composer = Composer(context, found, check, provider, self.recaller.usable(), self.rng, offer)
        messages = []
        for message in composer.compose(stop):
            if stop.is_set():
                raise Cancelled
            message.sender = self.persona.store.name  # a prompt has a plainer form of it
            messages.append(message)
            typing = len(message.text) / max(2 * self.corpus.style.typing_speed, _SLOWEST)
            tell(Bubble(message, min(0.6 + typing, _LONGEST_PAUSE)))
        now = self.clock()
        spoken = self.reader.read([" ".join(map(readable, messages))])[0]
        # A conversation with someone in danger is never closed. Asking a local model would take too long.
        history = [*context.history, *messages]
        over = not context.at_risk and end_reason(history, None if local else provider, stop) is not None
        mood = after_turn(mood, reading.feeling, spoken, now.timestamp())
        return Reply(
            messages,
            subdued(mood) if context.at_risk else mood,
            timestamp(now),
            provider.name if provider else "quotes",
            provider.model if provider else "quotes",
            location=self.persona.place,
            end=over,
            sources=composer.source_ids,
            reaction=composer.gestures.reaction() if composer.playful and reading.text else "",
            needs_help=context.concern == "danger",
            learned_voice=bool(local and provider and local.tuned),
            notice=_cannot_write(self.provider) if unable and self.provider else notice,
        )

    def _read_and_recall(
        self, history: Sequence[Message], situation: Situation, mood: Mood
    ) -> tuple[ReplyContext, RecallResult]:
        limits = REMOTE if self.provider and self.provider.remote else LOCAL
        reader, context_filter = self._message_reader, ContextFilter.of(self.persona, self.judge)
        builder = ContextBuilder(self.persona, self.user, self.corpus, self.recaller, reader, context_filter, limits)
        history = context_filter.history(history)
        at_risk = self._at_risk(history, situation)
        concern = _concern(history, at_risk, context_filter.concerns)
        context = replace(builder.base(self.clock(), situation), concern=concern, at_risk=at_risk)
        context = builder.with_history(context, history, self.rng)
        found = self.recaller.recall(context.reading, history, context.now.date(), context.with_user)
        most = limits.evidence if found.question or not self.provider else limits.memories
        found = context_filter.recall_result(found, most)
        return builder.with_recall(context, found, situation, mood), found

    def _at_risk(self, history: Sequence[Message], situation: Situation) -> bool:
        """Tells whether the user is at risk. A stored chat keeps that state, and any other history has its marks."""
        in_own_chat = situation.summary is None and risk.at_risk(self.persona.store)
        unstored = [message for message in history if not isinstance(message, Stored)]
        return situation.at_risk or in_own_chat or any(map(risk.is_marked, [*unstored, *unanswered(history)]))


def _concern(history: Sequence[Message], at_risk: bool, concerns: Concerns) -> Concern:
    """Returns what must not be left to a model. In a self-play, the other side can only touch an avoided topic."""
    if danger.needs_help(history, at_risk):
        return "danger"
    waiting = unanswered(history)
    own = "\n".join(filter(None, (said_in(message) for message in waiting if not message.generated)))
    said = "\n".join(filter(None, map(said_in, waiting)))
    return concerns.beside_danger(own) or ("avoided" if touches(said, concerns.avoid) else "")


def _cannot_write(provider: Provider) -> Phrase:
    return Phrase(
        "{model} can't write the language of your message, so no model wrote this reply.", model=provider.model
    )
