"""Lists, searches and edits the facts about both people, quickly enough for the window's thread."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import islice

from agent.chat.live_chat import timestamp, validate_text
from agent.language.prompt_dates import long_date
from agent.language.quoting import one_line
from agent.language.topics import touches
from agent.language.words import content_words, normalise
from agent.persona.persona import Persona
from agent.profile.facts.deletion_markers import deleted_facts, hashed_topic, marker
from agent.profile.facts.patterns import sign
from agent.profile.facts.statements import sentences, topics_raised, typed_topic, word_set
from agent.profile.facts.superseding import HeldFact, held_facts
from agent.storage.facts import FactRow
from agent.storage.keywords import searched_text
from agent.storage.messages import Stored
from agent.storage.purging import note_deletion
from agent.storage.put_away import PutAway
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError
from ingest.message import Message

PATTERN, MODEL, USER = "pattern", "model", "user"
LONGEST = 300  # characters


@dataclass(frozen=True)
class Fact:
    key: int
    mine: bool  # about the user
    topic: str
    text: str  # a quotation if a pattern found it
    timestamp: str | None
    sources: tuple[str, ...]  # message ids; none if the user wrote it
    origin: str  # PATTERN, MODEL or USER

    def sentence(self, name: str, user_name: str) -> str:
        """Returns the fact with its date, for a prompt."""
        who = user_name if self.mine else name
        day = long_date(datetime.fromisoformat(self.timestamp)) if self.timestamp else ""
        if self.origin == PATTERN:
            return f'{who} wrote {f"on {day}" if day else "long ago"}: "{self.text}"'
        return f"About {who}, as of {day or 'long ago'}: {self.text}"

    def to_json(self) -> dict[str, object]:
        shown = {"id": self.key, "mine": self.mine, "text": self.text, "timestamp": self.timestamp}
        return shown | {"sources": list(self.sources), "origin": self.origin}


def facts_of(persona: Persona) -> list[Fact]:
    """Returns the facts that hold at `persona.until`, newest first, leaving out the times that are put away."""
    return _with_sources(persona, _facts(persona).current)


def relevant_facts(persona: Persona, text: str, limit: int) -> list[Fact]:
    """Returns the facts that bear on the user's `text`, best first. None touches a topic to leave alone."""
    wanted, raised = set(content_words(text)), topics_raised(text)
    plain = normalise(text)
    me, you = bool(sign("about_me").search(plain)), bool(sign("about_you").search(plain))
    facts, scored = _facts(persona), []
    for place in sorted({place for word in wanted | raised for place in facts.places.get(word, ())}):
        row = facts.current[place]
        own = word_set(row.text)
        shared = len(wanted & own)
        kind, _, about = row.topic.partition(":")
        on_topic = kind in raised or not wanted.isdisjoint(about.split())
        if on_topic or shared >= 2 or (shared and (row.origin == USER or len(own) <= 3)):
            side = me if row.mine else you
            scored.append((shared + on_topic + 1.5 * side + 0.5 * (row.origin == USER), row))
    scored.sort(key=lambda pair: -pair[0])
    avoid = persona.care.avoid
    return _with_sources(persona, islice((row for _, row in scored if not touches(row.text, avoid)), limit))


def add_fact(persona: Persona, text: str, mine: bool) -> int:
    """Returns the new fact's key."""
    text = _checked(text)
    store = persona.store
    topic = typed_topic(text, store.user_name if mine else store.name) or f"note:{secrets.token_hex(4)}"
    return store.facts.add(FactRow(mine, topic, text, timestamp(), (), USER))


def correct_fact(persona: Persona, key: int, text: str) -> int:
    """Puts the user's wording in its place, and returns the new key."""
    text = _checked(text)
    with persona.store.database.transaction():
        old = _forget(persona, key)
        # A topic holds words of its fact, which may be the ones that were just taken back.
        same = typed_topic(text, persona.store.user_name if old.mine else persona.store.name) == old.topic
        topic = old.topic if same else hashed_topic(old.topic)
        return persona.store.facts.add(FactRow(old.mine, topic, text, timestamp(), (), USER))


def delete_fact(persona: Persona, key: int) -> None:
    """Deletes the fact so that it is not learned again, and what it had superseded does not come back."""
    with persona.store.database.transaction():
        _forget(persona, key)


