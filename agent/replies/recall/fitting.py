"""Judges whether an old recording or photo fits what the user has just said."""

from dataclasses import dataclass

from agent.language import tense
from agent.language.sentences import sentences_in
from agent.language.words import content_words, kin, stems_in
from agent.persona.turns import said_in
from agent.profile.emotion import label
from agent.replies.read.kinds import kinds
from agent.replies.read.reader import MessageReader, Reading
from agent.storage.messages import Stored

# Cosines to its own words, and to what it answered. The higher of each holds where few words are shared.
_SUBJECT, _SURE_SUBJECT = 0.6, 0.73
_OCCASION, _SURE_OCCASION = 0.6, 0.78
_SAME_KIND = 0.5  # enough where the kind of message says nearly everything, as with "I miss you"
_NARROW = ("sleepless",)
_NOTHING_FITS = ("greeting", "thanks", "nod", "guilt", "loss")
_FOND = ("love", "longing")
_SENTENCES = 6
_OPENING = 60  # characters, since only a short text is read as one of love


@dataclass(frozen=True)
class Keepsake:
    """One of their recordings or photos, with the talk around it."""

    message: Stored
    asked: str = ""  # what the user had just written
    remark: str = ""  # what they wrote beside it

    @property
    def is_photo(self) -> bool:
        return self.message.type == "image"

    @property
    def unchecked(self) -> bool:
        """Tells whether it is a recording whose words are unknown."""
        return not (self.is_photo or self.message.extra.get("transcript"))

    @property
    def words(self) -> str:
        return said_in(self.message) or self.remark


def shared_words(text: str, other: str) -> tuple[int, float]:
    """Returns how many of a text's content words stand in the other, in any form, and their share."""
    wanted, there = set(content_words(text)), stems_in(other)

    def found(word: str) -> bool:
        forms, starts = kin(word)
        return not there.isdisjoint([word, *forms]) or any(each.startswith(tuple(starts)) for each in there)

    count = sum(map(found, wanted))
    return count, count / (len(wanted) or 1)


def fondness(keepsake: Keepsake, reader: MessageReader) -> float:
    """Returns the share of its sentences which say that they love or miss the user."""
    found = reader.kinds_of([sentence[:_OPENING] for sentence in sentences_in(keepsake.words)[:_SENTENCES]])
    return sum(kind in _FOND for kind in found) / (len(found) or 1)


def fit(keepsake: Keepsake, reading: Reading, reader: MessageReader) -> float:
    """Returns 0 unless it fits, and more the better it does. A wrong one hurts, and a missed one does not."""
    text, kind, words, spoken = reading.point, reading.kind, keepsake.words, not keepsake.is_photo
    if kind.name in _NOTHING_FITS or keepsake.unchecked or not words:
        return 0
    # A photo matches by topic alone, and to someone who misses them it shows the very thing that is gone.
    if not spoken and (kind.grave or label(reading.feeling) == "sadness"):
        return 0
    if spoken and tense.is_dated(words):  # a plan of that day would sound like one for this
        return 0
    troubled, (count, share) = kind.grave and kind.name != "longing", shared_words(text, words)
    if spoken and content_words(keepsake.asked):
        then, shares = kinds()[reader.kinds_of([keepsake.asked])[0]], shared_words(text, keepsake.asked)[0]
        # Comfort suits only the trouble that it was meant for, and congratulations only good news.
        bound = then.grave or then.name in ("good_news", "goodbye")
        if then.name == kind.name if bound else (shares and count and not troubled):
            least = _SAME_KIND if then.name in _NARROW else _OCCASION if shares else _SURE_OCCASION
            if (occasion := _likeness(text, [keepsake.asked], reader)) >= least:
                return 1 + occasion
        if bound:
            return 0
    fond = spoken and kind.name in _FOND and len(content_words(text)) <= 2 and fondness(keepsake, reader) >= 0.5
    if troubled or not (count or fond):
        return 0
    own = _likeness(text, [words, *sentences_in(words)[:_SENTENCES]], reader)
    if fond:
        return own if own >= _SAME_KIND else 0
    if reader.embedder is None:
        return share if count >= 2 and share >= _SUBJECT else 0
    # A voice note is mostly of its own day, so a subject in common says less for it than for a photo.
    plainly = not spoken and (count >= 2 or share == 1 or reading.past)
    return own if own >= (_SUBJECT if plainly else _SURE_SUBJECT) else 0


def _likeness(text: str, others: list[str], reader: MessageReader) -> float:
    """Returns how like the text the nearest of the others is: by meaning, or without the memory model by words."""
    if reader.embedder is None:
        return max(shared_words(text, other)[1] for other in others)
    vectors = reader.embedder.encode([text, *dict.fromkeys(others)])
    return float((vectors[1:] @ vectors[0]).max())
