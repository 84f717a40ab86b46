"""Names emotions and the parts of a look in the window's language."""

from PySide6.QtCore import QCoreApplication

_ENGLISH = {"hair_colour": "Hair colour", "clothes": "Outfit", "clothes_colour": "Clothes"}


def english_name(key: str) -> str:
    """Returns the text that the translations hold for an emotion, a feature of a look or one of its values."""
    return _ENGLISH.get(key, key.capitalize())


def display_name(key: str) -> str:
    return QCoreApplication.translate("Avatar", english_name(key))
