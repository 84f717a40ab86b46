"""Sets real replies against simulated ones, for exchanges that the model was not shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from threading import Event

from agent.language.topics import touches
from agent.llm.adapters.stored import Adapters
from agent.operations.profile import Round
from agent.persona.persona import Persona
from agent.persona.turns import LONG_SILENCE, Exchange, exchanges, moment, seconds_between, text_of
from agent.replies.context import Situation
from agent.replies.corpus import SAMPLE, corpus_of
from agent.replies.read.questions import past_question
from agent.replies.recall.recaller import Recaller
from agent.safety import signals
from agent.session import Session
from agent.storage.messages import Stored
from ingest.common.errors import UserError
from ingest.message import Message

ROUNDS = 6
_FEWEST = 3
_HELD_OUT = 600  # messages at most, and no more than a third of the chat
_CONTEXT = 6  # messages before the question


class _Earlier(Persona):
    """The same persona, knowing nothing after a moment."""

    def __init__(self, persona: Persona, last: datetime) -> None:
        super().__init__(persona.store)
        self._last = last

    @property
    def until(self) -> str:
        return self._last.isoformat(" ", "seconds")


def rounds(session: Session, persona_id: str, stop: Event, rng: Random | None = None) -> Iterator[Round]:
    """Yields each round as soon as its simulated reply is written. Nothing is stored."""
    persona, rng = session.persona(persona_id), rng or Random()
    messages = persona.known_messages(SAMPLE + _HELD_OUT)
    split = len(messages) - min(_HELD_OUT, len(messages) // 3)
    fair = [exchange for exchange in exchanges(messages[split:]) if _fair(exchange, persona.care.avoid)]
    if len(fair) < _FEWEST:
        raise UserError("The check needs a longer chat, with dates; import more of your messages and try again.")
    # A learned voice plays only where it was not trained; with too few such places, the plain model plays.
    adapter = Adapters(persona).in_use(session.settings())
    fresh = [each for each in fair if adapter and (each.asked[0].timestamp or "") > (adapter.last_time or "9")]
    lora = session.lora(persona_id) if len(fresh) >= _FEWEST else None
    fair = fresh if lora else fair
    chosen = rng.sample(fair, min(ROUNDS, len(fair)))
    first = min(at for exchange in chosen for at in map(moment, exchange.asked + exchange.answer) if at)
    earlier = _Earlier(persona, first - timedelta(seconds=1))
    corpus = corpus_of(earlier, earlier.known_messages(SAMPLE))
    recaller = Recaller(earlier, session.memory(persona_id))
    responder = replace(session.responder(persona_id), persona=earlier, corpus=corpus, recaller=recaller, rng=rng)
    if adapter and not lora:
        responder.provider = session.models.provider(corpus.style.language)
    # Naming the other side keeps the simulated chat, its summary and its mood out of the prompt.
    situation = Situation(other=responder.user.name, summary="")
    hidden = {message.key for exchange in chosen for message in exchange.answer}
    for exchange in chosen:
        start = messages.index(exchange.asked[0])
        before = [m for m in messages[max(0, start - _CONTEXT) : start] if m.key not in hidden and m.own_words]
        history = [Message(m.id, m.sender, m.mine, m.text, m.timestamp) for m in before + exchange.asked]
        responder.clock = (moment(exchange.answer[0]) or first).replace
        reply = responder.reply(history, stop, situation=situation, mood=persona.baseline)
        real, made = _texts(exchange.answer), _texts(reply.messages)
        place = rng.randrange(2)
        quoted = any("quote" in message.extra for message in reply.messages)
        yield Round(_texts(exchange.asked), (made, real) if place else (real, made), place, len(chosen), quoted)


def _fair(exchange: Exchange[Stored], avoid: Sequence[str]) -> bool:
    """Tells whether both sides are plain words, so that only the writing tells the replies apart, and not painful."""
    both = exchange.asked + exchange.answer
    text = text_of(both)
    plain = all(m.type == "text" and m.own_words and m.timestamp and m.mine is not None for m in both)
    if not plain or len(both) > 7 or len(text) > 600 or "://" in text or len(text_of(exchange.asked)) < 8:
        return False
    if past_question(text_of(exchange.asked)):  # those are answered by citing the chat, which gives the game away
        return False
    painful = touches(text, avoid) or signals.mentions_self_harm(text) or signals.claims_death_or_illness(text)
    return not painful and (seconds_between(exchange.asked[-1], exchange.answer[0]) or 0) < LONG_SILENCE


def _texts(messages: Sequence[Message]) -> list[str]:
    return [message.text for message in messages if message.text]
