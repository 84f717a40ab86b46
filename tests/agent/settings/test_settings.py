import hashlib
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.errors import KeyringLocked

from agent.settings import DECLARED, PRESETS, Settings, SettingsStore, keys
from agent.settings.values import variable
from ingest.common.errors import UserError
from ingest.common.folders import PROJECT


@pytest.fixture
def home(tmp_path):
    (tmp_path / "данные").mkdir()
    return tmp_path / "данные"


@pytest.fixture
def store(home, tmp_path, monkeypatch):
    monkeypatch.setenv("IMISSYOU_ENV_FILE", str(tmp_path / "project.env"))
    return SettingsStore(home)


@pytest.fixture
def ring(monkeypatch):
    class Ring(KeyringBackend):
        priority = 1

        def get_password(self, service, name):
            return kept.get(name)

        def set_password(self, service, name, password):
            kept[name] = password

        def delete_password(self, service, name):
            del kept[name]

    kept, before = {}, keyring.get_keyring()
    monkeypatch.setattr(keys, "_known", {})
    keyring.set_keyring(Ring())
    yield kept
    keyring.set_keyring(before)


def test_the_defaults_are_private(store, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "lying around")
    settings = store.load()
    assert settings == Settings()
    assert (settings.provider, settings.remote, settings.mask_private) == ("builtin", False, True)
    assert (store.locked(), store.warnings()) == ({}, [])


@pytest.mark.parametrize("quote", ['"', "'", ""])
@pytest.mark.parametrize(
    "path", [r"C:\Users\ann\new models\tiny.gguf", "D:\\new\\", r"\\nas\ann", r"..\new", r"~\ann", r"%HOME%\ann"]
)
def test_a_windows_path_is_taken_as_it_stands(store, home, path, quote):
    text = f'# mine\r\n\r\nIMISSYOU_MODEL={quote}{path}{quote}  # copied\r\nIMISSYOU_MIRROR="next"\r\n'
    (home / ".env").write_bytes(text.encode())
    assert (store.load().model, store.load().mirror, store.warnings()) == (path, "next", [])


def test_a_path_that_was_escaped_properly_still_is(store, home):
    (home / ".env").write_text(r'IMISSYOU_MODEL="\\\\nas\\new"')
    assert store.load().model == r"\\nas\new"


@pytest.mark.parametrize(
    ("encoding", "path"),
    [
        *((each, r"C:\Users\Аня\Модели") for each in ("cp1251", "utf-8", "utf-8-sig", "utf-16", "utf-16-le")),
        ("cp1251", r"C:\Users\Оля"),
        ("cp1256", r"D:\مدل ها\پدر"),
        ("cp1252", r"C:\Users\José"),
    ],
)
def test_a_file_in_any_encoding_is_read_and_survives_a_saved_key(store, home, encoding, path):
    raw = f'IMISSYOU_MODELS_FOLDER="{path}"\r\n'.encode(encoding)
    (home / ".env").write_bytes(raw)
    for key in ("first", "second"):
        store.save(Settings("openai", api_key=key))
        assert (store.load().models_folder, store.load().api_key) == (path, key)
    store.save(Settings("openai"))
    assert (home / ".env").read_bytes() == raw


def test_a_line_that_powershell_added_counts(store, home):
    (home / ".env").write_bytes(b"IMISSYOU_THREADS=3\r\n" + "IMISSYOU_REGION=IR\r\n".encode("utf-16-le"))
    store.save(Settings("openai", api_key="key"))
    assert (store.load().threads, store.load().region, store.load().api_key) == (3, "IR", "key")


def test_environment_then_env_files_then_the_dialog(store, home, tmp_path, monkeypatch):
    store.save(Settings(mirror="dialog"))
    assert (store.load().mirror, store.locked()) == ("dialog", {})
    (tmp_path / "project.env").write_text("IMISSYOU_MIRROR=project", "utf-16")
    assert store.load().mirror == "project"
    (home / ".env").write_text("IMISSYOU_MIRROR=C:\\new\\папка", "utf-8-sig")
    assert store.load().mirror == "C:\\new\\папка"
    assert str(home) in store.locked()["mirror"]
    monkeypatch.setenv("IMISSYOU_MIRROR", "environment")
    assert store.load().mirror == "environment"


