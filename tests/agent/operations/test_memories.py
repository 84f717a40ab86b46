import json
from datetime import date

import pytest

import agent
from agent.operations import Caller
from agent.operations.memories import BrowseMemories, StarMessages
from agent.persona.risk import RISK_SINCE
from agent.safety.keepsakes import Keepsakes
from agent.storage.hurts import hide
from ingest.common.errors import UserError
from ingest.message import Message
from tests.agent.selfplay.server import without_models
from ui.cli.run import run

LINES = {
    "2020-02-29 09:00:00": "a leap day",
    "2020-03-05 00:00:00": "the first plums",
    "2021-02-28 23:59:59": "the last of February",
    "2021-03-05 10:00:00": "back from the hospital",
    "2022-03-05 23:59:59": "the canoe is painted",
    "2022-03-06 00:00:00": "I want to kill myself",
    "2023-03-05 10:00:00": "nine kilos this year",
}


def export(path, lines, name="Ilse Brandt", first=1):
    messages = [
        {"id": n, "type": "message", "date": at.replace(" ", "T"), "text": text}
        | ({"from": "Wren", "from_id": "user1"} if n % 2 else {"from": name, "from_id": f"user{len(name)}"})
        for n, (at, text) in enumerate(lines.items(), first)
    ]
    path.write_text(json.dumps({"name": name, "type": "personal_chat", "id": len(name), "messages": messages}))
    return path


@pytest.fixture
def data(tmp_path, monkeypatch):
    without_models(monkeypatch, tmp_path)
    monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")
    with agent.open_data() as data:
        data.import_chat(export(tmp_path / "a.json", LINES), index=False)
        yield data


def store_of(data, name="Ilse"):
    return data._workspace.personas.find(name)


def star(data, *ids, name="Ilse", starred=True):
    StarMessages(store_of(data, name).id, ids, starred).run(data._workspace, Caller())


def starred(data):
    keepsakes = Keepsakes(store_of(data))
    return [message.text for message in keepsakes.among(keepsakes.keys(favourites=True))]


def on(data, day):
    return [record["text"] for record in data.memories("Ilse", day)]


def test_a_day_is_found_in_earlier_and_later_years_but_not_in_its_own(data):
    assert on(data, "2021-03-05") == ["the first plums", "the canoe is painted", "nine kilos this year"]
    assert on(data, date(2024, 2, 29)) == ["a leap day"]
    assert on(data, "2023-02-28") == ["the last of February"]
    assert on(data, "2023-07-01") == []
    with pytest.raises(agent.Error, match="is not a day"):
        on(data, "2023-02-29")


def test_the_verb_prints_records_beside_the_folders_owner(data, capsys):
    assert run(["memories", "Ilse", "--on", "2024-02-29", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == data.history("Ilse")[:1]


def test_nothing_simulated_avoided_put_away_or_hidden_comes_back(data):
    store = store_of(data)
    store.messages.append_simulated([Message("", "Ilse", False, "made up", "2024-03-05 10:00:00")])
    star(data, "msg_2", "msg_4", "msg_5", "msg_7")
    data.care("Ilse", avoid=["hospitals"], put_away=["2022-03-05"])
    hide(store, store.messages.by_id("msg_2"))
    assert on(data, "2030-03-05") == starred(data) == ["nine kilos this year"]
    first = BrowseMemories(store.id, "first").run(data._workspace, Caller())
    assert [message.id for page in first for message in page] == ["msg_1", "msg_3", "msg_6", "msg_7"]
    store.state[RISK_SINCE] = "2030-03-06T10:00:00"
    assert on(data, "2030-03-06") == []


def test_only_real_messages_take_a_star(data):
    (made,) = store_of(data).messages.append_simulated([Message("", "Ilse", False, "made up")])
    with pytest.raises(UserError, match="real chat"):
        star(data, "msg_1", made.id)
    star(data, "msg_2", "msg_3")
    star(data, "msg_3", starred=False)
    assert starred(data) == ["the first plums"]


def test_stars_outlast_imports_and_backups_and_go_with_their_message(data, tmp_path):
    star(data, "msg_1")
    data.import_chat(export(tmp_path / "b.json", LINES | {"2024-01-01 10:00:00": "new year"}), index=False)
    star(data, "msg_8")
    data.backup(tmp_path / "all.zip")
    copy = data.undo("Ilse")["backup"]
    assert store_of(data).messages.favourites() == {"msg_1"}
    star(data, "msg_2")
    data.restore(copy)
    assert starred(data) == ["a leap day", "the first plums", "new year"]
    data.erase("Ilse")
    data.restore(tmp_path / "all.zip")
    assert starred(data) == ["a leap day", "new year"]


def test_a_join_keeps_the_stars_of_both_even_where_ids_clash(data, tmp_path):
    other = {"2019-01-01 10:00:00": "hello there", "2019-01-01 10:01:00": "my old number"}
    data.import_chat(export(tmp_path / "b.json", other, "Granny"), index=False)
    star(data, "msg_1")
    star(data, "msg_2", name="Granny")
    data.merge("Granny", into="Ilse", index=False)
    assert starred(data) == ["my old number", "a leap day"]
