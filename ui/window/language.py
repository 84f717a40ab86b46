"""Sets the interface's language: its translations, its dates and which way it runs."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from ingest.common.languages import language_files, languages

_TRANSLATION = "window.qm"


def interface_languages() -> list[str]:
    """Returns the codes of English, in which the texts are written, and of each translation."""
    return ["en", *language_files(_TRANSLATION)]


def own_name(code: str) -> str:
    """Returns what speakers call their language. Qt's name is the second choice, since it may add a country."""
    known = languages().get(code)
    return known.own_name if known else QLocale(code).nativeLanguageName().capitalize()


def use_language(code: str) -> None:
    """Installs a translation. An empty or unknown code follows the system. Widgets made earlier keep their words."""
    app = QCoreApplication.instance()
    assert app
    system = QLocale.system()
    offered = interface_languages()
    wanted = [code, *(tag.partition("-")[0] for tag in system.uiLanguages())]
    code = next((each for each in wanted if each in offered), "en")
    # The system's own formats are kept unless they would put another language's months among our words.
    locale = system if system.name().partition("_")[0] == code else QLocale(code)
    QLocale.setDefault(locale)
    QGuiApplication.setLayoutDirection(locale.textDirection())
    for earlier in app.findChildren(QTranslator, options=Qt.FindChildOption.FindDirectChildrenOnly):
        app.removeTranslator(earlier)
        earlier.setParent(None)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for path in (f"{qt_folder}/qtbase_{code}", language_files(_TRANSLATION).get(code)):
        translator = QTranslator(app)
        if path and translator.load(str(path)):
            app.installTranslator(translator)


def language_name(code: str) -> str:
    """Returns a language's name in English, or in itself if the interface is not English: Qt knows only those two."""
    if QLocale().name().partition("_")[0] in language_files(_TRANSLATION):
        return own_name(code)
    return QLocale.languageToString(QLocale(code).language())
