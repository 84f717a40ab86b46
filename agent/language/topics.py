"""Recognises the topics that the user asked to leave alone."""

from collections.abc import Iterable

from agent.language.words import content_words, stems_in


def touches(text: str, topics: Iterable[str]) -> bool:
    """Tells whether the text has, in any form, at least two thirds of the words of one topic."""
    wanted = [words for topic in topics if (words := set(content_words(topic)))]
    said = stems_in(text) if wanted else frozenset()
    return any(3 * len(words & said) >= 2 * len(words) for words in wanted)
