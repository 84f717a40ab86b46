"""Decides whether a conversation is over: by a cheap check, and by a model only where that leaves doubt."""

import re
from collections.abc import Sequence
from itertools import takewhile
from threading import Event

from agent.language.habits import laughter
from agent.language.quoting import one_line
from agent.language.sentences import has_question_mark
from agent.language.words import normalise, words
from agent.llm.auxiliary_prompts import ask
from agent.llm.provider import Provider
from agent.persona.turns import text_of, this_conversation, turns, wording_of
from agent.replies.phrases import phrase
from agent.safety.signals import says_goodbye
from ingest.message import Message

GOODBYE, CLOSE, LOOP = "goodbye", "natural close", "loop"

_LOOKED_AT = 24  # messages


def end_reason(history: Sequence[Message], provider: Provider | None, stop: Event) -> str | None:
    """Returns why it is over, or None while it goes on. `history` ends with the new line, from either side."""
    messages = this_conversation(history[-_LOOKED_AT:])
    said = [text_of(turn) for turn in turns(messages)]
    if not said:
        return None
    if _loops(said):
        return LOOP
    farewells = [says_goodbye(text) for text in said[-2:]]
    if len(farewells) == 2 and all(farewells):
        return GOODBYE
    asks = has_question_mark(messages[-1].text)
    # Whoever says goodbye is leaving, whatever the simulation answers.
    leaver_spoke_last = farewells[-1] or (farewells[0] and (messages[-1].generated or _nods(said[-1])))
    if leaver_spoke_last and not (asks and farewells[-1]):
        return GOODBYE
    nods = len(list(takewhile(_nods, reversed(said))))
    if nods >= 3 and len(said) > nods:
        return CLOSE
    doubtful = any(farewells) or (nods == 2 and len(said) > nods)
    if doubtful and provider and provider.capable and _model_says_over(messages, provider, stop):
        return GOODBYE if any(farewells) else CLOSE
    return None


def _nods(text: str) -> bool:
    """Returns whether it only agrees, thanks or laughs."""
    if len(text) > 60 or has_question_mark(text):
        return False
    for laugh in laughter([text]):
        text = text.replace(laugh, " ")
    return not re.sub(rf"{phrase('nod')}|\W", "", normalise(text))


def _loops(said: Sequence[str]) -> bool:
    """Returns whether each of the last three turns says again what an earlier one said."""
    spoken = [set(words(text)) for text in said]

    def repeats(index: int) -> bool:
        own = spoken[index]
        return len(own) > 1 and any(len(own & other) >= 0.75 * len(own | other) for other in spoken[:index])

    return len(said) > 3 and all(map(repeats, range(len(said) - 3, len(said))))


def _model_says_over(messages: Sequence[Message], provider: Provider, stop: Event) -> bool:
    lines = (f"{'A' if message.mine else 'B'}: {one_line(wording_of(message), 160)}" for message in messages[-8:])
    verdict = re.search(r"\b(not over|over|open)\b", ask(provider, "ending", "\n".join(lines), stop, 8).lower())
    return bool(verdict and verdict[1] == "over")
