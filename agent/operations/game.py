"""Puts personas into a game's scene, and changes the places that they know."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event, Thread
from time import monotonic

from agent.game.address import HOST as HOST
from agent.game.address import Address as Address
from agent.game.address import token_of as token_of
from agent.game.messages import Failure as Failure
from agent.game.messages import Line as Line
from agent.game.messages import Position as Position
from agent.game.messages import Response as Response
from agent.game.messages import WantsToTalk as WantsToTalk
from agent.game.notifications import GreetingSkipped as GreetingSkipped
from agent.game.notifications import Notification
from agent.game.notifications import PersonaChanged as PersonaChanged
from agent.game.notifications import TurnEnded as TurnEnded
from agent.game.notifications import TurnStarted as TurnStarted
from agent.game.places import Place as Place
from agent.game.places import Places
from agent.game.scene import read_scene_file
from agent.operations import Caller, Change, Operation, PersonaOperation, Workspace
from agent.storage.places import EventTable as EventTable
from ingest.common.errors import Cancelled
from ingest.common.faults import explain

_RETRY_SECONDS = 300  # a download that fails would otherwise delay every turn


class ServeGames(Operation[None], frozen=True):
    """Listens until it is cancelled. It tells its `Address`, and then each `Notification`.

    With `unattended` it also does the work before and after each turn, which the window queues by itself.
    """

    port: int | None = None  # by default the setting
    unattended: bool = False
    needs_lock = needs_models = background = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.game.server import Server
        from agent.operations.steps.game_requests import GameRequests
        from agent.operations.steps.turn import after_turn, before_turn

        session = workspace.session
        next_look: dict[str, float] = {}  # for missing models, by persona

        def attend(news: Notification) -> None:
            try:
                if isinstance(news, TurnStarted) and monotonic() >= next_look.get(news.persona_id, 0):
                    if not session.needs_help(news.persona_id):  # such a turn downloads nothing, so the next one must
                        next_look[news.persona_id] = monotonic() + _RETRY_SECONDS
                    before_turn(session, news.persona_id, caller)
                elif isinstance(news, TurnEnded) and news.reply:
                    after_turn(session, news.persona_id, news.reply, caller)
            except Cancelled:
                pass
            except Exception as error:  # the talk goes on without it
                caller.warn(explain(error)[0])

        port = session.settings().link_port if self.port is None else self.port
        requests = GameRequests(workspace, Caller() if self.unattended else caller)
        server = Server(session, port, attend if self.unattended else caller.tell, requests.handle)
        caller.tell(server.address)
        server.run(caller.stop)


@contextmanager
def answering_locked(folder: Path, port: int) -> Iterator[None]:
    """Meanwhile tells every game that the chats are locked. It needs no key. Raises UserError if the port is taken."""
    from agent.game.listener import LockedListener

    stop = Event()
    thread = Thread(target=LockedListener(folder, port).run, args=(stop,), name="locked link", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


class Visit(PersonaOperation[None], frozen=True):
    """Runs the game link with no socket: each answer is a request. It tells notifications and packets."""

    needs_models = background = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.game.world import World
        from agent.operations.steps.game_requests import GameRequests

        with closing(World(workspace.session, caller.tell, caller.tell, strangers=True)) as world:
            while True:
                GameRequests(workspace, caller).handle(world, caller.ask(None), caller.tell)


class HoldBackgroundWork(Operation[None], frozen=True):
    """Does nothing until it is cancelled. Meanwhile background operations wait, as they do for any reply."""

    worker = "chat"

    def run(self, workspace: Workspace, caller: Caller) -> None:
        caller.stop.wait()


class AddPlace(PersonaOperation[None], frozen=True):
    path: Sequence[str]  # a world, then perhaps a sector and an arena
    objects: Sequence[str] = ()
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        Places(workspace.personas.get(self.persona_id)).add(self.path, self.objects)


class RenamePlace(PersonaOperation[None], frozen=True):
    path: Sequence[str]
    name: str
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        Places(workspace.personas.get(self.persona_id)).rename(self.path, self.name)


class LearnScene(PersonaOperation[None], frozen=True):
    file: Path
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        Places(workspace.personas.get(self.persona_id)).learn(read_scene_file(self.file))


class RemovePlace(PersonaOperation[Path | None], frozen=True):
    """Removes a place with all that is in it, and returns the safety copy."""

    path: Sequence[str]
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> Path | None:
        from agent.operations.steps.deleting import remove_place

        return remove_place(workspace.home, workspace.personas.get(self.persona_id), self.path)


class ForgetEvents(PersonaOperation[Path | None], frozen=True):
    """Forgets all that was seen in games, and returns the safety copy."""

    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> Path | None:
        from agent.operations.steps.deleting import forget_events

        return forget_events(workspace.home, workspace.personas.get(self.persona_id))
