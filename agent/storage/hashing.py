"""Makes the hashes that stand in for deleted words, where the app must still recognise them."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2s


def hashed(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(_hash, words))


def redact_topic(topic: str) -> str:
    """Returns a fact's topic with a hash for the words after its colon. Doing it twice changes nothing."""
    kind, _, about = topic.partition(":")
    return f"{kind}:#{_hash(about)}" if about and not about.startswith("#") else topic


@lru_cache(maxsize=1 << 14)
def _hash(word: str) -> str:
    return blake2s(word.encode(), digest_size=3).hexdigest()
