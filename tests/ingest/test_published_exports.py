"""Files that other projects published, where a copy of them lies beside the project."""

import json
from collections import Counter
from pathlib import Path

import pytest

from ingest.reading import read
from tests.ingest.exports import column, records

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")


def chats(name):
    return read([DATA / "exports" / name]).chats


def test_every_case_has_its_expected_fields():
    for name, expected in json.loads((DATA / "cases-expected.json").read_text("utf-8")).items():
        found = records(read([DATA / "cases" / name]).chats[0])
        assert [{key: r.get(key) for key in e} for r, e in zip(found, expected, strict=True)] == expected, name


def test_telegram_chats():
    (both,) = chats("tg-personal-2023")
    assert (len(both.messages), both.partner.messages) == (4, 3)
    (mixed,) = chats("tg-personal-mixed")
    assert (len(mixed.messages), mixed.me.messages, mixed.partner.messages) == (8, 4, 2)
    assert all(column(mixed, "timestamp"))


def test_telegram_accounts():
    assert [(len(chat.messages), chat.me.account) for chat in chats("tg-account-2020")] == [
        (count, "11111111") for count in (31, 12, 5, 2)
    ]
    group, channel = chats("tg-account-2025")
    assert (len(group.messages), column(group, "type").count("service"), column(channel, "type")) == (5, 2, ["text"])


def test_whatsapp():
    (android,) = chats("wa-android-2023")
    assert Counter(stamp[:10] for stamp in column(android, "timestamp")) == {"2023-06-30": 13}
    (ios,) = chats("wa-ios-zip")
    assert sorted(member.messages for member in ios.members) == [7, 12, 29]
    assert column(ios, "type").count("service") == 4
