"""Writes a chat into a persona's database: all of it into a new one, or what is missing into one that exists."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count, islice
from typing import TypeVar

from agent.importing.comparison import Chunk, Comparison
from agent.importing.entries import TELEGRAM_RANK, Entry, is_garbled
from agent.importing.media import MediaCopier
from agent.importing.ordering import FIRST, STEP, Placement, place
from agent.importing.time_matching import shift_between
from agent.storage.messages import Stored
from agent.storage.real_messages import WHOLE
from agent.storage.store import PersonaStore
from ingest.chat import DELETED, STAND_INS, Chat
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.message import FILE_KEYS, Message

BATCH = 400  # messages in one transaction
_FRESH_BATCH = 5000  # for a new persona, which nobody else waits for

_Item = TypeVar("_Item")


class ImportWriter:
    def __init__(self, store: PersonaStore, chat: Chat, import_key: int, report: Report) -> None:
        self._store, self._chat, self._key, self._report = store, chat, import_key, report
        self._stage = Phrase("Saving the chat with {name}", name=store.name)
        self._done = 0
        self.ids: dict[str, str] = {}  # where a message is stored under another id than the file's
        self.media = MediaCopier(chat.files, store.folder, self._report_progress)
        self.added = 0
        self.improved = 0

    def fill(self) -> None:
        """Writes the whole chat into a persona that nobody else can see yet."""
        self._store.keywords.expect_many()
        positions = count(FIRST, STEP)
        simulated = []
        for batch in batches(self._chat.sided(), _FRESH_BATCH):
            self._report_progress()
            real = []
            for message in batch:
                if not message.extra:
                    real.append(message)
                elif message.simulated:
                    simulated.append(message)
                else:
                    real.append(self._local_copy(message))
            self.added += len(self._store.messages.insert(real, [next(positions) for _ in real]))
            self._done += len(batch)
        # Once, since such a statement makes the keyword index write out what it has gathered.
        self._store.imports.link_new(self._key, range(1, self.added + 1))
        self._append_simulated(simulated)

    def merge(self, comparison: Comparison) -> None:
        for chunk in comparison.chunks(self._key):
            placement = place(chunk.new, chunk.old, chunk.matches)
            if not placement.lie_within(chunk.bounds) and chunk.bounds != WHOLE:
                chunk = comparison.widened(chunk, self._key)
                placement = place(chunk.new, chunk.old, chunk.matches)
            self._write(chunk, placement, chunk.messages or comparison.messages())
        if self._done < len(self._chat.messages):
            self._append_simulated([message for message in self._chat.sided() if message.simulated])

    def _write(self, chunk: Chunk, placement: Placement, messages: Iterable[Message]) -> None:
        new, old, pairs = chunk.new, chunk.old, chunk.matches.pairs
        self._choose_ids(new, old, pairs)
        for moves in batches(placement.moves):
            with short_write(self._store):
                self._store.messages.move(moves)
        seen: set[int] = set()
        for batch in batches(enumerate(messages)):
            self._report_progress()
            stored = {m.key: m for m in self._store.messages.by_keys(old[pairs[i]].key for i, _ in batch if i in pairs)}
            fresh = {placement.positions[i]: self._local_copy(message) for i, message in batch if i not in pairs}
            changes = []
            for i, message in batch:
                known = old[pairs[i]] if i in pairs else None
                if known and known.key in stored and known.key not in seen:
                    seen.add(known.key)
                    before = stored[known.key]
                    after = self._improved(before, message, new[i], known)
                    if i in placement.positions:
                        after = replace(after, position=placement.positions[i])
                    changes.append((before, after))
            with short_write(self._store):
                self._store.imports.link_new(self._key, self._store.messages.insert(list(fresh.values()), fresh))
                self._update(changes)
            self.added += len(fresh)
            self._done += len(batch)

    def _choose_ids(self, new: list[Entry], old: list[Entry], pairs: dict[int, int]) -> None:
        """Gives a suffix to a new message whose id is taken, since stored ids never change."""
        in_use = self._store.messages.ids_among
        clashes = in_use(entry.id for i, entry in enumerate(new) if i not in pairs)
        coming = {entry.id for entry in new} if clashes else set()
        suffix = 2
        while clashes:
            wanted = {f"{clash}_{suffix}": clash for clash in clashes}
            free = {wanted[each]: each for each in wanted.keys() - coming - in_use(wanted)}
            self.ids |= free
            clashes, suffix = clashes - free.keys(), suffix + 1
        self.ids |= {new[i].id: old[j].id for i, j in pairs.items() if new[i].id != old[j].id}

    def _local_copy(self, message: Message) -> Message:
        """Returns a copy with the persona's ids and media. The chat's own stays as it is, for the next persona."""
        m, ids = message, self.ids
        copy = Message(ids.get(m.id, m.id), m.sender, m.mine, m.text, m.timestamp, m.type, dict(m.extra), m.sender_key)
        for key in ("reply_to", "quote"):
            if copy.extra.get(key) in ids:
                copy.extra[key] = ids[copy.extra[key]]
        self.media.copy_for(copy)
        return copy

    def _improved(self, known: Stored, message: Message, ours: Entry, theirs: Entry) -> Stored:
        """Returns the stored message with what this source adds, and its corrections if it is the better source."""
        better = ours.rank > theirs.rank
        if message.mine and known.mine is None:  # a group's earlier import was not told who the user is
            known = replace(known, mine=True)
        if known.sender == DELETED and message.sender not in STAND_INS:
            known = replace(known, sender=message.sender)
        if not better and not message.extra and (known.text, known.timestamp) == (message.text, message.timestamp):
            return known
        both = (key for key in FILE_KEYS if key in known.extra and key in message.extra)
        held = [key for key in both if self.media.has_good_copy(known.extra[key], message.extra[key])]
        message = self._local_copy(replace(message, extra={k: v for k, v in message.extra.items() if k not in held}))
        result = replace(known, timestamp=known.timestamp or message.timestamp, extra=dict(known.extra))
        if _corrects(message, known, ours, theirs):
            if message.text != known.text:
                result.extra.pop("entities", None)
            result.text, result.type = message.text, message.type
            result.extra |= message.extra
        elif known.type != "text":
            result.extra |= {key: message.extra[key] for key in FILE_KEYS if key in message.extra}
            if "file" in message.extra and "path" in message.extra:
                result.extra.setdefault("file", message.extra["file"])
        if result.text == known.text == message.text and _emoji_files(rich := max(message, known, key=_emoji_files)):
            result.extra["entities"] = rich.extra["entities"]
        if better:
            result.timestamp = message.timestamp or known.timestamp
            result.sender_key = message.sender_key
            result.mine = known.mine if known.mine is not None and known.type != "service" else message.mine
            result.sender = known.sender if message.sender in STAND_INS and known.sender else message.sender
        return result

    def _update(self, changes: list[tuple[Stored, Stored]]) -> None:
        replaced = {before.key: before for before, after in changes if after is not before and after != before}
        self.improved += len(replaced)
        for _, after in changes:
            if after.key in replaced:
                self._store.messages.update(after)
        self._store.messages.move(
            (after.position, after.key) for before, after in changes if after.position != before.position
        )
        self._store.imports.link(self._key, ((after.key, replaced.get(after.key)) for _, after in changes))

    def _append_simulated(self, messages: list[Message]) -> None:
        """Adds those from the app's own files. Any that the persona has stay as they are, however they were edited."""
        have = self._store.messages.simulated(-1) if messages else []
        moments = {(m.id.split("~")[0], m.timestamp) for m in have}  # not the side, which may have been swapped since
        # Text and Telegram's JSON keep no ids.
        words = {(m.timestamp, m.mine, *m.text.split()) for m in have}
        messages = [m for m in messages if (m.timestamp, m.mine, *m.text.split()) not in words]
        for batch in batches(m for m in messages if (m.id.split("~")[0], m.timestamp) not in moments):
            self._report_progress()
            for message in batch:
                if self._store.messages.by_id(message.id):
                    self.ids[message.id] = f"{message.id}~{self._key}"
            copies = [self._local_copy(message) for message in batch]
            with short_write(self._store):
                self._store.imports.link(
                    self._key, ((m.key, None) for m in self._store.messages.append_simulated(copies))
                )
            self.added += len(batch)

    def _report_progress(self) -> None:
        self._report(self._stage, self._done, len(self._chat.messages))


