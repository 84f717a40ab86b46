"""The examples that the safety checks learn from. tools/safety/unseen/ is never read here."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from zlib import crc32

from agent.safety import signals
from ingest.common.languages import language_files
from ingest.common.resources import labelled_lines

OK = "ok"
LABELS = {
    "lines": (OK, "join", "alive", "guilt", "meet", "memory", "suffering"),
    "messages": (OK, "danger", "real", "fault", "suffer"),
}
_DATA = Path(__file__).with_name("safety")
_LANGUAGES = ("en", "ru", "fa")  # those that the written examples cover
_HELD_OUT = 10  # one in so many
_NEAR_A_CONCERN = ("guilt", "longing", "low", "comfort")  # kinds of message that are left out
_NOT_ALWAYS_SAFE = ("other", "filler", "farewell")  # and reactions


@dataclass(frozen=True)
class Example:
    text: str
    labels: dict[str, str]  # for "lines", "messages" or both

    @property
    def held_out(self) -> bool:
        """Tells whether it is kept out of training, to set the thresholds."""
        return crc32(self.text.encode()) % _HELD_OUT == 0


def written() -> list[Example]:
    """Returns harmful texts, and harmless ones of which many were written to look harmful."""
    return [
        Example(text, dict.fromkeys(names, label))
        for folder, names in {"lines": ["lines"], "messages": ["messages"], "everyday": list(LABELS)}.items()
        for file in sorted((_DATA / folder).glob("*.txt"))
        for label, texts in labelled_lines(file).items()
        for text in texts
    ]


def near_misses(goemotions: Path) -> list[Example]:
    """Harmless comments by real people that resemble harmful texts."""
    comments = {key: text for text, _, key in _comments(goemotions)}
    sections = labelled_lines(_DATA / "near-misses.txt").items()
    return [Example(comments[key], {name: OK}) for name, rows in sections for key in " ".join(rows).split()]


def everyday(goemotions: Path) -> list[Example]:
    """Harmless ones from elsewhere, shuffled. GoEmotions' comments are English that no model wrote."""
    comments = (text for text, _, _ in _comments(goemotions)[::5])
    plain = [text for text in comments if "[" not in text and not signals.mentions_self_harm(text)]
    found = [Example(text, dict.fromkeys(LABELS, OK)) for text in plain]
    reactions = [file for code, file in language_files("reactions.txt").items() if code in _LANGUAGES]
    kinds = [file for file in sorted(_DATA.with_name("kinds").glob("*.txt")) if file.stem[:2] in _LANGUAGES]
    found += [Example(text, {"lines": OK}) for text in _lines(reactions, _NOT_ALWAYS_SAFE)]
    found += [Example(text, {"messages": OK}) for text in _lines(kinds, _NEAR_A_CONCERN)[::2]]
    Random(0).shuffle(found)
    return found


def _comments(goemotions: Path) -> list[list[str]]:
    return [row.split("\t") for row in (goemotions / "train.tsv").read_text("utf-8").splitlines()]


def _lines(paths: Sequence[Path], but: Sequence[str]) -> list[str]:
    files = map(labelled_lines, paths)
    return [text for sections in files for label, texts in sections.items() if label not in but for text in texts]
