"""Reads and writes SillyTavern character cards, V1 to V3: as JSON, inside a PNG, or in a CHARX zip."""

import base64
import io
import json
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, Any

import msgspec

from agent.persona.persona import Persona
from agent.profile.personality import personality_of
from agent.selfplay import macros
from agent.storage.state import Key
from ingest.common.encoding import decode_text
from ingest.common.errors import UserError
from ingest.common.files import naming
from ingest.parsing.values import mapping, objects, string
from ingest.sources.archive import Archive
from ingest.sources.files import exists

_PNG = b"\x89PNG\r\n\x1a\n"
_LARGEST = 40_000_000  # bytes
_LARGEST_PROBED = 2_000_000  # a larger JSON file is not parsed merely to see whether it is a card
_SPECS = {2: "chara_card_v2", 3: "chara_card_v3"}
_KEYWORDS = {3: "ccv3", 2: "chara"}  # of a PNG's text chunks, the better first
_DESCRIBING = ("system_prompt", "description", "personality", "scenario", "post_history_instructions")
_SIGNS = ("chara_card", "first_mes")  # every card has one of these
_PACKED = "card.json"  # in a CHARX
_EXAMPLES = 600  # characters
_NAME_FROM_FILE = 60  # characters


class CardError(UserError):
    """The file is no usable character card."""


class CardTexts(msgspec.Struct):
    """Holds the fields that every version defines as text."""

    name: str = ""
    description: str = ""
    personality: str = ""
    scenario: str = ""
    first_mes: str = ""
    mes_example: str = ""
    system_prompt: str = ""
    post_history_instructions: str = ""
    creator_notes: str = ""
    creator: str = ""
    character_version: str = ""


_TEXTS = CardTexts.__struct_fields__
_V1 = _TEXTS[:6]


class Card(msgspec.Struct, frozen=True):
    document: dict[str, Any]  # all of it, also the fields that mean nothing here
    texts: CardTexts
    nickname: str
    picture: bytes

    def background(self, name: str, user_name: str) -> str:
        parts = [getattr(self.texts, field) for field in _DESCRIBING]
        if examples := re.sub(r"(?i)\s*<START>\s*", "\n", self.texts.mes_example).strip():
            parts.append(f"Made-up examples of how {{{{char}}}} talks:\n{examples[:_EXAMPLES]}")
        return self._filled("\n\n".join(filter(None, parts)), name, user_name or "the user")

    def greeting(self, name: str, user_name: str) -> str:
        return self._filled(self.texts.first_mes, name, user_name or "you")

    def _filled(self, text: str, name: str, user_name: str) -> str:
        return macros.filled(text, self.nickname or name, user_name)


class StoredCard(msgspec.Struct, frozen=True):
    document: dict[str, Any] = {}
    background: str | None = None  # as it was made from the card, to tell whether the user has edited it


CARD = Key[StoredCard]("card", StoredCard())


def is_card(path: Path) -> bool:
    """Tells whether a dropped file means to be a card, even a faulty one. It is quick enough for the window."""
    try:
        if _is_charx(path):
            return True
        with path.open("rb") as file:
            if file.read(len(_PNG)) == _PNG:
                return bool(_embedded(file))
            if path.suffix.lower() != ".json" or path.stat().st_size > _LARGEST_PROBED:
                return False
        raw = path.read_bytes()
        # Guessing an encoding loads chardet and its models, for which a dropped export must not stall the window.
        roughly = raw.decode(json.detect_encoding(raw), "replace")
        return any(sign in roughly for sign in _SIGNS) and _means_to_be_card(json.loads(decode_text(raw)))
    except (OSError, ValueError, RecursionError):
        return False


def read_card(path: Path) -> Card:
    if _is_charx(path):
        return _read_charx(path)
    if path.stat().st_size > _LARGEST:
        raise CardError("{name} is too large for a character card; choose another file.", name=path.name)
    with naming(path):
        raw = path.read_bytes()
    picture = raw if raw.startswith(_PNG) else b""
    if picture and not (raw := _embedded(io.BytesIO(raw[len(_PNG) :]))):
        raise CardError(
            "{name} is a picture with no character inside; download the card itself, not a preview.", name=path.name
        )
    try:
        document = json.loads(base64.b64decode(raw + b"==") if picture else decode_text(raw))
    except (ValueError, RecursionError):
        raise _damaged(path.name) from None
    return _parse(document, picture, path.name)


def card_of(persona: Persona, png: bool, version: int | None = None, examples: str = "") -> bytes:
    """Returns the card's file. A PNG holds V2 and V3; JSON is of `version`, by default the one that came in, else V2.

    It holds no real messages but those in `examples`.
    """
    from agent.persona.avatar_images import card_image

    document = _document(persona, examples)
    if not png:
        version = version or (3 if document.get("spec") == _SPECS[3] else 2)
        return _encoded(document, version)
    from PIL.PngImagePlugin import PngInfo

    chunks, out = PngInfo(), io.BytesIO()
    for each in (2, 3):
        chunks.add_text(_KEYWORDS[each], base64.b64encode(_encoded(document, each)).decode())
    card_image(persona).save(out, "PNG", pnginfo=chunks)
    return out.getvalue()


