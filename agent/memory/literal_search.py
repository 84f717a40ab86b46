"""Serves the search box, which finds messages that hold every word typed, or its start."""

from collections.abc import Iterator
from itertools import islice

from agent.language.words import index_text, is_unspaced, stem, stop_words, words
from agent.memory.prefixes import Spellings, spellings_in
from agent.storage.keywords import Wanted, searched_text
from agent.storage.messages import Stored
from agent.storage.store import PersonaStore

_PAGE = 200
_SHORT = 2  # letters
_LONG_CHAT = 20_000  # messages
_MAX_TRIED = 1000  # messages that are read on a mere chance

Piece = tuple[str, ...]  # the tokens of what was typed between two spaces


def find(store: PersonaStore, query: str, limit: int = 100) -> list[Stored]:
    """Returns real and simulated messages, newest first, but none that is put away. It needs no model or vectors."""
    outline = store.outline
    pieces = list(dict.fromkeys(tuple(tokens) for piece in query.split() if (tokens := words(piece))))
    if not pieces:  # ")))" and its like are not in the keyword index
        literal = query.strip().encode(errors="ignore").decode()
        return store.visible.containing(literal, limit)[::-1] if literal else []
    spelt: dict[Piece, Spellings] = {(w,): each for w, each in spellings_in(query).items() if not _is_common((w,))}
    if all(map(_is_common, pieces)) and outline.version().key > _LONG_CHAT:
        found = list(islice(_holding(store, islice(outline.backwards(), _MAX_TRIED), pieces, spelt), limit))
        if len(found) == limit:
            return found
    return list(islice(_holding(store, outline.newest_first(_candidates(store, pieces, spelt)), pieces, spelt), limit))


def _is_common(tokens: Piece) -> bool:
    """Recognises words like "the" or "t", which fill half the index and stand on nearly any page of messages."""
    word = max(tokens, key=len)
    return not is_unspaced(word) and (word in stop_words() or (len(word) <= _SHORT and word.isalpha()))


def _candidates(store: PersonaStore, pieces: list[Piece], spelt: dict[Piece, Spellings]) -> set[int]:
    telling = [tokens for tokens in pieces if not _is_common(tokens)] or pieces
    common = (max(tokens, key=len) for tokens in pieces if tokens not in telling)
    starts = [start for word in common if word.startswith(start := stem(word))]
    keys = set(store.keywords.holding_each([_exact_query(tokens) for tokens in telling], starts))
    if not spelt.keys().isdisjoint(telling):
        prefixed = [
            _prefixed_query(tokens, spelt[tokens]) if tokens in spelt else _exact_query(tokens) for tokens in telling
        ]
        keys.update(store.keywords.holding_each(prefixed, limit=_MAX_TRIED))
    if half_typed := [_partial_query(tokens) for tokens in telling if not _is_common(tokens)]:
        keys.update(store.keywords.holding_each(half_typed, limit=_MAX_TRIED))
    return keys


def _exact_query(tokens: Piece) -> Wanted:
    if all(map(is_unspaced, tokens)):
        return Wanted([" ".join(tokens)], [])
    word = max(tokens, key=len)
    return Wanted([stem(word)], [word])


def _prefixed_query(tokens: Piece, spellings: Spellings) -> Wanted:
    return Wanted([stem(tokens[0]), *spellings.stems], [tokens[0], *spellings.words])


def _partial_query(tokens: Piece) -> Wanted:
    """Asks for a half-typed word, which may be longer than its indexed stem, or differ in its last letter."""
    if all(map(is_unspaced, tokens)):
        return _exact_query(tokens)
    word = max(tokens, key=len)
    shorter = [word[:length] for length in range(2, len(word))]
    # "bein" may become "being", but "theatr" is no form of "the".
    shorter = [start for start in shorter if start not in stop_words() or len(word) - len(start) <= 2]
    return Wanted(shorter, [stem(word), word[:-1] if len(word) > 3 else word])


def _holding(
    store: PersonaStore, keys: Iterator[int], pieces: list[Piece], spelt: dict[Piece, Spellings]
) -> Iterator[Stored]:
    forms = [(" " + " ".join(tokens), f" {' '.join(map(stem, tokens))} ", spelt.get(tokens)) for tokens in pieces]
    while page := list(islice(keys, _PAGE)):
        for message in reversed(store.visible.by_keys(page)):
            text = searched_text(message)
            stems = f" {index_text(text)} "
            starts = [(start, others) for start, whole, others in forms if whole not in stems]
            said = " " + " ".join(words(text)) if starts else ""
            if all(start in said or (others and others.are_in(text, or_start=True)) for start, others in starts):
                yield message
