"""The ranges, and the two views of the messages that follow them."""

from datetime import date, datetime, timedelta
from random import Random

import pytest

from agent.storage import visible
from agent.storage.put_away import Days, PutAway
from agent.storage.views import Fold, FoldedMessages, last_shown
from tests.agent.profile.people import add_real, add_talk, lines, new_persona


def away(*texts):
    return PutAway().adding(*map(Days.parse, texts))


@pytest.fixture
def persona(tmp_path):
    persona = new_persona(tmp_path / "ann")
    yield persona
    persona.store.close()


def test_ranges_merge_where_they_overlap_or_touch():
    merged = away("2024-03-05..2024-03-09", "2024-03-01..2024-03-06", "2024-03-10", "2024-03-02", "2024-03-12")
    assert merged.to_json() == [["2024-03-01", "2024-03-10"], ["2024-03-12", "2024-03-12"]]
    assert merged.without(Days.parse("2024-03-03..2024-03-09")) == away(
        "2024-03-01..2024-03-02", "2024-03-10", "2024-03-12"
    )
    always = away("0001-01-01..9999-12-31")
    assert always.adding(*merged) == always and not always.without(*always)


def test_a_range_holds_its_days_to_the_second():
    moments = ["2024-02-29 23:59:59", "2024-03-01 00:00:00", "2024-03-01 23:59:59", "2024-03-02 00:00:00", None]
    assert [bool(away("2024-03-01").around(each)) for each in moments] == [False, True, True, False, False]


@pytest.mark.parametrize("seed", range(8))
def test_leaping_gives_what_testing_each_message_would(persona, monkeypatch, seed):
    monkeypatch.setattr(visible, "_STRIDE", 3)
    rng, store = Random(seed), persona.store
    messages = lines(*map(str, range(300)), step=timedelta(hours=4))
    for message in rng.sample(messages, 2 * seed):
        message.timestamp = rng.choice([None, rng.choice(messages).timestamp])
    add_real(persona, messages)
    add_talk(persona, "> hello", "hello", start=datetime(2022, 3, 10))
    starts = [date(2022, 2, 27) + timedelta(rng.randrange(50)) for _ in range(3)]
    persona.put_away = put_away = PutAway().adding(*(Days(day, day + timedelta(rng.randrange(12))) for day in starts))
    every = list(store.messages.all())
    shown = [m for m in every if m.simulated or not put_away.around(m.timestamp)]
    heads = [first for days in put_away if (first := store.visible.first_within(*days.bounds))]
    assert persona.known_messages(500) == shown[:-2]
    assert store.visible.real(40, "2022-04-01") == [m for m in shown[:-2] if (m.timestamp or "") <= "2022-04-01"][-40:]
    for table, expected in ((store.visible, shown), (FoldedMessages(store), shown + heads)):
        positions = sorted(message.position for message in expected)
        assert table.count() == len(positions)
        for at in range(0, 302, 7):
            later = [position for position in positions if position > at]
            assert [m.position for m in table.after(at, 20)] == later[:20]
            assert [m.position for m in table.before(at, 20)] == [p for p in positions if p < at][-20:]
            assert table.count_after(at) == len(later)


def test_a_long_range_is_leapt_over_rather_than_read(persona):
    add_real(persona, lines(*["word"] * 60_000))
    persona.put_away = away("2022-03-02..2023-01-01")
    persona.store.visible.last()
    work = []
    persona.store.database._connection.set_progress_handler(lambda: work.append(1), 1000)
    assert persona.store.visible.last().timestamp == "2022-03-01 23:59:00"
    assert len(work) < 60


def test_a_fold_has_no_words_and_stands_for_all_of_its_range(persona):
    add_real(persona, lines("before", "secret", "secret too", step=timedelta(1)))
    persona.put_away = away("2022-03-02..2022-03-03", "2030-01-01")
    folded = FoldedMessages(persona.store)
    before, fold = folded.all()
    assert isinstance(fold, Fold) and "secret" not in repr(fold)
    assert folded.by_id("msg_3") == folded.first_on(date(2022, 3, 3)) == fold
    assert last_shown(persona.store) == before
    folded.opened.add(fold.days)
    assert [folded.opened_at(message) for message in folded.all()] == [None, fold.days, None]
    assert list(persona.store.visible.all()) == [before]


@pytest.mark.parametrize(
    ("kind", "extra"), [("text", {"quote": "msg_1"}), ("text", {"reply_to": "msg_1"}), ("gif", {"sources": ["msg_1"]})]
)
def test_a_quotation_goes_with_its_original(persona, kind, extra):
    add_real(persona, lines("secret"))
    asked, quote = add_talk(persona, "> hello", "secret")
    quote.type, quote.extra = kind, quote.extra | extra
    asked.extra["reply_to"] = "msg_1"
    persona.store.messages.update(quote)
    persona.store.messages.update(asked)
    persona.put_away = away("2022-03-01")
    assert list(persona.store.visible.all()) == [asked]
    assert [message.text for message in FoldedMessages(persona.store).all()] == ["", "hello", ""]
    assert isinstance(last_shown(persona.store), Fold)
