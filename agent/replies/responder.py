"""One turn of a persona: read, recall, write, check. It stores nothing of the reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from random import Random
from threading import Event

from agent.chat.live_chat import LiveChat, timestamp
from agent.chat.reply import Bubble, Reply
from agent.language.detection import language_of
from agent.language.topics import touches
from agent.llm.provider import LocalModel, Provider
from agent.memory.embedding import Embedder
from agent.persona import risk
from agent.persona.mood import Mood, after_turn, subdued
from agent.persona.persona import Persona
from agent.persona.profile import Profile
from agent.persona.turns import text_of, unanswered
from agent.profile.emotion import EmotionReader, readable
from agent.replies.context import ReplyContext, Situation
from agent.replies.context_builder import LOCAL, SERVER, ContextBuilder
from agent.replies.corpus import StyleCorpus
from agent.replies.ending import end_reason
from agent.replies.read.reader import MessageReader
from agent.replies.recall.filtering import ContextFilter
from agent.replies.recall.recaller import Recaller, RecallResult
from agent.replies.write.composer import Composer
from agent.replies.write.gestures import Gestures
from agent.replies.write.mannerisms import Mannerisms
from agent.replies.write.quotes import Quoter
from agent.replies.write.writer import Writer
from agent.safety import danger, signals
from agent.safety.concerns import Concern, Concerns
from agent.safety.judge import Judge
from agent.safety.line_check import LineCheck
from agent.safety.set_lines import SetLines
from agent.storage.messages import Stored
from ingest.common.errors import Cancelled
from ingest.common.phrases import Phrase
from ingest.message import Message

HISTORY = 60  # messages
_OWN_CHAT = Situation()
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
    dice: Random = field(default_factory=Random)
    clock: Callable[[], datetime] = datetime.now
    embedder: Embedder | None = None
    hurry: bool = False  # someone is waiting, and a later `warm` will read what this reply leaves out

    @property
    def judge(self) -> Judge:
        return Judge(self.embedder)

    def history(self, again: bool = False) -> list[Stored]:
        """The end of the simulated chat; with `again`, as it stood before the last reply."""
        danger.scan_for_danger(self.persona.store, Concerns.about(self.persona, self.judge))
        history = self.persona.store.messages.simulated(HISTORY)
        dropped = len(LiveChat(self.persona.store).last_reply()) if again else 0
        return history[: max(0, len(history) - dropped)]

    def warm(self, history: Sequence[Message], stop: Event, situation: Situation = _OWN_CHAT) -> None:
        """Does ahead what the next reply needs. The user's message at the end of `history` may be a draft."""
        if isinstance(self.provider, LocalModel):
            brief = self._brief(history, situation, self.persona.mood)[0]
            if brief.concern != "danger":
                Writer(self.provider).warm(brief, stop)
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
        """In `history`, `mine` marks whoever the persona is talking to. `mood` stands in for the stored one.

        `rejected` is a reply in place of which the user wants another.
        """
        mood = mood or self.persona.mood
        brief, found = self._brief(history, situation, mood)
        brief = replace(brief, rejected=rejected)
        reading, local = brief.reading, self.provider if isinstance(self.provider, LocalModel) else None
        language = language_of(reading.text, self.corpus.style.script, self.corpus.style.language)
        unable = bool(local and self.corpus.theirs and not local.writes(language))
        provider = None if unable or brief.real_words else self.provider
        brief = Writer(provider).hurried(brief) if provider and self.hurry else brief
        composer = self._composer(brief, found, provider, language)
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
        # A talk with someone in danger is never closed. Asking a local model would take too long.
        talk = [*brief.earlier, *brief.asked, *messages]
        over = not brief.at_risk and end_reason(talk, None if local else provider, stop) is not None
        mood = after_turn(mood, reading.feeling, spoken, now.timestamp())
        return Reply(
            messages,
            subdued(mood) if brief.at_risk else mood,
            timestamp(now),
            provider.name if provider else "quotes",
            provider.model if provider else "quotes",
            location=self.persona.place,
            end=over,
            sources=composer.source_ids,
            reaction=composer.gestures.reaction() if composer.playful and reading.text else "",
            needs_help=brief.concern == "danger",
            learned_voice=bool(local and provider and local.tuned),
            notice=_cannot_write(self.provider) if unable and self.provider else None,
        )

    def _brief(self, history: Sequence[Message], situation: Situation, mood: Mood) -> tuple[ReplyContext, RecallResult]:
        amounts = SERVER if self.provider and self.provider.remote else LOCAL
        reader = MessageReader(self.reader, self.embedder)
        screen = ContextFilter.of(self.persona, self.judge)
        briefer = ContextBuilder(self.persona, self.user, self.corpus, self.recaller, reader, screen, amounts)
        history = screen.history(history)
        at_risk = self._at_risk(history, situation)
        concern = _concern(history, at_risk, screen.concerns)
        brief = replace(briefer.base(self.clock(), situation), concern=concern, at_risk=at_risk)
        brief = briefer.with_history(brief, history, self.dice)
        found = self.recaller.recall(brief.reading, history, brief.now.date(), brief.with_user)
        most = amounts.evidence if found.question or not self.provider else amounts.memories
        found = screen.recollection(found, most)
        return briefer.recalling(brief, found, situation, mood), found

    def _at_risk(self, history: Sequence[Message], situation: Situation) -> bool:
        """A stored chat keeps that state. A history that is only handed over shows it by its marks."""
        in_own_chat = situation.summary is None and risk.at_risk(self.persona.store)
        unstored = [message for message in history if not isinstance(message, Stored)]
        return situation.at_risk or in_own_chat or any(map(risk.is_marked, [*unstored, *unanswered(history)]))

    def _composer(self, brief: ReplyContext, found: RecallResult, provider: Provider | None, language: str) -> Composer:
        check = LineCheck.of(self.persona, self.judge, brief.reading.text, brief.at_risk)
        quoter = Quoter(
            brief, language, lambda text: not check.harm_in(text, true=True), self.recaller.usable(), self.dice
        )
        if isinstance(provider, LocalModel):
            brief = replace(brief, lead=quoter.lead())
        gestures = Gestures(self.corpus, brief.reading, EmotionReader(None), self.dice)
        return Composer(
            brief,
            found,
            check,
            Writer(provider) if provider else None,
            quoter,
            SetLines(language, self.dice),
            gestures,
            Mannerisms(brief, language, gestures.suits, self.dice),
        )


def _concern(history: Sequence[Message], at_risk: bool, concerns: Concerns) -> Concern:
    """In a self-play, the other side's words can only touch a topic to leave alone."""
    if danger.needs_help(history, at_risk):
        return "danger"
    asked = unanswered(history)
    own = text_of([message for message in asked if not message.generated])
    return concerns.beside_danger(own) or ("avoided" if touches(text_of(asked), concerns.avoid) else "")


def _cannot_write(provider: Provider) -> Phrase:
    return Phrase(
        "{model} can't write the language of your message, so no model wrote this reply.", model=provider.model
    )
