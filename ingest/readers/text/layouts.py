"""Lists the ways in which text marks where a message begins, and finds which of them a text uses."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ingest import limits
from ingest.parsing import stamps
from ingest.parsing.stamps import Stamp
from ingest.parsing.words import typed_words
from ingest.sources.document import Document

LRM, RLM = "\u200e", "\u200f"
MARKS = "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"
_MARK = re.compile(f"[{MARKS}]")
_ABOVE = re.compile(r"(.{1,200}), ?\[([^\[\]]{4,80})\]:?")
_BRACKETED = re.compile(r"\[([^\[\]]{4,80})\][ \xa0]?(?:- )?(.*)")
_DASHED = re.compile(r"(.{8,60}?)\s[-–]\s(.*)")
_COLONED = re.compile(r"(\d.{7,40}?\d\d(?:\s?[AaPp]\.?\s?[Mm]\.?)?): (.*)")
_SPACED = re.compile(r"(\d{1,4}[./-]\d\d?[./-]\d{1,4},?[ T]\d\d?:\d\d(?::\d\d)?(?:\s?[AaPp][Mm]\b)?)\s+([^\s\-–].*:.*)")
_QUOTED_NAME = re.compile(r"> (.{1,130}):")
_NAME_ALONE = re.compile(r"([^:]{1,130}):")
_NAME_FIRST = re.compile(r"([^:\[\]{}<>=\"#*]{1,60})(?::\s+|：)(\S.*)")
_NAME_HASTY = re.compile(r"([^:]{1,60}):(\w\w.*|)")  # typed without the space, or with the text below
_SAMPLE_LINES = 400
_QUOTED_AT_MOST = 4  # headers in one message that still pass for a quotation


@dataclass(slots=True)
class Block:
    """A header and the lines under it."""

    stamp: Stamp | None
    name: str | None  # None where it is still the start of `lines[0]`, as in "Ann: hello"
    lines: list[str]
    mark: str = ""  # the direction mark that opened the header, which is how iOS WhatsApp flags media


Header = Callable[[str], Block | None]


@dataclass
class Layout:
    name: str
    header: Header
    after_blank: bool = False  # headers stand only at the start of a paragraph
    doubtful: Sequence[str] = ()  # what looked like a name but was taken for text

    def blocks(self, lines: Iterable[str]) -> Iterator[Block]:
        """Yields the blocks. Text before the first header comes as a block with an empty name."""
        block, blank = Block(None, "", []), True
        for line in lines:
            found = self.header(line) if blank or not self.after_blank else None
            if found:
                yield block
                block = found
            else:
                block.lines.append(line)
            blank = not found and not line.strip()
        yield block


def read_lines(document: Document) -> list[str]:
    """Returns a text file's lines, without the zeros that a crash leaves at its end."""
    return [line.rstrip(" \t") for line in document.read_text(limits.TEXT_BYTES).rstrip("\0\x1a").split("\n")]


def unmarked(text: str) -> str:
    return _MARK.sub("", text)


def detect(lines: Sequence[str]) -> Layout | None:
    """Returns the layout whose header opens the text, or failing that, the one with the most headers."""
    sample = [line for line in lines[:_SAMPLE_LINES] if unmarked(line).strip()]
    best, best_score = None, (False, 0)
    for layout in _STAMPED:
        found = [(i, block) for i, line in enumerate(sample) if (block := layout.header(line))]
        spoken = sum(_is_spoken(block) for _, block in found)
        if spoken and (found[0][0] < 5 or spoken >= 3) and (score := (found[0][0] == 0, len(found))) > best_score:
            best, best_score = layout, score
    if best and best.name == "bracketed":
        best = _as_exact(best, sample)
    if best_score[0]:
        return best
    for name, pattern, after_blank in _NAMED:
        named = _by_names(name, pattern, after_blank, lines) if any(map(pattern.match, sample[:5])) else None
        if named and sum(1 for line in sample if named.header(line)) > best_score[1]:
            return named
    return best


def other_headers(block: Block) -> list[str]:
    """Returns the lines of a message that are headers in some layout, if they are too many for a quotation."""
    if len(block.lines) <= _QUOTED_AT_MOST:
        return []
    found = [line for line in block.lines[1:] if any(_is_spoken(layout.header(line)) for layout in _STAMPED)]
    return found if len(found) > _QUOTED_AT_MOST else []


def _is_spoken(block: Block | None) -> bool:
    return bool(block and (block.name is not None or ":" in block.lines[0]))


