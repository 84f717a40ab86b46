"""The messages of which the user said "That hurt". They are hidden, never deleted. Quick enough for the window."""

from dataclasses import asdict, dataclass

from agent.storage.store import PersonaStore
from ingest.message import Message

_STATE = "hurts"


@dataclass(frozen=True)
class Hurt:
    """It keeps the words, so that the lesson outlasts a reply that is replaced or deleted."""

    id: str
    text: str
    picture: str = ""  # a sticker's or photo's file
    source: str = ""  # the id of the real message that it repeated

    def is_of(self, message: Message) -> bool:
        return message.id in (self.id, self.source or self.id) or message.extra.get("path") == (self.picture or False)


def hurts_in(store: PersonaStore) -> list[Hurt]:
    return [Hurt(**each) for each in store.state.get(_STATE, [])]


def hide(store: PersonaStore, message: Message) -> None:
    hurt = Hurt(message.id, message.text, message.extra.get("path", ""), message.extra.get("quote", ""))
    _save(store, [*(each for each in hurts_in(store) if each.id != message.id), hurt])


def show_again(store: PersonaStore, message_id: str | None = None) -> None:
    """Undoes `hide` for one message, or for all."""
    _save(store, [each for each in hurts_in(store) if message_id not in (None, each.id)])


def _save(store: PersonaStore, hurts: list[Hurt]) -> None:
    store.state.set(_STATE, [asdict(each) for each in hurts] or None)
