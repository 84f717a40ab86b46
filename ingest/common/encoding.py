"""Turns the bytes of a file that a user saved into text, whichever encoding their program chose."""

from codecs import BOM_UTF8

_ASCII = bytes(range(128))
_CONTROL = bytes([*range(9), *range(14, 32)])  # UTF-16 and Japanese mail can pass for UTF-8, but for these


def detect_encoding(data: bytes, declared: str = "") -> str:
    """Returns the name of the codec in which the bytes were saved. They may end in the middle of a character.

    Unless the file has `declared` its code page, that is guessed from the words, which can fail on very few.
    """
    if _is_mostly_utf8(data):
        return "utf-8-sig" if data.startswith(BOM_UTF8) else "utf-8"
    if declared:
        return declared

    import chardet  # slow to load, and seldom needed

    # Other eras add DOS, Mac and mainframe code pages, which nobody saves in and which win on short texts.
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, max_bytes=len(data) + 1, compat_names=False)["encoding"]
    return found if found and found != "ascii" else "utf-8"


def decode_text(data: bytes) -> str:
    """Returns the text of a whole file, with U+FFFD for any byte that can't be read."""
    return data.decode(detect_encoding(data), "replace")


def storable(text: str) -> str:
    """Replaces each half of a surrogate pair, as from a terminal in another encoding. No prompt or table holds one."""
    return text.encode("utf-8", "replace").decode()


def _is_mostly_utf8(data: bytes) -> bool:
    """Tells damaged UTF-8 from a code page, most of whose letters are not sound UTF-8.

    chardet rules UTF-8 out on one damaged byte, which would garble a whole chat.
    """
    data = data.rstrip(b"\0")  # which a crash leaves
    sound = data.decode("utf-8", "ignore").encode().translate(None, _CONTROL)
    stray = len(data) - len(sound)
    return not stray or stray < len(sound.translate(None, _ASCII))
