"""Loads the bundled fonts, which let every script and emoji show on a machine that has none."""

import sys
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

import assets

# Chinese, Japanese and Korean are left to the fallback search: a system font has the right regional forms,
# and the bundled one is found when there is no other.
FAMILIES = ["Open Sans", "Vazirmatn"]
MONOSPACE = ["WenQuanYi Micro Hei Mono", "Vazirmatn"]
EMOJI = "Noto Color Emoji"


@cache
def load_fonts() -> None:
    """Registers the fonts once. Needs a QGuiApplication."""
    for path in sorted((assets.FOLDER / "fonts").glob("*.tt[fc]")):
        # macOS cannot draw this font's bitmaps, and always has emoji of its own.
        if sys.platform == "darwin" and "Emoji" in path.name:
            continue
        if EMOJI in QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path))):
            QFontDatabase.addApplicationEmojiFontFamily(EMOJI)


@cache
def font(pixels: int, *, bold: bool = False) -> QFont:
    """Returns the interface font at a fixed size. Bold means semibold. It is shared, so change only a copy."""
    load_fonts()
    result = QFont(FAMILIES)
    result.setPixelSize(pixels)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result
