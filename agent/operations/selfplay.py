"""The chat worker's tasks for self-play."""

from contextlib import closing
from typing import TYPE_CHECKING

from agent.selfplay.play import Turn
from agent.selfplay.plays import SelfPlays
from agent.storage.messages import Stored
from agent.workers.job import Job

if TYPE_CHECKING:
    from agent.session import Session


def write_turn(session: "Session", job: Job, using: list[str]) -> Turn:
    """The next turn, for the window to store with `SelfPlay.add`. Each `Bubble` is told as it is written.

    `using` holds the self-play's id and then its personas', so that erasing any of them finds this task.
    """
    from agent.selfplay.turn_writer import TurnWriter

    with closing(SelfPlays(session.home)) as plays:
        return TurnWriter(session, plays.get(using[0])).write(job.stop, job.tell)


def search_plays(session: "Session", job: Job, play_ids: list[str], query: str, limit: int) -> list[tuple[str, Stored]]:
    """The messages that hold the words, each with its self-play's id. They have no vectors to be found by."""
    from agent.memory.literal_search import find

    with closing(SelfPlays(session.home)) as plays:
        return [(each, message) for each in play_ids for message in find(plays.get(each).store, query, limit)]
