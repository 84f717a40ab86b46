"""Writes the real chat as chat JSON Lines, the format that fine-tuning tools take."""

import json
from collections.abc import Iterator
from typing import TextIO

from agent.exports.selection import Selection
from agent.language.masking import AVOIDED, Mask, labels_in, masked_messages
from agent.language.quoting import one_line
from agent.persona.persona import Persona
from agent.persona.turns import text_of
from agent.storage.messages import Stored
from agent.training.dataset import Piece, is_theirs, pieces, split
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase

_ROOM = 2000  # bytes; even a piece of twice that is about 1,000 tokens of English
_VALIDATION = 200  # pieces at most
_FEWEST = 10  # most trainers refuse fewer examples


def write_finetune(selection: Selection, training: TextIO, validation: TextIO) -> None:
    store = selection.store
    name, other = (Mask(usernames=True).hide(one_line(each, 60)) for each in (store.name, store.user_name))
    system = {"role": "system", "content": f"You are {name}, in a chat with {other}."}
    every = pieces(_masked(selection), _ROOM)
    written = 0
    for piece, held_out in split(filter(_answered, every), _VALIDATION):
        turns = [{"role": "assistant" if is_theirs(t[0]) else "user", "content": text_of(t)} for t in _answered(piece)]
        selection.masked += labels_in("\n".join(turn["content"] for turn in turns))
        # These three end a line for some readers, and JSON leaves them as they are.
        line = json.dumps({"messages": [system, *turns]}, ensure_ascii=False)
        line = line.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
        (validation if held_out else training).write(line + "\n")
        written += not held_out
    if not written:
        raise UserError("{name} has no real answers to learn from; import a chat with them first.", name=store.name)
    if written < _FEWEST:
        selection.warnings.append(
            Phrase("The data set has only {count} examples, and most trainers want at least ten.", count=written)
        )


def _masked(selection: Selection) -> Iterator[Stored]:
    persona = Persona(selection.store)
    until = persona.until or "9"
    known = (message for message in selection if not message.simulated and (message.timestamp or "") <= until)
    for message in masked_messages(known, persona.care.avoid):
        if message.text == AVOIDED:  # no piece holds it, so it is counted here
            selection.masked["topic"] += 1
        yield message


def _answered(piece: Piece) -> list[list[Stored]]:
    """Returns its turns from the user's first, since many trainers accept no other start."""
    turns = piece.turns
    return turns[1:] if is_theirs(turns[0][0]) else turns
