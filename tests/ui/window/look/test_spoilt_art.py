import pytest

import assets
from agent.persona.avatar import disc
from ingest.common.errors import UserError
from ui.window.avatar import parts
from ui.window.look import icons

LOADERS = {
    "avatar/colours.toml": disc.swatches.__wrapped__,
    "avatar/parts.toml": parts._art.__wrapped__,
    "icons/send.svg": lambda: icons._source.__wrapped__("send"),
}


@pytest.mark.parametrize("content", [None, b"", b"\0" * 20, b"\xff\xfe["])
@pytest.mark.parametrize("name", LOADERS)
def test_a_spoilt_drawing_is_named(tmp_path, monkeypatch, name, content):
    for module in (assets, disc, parts):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    path = tmp_path / name
    path.parent.mkdir()
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(UserError, match=f"{path.name} is missing or damaged"):
        LOADERS[name]()
