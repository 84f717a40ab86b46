"""Chooses each token of a message: the model supplies the sense, and the person's own counts the wording."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from agent.llm.provider import Candidate
from agent.replies.wording import Wording, runs


@dataclass(frozen=True)
class Weights:
    """What goes into a token's score, as a logarithm."""

    model: float
    phrasing: float  # how much likelier they are to write it after these tokens than anywhere
    lean: float  # how much more they use it than the user does
    own_word: float  # they have used it more than once
    plain: float  # against the commonest tokens, which a model overuses once its unlikely ones are cut off


UNTRAINED = Weights(model=1.1, phrasing=0.3, lean=0.6, own_word=0.5, plain=0.3)
# A trained model has their habits already, and more would make a caricature. With these, the words that it draws
# are about as common, and as typical of the person, as those of real messages that it has not seen.
TRAINED = Weights(model=1.0, phrasing=0, lean=0.1, own_word=0, plain=0.17)

_SUBJECT = 0.5  # it is a telling word of the user's message, or of their own on that subject
_COMMON, _SELDOM = 2e-3, 2e-5  # shares of their tokens
_FULL_TRUST = 3000  # tokens of theirs; with fewer, their counts weigh less
_REPEATED = 0.7
_UNLIKELY = 0.02  # tokens less likely than this, beside the best, are never drawn
_ECHO = 5  # tokens in a row from the prompt
_BANNED = -30.0


class Steering:
    """Lasts for one reply."""

    def __init__(
        self,
        wording: Wording,
        prompt: Sequence[int],
        subject: Sequence[int],
        dice: Random,
        weights: Weights = UNTRAINED,
    ) -> None:
        self._weights = weights
        self._wording = wording
        self._trust = min(1.0, wording.size / _FULL_TRUST)
        self._echoes = set(runs(prompt, _ECHO))
        self._subject = set(subject)
        self._dice = dice

    def choose(
        self, candidates: Sequence[Candidate], line: Sequence[int], said: Sequence[int], progress: float
    ) -> Candidate:
        """`line` is this message so far, after a line end; `said` the reply's earlier messages.

        `progress` is 1 when the message has its intended length.
        """
        own = [*said, *line]
        loops, used = set(runs(own, 3)), Counter(own)
        chances = self._wording.chances(line, [candidate.token for candidate in candidates])
        scores, weights = [], self._weights
        for candidate, chance in zip(candidates, chances, strict=True):
            token = candidate.token
            usual = self._wording.usual(token)
            habit = weights.phrasing * math.log(chance / usual) + weights.own_word * (usual > _SELDOM)
            score = weights.model * candidate.log_chance + self._trust * (
                habit - weights.plain * math.log1p(usual / _COMMON)
            )
            score += _SUBJECT * (token in self._subject and usual < _COMMON)
            if candidate.ends_line:
                score += _urge_to_end(progress)
            elif self._repeats(line, token, loops):
                score += _BANNED
            else:
                score += weights.lean * self._wording.lean(token) - _REPEATED * used[token] * (len(candidate.piece) > 4)
            scores.append(score)
        best = max(scores)
        odds = [each if (each := math.exp(score - best)) >= _UNLIKELY else 0 for score in scores]
        return self._dice.choices(candidates, odds)[0]

    def _repeats(self, line: Sequence[int], token: int, loops: set[tuple[int, ...]]) -> bool:
        echoes = (*line[1 - _ECHO :], token) in self._echoes
        return echoes or (*line[-2:], token) in loops or self._wording.recites(line, token)


def _urge_to_end(progress: float) -> float:
    """Gentle on both sides of the intended length: a message that is forced to go on only rambles."""
    if not progress:
        return _BANNED
    return min(8.0, (progress - 0.9) * (12 if progress < 0.9 else 8))
