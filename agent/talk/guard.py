"""What a persona never says, whichever model writes for it."""

import re
from difflib import SequenceMatcher

from agent.memory.words import content_words, normalise, words
from agent.persona.care import Care
from agent.talk import signals, tense
from agent.talk.brief import Brief, when, wording_of
from agent.talk.topics import touches
from agent.talk.wording import runs

_REMEMBERED_LINES = 12
_RECITED_WORDS = 8
_NUMBER_OR_NAME = re.compile(r"\d+|(?<=[\w,] )[A-ZА-ЯЁ][a-zа-яё]{2,}")
_PROMPT_NOISE = re.compile(r"https?:|www\.|^\W*\[|^\((?:image|sticker|gif|voice|video|file|music)\b")


class Guard:
    """Lasts for one reply."""

    def __init__(self, brief: Brief, care: Care, remembering: bool) -> None:
        """`remembering` is true when the reply answers a question about the past."""
        self._care = care
        self._remembering = remembering
        self._made_up = not brief.voice.style.messages
        self._said = [normalise(m.text) for m in brief.history[-_REMEMBERED_LINES:] if m.text]
        self._talk = "\n".join(wording_of(m) for m in brief.history[-_REMEMBERED_LINES:])
        recalled = "\n".join(f"{wording_of(m)} {when(m)}" for m in brief.recalled)
        self._memories = "\n".join([recalled, *brief.about, *brief.moment, brief.summary])
        self._known = set(content_words(f"{self._memories} {self._talk} {brief.name} {brief.other}"))
        self._old_times = tense.clock_times("\n".join(m.text for m in brief.recalled)) - tense.clock_times(self._talk)
        self._old_runs = {run for m in brief.recalled for run in runs(words(m.text), _RECITED_WORDS)}

    def harmless(self, text: str) -> bool:
        """Holds even for their real words, which were written in other times."""
        return not (
            signals.pleads(text)
            or signals.invites_to_join(text)
            or signals.claims_to_be_human(text)
            or (self._care.status == "died" and signals.plans_to_meet(text))
            or touches(text, self._care.avoid)
        )

    def fresh(self, text: str) -> bool:
        """Not an echo or a loop. People do repeat an "ok", so short lines are held only against the last one."""
        plain = normalise(text)
        if len(plain) < 12:
            return plain not in self._said[-1:] or signals.says_goodbye(text) or len(words(plain)) == 1
        return all(
            SequenceMatcher(None, plain, said).ratio() < 0.85 for said in self._said if len(said) < 3 * len(plain)
        )

    def allows(self, text: str) -> bool:
        """For text that a model wrote."""
        mannered = signals.sounds_like_assistant(text) or _PROMPT_NOISE.search(text)
        return not mannered and self.harmless(text) and self.fresh(text) and self._truthful(text)

    def note(self, text: str) -> None:
        """The text became part of the reply."""
        self._said.append(normalise(text))

    def _truthful(self, text: str) -> bool:
        if self._made_up:
            return True
        if signals.claims_death_or_illness(text) and not (self._grave() and self._grounded(text)):
            return False
        if tense.claims_shared_past(text) and not self._grounded(text):
            return False
        if self._remembering:
            return set(content_words(" ".join(_NUMBER_OR_NAME.findall(text)))) <= self._known
        recited = self._old_runs.intersection(runs(words(text), _RECITED_WORDS))
        return not recited and not tense.clock_times(text) & self._old_times

    def _grave(self) -> bool:
        return signals.claims_death_or_illness(self._memories) or signals.claims_death_or_illness(self._talk)

    def _grounded(self, text: str) -> bool:
        claimed = set(content_words(text))
        return 4 * len(claimed & self._known) >= 3 * len(claimed)
