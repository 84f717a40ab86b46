"""Sets a chat beside a persona's messages, a stretch at a time, so that the work follows the chat's size alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from agent.importing import entries
from agent.importing.clocks import ZONE_SPAN, clashes
from agent.importing.entries import PICTURED, Entry, Source
from agent.importing.matching import Matches, match
from agent.storage.imports import ImportTable
from agent.storage.real_part import WHOLE, Bounds, RealPart
from agent.storage.store import PersonaStore
from ingest.chat import Chat
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.message import Message

_STRETCH = 25_000  # incoming messages
_AHEAD = 500  # further ones that help to tell the time zone, where the two chats only begin to overlap
_MARGIN = 2000  # stored messages on either side of its dates, among which a text must be rare to tell the time zone


@dataclass
class Stretch:
    messages: list[Message] | None  # None where it is the whole chat, which may not fit in memory
    new: list[Entry]
    old: list[Entry]  # the stored messages within `bounds`
    bounds: Bounds
    matches: Matches


@dataclass
class _Cut:
    count: int = 0
    earliest: str = ""  # empty where its twins may be anywhere
    latest: str = ""


class Comparison:
    """`chat` has its sides put right, if they were a guess."""

    def __init__(self, store: PersonaStore, chat: Chat, report: Report) -> None:
        self.store, self.chat, self._report = store, chat, report
        self._part = RealPart(store.database)
        self._stage = Phrase("Comparing with {name}", name=store.name)
        self._only: Stretch | None = None

    def messages(self) -> Iterator[Message]:
        return (message for message in self.chat.sided() if not message.simulated)

    def stretches(self, writing: int = 0) -> Iterator[Stretch]:
        """Each is read when it is asked for. `writing` is the key of the import that stores them meanwhile."""
        if self._only:
            yield self._only
            return
        source, messages, matches = self.source, self.messages(), None
        ahead: list[Message] = []
        for cut in self._cuts:
            own = None
            if len(self._cuts) > 1:
                ahead += islice(messages, cut.count + _AHEAD - len(ahead))
                own, ahead = ahead[: cut.count], ahead[cut.count :]
            new = [entries.incoming(message, source) for message in own or messages]
            bounds = self._part.around(cut.earliest, cut.latest, ZONE_SPAN, _MARGIN) if cut.earliest else WHOLE
            old = self._stored(bounds, writing)
            matches = match(new, old, [entries.incoming(message, source) for message in ahead], matches)
            stretch = Stretch(own, new, old, bounds, matches)
            self._only = None if own else stretch
            yield stretch

    def check(self) -> None:
        """Raises Damaged before anything is written: writing to a damaged file may spoil what is left of it."""
        if len(self._cuts) == 1:
            next(self.stretches())
            return
        bounds = self._part.around(min(cut.earliest for cut in self._cuts), self._latest(), ZONE_SPAN, _MARGIN)
        for _ in self._part.linked(bounds):
            self._report(self._stage, 0, 0)

    def widened(self, stretch: Stretch, writing: int) -> Stretch:
        """Beside all the stored messages."""
        old = self._stored(WHOLE, writing)
        return replace(stretch, old=old, bounds=WHOLE, matches=match(stretch.new, old, earlier=stretch.matches))

    @cached_property
    def source(self) -> Source:
        return entries.source_of(self.chat, self._latest())

    def paired(self) -> int:
        return sum(len(stretch.matches.pairs) for stretch in self.stretches())

    def repeats(self) -> bool:
        """Both have the very same messages."""
        return 0 < sum(cut.count for cut in self._cuts) == self._part.count() == self.paired()

    def shares(self, characters: int, of_theirs: int = 0) -> bool:
        """Whether both have so much of the conversation, and of the partner's words in it.

        The user may have sent the same words to many people. So those alone count only where the two chats do not
        go different ways, and `of_theirs` is waived only where this chat has nothing else.
        """
        shared, whole, parting = {True: 0, False: 0}, True, False
        for stretch in self.stretches():
            new, pairs = stretch.new, stretch.matches.pairs
            taken = set(pairs.values())
            whole = whole and len(pairs) == len(new)
            for i, j in pairs.items():
                if isinstance(side := new[i].side, bool) and new[i].words != entries.NOTICE:
                    shared[side] += min(30, len(new[i].words) + 20 * (new[i].time is not None and not side))
                if shared[False] >= max(characters, of_theirs):
                    return True
                unmatched = (step for step in (-1, 1) if i + step not in pairs and j + step not in taken)
                parting = parting or any(clashes(new, stretch.old, i, j, step) for step in unmatched)
        enough = whole or shared[False] >= max(of_theirs, parting)
        return enough and sum(shared.values()) >= characters

    def contradicts(self) -> bool:
        """Many more message numbers are shared than messages: two exports of one chat can't be like that."""
        numbers = same = 0
        for stretch in self.stretches():
            numbers += len(self.store.messages.ids_among(entry.id for entry in stretch.new))
            same += sum(stretch.new[i].words == stretch.old[j].words for i, j in stretch.matches.pairs.items())
        return numbers > 2 * same

    def _latest(self) -> str:
        return max(cut.latest for cut in self._cuts)

    def _stored(self, bounds: Bounds, writing: int) -> list[Entry]:
        old: list[Entry] = []
        total = self._part.count() if bounds == WHOLE else 0
        for page in entries.stored(self.store, self.chat, bounds, writing):
            old += page
            if not writing:  # the progress of saving is not broken into
                self._report(self._stage, len(old), total)
        return old

    @cached_property
    def _cuts(self) -> list[_Cut]:
        """A message without a sure date may have its twin anywhere, so then everything is compared at once."""
        formats = [self.chat.format, *(past.format for past in ImportTable(self.store).all())]
        by_dates = PICTURED not in map(entries.rank, formats) and not self._part.has_undated()
        cuts, last = [cut := _Cut()], ""
        final = len(self.chat.messages) - _STRETCH // 2  # a few messages alone would be poor evidence
        for index, message in enumerate(self.messages()):
            if stamp := message.timestamp:
                # Like messages of one minute are told apart by counting them, so a minute is never split.
                if cut.count >= _STRETCH and stamp[:16] > last[:16] and index <= final:
                    cuts.append(cut := _Cut())
                if stamp > cut.latest:
                    cut.latest = stamp
                if stamp < cut.earliest or not cut.earliest:
                    cut.earliest = stamp
                last = stamp
            elif message.type != "service":
                by_dates = False
            cut.count += 1
        return cuts if by_dates else [_Cut(sum(cut.count for cut in cuts), "", max(cut.latest for cut in cuts))]
