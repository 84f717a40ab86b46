"""The interface's language: its translations, its dates and which way it runs."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

import assets

NAMES = {"en": "English", "ru": "Русский", "fa": "فارسی"}


def use_language(code: str) -> None:
    """An empty or unknown code follows the system. Widgets made earlier keep their words."""
    app = QCoreApplication.instance()
    assert app
    system = QLocale.system()
    if code not in NAMES:
        code = next((tag[:2] for tag in system.uiLanguages() if tag.partition("-")[0] in NAMES), "en")
    # The system's own formats are kept unless they would put another language's months among our words.
    locale = system if system.name().partition("_")[0] == code else QLocale(code)
    QLocale.setDefault(locale)
    QGuiApplication.setLayoutDirection(locale.textDirection())
    for earlier in app.findChildren(QTranslator, options=Qt.FindChildOption.FindDirectChildrenOnly):
        app.removeTranslator(earlier)
        earlier.setParent(None)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (code, str(assets.FOLDER / "translations"))):
        translator = QTranslator(app)
        if translator.load(name, folder):
            app.installTranslator(translator)


def language_name(code: str) -> str:
    """Qt names a language in English or in itself; the second suits any interface but the English one."""
    locale = QLocale(code)
    if code == "en" or QLocale().name().partition("_")[0] not in ("ru", "fa"):
        return QLocale.languageToString(locale.language())
    return locale.nativeLanguageName().capitalize()
