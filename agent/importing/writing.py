"""Writes a chat into a persona's database: all of it into a new one, or what is missing into one that exists."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from agent.importing import entries
from agent.importing.comparing import Comparison, Stretch
from agent.importing.entries import Entry
from agent.importing.media import MediaCopier
from agent.importing.pacing import batches, short_write
from agent.importing.placing import FIRST, STEP, Places, place
from agent.storage.imports import ImportTable
from agent.storage.messages import Stored
from agent.storage.real_part import WHOLE
from agent.storage.store import PersonaStore
from ingest.chat import Chat
from ingest.message import FILE_KEYS, Message
from ingest.phrase import Phrase
from ingest.progress import Report

_FRESH_BATCH = 5000


class Writer:
    def __init__(self, store: PersonaStore, chat: Chat, import_key: int, report: Report) -> None:
        self._store, self._chat, self._key, self._report = store, chat, import_key, report
        self._table = ImportTable(store)
        self._stage = Phrase("Saving the chat with {name}", name=store.name)
        self._done = 0
        self._ids: dict[str, str] = {}  # where a message is stored under another id than the file's
        self.media = MediaCopier(chat.files, store.folder, self._pulse)
        self.added = 0

    def fill(self) -> None:
        """For a persona that nobody else can see yet."""
        self._store.keywords.expect_many()
        positions = count(FIRST, STEP)
        simulated = []
        for batch in batches(self._chat.sided(), _FRESH_BATCH):
            self._pulse()
            real = []
            for message in batch:
                if not message.extra:
                    real.append(message)
                elif message.simulated:
                    simulated.append(message)
                else:
                    real.append(self._adopted(message))
            self.added += len(self._store.messages.insert(real, [next(positions) for _ in real]))
            self._done += len(batch)
        # Once, since such a statement makes the keyword index write out what it has gathered.
        self._table.link_new(self._key, range(1, self.added + 1))
        self._append_simulated(simulated)

    def merge(self, comparison: Comparison) -> None:
        # Of two exports that are equally good, the one that reaches further holds the later edits.
        ahead = (entries.seconds(comparison.latest()) or 0) - entries.reach(
            self._store, entries.rank(self._chat.format)
        )
        for stretch in comparison.stretches(self._key):
            places = place(stretch.new, stretch.old, stretch.matches)
            if not places.lie_within(stretch.bounds) and stretch.bounds != WHOLE:
                stretch = comparison.widened(stretch, self._key)
                places = place(stretch.new, stretch.old, stretch.matches)
            self._write(stretch, places, stretch.messages or comparison.messages(), ahead + stretch.matches.shift >= 0)
        if self._done < len(self._chat.messages):
            self._append_simulated([message for message in self._chat.sided() if message.simulated])

    def _write(self, stretch: Stretch, places: Places, messages: Iterable[Message], newer: bool) -> None:
        new, old, pairs = stretch.new, stretch.old, stretch.matches.pairs
        self._choose_ids(new, old, pairs)
        for moves in batches(places.room):
            with short_write(self._store):
                self._table.move(moves)
        seen: set[int] = set()
        for batch in batches(enumerate(messages)):
            self._pulse()
            stored = {m.key: m for m in self._store.messages.by_keys(old[pairs[i]].key for i, _ in batch if i in pairs)}
            fresh = {places.positions[i]: self._adopted(message) for i, message in batch if i not in pairs}
            changes = []
            for i, message in batch:
                known = old[pairs[i]] if i in pairs else None
                if known and known.key in stored and known.key not in seen:
                    seen.add(known.key)
                    before = stored[known.key]
                    after = self._improved(before, message, new[i].rank - known.rank, newer)
                    if i in places.positions:
                        after = replace(after, position=places.positions[i])
                    changes.append((before, after))
            with short_write(self._store):
                self._table.link_new(self._key, self._store.messages.insert(list(fresh.values()), fresh))
                self._update(changes)
            self.added += len(fresh)
            self._done += len(batch)

    def _choose_ids(self, new: list[Entry], old: list[Entry], pairs: dict[int, int]) -> None:
        """Stored ids never change; a new message whose id is taken gets a suffix."""
        in_use = self._store.messages.ids_among
        clashes = in_use(entry.id for i, entry in enumerate(new) if i not in pairs)
        coming = {entry.id for entry in new} if clashes else set()
        suffix = 2
        while clashes:
            wanted = {f"{clash}_{suffix}": clash for clash in clashes}
            free = {wanted[each]: each for each in wanted.keys() - coming - in_use(wanted)}
            self._ids |= free
            clashes, suffix = clashes - free.keys(), suffix + 1
        self._ids |= {new[i].id: old[j].id for i, j in pairs.items() if new[i].id != old[j].id}

    def _adopted(self, message: Message) -> Message:
        """A copy that has the persona's ids and media. The chat's own stays as it is, for the next persona."""
        m, ids = message, self._ids
        copy = Message(ids.get(m.id, m.id), m.sender, m.mine, m.text, m.timestamp, m.type, dict(m.extra), m.sender_key)
        for key in ("reply_to", "quote"):
            if copy.extra.get(key) in ids:
                copy.extra[key] = ids[copy.extra[key]]
        self.media.adopt(copy)
        return copy

    def _improved(self, known: Stored, message: Message, better_by: int, newer: bool) -> Stored:
        """The stored message with what this source adds, and with its corrections if it is the better source."""
        if better_by <= 0 and not message.extra and (known.text, known.timestamp) == (message.text, message.timestamp):
            return known
        both = (key for key in FILE_KEYS if key in known.extra and key in message.extra)
        held = [key for key in both if self.media.holds(known.extra[key], message.extra[key])]
        message = self._adopted(replace(message, extra={k: v for k, v in message.extra.items() if k not in held}))
        result = replace(known, timestamp=known.timestamp or message.timestamp, extra=dict(known.extra))
        if better_by > 0 or (better_by == 0 and newer and message.id == known.id):
            if message.text != known.text:
                result.extra.pop("entities", None)
            result.text, result.type = message.text, message.type
            result.extra |= message.extra
        elif known.type != "text":
            result.extra |= {key: message.extra[key] for key in FILE_KEYS if key in message.extra}
            if "file" in message.extra and "path" in message.extra:
                result.extra.setdefault("file", message.extra["file"])
        if better_by > 0:
            result.timestamp = message.timestamp or known.timestamp
            result.sender, result.sender_key, result.mine = message.sender, message.sender_key, message.mine
        return result

    def _update(self, changes: list[tuple[Stored, Stored]]) -> None:
        replaced = {before.key: before for before, after in changes if after is not before and after != before}
        for _, after in changes:
            if after.key in replaced:
                self._store.messages.update(after)
        self._table.move((after.position, after.key) for before, after in changes if after.position != before.position)
        self._table.link(self._key, ((after.key, replaced.get(after.key)) for _, after in changes))

    def _append_simulated(self, messages: list[Message]) -> None:
        """From the app's own files. Those that the persona has are left as they are, however they were edited."""
        have = self._store.messages.simulated(-1) if messages else []
        moments = {(m.id.split("~")[0], m.timestamp, m.mine) for m in have}
        # Text and Telegram's JSON keep no ids.
        words = {(m.timestamp, m.mine, *m.text.split()) for m in have}
        messages = [m for m in messages if (m.timestamp, m.mine, *m.text.split()) not in words]
        for batch in batches(m for m in messages if (m.id.split("~")[0], m.timestamp, m.mine) not in moments):
            self._pulse()
            for message in batch:
                if self._store.messages.by_id(message.id):
                    self._ids[message.id] = f"{message.id}~{self._key}"
            copies = [self._adopted(message) for message in batch]
            with short_write(self._store):
                self._table.link(self._key, ((m.key, None) for m in self._store.messages.append_simulated(copies)))
            self.added += len(batch)

    def _pulse(self) -> None:
        self._report(self._stage, self._done, len(self._chat.messages))
