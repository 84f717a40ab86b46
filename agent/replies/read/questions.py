"""Tells a question about the past, which only the history may answer, from small talk."""

import re
from dataclasses import dataclass

from agent.language import cues
from agent.language.sentences import has_question_mark
from agent.language.tense import is_past
from agent.language.words import content_words, normalise, words
from agent.replies.phrases import PHRASES, has, phrase

_SENTENCE = re.compile(r"[^.!?。！？؟\n]+[.!?。！？؟]*")
_REMEMBER_AT_START = PHRASES.pattern(r"\W*<remember_at_start>")
_ASIDE_WORDS = 15
_UNMARKED_WORDS = 12  # a longer sentence with no question mark is a statement, whatever it starts with


@dataclass(frozen=True)
class PastQuestion:
    text: str
    shared: bool  # about what the two did or said together, not only about the persona
    aside: bool  # the turn says so much else that the rest deserves an answer of its own

    @property
    def outright(self) -> bool:
        """Says whether it asks them to remember, in so many words."""
        return _asks_to_remember(normalise(self.text))

    @property
    def side(self) -> bool | None:
        """Says whose life it asks about, as their `mine`; None for both, or where it does not say."""
        tokens = cues.ASKING.removed(words(self.text))
        me, you = cues.ME.within(tokens), cues.YOU.within(tokens)
        return me if me != you and not cues.WE.within(tokens) else None

    @property
    def open(self) -> bool:
        """Says whether it asks what someone is like or does, and names no event."""
        plain = normalise(self.text)
        if has("favourite", plain):  # that is one thing, and any word that was recalled would pass for its name
            return False
        return has("question_word", plain) and not is_past(plain) and len(content_words(self.text)) <= 3


def past_question(text: str) -> PastQuestion | None:
    """Returns the last sentence that asks for something remembered."""
    sentences = _SENTENCE.findall(text)
    for place, sentence in reversed(list(enumerate(sentences))):
        plain = normalise(sentence)
        aside = len(text.split()) - len(sentence.split()) >= _ASIDE_WORDS
        if _asks_to_remember(plain):
            # "Remember? The boat in Odesa" spreads one question over two sentences.
            whole = aside or len(content_words(sentence)) > 1
            return PastQuestion(sentence.strip() if whole else text, True, aside)
        if not (_asks(plain) or has("tell_about", plain)) or has("heart_or_routine", plain) or has("rhetorical", plain):
            continue
        ours, past = has("me_or_us", plain), is_past(plain)
        if ours and past and not aside:
            return PastQuestion(sentence.strip(), True, aside)
        personal = has("question_word", plain) and has("personal", plain)
        event = past and not _continues_small_talk(plain, sentences[:place])
        fact = event or personal or has("have", plain) or has("tell_about", plain)
        telling = len(content_words(sentence)) > has("third_person", plain)
        if fact and telling and not has("small_talk", plain):
            return PastQuestion(sentence.strip(), ours and not aside, aside)
    return None


def _asks_to_remember(plain: str) -> bool:
    return has("remember", plain) or bool(_REMEMBER_AT_START().match(plain))


def _continues_small_talk(plain: str, before: list[str]) -> bool:
    """Tells whether it is still about today, as "did you go out?" is after "how was your day?"."""
    if has("question_word", plain) or has("ever", plain):
        return False
    return any(_asks(each) and has("these_days", each) for each in map(normalise, before))


def _asks(plain: str) -> bool:
    start = rf"^\W*(?:{phrase('before_question')}\W+)*(?:{phrase('question_word')}|{phrase('question_start')})"
    unmarked = len(plain.split()) <= _UNMARKED_WORDS and (has("question_anywhere", plain) or re.search(start, plain))
    return bool(unmarked) or has_question_mark(plain)