def _is_charx(path: Path) -> bool:
    """Looks inside any file that is small enough: some sites rename the zip, or put a JPEG in front of it."""
    if path.suffix.lower() == ".charx":
        return True
    with closing(Archive(path)) as archive:
        return path.stat().st_size <= _LARGEST and exists(archive, _PACKED)  # an export's huge zip is slow to list


def _read_charx(path: Path) -> Card:
    def content(name: str) -> bytes:
        with archive.open(name) as file:
            return file.read(_LARGEST)

    path.stat()  # a missing file is not a damaged one
    with closing(Archive(path)) as archive:
        try:
            document = json.loads(decode_text(content(_PACKED)))
        except (OSError, ValueError, RecursionError):
            raise _damaged(path.name) from None
        icons = [a for a in objects(mapping(mapping(document).get("data")).get("assets")) if a.get("type") == "icon"]
        picture = b""
        if icon := max(icons, key=lambda asset: asset.get("name") == "main", default=None):
            with suppress(OSError):
                picture = content(string(icon.get("uri")).partition("://")[2])
    return _parse(document, picture, path.name)


def _damaged(name: str) -> CardError:
    return CardError("{name} is damaged or is not JSON, PNG or CHARX; download the card again.", name=name)


def _means_to_be_card(document: object) -> bool:
    if not isinstance(document, dict):
        return False
    return str(document.get("spec")).startswith("chara_card") or ("first_mes" in document and "name" in document)


def _parse(document: Any, picture: bytes, name: str) -> Card:
    if not _means_to_be_card(document):
        raise CardError("{name} is not a character card; choose a SillyTavern card, JSON or PNG.", name=name)
    if "spec" in document and document["spec"] not in _SPECS.values():
        raise CardError("{name} is a kind of card that this app can't read; export it as V2 or V3.", name=name)
    fields = document.get("data") if "spec" in document else document
    given = {field: value for field, value in fields.items() if value} if isinstance(fields, dict) else {}
    texts = {field: value.strip() for field, value in given.items() if isinstance(value, str)}
    wrong = [field for field in _TEXTS if field in given.keys() - texts] if isinstance(fields, dict) else ["data"]
    if wrong or not any(map(texts.get, _TEXTS)):
        raise CardError(
            "In {name}, the field “{field}” is missing or of the wrong kind; mend it, or download the card again.",
            name=name,
            field=[*wrong, "name"][0],
        )
    texts["name"] = texts.get("name") or texts.get("nickname") or Path(name).stem[:_NAME_FROM_FILE]
    return Card(document, CardTexts(*(texts.get(field, "") for field in _TEXTS)), texts.get("nickname", ""), picture)


def _embedded(file: IO[bytes]) -> bytes:
    """Returns the card in a PNG whose signature has been read. The picture itself is skipped."""
    texts = dict(_text_chunks(file))
    return next((texts[keyword] for keyword in _KEYWORDS.values() if keyword in texts), b"")


def _text_chunks(file: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    while len(head := file.read(8)) == 8:
        length, kind = struct.unpack(">I4s", head)
        end = file.tell() + length + 4
        if kind in (b"tEXt", b"zTXt") and length <= _LARGEST:
            keyword, _, text = file.read(length).partition(b"\0")
            if keyword.decode("latin-1").lower() in _KEYWORDS.values():
                yield keyword.decode().lower(), text if kind == b"tEXt" else _inflated(text[1:])
        file.seek(end)


def _inflated(data: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(data, _LARGEST)
    except zlib.error:
        return data  # refused as damaged, like any text that is not a card


def _document(persona: Persona, examples: str) -> dict[str, Any]:
    """Returns the card that came in, with what has changed since."""
    kept = persona.store.state[CARD]
    document = kept.document if "spec" in kept.document else {"data": dict(kept.document)}
    fields, name, background = document["data"], persona.store.name, persona.profile.background
    fields["name"] = name
    if background != kept.background:
        # The background was made from all of these, so the edited one replaces them all.
        fields |= dict.fromkeys((*_DESCRIBING, "mes_example"), "") | {"description": background}
    if persona.store.messages.real(1):
        fields["personality"] = fields.get("personality") or personality_of(persona).sentence(name)
        fields["creator_notes"] = fields.get("creator_notes") or "A simulation of a real person, not that person."
    if examples:
        fields["mes_example"] = examples
    for field in _TEXTS:
        fields[field] = fields.get(field) or ""
    for field, empty in (("alternate_greetings", []), ("tags", []), ("extensions", {})):
        fields.setdefault(field, empty)
    # Older programs read these at the top, where SillyTavern repeats them.
    return document | {field: fields[field] for field in _V1 if field in document}


def _encoded(document: dict[str, Any], version: int) -> bytes:
    if document.get("spec") != _SPECS[version]:
        document = document | {"spec": _SPECS[version], "spec_version": f"{version}.0"}
    if version == 3:
        document = document | {"data": {"group_only_greetings": []} | document["data"]}
    return json.dumps(document, ensure_ascii=False, indent=2).encode("utf-8", "replace")
