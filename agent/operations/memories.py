"""Looks back at the real chat: a day in other years, its beginning, the favourites, photos and voice notes."""

from calendar import isleap
from collections.abc import Iterator, Sequence
from datetime import MAXYEAR, date
from typing import Literal

from agent.operations import Caller, Change, PersonaOperation, Workspace
from agent.persona.persona import CARE
from agent.persona.risk import at_risk
from agent.safety.keepsakes import Keepsakes as Keepsakes
from agent.storage.favourites import star
from agent.storage.hurts import hurts_in
from agent.storage.messages import Stored
from agent.storage.put_away import Days
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError

Topic = Literal["days", "first", "favourites", "photos", "voice"]
Pages = Iterator[list[Stored]]

FIRST_MESSAGES = 100
_PAGE = 50


class BrowseMemories(PersonaOperation[Pages], frozen=True):
    """Reads a short page at each step, oldest first, so that the window can answer in between. A page may be empty."""

    topic: Topic
    days: Sequence[date] = ()

    def run(self, workspace: Workspace, caller: Caller) -> Pages:
        store = workspace.personas.get(self.persona_id)
        reader = Keepsakes(store)
        if self.topic == "first":
            return _first(store, reader)
        if self.topic == "days":
            keys = [key for day in self.days for key in reader.keys(Days(day, day))]
        elif self.topic == "favourites":
            keys = reader.keys(favourites=True)
        else:
            keys = store.messages.keys_of_types(["image"] if self.topic == "photos" else ["voice", "video"])
        pages = (reader.among(keys[start : start + _PAGE]) for start in range(0, len(keys), _PAGE))
        return ([message for message in page if self._belongs(message)] for page in pages)

    def _belongs(self, message: Stored) -> bool:
        if self.topic == "photos":
            return bool(message.extra.get("path") or message.extra.get("thumbnail"))
        return self.topic != "voice" or message.type == "voice" or bool(message.extra.get("round"))


class OnThisDay(PersonaOperation[list[Stored]], frozen=True):
    """Returns the real messages of a day and month in every other year, oldest first."""

    day: date

    def run(self, workspace: Workspace, caller: Caller) -> list[Stored]:
        day, years = self.day, years_of(workspace.personas.get(self.persona_id))
        leap_day = (day.month, day.day) == (2, 29)
        days = [day.replace(year) for year in years if year != day.year and (isleap(year) or not leap_day)]
        pages = BrowseMemories(self.persona_id, "days", days).run(workspace, caller)
        return [message for page in pages for message in page]


class StarMessages(PersonaOperation[None], frozen=True):
    """Adds real messages to the favourites, or takes them out."""

    message_ids: Sequence[str]
    starred: bool = True
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        store = workspace.personas.get(self.persona_id)
        with store.database.transaction():
            if self.starred and len(store.messages.real_keys(ids=self.message_ids)) < len(set(self.message_ids)):
                raise UserError("Only messages of the real chat can be favourites; choose one of those.")
            star(store.state, self.message_ids, self.starred)


def parse_day(day: date | str | None) -> date:
    """Takes None for today."""
    try:
        return date.fromisoformat(day.strip()) if isinstance(day, str) else day or date.today()
    except ValueError:
        raise UserError("“{text}” is not a day; write it like 2024-03-01.", text=day) from None


def years_of(store: PersonaStore) -> list[int]:
    """Returns the years that have messages, with one look into the index for each."""
    years: list[int] = []
    year = 0
    while year < MAXYEAR and (message := store.messages.first_on(date(year + 1, 1, 1))):
        if not (written := (message.timestamp or "")[:4]).isdecimal():
            break
        years.append(year := max(int(written), year + 1))
    return years


def memories_version(store: PersonaStore) -> object:
    """Returns a value that changes whenever other messages become fit for Memories."""
    return store.messages.real_version(), hurts_in(store), store.state[CARE].avoid, at_risk(store)


def _first(store: PersonaStore, reader: Keepsakes) -> Pages:
    wanted, position = FIRST_MESSAGES, None
    while wanted and (page := store.visible.after(position, _PAGE)) and not page[0].simulated:
        fitting = list(filter(reader.fits, page))[:wanted]
        wanted, position = wanted - len(fitting), page[-1].position
        yield fitting
