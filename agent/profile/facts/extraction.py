"""Learns facts from real own words and from what the user says in the simulation, never from generated text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from threading import Event
from typing import TypedDict

from agent.language.excerpts import excerpt
from agent.language.quoting import one_line
from agent.language.topics import touches
from agent.language.words import content_words, words
from agent.llm.auxiliary_prompts import ask, fitting, json_objects, room_for
from agent.llm.provider import Provider
from agent.persona.persona import Persona
from agent.persona.risk import is_marked
from agent.profile.facts.claims import NEAR, is_disowned, takes_back, unquoted
from agent.profile.facts.deletion_markers import deleted_facts
from agent.profile.facts.known import LONGEST, MODEL, PATTERN
from agent.profile.facts.patterns import fact_words
from agent.profile.facts.statements import cues, is_ending, statements_and_endings, typed_topic
from agent.profile.facts.verification import is_backed
from agent.storage.facts import FactRow
from agent.storage.messages import Stored
from agent.storage.state import Key
from agent.storage.store import PersonaStore
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.message import Message

_BATCH = 1000  # messages
_TOKENS_A_FACT = 70
_MOST = 8  # facts from one question to the model


class _Progress(TypedDict, total=False):
    rules: int
    version: tuple[int, ...]  # of the chat, when it was last read
    anchor: int  # a message's key and its side then, which show a later swap of the sides
    mine: bool


FACTS_READ = Key[_Progress]("facts_read", {})


def _rules() -> int:
    """Returns a number that changes with any language's patterns, so that the chat is read again."""
    return sum(language.version for language in fact_words().values())


def _is_first_hand(message: Message) -> bool:
    """Tells whether a person wrote these words themselves."""
    if message.simulated:
        return bool(message.mine and message.text) and not message.generated and not is_marked(message)
    return message.own_words and message.mine is not None


def learn_facts(persona: Persona, report: Report = silent) -> None:
    """Finds facts by patterns in the messages that were added or edited since the last call."""
    store = persona.store
    if store.state[FACTS_READ].get("rules") != _rules():
        _check_stored(store)
    outline = store.outline
    version = outline.version()
    read = store.state[FACTS_READ]
    anchor = next(iter(store.messages.by_keys([read.get("anchor", 0)])), None)
    if anchor and anchor.mine != read.get("mine"):  # the sides were swapped
        read = {}
    if read.get("version") == version:
        return
    last_key, revision = read.get("version", (0, version.revision))
    revised = {key for _, key in outline.revised(revision)}
    # The message that was edited or deleted may have taken back a neighbour.
    revised = {near for key in revised for near in range(key - NEAR, key + NEAR + 1)}
    if version.key - last_key + len(revised) > _BATCH:
        keys = [key for key in store.keywords.holding(cues()) if key > last_key or key in revised]
        _drop_disowned(store, range(last_key - NEAR, last_key + 1))
    else:
        keys = sorted({*range(last_key + 1, version.key + 1), *revised})
    for start in range(0, len(keys), _BATCH):
        report(Phrase("Reading what you told each other"), start, len(keys))
        messages = list(filter(_is_first_hand, store.messages.by_keys(keys[start : start + _BATCH])))
        _keep(store, [found for message in messages for found in _stated(store, message)])
        # A first reading has seen each message's next one already.
        retractions = [message for message in messages if last_key and takes_back(message.text, at_once=True)]
        _drop_disowned(store, {near.key for m in retractions for near in store.messages.before(m.position, NEAR)})
    anchor = next((message for message in store.messages.real(20) if message.mine is not None), None)
    sides = _Progress(anchor=anchor.key, mine=bool(anchor.mine)) if anchor else _Progress()
    store.state[FACTS_READ] = _Progress(rules=_rules(), version=tuple(version)) | sides


