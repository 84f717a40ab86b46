"""Parses a query into what to look for: words, a meaning, a speaker and days."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from agent.language import cues
from agent.language.dates import Span, read_dates
from agent.language.words import is_unspaced, plain_words, stem, stop_words, words
from agent.memory.embedding_text import without_stop_words
from agent.memory.prefixes import Spellings, spellings_in
from agent.memory.speakers import Speakers
from agent.memory.timeline import Timeline

_LONGEST = 500  # characters; a pasted page is searched by its start
_SENTENCE = 200  # characters; anything longer is condensed and cut, since embedding takes time by the word
_FOLLOW_UP_WORDS = 2
_CONTEXT_WORDS = 6
_MAX_HINTS = 8


@dataclass(frozen=True, slots=True)
class Question:
    terms: list[str]  # stems, and phrases of them, that an answer should hold
    earlier: list[str]  # in a follow-up, the terms of what it follows
    hints: list[str]  # terms that only break ties
    spellings: dict[str, Spellings]  # of the terms that may stand behind a prefix
    meaning: str  # the text to embed
    side: bool | None  # whose messages to prefer, as their `mine`
    certainty: float  # how surely it is about that side
    spans: list[Span]
    sequel: bool  # it asks what came next


def read_question(
    query: str, context: Sequence[str], asked_by_user: bool, today: date, timeline: Timeline, speakers: Speakers
) -> Question:
    sides, meaning = speakers.named(query[:_LONGEST], misspelt=not asked_by_user)
    tokens = cues.ASKING.removed(plain_words(meaning))
    hints: list[str] = []
    spans: list[Span] = []
    # Where the chat has no such days, their name may still stand in a message.
    if (dated := read_dates(meaning, today, timeline.years)) and timeline.during(dated.spans, 1).any():
        spans, said = dated.spans, words(dated.said)
        tokens, hints = cues.ASKING.removed(words(dated.rest)), _terms(said)
        meaning = " ".join(piece for piece in meaning.split() if not set(words(piece)) <= set(said))
    if asked_by_user:
        sides = _addressed(tokens)
    terms = _terms(tokens)
    topic = _topic(context)
    earlier = [term for term in _terms(cues.ASKING.removed(plain_words(topic))) if term not in terms]
    follows = bool(context) and not spans and _is_follow_up(tokens)
    if follows:
        terms, meaning = _terms(cues.SEQUEL.removed(tokens)), f"{topic} {meaning}"
    else:
        hints, earlier = hints + earlier, []
    return Question(
        terms=list(dict.fromkeys(terms)),
        earlier=list(dict.fromkeys(earlier)),
        hints=[hint for hint in dict.fromkeys(hints) if hint not in terms][-_MAX_HINTS:],
        spellings={stem(word): each for word, each in spellings_in(f"{topic} {query[:_LONGEST]}").items()},
        meaning=without_stop_words(meaning)[-_SENTENCE:] if len(meaning) > _SENTENCE else meaning,
        side=sides.pop() if len(sides) == 1 else None,
        certainty=0.5 if asked_by_user else 1.0,  # "you" is in half of all chat, and the other side may hold the answer
        spans=spans,
        sequel=follows and cues.SEQUEL.within(tokens),
    )


def _addressed(tokens: list[str]) -> set[bool]:
    if cues.WE.within(tokens):
        return set()
    return {side for side, cue in ((True, cues.ME), (False, cues.YOU)) if cue.within(tokens)}


def _is_follow_up(tokens: list[str]) -> bool:
    size = _size(cues.SEQUEL.removed(tokens))
    return size == 0 or (size <= _FOLLOW_UP_WORDS and cues.POINTING.within(tokens))


def _size(tokens: list[str]) -> float:
    """Counts the words that say something. Without spaces, a word has about two characters."""
    ignored = stop_words(tokens)
    return sum(0.5 if is_unspaced(token) else 1 for token in tokens if token not in ignored)


def _topic(context: Sequence[str]) -> str:
    """Returns the fewest last lines that say what the talk is about."""
    topic = ""
    for line in reversed(context[-4:]):
        topic = f"{line[:_LONGEST]} {topic}"
        if _size(words(topic)) >= _CONTEXT_WORDS:
            break
    return topic.strip()


def _terms(tokens: list[str]) -> list[str]:
    terms, ignored = [], stop_words(tokens)
    for at, token in enumerate(tokens):
        if not is_unspaced(token):
            terms += [] if token in ignored else [stem(token)]
            continue
        # A Chinese or Korean character means something alone; a Thai letter does not.
        for length in (1, 2) if token >= "\u3000" else (3,):
            run = tokens[at : at + length]
            if len(run) == length and all(is_unspaced(part) and part not in ignored for part in run):
                terms.append(" ".join(run))
    return terms
