"""Searches chats, by their words and by meaning."""

from collections.abc import Sequence
from contextlib import closing

from agent.operations import Caller, Operation, PersonaOperation, Workspace
from agent.storage.database import StorageError
from agent.storage.hurts import hurts_in
from agent.storage.messages import Stored
from ingest.common.cancellation import raise_if_stopped

Match = tuple[str, Stored]  # a chat's id, and a message of it

MOST_LITERAL = 200
_MOST_RELATED = 20
_CHATS_BY_MEANING = 3  # as many as a session keeps open: with more, each search would load them all again


class Recall(PersonaOperation[list[Stored]], frozen=True):
    """Returns what a reply would recall from the real chat, best first."""

    query: str
    limit: int
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> list[Stored]:
        from agent.replies.recall.recaller import Recaller

        session, wanted = workspace.session, self.limit
        if wanted <= 0:
            return []
        usable = Recaller(session.persona(self.persona_id), session.memory(self.persona_id)).usable()
        while True:
            found = session.search(self.persona_id, self.query, wanted)
            kept = [message for message in found if usable(message)]
            if len(kept) >= self.limit or len(found) < wanted:
                return kept[: self.limit]
            wanted *= 2


class SearchChats(Operation[list[Match]], frozen=True):
    """Tells the messages that hold the words, newest first. Then returns related ones from the first few personas."""

    query: str
    persona_ids: Sequence[str]
    selfplay_ids: Sequence[str] = ()  # these have no vectors to be found by
    needs_models = True

    @property
    def chat_ids(self) -> Sequence[str]:
        return (*self.persona_ids, *self.selfplay_ids)

    def run(self, workspace: Workspace, caller: Caller) -> list[Match]:
        from agent.memory.literal_search import find
        from agent.selfplay.plays import SelfPlays

        literal: list[Match] = []
        hidden: set[tuple[str, str]] = set()
        failure = None
        with closing(SelfPlays(workspace.home)) as plays:
            for each in self.chat_ids:
                try:
                    store = plays.get(each).store if each in self.selfplay_ids else workspace.personas.get(each)
                    hidden |= {(each, hurt.id) for hurt in hurts_in(store)}
                    literal += [(each, m) for m in find(store, self.query, MOST_LITERAL) if (each, m.id) not in hidden]
                except StorageError as error:  # one damaged chat must not hide what the others hold
                    failure = error
        literal.sort(key=lambda match: match[1].timestamp or "", reverse=True)
        caller.tell(literal[:MOST_LITERAL])
        if failure:
            raise failure
        return self._related(workspace, caller, hidden | {(each, message.id) for each, message in literal})

    def _related(self, workspace: Workspace, caller: Caller, left_out: set[tuple[str, str]]) -> list[Match]:
        ranked: list[tuple[int, Match]] = []
        for each in self.persona_ids[:_CHATS_BY_MEANING]:
            raise_if_stopped(caller.stop)
            found = workspace.session.search(each, self.query, _MOST_RELATED)
            ranked += enumerate((each, message) for message in found if (each, message.id) not in left_out)
        return [match for _, match in sorted(ranked, key=lambda pair: pair[0])][:_MOST_RELATED]
