import csv

import pytest

from agent.storage.data_dir import DataDir
from ingest import data
from ingest.common.errors import ReadError
from ingest.reading import read
from tests.ingest.exports import OLGA, THEO, block, chat_in, column, entry, export, page, records, save

TEXTS = ["=1+1", "'=quoted", "'plain", " @a", "-", "\tx", 'a,"b"\r\nc\rd', "۱۲ 😀\u2028", "007", "nul\0"]


@pytest.fixture
def source(tmp_path):
    entries = [entry(number, text, by=("=Theo", "user52")) for number, text in enumerate(TEXTS, 1)]
    entries += [
        entry(20, [{"type": "bold", "text": "b"}], reply_to_message_id=1, reactions=[{"emoji": "❤", "count": 2}]),
        entry(21, "", location_information={"latitude": -1.25, "longitude": 3}),
        entry(22, "", file="files/+1.mp4", media_type="video_message", duration_seconds=3),
    ]
    return save(tmp_path / "in/result.json", export(*entries))


def test_both_files_read_back_without_loss(tmp_path, source):
    (result,) = data.normalise([source], tmp_path)
    for path in result.paths:
        (again,) = read([path]).chats
        assert records(again) == result.to_json()["messages"]
        assert (again.name, again.me.name, again.partner.account, again.warnings) == ("Mira", "=Theo", "41", [])


def test_a_folder_of_both_files_gives_the_chat_once(tmp_path, source):
    data.normalise([source], tmp_path)
    assert len(read([tmp_path / "processed"]).chats) == 1


def test_no_cell_is_a_formula(tmp_path, source):
    (result,) = data.normalise([source], tmp_path)
    with result.paths[1].open(encoding="utf-8-sig", newline="") as stream:
        cells = [cell for row in csv.reader(stream) for cell in row]
    assert [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))] == ["-1.25"]


def test_a_group_stays_a_group(tmp_path):
    group = export(entry(1), entry(2, by=THEO), entry(3, by=OLGA), name="../Choir", type="private_group")
    (result,) = data.normalise([save(tmp_path / "g.json", group)], tmp_path)
    assert {path.parent for path in result.paths} == {tmp_path / "processed"}
    assert [(read([path]).chats[0].kind, read([path]).chats[0].partner) for path in result.paths] == [
        ("group", None)
    ] * 2


def test_a_spreadsheets_csv_is_read(tmp_path):
    text = "My chat\nSender;Text;Mine;Generated\n\nMira;hi;FALSE;TRUE\nTheo;yo;TRUE;\nMira;a;b;c;d\n"
    chat = chat_in(tmp_path, text, "a.csv")
    assert (column(chat, "mine"), column(chat, "generated")) == ([False, True], [True, None])
    assert "#6" in chat.warnings[0]


def test_raw_is_regenerated_for_every_format_and_a_guess_stays_unknown(tmp_path, capsys):
    home = tmp_path / "home"
    save(home / "raw/a/result.json", export(entry(1)))
    save(home / "raw/b/result.json", export(entry(2)))
    save(home / "raw/c/messages.html", page(block(1)))
    save(home / "raw/log.txt", "Mira: a\nTheo: b")
    assert data.main([]) == data.main([]) == 0
    assert len(list((home / "processed").iterdir())) == len(capsys.readouterr().out.splitlines()) == 8
    log = data.normalise()[0].to_json()
    assert (log["me"], log["partner"], [record["mine"] for record in log["messages"]]) == (None, None, [None, None])


def test_nothing_is_written_while_the_app_has_the_folder(tmp_path, capsys):
    home = DataDir()
    save(home.raw / "log.txt", "Mira: a\nTheo: b")
    home.own()
    assert data.main([]) == 1
    assert "already using" in capsys.readouterr().err and not list(home.processed.iterdir())
    home.release()
    assert data.main([]) == 0 and list(home.processed.iterdir())


def test_an_empty_raw_folder_says_what_to_do(tmp_path):
    with pytest.raises(ReadError, match="put an export there"):
        data.normalise(folder=tmp_path)
