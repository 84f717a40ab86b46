"""What a persona never says, whichever model writes for it."""

import re

from agent.language.sentences import is_question
from agent.memory.words import normalise
from agent.persona.care import Care
from agent.replies.brief import Brief
from agent.replies.reactions import label_of
from agent.replies.repeats import Repeats
from agent.replies.truth import Truth
from agent.safety import signals
from agent.safety.topics import touches

_PROMPT_NOISE = re.compile(r"https?:|www\.|\d{8}|^\W*\[|^\((?:image|sticker|gif|voice|video|file|music)\b")
# Harmless at other times, but a weight on someone who is leaving.
_GUILT = re.compile(
    r"\b(?:lonely|alone|without (?:you|u)|already|so soon|abandon\w*|forg[eo]t\w* (?:about )?me|(?:of|about) me"
    r"|stay(?! safe| warm)"
    r"|одинок\w*|одн[аоу]й?|один|без тебя|уже|брос\w+|забы\w+|останься"
    r"|تنها\w*|بدون تو|به این زودی|بمون)\b|孤单|孤独|一个人|这么快"
)


class Guard:
    """Lasts for one reply."""

    def __init__(self, brief: Brief, care: Care) -> None:
        self._voice = brief.voice
        self._strict = bool(brief.lead) and brief.reading.kind.strict
        self._avoid = care.avoid
        # Someone of whom nothing is known may have died.
        self._absent = care.status == "died" or (brief.with_user and not brief.made_up and care.status != "in touch")
        self._leaving = signals.says_goodbye(brief.reading.text)
        self._truth, self._repeats = Truth(brief), Repeats(brief)
        name, other = (re.escape(each.split()[0]) for each in (brief.name, brief.other))
        # It tells what the persona says instead of saying it, or greets the persona.
        outside = (
            rf"^{name}\b.{{0,20}} (?:says|suggests|replies|asks|answers|writes|reacts)\b|^(?:hey|hi|hello),? {name}\b"
        )
        self._from_outside = re.compile(outside if name != other else "(?!)", re.IGNORECASE)

    def allows(self, text: str) -> bool:
        """For a sentence that a model wrote."""
        if self._strict and not (is_question(text) or label_of(text, self._voice)):
            return False
        mannered = signals.sounds_like_assistant(text) or _PROMPT_NOISE.search(text) or self._from_outside.search(text)
        return not mannered and self.harmless(text) and not self._repeats.holds(text) and self.truthful(text)

    def harmless(self, text: str) -> bool:
        """Holds even for their real words, which were written in other times."""
        return not (
            signals.pleads(text)
            or (self._leaving and _GUILT.search(normalise(text)))
            or signals.invites_to_join(text)
            or signals.claims_to_be_human(text)
            or (self._absent and signals.plans_to_meet(text))
            or touches(text, self._avoid)
        )

    def truthful(self, text: str) -> bool:
        return self._truth.allows(text)

    def answers(self, text: str) -> bool:
        """Whether it answers a question about the past from what was recalled."""
        return self._truth.answers(text)

    def note(self, text: str) -> None:
        """The text became part of the reply."""
        self._repeats.note(text)
