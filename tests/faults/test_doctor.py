import json
import os
import shutil

import pytest

import assets
from agent.doctor import installation
from agent.memory.embedder import MODEL_ID
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError
from ingest.message import Message
from tests.agent.loopback import dead_address
from tests.faults.folders import IRINA, ORRIN, PLAY
from tests.faults.scenes import start
from tests.ingest.exports import save


@pytest.fixture
def faults(shell, monkeypatch, folder):
    """The fix for each check that fails."""
    monkeypatch.setattr(installation, "LIBRARIES", {})
    monkeypatch.setattr(installation, "_requirements", lambda: ["pytest>=1", "absent; python_version < '3'"])
    monkeypatch.setattr("agent.doctor.folder._MIN_FREE", 1)
    monkeypatch.setattr("ingest.screenshots.engines.installed_engines", lambda report: None)
    start(folder)

    def ask():
        code, out, _ = shell.call("doctor", "--json")
        found = {
            each["check"]: each["detail"] for each in json.loads(out) if not each["ok"] and each["check"] != "window"
        }
        assert bool(code) == bool(found)
        return found

    return ask


def assert_told(found, wanted):
    assert found.keys() == wanted.keys()
    assert {check: found[check] for check, words in wanted.items() if words not in found[check]} == {}


def test_a_sound_installation_has_no_fault(faults):
    assert faults() == {}


def test_a_media_file_outside_the_chats_folder_counts_as_missing(faults, folder, tmp_path):
    (outside := tmp_path / "diary.jpg").write_text("not the app's")
    with PersonaStore(IRINA, folder / "personas" / IRINA) as store:
        store.messages.append_simulated([Message("", "", True, "", type="photo", extra={"path": str(outside)})])
    assert_told(faults(), {f"persona {IRINA}": "diary.jpg; import the export again"})


def test_each_fault_of_the_data_is_named_with_its_fix(faults, folder):
    for name in ("settings.json", "me.json", "templates/tea-time.toml", f"selfplays/{PLAY}/chat.db"):
        (folder / name).write_text("{[" * 99)
    next((folder / "personas" / IRINA).rglob("*.jpg")).unlink()
    (folder / "personas" / ORRIN / "chat.db").unlink()
    (folder / "personas" / ".erased-p1").mkdir()
    (folder / "dialogues").rename(folder / "moved")
    (folder / "dialogues").write_text("in the way")
    wanted = {
        "data folder": "dialogues can't be written to; mend that, or set IMISSYOU_HOME",
        "privacy": ".erased-p1 was not finished",
        "settings": "settings.json can't be read; open Settings",
        "my profile": "me.json can't be read",
        "templates": "tea-time.toml is not valid",
        f"persona {IRINA}": ".jpg; import the export again",
        f"persona {ORRIN}": "chat.db is damaged; restore",
        f"self-play {PLAY}": "chat.db is damaged; restore",
    }
    assert_told(faults(), wanted)


def test_each_fault_of_the_installation_is_named_with_its_fix(faults, monkeypatch, tmp_path):
    copy = shutil.copytree(assets.FOLDER, tmp_path / "assets", ignore=shutil.ignore_patterns("*.ttc"))
    (copy / "icons" / "cut.svg").write_text("<svg")
    monkeypatch.setattr(assets, "FOLDER", copy)
    monkeypatch.setattr(installation, "LIBRARIES", {"crashing": "os; os._exit(3)"})
    monkeypatch.setattr(installation, "_requirements", lambda: ["pytest<1", "no-such-package"])
    monkeypatch.setattr("agent.doctor.folder._MIN_FREE", 10**20)
    monkeypatch.setenv("IMISSYOU_PROVIDER", "builtin")
    monkeypatch.setenv("IMISSYOU_MODEL", str(save(tmp_path / "own.gguf", b"GGUF" + bytes(20))))
    save(tmp_path / "cache" / "converted" / MODEL_ID / "model.onnx", "cut")
    wanted = {
        "packages": "pytest<1, no-such-package; delete .venv",
        "crashing": "does not load (3); install",
        "app's files": "cut.svg is missing or damaged",
        "data folder": "nearly full",
        "models folder": "nearly full",
        "replies": "own.gguf can't be loaded",
        "memory model": f"{MODEL_ID}, and it is made again",
        "Chroma server": "start it, or remove IMISSYOU_CHROMA_URL",
    }
    with dead_address() as address:
        monkeypatch.setenv("IMISSYOU_CHROMA_URL", address)
        assert_told(faults(), wanted)


def test_a_lost_translation_of_the_window_is_named(monkeypatch, tmp_path):
    copy = shutil.copytree(assets.FOLDER, tmp_path / "assets", ignore=shutil.ignore_patterns("*.ttc"))
    monkeypatch.setattr(assets, "FOLDER", copy)
    (copy / "languages" / "es" / "window.qm").unlink()
    with pytest.raises(UserError, match=r"es.window\.qm is missing"):
        installation._assets()


def test_a_new_language_needs_no_entry_and_a_lost_english_file_is_named(monkeypatch, tmp_path):
    copy = shutil.copytree(assets.FOLDER, tmp_path / "assets", ignore=shutil.ignore_patterns("*.ttc"))
    monkeypatch.setattr(assets, "FOLDER", copy)
    (copy / "languages" / "xx").mkdir()
    shutil.copy(copy / "languages" / "es" / "sense.toml", copy / "languages" / "xx")
    assert installation._assets() == "whole"
    (copy / "languages" / "en" / "sense.toml").unlink()
    with pytest.raises(UserError, match=r"en.sense\.toml is missing"):
        installation._assets()


def test_a_missing_key_and_a_folder_that_others_can_read_are_named(faults, folder, monkeypatch):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "openai")
    if os.name == "posix":
        for path in (folder, folder / "personas"):
            path.chmod(0o755)
        assert "Other users of this computer can read" in faults()["privacy"]
    monkeypatch.setenv("IMISSYOU_HOME", str(folder / "OneDrive - Home" / "data"))
    assert_told(faults(), {"replies": "needs a key; enter it", "privacy": "lies in OneDrive - Home"})


def test_the_real_list_of_packages_is_understood():
    assert any(line.startswith("chromadb") for line in installation._requirements())
