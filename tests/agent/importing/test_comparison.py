"""A long chat is compared a stretch at a time, which must give what comparing it whole gives."""

import random
from datetime import timedelta
from operator import setitem

import pytest

from agent.importing import comparison, ordering
from agent.importing.processed import save_processed
from agent.importing.undo import undo_import
from agent.storage.database import Damaged, Database
from agent.storage.keys import USER_NAME
from ingest import processed
from tests.agent.importing.desk import LINES, Desk, log, talk
from tests.ingest.exports import MIRA, START, THEO, block, entry, export, page


def history(chance, length=90):
    """Bursts within a minute, short pauses and days of silence, with many a repeated word."""
    moment, rows = START, []
    for number in range(1, length + 1):
        moment += timedelta(seconds=chance.choice([1, 2, 70, 4000, 200_000, 300_000]))
        text = chance.choice(["ok", f"{chance.choice(LINES)} {number}"])
        rows.append((number, text, chance.choice([MIRA, THEO]), moment))
    return rows


def as_json(rows):
    return export(*(entry(number, text, by, at.isoformat()) for number, text, by, at in rows))


def as_html(rows):
    return page(*(block(number, text, by[0], at=f"{at:%d.%m.%Y %H:%M:%S}") for number, text, by, at in rows))


def said(desk):
    return [(record["text"], record["mine"], record["timestamp"]) for record in desk.records()]


@pytest.fixture
def short_stretches(monkeypatch):
    monkeypatch.setattr(comparison, "_CHUNK_SIZE", 4)
    monkeypatch.setattr(comparison, "_MARGIN", 1)


@pytest.mark.parametrize("step", [1, ordering.STEP])
@pytest.mark.parametrize("seed", range(6))
def test_scattered_exports_add_up_to_the_chat_and_undo_restores_each_state(
    desk, short_stretches, monkeypatch, seed, step
):
    monkeypatch.setattr(ordering, "STEP", step)
    chance = random.Random(seed)
    rows = history(chance)
    states = []
    for part in (rows[40:60], rows[75:], rows[:15], sorted(chance.sample(rows, 45)), rows):
        into = desk.store.id if states else None
        desk.add(chance.choice([as_json, as_html])(part), partners=["Mira"], into=into)
        states.append(said(desk))
    assert states.pop() == [(text, by == THEO, str(at)) for _, text, by, at in rows]
    assert desk.add(as_json(rows)).added == 0
    undo_import(desk.store)
    while states:
        undo_import(desk.store)
        assert said(desk) == states.pop()
    assert len(desk.store.imports.finished()) == 1


def test_a_clock_that_goes_back_between_stretches_keeps_the_files_order(desk, short_stretches):
    minutes = [0, 50, 59, 1, 2, 3, 58, 60, 61]
    rows = [(n, LINES[n], MIRA, START + timedelta(minutes=minute)) for n, minute in enumerate(minutes)]
    desk.add(as_json(rows[:1]))
    desk.add(as_json(rows))
    assert desk.texts() == LINES[:9]


@pytest.mark.parametrize("stored", [slice(3, 9), slice(0, 9), slice(7, 12)], ids=["head", "tail", "middle"])
@pytest.mark.parametrize("hours", [-3, 2])
def test_another_time_zone_is_seen_where_a_stretch_shares_only_one_message(desk, short_stretches, stored, hours):
    rows = [(n, f"the story goes on, part {n}", MIRA, START + timedelta(minutes=5 * n)) for n in range(16)]
    desk.add(as_json(rows[stored]))
    abroad = [(n + 100, text, by, at + timedelta(hours=hours)) for n, text, by, at in rows]
    desk.add(as_html(abroad), partners=["Mira"], into=desk.store.id)
    assert desk.texts() == [text for _, text, _, _ in rows]


def test_edits_in_an_early_stretch_come_from_the_export_that_reaches_further(desk, short_stretches):
    rows = history(random.Random(1), 30)
    edited = [(1, "edited since", *rows[0][2:]), *rows[1:]]
    desk.add(as_json(rows[:25]))
    desk.add(as_json(edited))
    desk.add(as_json(rows[:25]))
    assert desk.texts() == [text for _, text, _, _ in edited]


