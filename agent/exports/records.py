"""Writes a conversation as the app's own records, in JSON or CSV."""

from collections.abc import Iterable, Mapping
from typing import TextIO

import orjson

from agent.exports.selection import Selection
from agent.storage.keys import FIRST_PARTNER
from agent.storage.store import PersonaStore
from ingest.chat import account_of
from ingest.parsing.values import present
from ingest.readers.records.table import TableWriter


def partner_account(store: PersonaStore) -> str | None:
    """Returns their Telegram id, by which an import finds this persona again."""
    return account_of(store.state[FIRST_PARTNER])


def write_json(selection: Selection, out: TextIO) -> None:
    stream_json(_header(selection.store), (message.record() for message in selection), out)


def stream_json(header: Mapping[str, object], messages: Iterable[object], out: TextIO) -> None:
    """Writes the header's fields and then the list `messages`, one a line, without holding them all."""
    out.write(orjson.dumps(header).decode()[:-1] + ',"messages":[')
    for count, message in enumerate(messages):
        out.write((",\n" if count else "\n") + orjson.dumps(message).decode())
    out.write("\n]}\n")


def write_csv(selection: Selection, out: TextIO) -> None:
    out.write("\ufeff")  # without it Excel guesses a code page
    table = TableWriter(out, _header(selection.store))
    for message in selection:
        table.write([message.record()])


def _header(store: PersonaStore) -> dict[str, str]:
    name = store.name
    return present(name=name, me=store.user_name, partner=name, kind="personal", partner_id=partner_account(store))
