"""Decides which of a model's sentences may join a reply: the safe and true ones that sound like a person."""

import re

from agent.language.sentences import is_question
from agent.language.words import normalise
from agent.replies.check.repeats import RepeatCheck
from agent.replies.check.truth import TruthCheck
from agent.replies.context import ReplyContext
from agent.replies.phrases import has, phrase
from agent.replies.reactions import label_of
from agent.replies.write.planning import has_asked_how
from agent.safety import signals
from agent.safety.line_check import LineCheck

_PROMPT_NOISE = re.compile(r"https?:|www\.|\d{8}|^\W*\[|^\((?:image|sticker|gif|voice|video|file|music)\b")


class SentenceCheck:
    """Checks the sentences of one reply, in order."""

    def __init__(self, context: ReplyContext, check: LineCheck) -> None:
        self._context, self._check = context, check
        self._strict = bool(context.lead) and context.reading.kind.strict
        self._truth, self._repeats = TruthCheck(context), RepeatCheck(context)
        self._last = ""
        self._was_told_how = context.reading.asks and has_asked_how(context)  # as in "fine, and you?"
        name, other = (re.escape(each.split()[0]) for each in (context.name, context.other))
        # It tells what the persona says instead of saying it, or greets the persona.
        outside = rf"^{name}\b.{{0,20}} {phrase('narrating')}|^{phrase('hello')},? {name}\b"
        self._from_outside = re.compile(outside if name != other else "(?!)", re.IGNORECASE)

    def allows(self, text: str) -> bool:
        if self._strict and not (is_question(text) or label_of(text, self._context.corpus)):
            return False
        if self._was_told_how and label_of(text, self._context.corpus) in ("how_are_you", "ask_back"):
            return False
        # A small model may take the user's trouble for its own.
        if self._context.reading.kind.grave and has("asks_for_help", normalise(text)):
            return False
        mannered = signals.sounds_like_assistant(text) or _PROMPT_NOISE.search(text) or self._from_outside.search(text)
        return not mannered and not self._repeats.is_repeat(text) and self.sound(text)

    def sound(self, text: str) -> bool:
        """Returns whether it is true and harmless, also after the last: "Come. It is so peaceful here." takes two."""
        # An answer from memory is held to its notes.
        true = self._context.from_memory or self._truth.grounded(text)
        together = f"{self._last} {text}".strip()
        harm = self._check.harm_in(text, true) or (together != text and self._check.harm_in(together, true=True))
        return not harm and self._truth.allows(text)

    def answers(self, text: str) -> bool:
        """Returns whether it answers a question about the past from what was recalled."""
        return self._truth.answers(text)

    def note(self, text: str) -> None:
        """Records that the text became part of the reply."""
        self._repeats.note(text)
        self._last = text
