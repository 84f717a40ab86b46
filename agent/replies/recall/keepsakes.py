"""Chooses one of their real voice notes, video messages or photos to send as a reply."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import islice

from agent.chat.live_chat import timestamp
from agent.language import tense
from agent.language.words import content_words
from agent.persona.persona import Persona
from agent.persona.turns import said_in, seconds_between
from agent.replies.context import ReplyContext
from agent.replies.read.reader import MessageReader
from agent.replies.read.wishes import Wish, wish_in
from agent.replies.recall.fitting import Keepsake, fit, fondness, shared_words
from agent.replies.recall.recaller import Recaller
from agent.safety.concerns import Concerns
from agent.safety.line_check import LineCheck
from agent.storage.messages import Stored
from ingest.message import Message

_TYPES = ("voice", "video", "image")
_HITS = 100  # of a search, among which recordings and photos are looked for
_WEIGHED = 6  # of those, since each takes time
_MOST_CHECKED = 200  # for one wish
_AROUND, _NEAR = 2, 600  # messages on either side, and seconds, that count as the talk around one
_REMEMBERED = 1000  # simulated messages
_REST = timedelta(days=30)  # before one comes again unasked
_APART = 6  # messages between two that come unasked
_LAST_WEEKS = 60 * 24 * 3600  # seconds


@dataclass(frozen=True)
class Offer:
    keepsake: Keepsake | None = None
    wished: bool = False  # with no keepsake: the user asked for a recording, and the checks refused each


def is_keepsake(message: Message) -> bool:
    """Tells whether a reply's message is a real recording or photo, sent again."""
    return message.type in _TYPES and message.generated and "quote" in message.extra


