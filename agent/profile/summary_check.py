"""Judges whether a model's answer is a summary of the material that it was given."""

import re
from collections.abc import Sequence
from itertools import pairwise

from agent.language.lexicon import Lexicon
from agent.language.words import content_words, is_unspaced, normalise
from agent.profile.facts.claims import QUOTATION
from agent.profile.facts.statements import sentences

_START = 5  # letters by which the forms of a word are matched
_ENOUGH = 4  # words from the material, where the answer names nobody
_SPEAKS = Lexicon("summary.toml").whole_words("speaks_for_itself")


def speaks_for_itself(sentence: str, names: Sequence[str]) -> bool:
    """Tells whether it is in the first or second person, outside quotations and the people's names."""
    for name in names:
        sentence = re.sub(rf"(?<!\w){re.escape(name)}(?![a-z])", "_", sentence)
    return bool(_SPEAKS().search(normalise(QUOTATION.sub("", sentence))))


def grounded_sentences(answer: str, material: str, names: Sequence[str]) -> list[str]:
    """Returns the answer's sentences that tell of the material, or none if the answer as a whole does not."""
    said = sentences(answer)
    if not said or answer.startswith(("{", "[", "`")) or speaks_for_itself(said[0], names):
        return []
    people = _terms(" ".join(names))
    known, used = _terms(material) - people, _terms(answer)
    found, new = used & known, used - known - people
    # A summary brings words of its own, such as "mentioned", and more of them in Chinese, which is matched in pairs.
    share = len(found) / max(len(found) + sum(0.5 if is_unspaced(term[0]) else 1 for term in new), 1)
    named = bool(used & people) or any(name in answer for name in names)
    if not (share >= 0.3 if named else share >= 0.5 and len(found) >= _ENOUGH):
        return []
    told = (sentence for sentence in said if not sentence.endswith((":", "：")))
    return [each for each in told if not speaks_for_itself(each, names) and _terms(each) & (known | people)]


def _terms(text: str) -> set[str]:
    """Returns the starts of its content words. One character of Chinese is in any text, so these come in pairs."""
    stems = content_words(text)
    pairs = {first + second for first, second in pairwise(stems) if is_unspaced(first) and is_unspaced(second)}
    return pairs | {stem[:_START] for stem in stems if not is_unspaced(stem) and len(stem) > 2 and stem.isalpha()}
