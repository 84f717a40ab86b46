"""Checks that a message says what a model claims it does: of the same person, with the same sense."""

import re
from collections.abc import Sequence
from itertools import takewhile

from agent.language.sentences import QUESTION_MARKS
from agent.language.words import content_words, is_unspaced, plain_words, stem, stems_in
from agent.profile.facts.claims import QUOTATION
from agent.profile.facts.patterns import lead_ins, plain, sign, without_idioms
from agent.profile.facts.statements import meant_sentences, word_set


def is_backed(fact: str, message: str, writer: str, other: str) -> bool:
    """Tells whether the writer says `fact` in earnest, in their own words and of themselves."""
    stated = word_set(fact) - word_set(writer)
    said = [QUOTATION.sub(_unless_spoken, each) for each in meant_sentences(message)]
    said = [each for each in said if not each.endswith(QUESTION_MARKS) and stated & word_set(each)]
    said = [each for each in said if not sign("unless").search(without_idioms(each))]
    # A verb may change with the person, but a name or a number may not appear from nowhere.
    new = stated - stems_in(" ".join(said))
    exact = word_set(" ".join(w for w in fact.split()[1:] if w.istitle() or (w.isascii() and not w.islower())))
    if not stated or 3 * len(new) > len(stated) or new & (exact | word_set(other)):
        return False
    claims = [(word_set(clause) & stated - new, _sense(clause)) for clause in _clauses(fact)]
    sound = [clause for each in said for clause in _about_the_writer(_clauses(each), stated, each)]
    return all(_is_said(words, sense, sound) for words, sense in claims if words)


def _unless_spoken(found: re.Match[str]) -> str:
    return " " if sign("me").search(plain(found[0])) else found[0]


def _clauses(sentence: str) -> list[str]:
    return [clause.strip() for clause in sign("clause_end").split(plain(sentence)) if clause.strip()]


def _sense(clause: str) -> tuple[bool, ...]:
    return tuple(bool(sign(name).search(clause)) for name in ("negation", "over", "intention"))


def _is_said(words: frozenset[str], sense: tuple[bool, ...], clauses: Sequence[str]) -> bool:
    """Tells whether each word stands in a clause of the same sense."""
    return words <= stems_in(" ".join(clause for clause in clauses if _sense(clause) == sense))


def _about_the_writer(clauses: Sequence[str], stated: frozenset[str], sentence: str) -> list[str]:
    """Returns the clauses whose subject is the writer, or someone whom the fact names too."""
    names = word_set(" ".join(word for word in sentence.split() if word.istitle())) - stated
    own, others = [], False
    for clause in clauses:
        tokens = plain_words(clause)
        lead = list(takewhile(lambda token: not _is_among(token, stated), tokens))
        strangers = [t for t in tokens if sign("person").fullmatch(t) and stem(t) not in stated]
        speaker = max((place for place, token in enumerate(lead) if sign("subject").fullmatch(token)), default=-1)
        if speaker >= 0:
            between = lead[speaker + 1 :]
            others = any(token in strangers or stem(token) in names for token in between)
            others = others or (any(map(is_unspaced, between)) and _has_foreign_words(between))
        elif len(lead) == len(tokens):  # it bears on the fact only by giving the next clause its subject
            others = others or bool(strangers) or bool(sign("owned").search(clause))
        else:
            last = max(place for place, token in enumerate(tokens) if _is_among(token, stated))
            others = others or _has_foreign_words(lead) or any(token in strangers for token in tokens[:last])
            others = others or (bool(strangers) and not sign("subject").search(clause) and not clause.isascii())
        if not others and not _lacks_its_subject(tokens, len(lead), speaker):
            own.append(clause)
    return own


def _is_among(token: str, stems: frozenset[str]) -> bool:
    """Matches by the start too, since a Russian or Persian verb changes with the person."""
    root = stem(token)
    return root in stems or (not root.isascii() and len(root) > 2 and any(each[:3] == root[:3] for each in stems))


def _has_foreign_words(tokens: Sequence[str]) -> bool:
    return any(word.isalpha() and word not in lead_ins() for word in content_words(" ".join(tokens)))


def _lacks_its_subject(tokens: Sequence[str], first: int, speaker: int) -> bool:
    """Tells whether the fact begins at a verb in the third person, as in "jack hates rugby"."""
    if first == len(tokens) or (speaker >= 0 and speaker == first - 1):
        return False
    return bool(sign("third_person").search(" ".join(tokens[first:])))
