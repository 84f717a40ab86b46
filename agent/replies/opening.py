"""Decides when a persona writes first."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from zlib import crc32

from agent.chat.live_chat import LiveChat, timestamp
from agent.persona.risk import at_risk
from agent.persona.turns import moment
from agent.profile.style import STYLE
from agent.storage.state import Key
from ingest.message import Message

_OPENED_AT = Key[str | None]("opened_at", None)
_QUIET = timedelta(hours=6)  # since anyone wrote
_APART = timedelta(hours=20)  # from one opening to the next
_LOOKED_AT = 50  # messages


def opens_now(
    now: datetime, hours: Sequence[int], history: Sequence[Message], opened_at: datetime | None, held_back: bool
) -> bool:
    """Returns whether to write now. `hours` are those at which they used to, and `opened_at` is the last time."""
    # Not on the stroke of the hour, and at another minute each day.
    if held_back or now.hour not in hours or now.minute < crc32(f"{now.date()}{hours}".encode()) % 40:
        return False
    if history and (history[-1].mine or now - (moment(history[-1]) or now) < _QUIET):
        return False
    if opened_at is None:
        return True
    answered = any(message.mine and (moment(message) or opened_at) > opened_at for message in history)
    return answered and now - opened_at >= _APART


def wants_to_open(chat: LiveChat, now: datetime) -> bool:
    """Returns whether the persona would write first now. The caller checks the `writing_first` setting."""
    store = chat.store
    opened = store.state[_OPENED_AT]
    opened_at = datetime.fromisoformat(opened) if opened else None
    hours = store.state[STYLE].opening_hours
    return opens_now(now, hours, store.messages.simulated(_LOOKED_AT), opened_at, chat.archived or at_risk(store))


def note_opening(chat: LiveChat, now: datetime) -> None:
    """Records an opening. Call it before writing, so that a failure or a deletion does not bring another."""
    chat.store.state[_OPENED_AT] = timestamp(now)