def _as_exact(layout: Layout, sample: Sequence[str]) -> Layout:
    """Narrows the layout to the file's own stamps. Messages quoted in a message have shorter ones."""
    own = [block.stamp for line in sample if (block := layout.header(line)) and block.stamp]
    if 2 * sum(bool(stamp.numbers) for stamp in own) <= len(own):
        return layout
    seconds = own[0].seconds and 2 * sum(stamp.seconds for stamp in own) > len(own)

    def header(line: str) -> Block | None:
        block = layout.header(line)
        return block if block and block.stamp and block.stamp.numbers and block.stamp.seconds >= seconds else None

    return Layout(layout.name, header)


def _above(line: str) -> Block | None:
    found = _ABOVE.fullmatch(unmarked(line).strip()) if "]" in line else None
    stamp = found and stamps.parse(found[2])
    return Block(stamp, found[1].strip(), []) if found and stamp else None


def _inline(pattern: re.Pattern[str], needs_date: bool) -> Header:
    def header(line: str) -> Block | None:
        found = pattern.match(line.lstrip(MARKS + " \t"))
        stamp = found and stamps.parse(found[1])
        if not found or not stamp or (not stamp.numbers and (needs_date or ":" not in found[2])):
            return None
        # Words before a date make it a sentence that mentions one.
        if needs_date and not stamp.order and not unmarked(found[1])[0].isdigit():
            return None
        return Block(stamp, None, [found[2]], line[0] if line[0] in (LRM, RLM) else "")

    return header


_STAMPED = (
    Layout("above", _above),
    Layout("bracketed", _inline(_BRACKETED, False)),
    Layout("dashed", _inline(_DASHED, True)),
    Layout("dashed", _inline(_COLONED, True)),
    Layout("spaced", _inline(_SPACED, True)),
)
_NAMED = (("quoted", _QUOTED_NAME, True), ("alone", _NAME_ALONE, True), ("log", _NAME_FIRST, False))


def _by_names(name: str, pattern: re.Pattern[str], after_blank: bool, lines: Sequence[str]) -> Layout | None:
    """Returns a layout whose headers are only a name and a colon, if the whole text shows which names are people."""

    def candidate(line: str, pattern: re.Pattern[str] = pattern) -> Block | None:
        found = pattern.fullmatch(line.lstrip(MARKS).rstrip())
        return found and Block(None, unmarked(found[1]).strip(), list(found.groups()[1:]))

    lead, *blocks = Layout(name, candidate, after_blank).blocks(lines)
    counts = Counter(block.name or "" for block in blocks if after_blank is False or "".join(block.lines[:1]).strip())
    if not counts or sum(1 for line in lead.lines if line.strip()) > 3:
        return None
    filled = sum(1 for line in lines if line.strip())
    people = set(counts) if name == "quoted" else _people(counts, every_line=counts.total() == filled)
    spoken = sum(counts[person] for person in people)
    if not people or spoken * 2 < counts.total() or (name == "log" and (spoken < 2 or spoken * 5 < filled)):
        return None
    if name == "alone" and not any(_looks_like_name(person) or counts[person] > 1 for person in people):
        return None

    typed = name == "log"  # perhaps by hand, so a known name counts however it is written
    spelled = {person.casefold(): person for person in sorted(people, key=counts.__getitem__) if typed}

    def header(line: str) -> Block | None:
        block = candidate(line) or (candidate(line, _NAME_HASTY) if typed else None)
        if block and block.name and block.name not in people:
            block.name = spelled.get(block.name.casefold())
        return block if block and block.name else None

    others = (other for other in counts if other not in people and other.casefold() not in spelled)
    doubtful = [other for other in others if _looks_like_name(other.title() if counts[other] > 1 else other)]
    return Layout(name, header, after_blank, doubtful)


def _people(counts: Counter[str], every_line: bool) -> set[str]:
    labels = typed_words().not_names
    possible = [n for n in counts if n and n.casefold() not in labels and len(n.split()) <= 6 and n[0] not in "-•>"]
    ranked = sorted(possible, key=lambda n: (counts[n] < 2, not _looks_like_name(n), -counts[n]))
    often = counts.total() // 10
    people = {*ranked[:2], *(n for n in ranked if counts[n] > 1 and (_looks_like_name(n) or counts[n] > often))}
    people -= {n for n in ranked[1:2] if counts[n] < 2 and not _looks_like_name(n) and _looks_like_name(ranked[0])}
    if len(people) > 2 or every_line or len(counts) == counts.total():
        people.update(filter(_looks_like_name, ranked))
    # Settings have a different word before every colon.
    return people if any(counts[n] > 1 or _looks_like_name(n) for n in people) or len(counts) <= 2 else set()


def _looks_like_name(name: str) -> bool:
    words = name.split()
    label = name.casefold() in typed_words().not_names
    return 0 < len(words) <= 4 and not label and not any(word[0].islower() for word in words)
