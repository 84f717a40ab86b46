"""How well drawn screenshots are read: `python -m tests.benchmarks.screenshots [SEED]`.

Each case is one chat in two overlapping shots, given in reverse, at a random scale and JPEG quality.
The baseline is RapidOCR's own pipeline, which returns every line it sees.
"""

import argparse
import itertools
import os
import random
import time
from collections import Counter, defaultdict

from PySide6.QtGui import QGuiApplication
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein
from rapidocr import RapidOCR

from ingest.screenshots import read_screenshots
from tests.benchmarks.measuring import figure, remark
from tests.ingest.screenshots.chats import LATIN, PERSIAN, PERSIAN_DIGITS, RUSSIAN, expected, found
from tests.ingest.screenshots.drawing import LAYOUTS, THEMES, encoded, screenshot

CHATS = {"Latin": LATIN, "Russian": RUSSIAN, "Persian": PERSIAN}


def cases(chance):
    for theme, layout in itertools.product(THEMES, LAYOUTS):
        script = chance.choice(list(CHATS))
        scale = chance.choice([1.5, 2, 3] if layout == "phone" else [1, 1.25, 2])
        quality = chance.choice([None, None, 85, 65])
        digits = chance.choice([PERSIAN_DIGITS, "0123456789"]) if script == "Persian" else "0123456789"
        views = [(chance.randint(120, 200), 450), (0, chance.randint(300, 380))]
        images = [screenshot(CHATS[script], theme, layout, scale, digits=digits, view=view) for view in views]
        files = [encoded(image, "JPEG", quality=quality) if quality else encoded(image) for image in images]
        yield f"{theme}, {layout}, {scale}x, quality {quality}", script, files


def kept(right, text):
    return sum(len(each) > 3 and len(text) >= len(each) and fuzz.partial_ratio(each, text) > 80 for *_, each in right)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", nargs="?", type=int, default=0)
    parser.add_argument("--cases", type=int, help="read only so many")
    given = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QGuiApplication([])
    baseline = RapidOCR(params={"Global.log_level": "error"})
    totals = defaultdict(Counter)
    for label, script, files in itertools.islice(cases(random.Random(given.seed)), given.cases):
        start = time.perf_counter()
        read = found(read_screenshots([(f"{number}.png", data) for number, data in enumerate(files)]))
        middle = time.perf_counter()
        lines = " ".join(line for data in files for line in baseline(data).txts or ())
        right = expected(CHATS[script])
        text, right_text = (" ".join(" ".join(each[2] for each in side).split()) for side in (read, right))
        in_order = [each[:2] for each in read] == [each[:2] for each in right]
        totals[script].update(
            chats=1,
            right_sides_and_order=int(in_order),
            letters=len(right_text),
            wrong_letters=Levenshtein.distance(text, right_text),
            texts=kept(right, right_text),
            texts_kept=kept(right, text),
            baseline_texts_kept=kept(right, lines),
            seconds=round(middle - start),
            baseline_seconds=round(time.perf_counter() - middle),
        )
        if not in_order:
            remark(label, script, read)
    for script, total in totals.items():
        figure(
            f"{script} screenshots",
            "{right_sides_and_order} of {chats} chats with the right sides and order, {texts_kept} of {texts} texts "
            "kept, {wrong_letters} of {letters} letters wrong, {seconds} s".format_map(total),
            "RapidOCR, {baseline_texts_kept} texts kept, {baseline_seconds} s".format_map(total),
        )
    application.quit()


if __name__ == "__main__":
    main()
