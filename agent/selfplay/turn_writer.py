"""Writes the turns of a self-play. It changes neither persona, and leaves storing a turn to `SelfPlay.add`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from threading import Event

from agent.chat.reply import Bubble
from agent.language.topics import touches
from agent.llm.adapters.stored import Adapters
from agent.llm.builtin import BuiltinProvider
from agent.llm.models import Models
from agent.llm.provider import LoraAdapter, Provider
from agent.persona import risk
from agent.persona.mood import subdued
from agent.persona.profile import Profile
from agent.persona.turns import recent, text_of, turns
from agent.profile.summary import WINDOW, summarise
from agent.replies.ending import GOODBYE, LOOP, end_reason
from agent.replies.responder import HISTORY, Responder
from agent.safety import danger
from agent.safety.concerns import Concerns
from agent.safety.judge import Judge
from agent.safety.signals import says_goodbye
from agent.selfplay.perspective import OwnRecaller, Wording, as_seen_by, situation, wording_in
from agent.selfplay.plan import Side
from agent.selfplay.play import SelfPlay, Summary, Turn
from agent.selfplay.providers import settings_of
from agent.session import Session
from agent.storage.messages import Stored
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.message import Message

_READ = 400  # messages: the history, and those that the summary has yet to take in
_STALLED = 3  # own turns in a row


class TurnWriter:
    def __init__(self, session: Session, play: SelfPlay) -> None:
        self._session = session
        self._play = play

    def download(self, report: Report) -> list[Phrase]:
        """Gets the models that are wanted and missing, and returns the warnings."""
        warnings = []
        for side in self._play.plan.sides:
            if not self._session.persona(side.persona).care.real_words:
                models, lora = self._models(side)
                warnings += models.download(self._session.language(side.persona), report, lora)
        return list(dict.fromkeys(warnings))

    def needs_help(self) -> bool:
        """Tells whether what the user has just joined in with calls for the card."""
        return danger.card_is_due(self._play.store, Concerns(Judge(self._session.embedder())))

    def write(self, stop: Event, tell: Callable[[Bubble], None] = lambda bubble: None) -> Turn:
        play = self._play
        plan, number, side, moods = play.plan, play.turns, play.next_side, play.moods
        if not (needs_help := self.needs_help()):
            self._provider(1 - side)  # if the other side can't answer, say so before anything is sent
        responder = self._responder(side, None if needs_help else self._provider(side))
        persona, provider = responder.persona, responder.provider
        messages = play.store.messages.simulated(_READ)
        wording = wording_in(self._session.language(persona.id))
        summary, told = self._summary(messages, wording, provider, stop)
        told = " ".join(line for line in told.splitlines() if not touches(line, persona.care.avoid))
        at_risk = risk.at_risk(play.store)
        scene = replace(situation(plan, side, persona.store.name, messages, wording), summary=told, at_risk=at_risk)
        reply = responder.reply(as_seen_by(side, messages[-HISTORY:], wording), stop, tell, scene, moods[side])
        ended = None
        if plan.auto_end and not at_risk:
            unmarked = (m for m in messages[-HISTORY:] if not risk.is_marked(m))
            fresh = as_seen_by(side, [m for m in unmarked if m.key > play.fresh_from], wording)
            last = number + 1 >= plan.turns
            ended = _end_reason([*fresh, *reply.messages], reply.end, last, provider, stop)
        moods = (moods[0], reply.mood) if side else (reply.mood, moods[1])
        moods = (subdued(moods[0]), subdued(moods[1])) if at_risk else moods
        return Turn(number, reply.messages, moods, summary, ended, persona.store.folder, reply.needs_help)

    def _summary(
        self, messages: Sequence[Stored], wording: Wording, provider: Provider | None, stop: Event
    ) -> tuple[Summary, str]:
        """Returns the summary to store and the one to tell. A model is asked only once a window's worth is new."""
        summary, (first, second) = self._play.summary, self._play.plan.sides
        left = messages[: len(messages) - len(recent(messages[-HISTORY:], WINDOW))]
        pending = [message for message in left if message.key > summary.through and not risk.is_marked(message)]
        due = sum(len(m.text.encode()) for m in pending) >= WINDOW or len(pending) >= _READ // 4
        text = summarise(
            summary.text, as_seen_by(0, pending, wording), (first.name, second.name), provider if due else None, stop
        )
        return Summary(text, pending[-1].key) if due else summary, text

    def _responder(self, side: int, provider: Provider | None) -> Responder:
        session, plan = self._session, self._play.plan
        persona = session.persona(plan.sides[side].persona)
        recaller = OwnRecaller(persona, session.memory(persona.id), plan.topic)
        user = Profile(persona.store.user_name)  # without what the user wrote about themselves
        return replace(session.responder_with(persona.id, provider), user=user, recaller=recaller)

    def _provider(self, side: int) -> Provider | None:
        chosen = self._play.plan.sides[side]
        if self._session.persona(chosen.persona).care.real_words:
            return None
        models, lora = self._models(chosen)
        provider = models.provider(self._session.language(chosen.persona), lora)
        return provider.with_slot(side) if isinstance(provider, BuiltinProvider) else provider

    def _models(self, side: Side) -> tuple[Models, LoraAdapter | None]:
        """Returns the models of this side's provider, and the persona's learned voice if that provider can use it."""
        session = self._session
        if side.provider in ("", session.settings().provider):
            return session.models, session.lora(side.persona)
        settings = partial(settings_of, session.home.folder, side.provider)
        return session.models.beside(side.provider, settings), Adapters(session.persona(side.persona)).lora(settings())


def _end_reason(talk: Sequence[Message], ends: bool, last: bool, provider: Provider | None, stop: Event) -> str | None:
    """Returns why the self-play is over, if it is. `talk` ends with the new turn, whose reply found `ends`."""
    said = turns(talk)
    # A line that repeats is replaced by a quote or a set line, so a model that is stuck shows only in those.
    own = said[::-2][:_STALLED]
    if provider and len(own) == _STALLED and all({"quote", "set_line"} & turn[0].extra.keys() for turn in own):
        return LOOP
    reason = end_reason(talk, provider, stop) if ends else None
    unanswered = len(said) < 2 or not says_goodbye(text_of(said[-2]))
    return None if reason == GOODBYE and unanswered and not last else reason
