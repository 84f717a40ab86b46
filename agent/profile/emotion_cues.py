"""Signs of emotion that a sentence embedding misses: emoji, chat habits and telling words."""

import re
from collections import Counter
from collections.abc import Iterable

from agent.language.habits import LINK
from agent.language.words import normalise
from agent.persona.mood import EMOTIONS, NEUTRAL
from assets import FOLDER
from ingest.common.resources import table_in

_BRACKETED = re.compile(r"(?<![:;=(])\((?=[^\s()])[^()]*[^()\s:;=-]\)|^\s*\d+\)", re.MULTILINE)
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_CLAUSE = re.compile(r"[.,!?;:\n،؛؟，。！？]+")


def without_links(text: str) -> str:
    return LINK.sub(" ", text)


class Cues:
    """Evidence as amounts to add to each emotion's log-odds."""

    def __init__(self) -> None:
        data = table_in(FOLDER / "emotion" / "cues.toml")
        self._emoji = {sign: name for name, signs in data["emoji"].items() for sign in normalise(signs)}
        self._habits = [(name, re.compile(normalise("|".join(forms)))) for name, forms in data["habits"].items()]
        self._words = {name: _any_word(data["words"][name].split()) for name in EMOTIONS}
        self._loss = _any_word(data["loss"].split())
        self._denied_before = _any_word(data["negation"]["before"].split())
        self._denied_after = _any_word(data["negation"]["after"].split())

    def marks(self, text: str) -> dict[str, float]:
        """Emoji, smileys, laughter, words of loss, capitals and exclamation marks."""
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
        """Words that name or carry a feeling. A denied one counts for nothing, and denied joy for a little sadness."""
        counts: dict[str, float] = {}
        for clause in _CLAUSE.split(_STRETCHED.sub(r"\1", normalise(text))):
            for name, pattern in self._words.items():
                for match in pattern.finditer(clause):
                    before = " ".join(clause[: match.start()].split()[-2:])
                    after = " ".join(clause[match.end() :].split()[:1])
                    if not (self._denied_before.search(before) or self._denied_after.search(after)):
                        counts[name] = counts.get(name, 0.0) + 1.0
                    elif name == "joy":
                        counts["sadness"] = counts.get("sadness", 0.0) + 0.5
        return {name: min(count, 1.0) + 0.3 * min(max(count - 1.0, 0.0), 2.0) for name, count in counts.items()}


def _any_word(entries: Iterable[str]) -> re.Pattern[str]:
    """`stem*` takes any ending, `_` is a space, and Chinese has no word edges."""
    spaced: list[str] = []
    unspaced: list[str] = []
    for entry in entries:
        pattern = re.escape(normalise(entry).replace("_", " ")).replace(r"\*", r"\w*")
        (unspaced if "\u4e00" <= entry[0] <= "\u9fff" else spaced).append(pattern)
    return re.compile("|".join([rf"\b(?:{'|'.join(spaced)})\b", *unspaced]))
