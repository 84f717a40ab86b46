"""The game link's requests and replies, apart from any socket. docs/game-link.md describes them."""

from collections.abc import Callable
from typing import Any

from agent.chat.live_chat import checked_text
from agent.game import fields, profiles
from agent.game.notifications import PersonaChanged
from agent.game.places import Places
from agent.game.scene import MOST_OBJECTS, read_scene
from agent.game.world import Fields, Move, World
from ingest.common.errors import Cancelled, UserError
from ingest.common.faults import explain
from ingest.common.phrases import Phrase

Packet = dict[str, Any]
Send = Callable[[Packet], None]

ERROR = "ErrorResponse"
_MOST_MOVES = 200
_MOST_EVENTS = 20


def response(request: Packet, kind: str, outcome: Fields | Exception) -> Packet:
    request_id = request.get("id") if isinstance(request.get("id"), str | int | float) else None
    if isinstance(outcome, dict):
        return {"id": request_id, "type": kind, "status": "Success", "data": outcome}
    stopping = Phrase("The link is stopping; connect again when it is back.")
    reason = stopping if isinstance(outcome, Cancelled) else explain(outcome)[0]
    return {"id": request_id, "type": kind, "status": "Failed", "data": {"error": reason}}


def wants_to_talk(data: Fields) -> Packet:
    return {"type": "WantsToTalk", "data": data}


def handle(world: World, request: Packet, send: Send) -> None:
    """Calls `send` exactly once: for a PromptMessage later, from another thread."""
    kind = request.get("type")
    if not isinstance(kind, str) or (kind not in _AT_ONCE and kind != "PromptMessage"):
        send(response(request, ERROR, UserError("This type of request is unknown; see docs/game-link.md.")))
        return

    def done(outcome: Fields | Exception) -> None:
        send(response(request, kind.removesuffix("Message") + "Response", outcome))

    try:
        if kind == "PromptMessage":
            _prompt(world, fields.record(request.get("data"), "data"), done)
            return
        outcome: Fields | Exception = _AT_ONCE[kind](world, request.get("data"))
    except Exception as error:
        outcome = error
    done(outcome)


def _prompt(world: World, data: Fields, done: Callable[[Fields | Exception], None]) -> None:
    persona = world.find(fields.text(data.get("persona_name"), "persona_name"))
    user_name = fields.label(fields.text(data["user_name"], "user_name")) if data.get("user_name") else ""
    world.prompt(persona, user_name, checked_text(fields.text(data.get("message"), "message")), done)


def _scene(world: World, data: Any) -> Fields:
    scene = read_scene(data)
    world.set_scene(scene)
    return {"scene": scene.name, "places": len(scene.spots) - 1}


def _move(world: World, data: Any) -> Fields:
    moves = []
    for each in fields.items(data, "data", _MOST_MOVES):
        entry = fields.record(each, "data")
        at = None if entry.get("position") is None else fields.position(entry["position"])
        events = [_sentence(event, "events") for event in fields.items(entry.get("events"), "events", _MOST_EVENTS)]
        appearance = _sentence(entry["appearance"], "appearance") if entry.get("appearance") else ""
        moves.append(Move(fields.text(entry.get("name"), "name"), at, list(filter(None, events)), appearance))
    return {"unknown": world.move(moves)}


def _sentence(value: Any, field: str) -> str:
    return fields.label(fields.text(value, field), fields.LONGEST_SENTENCE)


def _names(data: Fields, field: str, most: int) -> list[str]:
    return [fields.text(name, field) for name in fields.items(data.get(field), field, most)]


def _editing_places(edit: Callable[[Places, list[str], Fields], None]) -> Callable[[World, Any], Fields]:
    def run(world: World, data: Any) -> Fields:
        data = fields.record(data, "data")
        persona = world.find(fields.text(data.get("persona_name"), "persona_name"))
        world.enter(persona)
        places = Places(persona.store)
        edit(places, _names(data, "path", 4), data)
        world.report(PersonaChanged(persona.id))
        return {"places": [each.to_json() for each in places.worlds()]}

    return run


def _get_personas(world: World, data: Any) -> Fields:
    return {"personas": [{"id": store.id, "name": store.name} for store in world.session.personas.all()]}


def _get_persona(world: World, data: Any) -> Fields:
    persona = world.find(fields.text(fields.record(data, "data").get("name"), "name"))
    return profiles.profile_of(persona, world.surroundings(persona))


def _add_persona(world: World, data: Any) -> Fields:
    persona = profiles.add_persona(world.session.personas, fields.record(data, "data"))
    world.report(PersonaChanged(persona.id))
    return profiles.profile_of(persona, world.surroundings(persona))


def _update_persona(world: World, data: Any) -> Fields:
    persona = world.find(fields.text(fields.record(data, "data").get("name"), "name"))
    profiles.update_persona(world.session.personas, persona, data)
    world.report(PersonaChanged(persona.id))
    return profiles.profile_of(persona, world.surroundings(persona))


_AT_ONCE: dict[str, Callable[[World, Any], Fields]] = {
    "SceneMessage": _scene,
    "MoveMessage": _move,
    "AddLocationMessage": _editing_places(
        lambda places, path, data: places.add(path, _names(data, "objects", MOST_OBJECTS))
    ),
    "RenameLocationMessage": _editing_places(
        lambda places, path, data: places.rename(path, fields.text(data.get("name"), "name"))
    ),
    "RemoveLocationMessage": _editing_places(lambda places, path, data: places.remove(path)),
    "GetPersonasMessage": _get_personas,
    "GetPersonaMessage": _get_persona,
    "AddPersonaMessage": _add_persona,
    "UpdatePersonaMessage": _update_persona,
}
