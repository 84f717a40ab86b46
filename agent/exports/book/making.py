"""Chooses a book's messages, and makes the book or a preview of it."""

import io
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from itertools import chain, pairwise
from threading import Lock
from typing import BinaryIO

from agent.exports.book.bubbles import Bubbles
from agent.exports.book.fonts import Fonts
from agent.exports.book.layout import PAPER, Layout
from agent.exports.book.lines import Typesetter
from agent.exports.book.pdf import Pdf
from agent.exports.book.photos import Photos
from agent.exports.book.wording import Wording, book_languages, moment_of
from agent.exports.formats import LONGEST_DEDICATION, LONGEST_TITLE, BookOptions, BookPreview
from agent.language.detection import languages_of
from agent.persona.persona import Persona
from agent.safety.keepsakes import Keepsakes
from agent.storage.messages import Stored
from agent.storage.put_away import Days
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report

_REPORT_EVERY = 500  # messages
_PREVIEWED = 6  # pages of messages
_PREVIEW_HEIGHT = 1100  # pixels
_DRAWING = Lock()  # PDFium allows one thread, and a cancelled preview may still be running


@dataclass
class _Survey:
    """What must be known before the first page."""

    keys: list[int] = field(default_factory=list)
    days: dict[date | None, None] = field(default_factory=dict)  # in the chat's order
    me: str = ""


class Book:
    """The book of one chat. Making it raises UserError at once if the options are wrong or choose no message."""

    def __init__(self, store: PersonaStore, options: BookOptions, report: Report) -> None:
        _check(options)
        self._store, self._options, self._report = store, options, report
        self._keepsakes = Keepsakes(store)
        self._survey = self._surveyed()
        if not self._survey.keys:
            raise _empty(options)
        self._wording = Wording(options.language or self._language())
        self._month = lru_cache(None)(self._wording.month)

    def write(self, out: BinaryIO, most_pages: int | None = None) -> list[Phrase]:
        """Writes the book, or its beginning, and returns warnings."""
        pdf, paper, wording = Pdf(out), PAPER[self._options.paper], self._wording
        fonts, photos = Fonts(pdf), Photos(pdf, self._store.folder)
        setter = Typesetter(fonts, wording.right_to_left)
        months = [self._month(day) for day in self._survey.days if day]
        if next(iter(self._survey.days)) is None:
            months.insert(0, wording.words.undated)
        layout = Layout(pdf, paper, setter, wording, list(dict.fromkeys(months)))
        title, photo = self._title(), Persona(self._store).look.photo
        portrait = photos.portrait(photo) if photo else None
        layout.title_page(title, self._subtitle(), self._options.dedication.strip(), portrait)
        self._fill(layout, Bubbles(setter, wording, photos, paper.size, paper.room * 0.8), months[0], most_pages)
        layout.finish(title, fonts.embed)
        return _warnings(photos.unreadable, len(fonts.missing))

    def preview(self) -> BookPreview:
        """Draws the first pages from the PDF itself, in memory."""
        import pypdfium2

        self.write(written := io.BytesIO(), _PREVIEWED)
        pages = []
        with _DRAWING, pypdfium2.PdfDocument(written.getvalue()) as document:
            for page in document:
                picture = page.render(_PREVIEW_HEIGHT / page.get_height()).to_pil()
                picture.save(encoded := io.BytesIO(), "PNG", compress_level=1)
                pages.append(encoded.getvalue())
                self._report(Phrase("Making the pages"), len(pages), len(document))
        return BookPreview(pages, len(self._survey.keys))

    def _fill(self, layout: Layout, bubbles: Bubbles, month: str, most_pages: int | None) -> None:
        stage, total = Phrase("Making the pages"), len(self._survey.keys)
        last_on_side: dict[bool, tuple[str, str]] = {}
        messages, starts_run = self._keepsakes.among(self._survey.keys), True
        for done, (message, following) in enumerate(pairwise(chain(messages, [None]))):
            assert message
            if done % 20 == 0 or message.type != "text":
                self._report(stage, done, total)
            if most_pages and layout.body_pages >= most_pages:
                return
            day = _day(message)
            month = self._month(day) if day else month
            ends_run = not following or (following.sender, _day(following)) != (message.sender, day)
            # The side tells two people apart, so each is named once a chapter. A group's members share a side.
            named = last_on_side.get(bool(message.mine)) != (month, message.sender)
            last_on_side[bool(message.mine)] = month, message.sender
            layout.add(bubbles.of(message, self._quoted(message), named), month, day, starts_run, ends_run)
            starts_run = ends_run

    def _quoted(self, message: Stored) -> Stored | None:
        quoted = self._store.messages.by_id(str(message.extra["reply_to"])) if "reply_to" in message.extra else None
        return quoted if quoted and self._keepsakes.fits(quoted) else None

    def _surveyed(self) -> _Survey:
        options, survey, stage = self._options, _Survey(), Phrase("Reading the messages")
        keys = self._keepsakes.keys(Days(*options.days) if options.days else None, options.favourites)
        for done, message in enumerate(self._keepsakes.among(keys)):
            if done % _REPORT_EVERY == 0:
                self._report(stage, done, len(keys))
            if message.text.strip() or message.type != "text":
                survey.keys.append(message.key)
                survey.days[_day(message)] = None
                survey.me = message.sender if message.mine else survey.me
        return survey

    def _language(self) -> str:
        found = languages_of([message.text[:500] for message in self._keepsakes.among(self._survey.keys[:200])])[0]
        return found if found in book_languages() else "en"

    def _title(self) -> str:
        them, me = self._store.name[:LONGEST_TITLE], self._survey.me[:LONGEST_TITLE]
        title = self._options.title.strip() or (self._wording.words.names.format(them=them, me=me) if me else them)
        return " ".join(title.split())

    def _subtitle(self) -> str:
        days = [day for day in self._survey.days if day]
        span = self._wording.span(min(days), max(days)) if days else ""
        return f"{self._wording.words.favourites}\n{span}" if self._options.favourites else span


def _day(message: Stored) -> date | None:
    moment = moment_of(message)
    return moment.date() if moment else None


def _check(options: BookOptions) -> None:
    if options.paper not in PAPER:
        raise UserError("“{paper}” is not a paper size; use a5 or a4.", paper=options.paper)
    if options.language and options.language not in book_languages():
        known = ", ".join(book_languages())
        raise UserError(
            "A book can't be in “{language}”; use one of these: {all}.", language=options.language, all=known
        )
    if len(options.title) > LONGEST_TITLE:
        raise UserError("A title has at most {limit} characters; shorten it.", limit=LONGEST_TITLE)
    if len(options.dedication) > LONGEST_DEDICATION:
        raise UserError("A dedication has at most {limit} characters; shorten it.", limit=LONGEST_DEDICATION)


def _empty(options: BookOptions) -> UserError:
    if options.favourites:
        return UserError("There are no favourites for this book; star some messages, or choose other days.")
    if options.days:
        return UserError("Those days have no messages for a book; choose other days.")
    return UserError("A book holds real messages only, and this chat has none to show; import a chat first.")


def _warnings(unreadable: int, missing: int) -> list[Phrase]:
    photos = Phrase("Photos that are damaged or missing, and have a label in their place: {count}.", count=unreadable)
    letters = Phrase(
        "Characters that no font here has, and that are printed as question marks: {count}.", count=missing
    )
    return [warning for warning, count in ((photos, unreadable), (letters, missing)) if count]
