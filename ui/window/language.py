"""The interface's language: its translations, its dates and which way it runs."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

import assets
from ingest.common.languages import languages

_TRANSLATIONS = assets.FOLDER / "translations"


@cache
def interface_languages() -> list[str]:
    """Returns the codes of English, in which the texts are written, and of each translation."""
    return ["en", *sorted(path.stem for path in _TRANSLATIONS.glob("*.qm"))]


def own_name(code: str) -> str:
    known = languages().get(code)
    return known.own_name if known else QLocale(code).nativeLanguageName().capitalize()


def use_language(code: str) -> None:
    """Installs a translation. An empty or unknown code follows the system. Widgets made earlier keep their words."""
    app = QCoreApplication.instance()
    assert app
    system = QLocale.system()
    offered = interface_languages()
    if code not in offered:
        code = next((tag[:2] for tag in system.uiLanguages() if tag.partition("-")[0] in offered), "en")
    # The system's own formats are kept unless they would put another language's months among our words.
    locale = system if system.name().partition("_")[0] == code else QLocale(code)
    QLocale.setDefault(locale)
    QGuiApplication.setLayoutDirection(locale.textDirection())
    for earlier in app.findChildren(QTranslator, options=Qt.FindChildOption.FindDirectChildrenOnly):
        app.removeTranslator(earlier)
        earlier.setParent(None)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (code, str(_TRANSLATIONS))):
        translator = QTranslator(app)
        if translator.load(name, folder):
            app.installTranslator(translator)


def language_name(code: str) -> str:
    """Returns a language's name in English, or in itself if the interface is not English: Qt knows only those two."""
    locale = QLocale(code)
    if code == "en" or QLocale().name().partition("_")[0] not in interface_languages()[1:]:
        return QLocale.languageToString(locale.language())
    return locale.nativeLanguageName().capitalize()
