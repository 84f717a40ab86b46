"""Defines the messages of docs/reference/game-link.md as types, and parses what a game sends."""

import unicodedata
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct, inspect

from ingest.common.errors import Cancelled, UserError
from ingest.common.faults import explain
from ingest.common.phrases import Phrase

T = TypeVar("T")
Request = dict[str, Any]  # as it came, since even a faulty one is answered under its id

ERROR = "ErrorResponse"
LONGEST_SENTENCE = 200
_LONGEST_NAME = 80
_MOST_OBJECTS = 5000
# Brackets and quotes are what sets a game's text apart in a prompt.
_FRAMING = str.maketrans('[]{}<>"“”«»', "()()()'''''")
# Serialisers fill an unset field with "", 0, false or []. In these fields any of them means "left out".
_MAY_BE_EMPTY = ("user_name", "appearance", "parent", "background", "look", "mood", "personality")

Text = Annotated[str, Meta(pattern=r"\S")]
_Coordinate = Annotated[float, Meta(ge=-1e7, le=1e7)]
Position = tuple[_Coordinate, _Coordinate, _Coordinate]  # metres; y is up


class Prompt(Struct):
    persona_name: Text
    message: Text
    user_name: Text | None = None


class SceneObject(Struct):
    name: Text
    parent: Text | None = None  # a name, or a path of names
    position: Position | None = None

    def __post_init__(self) -> None:
        self.name = parse(label(self.name), Text, "name")


class SceneData(Struct):
    scene: Text
    objects: Annotated[list[SceneObject], Meta(max_length=_MOST_OBJECTS)] = []

    def __post_init__(self) -> None:
        self.scene = parse(label(self.scene), Text, "scene")


class Move(Struct):
    name: Text
    position: Position | None = None
    events: Annotated[list[Text], Meta(max_length=20)] = []
    appearance: Text | None = None

    def __post_init__(self) -> None:
        self.events = [text for event in self.events if (text := label(event, LONGEST_SENTENCE))]
        self.appearance = label(self.appearance or "", LONGEST_SENTENCE)


Moves = Annotated[list[Move], Meta(max_length=200)]


class Location(Struct):
    persona_name: Text
    path: Annotated[list[Text], Meta(max_length=4)] = []


class NewLocation(Location):
    objects: Annotated[list[Text], Meta(max_length=_MOST_OBJECTS)] = []


class RenamedLocation(Location, kw_only=True):
    name: Text


class PersonaName(Struct):
    name: Text


class NewPersona(PersonaName):
    """Holds the profile fields that a game may set. Unusable entries of `look` and `mood` are ignored."""

    background: Text | None = None
    description: object = None  # another name for `background`, read only without it
    place: Annotated[str, Meta(pattern=r"\A\Z|\S")] | None = None  # empty clears it
    look: dict[str, object] = {}
    mood: dict[str, object] = {}
    personality: dict[str, Any] = {}
    trust_level: object = None

    def __post_init__(self) -> None:
        if self.background is None and self.description is not None:
            self.background = parse(self.description, Text, "background")


class PersonaUpdate(NewPersona):
    new_name: Text | None = None


class Action(Struct, frozen=True):
    type: str  # "look_at" or "walk_to"
    target: str  # as the game calls it, or "user"
    position: Position | None


class Line(Struct, frozen=True):
    """Describes what a persona says, and how, for a `PromptResponse` or a `WantsToTalk`."""

    persona_name: str
    persona_id: str
    utt: str
    emotion: str
    trust_level: float
    end: bool
    time: str
    location: str
    action: Action | None
    blendshapes: dict[str, float]
    provider: str
    help: object


class Failure(Struct, frozen=True):
    error: str  # a Phrase, which the window can translate


class Response(Struct, frozen=True):
    id: str | float | None
    type: str
    status: Literal["Success", "Failed"]
    data: object

    @classmethod
    def to(cls, request: Request, kind: str, outcome: object) -> Self:
        """Returns the response that carries `outcome`, which is the data or an exception."""
        if not isinstance(outcome, Exception):
            return cls(id_of(request), kind, "Success", outcome)
        stopping = Phrase("The link is stopping; connect again when it is back.")
        reason = stopping if isinstance(outcome, Cancelled) else explain(outcome)[0]
        return cls(id_of(request), kind, "Failed", Failure(reason))


class WantsToTalk(Struct, frozen=True, tag=True):
    data: Line


def id_of(request: Request) -> str | float | None:
    return request.get("id") if isinstance(request.get("id"), str | int | float) else None


def label(text: str, limit: int = _LONGEST_NAME) -> str:
    """Returns the text as one short line that can't break out of its quotes."""
    kept = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text[: 4 * limit])
    return " ".join("".join(kept).translate(_FRAMING).split())[:limit].strip()


_type_info, _fields = cache(inspect.type_info), cache(msgspec.structs.fields)


def parse(value: Any, shape: type[T], field: str = "data") -> T:
    """Converts a game's JSON value to `shape`, or raises a `UserError` that names the faulty field."""
    with suppress(msgspec.ValidationError):
        return msgspec.convert(value, shape)
    parsed: T = _parse_parts(value, shape, field)
    return parsed


def _parse_parts(value: Any, shape: Any, field: str) -> Any:
    """Parses piece by piece what msgspec refused whole, to find the fault or to accept a looser spelling."""
    if type(None) in get_args(shape):
        shape = get_args(shape)[0]
    match _type_info(shape):
        case inspect.StructType() if isinstance(value, dict):
            given = {name for name, each in value.items() if (each if name in _MAY_BE_EMPTY else each is not None)}
            wanted = (each for each in _fields(shape) if each.required or each.name in given)
            return shape(**{each.name: parse(value.get(each.name), each.type, each.name) for each in wanted})
        case inspect.ListType(max_length=int(most)):
            if isinstance(value, list | None) and len(value or ()) <= most:
                (item,) = get_args(get_args(shape)[0])
                return [parse(each, item, field) for each in value or ()]
            raise UserError(
                "“{field}” must be a list of at most {most} items; mend the request.", field=field, most=most
            )
        case inspect.TupleType() if isinstance(value, dict):
            return parse([value.get(axis) for axis in "xyz"], shape, field)
        case inspect.TupleType():
            raise UserError("“position” must be three numbers, [x, y, z] in metres; mend the request.")
        case inspect.StrType():
            raise UserError("“{field}” must be a text that is not empty; mend the request.", field=field)
    raise UserError("“{field}” must be a JSON object; see docs/reference/game-link.md.", field=field)
