"""Stores which real messages the user has starred. Only their ids are kept, and those never change."""

from collections.abc import Iterable

from agent.storage.database import Database, encoded
from agent.storage.state import Key, StateTable

FAVOURITES = Key[list[str] | None]("favourites", None)


def favourite_ids(state: StateTable) -> list[str]:
    """Returns the ids in the order of starring, with those that are put away or hidden."""
    return state[FAVOURITES] or []


def star(state: StateTable, ids: Iterable[str], starred: bool = True) -> None:
    had, named = favourite_ids(state), dict.fromkeys(ids)
    state[FAVOURITES] = [*(each for each in had if each not in named), *(named if starred else ())] or None


def unstar_deleted(database: Database) -> None:
    """Drops the stars of messages that are gone, since a later import may give their ids to others."""
    state = StateTable(database)
    if ids := favourite_ids(state):
        sql = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM messages)"
        if gone := database.column(sql, (encoded(ids),)):
            star(state, gone, starred=False)
