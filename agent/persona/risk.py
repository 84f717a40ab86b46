"""Reads what is stored about danger: the mark on a message, and the chat's state. `agent.safety.danger` sets both."""

from datetime import datetime

from agent.persona.turns import LONG_SILENCE
from agent.storage.state import Key
from agent.storage.store import PersonaStore
from ingest.message import Message

MARK = "needs_help"  # on the user's message
RISK_SINCE = Key[str | None]("danger", None, strict=True)  # when the user last wrote while in danger


def is_marked(message: Message) -> bool:
    return bool(message.extra.get(MARK))


def at_risk(store: PersonaStore) -> bool:
    return store.state[RISK_SINCE] is not None


def note_message(store: PersonaStore, now: datetime) -> None:
    """Keeps the risk going as the user writes, or ends it where a long silence has begun another conversation."""
    if last := store.state[RISK_SINCE]:
        goes_on = (now - datetime.fromisoformat(last)).total_seconds() < LONG_SILENCE
        store.state[RISK_SINCE] = now.isoformat() if goes_on else None
