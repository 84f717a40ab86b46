"""Asks a model side questions, each with a prompt file of its own. A missing answer is never an error."""

import json
import logging
from collections.abc import Iterable
from functools import cache
from threading import Event
from typing import Any

from agent.language.quoting import as_name
from agent.llm.markers import defused
from agent.llm.provider import LocalModel, Prompt, Provider, ProviderError, Turn, room_in
from agent.llm.thinking import without_thinking
from assets import FOLDER
from ingest.common.resources import text_in

_log = logging.getLogger(__name__)
_FIXED_TOKENS = 900  # the instructions and the answer
_MAX_ROOM = 6000  # bytes; a side question never sends more of a chat than a reply does
_MAX_LOCAL_ROOM = 2400  # which a slow processor reads in half a minute


def room_for(provider: Provider) -> int:
    """Returns how many bytes of material one question may hold."""
    most = _MAX_LOCAL_ROOM if isinstance(provider, LocalModel) else _MAX_ROOM
    return room_in(provider, _FIXED_TOKENS, most)


def fitting(lines: Iterable[str], room: int) -> list[str]:
    """Returns the first lines, as many as fit in `room` bytes."""
    kept = []
    for line in lines:
        if (room := room - len(line.encode()) - 1) < 0:
            break
        kept.append(line)
    return kept


def ask(provider: Provider, task: str, material: str, stop: Event, max_tokens: int, **values: object) -> str:
    """Returns the answer to assets/prompts/<task>.txt about `material`, or "" if the provider fails."""
    values |= {key: as_name(str(values[key])) for key in ("name", "other") if key in values}
    prompt = Prompt(_template(task).format(**values), [Turn("user", defused(material))], max_tokens, temperature=0.1)
    try:
        text = provider.chat(prompt, stop).text
    except ProviderError as error:
        _log.warning("The %s prompt got no answer: %s", task, error.phrase.template)
        return ""
    return without_thinking(text)


def json_objects(answer: str) -> list[dict[str, Any]]:
    """Returns each whole, outermost JSON object in an answer, whatever stands around it or was cut off after it."""
    found, start, decoder = [], 0, json.JSONDecoder()
    while (start := answer.find("{", start)) >= 0:
        try:
            value, start = decoder.raw_decode(answer, start)
            found.append(value)
        except (ValueError, RecursionError):
            start += 1
    return found


@cache
def _template(task: str) -> str:
    return text_in(FOLDER / "prompts" / f"{task}.txt")
