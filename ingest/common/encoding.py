"""Turns the bytes of a file that a user saved into text, whichever encoding their program chose."""


def detect_encoding(data: bytes) -> str:
    """Returns the name of the codec in which the bytes were saved. They may end in the middle of a character.

    A code page is guessed from the words, which can fail on very few, and UTF-8 with a stray byte is taken for one.
    """
    import chardet

    # Other eras add DOS, Mac and mainframe code pages, which nobody saves in and which win on short texts.
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, max_bytes=len(data) + 1, compat_names=False)["encoding"]
    return found if found and found != "ascii" else "utf-8"


def decode_text(data: bytes) -> str:
    """Returns the text of a whole file, with U+FFFD for any byte that can't be read."""
    return data.decode(detect_encoding(data), "replace")
