"""Tasks for the chat worker that put personas into a scene."""

from contextlib import closing
from typing import TYPE_CHECKING

from agent.workers.job import Job

# The window imports this module to name its tasks, and must not pay for what they use.
if TYPE_CHECKING:
    from agent.session import Session


def link(session: "Session", job: Job, port: int) -> None:
    """Serves until cancelled, so submit it as a background task. Tells its `Address`, then each piece of `News`."""
    from agent.game.server import Server

    server = Server(session, port, job.tell)
    job.tell(server.address)
    server.run(job.stop)


def visit(session: "Session", job: Job, persona_id: str) -> None:
    """The link with no socket, also a background task: each answer is a request. Tells `News` and packets.

    `persona_id` only marks whose task it is, so that erasing that persona ends it first.
    """
    from agent.game import protocol
    from agent.game.world import World

    world = World(session, job.tell, lambda data: job.tell(protocol.wants_to_talk(data)), strangers=True)
    with closing(world):
        while True:
            protocol.handle(world, job.ask(None), job.tell)


def hold(session: "Session", job: Job) -> None:
    """Does nothing until cancelled. While it runs, background tasks wait, as they do for any reply."""
    job.stop.wait()