def test_the_current_directory_is_not_read(store, tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("IMISSYOU_PROVIDER=openai")
    monkeypatch.chdir(tmp_path)
    assert store.load().provider == "builtin"


def test_an_overridden_value_is_not_saved(store, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("IMISSYOU_PROVIDER", "OpenAI")
        patch.setenv("OPENAI_API_KEY", "secret")
        assert set(store.locked()) == {"provider", "api_key"}
        store.save(replace(store.load(), instant_replies=True))
    assert store.load() == Settings(instant_replies=True)
    assert (store.load("openai").api_key, store.load("openai").consented) == ("", False)


def test_each_provider_keeps_its_own_model_and_key(store):
    store.save(Settings("openai", "gpt", api_key="one"))
    store.save(Settings("gemini", "flash", api_key="two"))
    found = [(each.model, each.api_key) for each in (store.load(), store.load("openai"), store.load("builtin"))]
    assert found == [("flash", "two"), ("gpt", "one"), ("", "")]


def test_a_key_goes_to_its_own_address_alone(store, monkeypatch):
    store.save(Settings("custom", base_url="https://one.example", api_key="saved"))
    monkeypatch.setenv("OPENAI_API_KEY", "vendor")
    assert [name for name in PRESETS if store.load(name).api_key == "vendor"] == ["openai"]
    monkeypatch.setenv("IMISSYOU_BASE_URL", "https://two.example")
    assert store.load().api_key == ""
    monkeypatch.setenv("IMISSYOU_PROVIDER", "openai")
    assert (store.load().host, store.load().api_key) == ("two.example", "")


def test_what_the_environment_gives_the_chosen_provider_reaches_no_other(store, monkeypatch):
    for name, value in {"PROVIDER": "custom", "BASE_URL": "https://one.example", "API_KEY": "mine"}.items():
        monkeypatch.setenv(f"IMISSYOU_{name}", value)
    other = store.load("openai")
    assert (other.host, other.api_key, other.consented) == ("api.openai.com", "", False)


def test_a_key_goes_into_the_keyring(store, home, ring):
    other_process = SettingsStore(home)
    for key in ("first", "second"):
        store.save(Settings("openai", api_key=key))
        keys._known.clear()
        assert (other_process.load().api_key, list(ring.values())) == (key, [key])
    assert not any(b"second" in path.read_bytes() for path in home.iterdir())
    assert "second" not in repr(store.load())
    store.save(Settings("openai"))
    assert (ring, other_process.load().api_key) == ({}, "")


def key_after_a_restart(folder):
    keys._known.clear()
    return SettingsStore(folder).load().api_key


def save_as_released(folder, ring, saved_in):
    address = Settings("openai").address
    ring[f"{address} ({hashlib.sha256(str(saved_in / '.env').encode()).hexdigest()[:12]})"] = "old"
    (folder / "settings.json").write_text(json.dumps({"provider": "openai", "keys": {address: "keyring 0a1b2c3d"}}))


@pytest.mark.parametrize("released", [False, True])
def test_a_key_follows_a_folder_that_moves(store, home, ring, released):
    if released:
        save_as_released(home, ring, home)
    else:
        store.save(Settings("openai", api_key="old"))
    assert key_after_a_restart(home) == "old"
    moved = home.rename(home.with_name("new place"))
    store.save(Settings("openai", api_key="another"))
    assert key_after_a_restart(moved) == "old"


@pytest.mark.parametrize("released", [False, True])
def test_a_removed_key_leaves_the_keyring(store, home, ring, released):
    if released:
        save_as_released(home, ring, home)
    else:
        store.save(Settings("openai", api_key="old"))
        home = home.rename(home.with_name("new place"))
    SettingsStore(home).save(Settings("openai"))
    assert ring == {}


def test_a_released_key_is_found_and_removed_after_the_app_moved_its_folder(store, home, ring, tmp_path, monkeypatch):
    monkeypatch.setattr(keys, "earlier_folders", lambda: [tmp_path / "checkout"])
    save_as_released(home, ring, tmp_path / "checkout")
    assert key_after_a_restart(home) == "old"
    store.save(Settings("openai"))
    assert ring == {}


def test_a_copied_folder_leaves_the_originals_key_alone(store, home, ring, tmp_path):
    store.save(Settings("openai", api_key="one"))
    copy = shutil.copytree(home, tmp_path / "copy")
    SettingsStore(copy).save(Settings("openai", api_key="two"))
    assert (key_after_a_restart(home), key_after_a_restart(copy)) == ("one", "two")


def test_a_save_that_fails_keeps_the_key(store, home, ring, monkeypatch):
    store.save(Settings("openai", api_key="one"))
    monkeypatch.setattr("agent.settings.store.write_private", lambda *_: os.close(-1))
    for key in ("two", ""):
        with pytest.raises(UserError):
            store.save(Settings("openai", api_key=key))
        assert key_after_a_restart(home) == "one"


def test_a_keyring_that_was_denied_is_asked_once_and_keeps_its_key(store, home, ring, monkeypatch):
    def deny(*entry):
        asked.append(entry)
        raise KeyringLocked

    asked = []
    store.save(Settings("openai", api_key="one"))
    with monkeypatch.context() as patch:
        patch.setenv(keys._DENIED, "")
        patch.setattr(keyring, "get_password", deny)
        assert [key_after_a_restart(home) for _ in range(3)] == [""] * 3
        store.save(replace(store.load(), threads=2))
        assert len(asked) == 1
        worker = "import sys, agent.settings as s; s.load_settings(); sys.exit('keyring' in sys.modules)"
        patch.setenv("IMISSYOU_HOME", str(home))
        assert subprocess.run([sys.executable, "-c", worker], cwd=PROJECT, check=False).returncode == 0
    assert key_after_a_restart(home) == "one"


@pytest.mark.parametrize("key", ["a'b\\c#${HOME}", "a'#b", "a\\b\\", 'a="b\\n"'])
def test_without_a_keyring_it_goes_into_a_private_file(store, home, key):
    (home / ".env").write_text("# mine\nIMISSYOU_THREADS=3")
    store.save(Settings("openai", api_key=key))
    assert (store.load().api_key, store.load().threads, set(store.locked())) == (key, 3, {"threads"})
    assert os.name == "nt" or (home / ".env").stat().st_mode & 0o077 == 0
    store.save(Settings("openai"))
    assert (home / ".env").read_text() == "# mine\nIMISSYOU_THREADS=3\n"


def test_consent_is_for_one_address(store, monkeypatch):
    chosen = Settings("custom", base_url="https://one.example")
    store.save(chosen)
    assert not store.load().consented
    store.save(chosen.agreed())
    assert store.load().consented
    assert "one.example" in chosen.what_leaves
    monkeypatch.setenv("IMISSYOU_BASE_URL", "https://two.example")
    assert not store.load().consented
    monkeypatch.setenv("IMISSYOU_PROVIDER", "custom")
    assert store.load().consented


@pytest.mark.parametrize(
    ("settings", "address", "remote"),
    [
        (Settings("builtin", base_url="https://a.example"), "", False),
        (Settings("ollama"), "http://localhost:11434/v1", False),
        (Settings("ollama", "big:120b-cloud"), "http://localhost:11434/v1", True),
        (Settings("ollama", base_url="box.example:11434"), "http://box.example:11434/v1", True),
        (Settings("custom", base_url="http://[::1]:8/v1/chat/completions"), "http://[::1]:8/v1", False),
        (Settings("custom", base_url="localhost.example"), "https://localhost.example/v1", True),
        (Settings("custom", base_url="http://[oops"), "", True),
        (Settings("azure", base_url="https://a.example/openai/deployments/x?v=1"), "https://a.example/openai/v1", True),
    ],
)
def test_addresses(settings, address, remote):
    assert (settings.address, settings.remote) == (address, remote)


@pytest.mark.parametrize("text", ["{torn", "[1]", "\0\0"])
def test_a_damaged_file_is_reported_and_set_aside(store, home, text):
    (home / "settings.json").write_text(text)
    assert store.load() == Settings()
    assert "settings.json" in store.warnings()[0]
    store.save(Settings(threads=2))
    assert (store.load().threads, (home / "settings.damaged").read_text()) == (2, text)


def test_bad_values_fall_back(store, home, monkeypatch):
    (home / "settings.json").write_text('{"provider": 3, "threads": "many", "providers": {"builtin": []}, "keys": 1}')
    monkeypatch.setenv("IMISSYOU_MASK_PRIVATE", "perhaps")
    assert store.load() == Settings()
    assert "IMISSYOU_MASK_PRIVATE" in store.warnings()[0]


def test_a_failed_save_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="can't be saved"):
        SettingsStore(tmp_path / "file").save(Settings())


@pytest.mark.parametrize("page", [".env.example", "docs/reference/settings.md"])
def test_every_variable_is_documented(page):
    text = (PROJECT / page).read_text("utf-8")
    names = [*map(variable, DECLARED), *(preset.key_variable for preset in PRESETS.values())]
    assert [name for name in names if name not in text] == []


def test_nothing_heavy_is_imported():
    code = "import sys, agent.settings, agent.llm.checks; agent.settings.load_settings(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=PROJECT, capture_output=True, check=True).stdout.split()
    assert not {b"openai", b"xllamacpp", b"gguf", b"keyring", b"huggingface_hub", b"torch"} & set(loaded)


def test_settings_that_notepad_saved_as_utf_16_are_read(tmp_path):
    (tmp_path / "settings.json").write_text('{"region": "GB"}', "utf-16")
    assert SettingsStore(tmp_path).load().region == "GB"
