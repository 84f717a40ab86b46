"""The search box: messages that hold every word typed, or its start."""

from agent.memory.words import index_text, is_unspaced, stem, words
from agent.storage.keywords import searched_text
from agent.storage.messages import Stored
from agent.storage.outline import Outline
from agent.storage.store import PersonaStore

_PAGE = 200


def find(store: PersonaStore, query: str, limit: int = 100) -> list[Stored]:
    """Real and simulated messages, newest first. It needs no model and no vectors."""
    outline = Outline(store.database)
    pieces = [tokens for piece in query.split() if (tokens := words(piece))]
    if not pieces:  # ")))" and its like are not in the keyword index
        literal = query.strip().encode(errors="ignore").decode()
        return store.messages.by_keys(outline.containing(literal, limit))[::-1] if literal else []
    keys = outline.newest_first(list(set.intersection(*(_candidates(store, tokens) for tokens in pieces))))
    found: list[Stored] = []
    for start in range(0, len(keys), _PAGE):
        page = reversed(store.messages.by_keys(keys[start : start + _PAGE]))
        found += [message for message in page if _holds(searched_text(message), pieces)]
        if len(found) >= limit:
            break
    return found[:limit]


def _candidates(store: PersonaStore, tokens: list[str]) -> set[int]:
    if all(map(is_unspaced, tokens)):
        return set(store.keywords.holding([" ".join(tokens)]))
    # The index holds stems, and a half-typed word may be shorter or longer than its stem, or differ in its last letter.
    word = max(tokens, key=len)
    shorter = [word[:length] for length in range(2, len(word))]
    return set(store.keywords.holding(shorter, [stem(word), word[:-1] if len(word) > 3 else word]))


def _holds(text: str, pieces: list[list[str]]) -> bool:
    spelt, stems = " " + " ".join(words(text)), f" {index_text(text)} "
    return all(" " + " ".join(tokens) in spelt or f" {' '.join(map(stem, tokens))} " in stems for tokens in pieces)