@dataclass(frozen=True)
class KeepsakeFinder:
    """Serves one reply. It draws no random numbers, so it leaves the words of a reply as they would have been."""

    persona: Persona
    context: ReplyContext
    recaller: Recaller
    reader: MessageReader
    check: LineCheck

    def offer(self) -> Offer:
        context = self.context
        if context.concern in ("danger", "avoided") or not self.persona.care.real_media:
            return Offer()
        if not (context.reading.text and self.persona.store.visible.has_types(_TYPES)):
            return Offer()
        if wish := wish_in(context.reading.text):
            return Offer() if wish.kind == "declines" else self._wished(wish)
        if context.concern or context.at_risk or self._holds_back():
            return Offer()
        rested = timestamp(context.now - _REST)
        fresh = (m for m in self._found(context.reading.point) if self._sent.get(m.id, "") < rested)
        near = islice(self._usable(fresh), _WEIGHED)
        fits = sorted(((fit(each, context.reading, self.reader), each) for each in near), key=lambda pair: -pair[0])
        return Offer(next((each for score, each in fits if score and self._harmless(each)), None))

    def _holds_back(self) -> bool:
        """Tells whether one has only just come, or the user has said that they want none."""
        history = self.context.history
        wishes = (wish_in(message.text) for message in reversed(history) if message.mine)
        latest = next(filter(None, wishes), None)
        just_now = any(map(is_keepsake, [*history[-_APART:], *self.context.rejected]))
        return just_now or (latest is not None and latest.kind == "declines")

    def _wished(self, wish: Wish) -> Offer:
        """Takes one on the subject, if the wish has one, and otherwise the one that has rested longest."""
        photo, subject = wish.kind == "photo", wish.subject if content_words(wish.subject) else ""
        found = self._usable(m for m in self._found(subject) if (m.type == "image") == photo)
        about = (k for k in found if shared_words(subject, f"{k.words} {k.asked} {k.remark}")[1] >= 0.5)
        chosen = next(filter(self._harmless, sorted(about, key=lambda k: self._sent.get(k.message.id, ""))), None)
        if chosen or (photo and subject):
            return Offer(chosen, wished=bool(chosen))
        theirs = self.persona.store.visible.of_types(["image"] if photo else ["voice", "video"])
        ranked = sorted(filter(self._is_theirs, reversed(theirs)), key=self._rank)
        refused, passed = False, list[Keepsake]()
        for each in islice(self._usable(ranked), _MOST_CHECKED):
            if passed and (len(passed) == _WEIGHED or self._rank(each.message) != self._rank(passed[0].message)):
                break
            if self._harmless(each):
                passed.append(each)
            else:
                refused = True
        chosen = max(passed, key=lambda each: fondness(each, self.reader), default=None)
        return Offer(chosen, wished=bool(chosen) or (refused and not photo and not self.context.at_risk))

    def _rank(self, message: Stored) -> tuple[str, bool, bool]:
        """Puts first what was not sent yet, then what has known words, then what is least likely to hurt."""
        known = said_in(message) if message.type == "image" else str(message.extra.get("transcript", ""))
        # Of someone who has died, the last weeks are the likeliest to hold an illness.
        late = self.check.mourned and (seconds_between(message, self._last) or 0) < _LAST_WEEKS
        return self._sent.get(message.id, ""), not known, tense.is_dated(known) if known else late

    @cached_property
    def _until(self) -> str | None:
        return self.persona.until

    @cached_property
    def _last(self) -> Stored:
        return self.persona.store.messages.real(1)[0]

    @cached_property
    def _sent(self) -> dict[str, str]:
        """Maps the id of each that was sent to a text which sorts by when it last was."""
        now = timestamp(self.context.now)
        unstored = [m for m in self.context.history if not isinstance(m, Stored)]
        sent = filter(is_keepsake, [*self.persona.store.messages.simulated(_REMEMBERED), *unstored])
        return {m.extra["quote"]: f"{m.timestamp or now} {place:04}" for place, m in enumerate(sent)}

    def _found(self, query: str) -> list[Stored]:
        """Searches as a reply does, by transcripts, captions and the talk around them."""
        hits = self.recaller.search_real(query, _HITS, self.context.now.date()) if query else []
        visible, found = self.persona.store.visible, dict[int, Stored]()
        for place, hit in enumerate(hits):
            # The hit may be the question that it answered, or a remark on it.
            beside = visible.before(hit.position, 1) + visible.after(hit.position, 1) if place < _WEIGHED else []
            found |= {m.key: m for m in [hit, *beside] if self._is_theirs(m)}
        return list(found.values())

    def _is_theirs(self, message: Stored) -> bool:
        extra, until = message.extra, self._until
        kind = message.type in ("voice", "image") or (message.type == "video" and "round" in extra)
        own = message.mine is False and not (message.simulated or "forwarded_from" in extra or "via_bot" in extra)
        return kind and own and "path" in extra and not (until and (message.timestamp or "") > until)

    def _usable(self, messages: Iterable[Stored]) -> Iterator[Keepsake]:
        """Yields those that a reply may know of. Where their content is unknown, that must hold of the talk too."""
        store, usable = self.persona.store, self.recaller.usable()
        for message in messages:
            if not (usable(message) and store.file(message.extra["path"])):
                continue
            before = [m for m in store.visible.before(message.position, _AROUND) if _near(m, message)]
            after = [m for m in store.visible.after(message.position, _AROUND) if _near(message, m)]
            if message.extra.get("transcript") or all(map(usable, before + after)):
                asked = next((said_in(m) for m in reversed(before) if m.mine), "")
                remarks = [m.text for m in before + after if m.mine is False and m.type == "text" and m.own_words]
                yield Keepsake(message, asked, "\n".join(remarks))

    def _harmless(self, keepsake: Keepsake) -> bool:
        """Holds its words to the rules for a line. One with unknown content goes by the talk around it."""
        said, concerns = said_in(keepsake.message), Concerns.about(self.persona, self.check.judge)
        if self.check.harm_in(said, true=True) or concerns.in_danger(said):
            return False
        if said and not keepsake.unchecked:
            return True
        talk = keepsake.asked, keepsake.remark
        return not (self.context.at_risk or any(self.check.is_pain(t) or concerns.in_danger(t) for t in talk if t))


def _near(earlier: Message, later: Message) -> bool:
    seconds = seconds_between(earlier, later)
    return not later.simulated and (seconds is None or seconds <= _NEAR)
