"""Answers the game link's requests, apart from any socket. Its edits are the operations that any front end runs."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from agent.chat.live_chat import validate_text
from agent.game import messages
from agent.game.answers import USER
from agent.game.messages import ERROR, LONGEST_SENTENCE, NewPersona, PersonaUpdate, Request, Response, label, parse
from agent.game.places import Places
from agent.game.profiles import profile_of
from agent.game.scene import read_scene
from agent.game.world import World
from agent.operations import Caller, Changed, Operation, PersonaOperation, Together, Workspace
from agent.operations.game import AddPlace, RemovePlace, RenamePlace
from agent.operations.profile import EditPersona, SetFactor, SetMood
from agent.operations.selfplay import CreatePersona
from agent.persona.avatar import FACTORS
from agent.persona.look import OPTIONS
from agent.persona.persona import LONGEST_NAME, Persona
from ingest.common.errors import UserError

_LONGEST_BACKGROUND = 20_000

R = TypeVar("R")


@dataclass(frozen=True)
class GameRequests:
    """Tells `caller` what each edit has `Changed`."""

    workspace: Workspace
    caller: Caller

    def handle(self, world: World, request: Request, send: Callable[[Response], None]) -> None:
        """Answers one request by calling `send` exactly once: for a PromptMessage later, from another thread."""
        kind, data = request.get("type"), request.get("data")

        def done(outcome: object) -> None:
            send(Response.to(request, str(kind).removesuffix("Message") + "Response", outcome))

        def describe(persona: Persona) -> None:
            done(profile_of(persona, world.surroundings(persona)))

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
                    done(self._edit_places(world, parse(data, messages.NewLocation)))
                case "RenameLocationMessage":
                    done(self._edit_places(world, parse(data, messages.RenamedLocation)))
                case "RemoveLocationMessage":
                    done(self._edit_places(world, parse(data, messages.Location)))
                case "GetPersonasMessage":
                    done({"personas": [{"id": each.id, "name": each.name} for each in self.workspace.personas.all()]})
                case "GetPersonaMessage":
                    describe(world.find(parse(data, messages.PersonaName).name))
                case "AddPersonaMessage":
                    describe(self._add_persona(parse(data, NewPersona)))
                case "UpdatePersonaMessage":
                    update = parse(data, PersonaUpdate)
                    self.update_persona(persona := world.find(update.name), update)
                    describe(persona)
                case _:
                    unknown = UserError("This type of request is unknown; see docs/reference/game-link.md.")
                    send(Response.to(request, ERROR, unknown))
        except Exception as error:
            done(error)

    def update_persona(self, persona: Persona, update: PersonaUpdate) -> None:
        """Applies all of the update or none of it."""
        _check_personality(update)
        name = self._free_name(update.new_name, persona.id) if update.new_name else None
        self._run(_edits_of(persona, update, name))

    def _add_persona(self, new: NewPersona) -> Persona:
        name = self._free_name(new.name)
        _check_personality(new)
        background = (new.background or f"{name} is a character in a game.")[:_LONGEST_BACKGROUND]
        persona = self.workspace.persona(self._run(CreatePersona(name, background))["id"])
        self._run(_edits_of(persona, new))
        return persona

    def _edit_places(self, world: World, location: messages.Location) -> dict[str, object]:
        persona = world.find(location.persona_name)
        world.enter(persona)
        if isinstance(location, messages.NewLocation):
            self._run(AddPlace(persona.id, location.path, location.objects))
        elif isinstance(location, messages.RenamedLocation):
            self._run(RenamePlace(persona.id, location.path, location.name))
        else:
            self._run(RemovePlace(persona.id, location.path))
        return {"places": [each.to_json() for each in Places(persona.store).worlds()]}

    def _free_name(self, name: str, own_id: str = "") -> str:
        """Refuses a name that is taken, since a game that starts again would otherwise add a twin each time."""
        name = " ".join(name.split())[:LONGEST_NAME]
        taken = {USER, *(store.name.casefold() for store in self.workspace.personas.all() if store.id != own_id)}
        if name.casefold() in taken:
            raise UserError("The name “{name}” is taken; choose another, or update that persona.", name=name)
        return name

    def _run(self, operation: Operation[R]) -> R:
        result = operation.run(self.workspace, Caller())
        self.caller.tell(Changed(operation.changes, operation.chat_ids))
        return result


def _check_personality(edits: NewPersona) -> None:
    for factor, score in edits.personality.items():
        if factor not in FACTORS or type(score) not in (int, float) or not 0 <= score <= 1:
            raise UserError("Name one of {factors}, with a number from 0 to 1.", factors=", ".join(FACTORS))


def _edits_of(persona: Persona, edits: NewPersona, name: str | None = None) -> Together:
    background = (edits.background or "")[:_LONGEST_BACKGROUND] or None
    if background == persona.profile.background:  # as in a profile that is sent back whole
        background = None
    place = None if edits.place is None else label(edits.place, LONGEST_SENTENCE)
    # Only drawn features count, so a game can name no file, and a profile sent back as it came picks no face.
    picked = {part: edits.look[part] for part, values in OPTIONS.items() if edits.look.get(part) in values}
    look = persona.look.updated(picked | {"drawn": True}) if picked else None
    edit = EditPersona(persona.id, name, background, place, look)
    # A game may send moods all the time, and an edit has the window read the prompt again.
    steps: list[PersonaOperation[object]] = [] if edit == EditPersona(persona.id) else [edit]
    if mood := edits.mood | ({} if edits.trust_level is None else {"trust": edits.trust_level}):
        steps.append(SetMood(persona.id, persona.mood.updated(mood | {"moved_at": time.time()})))
    steps += [SetFactor(persona.id, factor, score) for factor, score in edits.personality.items()]
    return Together(persona.id, steps)
