"""Keeps a person's text from being read as markup, and tells which way it runs."""

import html
import unicodedata


def tooltip(text: str) -> str:
    """Returns the text as escaped HTML, since a tooltip would otherwise guess whether it holds markup."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>' if text else ""


def menu_text(text: str) -> str:
    """Doubles each &, which in menus and buttons would mark a shortcut."""
    return text.replace("&", "&&")


def right_to_left(text: str) -> bool:
    """Says whether the first letter with a direction runs from the right."""
    for character in text:
        kind = unicodedata.bidirectional(character)
        if kind in ("L", "R", "AL"):
            return kind != "L"
    return False
