"""A large file is parsed in runs of messages where it can be, which must change nothing."""

import json

import pytest

from ingest.parsing import json_stream
from ingest.reader import Options
from ingest.reading import read
from tests.ingest.exports import MIRA, OLGA, account, entry, export, records, save

NESTED = [{"id": 1, "text": "a"}, {"id": 2, "text": "b"}]
TRICKY = '},\n{"id": 999, "type": "message"},\n{"id"'


def long_account():
    chats = []
    for name, number in (MIRA, OLGA):
        entries = [
            entry(n, (f"note {n}", TRICKY)[n % 7 == 0], (name, number), more=NESTED * (n % 9 == 0))
            for n in range(1, 90)
        ]
        chats.append(export(*entries, name=name, id=int(number[4:])))
    return json.dumps(account(*chats), indent=1)


@pytest.mark.parametrize(
    "text",
    [
        long_account(),
        long_account().replace("\n", "\r\n"),
        long_account().replace('"note 40"', '"note\\x07 40"'),
        long_account().replace('"note 40"', "oops"),
        long_account()[:-9000],
    ],
    ids=["sound", "windows", "escapes", "damaged", "cut off"],
)
def test_runs_give_what_single_events_give(tmp_path, monkeypatch, text):
    path, runs = save(tmp_path / "result.json", text), []

    def found():
        return [(chat.name, chat.whole, records(chat)) for chat in read([path], Options()).chats]

    monkeypatch.setattr(json_stream, "WHOLE_BYTES", 0)
    monkeypatch.setattr(json_stream, "_CHUNK", 6000)
    items = json_stream._items
    monkeypatch.setattr(json_stream, "_items", lambda text: runs.append(items(text)) or runs[-1])
    quick = found()
    monkeypatch.setattr(json_stream, "_items", lambda text: [])
    assert quick == found()
    assert any(runs)
