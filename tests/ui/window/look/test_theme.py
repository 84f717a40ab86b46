import json
import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QColor, QTextDocument

import assets
from ui.window.look import icons, plain
from ui.window.look.initials import initials
from ui.window.look.theme import TEXT_SIZES, Theme

GLYPHS = """
import json
from PySide6.QtGui import QGuiApplication, QTextLayout
from ui.window.look import fonts
app = QGuiApplication([])
found = []
for text in ["hello", "привет", "\\u0686\\u06af\\u0648\\u0646\\u0647", "שלום", "你好", "こんにちは", "안녕", "😀"]:
    layout = QTextLayout(text, fonts.font(13))
    layout.beginLayout(); layout.createLine(); layout.endLayout()
    runs = layout.glyphRuns()
    found.append([runs[0].rawFont().familyName(), all(all(run.glyphIndexes()) for run in runs)])
print(json.dumps(found))
"""


def test_a_change_is_announced_once(qapp):
    theme, seen = Theme("day"), []
    theme.changed.connect(lambda: seen.append((theme.colors.window.name(), theme.font().pixelSize())))
    theme.set_mode("night")
    theme.set_mode("night")
    theme.set_text_size(999)
    assert seen == [("#17212b", 13), ("#17212b", TEXT_SIZES[-1])]


def test_every_icon_draws_in_its_tint_at_the_screens_density(qapp):
    for path in (assets.FOLDER / "icons").glob("*.svg"):
        if not path.stem.startswith("app"):
            image = icons.pixmap(path.stem, QColor("red").rgba(), 12, 2.0).toImage()
            colors = {image.pixelColor(x, y).name() for x in range(24) for y in range(24)}
            assert (image.width(), colors) == (24, {"#000000", "#ff0000"}), path.name


@pytest.mark.skipif(sys.platform != "linux", reason="only fontconfig lets a test hide the system's fonts")
def test_every_script_has_glyphs_on_a_machine_without_fonts(tmp_path):
    config = tmp_path / "fonts.conf"
    config.write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    environment = {**os.environ, "FONTCONFIG_FILE": str(config)}
    output = subprocess.check_output([sys.executable, "-c", GLYPHS], env=environment, cwd=assets.FOLDER.parent)
    found = json.loads(output)
    assert all(complete for _, complete in found), found
    assert [found[index][0] for index in (0, 2, 7)] == ["Open Sans", "Vazirmatn", "Noto Color Emoji"]


def test_a_tooltip_shows_markup_as_text(qapp):
    document = QTextDocument()
    document.setHtml(plain.tooltip("<b>a</b> &lt; <img src=x>"))
    assert document.toPlainText() == "<b>a</b> &lt; <img src=x>"


def test_direction_comes_from_the_first_letter():
    assert [plain.right_to_left(text) for text in ("12 سلام hi", "hi سلام", "😀")] == [True, False, False]


def test_initials_skip_emoji_and_middle_names():
    assert initials("🌸 ann marie lee") == "A\u200cL"
