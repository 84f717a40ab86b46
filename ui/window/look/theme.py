"""Holds the current colours and text size, for every widget that paints."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication, QPalette

from ui.window.look import fonts
from ui.window.look.palette import load_palette

MODES = ("system", "day", "night")
DEFAULT_TEXT_SIZE = 13
TEXT_SIZES = range(11, 25)


class Theme(QObject):
    """Announces each change of look. `mode` is one of MODES; "system" follows the desktop, also while the app runs."""

    changed = Signal()

    def __init__(self, mode: str = "system", text_size: int = DEFAULT_TEXT_SIZE, parent: QObject | None = None) -> None:
        super().__init__(parent)
        fonts.load_fonts()
        self.text_size = DEFAULT_TEXT_SIZE
        self.night = False
        self.colors = load_palette(False)
        self.set_mode(mode)
        self.set_text_size(text_size)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._choose_colors)

    def set_mode(self, mode: str) -> None:
        """Sets the mode. An unknown one, as a damaged settings file may hold, follows the system."""
        self.mode = mode if mode in MODES else "system"
        self._choose_colors()

    def set_text_size(self, pixels: int) -> None:
        pixels = max(TEXT_SIZES[0], min(TEXT_SIZES[-1], pixels))
        if pixels != self.text_size:
            self.text_size = pixels
            self.changed.emit()

    def scaled(self, pixels: float) -> int:
        """Scales a length that was designed for the default text size to the current one."""
        return round(pixels * self.text_size / DEFAULT_TEXT_SIZE)

    def font(self, pixels: int = DEFAULT_TEXT_SIZE, *, bold: bool = False) -> QFont:
        """Returns the interface font, `pixels` high at the default text size and growing with it."""
        return QFont(fonts.font(self.scaled(pixels), bold=bold))

    def warm_up_fonts(self) -> None:
        """Makes Qt find and read the fonts for emoji and other scripts now, rather than during a paint."""
        for bold in (False, True):
            QFontMetrics(self.font(bold=bold)).horizontalAdvance("a я ی 🙂")

    def qt_palette(self) -> QPalette:
        """Returns the colours as Qt's stock widgets want them."""
        colors, role = self.colors, QPalette.ColorRole
        palette = QPalette(colors.hover, colors.window)
        for color, roles in (
            (colors.window, (role.Window, role.Base, role.ToolTipBase)),
            (colors.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
            (colors.hover, (role.AlternateBase, role.Button)),
            (colors.accent, (role.Highlight, role.Accent)),
            (colors.on_accent, (role.HighlightedText,)),
            (colors.accent_text, (role.Link, role.LinkVisited)),
            (colors.placeholder, (role.PlaceholderText,)),
        ):
            for each in roles:
                palette.setColor(each, color)
        for each in (role.WindowText, role.Text, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, colors.secondary)
        return palette

    def _choose_colors(self) -> None:
        dark_desktop = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        night = self.mode == "night" or (self.mode == "system" and dark_desktop)
        if night != self.night:
            self.night = night
            self.colors = load_palette(night)
            self.changed.emit()
