"""Answers the game link's requests, apart from any socket."""

from collections.abc import Callable

from agent.chat.live_chat import validate_text
from agent.game import messages, profiles
from agent.game.messages import ERROR, Request, Response, label, parse
from agent.game.notifications import PersonaChanged
from agent.game.places import Places
from agent.game.scene import read_scene
from agent.game.world import World
from agent.persona.persona import Persona
from ingest.common.errors import UserError


def handle(world: World, request: Request, send: Callable[[Response], None]) -> None:
    """Answers one request by calling `send` exactly once: for a PromptMessage later, from another thread."""
    kind, data = request.get("type"), request.get("data")

    def done(outcome: object) -> None:
        send(Response.to(request, str(kind).removesuffix("Message") + "Response", outcome))

    try:
        match kind:
            case "PromptMessage":
                prompt = parse(data, messages.Prompt)
                persona = world.find(prompt.persona_name)
                world.prompt(persona, label(prompt.user_name or ""), validate_text(prompt.message), done)
            case "SceneMessage":
                world.set_scene(scene := read_scene(data))
                done({"scene": scene.name, "places": len(scene.spots) - 1})
            case "MoveMessage":
                done({"unknown": world.move(parse(data, messages.Moves))})
            case "AddLocationMessage":
                done(_edit_places(world, parse(data, messages.NewLocation)))
            case "RenameLocationMessage":
                done(_edit_places(world, parse(data, messages.RenamedLocation)))
            case "RemoveLocationMessage":
                done(_edit_places(world, parse(data, messages.Location)))
            case "GetPersonasMessage":
                done({"personas": [{"id": store.id, "name": store.name} for store in world.session.personas.all()]})
            case "GetPersonaMessage":
                persona = world.find(parse(data, messages.PersonaName).name)
                done(profiles.profile_of(persona, world.surroundings(persona)))
            case "AddPersonaMessage":
                done(_changed(world, profiles.add_persona(world.session.personas, parse(data, messages.NewPersona))))
            case "UpdatePersonaMessage":
                update = parse(data, messages.PersonaUpdate)
                profiles.update_persona(world.session.personas, persona := world.find(update.name), update)
                done(_changed(world, persona))
            case _:
                unknown = UserError("This type of request is unknown; see docs/reference/game-link.md.")
                send(Response.to(request, ERROR, unknown))
    except Exception as error:
        done(error)


def _edit_places(world: World, location: messages.Location) -> dict[str, object]:
    persona = world.find(location.persona_name)
    world.enter(persona)
    places = Places(persona.store)
    if isinstance(location, messages.NewLocation):
        places.add(location.path, location.objects)
    elif isinstance(location, messages.RenamedLocation):
        places.rename(location.path, location.name)
    else:
        places.remove(location.path)
    world.report(PersonaChanged(persona.id))
    return {"places": [each.to_json() for each in places.worlds()]}


def _changed(world: World, persona: Persona) -> dict[str, object]:
    world.report(PersonaChanged(persona.id))
    return profiles.profile_of(persona, world.surroundings(persona))
