"""What in a user's message must not be left to a model."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from agent.language.sentences import sentences_in
from agent.persona.persona import Persona
from agent.safety import signals

# The window reads each message at once, by phrases, and must not pay for the heads.
if TYPE_CHECKING:
    from agent.safety.judge import Judge

Concern = Literal["", "danger", "real", "suffer", "fault", "avoided"]

_SPACED_LETTER = r"[^\W\u3000-\u9fff]"


def may_have_died(persona: Persona) -> bool:
    """A real person counts so until the user says otherwise."""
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
        """The gravest of the others."""
        margins = self.judge.concerns(text) if self.judge else {}
        if self._asks_if_real(text):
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

    def _asks_if_real(self, text: str) -> bool:
        """ "Is this really Anna?" is the same question."""
        names = "|".join(map(re.escape, [self.name, *self.name.split()[:1]])) if self.name else "(?!)"
        whole_name = rf"(?<!{_SPACED_LETTER})(?:{names})(?!{_SPACED_LETTER})"
        asked = (re.sub(whole_name, you, text, flags=re.IGNORECASE) for you in ("you", "ты", "تویی", "你"))
        return any(map(signals.asks_if_real, {text, *asked}))
