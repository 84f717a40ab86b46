"""The verbs of the game link: serve and places."""

import signal
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from threading import Event

from ingest.common.errors import Cancelled, UserError
from ingest.common.phrases import Phrase
from ui.cli.context import Context
from ui.cli.parsing import AddVerb, add_persona
from ui.cli.upkeep import show_undoable


def add_verbs(add: AddVerb) -> None:
    parser = add("serve", "let a game talk to the personas, until stopped with Ctrl+C", _serve)
    parser.add_argument("--port", type=int, metavar="N", help="0 picks a free one (default: the setting)")
    parser.add_argument("--new-token", action="store_true", help="replace the token, which locks out its holders")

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


def _serve(context: Context, given: Namespace) -> None:
    from agent.game.address import token_of
    from agent.game.notifications import Notification, TurnEnded, TurnStarted
    from agent.game.server import Server
    from agent.operations.profile_updates import reflect, update_profile
    from agent.operations.turn import get_ready
    from ingest.common.faults import explain

    session, console, stop = context.session(writes=True), context.console, Event()
    prepared: set[str] = set()

    def follow(news: Notification) -> None:
        try:
            if isinstance(news, TurnStarted) and news.persona_id not in prepared:
                prepared.add(news.persona_id)
                console.warn(*get_ready(session, news.persona_id, progress))
                update_profile(session, news.persona_id, progress, stop, with_model=False)
            elif isinstance(news, TurnEnded) and news.reply:
                reflect(session, news.persona_id, stop, ended=news.reply.end)
        except Cancelled:
            pass
        except Exception as error:  # the talk goes on without it
            console.warn(explain(error)[0])

    def progress(stage: Phrase, done: int, total: int) -> None:
        if stop.is_set():
            raise Cancelled
        console.report(stage, done, total)

    token_of(context.home.folder, renew=given.new_token)
    server = Server(session, session.settings().link_port if given.port is None else given.port, follow)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    address = server.address
    console.result(asdict(address), [f"Listening on {address.host}:{address.port} with the token {address.token}"])
    server.run(stop)


def _places(context: Context, given: Namespace) -> None:
    from agent.game.places import Places
    from agent.game.scene import read_scene_file
    from agent.operations.deleting import forget_events, remove_place
    from agent.storage.places import EventTable

    if bool(given.rename) != (given.to is not None) or (given.objects and not given.add):
        raise UserError("--to goes with --rename, and --objects with --add; see `places --help`.")
    if given.add or given.rename or given.remove or given.scene or given.forget_events:
        context.own()
    store = context.personas().find(given.persona)
    places, events, copy = Places(store), EventTable(store.database), None
    if given.add:
        places.add(given.add, given.objects)
    elif given.rename:
        places.rename(given.rename, given.to)
    elif given.remove:
        copy = remove_place(context.home, store, given.remove)
    elif given.scene:
        places.learn(read_scene_file(Path(given.scene)))
    elif given.forget_events:
        copy = forget_events(context.home, store)
    worlds, seen = places.worlds(), events.latest()
    lines = ["  " * (len(place.path) - 1) + place.name for world in worlds for place in world.walk()]
    lines = lines or [f"{store.name} knows no places yet; add one with --add."]
    value = {"places": [world.to_json() for world in worlds], "events": [event._asdict() for event in seen]}
    show_undoable(context, value, [*lines, *(f"{event.at}  {event.text}" for event in seen)], copy)