def withdrawn(persona: Persona) -> Callable[[Message], bool]:
    """Returns a test for the messages that stated or restate a fact that the user deleted or corrected."""
    gone = deleted_facts(persona.store)
    sources = _is_source(persona.store, {key for fact in gone for key in fact.row.sources})

    def tells(message: Message) -> bool:
        said = sentences(searched_text(message)) if gone else []
        # A model had the fact before it, so even its passing mention comes from there.
        if message.generated and any(fact.is_named_in(sentence) for fact in gone for sentence in said):
            return True
        return sources(message) or any(fact.is_restated_in(each, message.mine) for fact in gone for each in said)

    return tells


def outdated(persona: Persona) -> Callable[[Message], bool]:
    """Returns a test for the messages that stated a fact that a later one has superseded by `persona.until`."""
    return _facts(persona).is_outdated


def superseded(persona: Persona) -> list[FactRow]:
    """Returns the statements that no longer hold at `persona.until`."""
    return _facts(persona).superseded


class _Facts:
    """The facts that hold within a cut-off and the times that are put away, with what is derived from them."""

    def __init__(self, store: PersonaStore, until: str | None, put_away: PutAway) -> None:
        rows = [row for row in store.facts.all() if not row.deleted]
        if until or put_away:
            # What the user said in the simulation, or wrote down, is of today whatever the limits.
            beyond = (row for row in rows if (row.timestamp or "") > (until or "~") or put_away.around(row.timestamp))
            sources = store.messages.by_keys({key for row in beyond for key in row.sources})
            unknown = {message.key for message in sources if not message.simulated}
            rows = [row for row in rows if unknown.isdisjoint(row.sources)]
        self._store, self._held = store, held_facts(rows)

    @cached_property
    def current(self) -> list[FactRow]:
        """Returns the facts, newest first. One that was said again in the same words has those sources too."""
        current = []
        for held in reversed(self._held):
            row, sources = held.row, held.row.sources
            for old in reversed(held.earlier[-4:]) if row.origin != USER and not held.is_ending else ():
                if word_set(old.text) != word_set(row.text) or held.outdates(old):
                    break
                sources += old.sources
            current.append(row._replace(sources=sources))
        return current

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Returns the places in `current` by each word of a text or topic. A long chat has thousands of facts."""
        places = defaultdict(list)
        for place, row in enumerate(self.current):
            kind, _, about = row.topic.partition(":")
            for word in {kind, *about.split(), *word_set(row.text)}:
                places[word].append(place)
        return places

    @cached_property
    def superseded(self) -> list[FactRow]:
        return [old for held in self._held for old in held.earlier if held.outdates(old)]

    @cached_property
    def is_outdated(self) -> Callable[[Message], bool]:
        return _is_source(self._store, {key for row in self.superseded for key in row.sources})


def _facts(persona: Persona) -> _Facts:
    return _cached_facts(persona.store, persona.until, persona.put_away, persona.store.facts.version())


@lru_cache(maxsize=4)
def _cached_facts(store: PersonaStore, until: str | None, put_away: PutAway, version: object) -> _Facts:
    return _Facts(store, until, put_away)


def _is_source(store: PersonaStore, keys: set[int]) -> Callable[[Message], bool]:
    """Returns a test for these messages. One that has no key is known by its side and text."""
    texts = {(message.mine, message.text) for message in store.messages.by_keys(keys)} if keys else set()
    return lambda message: message.key in keys if isinstance(message, Stored) else (message.mine, message.text) in texts


def _forget(persona: Persona, key: int) -> FactRow:
    store = persona.store
    rows = [row for row in store.facts.all() if not row.deleted]
    place = next((place for place, row in enumerate(rows) if row.key == key), None)
    if place is None:
        raise UserError("That fact is no longer there; pick another from the list.")
    # An ending stands only while what it ended is there.
    held = next((each for each in held_facts(rows[: place + 1]) if each.row.key == key), HeldFact(rows[place], []))
    gone = [*held.earlier, held.row]
    store.facts.remove(row.key for row in gone)
    for row in gone:
        store.facts.add(marker(row, f"{store.name} {store.user_name}"))
    note_deletion(store.database)
    return held.row


def _with_sources(persona: Persona, rows: Iterable[FactRow]) -> list[Fact]:
    rows = list(rows)
    ids = {m.key: m.id for m in persona.store.messages.by_keys({key for row in rows for key in row.sources})}
    return [
        Fact(r.key, r.mine, r.topic, r.text, r.timestamp, tuple(ids[key] for key in r.sources if key in ids), r.origin)
        for r in rows
    ]


def _checked(text: str) -> str:
    text = one_line(validate_text(text)) if text.strip() else ""
    if not 0 < len(text) <= LONGEST:
        raise UserError("A fact needs between 1 and {limit} characters; write one short sentence.", limit=LONGEST)
    return text
