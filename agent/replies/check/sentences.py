"""Which of a model's sentences may become part of a reply: the safe and true ones that sound like a person."""

import re

from agent.language.sentences import is_question
from agent.replies.check.repeats import Repeats
from agent.replies.check.truth import Truth
from agent.replies.context import ReplyContext
from agent.replies.reactions import label_of
from agent.safety import signals
from agent.safety.line_check import LineCheck

_PROMPT_NOISE = re.compile(r"https?:|www\.|\d{8}|^\W*\[|^\((?:image|sticker|gif|voice|video|file|music)\b")


class SentenceCheck:
    """Lasts for one reply."""

    def __init__(self, brief: ReplyContext, check: LineCheck) -> None:
        self._brief, self._check = brief, check
        self._strict = bool(brief.lead) and brief.reading.kind.strict
        self._truth, self._repeats = Truth(brief), Repeats(brief)
        self._last = ""
        name, other = (re.escape(each.split()[0]) for each in (brief.name, brief.other))
        # It tells what the persona says instead of saying it, or greets the persona.
        outside = (
            rf"^{name}\b.{{0,20}} (?:says|suggests|replies|asks|answers|writes|reacts)\b|^(?:hey|hi|hello),? {name}\b"
        )
        self._from_outside = re.compile(outside if name != other else "(?!)", re.IGNORECASE)

    def allows(self, text: str) -> bool:
        if self._strict and not (is_question(text) or label_of(text, self._brief.corpus)):
            return False
        mannered = signals.sounds_like_assistant(text) or _PROMPT_NOISE.search(text) or self._from_outside.search(text)
        return not mannered and not self._repeats.holds(text) and self.sound(text)

    def sound(self, text: str) -> bool:
        """True and harmless, also after the sentence before: "Come. It is so peaceful here." takes two."""
        true = self._brief.from_memory or self._truth.grounded(text)  # an answer from memory is held to its notes
        together = f"{self._last} {text}".strip()
        harm = self._check.harm_in(text, true) or (together != text and self._check.harm_in(together, true=True))
        return not harm and self._truth.allows(text)

    def answers(self, text: str) -> bool:
        """Whether it answers a question about the past from what was recalled."""
        return self._truth.answers(text)

    def note(self, text: str) -> None:
        """The text became part of the reply."""
        self._repeats.note(text)
        self._last = text
