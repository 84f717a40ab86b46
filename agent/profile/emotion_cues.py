"""Finds the signs of emotion that a sentence embedding misses: emoji, chat habits and telling words."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from agent.language.lexicon import normalised_pattern, whole_words
from agent.language.words import normalise, unstretched
from agent.persona.mood import EMOTIONS, NEUTRAL
from assets import FOLDER
from ingest.common.languages import required_tables
from ingest.common.resources import table_in

_BRACKETED = re.compile(r"(?<![:;=(])\((?=[^\s()])[^()]*[^()\s:;=-]\)|^\s*\d+\)", re.MULTILINE)
_CLAUSE = re.compile(r"[.,!?;:\n،؛؟，。！？]+")


@dataclass(frozen=True)
class _EmotionWords:
    """An emotion.toml. The English one explains the fields."""

    loss: str = ""
    negation_before: str = ""
    negation_after: str = ""
    own_negation: str = ""
    words: dict[str, str] = field(default_factory=dict)
    habits: dict[str, list[str]] = field(default_factory=dict)


class Cues:
    """Gives evidence as amounts to add to each emotion's log-odds."""

    def __init__(self) -> None:
        shared = table_in(FOLDER / "emotion" / "cues.toml")
        languages = required_tables("emotion.toml", _EmotionWords).values()
        self._emoji = {sign: name for name, signs in shared["emoji"].items() for sign in normalise(signs)}
        habits = [shared["smileys"], *(each.habits for each in languages)]
        forms = {name: "|".join(form for each in habits for form in each.get(name, ())) for name in EMOTIONS}
        self._habits = [(name, re.compile(normalised_pattern(form))) for name, form in forms.items() if form]
        self._words = {name: _any_word(each.words.get(name, "") for each in languages) for name in EMOTIONS}
        self._loss = _any_word(each.loss for each in languages)
        self._negation_before = _any_word(each.negation_before for each in languages)
        self._negation_after = _any_word(each.negation_after for each in languages)
        self._own_negations = [
            (_any_word([each.own_negation]), _any_word(each.words.values())) for each in languages if each.own_negation
        ]

    def marks(self, text: str) -> dict[str, float]:
        """Weighs emoji, smileys, laughter, words of loss, capitals and exclamation marks."""
        folded = _BRACKETED.sub(" ", normalise(text))
        counts = Counter(self._emoji[sign] for sign in folded if sign in self._emoji)
        for name, habit in self._habits:
            counts[name] += sum(1 for _ in habit.finditer(folded))
        if "😂" in text or "🤣" in text:  # beside these, tears are laughter too
            counts["sadness"] -= text.count("😭")
        # A smile is often mere politeness, so it says less than the rarer signs.
        found = {n: (2.4 if n == "joy" else 3.6) + 0.5 * min(count - 1, 3) for n, count in counts.items() if count > 0}
        if self._loss.search(folded):
            found["sadness"] = found.get("sadness", 0.0) + 5.5
        if found.keys() - {"joy"}:
            found[NEUTRAL] = -1.0

        cased = [letter for letter in text if letter.isupper() or letter.islower()]
        if len(cased) >= 8 and sum(map(str.isupper, cased)) > 0.8 * len(cased):
            found["anger"] = found.get("anger", 0.0) + 0.6
            found[NEUTRAL] = found.get(NEUTRAL, 0.0) - 0.5
        if "!!" in folded:
            found[NEUTRAL] = found.get(NEUTRAL, 0.0) - 0.4
        if "?!" in folded or "!?" in folded or "؟!" in folded:
            found["surprise"] = found.get("surprise", 0.0) + 0.7
        return found

    def words(self, text: str) -> dict[str, float]:
        """Weighs the words of feeling. A denied one counts for nothing, and denied joy for a little sadness."""
        counts: dict[str, float] = {}
        for clause in _CLAUSE.split(unstretched(normalise(text))):
            for name, pattern in self._words.items():
                for match in pattern.finditer(clause):
                    if not self._is_denied(match):
                        counts[name] = counts.get(name, 0.0) + 1.0
                    elif name == "joy":
                        counts["sadness"] = counts.get("sadness", 0.0) + 0.5
        return {name: min(count, 1.0) + 0.3 * min(max(count - 1.0, 0.0), 2.0) for name, count in counts.items()}

    def _is_denied(self, word: re.Match[str]) -> bool:
        before = " ".join(word.string[: word.start()].split()[-2:])
        after = " ".join(word.string[word.end() :].split()[:1])
        if self._negation_before.search(before) or self._negation_after.search(after):
            return True
        return any(negation.search(before) and own.fullmatch(word[0]) for negation, own in self._own_negations)


def _any_word(listed: Iterable[str]) -> re.Pattern[str]:
    """Compiles lists in which `stem*` takes any ending and `_` is a space."""
    entries = normalise(" ".join(listed)).split()
    return re.compile(whole_words([re.escape(entry.replace("_", " ")).replace(r"\*", r"\w*") for entry in entries]))
