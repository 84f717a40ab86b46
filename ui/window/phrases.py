"""Shows the sentences of the layers below in the interface's language."""

from pathlib import PurePath

from PySide6.QtCore import QCoreApplication, QLocale

from ingest.common.faults import explain
from ingest.common.phrases import Phrase
from ui.window.look.dates import local_digits

_TYPED_AS_THEY_ARE = {"code", "default", "id", "number", "port", "status"}


def said(phrase: str) -> str:
    """Translates a `Phrase`, with any phrases among its values. Other text comes back as it is."""
    if not isinstance(phrase, Phrase):
        return phrase
    values = {name: _shown(name, value) for name, value in phrase.values.items()}
    try:
        return QCoreApplication.translate("core", phrase.template).format(**values)
    except (KeyError, IndexError, ValueError):  # a translation with a broken placeholder
        return str(phrase)


def _shown(name: str, value: object) -> object:
    """Amounts get the language's digits; numbers that someone may type or look up keep theirs."""
    if type(value) is int and name not in _TYPED_AS_THEY_ARE:
        return local_digits(str(value))
    if isinstance(value, Phrase):
        return said(value)
    return wrappable(value) if isinstance(value, PurePath) or name in ("path", "folder") else value


def wrappable(path: object) -> str:
    """Lets a path wrap after a backslash too, or Qt would cut off the file's name on Windows."""
    return str(path).replace("\\", "\\\u200b")


def builtin_text(text: str) -> str:
    """Translates a role template's title, summary or role, if it is the app's own wording."""
    return QCoreApplication.translate("core", text)


def explained(error: BaseException) -> str:
    return said(explain(error)[0])


def data_size(size: int) -> str:
    """Returns a size like 485 MB or 1.6 GB."""
    return QLocale().formattedDataSize(size, 1 if size >= 1e9 else 0, QLocale.DataSizeFormat.DataSizeSIFormat)
