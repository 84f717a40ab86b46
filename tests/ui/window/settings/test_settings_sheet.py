import pytest
from PySide6.QtWidgets import QFileDialog

from agent.settings import DECLARED
from tests.agent.llm.test_openai_compatible import HELLO, Vendor, error, whole
from tests.agent.loopback import serving


@pytest.fixture
def server(talk):
    """A model server on this computer, with Settings open and pointed at it."""
    vendor = Vendor()
    with serving(vendor) as vendor.url:
        talk.press("Ctrl+,")
        talk.choose("Who writes the replies", "Another server")
        fill(talk, "base_url", vendor.url)
        yield vendor


def fill(talk, name, text):
    field = talk.sheet.form.rows[name].control
    field.setFocus()
    field.selectAll()
    talk.type(text)


def test_every_declared_setting_is_in_the_sheet(talk):
    talk.press("Ctrl+,")
    assert {"provider", *talk.sheet.form.rows} == set(DECLARED)
    assert all(talk.sheet.isAncestorOf(row) for row in talk.sheet.form.rows.values())


def test_models_are_listed_tested_and_saved(talk, server):
    server.answers = [whole(200, {"data": [{"id": "tiny"}, {"id": "big"}]}), error(401, "no"), HELLO]
    talk.choose("List the models", "tiny")
    fill(talk, "api_key", "secret")
    talk.click("Test")
    talk.until(lambda: talk.sheet.provider.outcome.property("role") == "danger")
    talk.click("Test")
    talk.until(lambda: "tiny answered, so this works." in talk.words())
    assert "Nothing leaves this computer." in talk.words()
    talk.click("Save")
    saved = talk.services.settings.store.load()
    assert (saved.provider, saved.model, saved.api_key, talk.sheet) == ("custom", "tiny", "secret", None)


def test_a_saved_key_does_not_follow_to_another_address(talk, server):
    fill(talk, "api_key", "secret")
    talk.click("Save")
    talk.press("Ctrl+,")
    assert talk.sheet.provider.settings().api_key == "secret"
    fill(talk, "base_url", server.url + "/other")
    assert talk.sheet.provider.settings().api_key == ""


def test_a_remote_provider_is_saved_only_with_consent(talk, server):
    talk.choose("Who writes the replies", "Azure OpenAI")
    fill(talk, "base_url", server.url)
    talk.click("Save")
    for named in ("Azure OpenAI receives", "street addresses", "transcribed voice", "facts about you both"):
        assert named in talk.words()
    talk.click("Cancel")
    assert talk.services.settings.store.load().provider == "builtin"
    talk.click("Save")
    talk.click("I agree")
    saved = talk.services.settings.store.load()
    assert (saved.provider, saved.remote, saved.consented, server.bodies) == ("azure", True, True, [])


@pytest.mark.parametrize(("url", "leaves"), [("vectors.example:8000", True), ("http://localhost:8000", False)])
def test_a_chroma_server_elsewhere_is_named_as_a_receiver(talk, url, leaves):
    talk.press("Ctrl+,")
    fill(talk, "chroma_url", url)  # only typed, never saved, so nothing connects
    shown = talk.sheet.provider.leaves.text()
    assert ("vectors.example receives" in shown, "Nothing leaves" in shown) == (leaves, not leaves)


def test_a_gguf_file_and_a_folder_of_models_can_be_picked(talk, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(talk.folder / "own.gguf"), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(talk.folder))
    talk.press("Ctrl+,")
    talk.choose("List the models", "A GGUF file of my own…")
    talk.click("Advanced")
    talk.click("Choose a folder")
    talk.click("Save")
    saved = talk.services.settings.current
    assert (saved.model, saved.models_folder) == (str(talk.folder / "own.gguf"), str(talk.folder))


def test_what_the_environment_sets_is_locked(talk):
    talk.press("Ctrl+,")
    talk.click("Chat")
    assert not talk.button("Instant replies").isEnabled()
    assert "IMISSYOU_INSTANT_REPLIES" in talk.words()


def test_persian_mirrors_the_window_and_keeps_the_draft(talk):
    talk.type("half a thou")
    talk.press("Ctrl+,")
    talk.click("Window")
    talk.choose("Language", "فارسی")
    talk.until(talk.window.isRightToLeft)
    talk.press("Esc")
    talk.until(lambda: talk.columns.chats.x() > 0)
    assert (talk.editor.toPlainText(), talk.services.preferences.language) == ("half a thou", "fa")
    talk.exchange("ght", "hi")
    assert talk.said() == ["half a thought", "hi"]
