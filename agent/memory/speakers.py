"""Tells which of the two people a question is about."""

import re
from collections import Counter
from difflib import SequenceMatcher

from agent.language import cues
from agent.language.excerpts import excerpt
from agent.language.words import index_text, is_unspaced, normalise, simplified, stem, stop_words, words
from agent.memory.timeline import Timeline
from agent.storage.store import PersonaStore

_GREETINGS_READ = 400
_ALIKE = 0.7


class Speakers:
    """Knows both by their names, and by what each calls the other. A side is a message's `mine`."""

    def __init__(self, store: PersonaStore, timeline: Timeline) -> None:
        self._store = store
        self._nicknames = _nicknames(store, timeline)

    def named(self, text: str, misspelt: bool) -> tuple[set[bool], str]:
        """Returns the sides that the text names, and the text without the names, which messages seldom hold."""
        sides = set()
        names = dict(self._nicknames)
        surnames = {}
        for side, name in ((True, self._store.user_name), (False, self._store.name)):
            parts = [word for word in words(name) if word.isalpha()]
            if parts and is_unspaced(parts[0]):
                # Friends drop the one-character family name.
                for form in ("".join(parts), "".join(parts[1:])):
                    if len(form) > 1 and form in simplified(text):
                        sides.add(side)
                        text = simplified(text).replace(form, "")
            elif parts and parts[0] not in stop_words():
                names[stem(parts[0])] = side
                surnames[side] = {stem(part) for part in parts[1:]}
        kept = []
        last: bool | None = None
        for piece in text.split():
            word = next(iter(index_text(piece).split()), "")
            if last is not None and word in surnames.get(last, ()):
                continue
            last = names.get(word)
            if last is None and misspelt and piece[0].isupper():
                last = self._misspelt(word, names)
            if last is None:
                kept.append(piece)
            else:
                sides.add(last)
        return sides, " ".join(kept)

    def _misspelt(self, word: str, names: dict[str, bool]) -> bool | None:
        for name, side in names.items():
            # A word that the chat itself holds is somebody else: Marina is not Maria.
            alike = word not in stop_words() and SequenceMatcher(None, word, name).ratio() >= _ALIKE
            if alike and not self._store.keywords.holding([word]):
                return side
        return None


def _nicknames(store: PersonaStore, timeline: Timeline) -> dict[str, bool]:
    """Returns stems that one side puts after greetings ("hi Kate!") and the other hardly ever writes."""
    greetings = store.messages.by_keys(timeline.keys[timeline.holding(cues.GREETING.stems)[-_GREETINGS_READ:]].tolist())
    greeted = re.compile(rf"^(?:\w+,? )?(?:{cues.GREETING.pattern})[,،]? ([^\W\d]+) ?(?:[^\w ]|$)")
    counts = Counter(
        (stem(word), message.mine)
        for message in greetings
        for word in greeted.findall(normalise(excerpt(message).text))
        if word not in stop_words() and message.mine is not None
    )
    return {
        word: not side
        for (word, side), count in counts.items()
        if count >= 2 and len(rows := timeline.holding([word])) and (timeline.sides[rows] == side).mean() >= 0.8
    }
