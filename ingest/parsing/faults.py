"""Words what every reader tells the user about a file that is cut off, empty or only partly readable."""

from ingest.chat import first_few
from ingest.common.errors import ReadError
from ingest.common.phrases import Phrase


def no_messages(name: str, whole: bool = True) -> ReadError:
    if not whole:
        return ReadError("{name} is cut off or damaged before its first message; export the chat again.", name=name)
    return ReadError("{name} holds no messages; export again with the chat and all its dates selected.", name=name)


def cut_off(name: str, count: int) -> Phrase:
    return Phrase(
        "{name} is cut off or damaged, so only the whole messages before that were kept ({count}); "
        "export the chat again and let it finish to get the rest.",
        name=name,
        count=count,
    )


def skipped_messages(labels: list[str]) -> Phrase:
    return Phrase(
        "Messages that could not be read were skipped: {count} ({which}).", count=len(labels), which=first_few(labels)
    )


def skipped_preface(lines: list[str]) -> Phrase:
    return Phrase(
        "Lines before the first message were skipped, since they name no sender: {count} ({lines}).",
        count=len(lines),
        lines=first_few(lines[:1], len(lines)),
    )


def incomplete_dates(count: int) -> Phrase:
    return Phrase("Messages kept without a date, as it is incomplete or impossible: {count}.", count=count)
