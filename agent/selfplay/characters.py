"""Makes a persona from a description or a character card, with no chat to learn from."""

import io
from pathlib import Path

from agent.chat.live_chat import LiveChat, timestamp
from agent.persona.persona import Persona, checked_name
from agent.selfplay.cards import CARD, Card, StoredCard, read_card
from agent.storage.personas import Personas
from ingest.common import vault
from ingest.common.encoding import storable
from ingest.common.errors import UserError
from ingest.message import Message

_PICTURE = "avatar-card.png"
_PICTURE_SIDE = 1024


def make_persona(personas: Personas, name: str, description: str) -> Persona:
    name, description = checked_name(name), storable(description).strip()
    if not description:
        raise UserError("A persona needs a description; write who they are and how they talk.")
    with personas.creating(name, "") as store:
        Persona(store).set_background(description)
    return Persona(personas.get(store.id))


def import_card(personas: Personas, path: Path, user_name: str = "", name: str = "") -> Persona:
    """Makes a persona from a card, under `name` if given. Its example dialogues become no messages."""
    card = read_card(path)
    name = checked_name(name or card.texts.name)
    with personas.creating(name, "") as store:
        persona = Persona(store)
        persona.set_background(storable(card.background(name, user_name)).strip())
        store.state[CARD] = StoredCard(card.document, persona.profile.background)
        _greet(persona, storable(card.greeting(name, user_name)).strip())
        _keep_picture(persona, card)
    return Persona(personas.get(store.id))


def _greet(persona: Persona, greeting: str) -> None:
    """Stores the card's first message if it passes the checks for any line. Otherwise it stays in the card alone."""
    from agent.safety.judge import Judge
    from agent.safety.line_check import LineCheck

    message = Message("", persona.store.name, False, greeting, timestamp(), extra={"generated": True})
    if greeting and (checked := LineCheck.of(persona, Judge(None)).passed(message)):
        LiveChat(persona.store).deliver(checked)


def _keep_picture(persona: Persona, card: Card) -> None:
    """Makes the card's picture the avatar. One that can't be decoded leaves the drawn face."""
    from ingest.common.pictures import open_picture

    if not card.picture:
        return
    try:
        with open_picture(io.BytesIO(card.picture)) as picture:
            picture.thumbnail((_PICTURE_SIDE, _PICTURE_SIDE))
            kept = picture.convert("RGBA")
    except Exception:  # each decoder fails with types of its own
        return
    kept.save(encoded := io.BytesIO(), "PNG")
    vault.write_bytes(persona.store.folder / _PICTURE, encoded.getvalue())
    persona.look = persona.look.updated({"photo": _PICTURE})
