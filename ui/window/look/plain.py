"""Keeps a person's text from being read as markup, and tells which way it runs."""

import html
import unicodedata


def tooltip(text: str) -> str:
    """Tooltips guess whether they hold HTML, so this is always HTML, with the text escaped."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>' if text else ""


def menu_text(text: str) -> str:
    """In menus and buttons a single & would mark a shortcut."""
    return text.replace("&", "&&")


def right_to_left(text: str) -> bool:
    """Whether the first letter with a direction runs from the right."""
    for character in text:
        kind = unicodedata.bidirectional(character)
        if kind in ("L", "R", "AL"):
            return kind != "L"
    return False
