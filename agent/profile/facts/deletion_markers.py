"""Makes the marker that a deleted fact leaves, and recognises the fact by it when it is said again."""

from collections.abc import Iterator
from hashlib import blake2s
from typing import NamedTuple

from agent.language.sentences import QUESTION_MARKS
from agent.language.words import stems_in
from agent.profile.facts.patterns import TOPICS, fillers, frame_words, plain, sign
from agent.profile.facts.statements import is_ending, key_words, sentences, topics_raised, word_set
from agent.storage.facts import FactRow
from agent.storage.hashing import hashed, redact_topic
from agent.storage.store import PersonaStore


def fingerprint(text: str) -> str:
    """Returns a hash that is the same for any sentence with the same content words."""
    return blake2s(" ".join(sorted(stems_in(text))).encode(), digest_size=8).hexdigest()


def marker(row: FactRow, names: str) -> FactRow:
    """Replaces the row's text with its fingerprint, the hashes of its key words, and those of all its words."""
    left_out = word_set(names) | fillers()
    groups = (key_words(row.topic, row.text) - left_out, word_set(row.text) - left_out)
    text = "/".join([fingerprint(row.text), *(" ".join(sorted(hashed(group))) for group in groups)])
    return row._replace(topic=hashed_topic(row.topic), text=text, deleted=True)


def hashed_topic(topic: str) -> str:
    """Hashes the words of a topic. One that a model made up is hashed whole."""
    return redact_topic(topic if ":" in topic or topic in TOPICS else f"note:{topic}")


class DeletedFact(NamedTuple):
    """A deleted or corrected fact. Its words are hashes."""

    row: FactRow
    fingerprint: str
    keys: frozenset[str]
    words: frozenset[str]

    def is_named_in(self, sentence: str) -> bool:
        """Tells whether the sentence holds what was particular to the fact, whatever it says of it."""
        said = hashed(stems_in(sentence))
        return bool(self.keys and 2 * len(self.keys & said) >= len(self.keys)) or self._is_repeated_in(sentence)

    def is_restated_in(self, sentence: str, mine: bool | None) -> bool:
        """Tells whether a sentence by the side `mine` states the fact again, of the same person."""
        if not self.is_named_in(sentence):
            return False
        spelt = plain(sentence)
        if mine is self.row.mine:
            if sentence.endswith(QUESTION_MARKS) or (sign("you").search(spelt) and not sign("me").search(spelt)):
                return False
        elif not sign("you").search(spelt):
            return False
        kind = self.row.topic.partition(":")[0]
        on_topic = kind in topics_raised(sentence) or not frame_words(kind).isdisjoint(word_set(sentence))
        return on_topic or self._is_repeated_in(sentence)

    def refuses(self, new: FactRow) -> bool:
        """Tells whether `new` is this fact in the same words, or in others from a message that is no later."""
        if new.mine is not self.row.mine:
            return False
        if fingerprint(new.text) == self.fingerprint:
            return not is_ending(new.topic) or new.sources == self.row.sources
        no_later = (new.timestamp or "") <= (self.row.timestamp or "")
        return no_later and not is_ending(new.topic) and self.is_restated_in(new.text, new.mine)

    def _is_repeated_in(self, sentence: str) -> bool:
        if word_set(sentence) and fingerprint(sentence) == self.fingerprint:
            return True
        shared = self.words & hashed(stems_in(sentence))
        if self.keys and (self.keys.isdisjoint(shared) or shared <= self.keys < self.words):
            return False
        return bool(shared) and 3 * len(shared) >= 2 * len(self.words)


def deleted_facts(store: PersonaStore) -> list[DeletedFact]:
    found, markers = [], list(_markers(store))
    beside = store.facts.after_markers() if markers else []
    for row in markers:
        mark, keys, words = row.text.split("/")
        # What a correction or a later statement says again is true, and may be spoken of.
        later = (new for new in beside if new.mine is row.mine and new.key > row.key)
        since = [new for new in later if hashed_topic(new.topic) == hashed_topic(row.topic)]
        kept = hashed(word for new in since for word in word_set(new.text))
        wrong, all_words = frozenset(keys.split()) - kept, frozenset(words.split())
        if since and not wrong:
            wrong = all_words - kept - hashed(frame_words(row.topic.partition(":")[0]))
        found.append(DeletedFact(row, mark, wrong, all_words if wrong or not since else frozenset()))
    return found


def _markers(store: PersonaStore) -> Iterator[FactRow]:
    """Yields the markers. Where a released version kept only the fingerprint, the words come from the source."""
    for row in store.facts.markers():
        if "/" in row.text:
            yield row
            continue
        said = [sentence for message in store.messages.by_keys(row.sources) for sentence in sentences(message.text)]
        text = next((sentence for sentence in said if fingerprint(sentence) == row.text), " ".join(said))
        words = marker(row._replace(text=text), f"{store.name} {store.user_name}").text.partition("/")[2]
        yield row._replace(text=f"{row.text}/{words}")
