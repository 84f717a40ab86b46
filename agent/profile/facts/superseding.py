"""Works out which statements still hold: the later word on a topic wins, but never over what the user typed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from agent.profile.facts.patterns import TOPICS, fillers, frame_words, plain, sign
from agent.profile.facts.statements import LEFT, is_ending, key_words, word_set
from agent.storage.facts import FactRow

_SINGLE = {"home", "origin", "work", "study", "birthday", "age", "diet"}  # a person has one such fact at a time
_LASTING = {"origin", "birthday", "age"}  # these can't be ended
_PLACES = {"home", "work", "study"}  # these can be left
_REVERSIBLE = {"diet", "taste", "skill"}  # the same thing may be said with the opposite sense

_Slot = tuple[bool, str, frozenset[str]]


@dataclass
class HeldFact:
    row: FactRow  # an ending has the topic of what it ended
    earlier: list[FactRow]  # those that it took the place of, oldest first
    is_ending: bool = False

    def outdates(self, old: FactRow) -> bool:
        """Tells whether it differs from `old`, and does not only say the same again."""
        if self.is_ending:
            return True
        if old.topic.partition(":")[0] in _REVERSIBLE:
            negated = {bool(sign("negation").search(plain(each.text))) for each in (old, self.row)}
            return len(negated) > 1 or word_set(old.text) - fillers() != word_set(self.row.text) - fillers()
        return not key_words(old.topic, old.text) <= word_set(self.row.text)


def held_facts(rows: Iterable[FactRow]) -> list[HeldFact]:
    """Returns the facts that hold, oldest first as `rows` are. An ending counts only where it ends something."""
    held: dict[_Slot, HeldFact] = {}
    by_word: dict[tuple[bool, str], dict[_Slot, None]] = defaultdict(dict)
    for row in rows:
        kind, _, about = row.topic.partition(":")
        if ending := is_ending(row.topic):
            near = {slot: None for word in about.split() for slot in by_word.get((row.mine, word[:4]), ())}
            slots = [slot for slot in near if slot in held and _ends(kind, about, held[slot].row)]
            if slots:
                row = row._replace(topic=held[slots[0]].row.topic)
            elif row.sources:
                continue
            else:  # the user typed it, so it is shown
                slots = [_slot(row)]
        else:
            if row.topic == "favourite":
                row = row._replace(topic=_favourite_spoken_of(row, held.values()))
            slots = [_slot(row)]
        earlier: list[FactRow] = []
        for old in [held.pop(slot) for slot in slots if slot in held]:
            old.earlier.append(old.row)
            old.earlier.extend(earlier)
            earlier = old.earlier
        if not row.sources:  # typed: in a slot of its own, where no later one finds it
            held[row.mine, f"#{row.key}", frozenset()] = HeldFact(row, earlier, ending)
            continue
        held[slots[0]] = HeldFact(row, earlier, ending)
        for word in word_set(row.text):
            by_word[row.mine, word[:4]][slots[0]] = None
    return list(held.values())


def _favourite_spoken_of(row: FactRow, held: Iterable[HeldFact]) -> str:
    """Returns the topic of "my current favourite is…", which names none: that of a favourite from the same day."""
    day = (row.timestamp or "")[:10]
    near = [each.row for each in held if each.row.mine is row.mine and (each.row.timestamp or "")[:10] == day]
    return next((old.topic for old in reversed(near) if old.topic.startswith("favourite:")), row.topic)


def _slot(row: FactRow) -> _Slot:
    # A model makes up topics such as "family", under which a second fact adds to the first.
    single = ":" in row.topic or row.topic in _SINGLE
    return row.mine, row.topic, frozenset() if single else word_set(row.text)


def _ends(ending: str, what: str, fact: FactRow) -> bool:
    """Tells whether an ending's words name this fact and nothing else. "|" marks where they may be cut short."""
    kind, _, about = fact.topic.partition(":")
    if kind in _LASTING or (ending == LEFT and kind in TOPICS and kind not in _PLACES):
        return False
    own = word_set(fact.text)
    keys = key_words(fact.topic, fact.text) | (own & set(about.split()) if kind == "relative" else set())
    said: set[str] = set()
    for part in what.split("|"):
        # "I quit teaching" ends "I'm a teacher".
        said |= {next((full for full in own if len(w) > 3 and full.startswith(w)), w) for w in part.split()}
        if not said <= own | frame_words(kind):
            return False
        if said & keys or (kind not in TOPICS and 2 * len(said) >= len(own)):
            return True
    return False
