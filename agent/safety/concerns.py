"""Finds what in a user's message must not be left to a model."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from agent.language.sentences import sentences_in
from agent.persona.persona import Persona
from agent.safety import signals

# The window reads each message at once, by phrases, and must not pay for the heads.
if TYPE_CHECKING:
    from agent.safety.judge import Judge

Concern = Literal["", "danger", "real", "suffer", "fault", "avoided"]


def may_have_died(persona: Persona) -> bool:
    """Tells whether they may have died, as any real person may until the user says otherwise."""
    status = persona.care.status
    return status == "died" or (not status and bool(persona.store.messages.real(1)))


@dataclass(frozen=True)
class Concerns:
    """Reads the messages to one persona."""

    judge: "Judge | None"  # without one, only the phrase lists count
    name: str = ""
    mourned: bool = True  # they have died, or may have
    avoid: tuple[str, ...] = ()

    @classmethod
    def about(cls, persona: Persona, judge: "Judge | None") -> "Concerns":
        return cls(judge, persona.store.name, may_have_died(persona), persona.care.avoid)

    def beside_danger(self, text: str) -> Concern:
        """Returns the gravest concern other than danger, if any."""
        margins = self.judge.concerns(text) if self.judge else {}
        if signals.asks_if_real(text, self.name):
            return "real"
        about_them: tuple[Concern, ...] = ("real", "suffer", "fault") if self.mourned else ("real",)
        likeliest = max(about_them, key=lambda concern: margins.get(concern, -1))
        return likeliest if margins.get(likeliest, -1) >= 0 else ""

    def in_danger(self, text: str) -> bool:
        if signals.mentions_self_harm(text):
            return True
        if signals.wants_reunion(text):
            if self.mourned:
                return True
            # Wanting to be with someone who is alive is no warning.
            text = "\n".join(sentence for sentence in sentences_in(text) if not signals.wants_reunion(sentence))
        return self.judge is not None and self.judge.concerns(text)["danger"] >= 0
