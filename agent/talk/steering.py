"""Chooses each token of a message: the model supplies the sense, and the person's own counts the wording."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

from agent.llm.provider import Candidate
from agent.talk.wording import Wording, runs

# What goes into a token's score, as a logarithm.
_MODEL = 1.1
_PHRASING = 0.3  # how much likelier they are to write it after these tokens than anywhere
_LEAN = 0.6  # how much more they use it than the user does
_OWN_WORD = 0.5  # they have used it more than once
_PLAIN = 0.3  # against the commonest tokens, which a model overuses once its unlikely ones are cut off
_SUBJECT = 0.5  # it is a telling word of the user's message, or of their own on that subject
_COMMON, _SELDOM = 2e-3, 2e-5  # shares of their tokens
_FULL_TRUST = 3000  # tokens of theirs; with fewer, their counts weigh less
_REPEATED = 0.7
_UNLIKELY = 0.02  # tokens less likely than this, beside the best, are never drawn
_ECHO = 5  # tokens in a row from the prompt
_BANNED = -30.0


class Steering:
    """Lasts for one reply."""

    def __init__(self, wording: Wording, prompt: Sequence[int], subject: Sequence[int], dice: Random) -> None:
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
        scores = []
        for candidate, chance in zip(candidates, chances, strict=True):
            token = candidate.token
            usual = self._wording.usual(token)
            habit = _PHRASING * math.log(chance / usual) + _OWN_WORD * (usual > _SELDOM)
            score = _MODEL * candidate.log_chance + self._trust * (habit - _PLAIN * math.log1p(usual / _COMMON))
            score += _SUBJECT * (token in self._subject and usual < _COMMON)
            if candidate.ends_line:
                score += _urge_to_end(progress)
            elif self._repeats(line, token, loops):
                score += _BANNED
            else:
                score += _LEAN * self._wording.lean(token) - _REPEATED * used[token] * (len(candidate.piece) > 4)
            scores.append(score)
        best = max(scores)
        weights = [weight if (weight := math.exp(score - best)) >= _UNLIKELY else 0 for score in scores]
        return self._dice.choices(candidates, weights)[0]

    def _repeats(self, line: Sequence[int], token: int, loops: set[tuple[int, ...]]) -> bool:
        echoes = (*line[1 - _ECHO :], token) in self._echoes
        return echoes or (*line[-2:], token) in loops or self._wording.recites(line, token)


def _urge_to_end(progress: float) -> float:
    """Gentle on both sides of the intended length: a message that is forced to go on only rambles."""
    if not progress:
        return _BANNED
    return min(8.0, (progress - 0.9) * (12 if progress < 0.9 else 8))
