"""Adds the verbs of the game link: serve and places."""

import signal
from argparse import Namespace
from pathlib import Path

from msgspec import to_builtins

from ingest.common.errors import UserError
from ingest.common.keyslots import given_passcode
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona
from ui.cli.passcode import ask_passcode, on_terminal


def add_verbs(add: AddVerb) -> None:
    parser = add("serve", "let a game talk to the personas, until stopped with Ctrl+C", _serve)
    parser.add_argument("--port", type=int, metavar="N", help="0 picks a free one (default: the setting)")
    parser.add_argument("--new-token", action="store_true", help="replace the token, which locks out its holders")
    parser.set_defaults(unlock=_ask_while_answering)

    parser = add("places", "show or change the places that a persona knows", _places)
    add_persona(parser)
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--add", nargs="+", metavar="NAME", help="a world, then a sector and an arena if you like")
    change.add_argument("--rename", nargs="+", metavar="NAME", help="the path of a place, from its world down")
    change.add_argument("--remove", nargs="+", metavar="NAME", help="the path of a place; all in it goes too")
    change.add_argument("--scene", metavar="FILE", help="learn a scene, such as assets/unity/unity_info.json")
    change.add_argument("--forget-events", action="store_true", help="forget all that was seen in games")
    parser.add_argument("--objects", nargs="+", default=[], metavar="NAME", help="with --add: things in that place")
    parser.add_argument("--to", metavar="NAME", help="with --rename: the new name")


def _ask_while_answering(context: Context, given: Namespace) -> str:
    """Asks for the passcode, and meanwhile tells games that the chats are locked."""
    from agent.operations.game import answering_locked

    if given_passcode() or not on_terminal():
        return given_passcode()
    port = context.workspace.settings.load().link_port if given.port is None else given.port
    with answering_locked(context.home.folder, port):
        return ask_passcode(context, given)


def _serve(context: Context, given: Namespace) -> None:
    from agent.operations.game import Address, ServeGames, token_of

    def announce(address: Address) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: context.stop.set())
        line = f"Listening on {address.host}:{address.port} with the token {address.token}"
        context.console.result(to_builtins(address), [line])

    context.own()
    token_of(context.home.folder, renew=given.new_token)
    context.run(ServeGames(given.port, unattended=True), announce)


def _places(context: Context, given: Namespace) -> None:
    from agent.operations import game

    if bool(given.rename) != (given.to is not None) or (given.objects and not given.add):
        raise UserError("--to goes with --rename, and --objects with --add; see `places --help`.")
    persona_id, copy = context.persona_id(given.persona), None
    if given.add:
        context.run(game.AddPlace(persona_id, given.add, given.objects))
    elif given.rename:
        context.run(game.RenamePlace(persona_id, given.rename, given.to))
    elif given.remove:
        copy = context.run(game.RemovePlace(persona_id, given.remove))
    elif given.scene:
        context.run(game.LearnScene(persona_id, Path(given.scene)))
    elif given.forget_events:
        copy = context.run(game.ForgetEvents(persona_id))
    store = context.workspace.personas.get(persona_id)
    worlds, seen = game.Places(store).worlds(), game.EventTable(store.database).latest()
    lines = ["  " * (len(place.path) - 1) + place.name for world in worlds for place in world.walk()]
    lines = lines or [f"{store.name} knows no places yet; add one with --add."]
    value = {"places": [world.to_json() for world in worlds], "events": [event._asdict() for event in seen]}
    context.console.undoable(value, [*lines, *(f"{event.at}  {event.text}" for event in seen)], copy)
