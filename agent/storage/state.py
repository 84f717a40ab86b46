"""Stores a chat's small named values, such as the name and the draft, under typed keys."""

import json
from copy import copy
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar, get_args

import msgspec

from agent.storage.database import Table, damaged

T = TypeVar("T")


class Key(Generic[T]):
    """Names one stored value and its type, as in `DRAFT = Key[str]("draft", "")`. Both belong to the stored format.

    A stored value of another shape reads as the default, so that the chat still opens and learns it again. With
    `strict` it is reported as damage, which suits a value that protects the user and must not silently vanish.
    """

    def __init__(self, name: str, default: T, strict: bool = False) -> None:
        self.name = name
        self.default = default
        self.strict = strict

    @cached_property
    def type(self) -> Any:
        return get_args(vars(self)["__orig_class__"])[0]


class StateTable(Table):
    def __getitem__(self, key: Key[T]) -> T:
        stored = self._database.value("SELECT value FROM state WHERE name = ?", (key.name,))
        if stored is None:
            return copy(key.default)
        try:
            value: T = msgspec.convert(self._database.decoded(stored), key.type)
        except msgspec.ValidationError as error:
            if key.strict:
                raise damaged(self._database.path) from error
            return copy(key.default)
        return value

    def __setitem__(self, key: Key[T], value: T) -> None:
        if value is None:
            del self[key]
        else:
            # The standard encoder, unlike msgspec's, takes half of a surrogate pair.
            row = key.name, json.dumps(msgspec.to_builtins(value))
            self._database.run("INSERT OR REPLACE INTO state (name, value) VALUES (?, ?)", row)

    def __delitem__(self, key: Key[Any]) -> None:
        self._database.run("DELETE FROM state WHERE name = ?", (key.name,))

    def remove(self, *names: str) -> None:
        """Removes values by name, for code that lies below the modules which declare their keys."""
        self._database.run_many("DELETE FROM state WHERE name = ?", [(name,) for name in names])


class _HasState(Protocol):
    @property
    def state(self) -> StateTable: ...


class StateProperty(Generic[T]):
    """An attribute that reads and writes one key in its object's `state`."""

    def __init__(self, key: Key[T]) -> None:
        self._key = key

    def __get__(self, owner: _HasState, kind: type | None = None) -> T:
        return owner.state[self._key]

    def __set__(self, owner: _HasState, value: T) -> None:
        owner.state[self._key] = value
