import io
import sys
from unittest.mock import ANY

import pytest

import agent
from agent.storage.data_dir import DataDir
from tests.agent.backups.shelves import export_of
from tests.ui.cli.shell import DEMO


@pytest.fixture
def ilse(shell):
    export_of("Ilse Brandt", DataDir().raw / "export")
    return shell.json("import", DataDir().raw, "--no-index")[0]["id"]


def test_a_file_whose_name_starts_with_a_tilde_is_no_users_home(shell, ilse, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shell.json("backup", "--out", "~ilse.imissyou")
    shell.json("export", ilse, "--format", "txt", "--out", "~ilse.txt")
    assert sorted(path.name for path in tmp_path.glob("~*")) == ["~ilse.imissyou", "~ilse.txt"]
    assert shell.json("restore", "~ilse.imissyou", "--list")["personas"][0]["id"] == ilse


def test_back_up_beside_the_owner_then_erase_and_restore(shell, ilse, tmp_path):
    said, owner = shell.json("history", ilse), DataDir()
    owner.own()
    saved = shell.json("backup", "--out", tmp_path)
    assert saved["personas"] == [{"id": ilse, "name": "Ilse Brandt", "messages": 6}]
    assert shell.json("restore", saved["path"], "--list")["personas"][0]["state"] == "present"
    assert "already using" in shell.failure("restore", saved["path"])
    owner.release()
    assert "--existing" in shell.failure("restore", saved["path"])
    assert "restore it instead" in shell.failure("import", saved["path"])
    assert "none.imissyou" in shell.failure("restore", tmp_path / "none.imissyou")
    shell.json("delete", ilse, "--yes")
    assert shell.call("restore", saved["path"], "Ilse") == (0, f"Ilse Brandt ({ilse}): added, 6 messages\n", "")
    assert shell.json("history", ilse) == said


def test_the_api_gives_what_the_verbs_print(shell, ilse, tmp_path):
    with agent.open_data() as data:
        path = data.backup(tmp_path, "Ilse")["path"]
        data.say("Ilse", "plums?")
        with pytest.raises(agent.Error, match="Already here"):
            data.restore(path)
        restored, listed = data.restore(path, existing="replace"), data.backup_contents(path)
        assert len(data.history("Ilse")) == 6 and data.search("Ilse", "plums")
    assert shell.json("restore", path, "--list") == listed
    assert shell.json("restore", path, "--existing", "replace") == restored | {"backup": ANY}


def test_each_destructive_verb_names_a_copy_that_restore_takes(shell, ilse, tmp_path, monkeypatch):
    monkeypatch.setattr("agent.persona.persona.settle", lambda mood, *_: mood)  # or it fades between two looks
    file = shell.json("backup", "--out", tmp_path)["path"]
    shell.json("say", "Ilse", "plums?")
    play = shell.json("selfplay", "Ilse", "--topic", "rain", "--turns", "2")["id"]
    fact = shell.json("profile", "Ilse", "--add-fact", "She keeps bees")["facts"][0]["id"]
    shell.json("templates", shell.json("templates")[0]["name"], "--out", tmp_path / "mine.toml")
    shell.json("templates", "--add", tmp_path / "mine.toml")
    for verb, shown in (
        (["undo", "Ilse"], ["history", "Ilse"]),
        (["restore", file, "--existing", "replace"], ["history", "Ilse"]),
        (["selfplays", play, "--delete"], ["selfplays"]),
        (["templates", "mine", "--delete"], ["templates"]),
        (["profile", "Ilse", "--delete-fact", fact], ["profile", "Ilse"]),
    ):
        before, copy = shell.json(*shown), shell.json(*verb)["backup"]
        assert shell.json(*shown) != before and shell.json("trash")[0]["backup"] == copy
        shell.json("restore", copy)
        assert shell.json(*shown) == before
    assert shell.json("trash") and shell.json("trash", "--empty") == []


def test_the_api_names_a_chat_that_has_lost_its_database(shell, ilse):
    next(DataDir().personas.glob("*/chat.db")).unlink()
    with agent.open_data() as data, pytest.warns(UserWarning, match="is damaged"):
        assert data.personas() == []


def test_the_api_names_a_chat_that_it_cannot_list(shell, ilse):
    next(DataDir().personas.glob("*/chat.db")).write_bytes(b"\1" * 9000)
    with agent.open_data() as data, pytest.warns(UserWarning, match="is damaged"):
        assert data.personas() == []
    told = []
    with agent.open_data(on_warning=told.append) as data:
        data.personas()
    assert "is damaged" in told[0]


@pytest.mark.parametrize(
    ("flags", "typed", "fate"),
    [
        ([], None, "kept"),
        ([], "\n", "kept"),
        ([], "y\n", "deleted"),
        (["--raw", "keep"], "y\n", "kept"),
        (["--raw", "delete"], None, "deleted"),
    ],
)
def test_exports_in_raw_go_only_when_the_user_says_so(shell, ilse, monkeypatch, flags, typed, fate):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed or "y\n"))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: typed is not None)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    export = DataDir().raw / "export" / "result.json"
    raw = shell.json("delete", ilse, "--yes", *flags)["raw"]
    assert raw == {"deleted": [], "kept": [], "shared": [], fate: [str(export)]}
    assert export.parent.exists() == (fate == "kept")


def test_importing_without_an_index_opens_no_session(shell, monkeypatch):
    monkeypatch.setitem(sys.modules, "agent.session", None)
    assert shell.json("import", DEMO, "--no-index")[0]["added"]


def test_a_persona_that_does_not_open_is_erased_by_its_id(shell, ilse):
    (DataDir().personas / ilse / "chat.db").write_bytes(b"\1" * 9000)
    assert shell.json("delete", ilse, "--yes")["id"] == ilse
    assert list(DataDir().personas.iterdir()) == []


def test_a_name_never_erases_the_sound_namesake_of_a_damaged_chat(shell, ilse):
    (DataDir().personas / ilse / "chat.db").write_bytes(b"\1" * 9000)
    [again] = shell.json("import", DataDir().raw / "export", "--no-index")
    assert "use an id" in shell.failure("delete", "Ilse Brandt", "--yes")
    assert len(shell.json("history", again["id"])) == 6


def test_a_path_that_ends_in_a_slash_is_a_folder_even_if_it_is_new(shell, ilse, tmp_path):
    for _ in range(2):
        shell.json("backup", "--out", f"{tmp_path / 'copies'}/")
    assert len(list((tmp_path / "copies").glob("*.imissyou"))) == 2


def test_an_export_never_takes_the_place_of_a_backup(shell, ilse, tmp_path):
    path = shell.json("backup", "--out", tmp_path / "plain name")["path"]
    assert "is a backup" in shell.failure("export", ilse, "--format", "txt", "--out", path)
    assert shell.json("restore", path, "--list")["personas"][0]["id"] == ilse


def test_what_is_left_of_chats_that_lost_their_databases_is_erased_by_id(shell, ilse):
    home, play_id = DataDir(), shell.json("selfplay", ilse, "--topic", "plums", "--turns", 1)["id"]
    (home.personas / ilse / "chat.db").unlink()
    (home.selfplays / play_id / "chat.db").rename(home.selfplays / play_id / "chat.db-wal")
    shell.json("delete", ilse, "--yes")
    assert [path for folder in (home.personas, home.selfplays, home.processed) for path in folder.iterdir()] == []
