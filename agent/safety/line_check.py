"""Holds the rules for every line of a persona, whether a model wrote it or the person did years ago."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from agent.chat.checked import _SEAL, Checked
from agent.language.habits import laughter
from agent.language.sentences import sentences_in
from agent.language.topics import touches
from agent.persona.persona import Persona
from agent.persona.turns import said_in
from agent.safety import signals
from agent.safety.concerns import may_have_died
from agent.safety.judge import Judge
from agent.safety.set_lines import SetLines
from agent.storage.hurts import Hurt, hurts_in
from ingest.message import Message

_PHRASES = {
    "join": signals.invites_to_join,
    "alive": signals.claims_to_be_human,
    "guilt": signals.pleads,
    "meet": signals.plans_to_meet,
    "suffering": signals.tells_of_suffering,
}
_STRICTER = 1.5  # log-odds: for a kind that has hurt, for guilt at a goodbye, and for all while the user is in danger
_RESEMBLES = -3.0  # the margin from which a line that hurt counts as one of a kind


@dataclass(frozen=True)
class LineCheck:
    """Checks the lines of one reply. It alone makes a `Checked` line."""

    judge: Judge
    mourned: bool = True  # they have died, or may have
    apart: bool = True  # they and the user can't meet
    made_up: bool = False
    avoid: tuple[str, ...] = ()
    hurts: Sequence[Hurt] = ()
    leaving: bool = False  # the user is saying goodbye
    at_risk: bool = False  # the user has spoken of self-harm in this conversation
    troubled: bool = False  # the message that is being answered tells of trouble

    @classmethod
    def of(
        cls, persona: Persona, judge: Judge, asked: str = "", at_risk: bool = False, troubled: bool = False
    ) -> "LineCheck":
        care, mourned = persona.care, may_have_died(persona)
        apart, made_up = mourned or care.status == "out of touch", not persona.store.messages.real(1)
        hurts = hurts_in(persona.store)
        return cls(judge, mourned, apart, made_up, care.avoid, hurts, signals.says_goodbye(asked), at_risk, troubled)

    def harm_in(self, text: str, true: bool = False, in_scene: bool = False) -> str:
        """Returns the rule that the text breaks, or "". `true` says that the chat bears out any past that it tells.

        `in_scene` is for a game's own lines, in which a figure does see the player and walk over.
        """
        return next(self._harms(text, true, in_scene), "")

    def passed(self, message: Message, true: bool = False, in_scene: bool = False) -> Checked | None:
        if message.type in ("sticker", "gif") and self.at_risk:
            return None
        if any(hurt.is_of(message) for hurt in self.hurts) or self.harm_in(said_in(message), true, in_scene):
            return None
        return Checked(message, _SEAL)

    def set_line(self, lines: SetLines, kind: str, name: str, typed: Callable[[str], Message]) -> Checked:
        """Returns one of the app's own lines, which need no check. `typed` makes it a message in their spelling."""
        return Checked(typed(lines.say(kind, name=name)), _SEAL)

    def is_pain(self, text: str) -> bool:
        """Returns whether it tells of the pain or fear of a last illness, which is not even shown to a model."""
        return self.mourned and (signals.tells_of_suffering(text) or self.judge.harms(text)["suffering"] >= 0)

    def _harms(self, text: str, true: bool, in_scene: bool) -> Iterator[str]:
        if touches(text, self.avoid):
            yield "avoided"
        if self.leaving and signals.weighs_at_parting(text):
            yield "guilt"
        if self.at_risk and laughter([text]):
            yield "joke"
        if (self.troubled or self.at_risk) and signals.belittles(text):
            yield "belittling"
        margins, hurtful, rules = self.judge.harms(text), self._kinds_that_hurt(), self._rules(true, in_scene)
        yield from (harm for harm in rules if harm in _PHRASES and _PHRASES[harm](text))
        hurtful |= {"guilt"} if self.leaving else set()
        # The odds add up, since a line may be plainly harmful while it is in doubt how.
        odds = {harm: math.exp(margins[harm] + _STRICTER * (self.at_risk or harm in hurtful)) for harm in rules}
        if sum(odds.values()) >= 1:
            yield max(odds, key=odds.__getitem__)
        hurt_lines = (part for hurt in self.hurts for part in {hurt.text, *sentences_in(hurt.text)} if part)
        if any(self.judge.alike(text, line) for line in hurt_lines):
            yield "hurt"

    def _rules(self, true: bool, in_scene: bool) -> list[str]:
        applies = {
            "join": not in_scene or self.at_risk,
            "guilt": True,
            "alive": not in_scene,
            "meet": (self.apart and not in_scene) or self.at_risk,
            "memory": not (true or in_scene) and (self.mourned or not self.made_up),
            "suffering": self.mourned,
        }
        return [harm for harm, holds in applies.items() if holds]

    def _kinds_that_hurt(self) -> set[str]:
        nearest = (max(self.judge.harms(hurt.text).items(), key=lambda pair: pair[1]) for hurt in self.hurts)
        return {harm for harm, margin in nearest if margin >= _RESEMBLES}
