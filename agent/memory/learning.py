"""Learns facts from real own words and from what the user says in the simulation, never from generated text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from threading import Event
from typing import Any

from agent.llm.asking import ask, fitting, json_objects, room_for
from agent.llm.provider import Provider
from agent.memory.facts import LONGEST, MODEL, PATTERN, fingerprint
from agent.memory.statements import cues, statements
from agent.memory.words import content_words, words
from agent.persona.persona import Persona
from agent.replies.brief import one_line
from agent.storage.facts import FactRow
from agent.storage.messages import Stored
from agent.storage.outline import Outline
from agent.talk.topics import touches
from ingest.message import Message
from ingest.phrase import Phrase
from ingest.progress import Report, silent

_BATCH = 1000  # messages
_MOST = 8  # facts from one question to the model
_NEGATION = re.compile(r"\b(?:not|no|never|dont|doesnt|cant|isnt|не|нет|никогда|نه|نمی\w+|نیست\w*|ندار\w+)\b|[不没]")


def testifies(message: Message) -> bool:
    """A person wrote these words themselves."""
    if message.simulated:
        return bool(message.mine and message.text) and not message.generated
    return message.own_words and message.mine is not None


def learn_facts(persona: Persona, report: Report = silent) -> None:
    """By patterns, from the messages that were added or edited since the last call."""
    store = persona.store
    outline = Outline(store.database)
    version = outline.version()
    read = store.state.get("facts_read", {})
    anchor = next(iter(store.messages.by_keys([read.get("anchor", 0)])), None)
    if anchor and anchor.mine != read["mine"]:  # the sides were swapped
        read = {}
    if read.get("version") == list(version):
        return
    last_key, revision = read.get("version", (0, version.revision))
    revised = {key for _, key in outline.revised(revision)}
    if version.key - last_key + len(revised) > _BATCH:
        keys = [key for key in store.keywords.holding(cues()) if key > last_key or key in revised]
    else:
        keys = sorted({*range(last_key + 1, version.key + 1), *revised})
    for start in range(0, len(keys), _BATCH):
        report(Phrase("Reading what you told each other"), start, len(keys))
        messages = list(filter(testifies, store.messages.by_keys(keys[start : start + _BATCH])))
        _keep(persona, [(m, _row(m, s.topic, s.text, PATTERN)) for m in messages for s in statements(m.text)])
    anchor = next((message for message in store.messages.real(20) if message.mine is not None), None)
    sides = {"anchor": anchor.key, "mine": anchor.mine} if anchor else {}
    store.state.set("facts_read", {"version": list(version), **sides})


def ask_for_facts(persona: Persona, messages: Sequence[Stored], provider: Provider, stop: Event) -> None:
    """One question to a capable model, about the most telling of `messages`. What it can't back up is dropped."""
    store, avoid = persona.store, persona.care.avoid
    names = {False: one_line(store.name, 60), True: one_line(store.user_name, 60)}
    telling = [m for m in messages if testifies(m) and len(content_words(m.text)) > 1 and not touches(m.text, avoid)]
    telling.sort(key=lambda message: -min(len(message.text), 200))
    lines = (f"{n}. {names[bool(m.mine)]}: {one_line(m.text, 300)}" for n, m in enumerate(telling, 1))
    if not (shown := fitting(lines, room_for(provider))):
        return
    answer = ask(provider, "facts", "\n".join(shown), stop, 500, name=names[False], other=names[True], most=_MOST)
    numbered = {str(number): message for number, message in enumerate(telling[: len(shown)], 1)}
    claims = [claim for found in json_objects(answer) for claim in _claims(found)]
    _keep(persona, list(_backed(claims[:_MOST], numbered, names)))


def _claims(found: dict[str, Any]) -> list[dict[str, Any]]:
    inner = found.get("facts")
    return [claim for claim in inner if isinstance(claim, dict)] if isinstance(inner, list) else [found]


def _backed(
    claims: Iterable[dict[str, Any]], numbered: dict[str, Stored], names: dict[bool, str]
) -> Iterator[tuple[Stored, FactRow]]:
    for claim in claims:
        source = numbered.get(str(claim.get("message")))
        quote, text, topic = (one_line(str(claim.get(name) or "")) for name in ("quote", "fact", "topic"))
        if source is None or not topic or len(text) > LONGEST:
            continue
        quoted, claimed = " ".join(words(quote)), " ".join(words(text))
        if not quoted or quoted not in " ".join(words(source.text)):
            continue
        stated = set(content_words(text)) - set(content_words(" ".join(names.values())))
        # A verb may change with the person, but a name or a number may not appear from nowhere.
        new = stated - set(content_words(source.text))
        exact = set(content_words(" ".join(word for word in text.split()[1:] if not word.islower() and word.isascii())))
        exact |= set(content_words(" ".join(word for word in text.split()[1:] if word.istitle())))
        supported = stated and 3 * len(new) <= len(stated) and not new & exact
        if supported and bool(_NEGATION.search(quoted)) == bool(_NEGATION.search(claimed)):
            yield source, _row(source, topic.lower()[:40], text, MODEL)


def _row(source: Stored, topic: str, text: str, origin: str) -> FactRow:
    return FactRow(bool(source.mine), topic, text, source.timestamp, (source.key,), origin)


def _keep(persona: Persona, found: Sequence[tuple[Stored, FactRow]]) -> None:
    if not found:
        return
    store = persona.store
    with store.database.transaction():
        rows = store.facts.bearing_on(source.key for source, _ in found)
        stated = {(row.sources, row.topic) for row in rows}
        used = {row.sources for row in rows}
        refused = {(row.mine, row.text) for row in rows if row.deleted}
        # The user may have edited or deleted a message while it was being read.
        now = {m.key: replace(m, extra={}) for m in store.messages.by_keys(source.key for source, _ in found)}
        for source, row in found:
            known = row.sources in used if row.origin == MODEL else (row.sources, row.topic) in stated
            unchanged = now.get(source.key) == replace(source, extra={})
            if unchanged and not known and (row.mine, fingerprint(row.text)) not in refused:
                store.facts.add(row)
                stated.add((row.sources, row.topic))
