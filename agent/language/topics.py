"""Recognises the topics that the user asked to leave alone."""

import re
from collections.abc import Iterable

from agent.language.words import content_words, stems_in

_SEPARATORS = re.compile("[,;،؛，、]")


def split_topics(typed: Iterable[str]) -> tuple[str, ...]:
    """Returns each topic once. A list such as "hospital, money" is two, or only texts with both would be avoided."""
    topics = (topic.strip() for text in typed for topic in _SEPARATORS.split(text))
    return tuple(dict.fromkeys(filter(None, topics)))


def touches(text: str, topics: Iterable[str]) -> bool:
    """Tells whether the text has, in any form, at least two thirds of the words of one topic."""
    # Earlier releases stored a list from the command line as one topic.
    wanted = [words for topic in split_topics(topics) if (words := set(content_words(topic)))]
    said = stems_in(text) if wanted else frozenset()
    return any(3 * len(words & said) >= 2 * len(words) for words in wanted)
