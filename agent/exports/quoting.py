"""Quotes real messages for the files that are handed to others, with their secrets and avoided topics masked."""

from collections import Counter
from dataclasses import replace

from agent.exports.selection import Selection
from agent.language.credentials import PATIENCE
from agent.language.masking import AVOIDED, Mask, labels_in, masked_messages
from agent.language.topics import touches
from agent.persona.persona import Persona
from agent.persona.turns import exchanges, unbroken, wording_of
from agent.storage.messages import Stored

_READ = 400  # messages
_EXCHANGES = 12
_HARMLESS = ("generated", "simulated", "quote", "forwarded_from", "via_bot", "emoji", "duration", "action", "reactions")
_WORDED = ("transcript", "title", "performer")


def card_examples(selection: Selection) -> str:
    """Returns the last real exchanges, as a character card's example dialogues."""
    persona = Persona(selection.store)
    said = masked_messages(persona.known_messages(_READ), persona.care.avoid)
    blocks: list[str] = []
    for exchange in reversed(unbroken(exchanges(said), persona.put_away)):
        lines = [
            f"{speaker}: {' '.join(message.text.split())}"
            for speaker, side in (("{{user}}", exchange.asked), ("{{char}}", exchange.answer))
            for message in side
            if message.own_words and not selection.hides(message)
        ]
        kept = [line for line in lines if AVOIDED not in line]
        selection.masked += Counter(topic=len(lines) - len(kept))
        if kept and kept[0].startswith("{{user}}") and kept[-1].startswith("{{char}}"):
            blocks.insert(0, "\n".join(["<START>", *kept]))
            selection.masked += labels_in(blocks[0])
        if len(blocks) == _EXCHANGES:
            break
    return "\n".join(blocks)


class Quotations:
    """Masks single messages. Photos, coordinates, numbers and file names can't be masked, and are left out."""

    def __init__(self, selection: Selection) -> None:
        self._selection, self._avoid = selection, Persona(selection.store).care.avoid
        self._cache: dict[str, Stored | None] = {}

    def get(self, message_id: str) -> Stored | None:
        if message_id not in self._cache:
            message = self._selection.messages.by_id(message_id)
            self._cache[message_id] = message and self._masked(message)
        return self._cache[message_id]

    def _masked(self, message: Stored) -> Stored:
        mask = Mask(usernames=True)
        for earlier in self._selection.store.messages.before(message.position, PATIENCE):
            mask.hide(wording_of(earlier))
        pictures = ("path", "thumbnail") if message.type == "sticker" else ()
        extra = {key: value for key, value in message.extra.items() if key in _HARMLESS + pictures}
        if touches(wording_of(message), self._avoid):
            text, words = AVOIDED, {}
        else:
            text = mask.hide(message.text) if message.text else ""
            words = {key: mask.hide(str(message.extra[key])) for key in _WORDED if key in message.extra}
        self._selection.masked += labels_in(" ".join([text, *words.values()]))
        return replace(message, text=text, extra=extra | words)