@pytest.mark.parametrize(("stored", "edited"), [(slice(0, 5), 4), (slice(3, 8), 3)], ids=["last", "first"])
def test_an_edit_that_is_all_a_stretch_shares_is_not_doubled(desk, short_stretches, stored, edited):
    rows = [(n, f"the story goes on, part {n}", MIRA, START + timedelta(minutes=5 * n)) for n in range(12)]
    desk.add(as_html(rows[stored]), partners=["Mira"])
    rows[edited] = (edited, "edited since", *rows[edited][2:])
    desk.add(as_json(rows))
    assert desk.texts() == [text for _, text, _, _ in rows]


def test_damage_in_a_late_stretch_shows_before_anything_is_written(desk, short_stretches):
    rows = history(random.Random(5), 40)
    desk.add(as_json(rows[2:]))
    store = desk.store
    store.database.run("UPDATE messages SET text = CAST(x'ff' AS TEXT) WHERE id = 'msg_35'")
    version = store.outline.version()
    with pytest.raises(Damaged):
        desk.add(as_json(rows), into=store.id)
    assert store.outline.version() == version


def test_a_number_in_use_far_away_gets_a_suffix(desk, short_stretches):
    rows = history(random.Random(2), 40)
    desk.add(as_json(rows))
    for days in (900, 1000):
        desk.add(as_json([(1, f"after {days} days", MIRA, START + timedelta(days=days))]), into=desk.store.id)
    assert [record["id"] for record in desk.records()[-2:]] == ["msg_1_2", "msg_1_3"]


def test_undated_messages_are_still_found_anywhere(desk, short_stretches):
    desk.add(log(range(4, 9)), partners=["Mira"])
    assert desk.add(talk(range(10))).added == 5
    assert desk.texts() == LINES


def test_a_few_more_messages_read_only_their_neighbourhood(desk, short_stretches, monkeypatch):
    rows = history(random.Random(3), 200)
    desk.add(as_json(rows[:195]))
    save_processed(desk.store, desk.folder / "processed")
    read, pages = [], Database.pages

    def counted(*arguments):
        for found in pages(*arguments):
            read.extend(found)
            yield found

    monkeypatch.setattr(Database, "pages", counted)
    assert desk.add(as_json(rows[192:])).added == 5
    save_processed(desk.store, desk.folder / "processed")
    assert len(read) < 30


def _edit_by_hand(desk, rows):
    for path in (desk.folder / "processed").iterdir():
        path.write_bytes(path.read_bytes()[:-20])


CHANGES = {
    "nothing": lambda desk, rows: None,
    "later": lambda desk, rows: desk.add(as_json(rows[15:])),
    "earlier": lambda desk, rows: desk.add(as_json(rows)),
    "edited": lambda desk, rows: desk.add(as_json([(6, "Привет, =1", *rows[5][2:]), *rows[6:]])),
    "undone": lambda desk, rows: undo_import(desk.store),
    "renamed": lambda desk, rows: setitem(desk.store.state, USER_NAME, "Teo"),
    "by hand": _edit_by_hand,
}


@pytest.mark.parametrize("change", CHANGES)
def test_processed_files_that_were_brought_up_to_date_equal_fresh_ones(tmp_path, change):
    desk, rows = Desk(tmp_path), history(random.Random(4), 30)
    for part in (rows[5:12], rows[10:20]):
        desk.add(as_json(part))
        save_processed(desk.store, tmp_path / "processed")
    CHANGES[change](desk, rows)
    kept, fresh = (save_processed(desk.store, tmp_path / name) for name in ("processed", "fresh"))
    assert [path.read_bytes() for path in kept] == [path.read_bytes() for path in fresh]
    assert kept[1].read_bytes().startswith(b"\xef\xbb\xbfid,sender")
    assert processed.headers(tmp_path / "processed")[desk.store.id]["me"] == desk.store.user_name
    desk.personas.close()
