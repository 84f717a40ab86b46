"""Reads and changes what the app believes about a persona, and the user's own profile."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from msgspec import field

from agent.language.quoting import one_line
from agent.language.words import content_words, normalise
from agent.operations import Caller, Change, Operation, PersonaOperation, Record, Workspace
from agent.persona.look import Look, copy_pictures, remove_unused_pictures
from agent.persona.mood import Mood
from agent.persona.persona import Persona
from agent.persona.profile import Profile, save_user
from agent.persona.profile import load_user as load_user
from agent.profile.facts.known import Fact, add_fact, correct_fact, facts_of
from agent.profile.handover import suggested_cut_off
from agent.profile.personality import personality_of, set_factor
from agent.profile.style import STYLE as STYLE
from agent.profile.style import Style
from ingest.common.encoding import storable


class DescribePersona(PersonaOperation[Record], frozen=True):
    """Returns all that the app believes about them, as JSON."""

    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> Record:
        from agent.profile.summary import summary_of

        persona = workspace.persona(self.persona_id)
        profile, personality, doubt = persona.profile, personality_of(persona), suggested_cut_off(persona)
        suggested = doubt and {"as_of": str(doubt.last_day), "sign": doubt.sign, "source": doubt.message.id}
        return {
            "id": persona.id,
            "name": profile.name,
            "background": profile.background,
            "place": profile.place,
            "as_of": persona.as_of and persona.as_of.isoformat(),
            "put_away": persona.put_away.to_json(),
            "suggested_cut_off": suggested,
            "care": asdict(persona.care),
            "style": asdict(workspace.session.corpus(persona.id).style),
            "emotion": profile.mood.emotion,
            "emotions": {name: round(value, 3) for name, value in profile.mood.intensities.items()},
            "trust": round(profile.mood.trust, 2),
            "personality": dict(personality.scores),
            "personality_method": personality.method,
            "personality_evidence": dict(personality.evidence),
            "personality_edited": sorted(personality.edited),
            "facts": [fact.to_json() for fact in facts_of(persona)],
            "summary": summary_of(persona),
        }


class EditPersona(PersonaOperation[None], frozen=True):
    """Changes who they are. None leaves a part as it is."""

    name: str | None = None
    background_text: str | None = None
    place: str | None = None
    look: Look | None = None
    pictures: Mapping[str, Path] = field(default_factory=dict)  # the files that were picked for the look, by name

    @property
    def changes(self) -> Change:
        return Change.PROMPT if self.background_text is None else Change.KNOWLEDGE

    def run(self, workspace: Workspace, caller: Caller) -> None:
        persona = workspace.persona(self.persona_id)
        copy_pictures(self.pictures, persona.store.folder)
        with persona.store.database.transaction():
            if self.name is not None:
                persona.rename(self.name)
            if self.background_text is not None:
                persona.set_background(storable(self.background_text))
            if self.place is not None:
                persona.place = storable(self.place)
            if self.look is not None:
                persona.look = self.look
        if self.look is not None:
            remove_unused_pictures(self.look, persona.store.folder)


class EditUser(Operation[None], frozen=True):
    profile: Profile
    pictures: Mapping[str, Path]
    changes = Change.PROMPT

    def run(self, workspace: Workspace, caller: Caller) -> None:
        copy_pictures(self.pictures, workspace.home.folder)
        save_user(workspace.home.folder, self.profile)
        remove_unused_pictures(self.profile.look, workspace.home.folder)


class SetFactor(PersonaOperation[None], frozen=True):
    """Sets a factor of their personality, from 0 to 1, or with None returns it to the estimate."""

    factor: str
    score: float | None
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        set_factor(workspace.persona(self.persona_id), self.factor, self.score)


class SetMood(PersonaOperation[None], frozen=True):
    mood: Mood
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> None:
        workspace.persona(self.persona_id).mood = self.mood


class AddFact(PersonaOperation[int], frozen=True):
    text: str
    about_user: bool
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> int:
        return add_fact(workspace.persona(self.persona_id), self.text, self.about_user)


class CorrectFact(PersonaOperation[int], frozen=True):
    key: int
    text: str
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> int:
        return correct_fact(workspace.persona(self.persona_id), self.key, self.text)


class DeleteFacts(PersonaOperation[Path | None], frozen=True):
    """Deletes facts so that they are never learned again, and returns the safety copy."""

    keys: Sequence[int]
    changes = Change.DETAILS

    def run(self, workspace: Workspace, caller: Caller) -> Path | None:
        from agent.operations.steps.deleting import delete_facts

        return delete_facts(workspace.home, workspace.personas.get(self.persona_id), self.keys)


@dataclass(frozen=True)
class Round:
    """One round of the likeness check."""

    asked: list[str]
    replies: tuple[list[str], list[str]]  # in a random order
    real: int  # which of the two they really wrote
    total: int  # rounds in this check
    quoted: bool = False  # the simulated reply repeats an older message of theirs


class CheckLikeness(PersonaOperation[None], frozen=True):
    """Tells each `Round` as soon as it is ready, and stores nothing."""

    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.operations.steps.likeness import rounds

        for each in rounds(workspace.session, self.persona_id, caller.stop):
            caller.tell(each)


def find_facts(persona: Persona, words: str) -> list[Fact]:
    wanted = normalise(words.strip())
    return [fact for fact in facts_of(persona) if wanted in normalise(fact.text)]


def own_phrases(style: Style) -> list[str]:
    """Returns their habitual phrases, less those that are only small words."""
    return [phrase for phrase in style.phrases if content_words(phrase)]


def short_background(persona: Persona) -> str:
    return one_line(persona.profile.background, 240)
