"""Adds their pet names, emoji and sign-off to a reply. Asked to do that itself, a small model muddles who is who."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import regex

from agent.language.habits import EMOJI
from agent.language.sentences import is_question, sentences_in
from agent.persona.turns import text_of
from agent.replies.context import ReplyContext
from agent.replies.corpus import StyleCorpus
from agent.replies.phrases import phrase

_SHORT = 45  # characters; a name at the end of a longer sentence reads as a part of it
_END = regex.compile(r"[.!?…؟]*\W*$")
_OFTEN = 3
_WARMER = 4  # people use a pet name or an emoji so many times more often when there is news or trouble


@dataclass(frozen=True)
class Mannerisms:
    """Adds the mannerisms of one reply."""

    context: ReplyContext
    suits: Callable[[str], bool]  # whether an emoji fits the moment
    rng: Random

    def applied(self, sentences: Iterator[str]) -> Iterator[str]:
        """Gives the first sentence a name and an emoji, if it is one short clause, and may add a sign-off."""
        said: list[str] = []
        names = _pet_name_pattern(self.context.corpus)
        for sentence in sentences:
            if not said and len(sentence) <= _SHORT:
                sentence = self._opened(sentence)
            elif any(map(names.search, said)):  # once in a reply is fond, and twice a caricature
                sentence = names.sub("", sentence)
            said.append(sentence)
            yield sentence
        if said and not is_question(said[-1]) and (sign_off := self._sign_off(" ".join(said))):
            yield sign_off

    def _opened(self, sentence: str) -> str:
        end = _END.search(sentence)
        if end and not regex.search('[,،"“«]', sentence):
            sentence = sentence[: end.start()] + self._address(sentence) + end[0]
        style, tone = self.context.corpus.style, self.context.reading.kind.tone
        fitting = list(filter(self.suits, style.emoji))
        if tone and fitting and not EMOJI.search(sentence) and self.rng.random() < _WARMER * style.emoji_share:
            return f"{sentence} {self.rng.choice(fitting[:3])}"
        return sentence

    def _sign_off(self, said: str) -> str:
        context, sign_off = self.context, _sign_off(self.context.corpus, self.context.name)
        recent = text_of([message for message in context.answered[-6:] if message.mine is False])
        signed = sign_off in recent or (sign_off and sign_off.split()[-1] in said.split())
        return sign_off if context.reading.kind.fond and context.with_user and not signed else ""

    def _address(self, sentence: str) -> str:
        context = self.context
        if not context.with_user or context.language != context.corpus.style.language or context.from_memory:
            return ""
        forms = _addresses(context.corpus)
        if any(name in sentence.lower() for name in context.corpus.style.pet_names):
            return ""
        recent = text_of([message for message in context.answered[-4:] if message.mine is False]).lower()
        fresh = {form: count for form, count in forms.items() if form.strip(",، ").lower() not in recent}
        share = forms.total() / max(len(context.corpus.exchanges), 1) * (_WARMER if context.reading.kind.tone else 1)
        return self.rng.choices(list(fresh), list(fresh.values()))[0] if fresh and self.rng.random() < share else ""


@lru_cache(maxsize=4)
def _pet_name_pattern(corpus: StyleCorpus) -> regex.Pattern[str]:
    """Returns what finds a name for the user at the end of a sentence."""
    names = "|".join(map(regex.escape, corpus.style.pet_names)) or "(?!)"
    before = rf"(?<=\p{{L}})(?:[,،] (?:{phrase('before_pet_name')} )?| (?<!{phrase('before_noun')} ))"
    return regex.compile(rf"{before}(?:{names})(?=[.!?…؟]|$| \p{{Extended_Pictographic}})", regex.IGNORECASE)


@lru_cache(maxsize=4)
def _addresses(corpus: StyleCorpus) -> Counter[str]:
    """Counts how they end a sentence with a name for the user, as typed: ", my darling" or " robbo"."""
    found = Counter(form for message in corpus.theirs for form in _pet_name_pattern(corpus).findall(message.text))
    commas = sum(count for form, count in found.items() if form[0] != " ")
    return Counter({form: count for form, count in found.items() if (form[0] != " ") == (2 * commas >= found.total())})


@lru_cache(maxsize=4)
def _sign_off(corpus: StyleCorpus, name: str) -> str:
    """Finds a short last sentence with their own name that they often end on, such as "Love, Mum"."""
    last = Counter(part for message in corpus.theirs for part in sentences_in(message.text)[1:][-1:])
    signed = (part for part, count in last.most_common() if count >= _OFTEN and name.split()[0] in part.split()[:3])
    return next((part for part in signed if len(part.split()) <= 4), "")