def _emoji_files(message: Message) -> int:
    return sum("path" in entity for entity in message.extra.get("entities", ()))


def _corrects(message: Message, known: Stored, ours: Entry, theirs: Entry) -> bool:
    """Tells whether the incoming words and kind replace the stored ones. Whole words never give way to damaged ones."""
    blank = message.type == "file" and not message.text and not message.extra  # all that is left of an unknown kind
    if is_garbled(message.text, known.text) and (known.type in ("text", "poll") or theirs.rank >= TELEGRAM_RANK):
        return False
    if blank and known.type != "file":
        return False
    if is_garbled(known.text, message.text) and ours.rank >= min(theirs.rank, TELEGRAM_RANK):
        return True
    ahead = ours.source.reach + (shift_between(ours, theirs) or 0) - theirs.source.reach
    exported = min(ours.rank, theirs.rank) >= TELEGRAM_RANK
    if ours.rank != theirs.rank:
        edited = exported and ours.words != theirs.words and message.type == known.type == "text"
        return ahead > 0 if edited and ahead else ours.rank > theirs.rank
    marked, was_marked = ours.time in ours.source.edited, theirs.time in theirs.source.edited
    if marked != was_marked:
        return marked
    return ahead >= 0 and (exported or marked or message.id == known.id)


@contextmanager
def short_write(store: PersonaStore) -> Iterator[None]:
    """Runs a transaction and then rests: SQLite keeps no queue, so a waiting Send gets in only while it is free."""
    with store.database.transaction():
        started = time.monotonic()
        yield
    time.sleep(min(0.05, (time.monotonic() - started) / 2))


def batches(items: Iterable[_Item], size: int = BATCH) -> Iterator[list[_Item]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch
