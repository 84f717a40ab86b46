"""Runs the steps from image files to a chat."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz import fuzz

from ingest.chat import ME, PARTNER, Chat, Member
from ingest.common.errors import ReadError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.message import Message
from ingest.screenshots.bubbles import Bubble, Line, find_bubbles
from ingest.screenshots.decoding import read_pixels
from ingest.screenshots.engines import Engines, unread_advice
from ingest.screenshots.messages import ShotMessage, messages_of
from ingest.screenshots.page import scan
from ingest.screenshots.panels import find_panels
from ingest.screenshots.recognition import read_lines
from ingest.screenshots.sides import mark_mine
from ingest.screenshots.stitching import stitch
from ingest.screenshots.timestamps import looks_like_time
from ingest.screenshots.title import find_title
from ingest.sources.listing import natural_order

_SAME_NAME = 75  # per cent


@dataclass
class _Shot:
    name: str
    digest: bytes
    bubbles: list[Bubble]
    title: Line | None

    @property
    def lines(self) -> list[Line]:
        in_bubbles = [line for bubble in self.bubbles for line in bubble.lines + bubble.labels]
        return [*in_bubbles, self.title] if self.title else in_bubbles

    @property
    def unread(self) -> int:
        return sum(bubble.unread for bubble in self.bubbles)


def read_chat(images: Sequence[tuple[str, bytes]], engines: Engines, report: Report) -> Chat:
    shots: list[_Shot] = []
    warnings: list[Phrase] = []
    for done, (name, data) in enumerate(sorted(images, key=lambda image: natural_order(image[0]))):
        report(Phrase("Looking at the screenshots"), done, len(images))
        digest = hashlib.sha256(data).digest()
        if all(digest != shot.digest for shot in shots):
            try:
                shots.append(_Shot(name, digest, *_lay_out(name, data, engines)))
            except ReadError as error:
                warnings.append(error.phrase)
    read_lines([line for shot in shots for line in shot.lines], engines, report)
    if unread := [shot for shot in shots if shot.unread]:
        names = ", ".join(shot.name for shot in unread[:3]) + (", …" if len(unread) > 3 else "")
        warnings.insert(0, unread_advice(sum(shot.unread for shot in unread), names))
    seen = [messages_of(shot.bubbles) for shot in shots]
    warnings += [
        _no_messages(shot.name).phrase for shot, found in zip(shots, seen, strict=True) if not found and not shot.unread
    ]
    if not any(seen):
        if warnings:
            raise ReadError(warnings[0].template, **warnings[0].values)
        raise ReadError("There are no pictures to read, so choose screenshots of a chat.")
    titles = _titles(shots)
    if len(titles) > 1:
        warnings.append(
            Phrase(
                "The screenshots seem to show different chats ({names}), so import each person's on their own.",
                names=", ".join(titles),
            )
        )
    # The pictures name the batch: the same ones give the same ids, and others never do.
    batch_id = hashlib.sha256(b"".join(sorted(shot.digest for shot in shots))).hexdigest()[:10]
    return _chat(titles[0] if titles else PARTNER, stitch(seen), batch_id, warnings)


def _lay_out(name: str, data: bytes, engines: Engines) -> tuple[list[Bubble], Line | None]:
    page = scan(read_pixels(name, data), engines.detector)
    bubbles = find_bubbles(page, find_panels(page), engines.latin)
    if not bubbles:
        raise _no_messages(name)
    mark_mine(bubbles, page.unit, page.pixels.shape[1])
    return bubbles, find_title(page, bubbles)


def _no_messages(name: str) -> ReadError:
    return ReadError("No messages were found in {name}, so use a sharp screenshot that shows whole bubbles.", name=name)


def _titles(shots: list[_Shot]) -> list[str]:
    texts = [shot.title.text for shot in shots if shot.title and shot.title.text]
    return _distinct([text for text in texts if any(map(str.isalpha, text)) and not looks_like_time(text)])


def _distinct(names: list[str]) -> list[str]:
    """Returns the names, the commonest first, without the misreadings of each."""
    kept: list[str] = []
    for name, _ in Counter(names).most_common():
        if all(fuzz.ratio(name, other) < _SAME_NAME for other in kept):
            kept.append(name)
    return kept


def _runs_are_headed(seen: list[ShotMessage]) -> bool:
    """Says whether a name opens most runs of incoming messages, as in a group. One stray coloured line does not."""
    openers = [next(run) for mine, run in groupby(seen, lambda message: message.mine) if not mine]
    return 2 * sum(bool(message.author) for message in openers) > len(openers)


def _chat(title: str, seen: list[ShotMessage], batch_id: str, warnings: list[Phrase]) -> Chat:
    authors = _distinct([message.author for message in seen if message.author and not message.mine])
    group = len(authors) > 1 or (
        bool(authors) and fuzz.ratio(authors[0], title) < _SAME_NAME and _runs_are_headed(seen)
    )
    if group and len(authors) == 1 and title == PARTNER:
        group, title = False, authors[0]
    names = {"me": ME, "partner": PARTNER if group else title} | {f"member {name}": name for name in authors}
    messages = []
    other = "partner"
    for number, message in enumerate(seen, 1):
        if group and message.author and not message.mine:  # only the first bubble of a run is headed
            other = f"member {max(authors, key=lambda name: fuzz.ratio(name, message.author))}"
        key = "me" if message.mine else other
        id_ = f"shot_{batch_id}_{number}"
        messages.append(Message(id_, names[key], message.mine, message.text, None, message.type, message.extra, key))
    counts = Counter(message.sender_key for message in messages)
    keys = ["me", *(key for key in counts if key != "me")] if group else ["me", "partner"]
    members = [Member(key, names[key], counts[key]) for key in keys]
    partner, kind = (None, "group") if group else (members[1], "personal")
    return Chat(title, messages, members, members[0], partner, kind, "screenshots", warnings)
