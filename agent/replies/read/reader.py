"""Reads a message once, for recall, the writer, the checks and the mood alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agent.language import cues
from agent.language.sentences import is_question, sentences_in
from agent.language.words import words
from agent.memory.embedding import Embedder
from agent.persona.mood import UNHAPPY, Scores
from agent.profile.emotion import EmotionReader, label
from agent.replies.read.kinds import Kind, bundled_model, kinds
from agent.replies.read.questions import PastQuestion, past_question
from agent.safety import signals

_WHOLE = 160  # characters; a longer message is read a sentence at a time, or its news would drown
_SHORT = 60  # characters
# A wrong aim does more harm than a plain one, and among many sentences some will sound like news by chance.
_SURE, _SURE_OF_A_PART = 0.55, 0.85
_PLAIN = 0.3  # what is left of the chance that a short message is plain: people come here with something to tell
_LAST = 3  # sentences
_RECENCY = 0.3  # what the last sentence has over the first
_OF_THE_HEART = ("love", "longing", "guilt", "comfort", "low")
_QUESTIONS = ("advice", "asks_them", "comfort")


@dataclass(frozen=True)
class Reading:
    text: str
    kind: Kind
    point: str = ""  # the part that a reply must take up: all of a short message
    feeling: Scores = field(default_factory=dict)
    past: PastQuestion | None = None
    goes_on: bool = False  # it adds to the news of the message before

    @property
    def asks(self) -> bool:
        return any(map(is_question, sentences_in(self.text)[-_LAST:]))


@dataclass(frozen=True)
class MessageReader:
    """Goes by meaning once the memory model is there, and by words until then."""

    emotions: EmotionReader
    embedder: Embedder | None

    def read(self, text: str, with_user: bool = True, before: str = "") -> Reading:
        """Reads a text. `before` is what the same sender wrote a turn earlier.

        `with_user` is false when someone else has written, who shares no past with the persona.
        """
        if not text.strip():
            return Reading(text, kinds()["plain"])
        parts = sentences_in(text)
        name, point = (*self.kinds_of([text]), text) if len(text) <= _WHOLE else self._of_parts(parts)
        if signals.only_greets(text):
            name = "greeting"
        elif signals.says_goodbye(parts[-1]) and not kinds()[name].grave and not is_question(parts[-1]):
            name = "goodbye"
        past = self._past_question(parts) if with_user and name != "guilt" else None
        feeling = self.emotions.read([point])[0]
        news = self._continued(before, text) if name in ("plain", "good_news", "funny") else None
        if news and name == "plain" and (news.grave or label(feeling) not in UNHAPPY):
            return Reading(text, news, point, feeling, past, goes_on=True)
        # After a dismissal, "they gave me two weeks" only sounds like good news.
        return Reading(text, kinds()["plain" if news and news.grave else name], point, feeling, past)

    def kinds_of(self, texts: Sequence[str]) -> list[str]:
        """Returns the kind of each short text, or "plain" where it is in doubt."""
        return [_likeliest(chances, text) for text, chances in zip(texts, self._chances(texts), strict=True)]

    def _past_question(self, parts: Sequence[str]) -> PastQuestion | None:
        """Returns the question for a memory. "Why did you have to go?" is none, and "I don't remember" would wound."""
        # A question that a long message has left behind is no longer waiting for its answer.
        question = past_question("\n".join(parts[-_LAST:]))
        if question and not question.outright and self.kinds_of([question.text])[0] in _OF_THE_HEART:
            return None
        return question

    def _continued(self, before: str, text: str) -> Kind | None:
        """Returns the kind of the news that a short message adds to. Alone, "she was fourteen" is small talk."""
        if not 0 < len(before) <= _WHOLE or len(text) > _SHORT or any(map(is_question, sentences_in(text))):
            return None
        alone, together = self.kinds_of([before, f"{before} {text}"])
        kind = kinds()[alone]
        return kind if alone == together and kind.lead and not kind.strict else None

    def _chances(self, texts: Sequence[str]) -> list[dict[str, float]]:
        if not texts:
            return []
        model, embedder = bundled_model(), self.embedder
        vectors = embedder.encode(texts) if embedder and embedder.model_id == model.embedder else None
        rows = model.chances(texts, EmotionReader(None).read(texts), vectors)
        return [dict(zip(model.kinds, row.tolist(), strict=True)) for row in rows]

    def _of_parts(self, parts: list[str]) -> tuple[str, str]:
        """Returns the kind and the text of the weightiest sentence. A later one weighs more."""
        weighed = []
        for place, (part, chances) in enumerate(zip(parts, self._chances(parts), strict=True)):
            name, late = max(chances, key=chances.__getitem__), _RECENCY * place / len(parts)
            own = name == "loss" or cues.ME.within(words(part)) or cues.WE.within(words(part))
            if is_question(part):
                if name in _QUESTIONS and chances[name] >= _SURE and place >= len(parts) - _LAST:
                    weighed.append((chances[name] + late, name, part))
            elif (kinds()[name].grave or name == "good_news") and chances[name] >= _SURE_OF_A_PART and own:
                weighed.append((chances[name] + late + (name == "loss"), name, part))
        _, name, point = max(weighed, default=(0, "plain", " ".join(parts[-2:])))
        return name, point


def _likeliest(chances: dict[str, float], text: str) -> str:
    chances = chances | {"plain": chances["plain"] * _PLAIN}
    sure, name = _SURE * sum(chances.values()), max(chances, key=chances.__getitem__)
    if chances[name] >= sure:
        return "plain" if kinds()[name].short and len(text) > _SHORT else name
    # Something is wrong, though it is not clear what.
    trouble = sum(chance for each, chance in chances.items() if kinds()[each].grave)
    return "low" if trouble >= sure and not is_question(text) else "plain"
