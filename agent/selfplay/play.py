"""Reads and changes one stored self-play. It is quick enough for the window's thread.

Its `store` is laid out like a persona's, so whatever shows or exports a chat can take it. The first side's messages
have `mine` false and the second's true, all `generated`. The user's own have `mine` null and `interjection` true.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from agent.chat.checked import Checked, require_checked
from agent.chat.live_chat import timestamp, validate_text
from agent.persona import risk
from agent.persona.mood import Mood
from agent.selfplay.plan import Plan
from agent.storage.database import damaged
from agent.storage.messages import Stored
from agent.storage.state import Key, StateProperty
from agent.storage.store import PersonaStore
from ingest.common import vault
from ingest.message import FILE_KEYS, Message


class Summary(NamedTuple):
    text: str = ""
    through: int = 0  # the key of the last message that it covers


@dataclass(frozen=True)
class Turn:
    """One side's finished turn, not yet stored."""

    number: int  # how many came before it
    messages: Sequence[Checked]
    moods: tuple[Mood, Mood]  # of both sides, after it
    summary: Summary
    ended: str | None
    folder: Path  # the speaker's own, which holds their stickers
    needs_help: bool = False  # the app shows its own card, for what the user joined in with


_PLAN = Key[Plan | None]("plan", None, strict=True)
_FORMER = Key[list[tuple[int, str]]]("former_cast", [])  # a side, and its persona until that was joined into another


class SelfPlay:
    started = StateProperty(Key[str]("started", ""))
    turns = StateProperty(Key[int]("turns", 0, strict=True))  # how many have been played
    ended = StateProperty(Key[str | None]("ended", None))  # why it ended by itself, if it did
    moods = StateProperty(Key[tuple[Mood, Mood]]("moods", (Mood(), Mood())))
    summary = StateProperty(Key[Summary]("running_summary", Summary()))
    # Messages up to this key can't end it: a goodbye before the user went on would do so again at once.
    fresh_from = StateProperty(Key[int]("fresh_from", 0))

    def __init__(self, store: PersonaStore) -> None:
        self.store, self.id, self.state = store, store.id, store.state

    @property
    def title(self) -> str:
        return self.store.name

    @property
    def plan(self) -> Plan:
        if (plan := self.state[_PLAN]) is None:
            raise damaged(self.store.database.path)
        return plan

    @plan.setter
    def plan(self, plan: Plan) -> None:
        self.state[_PLAN] = plan

    @property
    def next_side(self) -> int:
        return self.turns % 2

    @property
    def finished(self) -> bool:
        return self.ended is not None or self.turns >= self.plan.turns

    def to_json(self) -> dict[str, Any]:
        plan = self.plan
        return {
            "id": self.id,
            "name": self.title,
            "personas": [side.persona for side in plan.sides],
            "topic": plan.topic,
            "turns": self.turns,
            "finished": self.finished,
            "ended": self.ended,
        }

    def extend(self, turns: int) -> None:
        """Lets it run for so many turns from now, also where it had ended."""
        with self.store.database.transaction():
            self.plan = replace(self.plan, turns=self.turns + turns)
            if self.ended and (last := self.store.messages.last()):
                self.fresh_from = last.key
            self.ended = None

    def hand_over(self, persona_id: str, heir: str) -> None:
        for number in (number for number, side in enumerate(self.plan.sides) if side.persona == persona_id):
            self._recast(number, heir, [*self.state[_FORMER], (number, persona_id)])

    def hand_back(self, persona_ids: Collection[str]) -> None:
        for number, persona_id in dict(self.state[_FORMER]).items():  # the latest of each side
            if persona_id in persona_ids:
                self._recast(number, persona_id, [each for each in self.state[_FORMER] if each != (number, persona_id)])

    def interject(self, text: str, user_name: str) -> Stored:
        """Stores the user's own words, which both sides read."""
        message = Message("", user_name, None, validate_text(text), timestamp(), extra={"interjection": True})
        risk.note_message(self.store, datetime.now())
        return self.store.messages.append_simulated([message])[0]

    def add(self, turn: Turn) -> list[Stored]:
        """Stores all of a turn or none of it. One that is stored already is passed over."""
        second = bool(turn.number % 2)
        name = self.plan.sides[second].name
        messages = [
            Message("", name, second, m.text, timestamp(), m.type, self._own_extra(m.extra, turn.folder))
            for m in map(require_checked, turn.messages)
        ]
        with self.store.database.transaction():
            if turn.number != self.turns:
                return []
            self.turns += 1
            self.moods, self.summary, self.ended = turn.moods, turn.summary, turn.ended
            return self.store.messages.append_simulated(messages)

    def _recast(self, number: int, persona_id: str, former: list[tuple[int, str]]) -> None:
        first, second = (replace(s, persona=persona_id) if n == number else s for n, s in enumerate(self.plan.sides))
        with self.store.database.transaction():
            self.plan, self.state[_FORMER] = replace(self.plan, sides=(first, second)), former

    def _own_extra(self, extra: dict[str, Any], folder: Path) -> dict[str, Any]:
        """Returns `extra` without links into the speaker's own chat, and with a copy of any picture."""
        kept = {name: value for name, value in extra.items() if name not in ("reply_to", "sources", *FILE_KEYS)}
        for name in FILE_KEYS:
            if name in extra and (source := vault.file_inside(folder, extra[name])):
                kept[name] = f"media/{folder.name}-{vault.name_of(source)}"
                (self.store.folder / "media").mkdir(mode=0o700, exist_ok=True)
                vault.copy(source, self.store.place_of(kept[name]))
        return kept | {"generated": True}
