import json
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

import assets
from agent.profile.handover import find_handover
from ingest.message import Message
from tests.agent.profile.people import lines

OWN = ["omg yes 😂", "> see you?", "on my way lol"] * 30
LATER = datetime(2022, 4, 10, 9)
FORMAL = "I am going through the messages on this telephone, and wanted to write to everybody in turn."
SHARED = Path(__file__).parents[3].parent / "shared" / "data" / "chats"


def found(name, *tail):
    messages = lines(*OWN) + lines(*tail, start=LATER, step=timedelta(hours=1))
    for message in messages:
        message.sender = name
    return find_handover(messages, name)


@pytest.mark.parametrize(
    ("name", "tail", "sign"),
    [
        ("Ann Lee", ["Hello Sam.", "This is Ann's daughter.", "> oh no", "Mum passed away on Friday."], "announced"),
        ("Ann Lee", ["I'm so sorry to say that Ann died last night"], "announced"),
        ("Анна", ["Здравствуйте, это её сестра.", "Вчера Анны не стало."], "announced"),
        ("مریم", ["سلام، من دختر مریم هستم", "مادرم دیروز فوت کرد"], "announced"),
        ("王芳", ["你好，我是王芳的女儿", "妈妈上周去世了"], "announced"),
        ("Ann", ["Ann loved your letters.", "Ann always kept them."], "third person"),
        ("Ann", [FORMAL] * 6, "style"),
    ],
)
def test_someone_else_is_noticed(name, tail, sign):
    handover = found(name, *tail)
    assert (handover.sign, handover.last_day) == (sign, date(2022, 4, 9))


@pytest.mark.parametrize(
    ("name", "tail"),
    [
        ("Ann", ["my mum passed away last night", "the funeral is on friday"]),
        ("Ann", ["my phone died lol", "it's her sister who called"]),
        ("Mum", ["my mum died when i was your age"]),
        ("Ann", ["> Ann died, they said", "lol im alive"]),
        ("Анна", ["у меня умерла кошка"]),
        ("Ann", [FORMAL, "lol 😂", "ok"] * 3),
    ],
)
def test_their_own_sad_news_is_not(name, tail):
    assert found(name, *tail) is None


@pytest.mark.parametrize("path", [assets.FOLDER / "demo" / "result.json", *sorted(SHARED.glob("*/result.json"))])
def test_whole_chats_raise_no_alarm(path):
    export = json.loads(path.read_bytes())
    for chat in export.get("chats", {}).get("list", [export]):
        written = [each for each in chat["messages"] if isinstance(each.get("text"), str) and each.get("from")]
        for name in {each["from"] for each in written}:
            messages = [Message("", m["from"], m["from"] != name, m["text"], m["date"]) for m in written]
            assert find_handover(messages, name) is None
