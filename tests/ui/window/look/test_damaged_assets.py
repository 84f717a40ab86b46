import pytest

import assets
from agent.persona import avatar
from ingest.common.errors import UserError
from ui.window.avatar import parts
from ui.window.look import icons, palette
from ui.window.look.theme import Theme
from ui.window.widgets import style

LOADERS = {
    "avatar/colours.toml": avatar.swatches.__wrapped__,
    "avatar/parts.toml": parts._load_parts.__wrapped__,
    "avatar/poses.toml": avatar._poses.__wrapped__,
    "theme/colours.toml": lambda: palette.load_palette.__wrapped__(False),
    "theme/controls.qss": lambda: style._style_sheet(Theme()),
    "icons/send.svg": lambda: icons._source.__wrapped__("send"),
}


@pytest.mark.parametrize("content", [None, b"", b"\0" * 20, b"\xff\xfe["])
@pytest.mark.parametrize("name", LOADERS)
def test_a_spoilt_drawing_is_named(qapp, tmp_path, monkeypatch, name, content):
    Theme()  # its colours and fonts are loaded while they are whole
    for module in (assets, avatar, palette, parts, style):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    path = tmp_path / name
    path.parent.mkdir()
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(UserError, match=f"{path.name} is missing or damaged"):
        LOADERS[name]()
