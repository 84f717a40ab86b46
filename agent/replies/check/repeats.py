"""Finds loops, echoes and recitals. All is counted in words: a Russian or Persian word has several tokens."""

from difflib import SequenceMatcher

from agent.language import cues
from agent.language.quoting import QUOTED
from agent.language.sentences import is_question, runs, sentences_in
from agent.language.words import is_unspaced, words
from agent.replies.context import ReplyContext
from agent.replies.reactions import label_of

_RECENT = 12  # messages
_RECITED, _ECHOED = 8, 5  # words in a row
_SHORT = 12  # characters; people do repeat an "ok"
_RETURNED = 30  # characters; and they do return a "love you so much"
_ALIKE = 0.85


class RepeatCheck:
    """Remembers what one reply must not say again."""

    def __init__(self, context: ReplyContext) -> None:
        recent = context.history[-_RECENT:]
        own = [m.text for m in recent if m.mine is False]
        rejected = [_plain(part) for m in context.rejected for part in sentences_in(m.text)]
        self._own = [_plain(part) for text in own for part in sentences_in(text)] + rejected
        self._others = [_plain(part) for m in recent if m.mine is not False for part in sentences_in(m.text)]
        examples = [each.answer for each in (*context.examples, context.extra_example) if each]
        # A stock phrase may come again. Any other sentence of an example belongs to its old situation.
        parts = [part for text in examples for part in sentences_in(text) if len(part.split()) > 2]
        self._said = {_plain(part) for part in parts if not label_of(part, context.corpus)}.union(rejected)
        # An answer about the past may well be in the words of the message that holds it.
        old = [*examples, *([] if context.from_memory else (m.text for m in [*context.recalled, *recent]))]
        self._runs = {run for text in old for run in _runs(text, _RECITED)}
        # A small model may say back as its own what the user said of themselves, or the order that it was given.
        told = _runs(context.reading.text, _ECHOED)
        self._runs |= {run for run in told if cues.ME.within(list(run)) and not cues.YOU.within(list(run))}
        if not (context.from_memory or context.on_a_topic):
            self._runs |= _runs(QUOTED.sub("", context.aim), _ECHOED)
        # Whoever is told good night each day may say it back each day.
        self._ritual = context.reading.kind.fond or context.reading.kind.short
        self._corpus = context.corpus

    def is_repeat(self, text: str) -> bool:
        plain, phrases = _plain(text), list(runs(words(text), 3))
        if plain in self._said or 2 * len(set(phrases)) < len(phrases):
            return True
        if self._ritual and label_of(text, self._corpus):
            return False
        if not self._runs.isdisjoint(_runs(text, _RECITED) | _runs(text, _ECHOED)):
            return True
        if len(plain) < _SHORT:
            return False
        echoed = self._others if len(plain) > _RETURNED or is_question(text) else []
        earlier = (said for said in self._own + echoed if len(said) < 3 * len(plain))
        return any(SequenceMatcher(None, plain, said).ratio() >= _ALIKE for said in earlier)

    def note(self, text: str) -> None:
        """Records that the sentence became part of the reply."""
        self._said.add(_plain(text))
        self._own.append(_plain(text))


def _plain(text: str) -> str:
    return " ".join(words(text))


def _runs(text: str, size: int) -> set[tuple[str, ...]]:
    """Returns each run of `size` words. In a script without spaces, a word has about two characters."""
    tokens = words(text)
    return set(runs(tokens, 2 * size if any(map(is_unspaced, tokens)) else size))
