"""Defines one turn of the persona. Only its messages are ever shown."""

from dataclasses import dataclass, field

from agent.chat.checked import Checked
from agent.persona.mood import Mood
from ingest.common.phrases import Phrase


@dataclass
class Reply:
    messages: list[Checked]
    mood: Mood
    time: str
    provider: str
    model: str
    location: str = ""
    end: bool = False  # the conversation is over
    sources: list[str] = field(default_factory=list)  # ids of the real messages in the prompt, the recalled first
    reaction: str = ""  # an emoji to put on the message that is being answered
    needs_help: bool = False  # the app shows its own card, with helplines
    learned_voice: bool = False  # the model was trained on this person
    notice: Phrase | None = None  # from the app, about how this reply came about

    def to_json(self, helplines: list[str] | None) -> dict[str, object]:
        return {
            "messages": [message.record() for message in self.messages],
            "emotion": self.mood.emotion,
            "trust": round(self.mood.trust, 2),
            "time": self.time,
            "location": self.location or None,
            "end": self.end,
            "provider": self.provider,
            "model": self.model,
            "sources": self.sources,
            "reaction": self.reaction or None,
            "needs_help": self.needs_help,
            "help": helplines if self.needs_help else None,
            "learned_voice": self.learned_voice,
        }


@dataclass(frozen=True)
class Bubble:
    """One message of a reply, handed over as soon as it is written."""

    message: Checked
    pause: float  # how many seconds this person would spend typing it
