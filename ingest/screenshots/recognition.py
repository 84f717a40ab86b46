"""Reads lines in whatever script they are written, and leaves unread what no engine knows."""

import re
import unicodedata
from collections.abc import Sequence

from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.screenshots.bubbles import Line
from ingest.screenshots.engines import Engines, LineReader
from ingest.screenshots.paddle import OcrResult

_CERTAIN, _SURE, _CLEAR, _LEGIBLE = 0.98, 0.93, 0.8, 0.45
_SAMPLE, _BATCH = 6, 40
# The Latin reader gives "нет" as "HeT" with full confidence. These letters never come about that way.
_ONLY_LATIN = re.compile(r"[dfghijlqstvzDFGJLQSVZ]")
_DISGUISED = re.compile(r"[a-z][BHKMTN]|[A-Za-z][36][a-z]|[A-Za-z][Α-ω]|[Α-ω][A-Za-z]")


def read_lines(lines: Sequence[Line], engines: Engines, report: Report) -> None:
    """Sets the text of each line that can be read. The script is judged from all of them together."""
    latin = dict(zip(lines, _read(engines.latin, lines, report), strict=True))
    foreign: dict[Line, OcrResult] = {}
    doubtful = [line for line in lines if _is_doubtful(line, latin[line])]
    readers = engines.others() if doubtful else []
    while doubtful and (reader := _best_reader(readers, doubtful, latin, report)):
        readers.remove(reader)
        open_lines = [line for line in lines if not _is_plainly_latin(latin[line])]
        for line, result in zip(open_lines, _read(reader, open_lines, report), strict=True):
            if _foreign_confidence(result) > max(
                _foreign_confidence(foreign.get(line)), _takeover_threshold(line, latin[line], result)
            ):
                foreign[line] = result
        doubtful = [line for line in doubtful if line not in foreign]
    # Where much is in an unknown script, what passes for Latin is likely that script too.
    unknown_script = 3 * sum(latin[line].confidence < _CLEAR for line in doubtful) > len(lines)
    for line in lines:
        result = latin[line]
        if line in foreign:
            line.text = foreign[line].text
        elif not _is_wordlike(line):
            line.text = result.text if result.confidence >= (_CLEAR if unknown_script else _LEGIBLE) else ""
        elif line not in doubtful or (not unknown_script and result.confidence >= (_CLEAR if foreign else 0.6)):
            line.text = result.text


def _read(reader: LineReader, lines: Sequence[Line], report: Report) -> list[OcrResult]:
    results: list[OcrResult] = []
    for start in range(0, len(lines), _BATCH):
        report(Phrase("Reading the messages"), start, len(lines))
        results += reader.read([line.picture for line in lines[start : start + _BATCH]])
    return results


def _is_wordlike(line: Line) -> bool:
    """Says whether the line is wider than a single sign or what is left of an emoji."""
    return line.box.width > 1.3 * line.box.height and line.box.width > 0.7 * line.picture.shape[0]


def _is_plainly_latin(result: OcrResult) -> bool:
    return result.confidence >= _CERTAIN and bool(_ONLY_LATIN.search(result.text)) and not _is_disguised(result.text)


def _is_disguised(text: str) -> bool:
    return any(_DISGUISED.search(word) and not _ONLY_LATIN.search(word) for word in text.split())


def _is_doubtful(line: Line, latin: OcrResult) -> bool:
    return _is_wordlike(line) and (latin.confidence < _SURE or _is_disguised(latin.text))


def _takeover_threshold(line: Line, latin: OcrResult, foreign: OcrResult) -> float:
    """Returns the confidence with which another script takes a line over from the Latin reader."""
    if not _is_disguised(latin.text) and len(_ONLY_LATIN.findall(latin.text)) > 1:
        stray = latin.confidence > 0.6 and _foreign_letters(foreign.text) < 2  # such as "ё" for "è"
        return 1.0 if stray else max(latin.confidence - 0.03, _LEGIBLE)
    if not _is_disguised(latin.text) and latin.confidence >= _SURE:
        return _CLEAR if any(letter.isalpha() for letter in latin.text) else 1.0
    return _LEGIBLE if _is_wordlike(line) else 0.7


def _foreign_confidence(result: OcrResult | None) -> float:
    """Returns the confidence of a result that holds letters of another script, or else 0."""
    return result.confidence if result and _foreign_letters(result.text) else 0.0


def _foreign_letters(text: str) -> int:
    return sum(letter.isalpha() and "LATIN" not in unicodedata.name(letter, "") for letter in text)


def _best_reader(
    readers: list[LineReader], doubtful: list[Line], latin: dict[Line, OcrResult], report: Report
) -> LineReader | None:
    sample = sorted(doubtful, key=lambda line: -line.box.width)[:_SAMPLE]
    best, most = None, 0.0
    for reader in readers:
        results = zip(sample, _read(reader, sample, report), strict=True)
        score = sum(result.confidence for line, result in results if _shows_script(line, latin[line], result))
        if score > most:
            best, most = reader, score
    return best


def _shows_script(line: Line, latin: OcrResult, foreign: OcrResult) -> bool:
    """Says whether a result proves its script. Any reader makes some weak guess, and "ok" proves no Russian."""
    distinct = latin.confidence < _CLEAR or _is_disguised(latin.text) or _foreign_letters(foreign.text) > 2
    return distinct and _foreign_confidence(foreign) > max(0.7, _takeover_threshold(line, latin, foreign))
