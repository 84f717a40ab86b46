"""Compares a chat with a persona's messages a chunk at a time, so that the work follows the chat's size alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from agent.importing import entries
from agent.importing.entries import SCREENSHOT_RANK, Entry, Source
from agent.importing.matching import Matches, match
from agent.importing.time_matching import ZONE_SPAN, clashes
from agent.storage.real_messages import WHOLE, Bounds, RealMessages
from agent.storage.store import PersonaStore
from ingest.chat import Chat
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.message import Message

_CHUNK_SIZE = 25_000  # incoming messages
_AHEAD = 500  # further ones that help to tell the time zone, where the two chats only begin to overlap
_MARGIN = 2000  # stored messages on either side of its dates, among which a text must be rare to tell the time zone


@dataclass
class Chunk:
    messages: list[Message] | None  # None where it is the whole chat, which may not fit in memory
    new: list[Entry]
    old: list[Entry]  # the stored messages within `bounds`
    bounds: Bounds
    matches: Matches


@dataclass
class _Span:
    count: int = 0
    earliest: str = ""  # empty where its twins may be anywhere
    latest: str = ""


class Comparison:
    """Compares one chat with one persona. `chat` has its sides put right, if they were a guess."""

    def __init__(self, store: PersonaStore, chat: Chat, report: Report) -> None:
        self.store, self.chat, self._report = store, chat, report
        self._real = RealMessages(store.database)
        self._stage = Phrase("Comparing with {name}", name=store.name)
        self._only: Chunk | None = None

    def messages(self) -> Iterator[Message]:
        return (message for message in self.chat.sided() if not message.simulated)

    def entry(self, message: Message) -> Entry:
        return entries.incoming(message, self.source)

    def chunks(self, writing: int = 0) -> Iterator[Chunk]:
        """Reads each chunk as it is asked for. `writing` is the key of the import that stores them meanwhile."""
        if self._only:
            yield self._only
            return
        messages, matches = self.messages(), None
        ahead: list[Message] = []
        for span in self._spans:
            own = None
            if len(self._spans) > 1:
                ahead += islice(messages, span.count + _AHEAD - len(ahead))
                own, ahead = ahead[: span.count], ahead[span.count :]
            new = [*map(self.entry, own or messages)]
            bounds = self._real.around(span.earliest, span.latest, ZONE_SPAN, _MARGIN) if span.earliest else WHOLE
            old = self._stored(bounds, writing)
            matches = match(new, old, [*map(self.entry, ahead)], matches)
            chunk = Chunk(own, new, old, bounds, matches)
            self._only = None if own else chunk
            yield chunk

    def check(self) -> None:
        """Raises Damaged before anything is written: writing to a damaged file may spoil what is left of it."""
        if len(self._spans) == 1:
            next(self.chunks())
            return
        bounds = self._real.around(min(span.earliest for span in self._spans), self._latest(), ZONE_SPAN, _MARGIN)
        for _ in self._real.linked(bounds):
            self._report(self._stage, 0, 0)

    def widened(self, chunk: Chunk, writing: int) -> Chunk:
        """Returns the chunk compared with all the stored messages."""
        old = self._stored(WHOLE, writing)
        return replace(chunk, old=old, bounds=WHOLE, matches=match(chunk.new, old, earlier=chunk.matches))

    @cached_property
    def source(self) -> Source:
        return entries.source_of(self.chat, self._latest())

    def paired(self) -> int:
        return sum(len(chunk.matches.pairs) for chunk in self.chunks())

    def repeats(self) -> bool:
        """Tells whether both have the very same messages."""
        return 0 < sum(span.count for span in self._spans) == self._real.count() == self.paired()

    def shares(self, characters: int, of_theirs: int = 0) -> bool:
        """Tells whether both have so much of the conversation, and of the partner's words in it.

        The user may have sent the same words to many people. So those alone count only where the two chats do not
        go different ways, and `of_theirs` is waived only where this chat has nothing else.
        """
        shared, whole, parting = {True: 0, False: 0}, True, False
        for chunk in self.chunks():
            new, pairs = chunk.new, chunk.matches.pairs
            taken = set(pairs.values())
            whole = whole and len(pairs) == len(new)
            for i, j in pairs.items():
                if isinstance(side := new[i].side, bool) and new[i].words != entries.NOTICE:
                    shared[side] += min(30, len(new[i].words) + 20 * (new[i].time is not None and not side))
                if shared[False] >= max(characters, of_theirs):
                    return True
                unmatched = (step for step in (-1, 1) if i + step not in pairs and j + step not in taken)
                parting = parting or any(clashes(new, chunk.old, i, j, step) for step in unmatched)
        enough = whole or shared[False] >= max(of_theirs, parting)
        return enough and sum(shared.values()) >= characters

    def contradicts(self) -> bool:
        """Tells whether far more numbers are shared than messages, as two exports of one chat never do."""
        numbers = same = 0
        for chunk in self.chunks():
            numbers += len(self.store.messages.ids_among(entry.id for entry in chunk.new))
            same += sum(chunk.new[i].words == chunk.old[j].words for i, j in chunk.matches.pairs.items())
        return numbers > 2 * same

    def _latest(self) -> str:
        return max(span.latest for span in self._spans)

    def _stored(self, bounds: Bounds, writing: int) -> list[Entry]:
        old: list[Entry] = []
        total = self._real.count() if bounds == WHOLE else 0
        for page in entries.stored(self.store, self.chat, bounds, writing):
            old += page
            if not writing:  # the progress of saving is not broken into
                self._report(self._stage, len(old), total)
        return old

    @cached_property
    def _spans(self) -> list[_Span]:
        """Cuts the chat into chunks, or leaves it whole if a message has no sure date: its twin may be anywhere."""
        formats = [self.chat.format, *(past.format for past in self.store.imports.all())]
        by_dates = SCREENSHOT_RANK not in map(entries.rank, formats) and not self._real.has_undated()
        spans, last = [span := _Span()], ""
        final = len(self.chat.messages) - _CHUNK_SIZE // 2  # a few messages alone would be poor evidence
        for index, message in enumerate(self.messages()):
            if stamp := message.timestamp:
                # Like messages of one minute are told apart by counting them, so a minute is never split.
                if span.count >= _CHUNK_SIZE and stamp[:16] > last[:16] and index <= final:
                    spans.append(span := _Span())
                if stamp > span.latest:
                    span.latest = stamp
                if stamp < span.earliest or not span.earliest:
                    span.earliest = stamp
                last = stamp
            elif message.type != "service":
                by_dates = False
            span.count += 1
        return spans if by_dates else [_Span(sum(span.count for span in spans), "", max(span.latest for span in spans))]
