"""One turn of a persona, from the chat so far to a finished reply. It stores nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from random import Random
from threading import Event

from agent.llm.provider import Provider, Steerable
from agent.memory.embedding import Embedder
from agent.persona.emotion import EmotionReader, readable
from agent.persona.mood import Mood, after_turn
from agent.persona.persona import Persona
from agent.persona.profile import Profile
from agent.persona.turns import text_of
from agent.replies import briefing
from agent.replies.brief import Brief, Situation, one_line, unanswered
from agent.replies.composing import Composer
from agent.replies.examples import greetings
from agent.replies.gestures import Gestures
from agent.replies.instructed import InstructedWriter
from agent.replies.lines import Lines
from agent.replies.quotes import best_quote
from agent.replies.recalling import Recaller
from agent.replies.reply import Bubble, Reply
from agent.replies.shape import pick_shapes
from agent.replies.steered import SteeredWriter
from agent.replies.voice import Voice
from agent.replies.writer import Writer
from agent.storage.messages import Stored
from agent.talk import signals
from agent.talk.chat import LiveChat, timestamp
from agent.talk.distress import needs_help
from agent.talk.ending import ending
from ingest.errors import Cancelled
from ingest.message import Message

HISTORY = 60  # messages
_OWN_CHAT = Situation()
_SLOWEST = 8  # characters a second
_LONGEST_PAUSE = 6.0  # seconds; nobody wants to wait as long as the real person took


@dataclass
class Responder:
    persona: Persona
    user: Profile
    voice: Voice
    recaller: Recaller
    reader: EmotionReader
    provider: Provider | None  # None answers with quotes
    dice: Random = field(default_factory=Random)
    clock: Callable[[], datetime] = datetime.now
    quick_reader: EmotionReader = field(default_factory=partial(EmotionReader, None))  # enough for a lone emoji
    embedder: Embedder | None = None  # given where it is the user who writes, to notice distress

    def history(self, again: bool = False) -> list[Stored]:
        """The end of the simulated chat; with `again`, as it stood before the last reply."""
        history = self.persona.store.messages.simulated(HISTORY)
        dropped = len(LiveChat(self.persona.store).last_reply()) if again else 0
        return history[: max(0, len(history) - dropped)]

    def warm(self, history: Sequence[Message], stop: Event, situation: Situation = _OWN_CHAT) -> None:
        self.recaller.warm()
        signals.prepare()
        if isinstance(writer := self._writer(), SteeredWriter):  # no other model can read ahead
            writer.warm(self._composer(history, situation, self.persona.mood, {}).brief, stop)

    def reply(
        self,
        history: Sequence[Message],
        stop: Event,
        tell: Callable[[Bubble], None] = lambda bubble: None,
        situation: Situation = _OWN_CHAT,
        mood: Mood | None = None,
    ) -> Reply:
        """In `history`, `mine` marks whoever the persona is talking to. `mood` stands in for the stored one."""
        mood = mood or self.persona.mood
        asked = "\n".join(map(readable, unanswered(history)))
        feeling = self.reader.read([asked])[0] if asked.strip() else {}
        composer = self._composer(history, situation, mood, feeling)
        bereaved = self.persona.care.status == "died" and not situation.other
        composer.needs_help = needs_help(asked, self.embedder, bereaved)
        messages = []
        for message in composer.compose(stop):
            if stop.is_set():
                raise Cancelled
            message.sender = self.persona.store.name  # a prompt has a plainer form of it
            messages.append(message)
            tell(
                Bubble(
                    message,
                    min(0.6 + len(message.text) / max(2 * self.voice.style.typing_speed, _SLOWEST), _LONGEST_PAUSE),
                )
            )
        now = self.clock()
        spoken = self.reader.read([" ".join(map(readable, messages))])[0]
        return Reply(
            messages,
            after_turn(mood, feeling, spoken, now.timestamp()),
            timestamp(now),
            self.provider.name if self.provider else "quotes",
            self.provider.model if self.provider else "quotes",
            location=self.persona.place,
            # Their goodbye must not close the talk, nor send these words to a model.
            end=not composer.needs_help and ending([*history, *messages], self.provider, stop) is not None,
            sources=composer.source_ids,
            reaction=composer.gestures.reaction() if composer.playful and asked else "",
            needs_help=composer.needs_help,
            learned_voice=isinstance(self.provider, Steerable) and self.provider.tuned,
        )

    @property
    def _capable(self) -> bool:
        return bool(self.provider and self.provider.capable)

    @property
    def _memories(self) -> int:
        """How many go into the prompt. Each delays a local reply, and a small model can use only one."""
        if not self._capable:
            return 1
        return 3 if isinstance(self.provider, Steerable) else 8

    def _writer(self) -> Writer | None:
        # A log can only be continued in a voice that it shows.
        if isinstance(self.provider, Steerable) and self.voice.theirs:
            return SteeredWriter(self.provider, self.dice)
        return InstructedWriter(self.provider) if self.provider else None

    def _brief(self, history: Sequence[Message], situation: Situation) -> Brief:
        standing = briefing.standing_brief(self.persona, self.user, self.voice, self.clock(), self._capable, situation)
        return replace(standing, history=history)

    def _composer(
        self, history: Sequence[Message], situation: Situation, mood: Mood, feeling: dict[str, float]
    ) -> Composer:
        brief = self._brief(history, situation)
        asked = text_of(brief.asked)
        recollection = self.recaller.recollect(history, brief.now.date(), with_user=not situation.other)
        recalled = recollection.messages[: self._memories]
        shown = {message.id for message in recalled}
        facts = [fact for fact in recollection.facts if shown.isdisjoint(fact.sources)][: self._memories]
        known = [briefing.known(fact, brief.name, self.user.name) for fact in facts]
        if self.persona.place and not situation.moment:  # a scene or a self-play says where they are itself
            known.append(f"{brief.name} is at: {one_line(self.persona.place, 200)}.")
        if not brief.asked and not situation.moment and not situation.other:
            known += briefing.opening(brief.name, brief.other, greetings(self.voice))
        brief = replace(
            brief,
            moment=[*known, *briefing.feeling(mood, brief.name, brief.other), *situation.moment],
            recalled=recalled,
            related=recollection.related,
            shapes=pick_shapes(self.voice, asked, self.dice),
        )

        def quote(allowed: Callable[[str], bool]) -> list[Stored]:
            hits = self.recaller.search(asked, history, brief.now.date()) if asked else []
            return best_quote(self.persona, self.voice, hits, history, allowed, self.dice)

        lines = Lines(self.voice.style, asked, self.dice)
        gestures = Gestures(self.voice, asked, feeling, self.quick_reader, self.dice)
        return Composer(brief, self.persona.care, recollection, self._writer(), self._capable, quote, lines, gestures)
