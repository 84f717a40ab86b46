"""Renders the Jinja templates in assets/reports/, which hold all of the pages' markup."""

import base64
import hashlib
import re
from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TextIO

import jinja2
from markupsafe import Markup

import assets
from agent.exports.pictures import Picture, avatar_of
from agent.language.prompt_dates import MONTHS, long_date
from agent.storage.messages import Stored
from agent.storage.store import PersonaStore
from ingest.common.resources import reading, text_in
from ingest.readers.records.transcript import PAGE_MARK

_FOLDER = assets.FOLDER / "reports"
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_LAYOUT = re.compile(r"\n\s*")  # of a template; in a bubble, white space would show
# Links get no tag, since a page about a chat should lead nowhere.
_TAGS = {"bold": "b", "italic": "i", "underline": "u", "strikethrough": "s", "code": "code", "pre": "code"}
_TAGS |= {"spoiler": "mark"}


class Row(NamedTuple):
    """Holds what messages.html needs to draw one message."""

    message: Stored
    picture: Picture | None
    day: str  # where the message begins a new one
    named: bool = True
    answered: Stored | None = None
    first_simulated: bool = False


def render(name: str, store: PersonaStore, out: TextIO, **values: object) -> None:
    """Writes a page piece by piece, so that a chat of any length needs little memory."""
    for piece in _environment().get_template(name).generate(title=store.name, avatar=avatar_of(store), **values):
        out.write(_CONTROL.sub("\ufffd", piece))


class _Loader(jinja2.BaseLoader):
    def load(self, environment: jinja2.Environment, name: str, globals: object = None) -> jinja2.Template:
        with reading(_FOLDER / name):
            return environment.from_string(_LAYOUT.sub("", text_in(_FOLDER / name)))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(loader=_Loader(), autoescape=True, undefined=jinja2.StrictUndefined)
    # No template reads a dict with a dot, and Jinja's fallback for that slows every message.
    environment.getattr = getattr  # type: ignore[method-assign, assignment]
    environment.globals.update(page_mark=Markup(PAGE_MARK), month_names=MONTHS, spans=_spans, map=map, zip=zip)
    environment.globals["stylesheet"] = lambda name: Markup(text_in(_FOLDER / name))
    environment.filters.update(
        number="{:,.0f}".format,
        long_date=lambda day: long_date(date.fromisoformat(day)),
        sha256=lambda text: base64.b64encode(hashlib.sha256(text.encode()).digest()).decode(),
    )
    return environment


def _spans(message: Stored, length: int | None) -> Iterator[tuple[str, list[str]]]:
    """Yields the text up to `length` in pieces, each with the tags that format it."""
    text, entities = message.text[:length], message.extra.get("entities", ())
    spans = [(e["start"], e["start"] + e["length"], _TAGS[e["type"]]) for e in entities if e["type"] in _TAGS]
    for start, end in pairwise(sorted({0, len(text), *(min(at, len(text)) for span in spans for at in span[:2])})):
        yield text[start:end], sorted({tag for first, last, tag in spans if first <= start < last})
