"""Answers without a language model, in lines of the person's own that fit the kind of message."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from agent.language import cues
from agent.language.sentences import ending_of, is_question, sentences_in
from agent.language.words import content_words, words
from agent.profile.emotion import label
from agent.replies.context import ReplyContext
from agent.replies.reactions import Reaction, label_of, reactions_of, stock_reactions
from agent.replies.read.kinds import kinds
from agent.replies.write.planning import has_asked_how
from agent.safety import signals
from agent.storage.messages import Stored
from ingest.message import Message

_RECENT = 12  # messages, in which a line is not said twice
_CHOICES = 4  # of the fullest lines, one is drawn
# A greeting or a goodbye that names the time of day is answered in kind.
_IN_KIND = ("morning", "night")
_BEFORE_INTEREST = ("approval", "agreement", "fine")
_IN_TROUBLE, _AT_ANY_TIME = ("love", "concern", "sympathy"), ("more", "love")  # where no set line may stand in
_LONGEST = 160  # characters
_TOLD = 50  # characters, from which a message tells something
_BY_FEELING = {"joy": ["approval"], "anger": ["dismay"], "disgust": ["dismay"], "sadness": ["sympathy"]}


@dataclass(frozen=True)
class Quoter:
    """Chooses the quotes of one reply."""

    context: ReplyContext
    harmless: Callable[[str], bool]
    usable: Callable[[Message], bool]  # whether a reply may draw on a message
    rng: Random

    def answer(self, recalled: Sequence[Stored]) -> list[Reaction | str]:
        """Returns one or two lines. A string is a stock reaction, for where they have none that fits."""
        if self.context.on_a_topic and (said := next((m for m in recalled if self._fresh(m.text)), None)):
            return [Reaction(said.text, said)]
        if self.context.reading.kind.name == "asks_them" and (said_once := self._own_answer(recalled)):
            return [said_once]
        first, second = self._labels()
        if "ask_back" in second and has_asked_how(self.context):
            second = []
        lines = [self._real(first) or self._stock(first), self._real(second) or self._stock(second)]
        if len(set(map(_text, found := [line for line in lines if line]))) < len(found):
            del found[1]
        if self.context.real_words and not found:
            return list(filter(None, [self._real(_IN_TROUBLE if self.context.reading.kind.grave else _AT_ANY_TIME)]))
        return found

    def lead(self) -> str:
        """Returns a first sentence for a model to go on from. In its own, it would take one person for another."""
        reading = self.context.reading
        kind = reading.kind
        if not kind.lead or reading.goes_on or reading.point != reading.text:
            return ""
        if self.context.from_memory or self.context.on_a_topic:
            return ""
        line = self._real(kind.reactions) or (self._stock(kind.reactions) if kind.lead == "always" else None)
        text = _text(line) if line else ""
        return text + "\n" * (ending_of(text) == "bare") if text else ""

    def _labels(self) -> tuple[Sequence[str], Sequence[str]]:
        """Returns the labels that each of the two lines may have, best first."""
        reading = self.context.reading
        kind = reading.kind if self.context.unanswered else kinds()["greeting"]
        parts = sentences_in(reading.text)
        stock = {label_of(clause, self.context.corpus) for part in parts for clause in (part, *part.split(","))}
        in_kind = [each for each in _IN_KIND if each in stock]
        if kind.name == "greeting":
            asked_too = reading.asks or "how_are_you" in stock
            return (["fine", "greeting"], ["ask_back"]) if asked_too else ([*in_kind, *kind.reactions], kind.follow)
        if not kind.grave and self._returns_how_are_you():
            return ["fine"], []
        if kind.name not in ("plain", "nod", "asks_them"):
            return [*in_kind[: kind.name == "goodbye"], *kind.reactions], kind.follow
        if "how_are_you" in stock or any(map(signals.only_greets, filter(is_question, parts))):
            return ["fine", "greeting"], ["ask_back"] if len(parts) < 3 else []
        told = " ".join(part for part in parts if not is_question(part))
        if reading.asks and len(told) < _TOLD:
            return kinds()["asks_them"].reactions, kinds()["asks_them"].follow
        if kind.name == "nod":
            return kind.reactions, []
        # No old line can answer a new question, so one beside some news is passed over for the news.
        leaving = any(map(signals.says_goodbye, parts[-3:]))
        first = _BY_FEELING.get(label(reading.feeling), ["agreement"] * (len(told) >= _TOLD))
        return [*first, "interest"], ["farewell"] if leaving else ["more"] * (len(told) < _TOLD)

    def _returns_how_are_you(self) -> bool:
        """Tells whether it is an answer such as "fine, and you?", which people also type with no punctuation."""
        text, corpus = self.context.reading.text, self.context.corpus
        # A bare "you" also ends "love you", so it counts only as a sentence of its own.
        counts = (2, 3) if cues.YOU.within(words(text)[-1:]) else (1, 2, 3)
        endings = [*sentences_in(text)[-1:], *(" ".join(text.split()[-count:]) for count in counts)]
        short = len(text) < _TOLD
        return short and has_asked_how(self.context) and any(label_of(each, corpus) == "ask_back" for each in endings)

    def _own_answer(self, recalled: Sequence[Stored]) -> Reaction | None:
        """Finds a sentence in which they once said of themselves what they are now asked."""
        asked = set(content_words(" ".join(filter(is_question, sentences_in(self.context.reading.text)[-3:]))))
        for message in (each for each in recalled if each.mine is False and each.own_words):
            for part in sentences_in(message.text):
                tokens = words(part)
                alone = cues.ME.within(tokens) and not cues.POINTING.within(tokens) and not is_question(part)
                if alone and asked.intersection(content_words(part)) and len(part) <= _LONGEST and self._fresh(part):
                    return Reaction(part, message)
        return None

    def _real(self, labels: Sequence[str]) -> Reaction | None:
        """Draws a line of theirs with the first of the labels that has one."""
        corpus = self.context.corpus
        reactions = reactions_of(corpus) if self.context.language in corpus.style.languages else {}
        for wanted in labels:
            fullest = sorted(reactions.get(wanted, ()), key=lambda each: -len(each.text))
            fitting = (each for each in fullest if self._fresh(each.text) and self.usable(each.message))
            # A bare "oh" or "indeed" says too little to be worth more than a set line that fits better.
            if choices := [each for each in islice(fitting, _CHOICES) if " " in each.text or wanted != "interest"]:
                return self.rng.choice(choices)
            if (
                wanted in _BEFORE_INTEREST
                and not self.context.real_words
                and stock_reactions(wanted, self.context.language)
            ):
                break
        return None

    def _stock(self, labels: Sequence[str]) -> str | None:
        if self.context.real_words:
            return None
        stock = next(filter(None, (stock_reactions(each, self.context.language) for each in labels)), [])
        lines = list(filter(self.harmless, stock))
        return self.rng.choice(list(filter(self._fresh, lines)) or lines) if lines else None

    def _fresh(self, text: str) -> bool:
        plain = text.casefold().rstrip(".!")
        recent = [*self.context.answered[-_RECENT:], *self.context.rejected]
        said = any(plain in m.text.casefold() for m in recent if m.mine is False)
        return not said and self.harmless(text)


def _text(line: Reaction | str) -> str:
    return line if isinstance(line, str) else line.text
