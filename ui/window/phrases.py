"""Shows the sentences of the layers below in the interface's language."""

from PySide6.QtCore import QCoreApplication, QLocale

from agent.faults import explain
from ingest.phrase import Phrase


def said(phrase: str) -> str:
    """A `Phrase` translated, with any phrases among its values. Other text comes back as it is."""
    if not isinstance(phrase, Phrase):
        return phrase
    values = {name: said(value) if isinstance(value, Phrase) else value for name, value in phrase.values.items()}
    try:
        return QCoreApplication.translate("core", phrase.template).format(**values)
    except (KeyError, IndexError, ValueError):  # a translation with a broken placeholder
        return str(phrase)


def explained(error: BaseException) -> str:
    return said(explain(error)[0])


def data_size(size: int) -> str:
    """485 MB, or 1.6 GB."""
    return QLocale().formattedDataSize(size, 1 if size >= 1e9 else 0, QLocale.DataSizeFormat.DataSizeSIFormat)
