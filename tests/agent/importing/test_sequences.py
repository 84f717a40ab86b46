"""Any sequence of overlapping exports, in any order, format and time zone, gives each message once and in order."""

import csv
import io
import os
import random
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

import pytest

from agent.importing import comparison
from agent.importing.undo import undo_import
from tests.agent.importing.desk import LINES
from tests.ingest.exports import MIRA, THEO, block, entry, export, page

SEEDS = range(int(os.environ.get("MERGE_SEEDS", "12")))
BEGIN = datetime(2024, 3, 19, 9)
HABITS = ["ok", "ok", "да", "باشه", "good morning my love", "did you take your pills?"]
OTHERS = ["I’m at the café", "приходи к ужину", "دلم برات تنگ شده", 'a "quoted", \ufffd word', "so long " * 60]


class Row(NamedTuple):
    number: int
    text: str
    by: tuple[str, str]
    utc: datetime


def history(chance, length=70):
    """Bursts within a minute, round pauses that look like time zones, and many a repeated line."""
    moment, rows = BEGIN, []
    for number in range(1, length + 1):
        moment += timedelta(seconds=chance.choice([1, 3, 20, 70, 400, 900, 3600, 4000, 43_200, 100_000]))
        text = (
            chance.choice(HABITS) if chance.random() < 0.4 else f"{number}. {chance.choice(LINES + OTHERS)} #{number}"
        )
        rows.append(Row(number, text, chance.choice([MIRA, THEO]), moment))
    return rows


def zone(chance, rows):
    """A place's clock, which may go forward for the summer."""
    ahead, change = timedelta(hours=chance.choice([-8, -5, 0, 1, 3, 3.5, 5.75])), chance.choice(rows).utc
    summer = timedelta(hours=chance.choice([0, 1]))
    return lambda row: row.utc + ahead + summer * (row.utc >= change)


def as_json(rows, clock, first=0, **header):
    def unix(row):
        return str(int(row.utc.replace(tzinfo=UTC).timestamp()))

    entries = (entry(r.number + first, r.text, r.by, clock(r).isoformat(), date_unixtime=unix(r)) for r in rows)
    return export(*entries, **header)


def as_their_json(rows, clock):
    return as_json(rows, clock, 70_000, name="Theo", id=52)


def as_html(rows, clock):
    return page(*(block(r.number, r.text, r.by[0], at=f"{clock(r):%d.%m.%Y %H:%M:%S}") for r in rows))


def as_copy(rows, clock):
    return "".join(f"{r.by[0]}, [{clock(r):%d.%m.%Y %H:%M}]\n{r.text}\n\n" for r in rows)


def as_timed_log(rows, clock):
    return "".join(f"{clock(r):%d/%m/%Y %H:%M} {r.by[0]}: {r.text}\n" for r in rows)


def as_csv(rows, clock):
    table = csv.writer(text := io.StringIO())
    table.writerow(["sender", "mine", "text", "timestamp"])
    table.writerows([r.by[0], r.by == THEO, r.text, clock(r)] for r in rows)
    return text.getvalue()


def as_log(rows, clock):
    return "".join(f"{r.by[0]}: {r.text}\n" for r in rows)


DATED = [as_json, as_their_json, as_html, as_copy, as_timed_log, as_csv]


def parts(chance, rows, shared):
    """Pieces that cover the chat, each sharing at least so many messages with the next, and one that lies anywhere."""
    cuts = [0, *sorted(chance.sample(range(10, len(rows) - 10, 10), 3)), len(rows)]
    start = chance.randrange(len(rows) - 20)
    pieces = [rows[a : b + shared + chance.randrange(3)] for a, b in pairwise(cuts)]
    return [*pieces, rows[start : start + 20]]


def chained(chance, pieces):
    """In any order in which each piece overlaps those before it by several messages."""
    order = [pieces.pop(chance.randrange(len(pieces)))]
    while pieces:
        had = set().union(*order)
        order.append(chance.choice([piece for piece in pieces if len(had.intersection(piece)) >= 6]))
        pieces.remove(order[-1])
    return order


def add(desk, content):
    into = desk.personas.ids()
    return desk.add(content, date_order="dmy", **({"into": into[0]} if into else {"me": "Theo Park"}))


def said(desk):
    return [(record["text"], record["mine"]) for record in desk.records()]


def truth(rows):
    return [(row.text, row.by == THEO) for row in rows]


@pytest.fixture(params=["whole", "in stretches"])
def stretches(request, monkeypatch):
    if request.param != "whole":
        monkeypatch.setattr(comparison, "_CHUNK_SIZE", 12)


@pytest.mark.parametrize("seed", SEEDS)
def test_dated_exports_in_any_order_and_undoing_them(desk, stretches, seed):
    chance = random.Random(seed)
    rows, states = history(chance), []
    clock = zone(chance, rows)
    for piece in chance.sample(parts(chance, rows, 2), 5):
        add(desk, chance.choice(DATED)(piece, clock))
        states.append(said(desk))
    assert states.pop() == truth(rows)
    while states:
        undo_import(desk.store)
        assert said(desk) == states.pop()


@pytest.mark.parametrize("seed", SEEDS)
def test_each_export_from_another_time_zone(desk, stretches, seed):
    chance = random.Random(seed)
    rows = history(chance)
    exports = [chance.choice(DATED)(piece, zone(chance, rows)) for piece in chained(chance, parts(chance, rows, 6))]
    for content in exports:
        add(desk, content)
    assert said(desk) == truth(rows)
    assert [add(desk, content).added for content in exports] == [0] * 5
    assert said(desk) == truth(rows)


@pytest.mark.parametrize("forms", [[as_json, as_their_json], [as_json, as_html]], ids=["by UTC", "by number"])
@pytest.mark.parametrize("seed", SEEDS)
def test_telegram_exports_from_several_zones_are_in_order_even_before_they_meet(desk, forms, seed):
    chance = random.Random(seed)
    rows, had = history(chance), set()
    for piece in chance.sample(parts(chance, rows, 0), 5):
        add(desk, chance.choice(forms)(piece, zone(chance, rows)))
        had.update(piece)
        assert said(desk) == truth(sorted(had))


# With 98, two texts interleave, and cut one habitual line off from the rest of its text just as the clocks change.
@pytest.mark.parametrize("seed", sorted({*SEEDS, 98}))
def test_a_whole_export_puts_texts_from_several_zones_in_order(desk, seed):
    chance = random.Random(seed)
    rows = history(chance)
    for start in chance.sample(range(0, len(rows), 14), 4):
        add(desk, chance.choice([as_copy, as_timed_log])(rows[start : start + 12], zone(chance, rows)))
    add(desk, chance.choice(DATED)(rows, zone(chance, rows)))
    assert said(desk) == truth(rows)


@pytest.mark.parametrize("seed", SEEDS)
def test_undated_logs_among_the_exports(desk, seed):
    chance = random.Random(seed)
    rows = history(chance)
    clock = zone(chance, rows)
    for piece in chained(chance, parts(chance, rows, 6)):
        add(desk, chance.choice([as_log, chance.choice(DATED)])(piece, clock))
    assert said(desk) == truth(rows)
