"""Lists what can be exported. The window and the parser read this, so it imports nothing of ours."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

# Each format with its usual suffix.
FORMATS = {
    "html": ".html",
    "md": ".md",
    "txt": ".txt",
    "json": ".json",
    "csv": ".csv",
    "telegram": ".json",
    "card": ".png",
    "analysis": ".html",
    "finetune": ".jsonl",
}
WHOLE = ("json", "csv", "telegram")  # records for programs, which keep what is put away or hidden
PARTS = ("all", "real", "simulated")
BOOK = "book"  # a format with options and a sheet of its own
PAPERS = ("a5", "a4")
LONGEST_TITLE, LONGEST_DEDICATION = 80, 600  # characters


class BookOptions(NamedTuple):
    title: str = ""  # by default, the two names
    dedication: str = ""
    paper: str = "a5"
    days: tuple[date, date] | None = None  # the first and the last
    favourites: bool = False
    language: str = ""  # of the headings and dates; by default, the chat's


class BookPreview(NamedTuple):
    pages: list[bytes]  # the first few, as PNG
    messages: int  # in the whole book


def validation_path(out: Path) -> Path:
    """Returns the path of a data set's second file."""
    return out.with_name(f"{out.stem}.validation{out.suffix}")
