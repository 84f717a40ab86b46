"""With no language model: the person's own best-fitting past reply, marked as a quote."""

import re
from collections.abc import Callable, Iterator, Sequence
from random import Random

from agent.memory.recall import Hit
from agent.memory.words import normalise
from agent.persona.persona import Persona
from agent.persona.turns import LONG_SILENCE, seconds_between, text_of, turns
from agent.replies.brief import unanswered
from agent.replies.examples import greetings, timeless
from agent.replies.voice import Voice
from agent.storage.messages import Stored
from agent.talk.signals import only_greets
from ingest.message import Message

_MOST_MESSAGES = 3
_LOOK_AHEAD = 12  # messages


def best_quote(
    persona: Persona,
    voice: Voice,
    hits: Sequence[Hit],
    history: Sequence[Message],
    allowed: Callable[[str], bool],
    dice: Random,
) -> list[Stored]:
    """Their answer to the most similar message of the user's, or their own words on the subject."""
    used = {message.extra.get("quote") for message in history}

    def usable(message: Stored) -> bool:
        in_time = (message.timestamp or "") <= (persona.until or "9")
        return message.mine is False and message.own_words and in_time and allowed(message.text)

    asked = unanswered(history)
    if only_greets(text_of(asked)):  # it has no subject, so whatever a search finds is beside the point
        candidates = _greeting_back(voice, text_of(asked))
    else:
        opening = [] if asked else [[line] for line in greetings(voice)]
        dice.shuffle(opening)
        candidates = [*opening, *_candidates(persona, voice, hits, dice)]
    choices = [burst for turn in candidates if (burst := list(filter(usable, turn)))]
    # With few messages, an old plan or a repeat that is marked as a quote still beats silence.
    choices.sort(key=lambda burst: (burst[0].id in used, not all(timeless(message.text) for message in burst)))
    return choices[0][:_MOST_MESSAGES] if choices else []


def _greeting_back(voice: Voice, asked: str) -> list[list[Stored]]:
    """Their answers to like greetings, then greetings of their own, then their answers to any."""
    words = set(re.findall(r"\w+", normalise(asked)))

    def shared(text: str) -> int:
        return len(words.intersection(re.findall(r"\w+", normalise(text))))

    asking = ((text_of(each.asked), list(each.answer)) for each in reversed(voice.exchanges))
    answers = sorted(((shared(text), turn) for text, turn in asking if only_greets(text)), key=lambda each: -each[0])
    own = sorted(([m] for m in reversed(voice.theirs) if only_greets(m.text)), key=lambda turn: -shared(turn[0].text))
    return [*(turn for alike, turn in answers if alike), *own, *(turn for alike, turn in answers if not alike)]


def _candidates(persona: Persona, voice: Voice, hits: Sequence[Hit], dice: Random) -> Iterator[list[Stored]]:
    for hit in sorted(hits, key=lambda hit: -hit.score - (hit.message.mine is True)):
        if hit.message.mine is False:
            yield [hit.message]
            continue
        following = turns([hit.message, *persona.store.messages.after(hit.message.position, _LOOK_AHEAD)])
        if len(following) > 1 and (seconds_between(following[0][-1], following[1][0]) or 0) < 8 * LONG_SILENCE:
            yield following[1]
    # Nothing is similar, and a short line of theirs is the least likely to be out of place.
    short = sorted(voice.theirs[-300:], key=lambda message: len(message.text))[:60]
    yield from ([message] for message in dice.sample(short, min(len(short), 12)))