def ask_for_facts(persona: Persona, messages: Sequence[Stored], provider: Provider, stop: Event) -> None:
    """Asks a capable model once about the most telling of `messages`. What it can't back up is dropped."""
    store, avoid = persona.store, persona.care.avoid
    names = {False: one_line(store.name, 60), True: one_line(store.user_name, 60)}
    telling = [
        m for m in messages if _is_first_hand(m) and len(content_words(m.text)) > 1 and not touches(m.text, avoid)
    ]
    telling.sort(key=lambda message: -min(len(message.text), 200))
    lines = (f"{n}. {names[bool(m.mine)]}: {one_line(m.text, 300)}" for n, m in enumerate(telling, 1))
    if not (shown := fitting(lines, room_for(provider))):
        return
    most = min(_MOST, len(shown) // 3 + 1)  # asked for more, a model makes facts of small talk
    tokens = _TOKENS_A_FACT * most
    answer = ask(provider, "facts", "\n".join(shown), stop, tokens, name=names[False], other=names[True], most=most)
    numbered = {str(number): message for number, message in enumerate(telling[: len(shown)], 1)}
    claims = [claim for found in json_objects(answer) for claim in _claims(found)]
    _keep(store, list(_backed(store, claims[:_MOST], numbered)))


def _claims(found: Mapping[str, object]) -> list[Mapping[str, object]]:
    inner = found.get("facts")
    return [claim for claim in inner if isinstance(claim, dict)] if isinstance(inner, list) else [found]


def _backed(
    store: PersonaStore, claims: Iterable[Mapping[str, object]], numbered: dict[str, Stored]
) -> Iterator[tuple[Stored, FactRow]]:
    for claim in claims:
        source = numbered.get(str(claim.get("message")))
        quote, text, topic = (one_line(str(claim.get(name) or "")) for name in ("quote", "fact", "topic"))
        if source is None or not topic or len(text) > LONGEST:
            continue
        quoted = " ".join(words(quote))
        if quoted and quoted in " ".join(words(source.text)) and _says(store, source, text):
            yield source, _row(source, _topic(store, bool(source.mine), text, topic.lower()[:40]), text, MODEL)


def _says(store: PersonaStore, source: Stored, fact: str) -> bool:
    writer, other = (store.user_name, store.name) if source.mine else (store.name, store.user_name)
    return is_backed(fact, unquoted(source), writer, other) and not _disowned(store, source)


def _topic(store: PersonaStore, mine: bool, text: str, given: str) -> str:
    """Returns the patterns' topic where they know the fact, so that it supersedes theirs and they it."""
    topic = typed_topic(text, store.user_name if mine else store.name)
    return topic if topic and not is_ending(topic) else given


def _stated(store: PersonaStore, message: Stored) -> list[tuple[Stored, FactRow]]:
    found = statements_and_endings(unquoted(excerpt(message)))
    if not found or _disowned(store, message):
        return []
    return [(message, _row(message, each.topic, each.text, PATTERN)) for each in found]


def _disowned(store: PersonaStore, message: Stored) -> bool:
    table = store.messages
    return is_disowned(message, table.before(message.position, NEAR), table.after(message.position, NEAR))


def _drop_disowned(store: PersonaStore, keys: Iterable[int]) -> None:
    rows = store.facts.from_messages(keys)
    gone = {m.key for m in store.messages.by_keys({key for row in rows for key in row.sources}) if _disowned(store, m)}
    if gone:
        store.facts.remove(row.key for row in rows if not row.deleted and not gone.isdisjoint(row.sources))


def _check_stored(store: PersonaStore) -> None:
    """Checks the stored facts against today's rules. Those that stay keep their keys, which programs may know."""
    with store.database.transaction():
        for row in store.facts.all():
            topic = row.topic if row.deleted else _topic_today(store, row)
            if not topic:
                store.facts.remove([row.key])
            elif topic != row.topic:
                store.facts.move(row.key, topic)
        store.state[FACTS_READ] = _Progress(rules=_rules())


def _topic_today(store: PersonaStore, row: FactRow) -> str:
    """Returns the fact's topic by today's rules, or "" if its source does not state it."""
    sources = store.messages.by_keys(row.sources)
    if row.origin == PATTERN:
        return next((new.topic for each in sources for _, new in _stated(store, each) if new.text == row.text), "")
    if not all(_says(store, source, row.text) for source in sources):
        return ""
    # A name may now keep one son apart from another. Nothing else moves, lest it supersede what the user typed.
    topic = _topic(store, row.mine, row.text, row.topic)
    return topic if topic.startswith(f"{row.topic} ") else row.topic


def _row(source: Stored, topic: str, text: str, origin: str) -> FactRow:
    return FactRow(bool(source.mine), topic, text, source.timestamp, (source.key,), origin)


def _keep(store: PersonaStore, found: Sequence[tuple[Stored, FactRow]]) -> None:
    if not found:
        return
    with store.database.transaction():
        rows = store.facts.from_messages(source.key for source, _ in found)
        stated = {(row.sources, row.topic) for row in rows}
        used = {row.sources for row in rows if not is_ending(row.topic)}
        gone = deleted_facts(store)
        # The user may have edited or deleted a message while it was being read.
        now = {m.key: replace(m, extra={}) for m in store.messages.by_keys(source.key for source, _ in found)}
        for source, row in found:
            known = row.sources in used if row.origin == MODEL else (row.sources, row.topic) in stated
            unchanged = now.get(source.key) == replace(source, extra={})
            if unchanged and not known and not any(fact.refuses(row) for fact in gone):
                store.facts.add(row)
                stated.add((row.sources, row.topic))
